package site

import (
	"errors"
	"fmt"
	"net/url"
	"strings"

	"puzzlepress/internal/yamlfile"
	"puzzlepress/render/report/page"
)

// SettingsFile is the name of the settings file, at the top of a site.
const SettingsFile = "puzzlepress.yaml"

// settings are what SettingsFile says.
type settings struct {
	Title       string
	Description string
	Author      string
	Lang        placedValue
	BaseURL     string      // ends in a slash, or is empty
	Theme       placedValue // empty to follow the reader
	Card        placedValue
	PNG         bool // figures in HTML are PNG rather than SVG
	RawHTML     bool
	Include     patterns
	Exclude     patterns
	Vars        page.Vars

	WarnOfDeadLinks bool // and build all the same
}

// A placedValue is a setting that can be found wrong only later, so it keeps its line.
type placedValue struct {
	Text string
	Line int
}

// parseSettings reads the text of a settings file. Errors start with "file:line:".
func parseSettings(file, text string) (settings, error) {
	var site settings
	top, err := yamlfile.Parse(file, text)
	if err != nil {
		return site, err
	}
	err = readKeys(top, keys{
		"title":       textKey(&site.Title),
		"description": textKey(&site.Description),
		"author":      textKey(&site.Author),
		"lang":        placedKey(&site.Lang),
		"base_url":    site.readBaseURL,
		"theme":       placedKey(&site.Theme),
		"card":        placedKey(&site.Card),
		"figures":     eitherKey(&site.PNG, "svg", "png"),
		"dead_links":  eitherKey(&site.WarnOfDeadLinks, "error", "warn"),
		"raw_html":    boolKey(&site.RawHTML),
		"include":     site.Include.read,
		"exclude":     site.Exclude.read,
		"vars":        site.Vars.Read,
	})
	if site.Theme.Text == "auto" {
		site.Theme.Text = ""
	}
	return site, err
}

// SetBaseURL checks the address that the site is published at, and keeps it.
func (s *settings) SetBaseURL(address string) error {
	u, err := url.Parse(address)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || strings.ContainsAny(address, "?#") {
		return fmt.Errorf("the base URL %q is not a full address, such as https://example.org/puzzles/", address)
	}
	if u.User != nil {
		return errors.New("the base URL has a user's name or a password before its @, which every page would show; take that out")
	}
	s.BaseURL = strings.TrimRight(u.String(), "/") + "/"
	return nil
}

func (s *settings) readBaseURL(f yamlfile.Field) error {
	address, err := f.Text()
	if err != nil || address == "" {
		return err
	}
	if err := s.SetBaseURL(address); err != nil {
		return f.Errorf("%w", err)
	}
	return nil
}
