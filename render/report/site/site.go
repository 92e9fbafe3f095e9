// Package site takes a folder of sources through every step of a build: it reads the settings, finds the
// pages, links them, wraps each in the layout, and copies the files that they lead to.
package site

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"puzzlepress/internal/prose"
	"puzzlepress/render/markdown"
	"puzzlepress/render/report/output"
	"puzzlepress/render/report/page"
)

const (
	partialsDir = "_partials"
	// plainCard stands in for a page that has no figure to show in its link preview.
	plainCard = "glasses pyramid 6"
	// maxProblems keeps one mistake that every page shares from filling the screen.
	maxProblems = 50
)

// Options are what a build is told from outside the site.
type Options struct {
	BaseURL string // overrides the setting
	Output  string // the output's name in the source, if it lies inside
	Force   bool   // files in the output that are not ours will be replaced
	Single  bool   // the pages are for one self-contained file
	Preview bool   // the site is served from the top of an address, whatever its base URL
}

// A Site is a build that knows its pages and has drawn their figures. WritePages or Single finishes it.
type Site struct {
	page.Shared
	options     Options
	config      settings
	layout      *layout
	language    pageLanguage
	icon        string
	scheme      string // "light" or "dark" when the theme fixes it
	partials    []markdown.TemplateFile
	warnings    []string
	scriptWords sync.Map // the name of site.js's words in each language

	assets          []string // the files that are not pages and may be published, in order
	copies          wantList // those of them that are
	withheld        []Withheld
	generators      map[string]*generator // by folder
	generatorErrors []error

	pages         []*entry // in the order of reading
	menu          []*entry
	menuIsPartial bool              // it lacks some pages at the top of the site
	byFile        map[string]*entry // by the names of its source, its HTML and its Markdown
	aliases       map[string]*entry // by other generators' addresses, with no extension
	linkable      []string          // the files that exist before links are resolved, in order
	downloads     map[string]bool   // the files that a link saves, and does not open
	keptBytes     atomic.Int64      // of the Markdown of the pages that wait, parsed
}

// Make reads a site and draws its figures into sink. It reports every problem that it can find.
func Make(ctx context.Context, from *page.Source, sink output.Sink, options Options) (*Site, error) {
	s := &Site{options: options, byFile: map[string]*entry{}, generators: map[string]*generator{}, copies: wantList{wanted: map[string]bool{}}}
	s.Context, s.Source, s.Files = ctx, from, output.NewFiles(sink)
	if err := s.readConfig(); err != nil {
		return nil, err
	}
	s.Pictures = page.NewPictures(ctx, from, s.Files, page.PictureStyle{Theme: s.config.Theme.Text, PNG: s.config.PNG, HTMLOnly: options.Single})
	defer s.Pictures.Wait()
	for _, step := range []func() error{s.tryConfig, s.readTheme, s.readLayout, s.findPages, s.findSharedFiles, s.drawFigures, s.checkDrawnPages} {
		if err := cmp.Or(step(), ctx.Err()); err != nil {
			return nil, cmp.Or(ctx.Err(), err)
		}
	}
	s.noteMadeFiles()
	return s, nil
}

// finish hands on each page with its links resolved, and then checks the links to ids.
func (s *Site) finish(pages []*entry, use func(*parsedEntry) error) error {
	defer s.Pictures.Wait()
	// The index of a large folder needs the title of every page in it, so it goes last, when those are known.
	long := func(p *entry) bool { return len(p.children) > maxMenu }
	short := func(p *entry) bool { return !long(p) }
	pages = append(slices.DeleteFunc(slices.Clone(pages), long), slices.DeleteFunc(slices.Clone(pages), short)...)
	err := errors.Join(each(s.Context, pages, func(p *entry) error {
		parsed, err := p.withLinks()
		if err != nil {
			return err
		}
		return use(parsed)
	}), each(s.Context, pages, (*entry).checkFragments))
	if _, dead := errors.AsType[deadLink](err); !dead || s.Context.Err() != nil {
		return cmp.Or(s.Context.Err(), err)
	}
	// A warning may explain a dead link, as one of a misspelt figure comment does.
	warnings := s.Warnings()
	for _, warning := range warnings[:min(len(warnings), maxProblems)] {
		err = fmt.Errorf("%w\nwarning: %s", err, warning)
	}
	return fmt.Errorf("%w\nto build with dead links, put \"dead_links: warn\" in %s", err, s.Source.Label(SettingsFile))
}

// written returns the pages that have a source.
func (s *Site) written() []*entry {
	return slices.DeleteFunc(slices.Clone(s.pages), func(p *entry) bool { return p.source == "" })
}

// Pages returns how many pages the author wrote.
func (s *Site) Pages() int {
	if s.options.Single {
		return len(s.chapters())
	}
	return len(s.written())
}

// Figures returns how many numbered figures they have.
func (s *Site) Figures() (n int) {
	for _, p := range s.pages {
		n += p.figures
	}
	return n
}

// Warnings returns what did not stop the build, page by page.
func (s *Site) Warnings() []string {
	warnings := slices.Clone(s.warnings)
	for _, p := range s.pages {
		warnings = append(append(warnings, p.front.Warnings...), p.warnings...)
	}
	return append(warnings, s.foreignWarnings()...)
}

// foreignWarnings says once of each kind of other generators' syntax that it is shown as typed.
func (s *Site) foreignWarnings() (warnings []string) {
	var firsts []page.Foreign
	pages := map[string]int{}
	for _, p := range s.pages {
		for _, found := range p.foreign {
			if pages[found.Kind] == 0 {
				firsts = append(firsts, found)
			}
			pages[found.Kind]++
		}
	}
	for _, first := range firsts {
		warning := fmt.Sprintf("%s: %.60q is shown as typed, since build does not read %s", first.At, first.Typed, first.Kind)
		if more := pages[first.Kind] - 1; more > 0 {
			warning += "; likewise on " + prose.Count(more, "other page")
		}
		warnings = append(warnings, warning)
	}
	return warnings
}

func (s *Site) data() page.SiteData {
	return page.SiteData{Title: s.config.Title, Description: s.config.Description, Author: s.config.Author, BaseURL: s.config.BaseURL}
}

// drawFigures surveys the pages that may make files, since any page may link to those. The others can wait.
func (s *Site) drawFigures() error {
	drawing := slices.DeleteFunc(slices.Clone(s.pages), func(p *entry) bool { return !p.draws })
	if each(s.Context, drawing, (*entry).survey) == nil {
		return nil
	}
	return each(s.Context, s.pages, (*entry).survey) // for every page's mistakes at once
}

// noteMadeFiles lets a drawn image take the place of the source's file of that name, which is an older drawing.
func (s *Site) noteMadeFiles() {
	declared := map[string]bool{}
	s.downloads = map[string]bool{}
	for _, p := range s.pages {
		for _, name := range p.downloads {
			s.downloads[name] = true
		}
		for _, name := range p.declared {
			declared[name] = true
		}
	}
	s.assets = slices.DeleteFunc(s.assets, func(name string) bool { return declared[name] })
	s.linkable = slices.Concat(s.Files.Names(), s.assets)
	slices.Sort(s.linkable)
}

// each works on several items at once, and returns their errors in the items' order.
func each[T any](ctx context.Context, items []T, work func(T) error) error {
	problems := make([]error, len(items))
	var group errgroup.Group
	group.SetLimit(4 * runtime.GOMAXPROCS(0)) // a page mostly waits for its pictures
	for i, item := range items {
		group.Go(func() error {
			if ctx.Err() == nil {
				problems[i] = work(item)
			}
			return nil
		})
	}
	return cmp.Or(group.Wait(), ctx.Err(), gather(problems))
}

// gather joins errors, each message once.
func gather(problems []error) error {
	var distinct []error
	seen := map[string]bool{}
	var add func(problems []error)
	add = func(problems []error) {
		for _, err := range problems {
			if joined, ok := err.(interface{ Unwrap() []error }); ok {
				add(joined.Unwrap())
			} else if err != nil && !seen[err.Error()] {
				seen[err.Error()] = true
				distinct = append(distinct, err)
			}
		}
	}
	add(problems)
	if more := len(distinct) - maxProblems; more > 0 {
		distinct = append(distinct[:maxProblems], fmt.Errorf("and %d more", more))
	}
	return errors.Join(distinct...)
}
