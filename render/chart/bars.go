package chart

import (
	"strconv"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
)

// bars is a plot.Plotter. gonum's own bar chart has no labels, and no log axis.
type bars struct {
	valueAxis
	c *figure.Context
	// numbers holds the label of each value of each series.
	numbers [][]label
	// thin is for rows too many to label. pointing puts the callouts in the plot, and not in notes.
	lying, thin, pointing bool
	notes                 []string
	// names are the labels of lying bars, which stand above them if they are long or the bars are cramped.
	names          []label
	above, cramped bool

	plot *drawnPlot
	// edges are those of the rows, along their axis.
	edges    []float64
	ticks    plot.ConstantTicks
	all      []bar
	callouts []callout
	// placed is all the text inside the plot.
	placed []label
}

// A bar is one value, in place.
type bar struct {
	series, row int
	area        vg.Rectangle
	label       label
}

// A callout points at a bar.
type callout struct {
	label     label
	tail, tip vg.Point
}

// Plot implements plot.Plotter.
func (b *bars) Plot(on draw.Canvas, _ *plot.Plot) {
	b.place(on)
	b.plot.grid(on, b.ticks, b.lying, b.placed)
	if b.thin {
		b.plot.notches(on)
	}
	if b.c.Shows(partBars) {
		for _, bar := range b.all {
			fillBar(b.c, on, bar.series, bar.area)
		}
		var names []label
		if b.lying && b.above {
			names = b.names
		}
		b.plot.rule(on, b.foot, b.lying, b.c.Theme.Muted, names)
		b.addPlaces()
	}
	for _, callout := range b.callouts {
		b.arrow(on, callout)
	}
	for _, l := range b.placed {
		l.draw(b.c, on)
	}
}

// place works out where the bars and their labels go.
func (b *bars) place(on draw.Canvas) {
	across, along := b.plot.Transforms(&on)
	if b.lying {
		across, along = along, across
	}
	const thickest = 72
	b.all, b.placed = b.all[:0], b.placed[:0]
	count, lyingThick := vg.Length(len(b.series)), b.lyingThickness(across)
	for row := range b.labels {
		from, to := across(b.edges[row]), across(b.edges[row+1])
		if b.lying && b.above {
			b.names[row] = b.names[row].at(vg.Point{X: on.Min.X, Y: from - overBars + 4}, 0, 1)
			b.placed, from = append(b.placed, b.names[row]), b.names[row].box.Min.Y-4
		}
		thick := min((to-from)*0.84/count, thickest)
		if b.lying {
			thick = -min(lyingThick, thickest) // the first series is on top
		} else if to-from < 4 {
			thick = (to - from) / count
		}
		for i, s := range b.series {
			if row < len(s.values) && s.values[row].exact != "" {
				start := (from+to)/2 + thick*(vg.Length(i)-count/2)
				b.addBar(bar{series: i, row: row}, min(start, start+thick), max(start, start+thick), along, on)
			}
		}
	}
	b.placeCallouts(on)
}

// rowInBars returns the height of a row of lying bars, as a number of them. A larger group needs a clearer gap.
func (b *bars) rowInBars() vg.Length {
	count := vg.Length(len(b.series))
	return count + min(0.2+0.2*count, 1)
}

// lyingThickness gives every row the bars that the lowest has room for.
func (b *bars) lyingThickness(across func(float64) vg.Length) vg.Length {
	least := b.edges[len(b.labels)]
	for row := range b.labels {
		height := b.edges[row+1] - b.edges[row]
		if b.lying && b.above {
			height -= float64(b.names[row].box.Size().Y + overBars)
		}
		least = min(least, height)
	}
	return (across(0) - across(least)) / b.rowInBars()
}

// addBar puts a bar between two edges, with its number beyond its end.
func (b *bars) addBar(one bar, low, high vg.Length, along func(float64) vg.Length, on draw.Canvas) {
	low, high = whole(low), max(whole(high), whole(low)+1)
	if len(b.series) > 1 && high-low > 4 {
		high--
	}
	foot, outwards := whole(along(b.foot)), vg.Length(1)
	end := foot
	v := b.series[one.series].values[one.row]
	at, _ := b.position(v)
	if strings.HasPrefix(v.exact, "-") {
		foot, outwards = foot-1, -1
		end = min(whole(along(at)), foot-2)
	} else if v.exact != "0" {
		end = max(whole(along(at)), foot+2) // so that a small value still has a visible bar
	}
	number, middle, back := b.numbers[one.series][one.row], (low+high)/2, (1-outwards)/2
	if b.lying {
		one.area, one.label = box(min(foot, end), low, max(foot, end), high), number.at(vg.Point{X: end + 6*outwards, Y: middle}, back, 0.5)
	} else {
		half := number.box.Size().X / 2
		over := half - (high-low)/2 + 2
		if b.thin {
			middle = min(max(middle, on.Min.X+half), on.Max.X-half)
		} else if over > 0 && len(b.series) == 2 {
			middle += over * vg.Length(2*one.series-1) // a label as wide as its bar leans away from the other of the pair
		}
		one.area, one.label = box(low, min(foot, end), high, max(foot, end)), number.at(vg.Point{X: middle, Y: end + 6*outwards}, 0.5, back)
	}
	b.all = append(b.all, one)
	if one.label.text != "" {
		b.placed = append(b.placed, one.label)
	}
}

// placeCallouts puts an arrow and a label at the last bar of each series that has one, where they overlap nothing.
func (b *bars) placeCallouts(on draw.Canvas) {
	var taken []vg.Rectangle
	for _, one := range b.all {
		taken = append(taken, one.label.box, one.area)
	}
	b.callouts = b.callouts[:0]
	// Text runs to the left of its arrow, so that a later callout can rise past an earlier one.
	for _, one := range b.all {
		s := b.series[one.series]
		if !b.pointing || s.callout == "" || one.row != len(s.values)-1 {
			continue
		}
		words, number := newLabel(b.c, s.callout, b.c.Strong(typeSize(b.plot.group.Width)).In(b.c.Theme.Accent)), one.label.box
		middle := number.Min.Add(number.Max).Scale(0.5)
		var next callout
		if b.lying {
			next.tip = vg.Point{X: number.Max.X + 7, Y: middle.Y}
			next.tail = next.tip.Add(vg.Point{X: 26})
			for _, other := range taken {
				if other.Max.Y > middle.Y-11 && other.Min.Y < middle.Y+11 {
					next.tail.X = max(next.tail.X, other.Max.X+2)
				}
			}
			next.label = words.at(next.tail.Add(vg.Point{X: 7}), 0, 0.5)
		} else {
			next.tip = vg.Point{X: min(middle.X, b.plot.area.Max.X-3.5), Y: number.Max.Y + 6}
			width := words.box.Size().X
			left, height := max(min(next.tip.X+14, on.Max.X)-width, on.Min.X), next.tip.Y+30
			for _, other := range taken {
				if other.Max.X > left-4 && other.Min.X < left+width+4 {
					height = max(height, other.Max.Y+12)
				}
			}
			next.label, next.tail = words.at(vg.Point{X: left, Y: height}, 0, 0), vg.Point{X: next.tip.X, Y: height - 7}
		}
		b.callouts, b.placed, taken = append(b.callouts, next), append(b.placed, next.label), append(taken, next.label.box)
	}
}

func (b *bars) arrow(on draw.Canvas, f callout) {
	back, side := vg.Point{Y: 7}, vg.Point{X: 3.5}
	if b.lying {
		back, side = vg.Point{X: 7}, vg.Point{Y: 3.5}
	}
	neck, accent := f.tip.Add(back), paint(b.c.Theme.Accent)
	on.StrokeLines(draw.LineStyle{Color: accent, Width: 1.5}, []vg.Point{f.tail, neck})
	on.FillPolygon(accent, []vg.Point{f.tip, neck.Add(side), neck.Sub(side)})
}

func (b *bars) addPlaces() {
	spots := make([]spot, len(b.all))
	for i, one := range b.all {
		spots[i] = spot{series: one.series, row: one.row, box: grow(one.area, 1, 1)}
		if one.label.text != "" {
			spots[i].box = union(spots[i].box, grow(one.label.box, 5, 6)) // clear of a mark's frame
		}
		if len(b.series) > 1 {
			b.plot.addPlace(scene.Place{Kind: "chart.place.series", ID: strconv.Itoa(one.series + 1)}, spots[i].box)
		}
	}
	b.plot.addPlaces(b.table, "chart.place.bar", spots)
}
