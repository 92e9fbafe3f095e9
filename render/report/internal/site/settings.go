package site

import (
	"fmt"
	"strings"

	"puzzlepress/render/markdown"
	"puzzlepress/render/report/internal/config"
	"puzzlepress/render/report/internal/layout"
	"puzzlepress/render/report/internal/picture"
	"puzzlepress/render/report/internal/source"
)

func (s *Site) readConfig() (err error) {
	text := ""
	if s.Source.Has(config.File) {
		if text, err = s.Source.ReadText(config.File); err != nil {
			return err
		}
	} else if near := strings.TrimSuffix(config.File, "aml") + "ml"; s.Source.Has(near) {
		return fmt.Errorf("%s: rename it to %s", s.Source.Label(near), config.File)
	}
	if s.config, err = config.ParseSite(s.Source.Label(config.File), text); err != nil {
		return err
	}
	if s.language, err = s.readLanguage(s.config.Lang, ".", s.Source.Label(config.File)); err != nil || s.options.BaseURL == "" {
		return err
	}
	return s.config.SetBaseURL(s.options.BaseURL)
}

func (s *Site) configPlace(setting config.Placed) source.Place {
	return source.Place{File: s.Source.Label(config.File), Line: setting.Line}
}

// tryConfig reports a bad theme or card once, at its own line, and not at each page.
func (s *Site) tryConfig() error {
	for _, try := range []struct {
		setting config.Placed
		recipe  string
	}{{s.config.Theme, plainCard}, {s.config.Card, s.config.Card.Text}} {
		if try.setting.Text == "" {
			continue
		}
		if err := s.Pictures.Try(picture.Spec{Recipe: try.recipe, Dir: "."}); err != nil {
			return s.configPlace(try.setting).Errorf("%w", err)
		}
	}
	return nil
}

func (s *Site) readLayout() (err error) {
	if s.layout, err = layout.Load(s.Source, s.Files); err != nil {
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
		start := source.Place{File: s.Source.Label(name), Line: 1}
		s.partials = append(s.partials, markdown.TemplateFile{Name: strings.TrimPrefix(name, partialsDir+"/"), Start: start, Text: text})
	}
	return err
}
