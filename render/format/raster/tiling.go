package raster

import (
	"image"
	"math"
	"sort"

	"puzzlepress/render/scene"
)

// leastStretched is the side, in pixels, of the smallest cell that can be stretched by a pixel unnoticed.
const leastStretched = 16

// A tiling is a grid whose cells abut on whole pixels. Cells then differ in size
// by a pixel at most, and each is one copy of a sprite stretched to fit.
type tiling struct {
	grid scene.Grid
	// xs and ys are the edges of the cells.
	xs, ys []int
	// least is the smallest cell; sprites holds four sizes of each symbol, from there.
	least   image.Point
	sprites []*sprite
	// mosaic stands in for all of the above when cells are too small to stretch.
	mosaic *mosaic
}

// tiling returns nil for a grid that is turned, or whose sprites would overrun the budget.
func (p *planner) tiling(grid scene.Grid, t scene.Transform) *tiling {
	if t.B != 0 || t.C != 0 || t.A <= 0 || t.D <= 0 || len(grid.Cells) == 0 {
		return nil
	}
	origin := t.Apply(grid.At)
	w, h := grid.Symbols[0].Width*t.A, grid.Symbols[0].Height*t.D
	whole := math.Abs(w-math.Round(w)) < 1e-9 && math.Abs(h-math.Round(h)) < 1e-9
	if min(w, h) < 0.5 || !whole && min(w, h) < leastStretched {
		return &tiling{grid: grid, mosaic: newMosaic(grid, origin, w, h, p.sums)}
	}
	tiles := &tiling{
		grid: grid, xs: edges(origin.X, w, grid.Columns), ys: edges(origin.Y, h, grid.Rows()),
		least: image.Pt(int(w+1e-9), int(h+1e-9)), sprites: make([]*sprite, 4*len(grid.Symbols)),
	}
	keys, needed := make([]spriteKey, len(tiles.sprites)), 0
	for i := range grid.Cells {
		row, column := i/grid.Columns, i%grid.Columns
		if k := tiles.spriteIndex(row, column); keys[k].symbol == nil {
			cell := image.Rect(0, 0, tiles.xs[column+1]-tiles.xs[column], tiles.ys[row+1]-tiles.ys[row])
			keys[k] = stretched(grid.Symbols[grid.Cells[i]], cell, grid.Fill)
			if p.sprites[keys[k]] == nil {
				needed += area(cell)
			}
		}
	}
	if needed > max(p.budget, 0) {
		return nil
	}
	for k, key := range keys {
		if key.symbol != nil {
			tiles.sprites[k] = p.sprite(key)
		}
	}
	return tiles
}

func stretched(symbol *scene.Group, cell image.Rectangle, fill scene.Color) spriteKey {
	return spriteKey{symbol, scene.Transform{A: float64(cell.Dx()) / symbol.Width, D: float64(cell.Dy()) / symbol.Height}, cell, fill}
}

func edges(start, step float64, count int) []int {
	all := make([]int, count+1)
	for i := range all {
		all[i] = int(scene.Round(start + step*float64(i)))
	}
	return all
}

func (t *tiling) spriteIndex(row, column int) int {
	wider := t.xs[column+1] - t.xs[column] - t.least.X
	taller := t.ys[row+1] - t.ys[row] - t.least.Y
	return 4*int(t.grid.Cells[row*t.grid.Columns+column]) + 2*taller&2 + wider&1
}

func (t *tiling) bounds() image.Rectangle {
	if t.mosaic != nil {
		return t.mosaic.bounds
	}
	return image.Rect(t.xs[0], t.ys[0], t.xs[len(t.xs)-1], t.ys[len(t.ys)-1])
}

// rowAt returns the row of cells that pixel row y crosses.
func (t *tiling) rowAt(y int) int { return sort.SearchInts(t.ys, y+1) - 1 }

func (t *tiling) paint(c *canvas) {
	if t.mosaic != nil {
		t.mosaic.paint(c)
		return
	}
	part := t.bounds().Intersect(c.window)
	for row := t.rowAt(part.Min.Y); row <= t.rowAt(part.Max.Y-1); row++ {
		for column := range t.grid.Columns {
			t.sprites[t.spriteIndex(row, column)].paint(c, image.Pt(t.xs[column], t.ys[row]))
		}
	}
}
