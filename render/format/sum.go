package format

import (
	"encoding/binary"
	"image"
)

// The sum of a picture adds up its pixels, each scrambled and then multiplied by
// weights for its column and row. So it does not depend on how a file stores
// them, and a writer can take it in any order: a run, a sprite or a changed pixel at a time.

func scramble(v uint64) uint64 {
	v *= 0x9e3779b97f4a7c15
	return v ^ v>>29
}

// PixelTerm is the scrambled value of a pixel that is not premultiplied, and has red in its low byte.
// Clear ones are alike, whatever their colour.
func PixelTerm(pixel uint32) uint64 {
	if pixel>>24 == 0 {
		return 0
	}
	return scramble(uint64(pixel))
}

// RowWeight multiplies the sum of a row.
func RowWeight(y int) uint64 { return scramble(scramble(uint64(y)+1)) | 1 }

// SizeTerm starts the sum of a picture.
func SizeTerm(size image.Point) uint64 { return scramble(uint64(size.X)<<32 | uint64(size.Y)) }

// ColumnWeights holds the total weight of the columns before each. The weights
// are the powers of one number, so moving a row right multiplies its sum by one of them.
type ColumnWeights []uint64

// NewColumnWeights returns those of a picture.
func NewColumnWeights(width int) ColumnWeights {
	w, power := make(ColumnWeights, width+1), uint64(1)
	for x := range width {
		w[x+1] = w[x] + power
		power *= 0xd1342543de82ef95
	}
	return w
}

// Of returns the weight of one column.
func (w ColumnWeights) Of(x int) uint64 { return w[x+1] - w[x] }

// Pixels sums a row of pixels, of four bytes each.
func (w ColumnWeights) Pixels(row []byte) (sum uint64) {
	for x := 0; 4*x < len(row); {
		pixel, end := binary.LittleEndian.Uint32(row[4*x:]), x+1
		for two := uint64(pixel) * (1<<32 + 1); 4*end+8 <= len(row) && binary.LittleEndian.Uint64(row[4*end:]) == two; {
			end += 2
		}
		sum += PixelTerm(pixel) * (w[end] - w[x])
		x = end
	}
	return sum
}

// Indices sums part of a row of indices into a palette, given the term of each.
func (w ColumnWeights) Indices(row []byte, from, to int, terms *[256]uint64) (sum uint64) {
	for from < to {
		index, end := row[from], from+1
		for eight := uint64(index) * 0x0101010101010101; end+8 <= to && binary.LittleEndian.Uint64(row[end:]) == eight; {
			end += 8
		}
		for end < to && row[end] == index {
			end++
		}
		sum += terms[index] * (w[end] - w[from])
		from = end
	}
	return sum
}

// A FilmSum is the sum of an animation. Two frames that are alike count as one longer frame, since optimisers join them.
type FilmSum struct {
	history      uint64
	milliseconds int
}

// Show lets time pass on a frame with the given sum, and returns the sum of the animation if it ends there.
func (f *FilmSum) Show(frame uint64, milliseconds int) uint64 {
	if f.milliseconds > 0 {
		f.history -= scramble(frame) * RowWeight(f.milliseconds)
	}
	f.milliseconds += milliseconds
	if f.milliseconds > 0 {
		f.history += scramble(frame) * RowWeight(f.milliseconds)
	}
	return f.history + frame
}
