package page

import (
	"cmp"
	"context"
	"errors"
	"io"
	"path"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/semaphore"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/prose"
	"puzzlepress/internal/sitepath"
	"puzzlepress/internal/textfile"
	"puzzlepress/render"
	"puzzlepress/render/format/widget"
	"puzzlepress/render/markdown"
	"puzzlepress/render/report/output"
)

const (
	figuresDir = "figures"
	slugLength = 48
	// turnsPerCore keeps the cores busy while several figures wait for one solver's table.
	turnsPerCore = 3
)

// fileForm changes when the same picture comes to be written in other bytes, as when files gained their check
// for edits, so that an old output folder ends up as a new one would.
const fileForm = " 3"

// PictureStyle is how a site wants its figures.
type PictureStyle struct {
	Theme    string // a name, or a file from the top of the site; empty for both light and dark
	PNG      bool   // in HTML, rather than SVG
	HTMLOnly bool   // no portable Markdown is made, so its images are not drawn
}

// Pictures are the figures of one build.
type Pictures struct {
	Batch *render.Batch
	// SharedFiles has the named files that take no page's language. Set it before any is drawn.
	SharedFiles map[string]bool
	// DarkPages says that the site's theme is dark, so figures need a light form for paper. Set it likewise.
	DarkPages bool

	ctx    context.Context
	source *Source
	files  *output.Files
	style  PictureStyle
	turns  *semaphore.Weighted
	work   sync.WaitGroup

	read sync.Map // the name of each file that a recipe has read

	mu   sync.Mutex
	made map[request]func() (DrawnFile, error)
}

// NewPictures returns a set that adds its drawings to files.
func NewPictures(ctx context.Context, from *Source, files *output.Files, style PictureStyle) *Pictures {
	return &Pictures{
		ctx: ctx, source: from, files: files, style: style,
		turns: semaphore.NewWeighted(int64(turnsPerCore * runtime.GOMAXPROCS(0))),
		Batch: render.NewBatch(),
		made:  map[request]func() (DrawnFile, error){},
	}
}

// Wait returns once every drawing that was started has ended.
func (s *Pictures) Wait() {
	s.work.Wait()
	s.Batch.Save()
}

// HasRead reports whether a recipe has read a file of the site.
func (s *Pictures) HasRead(name string) bool {
	_, ok := s.read.Load(name)
	return ok
}

// A DrawnFile is one drawn image.
type DrawnFile struct {
	Name string // from the top of the site
	render.Summary
}

type request struct {
	render.Request
	name string // or "" to make one up
}

func (s *Pictures) draw(r request, at textfile.Place) (DrawnFile, error) {
	s.mu.Lock()
	result, ok := s.made[r]
	if !ok {
		result = sync.OnceValues(func() (DrawnFile, error) { return s.make(r, at) })
		s.made[r] = result
	}
	s.mu.Unlock()
	return result()
}

// A layoutError comes before any file is added.
type layoutError struct{ error }

func (e layoutError) Unwrap() error { return e.error }

func (s *Pictures) make(r request, at textfile.Place) (DrawnFile, error) {
	if err := s.turns.Acquire(s.ctx, 1); err != nil {
		return DrawnFile{}, err
	}
	defer s.turns.Release(1)
	image, err := s.image(r)
	if err != nil {
		return DrawnFile{}, layoutError{err}
	}
	// The recipe is part of the key because the image carries it.
	key := output.Hash([]byte(strings.Join([]string{image.Recipe, string(r.Format), image.Fingerprint}, "\n")))
	if r.name == "" {
		// A new drawing gets a new name, so no cache and no half-replaced site shows a stale one.
		r.name = path.Join(figuresDir, recipeSlug(image.Recipe)+"-"+key[:8]+"."+string(r.Format))
	}
	return DrawnFile{r.name, image.Summary}, s.files.Add(r.name, key+fileForm, at.String(), func(w io.Writer) error { return image.Write(s.ctx, w) })
}

func (s *Pictures) image(r request) (*render.Image, error) {
	return s.Batch.Image(s.ctx, r.Request, func(name string) (string, func() ([]byte, error)) {
		name = sitepath.Join(r.Dir, name)
		s.read.Store(name, true)
		return name, func() ([]byte, error) { return s.source.ReadBytes(name, limit.FontFile) }
	})
}

// recipeSlug names a file after its recipe, without the options.
func recipeSlug(recipe string) string {
	subject, _, _ := strings.Cut(recipe, " --")
	name := prose.Hyphenated(subject)
	return strings.TrimRight(name[:min(len(name), slugLength)], "-")
}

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

// slides draws a sequence at rest before its first step and after each one. They are for HTML alone.
func (s *Pictures) slides(spec PictureSpec) ([]drawnFigure, error) {
	spec = PictureSpec{Recipe: spec.Recipe, Dir: spec.Dir, Lang: spec.Lang, Place: spec.Place, slide: 1}
	first, err := s.image(s.request(spec, render.SVG))
	if err != nil {
		return nil, err
	}
	if err := widget.CheckSteps(first.Steps); err != nil {
		return nil, err
	}
	slides := make([]drawnFigure, first.Steps+1)
	drawings := make([]func() (drawnFigure, error), len(slides))
	for step := range slides {
		spec.slide = step + 1
		drawings[step] = s.Start(spec)
	}
	for step, wait := range drawings {
		slides[step], err = wait()
		if err != nil {
			return nil, err
		}
	}
	return slides, nil
}
