package render

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"sync"

	"puzzlepress/internal/limit"
	"puzzlepress/render/format/pdf"
	"puzzlepress/render/format/raster"
	"puzzlepress/render/format/widget"
	"puzzlepress/render/scene"
)

// A Picture is a figure that is laid out and ready to write.
type Picture struct {
	// Width and Height are in pixels.
	Width, Height int
	// PhoneHeight and DesktopHeight are the most that an HTML widget takes in a frame from 320 to 430 pixels
	// wide, and in one of at least its Width. Its Height is enough at any width. They are 0 for an image.
	PhoneHeight, DesktopHeight int
	// Alt states the content for someone who cannot see it.
	Alt, Title string
	// Steps is the length of a sequence that is animated or drawn with --step, and otherwise 0.
	Steps int
	// Warnings are things that the user should hear, such as type too small to print.
	Warnings []string

	backend backend
	scene   *scene.Scene
	// morePages follow the scene in a PDF.
	morePages []*scene.Scene
	frames    []scene.Frame
	digests   [][sha256.Size]byte // of the frames, or of a widget's slides
	// widget is the text of an HTML file, and pack the script that holds its slides.
	widget, pack string
	out          scene.Output
	// cells counts those of the grids of a vector picture.
	cells  int
	tiles  pdf.Tiles
	stamp  Stamp
	hashed sync.Once
}

// Fingerprint identifies the drawing and the output settings: pictures with the
// same one look the same. It is the same on every machine.
func (p *Picture) Fingerprint() string {
	p.hashed.Do(func() {
		h := sha256.New()
		if p.backend.format == HTML {
			fmt.Fprintln(h, HTML, p.backend.version, p.widget, p.digests)
		} else {
			p.hashImage(h)
		}
		p.stamp.Fingerprint = hex.EncodeToString(h.Sum(nil)[:16])
	})
	return p.stamp.Fingerprint
}

func (p *Picture) hashImage(h io.Writer) {
	fine := func(v float64) float64 { return scene.Round(v * 4096) }
	fmt.Fprintln(h, p.backend.format, p.backend.version, p.Width, p.Height,
		fine(p.out.Scale), fine(p.out.DPI), fine(p.tiles.Size.X), fine(p.tiles.Size.Y), p.scene.Digest())
	for _, page := range p.morePages {
		fmt.Fprintln(h, page.Digest())
	}
	for i, frame := range p.frames {
		fmt.Fprintln(h, fine(frame.Seconds), p.digests[i])
	}
}

func (p *Picture) pages() []*scene.Scene { return append([]*scene.Scene{p.scene}, p.morePages...) }

// Memory returns about how many bytes Write needs.
func (p *Picture) Memory() int64 {
	if p.backend.format == HTML {
		return 4 * limit.WidgetFile
	} else if p.backend.vector {
		return 4<<20 + 64*int64(p.cells)
	}
	memory := raster.Memory(p.out)
	if p.frames != nil {
		memory += raster.FilmMemory(p.out)
	}
	return memory
}

// Write streams the file, which carries its Stamp. It calls progress, unless
// that is nil, as the work goes on.
func (p *Picture) Write(ctx context.Context, w io.Writer, progress func(done, total int)) error {
	p.Fingerprint()
	out := p.out
	out.Stamp, out.Progress = p.stamp.encode(), progress
	if progress == nil {
		out.Progress = func(int, int) {}
	}
	if p.backend.format == HTML {
		defer out.Progress(1, 1)
		return cmp.Or(ctx.Err(), widget.Write(w, p.widget+p.pack, out.Stamp))
	}
	if p.frames != nil {
		return p.backend.film(ctx, w, p.frames, out)
	}
	if p.morePages != nil {
		return pdf.WritePages(ctx, w, p.pages(), out)
	}
	if p.tiles.Size != (scene.Point{}) {
		return pdf.WriteTiles(ctx, w, p.scene, out, p.tiles)
	}
	return p.backend.still(ctx, w, p.scene, out)
}
