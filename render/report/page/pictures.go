package page

import (
	"context"
	"io"
	"path"
	"runtime"
	"strings"
	"sync"

	"golang.org/x/sync/semaphore"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/prose"
	"puzzlepress/internal/sitepath"
	"puzzlepress/internal/textfile"
	"puzzlepress/render"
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
