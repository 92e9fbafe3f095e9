package paper

import (
	"math"
	"strings"

	"puzzlepress/render/scene"
	"puzzlepress/render/theme"
	"puzzlepress/render/typeface"
	"puzzlepress/render/typeset"
)

// The edge style runs the picture to three edges of the paper. What is left is
// a dark band, at the foot or up the left side, with the title in condensed type.
const (
	edgeBand = 0.15
	// A band up the side must hold a column of upright text. It is leaner beside a picture that reaches the edges.
	edgeSide, edgeLeanSide = 0.22, 0.17
	// edgeInset keeps a figure's labels off the edge, where they could be trimmed away.
	edgeInset   = 0.035
	edgePadding = 0.035
)

func edgeAspect(width, height float64) float64 {
	return (width - 2*edgeInset) / (height - edgeBand - 2*edgeInset)
}

// Band returns the colours of the edge style's band and of its text. A theme for line art has no band.
func Band(t theme.Theme) (fill, text scene.Color) {
	white := scene.RGB(0xffffff)
	switch {
	case t.Plain:
		return scene.None, t.Ink
	case t.Ink.Contrast(white) > t.Background.Contrast(white):
		return t.Ink, t.Background
	}
	return t.Background.Darker(0.55), t.Ink
}

func (p *poster) edge() {
	ground, inset, band := groundOf(p.drawing.Group), 2*edgeInset, edgeBand
	side := edgeSide
	if p.drawing.Flush || ground.Visible {
		inset, side = 0, edgeLeanSide
	}
	if p.words.Title+p.words.Caption == "" {
		band, side = 0, 0
	}
	size := p.fit(p.width-inset, p.height-band-inset)
	room := scene.Box{Max: scene.Pt(p.width, p.height)}
	// A wide band leaves room round a picture that cannot fill its field anyway.
	rest := func(whole, picture float64) float64 {
		if band == 0 {
			return 0
		} else if inset == 0 {
			return whole - picture
		}
		return min(whole-picture-inset, 0.42*whole)
	}
	var strip scene.Box
	if beside := p.fit(p.width-side-inset, p.height-inset); beside.X > size.X+1e-6 {
		size, room.Min.X = beside, rest(p.width, beside.X)
		strip.Max = scene.Pt(room.Min.X, p.height)
	} else {
		room.Max.Y -= rest(p.height, size.Y)
		strip = scene.Box{Min: scene.Pt(0, room.Max.Y), Max: scene.Pt(p.width, p.height)}
	}
	if ground.Visible {
		p.field(room.Min.X, 0, room.Max.X-room.Min.X, room.Max.Y, ground)
	}
	p.picture((room.Min.X+room.Max.X-size.X)/2, (room.Max.Y-size.Y)/2, size)
	if p.bleed > 0 {
		p.bleedCells(p.drawing.Group, p.place)
	}
	if band > 0 {
		p.band(strip)
	}
}

// bleedCells carries the solid cells of a group's grids into the bleed, where they lie on the paper's edge.
func (p *poster) bleedCells(g *scene.Group, t scene.Transform) {
	for _, item := range g.Items {
		switch item := item.(type) {
		case scene.Use:
			p.bleedCells(item.Group, item.Transform.Then(t))
		case scene.Grid:
			p.bleedGrid(item, t)
		}
	}
}

func (p *poster) bleedGrid(grid scene.Grid, t scene.Transform) {
	inside := scene.BoxAt(0, 0, p.width, p.height).Grow(-1e-6)
	// Each colour is one path, since shapes that only touch leave hairlines.
	var colors []scene.Color
	paths := map[scene.Color]scene.Path{}
	for i, symbol := range grid.Cells {
		row, column := i/grid.Columns, i%grid.Columns
		cell := t.Cover(scene.Box{Min: grid.Corner(row, column), Max: grid.Corner(row+1, column+1)})
		if inside.Union(cell) == inside {
			continue
		}
		color := groundOf(grid.Symbols[symbol])
		if !color.Visible {
			continue
		}
		if paths[color] == nil {
			colors = append(colors, color)
		}
		paths[color] = append(paths[color], p.bled(cell.Min.X, cell.Min.Y, cell.Size().X, cell.Size().Y)...)
	}
	for _, color := range colors {
		p.group.Fill(paths[color], color)
	}
}

func (p *poster) band(strip scene.Box) {
	const narrow = 0.36
	width, height := strip.Max.X, strip.Max.Y-strip.Min.Y
	pad := min(max(edgePadding, min(width, height)/9), 0.06)
	fill, ink := Band(p.c.Theme)
	switch {
	case fill.Visible:
		p.field(0, strip.Min.Y, width, height, fill)
	case strip.Min.Y > 0:
		p.field(0, strip.Min.Y, width, 0.006, ink)
	default:
		p.field(width-0.006, 0, 0.006, height, ink)
	}
	if width < narrow {
		p.spine(ink, width)
		return
	}
	p.group.Place(p.bandText(ink, width-2*pad, height-2*pad), pad, strip.Min.Y+pad)
}

// spine sets a narrow band: the notes upright at its head, and the title running up from its foot, as on a book.
func (p *poster) spine(ink scene.Color, width float64) {
	const gap, leastEms = 0.06, 10
	pad := min(width/8, edgePadding)
	column, length := width-2*pad, p.height-2*edgePadding
	large, small := p.bandTypes(ink)
	notes := p.notes(small.At(min(small.Size, column/leastEms)), column, 0.45*length)
	title := typeset.Fit(p.words.Title, large, typeset.Room{Width: length - spaced(notes, gap), Height: 0.8 * column, Least: 0.03})
	p.group.Place(notes, pad, edgePadding)
	left := 0.4 * (width - title.Height) // the tails of its letters take room on the right
	p.group.Add(scene.Use{Group: title, Transform: scene.Turn(-math.Pi/2, scene.Point{}).Then(scene.Move(left, p.height-edgePadding))})
}

func (p *poster) bandTypes(ink scene.Color) (large, small typeset.Type) {
	large, small = p.headline(typeface.Condensed, 0.24).In(ink), p.text(typeface.Grotesque, 0.0165).In(ink)
	large.Leading, large.Tracking = 0.98, -0.015
	return large, small
}

func (p *poster) bandText(ink scene.Color, width, height float64) *scene.Group {
	const gap = 0.05
	g := scene.NewGroup(width, height)
	large, small := p.bandTypes(ink)
	if height > 0.2 {
		notes := p.notes(small, width, 0.42*height)
		g.Place(typeset.Fit(p.words.Title, large, typeset.Room{Width: width, Height: min(height-spaced(notes, gap), 0.42), Least: 0.03}), 0, 0)
		g.Place(notes, 0, height-notes.Height)
		return g
	}
	title := typeset.Fit(p.words.Title, large, typeset.Room{Width: 0.52 * width, Height: 0.92 * height, Least: 0.03})
	g.Place(title, 0, (height-title.Height)/2)
	column := min(width-title.Width-gap, 0.56)
	notes := typeset.Fit(strings.TrimSpace(p.words.About+" "+p.words.Caption), small, typeset.Room{Width: column, Height: height, Least: small.Size})
	g.Place(notes, width-notes.Width, (height-notes.Height)/2)
	return g
}

// groundOf returns the colour of a drawing that is one solid plate, and None for any other.
func groundOf(g *scene.Group) scene.Color {
	if len(g.Items) == 0 {
		return scene.None
	}
	covers := func(b scene.Box) bool { return b.Grow(1).Union(g.Box()) == b.Grow(1) }
	switch first := g.Items[0].(type) {
	case scene.Shape:
		if covers(first.Bounds()) {
			return first.Fill
		}
	case scene.Use:
		if covers(first.Transform.Cover(first.Group.Box())) {
			return groundOf(first.Group)
		}
	}
	return scene.None
}
