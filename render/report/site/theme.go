package site

import (
	"strings"

	"puzzlepress/internal/sitepath"
	"puzzlepress/render/puzzles"
	"puzzlepress/render/theme"
)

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
