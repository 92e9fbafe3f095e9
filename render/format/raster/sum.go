package raster

import (
	"encoding/binary"
	"image"
)

// The sum of a picture adds up its pixels, each scrambled and then multiplied by
// weights for its column and row. So it does not depend on how a file stores
// them, and can be taken in any order: a run, a sprite or a changed pixel at a time.

func scramble(v uint64) uint64 {
	v *= 0x9e3779b97f4a7c15
	return v ^ v>>29
}

// term is the scrambled value of a pixel that is not premultiplied. Clear ones are alike, whatever their colour.
func (s shade) term() uint64 {
	if s>>24 == 0 {
		return 0
	}
	return scramble(uint64(s))
}

func rowWeight(y int) uint64 { return scramble(scramble(uint64(y)+1)) | 1 }

// sizeTerm starts the sum of a picture.
func sizeTerm(size image.Point) uint64 { return scramble(uint64(size.X)<<32 | uint64(size.Y)) }

// columnWeights holds the total weight of the columns before each. The weights
// are the powers of one number, so moving a row right multiplies its sum by one of them.
type columnWeights []uint64

func newColumnWeights(width int) columnWeights {
	w, power := make(columnWeights, width+1), uint64(1)
	for x := range width {
		w[x+1] = w[x] + power
		power *= 0xd1342543de82ef95
	}
	return w
}

func (w columnWeights) of(x int) uint64 { return w[x+1] - w[x] }

// pixels sums a row of pixels.
func (w columnWeights) pixels(row []byte) (sum uint64) {
	for x := 0; 4*x < len(row); {
		s, n := runLength(row[4*x:])
		sum += s.term() * (w[x+n] - w[x])
		x += n
	}
	return sum
}

// indices sums part of a row of indices, given the term of each.
func (w columnWeights) indices(row []byte, from, to int, terms *[256]uint64) (sum uint64) {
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
