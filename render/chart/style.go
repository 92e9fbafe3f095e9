package chart

import (
	"math"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/render/theme"
)

// Colors are those of the series that follow the theme's own two.
func Colors() []theme.Swatch {
	return []theme.Swatch{
		{Key: "series3", Light: 0x0e8a6a, Dark: 0x3cc6a0, Print: 0x202020},
		{Key: "series4", Light: 0xcf3a4a, Dark: 0xf47884, Print: 0x202020},
		{Key: "series5", Light: 0x7a4fc0, Dark: 0xb394f0, Print: 0x202020},
		{Key: "series6", Light: 0x8a5a2b, Dark: 0xc99a6b, Print: 0x202020},
		{Key: "series7", Light: 0x1b9bc4, Dark: 0x6fd3f0, Print: 0x202020},
		{Key: "series8", Light: 0x5a6375, Dark: 0xa0a9ba, Print: 0x202020},
	}
}

func seriesColor(c *figure.Context, series int) scene.Color {
	if own := c.Theme.Series; series < len(own) {
		return own[series]
	}
	return c.Theme.Color(Colors()[series-len(c.Theme.Series)])
}

// fillBar draws a bar in a way that is its series' own, so that colour is never the only cue: solid, pale, hatched, dotted and so on.
func fillBar(c *figure.Context, on draw.Canvas, series int, area vg.Rectangle) {
	color, size := seriesColor(c, series), area.Size()
	fill := func(path vg.Path, color scene.Color) {
		on.SetColor(paint(color))
		on.Fill(path)
	}
	inside, ground := grow(area, -1, -1), color.Mix(c.Theme.Background, 0.8)
	if series == 1 {
		color, ground = color.Darker(0.25), color.Lighter(0.45)
	} else if c.Theme.Plain || series == 7 {
		ground = c.Theme.Background
	}
	if min(size.X, size.Y) > 0 {
		fill(area.Path(), color)
	}
	if series == 0 || min(size.X, size.Y) <= 2 {
		return
	}
	fill(inside.Path(), ground)
	var marks vg.Path
	width := vg.Length(1.3)
	switch series {
	case 2:
		marks = hatch(inside, 1, 6)
	case 3:
		marks, width = dots(inside), 2.4
	case 4:
		marks, width = hatch(inside, -1, 9), 2
	case 5:
		marks, width = append(hatch(inside, 1, 8), hatch(inside, -1, 8)...), 0.9
	case 6:
		marks = hatch(inside, 0, 4)
	}
	if marks != nil {
		on.SetLineStyle(draw.LineStyle{Color: paint(color), Width: width})
		on.Stroke(marks)
	}
}

// hatch returns parallel lines across a rectangle, which rise by a slope of 1, 0 or -1.
func hatch(r vg.Rectangle, slope, pitch vg.Length) (lines vg.Path) {
	size := r.Size()
	for y := pitch/2 - max(slope, 0)*size.X; y < size.Y-min(slope, 0)*size.X; y += pitch {
		from, to := vg.Length(0), size.X
		if slope != 0 {
			a, b := -y/slope, (size.Y-y)/slope
			from, to = max(from, min(a, b)), min(to, max(a, b))
		}
		if to-from > 0.5 {
			lines.Move(r.Min.Add(vg.Point{X: from, Y: y + slope*from}))
			lines.Line(r.Min.Add(vg.Point{X: to, Y: y + slope*to}))
		}
	}
	return lines
}

// dots returns strokes so short that they draw as dots, evenly over a rectangle.
func dots(r vg.Rectangle) (all vg.Path) {
	const pitch = 5.5
	size := r.Size()
	columns, rows := math.Max(scene.Round(float64(size.X)/pitch), 1), math.Max(scene.Round(float64(size.Y)/pitch), 1)
	for row := 0.5; row < rows; row++ {
		for column := 0.5; column < columns; column++ {
			at := r.Min.Add(vg.Point{X: size.X * vg.Length(column/columns), Y: size.Y * vg.Length(row/rows)})
			all.Move(at.Sub(vg.Point{X: 0.2}))
			all.Line(at.Add(vg.Point{X: 0.2}))
		}
	}
	return all
}

// standingOut returns a series' colour, moved towards the ink until it has a contrast: one that is fit for a bar may be too pale for a line.
func standingOut(c *figure.Context, series int, contrast float64) scene.Color {
	color := seriesColor(c, series)
	for i := 0; i < 12 && color.Contrast(c.Theme.Background) < contrast; i++ {
		color = color.Mix(c.Theme.Ink, 0.1)
	}
	return color
}

func textColor(c *figure.Context, series int) scene.Color { return standingOut(c, series, 4.5) }

// lineStyle gives each series a marker and a dash of its own.
func lineStyle(c *figure.Context, series int) (draw.LineStyle, draw.GlyphStyle) {
	color := standingOut(c, series, 3)
	dashes := [][]vg.Length{nil, {8, 6}, {0.5, 5}, {15, 6}}[(series+series/4)%4]
	shape := marker{corners: []int{0, 4, 3, -4}[series%4]}
	if series%2 != series/4%2 {
		shape.inside = c.Theme.Background
	}
	return draw.LineStyle{Color: paint(color), Width: 2.2, Dashes: dashes}, draw.GlyphStyle{Color: paint(color), Radius: 4.2, Shape: shape}
}

// A marker is a draw.GlyphDrawer: a circle, or a polygon that stands on a side, or if corners is negative on a corner.
// gonum's hollow ones would let the line show through.
type marker struct {
	corners int
	inside  scene.Color
}

func (m marker) DrawGlyph(on *draw.Canvas, style draw.GlyphStyle, at vg.Point) {
	outline := func(radius vg.Length) (path vg.Path) {
		corners := math.Abs(float64(m.corners))
		if corners == 0 {
			path.Arc(at, radius, 0, 2*math.Pi)
		}
		for i := 0.0; i < corners; i++ {
			sin, cos := math.Sincos(2 * math.Pi * (i + 0.5) / corners)
			if m.corners < 0 {
				sin, cos = math.Sincos(2 * math.Pi * i / corners)
			}
			path.Line(at.Add(vg.Point{X: vg.Length(sin), Y: vg.Length(-cos)}.Scale(radius * vg.Length(0.5+3/corners))))
		}
		path.Close()
		return path
	}
	on.Fill(outline(style.Radius))
	if m.inside.Visible {
		on.SetColor(paint(m.inside))
		on.Fill(outline(style.Radius - 1.9))
	}
}
