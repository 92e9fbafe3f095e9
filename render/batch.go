package render

import (
	"context"
	"fmt"
	"io"
	"sync"

	"golang.org/x/sync/semaphore"

	"puzzlepress/internal/limit"
)

// memoryBudget is what the pictures being written may need together, in bytes.
// A picture that needs more is written alone.
const memoryBudget = 256 << 20

// Files finds a file that a recipe names. Its path tells it from every other file.
type Files func(name string) (path string, read func() ([]byte, error))

// A Summary is what a post or a page needs to know of an image.
type Summary struct {
	Fingerprint          string
	Recipe               string // as the image carries it
	Width, Height, Steps int
	Alt, Title           string
	Warnings             []string
	OwnTheme             bool           // the recipe names one
	Inputs               map[string]sum // the files read, by the names that the recipe has for them
}

// A Batch draws the images of posts or of a site, within one memory budget. It is safe for concurrent use.
//
// It keeps each image's Summary between runs, so that an unchanged run need not parse,
// solve or lay out anything. That is only a short cut: it holds for one build of
// the program and for the exact bytes of the files read, and whether an image is
// up to date is still told from the image.
type Batch struct {
	memo   *memo
	memory *semaphore.Weighted

	mu     sync.Mutex
	inputs map[string]input
	kept   int // bytes of input read so far
}

// NewBatch returns a batch that knows what earlier runs saved.
func NewBatch() *Batch {
	return &Batch{memo: loadMemo(program()), memory: semaphore.NewWeighted(memoryBudget), inputs: map[string]input{}}
}

// Save keeps what is new for later runs.
func (b *Batch) Save() { b.memo.save() }

// An Image is a picture of a Batch, laid out no sooner than it has to be.
type Image struct {
	Summary
	batch   *Batch
	request Request
	files   Files
	picture *Picture // nil while the summary is an earlier run's
}

// Image returns the image that a request gives.
func (b *Batch) Image(ctx context.Context, r Request, files Files) (*Image, error) {
	key := sumOf(fmt.Appendf(nil, "%#v", r))
	summary, known := b.memo.get(key)
	for name, want := range summary.Inputs {
		in, _ := b.input(files, name) // a file that cannot be read has no sum
		known = known && in.sum == want
	}
	image := &Image{Summary: summary, batch: b, request: r, files: files}
	if !known {
		if err := image.layOut(ctx); err != nil {
			return nil, err
		}
		b.memo.put(key, image.Summary)
	}
	return image, nil
}

func (i *Image) layOut(ctx context.Context) error {
	own, err := Parse(i.request.Recipe)
	if err == nil && i.request.OwnDark && own.options.followsReader() {
		own, err = own.With("--unset=theme")
	}
	if err != nil {
		return err
	}
	recipe, err := i.request.apply(own)
	if err != nil {
		return err
	}
	inputs := map[string]sum{}
	p, err := recipe.Draw(ctx, i.request.Format, Source{Dir: i.request.Back, Locate: i.request.locate, ReadFile: func(name string) ([]byte, error) {
		in, err := i.batch.input(i.files, name)
		inputs[name] = in.sum
		return in.data, err
	}})
	if err != nil {
		return err
	}
	i.picture = p
	i.Summary = Summary{
		Fingerprint: p.Fingerprint(), Recipe: p.stamp.Recipe, Width: p.Width, Height: p.Height, Steps: p.Steps,
		Alt: p.Alt, Title: p.Title, Warnings: p.Warnings, OwnTheme: own.Has("theme"), Inputs: inputs,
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
	share := min(i.picture.content.memory(), memoryBudget)
	if err := i.batch.memory.Acquire(ctx, share); err != nil {
		return err
	}
	defer i.batch.memory.Release(share)
	return i.picture.Write(ctx, w, nil)
}

// An input is a board, theme or font.
type input struct {
	data []byte
	sum  sum
}

// input reads a file once in a run, since a thousand figures may share one font.
func (b *Batch) input(files Files, name string) (input, error) {
	path, read := files(name)
	b.mu.Lock()
	defer b.mu.Unlock()
	if in, ok := b.inputs[path]; ok {
		return in, nil
	}
	data, err := read()
	if err != nil {
		return input{}, err
	}
	in := input{data: data, sum: sumOf(data)}
	b.kept += len(data)
	if b.kept <= limit.FontFile {
		b.inputs[path] = in
	}
	return in, nil
}
