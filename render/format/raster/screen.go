package raster

import (
	"encoding/binary"
	"image"

	"puzzlepress/render/format"
)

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
