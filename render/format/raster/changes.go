package raster

import (
	"image"
	"slices"
)

// squareSide is that of the squares in which frames are compared.
const squareSide = 16

// squares holds, for each square of a frame, a hash of the pieces that touch it.
// A square with the same hash as in the frame before needs no painting.
type squares struct {
	size    image.Point
	columns int
	hashes  []uint64
}

// under returns the columns and rows of the squares that a rectangle touches.
func (s squares) under(r image.Rectangle) image.Rectangle {
	r = r.Intersect(image.Rectangle{Max: s.size})
	return image.Rectangle{r.Min.Div(squareSide), r.Max.Add(image.Pt(squareSide-1, squareSide-1)).Div(squareSide)}
}

// row returns the hashes of one row of those.
func (s squares) row(under image.Rectangle, y int) []uint64 {
	return s.hashes[y*s.columns:][under.Min.X:under.Max.X]
}

func (p *plan) squares(h *hasher) squares {
	s := squares{size: p.size, columns: (p.size.X + squareSide - 1) / squareSide}
	s.hashes = slices.Repeat([]uint64{uint64(shadeOf(p.background))}, s.columns*((p.size.Y+squareSide-1)/squareSide))
	add := func(bounds image.Rectangle, hash uint64) {
		hash = fold(hash, float64(bounds.Min.X), float64(bounds.Min.Y))
		under := s.under(bounds)
		for y := under.Min.Y; y < under.Max.Y; y++ {
			row := s.row(under, y)
			for x := range row {
				row[x] = scramble(row[x] + hash)
			}
		}
	}
	for _, piece := range p.pieces {
		t := piece.tiling
		switch {
		case piece.sprite != nil:
			add(piece.bounds, piece.sprite.hash)
		case t != nil && t.mosaic == nil:
			for i := range t.grid.Cells {
				row, column := i/t.grid.Columns, i%t.grid.Columns
				add(image.Rect(t.xs[column], t.ys[row], t.xs[column+1], t.ys[row+1]), t.sprites[t.spriteIndex(row, column)].hash)
			}
		default:
			add(piece.bounds, foldTransform(h.item(piece.placed.item), piece.placed.transform))
		}
	}
	return s
}

// changes compares the squares of a frame with those of the one before, which has none if it is the first.
type changes struct{ now, before squares }

func (c changes) touch(r image.Rectangle) bool {
	under := c.now.under(r)
	for y := under.Min.Y; y < under.Max.Y; y++ {
		if c.before.hashes == nil || !slices.Equal(c.now.row(under, y), c.before.row(under, y)) {
			return true
		}
	}
	return false
}

// stretches returns each run of changed squares in a row, from the top.
func (c changes) stretches() (all []image.Rectangle) {
	for y := 0; y < c.now.size.Y; y += squareSide {
		for x := 0; x < c.now.size.X; x += squareSide {
			square, last := image.Rect(x, y, min(x+squareSide, c.now.size.X), min(y+squareSide, c.now.size.Y)), len(all)-1
			switch {
			case !c.touch(square):
			case last >= 0 && all[last].Min.Y == y && all[last].Max.X == x:
				all[last].Max.X = square.Max.X
			default:
				all = append(all, square)
			}
		}
	}
	return all
}

// windowsRound returns windows, one under another, that hold the stretches.
func windowsRound(stretches []image.Rectangle) (windows []image.Rectangle) {
	for _, r := range stretches {
		last := len(windows) - 1
		if last >= 0 && (windows[last].Max.Y > r.Min.Y || windows[last].Max.Y == r.Min.Y && area(windows[last].Union(r)) <= bandPixels) {
			windows[last] = windows[last].Union(r)
		} else {
			windows = append(windows, r)
		}
	}
	return windows
}
