// Package picture draws the figures of a site: in parallel, and each distinct drawing once.
package picture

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
	"puzzlepress/render/drawer"
	"puzzlepress/render/report/internal/source"
	"puzzlepress/render/report/output"
)

const (
	folder     = "figures"
	slugLength = 48
	// turnsPerCore keeps the cores busy while several figures wait for one solver's table.
	turnsPerCore = 3
)

// fileForm changes when the same picture comes to be written in other bytes, as when files gained their check
// for edits, so that an old output folder ends up as a new one would.
const fileForm = " 2"

// Style is how a site wants its figures.
type Style struct {
	Theme    string // a name, or a file from the top of the site; empty for both light and dark
	PNG      bool   // in HTML, rather than SVG
	HTMLOnly bool   // no portable Markdown is made, so its images are not drawn
}

// A Set is the figures of one build.
type Set struct {
	Drawer *drawer.Drawer
	// Shared has the named files that take no page's language. Set it before any is drawn.
	Shared map[string]bool
	// DarkPages says that the site's theme is dark, so figures need a light form for paper. Set it likewise.
	DarkPages bool

	ctx    context.Context
	source *source.Folder
	files  *output.Files
	style  Style
	turns  *semaphore.Weighted
	work   sync.WaitGroup

	mu   sync.Mutex
	made map[request]func() (File, error)
}

// NewSet returns a set that adds its drawings to files.
func NewSet(ctx context.Context, from *source.Folder, files *output.Files, style Style) *Set {
	return &Set{
		ctx: ctx, source: from, files: files, style: style,
		turns:  semaphore.NewWeighted(int64(turnsPerCore * runtime.GOMAXPROCS(0))),
		Drawer: drawer.New(),
		made:   map[request]func() (File, error){},
	}
}

// Wait returns once every drawing that was started has ended.
func (s *Set) Wait() {
	s.work.Wait()
	s.Drawer.Save()
}

// A File is one drawn image.
type File struct {
	Name string // from the top of the site
	drawer.Facts
}

type request struct {
	drawer.Request
	name string // or "" to make one up
}

func (s *Set) draw(r request, at source.Place) (File, error) {
	s.mu.Lock()
	result, ok := s.made[r]
	if !ok {
		result = sync.OnceValues(func() (File, error) { return s.make(r, at) })
		s.made[r] = result
	}
	s.mu.Unlock()
	return result()
}

// A layoutError comes before any file is added.
type layoutError struct{ error }

func (e layoutError) Unwrap() error { return e.error }

func (s *Set) make(r request, at source.Place) (File, error) {
	if err := s.turns.Acquire(s.ctx, 1); err != nil {
		return File{}, err
	}
	defer s.turns.Release(1)
	image, err := s.image(r)
	if err != nil {
		return File{}, layoutError{err}
	}
	// The recipe is part of the key because the image carries it.
	key := output.Hash([]byte(strings.Join([]string{image.Recipe, string(r.Format), image.Fingerprint}, "\n")))
	if r.name == "" {
		// A new drawing gets a new name, so no cache and no half-replaced site shows a stale one.
		r.name = path.Join(folder, slug(image.Recipe)+"-"+key[:8]+"."+string(r.Format))
	} else if len(image.Inputs) > 0 {
		key += " " + r.Back
	}
	return File{r.name, image.Facts}, s.files.Add(r.name, key+fileForm, at.String(), func(w io.Writer) error { return image.Write(s.ctx, w) })
}

func (s *Set) image(r request) (*drawer.Image, error) {
	return s.Drawer.Image(s.ctx, r.Request, func(name string) (string, func() ([]byte, error)) {
		name = source.Join(r.Dir, name)
		return name, func() ([]byte, error) { return s.source.ReadBytes(name, limit.FontFile) }
	})
}

// slug names a file after its recipe, without the options.
func slug(recipe string) string {
	subject, _, _ := strings.Cut(recipe, " --")
	name := prose.Hyphenated(subject)
	return strings.TrimRight(name[:min(len(name), slugLength)], "-")
}
