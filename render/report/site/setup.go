package site

import (
	"fmt"
	"path"
	"strings"

	"puzzlepress/internal/sitepath"
	"puzzlepress/internal/textfile"
	"puzzlepress/render/markdown"
	"puzzlepress/render/puzzles"
	"puzzlepress/render/report/page"
	"puzzlepress/render/theme"
)

func (s *Site) readConfig() error {
	text, err := s.settingsText()
	if err != nil {
		return err
	}
	s.config, err = parseSettings(s.Source.Label(SettingsFile), text)
	if err != nil {
		return err
	}
	s.language, err = s.readLanguage(s.config.Lang, ".", s.Source.Label(SettingsFile))
	if err != nil || s.options.BaseURL == "" {
		return err
	}
	return s.config.SetBaseURL(s.options.BaseURL)
}

// settingsText refuses settings under a wrong name, since without them the build would publish what they exclude.
func (s *Site) settingsText() (string, error) {
	if s.Source.Has(SettingsFile) {
		return s.Source.ReadText(SettingsFile)
	}
	names, _ := s.Source.List(".", func(_ string, isDir bool) bool { return isDir }) // listSources reports any error
	for _, name := range names {
		near := strings.Replace(strings.TrimSuffix(strings.TrimLeft(strings.ToLower(name), "._"), ".txt"), ".yml", ".yaml", 1)
		if near == SettingsFile || oneTypoApart(near, SettingsFile) && path.Ext(near) == ".yaml" {
			return "", fmt.Errorf("%s: rename it to %s", s.Source.Label(name), SettingsFile)
		}
	}
	return "", nil
}

func (s *Site) configPlace(setting placedValue) textfile.Place {
	return textfile.Place{File: s.Source.Label(SettingsFile), Line: setting.Line}
}

// tryConfig reports a bad theme or card once, at its own line, and not at each page.
func (s *Site) tryConfig() error {
	for _, try := range []struct {
		setting placedValue
		recipe  string
	}{{s.config.Theme, plainCard}, {s.config.Card, s.config.Card.Text}} {
		if try.setting.Text == "" {
			continue
		}
		if err := s.Pictures.Try(page.PictureSpec{Recipe: try.recipe, Dir: "."}); err != nil {
			return s.configPlace(try.setting).Errorf("%w", err)
		}
	}
	return nil
}

func (s *Site) readLayout() (err error) {
	s.layout, err = loadLayout(s.Source, s.Files, s.config.Exclude)
	if err != nil {
		return err
	}
	s.Asset, s.warnings = s.layout.Asset, append(s.warnings, s.layout.warnings...)
	s.icon, err = s.Asset("icon.svg")
	if err != nil {
		return err
	}
	for _, name := range []string{"site.css", "site.js"} { // now, so that a template's "url" finds them
		if _, err := s.Asset(name); err != nil {
			return err
		}
	}
	names, err := s.Source.List(partialsDir, page.SkipLitter)
	for _, name := range names {
		text, err := s.Source.ReadText(name)
		if err != nil {
			return err
		}
		start := textfile.Place{File: s.Source.Label(name), Line: 1}
		s.partials = append(s.partials, markdown.TemplateFile{Name: strings.TrimPrefix(name, partialsDir+"/"), Start: start, Text: text})
	}
	return err
}

// themeSheet is the stylesheet of the theme's colours, which every page loads first.
const themeSheet = layoutOutput + "/theme-colors.css"

// readTheme publishes the colours of the site's theme, for its pages and widgets.
func (s *Site) readTheme() error {
	light, _ := theme.Named("light")
	dark, _ := theme.Named("dark")
	page := ""
	if name := s.config.Theme.Text; name != "" {
		own, builtIn := theme.Named(strings.ToLower(name))
		if !builtIn {
			name = sitepath.Join(".", name)
			text, err := s.Source.ReadText(name)
			if err == nil {
				own, err = theme.Parse(s.Source.Label(name), text, puzzles.Colors())
			}
			if err != nil {
				return s.configPlace(s.config.Theme).Errorf("%w", err)
			}
			page = "@media screen { :root {\n" + own.PageVariables() + "} }\n" // paper stays white
		}
		light, dark, s.scheme = own, own, own.Scheme()
	}
	s.Light, s.Dark, s.Pictures.DarkPages = light, dark, s.scheme == "dark"
	return s.Files.AddBytes(themeSheet, "the theme", []byte(":root {\n"+theme.Variables(light, dark, puzzles.Colors())+"}\n"+page))
}
