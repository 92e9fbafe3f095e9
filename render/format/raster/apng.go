package raster

import (
	"bytes"
	"context"
	"encoding/binary"
	"image"
	"io"
	"math"

	"github.com/klauspost/compress/zlib"

	"puzzlepress/render/scene"
)

// The ways in which an APNG frame is combined with the one before.
const (
	blendReplace = 0
	blendOver    = 1
)

const filmDeflateLevel = 4

// WriteAPNG streams frames as an animated PNG in true colour, which loops for ever.
func WriteAPNG(ctx context.Context, w io.Writer, frames []scene.Frame, out scene.Output) error {
	file := &apngFile{chunkWriter: newChunkWriter(w), out: out, milliseconds: ticks(frames, 1000), shown: image.NewNRGBA(image.Rect(0, 0, out.Width, out.Height))}
	if err := encodeFrames(ctx, frames, out, func() frameEncoder { return &apngEncoder{file: file} }); err != nil {
		return err
	}
	return file.end(0)
}

type apngFile struct {
	*chunkWriter
	out          scene.Output
	milliseconds []int
	sequence     int
	shown        *image.NRGBA
}

// numbered writes a chunk that starts with the animation's next sequence number.
func (f *apngFile) numbered(kind string, data []byte) {
	f.chunk(kind, append(words(f.sequence), data...))
	f.sequence++
}

type apngEncoder struct {
	file             *apngFile
	part             image.Rectangle
	blend            byte
	delay, perSecond int
	lines            []byte
	packed           bytes.Buffer
	deflater         *zlib.Writer
}

// take copies what has changed. Over a background, the other pixels are left clear, so that they pack to nothing.
func (e *apngEncoder) take(f paintedFrame) {
	shown := e.file.shown
	e.part, e.blend = image.Rectangle{}, blendReplace
	f.differences(shown, func(row image.Rectangle) { e.part = e.part.Union(row) })
	e.part = f.stored(e.part)
	// No filter is used, as it would break up the runs of clear pixels.
	stride := 1 + 4*e.part.Dx()
	e.lines = resize(e.lines, stride*e.part.Dy())
	clear(e.lines)
	line := func(y int) []byte { return e.lines[(y-e.part.Min.Y)*stride+1:] }
	f.differences(shown, func(row image.Rectangle) {
		y := row.Min.Y
		copyChanged(pixelRow(shown, row, y), pixelRow(f.pixels, row, y), line(y)[4*(row.Min.X-e.part.Min.X):])
	})
	if f.scene.Background.Visible && f.index > 0 {
		e.blend = blendOver
	} else {
		for y := e.part.Min.Y; y < e.part.Max.Y; y++ {
			copy(line(y), pixelRow(f.pixels, e.part, y))
		}
	}
	e.delay, e.perSecond = e.file.milliseconds[f.index], 1000
	for e.delay > math.MaxUint16 && e.perSecond > 1 {
		e.delay, e.perSecond = (e.delay+5)/10, e.perSecond/10
	}
}

// copyChanged brings a row that is shown up to date, and also copies the pixels that this changes to changed.
func copyChanged(shown, pixels, changed []byte) {
	for i := 0; i+4 <= len(pixels); i += 4 {
		if to := shadeAt(pixels, i); to != shadeAt(shown, i) {
			binary.LittleEndian.PutUint32(changed[i:], uint32(to))
		}
	}
	copy(shown, pixels)
}

func (e *apngEncoder) pack() (err error) {
	e.packed.Reset()
	if e.deflater == nil {
		e.deflater, err = zlib.NewWriterLevel(nil, filmDeflateLevel)
		if err != nil {
			return err
		}
	}
	e.deflater.Reset(&e.packed)
	if _, err := e.deflater.Write(e.lines); err != nil {
		return err
	}
	return e.deflater.Close()
}

func (e *apngEncoder) write(s paintedFrame) error {
	f := e.file
	if s.index == 0 {
		const forEver = 0
		f.header(s.scene, f.out, colorRGBA)
		f.chunk("acTL", words(len(f.milliseconds), forEver))
	}
	control := words(e.part.Dx(), e.part.Dy(), e.part.Min.X, e.part.Min.Y)
	control = binary.BigEndian.AppendUint16(control, uint16(e.delay))
	control = binary.BigEndian.AppendUint16(control, uint16(e.perSecond))
	const leaveInPlace = 0
	f.numbered("fcTL", append(control, leaveInPlace, e.blend))
	if s.index == 0 {
		f.chunk("IDAT", e.packed.Bytes())
	} else {
		f.numbered("fdAT", e.packed.Bytes())
	}
	return f.err
}
