package picture

import (
	"cmp"
	"errors"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"puzzlepress/render"
	"puzzlepress/render/drawer"
	"puzzlepress/render/markdown"
	"puzzlepress/render/report/internal/source"
)

// denseEnough is a width in pixels that is already twice any column's.
const denseEnough = 2000

// A Spec asks for a figure.
type Spec struct {
	Recipe string
	Dir    string // the page's folder, where the recipe's files are looked for
	Lang   string // the page's
	Place  source.Place
	Format render.Format // in HTML; empty for the site's choice
	Name   string        // of the portable image, if the page names it; its extension gives the format

	Variant markdown.Variant // of the named image

	slide int // as in a drawer.Request; a slide has no portable image
}

// A Figure is a recipe in all the forms that a page shows.
type Figure struct {
	Layout
	Narrow     Layout // for a phone; it has no Name if the figure fits one as it is
	Portable   string // for Markdown
	Paper      string // in the light theme, if the site's is dark
	Standalone bool   // it has a theme of its own, whose background may not be the page's
}

// A Layout is a figure at one width, in the files that HTML chooses among.
type Layout struct {
	File             // the light one, if there are two
	Dense     string // twice the size, for a PNG
	Dark      string
	DarkDense string
}

// Start begins to draw a figure, and returns a function that waits for it.
func (s *Set) Start(spec Spec) func() (Figure, error) {
	return background(s, func() (Figure, error) { return s.figure(spec) })
}

// StartFile begins to draw the one file spec.Name.
func (s *Set) StartFile(spec Spec) func() (File, error) {
	return background(s, func() (File, error) { return s.named(spec) })
}

func (s *Set) named(spec Spec) (File, error) {
	format, err := render.FormatOf(spec.Name)
	if err != nil {
		return File{}, err
	}
	if s.Shared[spec.Name] {
		spec.Lang = ""
	}
	r := s.request(spec, format)
	back, _ := filepath.Rel(path.Dir(spec.Name), spec.Dir) // both are inside the site
	r.name, r.Variant, r.Back = spec.Name, spec.Variant, filepath.ToSlash(back)
	return s.draw(r, spec.Place)
}

// Card draws a recipe as a link preview, with the given title if there is one.
func (s *Set) Card(spec Spec, title string) (File, error) {
	r := s.request(spec, render.PNG)
	r.Card, r.Title = true, title
	return s.draw(r, spec.Place)
}

// Try reports whether a recipe can be drawn, and makes no file.
func (s *Set) Try(spec Spec) error {
	_, err := s.image(s.request(spec, render.SVG))
	return err
}

func background[T any](s *Set, work func() (T, error)) func() (T, error) {
	result := sync.OnceValues(work)
	s.work.Go(func() { _, _ = result() }) // whoever asked reports the error
	return result
}

func (s *Set) request(spec Spec, format render.Format) request {
	theme := s.style.Theme
	if strings.Contains(theme, ".") {
		theme = source.Relative(spec.Dir, source.Join(".", theme))
	}
	return request{Request: drawer.Request{Recipe: spec.Recipe, Format: format, Dir: spec.Dir, Theme: theme, Lang: spec.Lang, Slide: spec.slide}}
}

// formats returns those of a figure in HTML and in Markdown.
func (s *Set) formats(spec Spec) (page, portable render.Format, err error) {
	page, portable = render.SVG, render.PNG
	if s.style.PNG {
		page = render.PNG
	}
	page = cmp.Or(spec.Format, page)
	if spec.Name != "" {
		if portable, err = render.FormatOf(spec.Name); err != nil {
			return "", "", err
		}
	}
	for _, format := range []render.Format{page, portable} {
		switch format {
		case render.PDF:
			return "", "", errors.New("a page cannot show a PDF as an image; use PNG, SVG, GIF or APNG")
		case render.HTML:
			return "", "", errors.New("a page cannot show HTML as an image; use a player or a game, an <iframe> or a link")
		case render.GIF, render.APNG:
			return format, format, nil
		}
	}
	return page, portable, nil
}

func (s *Set) figure(spec Spec) (f Figure, err error) {
	page, portable, err := s.formats(spec)
	if err != nil {
		return f, err
	}
	r := s.request(spec, page)
	if f.Layout, err = s.layout(r, spec.Place); err != nil {
		return f, err
	}
	f.Standalone = f.OwnTheme || strings.Contains(s.style.Theme, ".")
	if s.DarkPages && !f.OwnTheme && spec.slide == 0 {
		if f.Paper, err = s.forPaper(r, spec.Place); err != nil {
			return f, err
		}
	}
	if r.Column = markdown.PhoneColumn; f.Width > r.Column {
		f.Narrow, err = s.layout(r, spec.Place)
		// Stacked for a phone, a large figure may pass a limit that its author never came near.
		if _, undrawn := errors.AsType[layoutError](err); undrawn && s.ctx.Err() == nil {
			f.Narrow = Layout{}
			f.Warnings = append(slices.Clip(f.Warnings), "it is shrunk to fit a phone, since laid out for one, "+err.Error())
		} else if err != nil {
			return f, err
		}
		for _, warning := range f.Narrow.Warnings {
			if !slices.Contains(f.Warnings, warning) {
				f.Warnings = append(slices.Clip(f.Warnings), "on a phone, "+warning)
			}
		}
	}
	var file File
	switch {
	case spec.Name != "":
		file, err = s.named(spec)
	case spec.slide != 0 || s.style.HTMLOnly:
		return f, nil
	default:
		file, err = s.draw(s.request(spec, portable), spec.Place)
	}
	f.Portable = file.Name
	return f, err
}

// forPaper returns no name for a figure that cannot do without the site's theme, as when that brings its font.
func (s *Set) forPaper(r request, at source.Place) (string, error) {
	r.Theme, r.Format = "light", render.SVG
	file, err := s.draw(r, at)
	if _, undrawn := errors.AsType[layoutError](err); undrawn {
		return "", s.ctx.Err()
	}
	return file.Name, err
}

func (s *Set) layout(r request, at source.Place) (l Layout, err error) {
	if l.File, l.Dense, err = s.withDense(r, at); err != nil || l.OwnTheme || s.style.Theme != "" {
		return l, err
	}
	r.Dark = true
	dark, dense, err := s.withDense(r, at)
	l.Dark, l.DarkDense = dark.Name, dense
	return l, err
}

// withDense also draws a PNG at twice the size.
func (s *Set) withDense(r request, at source.Place) (file File, dense string, err error) {
	file, err = s.draw(r, at)
	if err != nil || r.Format != render.PNG || file.Width >= denseEnough {
		return file, "", err
	}
	r.Density = 2
	twice, err := s.draw(r, at)
	return file, twice.Name, err
}
