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

// samples is the side of the picture of a symbol that a mosaic averages.
const samples = 64

// A mosaic paints a grid of tiny cells. Each pixel is the true average of the
// cells under it, where sprites on whole pixels would make moiré stripes.
type mosaic struct {
	grid   scene.Grid
	bounds image.Rectangle
	// xs and ys are the edges of the pixels, in samples from the grid's corner.
	xs, ys []int
	// sums holds a table for each symbol.
	sums []*summedArea
}

// A summedArea is the running totals of a symbol's samples.
type summedArea [samples + 1][samples + 1][4]uint32

// summedAreas lets grids share tables: a figure may have a thousand grids of two symbols.
type summedAreas map[filledSymbol]*summedArea

type filledSymbol struct {
	symbol *scene.Group
	fill   scene.Color
}

func (known summedAreas) of(symbol *scene.Group, fill scene.Color) *summedArea {
	key := filledSymbol{symbol, fill}
	if sums := known[key]; sums != nil {
		return sums
	}
	c, sums := newSprite(stretched(symbol, image.Rect(0, 0, samples, samples), fill)).pixels(), new(summedArea)
	for y := range samples {
		for i, v := range c.row(y, 0, samples) {
			x, channel := i/4, i%4
			sums[y+1][x+1][channel] = uint32(v) + sums[y][x+1][channel] + sums[y+1][x][channel] - sums[y][x][channel]
		}
	}
	known[key] = sums
	return sums
}

func newMosaic(grid scene.Grid, origin scene.Point, w, h float64, known summedAreas) *mosaic {
	m := &mosaic{grid: grid}
	m.bounds = pixels(scene.Box{Min: origin, Max: origin.Add(w*float64(grid.Columns), h*float64(grid.Rows()))})
	m.xs = edges((float64(m.bounds.Min.X)-origin.X)*samples/w, samples/w, m.bounds.Dx())
	m.ys = edges((float64(m.bounds.Min.Y)-origin.Y)*samples/h, samples/h, m.bounds.Dy())
	for _, symbol := range grid.Symbols {
		m.sums = append(m.sums, known.of(symbol, grid.Fill))
	}
	return m
}

func (m *mosaic) paint(c *canvas) {
	part := m.bounds.Intersect(c.window)
	row := make([]byte, 4*part.Dx())
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			i, j := x-m.bounds.Min.X, y-m.bounds.Min.Y
			m.average(row[4*(x-part.Min.X):], m.xs[i], max(m.xs[i+1], m.xs[i]+1), m.ys[j], max(m.ys[j+1], m.ys[j]+1))
		}
		over(c.row(y, part.Min.X, part.Max.X), row)
	}
}

// average writes the mean of a rectangle of samples. Those off the grid are clear.
func (m *mosaic) average(pixel []byte, x0, x1, y0, y1 int) {
	area := uint64(x1-x0) * uint64(y1-y0)
	x0, x1 = max(x0, 0), min(x1, samples*m.grid.Columns)
	y0, y1 = max(y0, 0), min(y1, samples*m.grid.Rows())
	var total [4]uint64
	for row := y0 / samples; row*samples < y1; row++ {
		top, bottom := max(y0-row*samples, 0), min(y1-row*samples, samples)
		for column := x0 / samples; column*samples < x1; column++ {
			left, right := max(x0-column*samples, 0), min(x1-column*samples, samples)
			sums := m.sums[m.grid.Cells[row*m.grid.Columns+column]]
			a, b, c, d := &sums[bottom][right], &sums[top][right], &sums[bottom][left], &sums[top][left]
			for k := range total {
				total[k] += uint64(a[k] - b[k] - c[k] + d[k])
			}
		}
	}
	scale := 1 / float64(area)
	for k, sum := range total {
		pixel[k] = uint8(float64(sum+area/2) * scale)
	}
}
