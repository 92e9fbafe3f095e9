package page

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"sync"

	"puzzlepress/internal/sitepath"
	"puzzlepress/internal/textfile"
	"puzzlepress/render"
	"puzzlepress/render/markdown"
)

// denseEnough is a width in pixels that is already twice any column's.
const denseEnough = 2000

// A PictureSpec asks for a figure.
type PictureSpec struct {
	Recipe string
	Dir    string // the page's folder, where the recipe's files are looked for
	Lang   string // the page's
	Place  textfile.Place
	Format render.Format // in HTML; empty for the site's choice
	Name   string        // of the portable image, if the page names it; its extension gives the format

	Variant markdown.Variant // of the named image

	slide int // as in a render.Request; a slide has no portable image
}

// A drawnFigure is a recipe in all the forms that a page shows.
type drawnFigure struct {
	figureFiles
	Narrow     figureFiles // for a phone; it has no Name if the figure fits one as it is
	Portable   string      // for Markdown
	Paper      string      // in the light theme, if the site's is dark
	Standalone bool        // it has a theme of its own, whose background may not be the page's
}

// A figureFiles is a figure at one width, in the files that HTML chooses among.
type figureFiles struct {
	DrawnFile        // the light one, if there are two
	Dense     string // twice the size, for a PNG
	Dark      string
	DarkDense string
}

// Start begins to draw a figure, and returns a function that waits for it.
func (s *Pictures) Start(spec PictureSpec) func() (drawnFigure, error) {
	return background(s, func() (drawnFigure, error) { return s.figure(spec) })
}

// StartFile begins to draw the one file spec.Name.
func (s *Pictures) StartFile(spec PictureSpec) func() (DrawnFile, error) {
	return background(s, func() (DrawnFile, error) { return s.named(spec) })
}

func (s *Pictures) named(spec PictureSpec) (DrawnFile, error) {
	format, err := render.FormatOf(spec.Name)
	if err != nil {
		return DrawnFile{}, err
	}
	if s.SharedFiles[spec.Name] {
		spec.Lang = ""
	}
	r := s.request(spec, format)
	r.name, r.Variant, r.OwnDark = spec.Name, spec.Variant, false
	return s.draw(r, spec.Place)
}

// Card draws a recipe as a link preview, with the given title if there is one.
func (s *Pictures) Card(spec PictureSpec, title string) (DrawnFile, error) {
	r := s.request(spec, render.PNG)
	r.Card, r.Title = true, title
	return s.draw(r, spec.Place)
}

// Try reports whether a recipe can be drawn, and makes no file.
func (s *Pictures) Try(spec PictureSpec) error {
	_, err := s.image(s.request(spec, render.SVG))
	return err
}

func background[T any](s *Pictures, work func() (T, error)) func() (T, error) {
	result := sync.OnceValues(work)
	s.work.Go(func() { _, _ = result() }) // whoever asked reports the error
	return result
}

func (s *Pictures) request(spec PictureSpec, format render.Format) request {
	theme := s.style.Theme
	if strings.Contains(theme, ".") {
		theme = sitepath.Relative(spec.Dir, sitepath.Join(".", theme))
	}
	return request{Request: render.Request{Recipe: spec.Recipe, Format: format, Dir: spec.Dir, Theme: theme, Lang: spec.Lang, Slide: spec.slide, OwnDark: true}}
}

// formats returns those of a figure in HTML and in Markdown.
func (s *Pictures) formats(spec PictureSpec) (page, portable render.Format, err error) {
	page, portable = render.SVG, render.PNG
	if s.style.PNG {
		page = render.PNG
	}
	page = cmp.Or(spec.Format, page)
	if spec.Name != "" {
		portable, err = render.FormatOf(spec.Name)
		if err != nil {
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

func (s *Pictures) figure(spec PictureSpec) (f drawnFigure, err error) {
	page, portable, err := s.formats(spec)
	if err != nil {
		return f, err
	}
	r := s.request(spec, page)
	f.figureFiles, err = s.layout(r, spec.Place)
	if err != nil {
		return f, err
	}
	f.Standalone = f.OwnTheme || strings.Contains(s.style.Theme, ".")
	if s.DarkPages && !f.OwnTheme && spec.slide == 0 {
		f.Paper, err = s.forPaper(r, spec.Place)
		if err != nil {
			return f, err
		}
	}
	r.Column = markdown.PhoneColumn
	if f.Width > r.Column {
		f.Narrow, err = s.layout(r, spec.Place)
		// Stacked for a phone, a large figure may pass a limit that its author never came near.
		if _, undrawn := errors.AsType[layoutError](err); undrawn && s.ctx.Err() == nil {
			f.Narrow = figureFiles{}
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
	var file DrawnFile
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
func (s *Pictures) forPaper(r request, at textfile.Place) (string, error) {
	r.Theme, r.Format = "light", render.SVG
	file, err := s.draw(r, at)
	if _, undrawn := errors.AsType[layoutError](err); undrawn {
		return "", s.ctx.Err()
	}
	return file.Name, err
}

func (s *Pictures) layout(r request, at textfile.Place) (l figureFiles, err error) {
	l.DrawnFile, l.Dense, err = s.withDense(r, at)
	if err != nil || l.OwnTheme || s.style.Theme != "" {
		return l, err
	}
	r.Dark = true
	dark, dense, err := s.withDense(r, at)
	l.Dark, l.DarkDense = dark.Name, dense
	return l, err
}

// withDense also draws a PNG at twice the size.
func (s *Pictures) withDense(r request, at textfile.Place) (file DrawnFile, dense string, err error) {
	file, err = s.draw(r, at)
	if err != nil || r.Format != render.PNG || file.Width >= denseEnough {
		return file, "", err
	}
	r.Density = 2
	twice, err := s.draw(r, at)
	return file, twice.Name, err
}
