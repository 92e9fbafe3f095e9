package site

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"puzzlepress/internal/yamlfile"
	"puzzlepress/render/markdown"
	"puzzlepress/render/report/page"
)

// frontMatter holds the front matter of one page.
type frontMatter struct {
	Title       string
	Description string
	Author      string
	Date        string
	Lang        placedValue
	Menu        listing
	MenuName    string // in place of the title
	Order       float64
	Contents    bool
	Draft       bool
	Card        placedValue
	Vars        page.Vars
	// Addresses are where another generator put the page, and so what links to it may say.
	Addresses []string
	// Warnings start with their place.
	Warnings []string
}

// A listing says where a page is listed.
type listing int

// The listings.
const (
	inFolder listing = iota // with its folder's other pages
	inMenu                  // in the menu too, wherever it lies
	unlisted
)

// parseFrontMatter splits the text of a page into its front matter and its body, which starts on the given line.
func parseFrontMatter(file, text string) (page frontMatter, body string, line int, err error) {
	page = frontMatter{Contents: true}
	matter, body, line := markdown.SplitFrontMatter(text)
	if err = matter.Err(); err != nil {
		err = fmt.Errorf("%s:1: %w", file, err)
	} else if matter.Fence != "" {
		err = page.read(file, matter)
	}
	return page, body, line, err
}

// read passes over a key that means nothing here, since every generator and theme has its own.
func (p *frontMatter) read(file string, matter markdown.FrontMatter) error {
	parse := yamlfile.Parse
	if matter.Fence == markdown.TOMLFence {
		parse = parseTOML
	}
	top, err := parse(file, matter.Text)
	if err != nil {
		return err
	}
	fields, err := top.Fields()
	problems := []error{err}
	ours, theirs := p.ownKeys(), p.foreignKeys()
	var own []yamlfile.Field
	for _, field := range fields {
		key := strings.ToLower(field.Key) // as Hugo has it
		if ours[key] != nil {
			own = append(own, field)
		} else if read := theirs[key]; read != nil {
			_ = read(field) // a theme may use the key in a way of its own
		} else if meant := oneTypoFrom(key, ours); meant != "" {
			p.Warnings = append(p.Warnings, field.Errorf("the key %q is ignored; did you mean %q?", field.Key, meant).Error())
		}
	}
	for _, field := range own { // last, so that they win
		problems = append(problems, ours[strings.ToLower(field.Key)](field))
	}
	if p.Draft {
		return nil // it may be a pattern for new posts, with blanks for values
	}
	return errors.Join(problems...)
}

func (p *frontMatter) ownKeys() keys {
	return keys{
		"title":       textKey(&p.Title),
		"description": textKey(&p.Description),
		"author":      p.readAuthors,
		"date":        p.readDate,
		"lang":        placedKey(&p.Lang),
		"menu":        p.readMenu,
		"order":       p.readOrder,
		"weight":      p.readOrder,
		"contents":    boolKey(&p.Contents),
		"draft":       when(true, func() { p.Draft = true }),
		"card":        placedKey(&p.Card),
		"vars":        p.Vars.Read,
	}
}

func (p *frontMatter) readOrder(f yamlfile.Field) error {
	text, err := f.Text()
	if err != nil || text == "" {
		return err
	}
	order, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(order) {
		return f.Errorf("%s must be a number", f.Key)
	}
	p.Order = order
	return nil
}

// readDate keeps only the day of a timestamp, in the writer's own time zone.
func (p *frontMatter) readDate(f yamlfile.Field) error {
	err := textKey(&p.Date)(f)
	if day := leadingDay(p.Date); day != "" && strings.Contains(p.Date, ":") {
		p.Date = day
	}
	return err
}

// leadingDay returns the date, such as 2026-03-04, that text starts with, or "".
func leadingDay(text string) string {
	day := text[:min(len(text), len(time.DateOnly))]
	if _, err := time.Parse(time.DateOnly, day); err != nil {
		return ""
	}
	return day
}
