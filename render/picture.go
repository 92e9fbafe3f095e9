package render

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"io"
	"sync"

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

	content content
	stamp   Stamp
	hashed  sync.Once
}

// A content is what a picture's file holds: a still, pages, tiles, a film or a widget.
type content interface {
	// hash writes all that decides how the file looks.
	hash(h io.Writer)
	// memory is about how many bytes write needs.
	memory() int64
	write(ctx context.Context, w io.Writer, stamp string, progress func(done, total int)) error
}

// Fingerprint identifies the drawing and the output settings: pictures with the
// same one look the same. It is the same on every machine.
func (p *Picture) Fingerprint() string {
	p.hashed.Do(func() {
		h := sha256.New()
		p.content.hash(h)
		p.stamp.Fingerprint = hex.EncodeToString(h.Sum(nil)[:16])
	})
	return p.stamp.Fingerprint
}

// Write streams the file, which carries its Stamp. It calls progress, unless
// that is nil, as the work goes on.
func (p *Picture) Write(ctx context.Context, w io.Writer, progress func(done, total int)) error {
	p.Fingerprint()
	if progress == nil {
		progress = func(int, int) {}
	}
	return p.content.write(ctx, w, p.stamp.Encode(), progress)
}

// fine rounds a length for a fingerprint, since processors differ in its last digits.
func fine(v float64) float64 { return scene.Round(v * 4096) }
