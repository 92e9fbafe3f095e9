package raster

import (
	"image"
	"slices"

	"puzzlepress/render/scene"
)

// blockWidth is how many columns a squeeze keeps or drops together.
const blockWidth = 16

// A squeeze drops the columns of a window that only repeat the one before,
// because no edge crosses them. A large picture of flat shapes is painted so,
// at a cost that follows its edges and not its area, and then spread out again.
// The zero squeeze drops nothing.
type squeeze struct {
	left int
	// dropped holds the number of columns that are dropped before each block.
	dropped []int
	gaps    []gap
}

// A gap is columns that were dropped, at an offset in the squeezed row.
type gap struct{ at, width int }

// fit finds what to drop from a window, and returns the narrower one.
func (s *squeeze) fit(window image.Rectangle, pieces []piece) image.Rectangle {
	blocks := (window.Dx() + blockWidth - 1) / blockWidth
	s.left, s.gaps, s.dropped = window.Min.X, s.gaps[:0], slices.Grow(s.dropped[:0], blocks)[:blocks]
	busy := make([]bool, blocks)
	occupy := func(from, to int) {
		for i := s.block(from - 1); i <= s.block(to+1); i++ {
			busy[i] = true
		}
	}
	for _, piece := range pieces {
		switch {
		case !piece.bounds.Overlaps(window):
		case piece.polygon == nil:
			occupy(piece.bounds.Min.X, piece.bounds.Max.X)
		default:
			piece.polygon.edges(window, func(a, b scene.Point, _ bool) {
				if a.Y != b.Y {
					occupy(int(min(a.X, b.X)), int(max(a.X, b.X)))
				}
			})
		}
	}
	total := 0
	for i := range blocks {
		// The first block of a flat stretch stays, to give its colour, and so does the window's last, which may be short.
		s.dropped[i] = total
		if i == 0 || i == blocks-1 || busy[i] || busy[i-1] {
			continue
		}
		if at := i*blockWidth - total; len(s.gaps) == 0 || s.gaps[len(s.gaps)-1].at != at {
			s.gaps = append(s.gaps, gap{at: at})
		}
		s.gaps[len(s.gaps)-1].width += blockWidth
		total += blockWidth
	}
	window.Max.X -= total
	return window
}

func (s *squeeze) block(x int) int { return min(max((x-s.left)/blockWidth, 0), len(s.dropped)-1) }

// shift returns how far left a column that is kept has moved.
func (s *squeeze) shift(x int) int {
	if len(s.gaps) == 0 {
		return 0
	}
	return s.dropped[s.block(x)]
}

func (s *squeeze) apply(p scene.Point) scene.Point { return p.Add(-float64(s.shift(int(p.X))), 0) }

// spread copies a squeezed row, of so many bytes a pixel, to its full width.
func (s *squeeze) spread(full, row []byte, size int) {
	from := 0
	for _, gap := range s.gaps {
		end := gap.at * size
		full = full[copy(full, row[from:end]):]
		repeat(full[:gap.width*size], row[end-size:end]...)
		full, from = full[gap.width*size:], end
	}
	copy(full, row[from:])
}
