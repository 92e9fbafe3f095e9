package raster

import (
	"encoding/binary"
	"image"
	"slices"

	"puzzlepress/internal/limit"
	"puzzlepress/render/format/check"
)

// A screen is what the viewer of an animation shows, in pixels that are not
// premultiplied, with the sum of all that it has shown.
type screen struct {
	*image.NRGBA
	weights      columnWeights
	now, history uint64
	milliseconds int
}

func newScreen(size image.Point) *screen {
	return &screen{NRGBA: image.NewNRGBA(image.Rectangle{Max: size}), weights: newColumnWeights(size.X), now: sizeTerm(size)}
}

func (s *screen) at(x, y int) shade { return shadeAt(s.Pix, y*s.Stride+4*x) }

func (s *screen) set(x, y int, to shade) { s.setRun(image.Pt(x, y), 1, to) }

func (s *screen) setRun(at image.Point, length int, to shade) {
	pixels, weights, term := s.Pix[at.Y*s.Stride+4*at.X:][:4*length], s.weights[at.X:][:length+1], to.term()
	sum := uint64(0)
	for i := range length {
		sum += (term - shadeAt(pixels, 4*i).term()) * (weights[i+1] - weights[i])
		binary.LittleEndian.PutUint32(pixels[4*i:], uint32(to))
	}
	s.now += sum * rowWeight(at.Y)
}

// setRow paints a row of pixels, and copies those that were not already so to changed.
func (s *screen) setRow(at image.Point, pixels, changed []byte) {
	shown, sum := s.Pix[s.PixOffset(at.X, at.Y):][:len(pixels)], uint64(0)
	for i := 0; i+4 <= len(pixels); i += 4 {
		if to, old := shadeAt(pixels, i), shadeAt(shown, i); to != old {
			sum += (to.term() - old.term()) * s.weights.of(at.X+i/4)
			binary.LittleEndian.PutUint32(changed[i:], uint32(to))
		}
	}
	s.now += sum * rowWeight(at.Y)
	copy(shown, pixels)
}

func (s *screen) fill(r image.Rectangle, from func(x, y int) shade) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			if to := from(x, y); to != s.at(x, y) {
				s.set(x, y, to)
			}
		}
	}
}

func (s *screen) erase(r image.Rectangle) { s.fill(r, func(int, int) shade { return 0 }) }

// show lets time pass, and returns the sum of the animation if it ends there.
// Two frames that are alike count as one longer frame, since optimisers join them.
func (s *screen) show(milliseconds int) uint64 {
	start := s.milliseconds
	s.milliseconds += milliseconds
	if start > 0 {
		s.history -= scramble(s.now) * rowWeight(start)
	}
	if s.milliseconds > 0 {
		s.history += scramble(s.now) * rowWeight(s.milliseconds)
	}
	return s.history + s.now
}

// screenFor returns a screen for an animation that is being read.
func screenFor(size image.Point) (*screen, error) {
	if int64(size.X)*int64(size.Y) > limit.FramePixels {
		return nil, check.ErrUnlike
	}
	return newScreen(size), nil
}

// afterFrame is what becomes of a frame's part of the screen once it has shown, as APNG numbers it.
type afterFrame byte

const (
	thenLeave afterFrame = iota
	thenErase
	thenRestore
)

// play shows a frame that paint puts on a part of the screen, and returns the sum so far.
func (s *screen) play(part image.Rectangle, milliseconds int, after afterFrame, paint func() error) (uint64, error) {
	var before []byte
	if after == thenRestore {
		before = slices.Clone(s.Pix)
	}
	err := paint()
	sum := s.show(milliseconds)
	switch after {
	case thenErase:
		s.erase(part)
	case thenRestore:
		s.fill(part, func(x, y int) shade { return shadeAt(before, s.PixOffset(x, y)) })
	default:
	}
	return sum, err
}

// over lays one pixel on another. Lossless optimisers blend no two that both show through, so that case is only marked.
func (s shade) over(under shade) shade {
	switch {
	case s>>24 == 0:
		return under
	case s>>24 == 0xff || under>>24 == 0:
		return s
	}
	return s ^ under | 1<<24
}
