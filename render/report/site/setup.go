package site

import (
	"fmt"
	"strings"

	"puzzlepress/internal/textfile"
	"puzzlepress/render/markdown"
	"puzzlepress/render/report/page"
)

func (s *Site) readConfig() (err error) {
	text := ""
	if s.Source.Has(SettingsFile) {
		if text, err = s.Source.ReadText(SettingsFile); err != nil {
			return err
		}
	} else if near := strings.TrimSuffix(SettingsFile, "aml") + "ml"; s.Source.Has(near) {
		return fmt.Errorf("%s: rename it to %s", s.Source.Label(near), SettingsFile)
	}
	if s.config, err = parseSettings(s.Source.Label(SettingsFile), text); err != nil {
		return err
	}
	if s.language, err = s.readLanguage(s.config.Lang, ".", s.Source.Label(SettingsFile)); err != nil || s.options.BaseURL == "" {
		return err
	}
	return s.config.SetBaseURL(s.options.BaseURL)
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
	if s.layout, err = loadLayout(s.Source, s.Files); err != nil {
		return err
	}
	s.Asset, s.warnings = s.layout.Asset, append(s.warnings, s.layout.Warnings...)
	if s.icon, err = s.Asset("icon.svg"); err != nil {
		return err
	}
	names, err := s.Source.List(partialsDir, nil)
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
