package raster

import (
	"bytes"
	"encoding/binary"
	"image"
	"io"

	"github.com/klauspost/compress/zlib"
)

// A pngDecoder sums the pixels of any PNG, a row at a time. image/png would hold a whole poster, and knows no APNG.
type pngDecoder struct {
	size image.Point
	// depth is the bits to a channel, and bits those to a pixel.
	depth, bits int
	colorType   byte
	interlaced  bool
	palette     [256]shade
	// clearColor is the one that is clear, at two bytes a channel, in a picture with no palette or alpha.
	clearColor []byte

	sum uint64
	// shown is nil for a still, and control is that of the next frame.
	shown   *screen
	control *frameControl
	done    bool
}

type frameControl struct {
	part         image.Rectangle
	milliseconds int
	after        afterFrame
	over         bool
}

// frame reads the pixels of a still or of a frame, and returns the sum of the file so far.
func (d *pngDecoder) frame(data io.Reader) (_ uint64, err error) {
	switch f := d.control; {
	case f != nil:
		d.control = nil
		d.sum, err = d.shown.play(f.part, f.milliseconds, f.after, func() error {
			return d.pixels(data, f.part.Size(), func(x, y int, s shade) {
				if x, y = x+f.part.Min.X, y+f.part.Min.Y; f.over {
					s = s.over(d.shown.at(x, y))
				}
				d.shown.set(x, y, s)
			})
		})
	case d.shown == nil && !d.done:
		weights := newColumnWeights(d.size.X)
		d.sum, d.done = sizeTerm(d.size), true
		err = d.pixels(data, d.size, func(x, y int, s shade) { d.sum += s.term() * weights.of(x) * rowWeight(y) })
	}
	return d.sum, err
}

func (d *pngDecoder) pixels(data io.Reader, size image.Point, visit func(x, y int, s shade)) error {
	in, err := zlib.NewReader(data)
	if err != nil || d.bits == 0 {
		return errMalformed
	}
	passes := []struct{ x, y, dx, dy int }{{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}, {0, 0, 1, 1}}
	if d.interlaced {
		passes = passes[:7]
	} else {
		passes = passes[7:]
	}
	for _, pass := range passes {
		width := (size.X - pass.x + pass.dx - 1) / pass.dx
		line, above := make([]byte, 1+(width*d.bits+7)/8), make([]byte, 1+(width*d.bits+7)/8)
		for y := pass.y; y < size.Y && width > 0; y += pass.dy {
			if _, err := io.ReadFull(in, line); err != nil {
				return err
			}
			unfilter(line[0], line[1:], above[1:], max(1, d.bits/8))
			for i := range width {
				visit(pass.x+i*pass.dx, y, d.shade(line[1:], i))
			}
			line, above = above, line
		}
	}
	return nil
}

// shade returns pixel i of a row.
func (d *pngDecoder) shade(row []byte, i int) shade {
	if d.colorType == colorIndexed {
		return d.palette[byte(d.sample(row, i))]
	}
	var stored [8]byte
	var levels [4]shade
	channels := d.bits / d.depth
	for k := range channels {
		sample := d.sample(row, i*channels+k)
		binary.BigEndian.PutUint16(stored[2*k:], uint16(sample))
		if levels[k] = shade(sample); d.depth != 8 {
			levels[k] = shade(sample * 0xff / (1<<d.depth - 1))
		}
	}
	alpha := shade(0xff)
	if channels%2 == 0 {
		alpha = levels[channels-1]
	} else if bytes.Equal(d.clearColor, stored[:2*channels]) {
		alpha = 0
	}
	if channels < 3 {
		return levels[0]*0x010101 | alpha<<24
	}
	return levels[0] | levels[1]<<8 | levels[2]<<16 | alpha<<24
}

func (d *pngDecoder) sample(row []byte, i int) int {
	if d.depth == 16 {
		return int(binary.BigEndian.Uint16(row[2*i:]))
	}
	return int(row[i*d.depth/8]) >> (8 - d.depth - i*d.depth%8) & (1<<d.depth - 1)
}

// unfilter adds to each byte what the filter predicts from those to its left, above, and above to the left.
func unfilter(filter byte, row, above []byte, step int) {
	for i := 0; i < len(row) && filter != filterNone; i++ {
		left, up, corner := 0, int(above[i]), 0
		if i >= step {
			left, corner = int(row[i-step]), int(above[i-step])
		}
		guess := left
		switch filter {
		case filterUp:
			guess = up
		case filterAverage:
			guess = (left + up) / 2
		case filterPaeth:
			off := func(v int) int { return max(left+up-corner-v, v+corner-left-up) }
			if off(up) < off(guess) {
				guess = up
			}
			if off(corner) < off(guess) {
				guess = corner
			}
		}
		row[i] += byte(guess)
	}
}
