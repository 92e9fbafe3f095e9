package raster

import (
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"image"
	"io"
	"math"
	"slices"

	"github.com/klauspost/compress/lzw"

	"puzzlepress/internal/prose"
	"puzzlepress/render/format"
	"puzzlepress/render/scene"
)

// The marks and flags of a GIF file.
const (
	gifSignature   = "GIF89a"
	gifExtension   = 0x21
	gifComment     = 0xfe
	gifControl     = 0xf9
	gifImage       = 0x2c
	gifEnd         = 0x3b
	gifHasPalette  = 0x80
	gifHasClear    = 1
	gifLeaveFrame  = 1 << 2
	gifRemoveFrame = 2 << 2
	gifLoop        = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
)

// restSeconds is how long a frame shows for the eye to dwell on it.
const restSeconds = 0.15

// CheckGIF refuses a size that the format cannot hold.
func CheckGIF(out scene.Output) error {
	if max(out.Width, out.Height) > math.MaxUint16 {
		return fmt.Errorf("a GIF can be at most %s pixels a side; make it smaller, or write an .apng", prose.Number(math.MaxUint16))
	}
	return nil
}

// WriteGIF streams frames as a GIF that loops for ever. Each has a palette of
// its own, in which flat colours are exact, and nothing is dithered.
func WriteGIF(ctx context.Context, w io.Writer, frames []scene.Frame, out scene.Output) error {
	if err := CheckGIF(out); err != nil {
		return err
	}
	file := &gifFile{w: &format.Checker{To: w}, out: out, frames: frames, delays: ticks(frames, 100)}
	file.indexer = gifIndexer{shown: newScreen(image.Pt(out.Width, out.Height)), ids: map[uint64]uint32{}}
	if err := encodeFrames(ctx, frames, out, func() frameEncoder { return &gifEncoder{file: file} }); err != nil {
		return err
	}
	lead := string([]byte{gifExtension, gifComment, byte(format.CheckLength)})
	_, err := file.w.Write(append([]byte(lead+file.w.Line(lead, file.sum)), 0, gifEnd))
	return err
}

type gifFile struct {
	w       *format.Checker
	out     scene.Output
	frames  []scene.Frame
	delays  []int
	indexer gifIndexer
	// moved holds all that has been painted since the last rest.
	moved  image.Rectangle
	played format.FilmSum
	sum    uint64
}

type gifEncoder struct {
	file *gifFile
	gifFrame
	packed bytes.Buffer
	packer lzw.Writer
	data   []byte
}

// take keeps only the pixels that changed. A frame that shows for an instant may be a
// little off, and the next rest makes up for it. A GIF frame cannot make a pixel clear
// again, so with no background each frame is stored whole and removed after it shows.
func (e *gifEncoder) take(s paintedFrame) {
	f := e.file
	for _, window := range s.windows {
		f.moved = f.moved.Union(window)
	}
	near := fidelity{flat: 32, levels: 8}
	switch {
	case s.index == 0:
		near, f.moved = fidelity{flat: flatRun, paints: paints(s.scene)}, image.Rectangle{}
	case s.index == len(f.frames)-1 || f.frames[s.index].Seconds >= restSeconds:
		near = fidelity{flat: 24, levels: 4}
		s.windows, f.moved = []image.Rectangle{f.moved}, image.Rectangle{}
	}
	if !s.scene.Background.Visible {
		s.windows = []image.Rectangle{s.pixels.Rect}
	}
	f.indexer.index(&e.gifFrame, s, near)
	f.sum = f.played.Show(f.indexer.shown.sum, 10*f.delays[s.index])
	if !s.scene.Background.Visible {
		f.indexer.shown.erase()
	}
}

func (e *gifEncoder) pack() error {
	e.packed.Reset()
	e.packer.Reset(&e.packed, lzw.LSB, e.depth())
	e.data = e.indices(e.data)
	if _, err := e.packer.Write(e.data); err != nil {
		return err
	}
	return e.packer.Close()
}

func (e *gifEncoder) write(s paintedFrame) error {
	f, b := e.file, e.data[:0]
	paletteFlags := gifHasPalette | byte(e.depth()-1)
	if s.index == 0 {
		// The first frame's palette is the file's, which some programs insist on.
		const eightBitColor = 0x70
		b = append(shorts(append(b, gifSignature...), f.out.Width, f.out.Height), paletteFlags|eightBitColor, 0, 0)
		b = e.appendPalette(b)
		if len(f.delays) > 1 {
			b = append(b, gifLoop...)
		}
		b = appendBlocks(append(b, gifExtension, gifComment), []byte(format.StampComment+f.out.Stamp))
	} else if s.index == len(f.frames)-1 {
		// Some optimisers keep only the comments that come before a frame, so the sum of the pixels is here too.
		b = appendBlocks(append(b, gifExtension, gifComment), []byte(new(format.Checker).Line("", f.sum)))
	}
	flags := byte(gifLeaveFrame)
	if !s.scene.Background.Visible {
		flags = gifRemoveFrame
	}
	if e.colors[0] == 0 {
		flags |= gifHasClear
	}
	b = append(shorts(append(b, gifExtension, gifControl, 4, flags), f.delays[s.index]), 0, 0)
	b = shorts(append(b, gifImage), e.part.Min.X, e.part.Min.Y, e.part.Dx(), e.part.Dy())
	if s.index == 0 {
		b = append(b, 0)
	} else {
		b = e.appendPalette(append(b, paletteFlags))
	}
	e.data = appendBlocks(append(b, byte(e.depth())), e.packed.Bytes())
	_, err := f.w.Write(e.data)
	return err
}

func (f *gifFrame) appendPalette(b []byte) []byte {
	for _, color := range f.colors {
		b = append(b, byte(color), byte(color>>8), byte(color>>16))
	}
	return append(b, make([]byte, 3*(1<<f.depth()-len(f.colors)))...)
}

func shorts(b []byte, numbers ...int) []byte {
	for _, n := range numbers {
		b = binary.LittleEndian.AppendUint16(b, uint16(n))
	}
	return b
}

func appendBlocks(b, data []byte) []byte {
	for block := range slices.Chunk(data, 255) {
		b = append(append(b, byte(len(block))), block...)
	}
	return append(b, 0)
}

// A screen is what the viewer of a GIF shows, with the sum of its pixels.
type screen struct {
	*image.NRGBA
	weights format.ColumnWeights
	sum     uint64
}

func newScreen(size image.Point) *screen {
	return &screen{image.NewNRGBA(image.Rectangle{Max: size}), format.NewColumnWeights(size.X), format.SizeTerm(size)}
}

func (s *screen) setRun(at image.Point, length int, to shade) {
	pixels, weights, term := s.Pix[at.Y*s.Stride+4*at.X:][:4*length], s.weights[at.X:][:length+1], to.term()
	sum := uint64(0)
	for i := range length {
		sum += (term - shadeAt(pixels, 4*i).term()) * (weights[i+1] - weights[i])
		binary.LittleEndian.PutUint32(pixels[4*i:], uint32(to))
	}
	s.sum += sum * format.RowWeight(at.Y)
}

func (s *screen) erase() {
	clear(s.Pix)
	s.sum = format.SizeTerm(s.Rect.Max)
}

// term is what a shade that is not premultiplied adds to the sum of a picture.
func (s shade) term() uint64 { return format.PixelTerm(uint32(s)) }
