package flip

import (
	"math"
	"slices"
	"strconv"

	"puzzlepress/internal/message"
	"puzzlepress/render/chart"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/flip"
)

const (
	barsPart  = "bars"
	sizePlace = "flip.place.size"
	// barRim is the room between a plate's edge and its bars.
	barRim = 12.0
	// mostStrips is how many plates the sizes may be parted over, so that each bar has its numbers.
	mostStrips = 4
)

// A barChart sets a bar for each square on a plate. Where there is room, a bar is a column of as many lights as its value.
type barChart struct {
	*Family
	c *figure.Context
	lampStyle
	// pitch is the room for a bar, and unit the height of a value of 1.
	pitch, unit float64
	// numbered says that each bar has its value over it. Otherwise the plate has a scale.
	numbered bool
	light    *scene.Group // nil for solid bars
}

func (f *Family) bars(c *figure.Context, args []message.Arg) *scene.Group {
	b := barChart{Family: f, c: c, lampStyle: lampStyle{palette: paletteOf(c.Theme), paper: c.Aspect > 0, states: 2}}
	room, count := c.Room(1110)-2*barRim, float64(len(f.all))
	least := scene.Ceil(c.Text(strconv.Itoa(max(f.most(f.all), f.Sizes.Most, 10)), c.Strong(figure.Least)).Width() + 5)
	least = max(least, 18)
	fewest := int(math.Ceil(count / math.Floor(room/least)))
	var best *scene.Group
	bestCost := math.Inf(1)
	for strips := fewest; strips <= mostStrips; strips++ {
		each := math.Ceil(count / float64(strips))
		b.pitch, b.numbered = min(max(math.Floor(min(room, 760)/each), least), 36), true
		g := b.strips(int(each))
		// A poster takes more plates only if that lets it draw them much larger.
		if cost := max(g.Width, g.Height*c.Aspect) / b.pitch; cost < 0.85*bestCost {
			best, bestCost = g, cost
		}
		if c.Aspect == 0 || c.Column > 0 || count < 20 {
			break
		}
	}
	if best == nil {
		b.pitch = (min(room, 900) - scaleRoom) / count
		best = b.strips(len(f.all))
	}
	title := c.Part(figure.Headings, c.Paragraph(c.Say("flip.family.by-side", args...), c.Strong(figure.Heading), max(best.Width, 340), scene.Middle))
	return keyed(c, scene.Column(10, scene.Middle, title, best), b.keys())
}

// most returns the greatest value of some members, and at least 1.
func (f *Family) most(members []flip.Member) int {
	most := 1
	for _, m := range members {
		most = max(most, f.value(m))
	}
	return most
}

// strips sets so many bars on each plate, all to one scale.
func (b barChart) strips(each int) *scene.Group {
	tallest, values := 600.0, 0
	for members := range slices.Chunk(b.all, each) {
		values += b.most(members)
	}
	if b.c.Aspect > 0 && b.c.Column == 0 {
		tallest = max(tallest, 1.3*float64(each)*b.pitch/b.c.Aspect)
	}
	b.unit = min(0.7*tallest/float64(values), 36)
	if b.numbered && b.pitch*float64(values) <= tallest {
		b.unit, b.light = b.pitch, lamp(b.lampStyle, b.pitch, 1)
	}
	var all []*scene.Group
	for members := range slices.Chunk(b.all, each) {
		all = append(all, b.strip(members, each))
	}
	return scene.Column(12, scene.Start, all...)
}

// scaleRoom is the width of the numbers of a scale.
const scaleRoom = 40.0

func (b barChart) strip(members []flip.Member, slots int) *scene.Group {
	const overBar, underPlate = 18, 22
	c, left, most := b.c, barRim, b.most(members)
	if !b.numbered {
		left += scaleRoom
	}
	floor := barRim + overBar + scene.Ceil(b.unit*float64(most))
	g := scene.NewGroup(left+b.pitch*float64(slots)+barRim, floor+barRim)
	if c.Shows(barsPart) {
		g.Add(slab(b.palette, g.Box(), 14))
	} else {
		g.Height, floor = 0, -barRim
	}
	if c.Shows(barsPart) && !b.numbered {
		b.drawScale(g, left, floor, most)
	}
	every := 1
	if !b.numbered {
		every = figure.Every(b.pitch, 44)
	}
	for i, m := range members {
		foot := scene.Pt(left+b.pitch*(float64(i)+0.5), floor)
		if c.Shows(barsPart) {
			top := b.drawBar(g, foot, b.value(m))
			g.AddPlace(scene.Place{Kind: sizePlace, ID: strconv.Itoa(m.Size.Rows), Bare: true, Behind: b.Board, Box: scene.BoxAt(foot.X-b.pitch/2, top, b.pitch, floor-top)})
		}
		if c.Shows(figure.Numbers) && m.Size.Rows%every == 0 {
			style := c.Muted(b.numberSize())
			if b.numbered && b.showsNullity() && m.Nullity == 0 {
				style = c.Strong(b.numberSize())
			}
			side := c.Text(strconv.Itoa(m.Size.Rows), style)
			g.Label(side, scene.Pt(min(foot.X, g.Width-side.Width()/2), g.Height+13), scene.Middle)
		}
	}
	if c.Shows(figure.Numbers) && c.ShowsText() {
		g.Height += underPlate
	}
	return g
}

func (b barChart) numberSize() float64 {
	if b.pitch >= 28 && b.most(b.all) < 100 || !b.numbered {
		return figure.Small
	}
	return figure.Least
}

func (b barChart) drawScale(g *scene.Group, left, floor float64, most int) {
	every := figure.Every(b.unit, 50)
	for value := 0; value <= most; value += every {
		y := floor - b.unit*float64(value)
		g.Fill(scene.Rect(left, y-0.5, g.Width-left-barRim, 1), b.Board.Mix(b.TextOn(b.Board), 0.16))
		if b.c.Shows(figure.Numbers) {
			g.Label(b.c.Text(strconv.Itoa(value), b.c.Ink(figure.Least).In(b.TextOn(b.Board))), scene.Pt(left-6, y), scene.End)
		}
	}
}

// drawBar draws a value standing on a point, and returns its top.
func (b barChart) drawBar(g *scene.Group, foot scene.Point, value int) (top float64) {
	if value == chart.NoValue || value == 0 && b.showsNullity() {
		if !b.numbered { // under the floor, where the bars beside it cannot hide it
			g.Fill(scene.Rect(foot.X-0.4*b.pitch, foot.Y+3, 0.8*b.pitch, 5), b.signColor())
			return foot.Y - 4
		}
		put(g, b.sign(b.pitch), foot.Add(0, -b.pitch/2))
		return foot.Y - b.pitch
	}
	top = foot.Y - b.unit*float64(value)
	if b.light == nil {
		width := 0.72 * b.pitch
		if b.pitch < 3 {
			width = b.pitch
		}
		g.Fill(scene.RoundRect(foot.X-width/2, top, width, foot.Y-top, min(width/4, (foot.Y-top)/2)), b.Lit)
	}
	for i := 0; b.light != nil && i < value; i++ {
		put(g, b.light, foot.Add(0, -b.unit*(float64(i)+0.5)))
	}
	if !b.numbered || !b.c.Shows(figure.Numbers) {
		return min(top, foot.Y-1)
	}
	g.Label(b.c.Text(strconv.Itoa(value), b.c.Strong(b.numberSize()).In(b.TextOn(b.Board))), scene.Pt(foot.X, top-9), scene.Middle)
	return top - 18
}

func (b barChart) signColor() scene.Color {
	if b.showsNullity() {
		return b.Press
	}
	return b.Board.Mix(b.TextOn(b.Board), 0.5)
}

// sign draws what stands in for a bar: a ring for a nullity of 0, and a dash for a God's number that is not known.
func (b barChart) sign(cell float64) *scene.Group {
	g := scene.NewGroup(cell, cell)
	if b.showsNullity() {
		g.Stroke(scene.Circle(g.Center(), 0.28*cell), b.signColor(), 0.12*cell)
	} else {
		g.Stroke(scene.Line(g.Center().Add(-0.2*cell, 0), g.Center().Add(0.2*cell, 0)), b.signColor(), 0.1*cell)
	}
	return g
}

func (b barChart) keys() []*scene.Group {
	p := &plate{c: b.c, lampStyle: b.lampStyle}
	sign := b.sign(p.keyCell())
	if !b.numbered {
		sign = scene.NewGroup(p.keyCell(), p.keyCell())
		sign.Fill(scene.Rect(8, 6, 4, 8), b.signColor())
	}
	has := func(value int) bool {
		return slices.ContainsFunc(b.all, func(m flip.Member) bool { return b.value(m) == value })
	}
	switch {
	case b.showsNullity() && has(0):
		return []*scene.Group{p.key(b.c.Say("flip.family.none"), sign)}
	case has(chart.NoValue):
		return []*scene.Group{p.key(b.c.Say("flip.family.unknown"), sign)}
	}
	return nil
}
