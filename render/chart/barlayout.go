package chart

import (
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"puzzlepress/internal/message"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
)

// Past so many rows, bars stand thin and only the extremes are labelled. Rows that are named, not numbered, need their labels for longer.
const mostNumberedRows, mostNamedRows = 64, 200

// longestLadder is the most rows that an author's numbered bars may have and still lie on their sides. More are read for their shape.
const longestLadder = 24

func (t *table) numbered() bool { return t.positions != nil && !t.sideways }

func (t *table) thin() bool {
	return len(t.labels) > mostNamedRows || len(t.labels) > mostNumberedRows && t.numbered()
}

// drawBars lays a table out as bars. They stand upright where their labels have room
// to, and otherwise lie on their sides, so that no label is ever turned.
func (t *table) drawBars(c *figure.Context) *scene.Group {
	b := newBars(c, t, t.thin())
	rows := float64(len(t.labels))
	size := scene.Pt(min(360+50*rows*max(1, float64(len(t.series))/2), usualWidth), min(240+40*rows, 420))
	size.X = startWidth(c, size.X)
	if c.Room(narrow) < narrow || c.Aspect > 0 {
		size.Y = min(size.Y, 340)
	}
	if b.thin {
		return b.fitted(shaped(c, size))
	}
	// Upright bars may be as wide as lying ones would come to on this sheet.
	most := c.Room(max(widest, shaped(c, scene.Pt(0, 110+20*rows*float64(len(t.series)))).X))
	for at := shaped(c, size); !t.sideways; at = shaped(c, scene.Pt(min(scene.Round(at.X*1.03), most), size.Y)) {
		if g, ok := b.chart(at); ok {
			return g
		} else if at.X >= most {
			break
		}
	}
	if t.ownRows && t.numbered() && len(t.labels) > longestLadder {
		return newBars(c, t, true).fitted(shaped(c, size))
	}
	b.lying, size = true, scene.Pt(usualWidth, 0)
	if c.Aspect > 0 {
		size.X *= 0.8
	}
	return b.fitted(scene.Pt(c.Room(size.X), 0))
}

func newBars(c *figure.Context, t *table, thin bool) *bars {
	b := &bars{c: c, valueAxis: newValueAxis(t, true), thin: thin, pointing: c.Shows(figure.Notes) && c.ShowsText()}
	for _, s := range t.series {
		numbers := make([]label, len(s.values))
		for row, v := range s.values {
			if c.Shows(figure.Numbers) && !b.thin {
				numbers[row] = newLabel(c, t.text(c, v), c.Ink(figure.Small))
			}
		}
		b.numbers = append(b.numbers, numbers)
	}
	if b.thin && c.Shows(figure.Numbers) {
		b.labelHighest()
	}
	return b
}

func (b *bars) labelHighest() {
	for i, s := range b.series {
		for row, v := range s.values {
			if at, ok := b.position(v); ok && at == b.high {
				b.numbers[i][row] = newLabel(b.c, b.text(b.c, v), b.c.Ink(figure.Small))
				return
			}
		}
	}
}

// fitted draws the chart, and gives way until it fits: callouts become notes, labels move above their bars, and last the numbers go.
func (b *bars) fitted(size scene.Point) *scene.Group {
	g, ok := b.chart(size)
	if !ok && b.pointing {
		b.pointing = false
		for _, s := range b.series {
			if s.callout != "" && len(b.series) > 1 {
				b.notes = append(b.notes, b.c.Say("figure.labelled", message.Text("label", s.name), message.Text("what", s.callout)))
			} else if s.callout != "" {
				b.notes = append(b.notes, s.callout)
			}
		}
		g, ok = b.chart(size)
	}
	if !ok && b.lying {
		b.cramped = true
		g, ok = b.chart(size)
	}
	if !ok {
		for _, numbers := range b.numbers {
			clear(numbers)
		}
		b.cramped = false
		g, _ = b.chart(size)
	}
	return g
}

// chart draws everything at a size, and reports whether every label has room. Lying bars take the height that they need.
func (b *bars) chart(size scene.Point) (g *scene.Group, ok bool) {
	c := b.c
	framed := func(width float64) frame {
		keys := b.keys(c, width, vg.Point{X: 22, Y: 13}, func(on draw.Canvas, i int) { fillBar(c, on, i, on.Rectangle) })
		if b.lying {
			return newFrame(c, width, b.labelTitle, b.axisTitle(c), keys, b.notes)
		}
		return newFrame(c, width, b.axisTitle(c), b.labelTitle, keys, b.notes)
	}
	if b.lying {
		const axis = 22
		size = shaped(c, scene.Pt(size.X, float64(b.layRows(size.X))+axis+framed(size.X).height()))
	}
	f := framed(size.X)
	if !slices.ContainsFunc([]string{partBars, partAxes, partGrid, figure.Numbers}, c.Shows) && !b.pointing {
		return f.round(new(scene.Group)), true
	}
	const shortest = 160
	height := scene.Round(size.Y - f.height())
	if !b.lying {
		height = max(height, shortest)
	}
	ok = b.axes(size.X, height)
	ok = b.fit() && ok && (b.lying || b.thin || !b.crowded())
	if !ok && !b.lying && !b.thin {
		return nil, false
	}
	return f.round(b.plot.finish(b)), ok
}

// layRows gives each row of lying bars the height that it and its label need, and returns their sum.
// Labels stand to the left of the bars or, if they are long, above them.
func (b *bars) layRows(width float64) (total vg.Length) {
	c, count := b.c, vg.Length(len(b.series))
	style := c.Ink(typeSize(width))
	b.names, b.above = make([]label, len(b.labels)), b.cramped
	for row, text := range b.labels {
		if c.Shows(partAxes) {
			b.names[row] = wrapped(c, text, style, vg.Length(0.34*width))
			b.above = b.above || b.names[row].lines() > 2 || !b.names[row].holdsWhole(text)
		}
	}
	thickness := min(max(320/count/vg.Length(len(b.labels)), 14), 24)
	b.edges = []float64{0}
	for row, text := range b.labels {
		height := max(thickness*b.rowInBars(), b.names[row].box.Size().Y+10)
		if b.above {
			b.names[row] = wrapped(c, text, style, vg.Length(width-40))
			height = thickness*b.rowInBars() + b.names[row].box.Size().Y + overBars
		}
		total += whole(height)
		b.edges = append(b.edges, float64(total))
	}
	return total
}

// overBars is the space that goes with a label above its bars.
const overBars = 14

// axes starts a plot and labels its rows. It reports whether upright bars can all be labelled.
func (b *bars) axes(width, height float64) (ok bool) {
	c, names := b.c, b.c.Ink(typeSize(width))
	if b.lying {
		b.plot = newPlot(c, width, height, c.Muted(figure.Small), names)
		b.plot.Y.Scale, b.plot.Y.Max = plot.InvertedScale{Normalizer: plot.LinearScale{}}, b.edges[len(b.labels)]
		var ticks plot.ConstantTicks
		for row, name := range b.names {
			if !b.above {
				ticks = append(ticks, plot.Tick{Value: (b.edges[row] + b.edges[row+1]) / 2, Label: name.text})
			}
		}
		b.plot.setTicks(&b.plot.Y, ticks)
		return true
	}
	b.plot, b.edges = newPlot(c, width, height, names, c.Muted(figure.Small)), nil
	p, middles := b.plot, make([]float64, len(b.labels))
	for row := range middles {
		middles[row], b.edges = float64(row)+0.5, append(b.edges, float64(row))
	}
	b.edges = append(b.edges, float64(len(middles)))
	p.X.Max, p.Y.Min, p.Y.Max = float64(len(middles)), b.low, b.high
	p.setTicks(&p.Y, b.valueAxis.ticks(c, vg.Length(height), false))
	scale := float64(p.data().Size().X) / p.X.Max
	ticks, ok := b.everyRow(c, middles, names, scale)
	if b.thin {
		const overhang = 0.85 // the labels at the ends take some of the width
		ticks, ok = b.rowTicks(c, middles, names, scale*overhang, false), true
	}
	p.setTicks(&p.X, ticks)
	return ok || !c.Shows(partAxes)
}

// fit leaves room at the ends of the value axis for the labels there, and reports whether that left the bars enough.
func (b *bars) fit() bool {
	p, axis := b.plot, &b.plot.Y
	along := func(at vg.Point) vg.Length { return at.Y }
	if b.lying {
		axis, along = &p.X, func(at vg.Point) vg.Length { return at.X }
	}
	var before, after vg.Length
	for range 30 {
		length := along(p.data().Size())
		b.ticks = b.valueAxis.ticks(b.c, length-before-after, b.lying)
		b.stretch(axis, length, before, after)
		p.setTicks(axis, b.ticks)
		b.stretch(axis, along(p.data().Size()), before, after)
		on := p.data()
		b.place(on)
		var under, over vg.Length
		for _, l := range b.placed {
			under, over = max(under, along(on.Min)-along(l.box.Min)), max(over, along(l.box.Max)+2-along(p.area.Max))
		}
		if under < 0.5 && over <= 0 {
			return true
		}
		if under >= 0.5 {
			before += max(under, 4)
		}
		if over > 0 {
			after += max(over, 4)
		}
		if before+after > 0.55*length && b.pointing || before+after > 0.7*length {
			break
		}
	}
	return false
}

// crowded reports whether any number of upright bars would touch another, a bar or the axis.
func (b *bars) crowded() bool {
	const leastSlot, leastBar = 20, 9
	on := b.plot.data()
	if on.Size().X < max(leastSlot, leastBar*vg.Length(len(b.series)))*vg.Length(len(b.labels)) {
		return true
	}
	for i, one := range b.all {
		if one.label.text == "" {
			continue
		}
		room := grow(one.label.box, 1.5, 2)
		for j, other := range b.all {
			if i != j && (other.label.text != "" && overlap(grow(room, 3, 0), other.label.box) || overlap(room, other.area)) {
				return true
			}
		}
		if room.Min.X < on.Min.X-4 || room.Max.X > on.Max.X+1 {
			return true
		}
	}
	return false
}
