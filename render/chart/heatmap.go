package chart

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"strconv"

	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
)

// NoValue is the cell of a HeatMap that has no number.
const NoValue = -1

const (
	// fullTile is the side of a cell where there is room, and in the key.
	fullTile = 36.0
	// leastTile is the smallest cell that stands apart from its neighbours.
	leastTile = 8.0
	cellsPart = "cells"
)

// A HeatMap shades a square table of whole numbers by their logarithms, as most are small.
type HeatMap struct {
	// Rows may be short, and the key then takes the empty corner.
	Rows [][]int
	// First is the number of the first row and column, and Least the value that has the first shade.
	First, Least int
	// Across and Down title the axes, Key the values, and Missing a cell of NoValue.
	Across, Down, Key, Missing string
	// Unknown marks such a cell with a dot, and not with a cross.
	Unknown bool
	// Side is the length to aim for, or 0 for full cells however many they are.
	Side float64
	// Shade returns the colour a share of the way from the least value to the greatest. If nil, it deepens the theme's first series.
	Shade func(share float64) scene.Color
	// Ground, if visible, lies behind the cells.
	Ground scene.Color
}

// HeatMapParts returns the parts of a figure that is a heat map.
func HeatMapParts() figure.Parts {
	return figure.Parts{Elements: []string{cellsPart, figure.Numbers, figure.Headings, figure.Legend}}
}

// heatLayout is a heat map as it is being laid out.
type heatLayout struct {
	HeatMap
	c    *figure.Context
	most int
	// zoom enlarges the type of a table that will be seen reduced.
	zoom float64
	// left is where the cells start, and tile the side of one.
	left, tile float64
}

// Draw lays the heat map out. Its places are each cell as ROW,COLUMN, each row and each column.
func (h HeatMap) Draw(c *figure.Context) *scene.Group {
	l, count, missing := heatLayout{HeatMap: h, c: c, most: h.Least, tile: fullTile}, float64(len(h.Rows)), false
	for _, row := range h.Rows {
		l.most, missing = max(l.most, slices.Max(row)), missing || slices.Contains(row, NoValue)
	}
	if h.Side > 0 {
		l.tile = min(max(math.Floor(h.Side/count), 2), fullTile)
	}
	if h.Shade == nil {
		l.Shade = func(share float64) scene.Color {
			return c.Theme.Background.Mix(c.Theme.Series[0], 0.1+0.9*math.Pow(share, 1.3))
		}
	}
	l.zoom = max(1, c.Room(l.tile*count)/720)
	g := l.table()
	title, ramp, gap := l.key(missing)
	if len(h.Rows[0]) == len(h.Rows) && len(h.Rows) > 1 {
		key := c.Inset(l.left).Beside(figure.Gap/2, scene.Middle, title(figure.Body), ramp, gap).Scaled(l.zoom)
		return scene.Column(12*l.zoom, scene.End, g, c.Part(figure.Legend, key.In(max(key.Width, g.Width-l.left), key.Height, scene.Middle, scene.Start)))
	}
	// The key sits in the empty corner, or beside a table too small to have one, or over it in a narrow column.
	key := c.Part(figure.Legend, scene.Column(6, scene.Start, title(figure.Heading), ramp, gap)).Scaled(l.zoom)
	x := max(l.left+l.tile*count-key.Width, l.left+key.Height+l.tile+figure.Gap)
	if g.Empty() || c.Room(x+key.Width) < x+key.Width {
		return scene.Column(12, scene.End, key, g)
	}
	if !key.Empty() {
		g.Place(key, scene.Round(x), 0)
		g.Width, g.Height = max(g.Width, x+key.Width), max(g.Height, key.Height)
	}
	return g
}

// table draws the cells with their numbers and headings. It settles left and tile.
func (l *heatLayout) table() *scene.Group {
	c, count := l.c, float64(len(l.Rows))
	numbers, headings := c.Shows(figure.Numbers) && c.ShowsText(), c.Shows(figure.Headings) && c.ShowsText()
	if !numbers && !headings && !c.Shows(cellsPart) {
		return scene.NewGroup(0, 0)
	}
	style, foot := c.Muted(figure.Small+1), 0.0
	widest := c.Text(strconv.Itoa(l.First+len(l.Rows)-1), style).Width()
	if numbers {
		l.left, foot = max(30, scene.Ceil(widest+8)), 24
	}
	if headings {
		l.left, foot = scene.Round(l.left+30*l.zoom), scene.Round(foot+30*l.zoom)
	}
	side := c.Room(l.left+l.tile*count) - l.left
	l.tile = side / count
	g := scene.NewGroup(l.left+side, side+foot)
	if c.Shows(cellsPart) {
		l.drawCells(g)
	}
	room := widest + 6
	if l.tile < leastTile {
		room = 2 * widest
	}
	every := figure.Every(l.tile, room)
	for i := range l.Rows {
		if numbers && (l.First+i)%every == 0 {
			number, middle := c.Text(strconv.Itoa(l.First+i), style), l.tile*(float64(i)+0.5)
			g.Label(number, scene.Pt(l.left-8, min(max(middle, 6), side-4)), scene.End)
			g.Label(number, scene.Pt(min(l.left+middle, g.Width-number.Width()/2), side+14), scene.Middle)
		}
	}
	g.AddPlaces(l.places())
	if headings {
		across, down := c.Line(l.Across, c.Ink(figure.Body*l.zoom)), c.Line(l.Down, c.Ink(figure.Body*l.zoom))
		g.Place(across, l.left+max(0, scene.Round((side-across.Width)/2)), g.Height-across.Height)
		g.Add(scene.Use{Group: down, Transform: scene.Turn(-math.Pi/2, scene.Point{}).Then(scene.Move(0, max(down.Width, scene.Round((side+down.Width)/2))))})
		g.Width, g.Height = max(g.Width, l.left+across.Width), max(g.Height, down.Width)
	}
	return g
}

func (l *heatLayout) drawCells(g *scene.Group) {
	count := len(l.Rows)
	side := l.tile * float64(count)
	if l.tile >= leastTile {
		if l.Ground.Visible {
			g.Fill(scene.RoundRect(l.left, 0, side, side, l.tile/6), l.Ground)
		}
		var tiles scene.Symbols[int]
		for i, row := range l.Rows {
			for j, value := range row {
				g.Place(tiles.Get(value, func() *scene.Group { return l.cell(value, l.tile) }), l.left+l.tile*float64(j), l.tile*float64(i))
			}
		}
		return
	}
	// Cells this small have no numbers, so values of nearly one shade share a symbol.
	const shades = 200
	grid := scene.Grid{At: scene.Pt(l.left, 0), Columns: count, Cells: make([]uint8, count*count), Fill: l.Ground}
	grid.Symbols = []*scene.Group{scene.NewGroup(l.tile, l.tile)}
	symbols := map[int]uint8{}
	for i, row := range l.Rows {
		for j, value := range row {
			shade := NoValue
			if value != NoValue {
				shade = int(scene.Round(shades * l.share(value)))
			}
			if symbols[shade] == 0 {
				symbols[shade] = uint8(len(grid.Symbols))
				grid.Symbols = append(grid.Symbols, l.cell(value, l.tile))
			}
			grid.Cells[i*count+j] = symbols[shade]
		}
	}
	g.Add(grid)
}

func (l *heatLayout) share(value int) float64 {
	return math.Log(float64(value-l.Least+1)) / math.Log(float64(max(l.most-l.Least+1, 2)))
}

// cell draws one value. A cell too small for its number is read from the key.
func (l *heatLayout) cell(value int, tile float64) *scene.Group {
	t, g, small := l.c.Theme, scene.NewGroup(tile, tile), min(1, tile/24)
	middle, arm := g.Center(), 4*small
	switch {
	case value == NoValue && l.Unknown:
		g.Fill(scene.Circle(middle, max(2*small, 0.2*min(tile, 4))), t.Background.Mix(t.Muted, 0.55))
	case value == NoValue:
		g.Stroke(scene.Line(middle.Add(-arm, -arm), middle.Add(arm, arm)).MoveTo(middle.Add(arm, -arm)).LineTo(middle.Add(-arm, arm)), t.Muted, 1.5*small)
	case tile < leastTile:
		g.Fill(scene.Rect(0, 0, tile, tile), l.Shade(l.share(value)))
	default:
		fill := l.Shade(l.share(value))
		g.Fill(scene.RoundRect(small, small, tile-2*small, tile-2*small, 5*small), fill)
		style := l.c.Strong(max(min(figure.Body, tile*0.55), figure.Least)).In(t.TextOn(fill))
		if value == 0 { // the others stand out more
			style.Color, style.Bold = fill.Mix(style.Color, 0.55), false
		}
		if number := l.c.Text(strconv.Itoa(value), style); tile >= 15 && number.Width() <= tile-2*small {
			g.Label(number, middle, scene.Middle)
		}
	}
	return g
}

// keyValues returns up to five of the table's values, evenly apart in shade.
func (l *heatLayout) keyValues() []int {
	present := slices.DeleteFunc(slices.Concat(l.Rows...), func(value int) bool { return value == NoValue })
	slices.Sort(present)
	var values []int
	for i := 0; i <= 4 && len(present) > 0; i++ {
		wanted := l.Least - 1 + int(scene.Round(math.Pow(float64(l.most-l.Least+1), float64(i)/4)))
		at, _ := slices.BinarySearch(present, wanted)
		values = append(values, present[min(at, len(present)-1)])
	}
	return slices.Compact(values)
}

// key returns the key's title at any size, some values from the least to the greatest, and what a cell with none means.
func (l *heatLayout) key(missing bool) (title func(size float64) *scene.Group, ramp, gap *scene.Group) {
	var tiles []*scene.Group
	for _, value := range l.keyValues() {
		tiles = append(tiles, l.cell(value, fullTile))
	}
	if missing {
		gap = scene.Row(0, scene.Middle, l.cell(NoValue, fullTile), l.c.Line(l.Missing, l.c.Muted(figure.Body)))
	}
	return func(size float64) *scene.Group { return l.c.Line(l.Key, l.c.Strong(size)) }, scene.Row(0, scene.Start, tiles...), gap
}

func (l *heatLayout) places() iter.Seq[scene.Place] {
	return func(yield func(scene.Place) bool) {
		for i, row := range l.Rows {
			at, id := l.tile*float64(i), strconv.Itoa(l.First+i)
			for j := range row {
				box := scene.BoxAt(l.left+l.tile*float64(j), at, l.tile, l.tile)
				if !yield(scene.Place{Kind: "figure.place.cell", ID: fmt.Sprint(id, ",", l.First+j), Bare: true, Box: box, Behind: l.Ground}) {
					return
				}
			}
			top := slices.IndexFunc(l.Rows, func(row []int) bool { return len(row) > i })
			across := scene.BoxAt(l.left, at, l.tile*float64(len(row)), l.tile)
			down := scene.BoxAt(l.left+at, l.tile*float64(top), l.tile, l.tile*float64(len(l.Rows)-top))
			if !yield(scene.Place{Kind: "figure.place.row", ID: id, Box: across, Behind: l.Ground}) ||
				!yield(scene.Place{Kind: "figure.place.column", ID: id, Box: down, Behind: l.Ground}) {
				return
			}
		}
	}
}
