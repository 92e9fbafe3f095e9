// Package drawer draws the images of posts and sites, within one memory budget.
//
// It remembers what each request gave, so that an unchanged run need not parse,
// solve or lay out anything. That is only a short cut: it holds for one build of
// the program and for the exact bytes of the files read, and whether an image is
// up to date is still told from the image.
package drawer

import (
	"context"
	"fmt"
	"io"
	"sync"

	"golang.org/x/sync/semaphore"

	"puzzlepress/internal/limit"
	"puzzlepress/render"
)

// memoryBudget is what the pictures being written may need together, in bytes.
// A picture that needs more is written alone.
const memoryBudget = 256 << 20

// keptRecipes bounds the solved results that a run holds on to.
const keptRecipes = 64

// Files finds a file that a recipe names. Its path tells it from every other file.
type Files func(name string) (path string, read func() ([]byte, error))

// Facts are what laying out a request gave.
type Facts struct {
	Fingerprint          string
	Recipe               string // as the image carries it
	Width, Height, Steps int
	Alt, Title           string
	Warnings             []string
	OwnTheme             bool           // the recipe names one
	Inputs               map[string]sum // the files read, by the names that the recipe has for them
	Answer               []byte         // in place of all those, the result of a template function
}

// A Drawer serves one run, and is safe for concurrent use.
type Drawer struct {
	memo   *memo
	memory *semaphore.Weighted

	mu      sync.Mutex
	recipes map[string]func() (*render.Recipe, error)
	inputs  map[string]input
	kept    int // bytes of input read so far
}

// New returns a drawer that knows what earlier runs saved.
func New() *Drawer {
	return &Drawer{
		memo: load(program()), memory: semaphore.NewWeighted(memoryBudget),
		recipes: map[string]func() (*render.Recipe, error){}, inputs: map[string]input{},
	}
}

// Save keeps what is new for later runs.
func (d *Drawer) Save() { d.memo.save() }

// An Image is laid out no sooner than it has to be.
type Image struct {
	Facts
	drawer  *Drawer
	request Request
	files   Files
	picture *render.Picture // nil while the facts are from memory
}

// Image returns the image that a request gives.
func (d *Drawer) Image(ctx context.Context, r Request, files Files) (*Image, error) {
	key := sumOf(fmt.Appendf(nil, "%#v", r))
	facts, known := d.memo.get(key)
	for name, want := range facts.Inputs {
		in, _ := d.input(files, name) // a file that cannot be read has no sum
		known = known && in.sum == want
	}
	image := &Image{Facts: facts, drawer: d, request: r, files: files}
	if !known {
		if err := image.layOut(ctx); err != nil {
			return nil, err
		}
		d.memo.put(key, image.Facts)
	}
	return image, nil
}

func (i *Image) layOut(ctx context.Context) error {
	own, err := i.drawer.parse(i.request.Recipe)
	if err != nil {
		return err
	}
	recipe, err := i.request.override(own)
	if err != nil {
		return err
	}
	inputs := map[string]sum{}
	p, err := recipe.Draw(ctx, i.request.Format, render.Source{Dir: i.request.Back, ReadFile: func(name string) ([]byte, error) {
		in, err := i.drawer.input(i.files, name)
		inputs[name] = in.sum
		return in.data, err
	}})
	if err != nil {
		return err
	}
	i.picture, i.Facts = p, Facts{
		Fingerprint: p.Fingerprint(), Recipe: recipe.String(), Width: p.Width, Height: p.Height, Steps: p.Steps,
		Alt: p.Alt, Title: p.Title, Warnings: p.Warnings, OwnTheme: own.Has("--theme"), Inputs: inputs,
	}
	return nil
}

// Write waits for the image's share of memory, and streams its file.
func (i *Image) Write(ctx context.Context, w io.Writer) error {
	if i.picture == nil {
		if err := i.layOut(ctx); err != nil {
			return err
		}
	}
	share := min(i.picture.Memory(), memoryBudget)
	if err := i.drawer.memory.Acquire(ctx, share); err != nil {
		return err
	}
	defer i.drawer.memory.Release(share)
	return i.picture.Write(ctx, w, nil)
}

// parse gives the pictures of a line one recipe, so that they share its result.
func (d *Drawer) parse(line string) (*render.Recipe, error) {
	d.mu.Lock()
	parsed := d.recipes[line]
	if parsed == nil {
		if len(d.recipes) == keptRecipes {
			clear(d.recipes)
		}
		parsed = sync.OnceValues(func() (*render.Recipe, error) { return render.Parse(line) })
		d.recipes[line] = parsed
	}
	d.mu.Unlock()
	return parsed()
}

// An input is a board, theme or font.
type input struct {
	data []byte
	sum  sum
}

// input reads a file once in a run, since a thousand figures may share one font.
func (d *Drawer) input(files Files, name string) (in input, err error) {
	path, read := files(name)
	d.mu.Lock()
	defer d.mu.Unlock()
	if in, ok := d.inputs[path]; ok {
		return in, nil
	}
	if in.data, err = read(); err != nil {
		return input{}, err
	}
	in.sum = sumOf(in.data)
	if d.kept += len(in.data); d.kept <= limit.FontFile {
		d.inputs[path] = in
	}
	return in, nil
}
