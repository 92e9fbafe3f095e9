package raster

import (
	"bytes"
	"context"
	"encoding/binary"
	"hash/adler32"
	"io"
	"sync"

	"github.com/klauspost/compress/flate"

	"puzzlepress/internal/ordered"
	"puzzlepress/render/format"
	"puzzlepress/render/scene"
)

// PNG's colour types.
const (
	colorRGB     = 2
	colorIndexed = 3
	colorRGBA    = 6
)

// WritePNG streams a scene as a PNG: with a palette where that does not show, else in true colour.
func WritePNG(ctx context.Context, w io.Writer, s *scene.Scene, out scene.Output) error {
	p, weights := newPlan(s, out, newHasher()), format.NewColumnWeights(out.Width)
	defer p.release()
	indexed, err := p.indexed(ctx, weights)
	if err != nil {
		return err
	}
	file := newChunkWriter(w)
	scanlines := func(buffer []byte, c *canvas, i int) ([]byte, uint64) { return p.scanlines(buffer, c, i, weights) }
	switch {
	case indexed != nil:
		scanlines = indexed.scanlines
		file.header(s, out, colorIndexed)
		file.palette(indexed.colors)
	case s.Background.Visible:
		file.header(s, out, colorRGB)
	default:
		file.header(s, out, colorRGBA)
	}

	level := 4
	if indexed != nil && indexed.tilings != nil {
		level = flate.BestSpeed // a tiling is all long repeats, which any level finds
	}

	// Bands are deflated apart and end on a byte, so that they join into one zlib stream.
	sum, pixelSum := adler32.Checksum(nil), format.SizeTerm(p.size)
	last := p.bands() - 1
	err = ordered.Run(ctx, p.bands(), func() ordered.Worker {
		var work *bandWork
		return ordered.Worker{
			Do: func(i int) error {
				work = bandPool.Get().(*bandWork)
				work.lines, work.pixelSum = scanlines(work.lines, &work.canvas, i)
				return work.deflate(level, i == 0, i == last)
			},
			Deliver: func(i int) error {
				defer bandPool.Put(work)
				sum = joinAdler32(sum, work.sum, len(work.lines))
				pixelSum += work.pixelSum
				if i == last {
					work.packed.Write(binary.BigEndian.AppendUint32(nil, sum))
				}
				file.chunk("IDAT", work.packed.Bytes())
				out.Progress(i+1, last+1)
				return file.err
			},
		}
	})
	if err != nil {
		return err
	}
	return file.end(pixelSum)
}

// bandWork is the buffers of one band, which are too large to make anew for each small figure of a site.
type bandWork struct {
	canvas   canvas
	lines    []byte
	sum      uint32
	pixelSum uint64
	packed   bytes.Buffer
	// deflaters are by level.
	deflaters [flate.BestCompression + 1]*flate.Writer
}

var bandPool = sync.Pool{New: func() any { return new(bandWork) }}

func (b *bandWork) deflate(level int, first, last bool) (err error) {
	b.sum = adler32.Checksum(b.lines)
	b.packed.Reset()
	if first {
		b.packed.WriteString("\x78\x5e") // zlib's header
	}
	if b.deflaters[level] == nil {
		b.deflaters[level], err = flate.NewWriter(nil, level)
		if err != nil {
			return err
		}
	}
	deflater := b.deflaters[level]
	deflater.Reset(&b.packed)
	if _, err := deflater.Write(b.lines); err != nil {
		return err
	}
	if last {
		return deflater.Close()
	}
	return deflater.Flush()
}

// joinAdler32 returns the checksum of two runs of bytes, from theirs and the length of the second.
func joinAdler32(first, second uint32, length int) uint32 {
	const prime = 65521
	carried := uint64(first&0xffff) + prime - 1
	low := (carried + uint64(second&0xffff)) % prime
	high := (uint64(first>>16) + uint64(second>>16) + uint64(length)%prime*carried) % prime
	return uint32(high<<16 | low)
}
