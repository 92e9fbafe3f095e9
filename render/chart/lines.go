package chart

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
)

// lines is a plot.Plotter of what goes with gonum's lines: the grid, markers and labels.
type lines struct {
	valueAxis
	c     *figure.Context
	plot  *drawnPlot
	at    []float64
	ticks plot.ConstantTicks
	// names stand at the ends of the lines, if there is room for them in place of a legend.
	names []label
}

const (
	markerRoom = 8
	nameGap    = 12
)

// drawLines lays a table out as lines.
func (t *table) drawLines(c *figure.Context) *scene.Group {
	l := &lines{valueAxis: newValueAxis(t, false), c: c, at: t.positions}
	for row := range len(t.labels) - len(t.positions) {
		l.at = append(l.at, float64(row))
	}
	width := startWidth(c, usualWidth)
	size := shaped(c, scene.Pt(width, min(0.6*width, 120+c.Room(width)*0.66)))
	var keys []*scene.Group
	if !l.nameLines(size.X) {
		keys = t.keys(c, size.X, vg.Point{X: 38, Y: 13}, func(on draw.Canvas, i int) {
			line, marker := lineStyle(c, i)
			on.StrokeLine2(line, 1, on.Center().Y, on.Max.X-1, on.Center().Y)
			on.DrawGlyph(marker, on.Center())
		})
	}
	f := newFrame(c, size.X, t.axisTitle(c), t.labelTitle, keys, nil)
	if !slices.ContainsFunc([]string{partLines, partAxes, partGrid, figure.Numbers}, c.Shows) {
		return f.round(new(scene.Group))
	}
	l.axes(size.X, max(scene.Round(size.Y-f.height()), 200))
	return f.round(l.plot.finish(l))
}

// nameLines reports whether the lines can be named at their ends.
func (l *lines) nameLines(width float64) bool {
	if !l.legend || width < narrow || !l.c.Shows(figure.Legend) || !l.c.Shows(partLines) || !l.c.ShowsText() {
		return false
	}
	var names []label
	for i, s := range l.series {
		name := wrapped(l.c, s.name, l.c.Strong(figure.Small).In(textColor(l.c, i)), vg.Length(width/5))
		if _, ends := l.position(s.values[len(s.values)-1]); !ends || name.lines() > 2 || !name.holdsWhole(s.name) {
			return false
		}
		names = append(names, name)
	}
	l.names = names
	return true
}

func (l *lines) axes(width, height float64) {
	c, style := l.c, l.c.Ink(typeSize(width))
	l.plot = newPlot(c, width, height, style, c.Muted(figure.Small))
	var namesWidth vg.Length
	for _, name := range l.names {
		namesWidth = max(namesWidth, name.box.Size().X+nameGap+2)
	}
	l.plot.area.Max.X -= namesWidth
	p := l.plot
	if !l.log {
		// The axis runs on to round values that are near.
		s := roundStep(l.low, l.high, max(min(int(height/50), 7), 3), l.integers && l.power == 0)
		low, high := math.Floor(l.low/s.size()+1e-6)*s.size(), math.Ceil(l.high/s.size()-1e-6)*s.size()
		if l.low-low < 0.7*s.size() {
			l.low = low
		}
		if high-l.high < 0.7*s.size() {
			l.high = high
		}
	}
	l.ticks = l.valueAxis.ticks(c, vg.Length(height)+40, false)
	p.Y.Min, p.Y.Max = l.low, l.high
	p.setTicks(&p.Y, l.ticks)
	rows, length := valueAxis{low: l.at[0], high: l.at[len(l.at)-1]}, p.data().Size().X
	if rows.low == rows.high {
		rows.low, rows.high = rows.low-1, rows.high+1
	}
	// Few rows stand clear of the sides, so that their labels do too.
	inset := min(max(length/vg.Length(2*len(l.at)), markerRoom), 40)
	const overhang = 0.9
	if l.names != nil {
		rows.stretch(&p.X, length, inset, markerRoom)
	} else {
		rows.stretch(&p.X, length, inset, inset)
	}
	p.setTicks(&p.X, l.rowTicks(c, l.at, style, overhang*float64(length-2*inset)/(rows.high-rows.low), l.positions != nil))
	var below vg.Length
	if l.low != 0 || l.log {
		below = markerRoom
	}
	l.stretch(&p.Y, p.data().Size().Y, below, 2*markerRoom)
}

// Plot implements plot.Plotter.
func (l *lines) Plot(on draw.Canvas, p *plot.Plot) {
	x, y := p.Transforms(&on)
	runs, points := make([][]plotter.XYs, len(l.series)), make([][]spot, len(l.series))
	for i, s := range l.series {
		joined := false
		for row, v := range s.values {
			if v.skipped {
				continue
			}
			at, ok := l.position(v)
			if ok && !joined {
				runs[i] = append(runs[i], nil)
			}
			if ok {
				runs[i][len(runs[i])-1] = append(runs[i][len(runs[i])-1], plotter.XY{X: l.at[row], Y: at})
				points[i] = append(points[i], spot{i, row, grow(box(x(l.at[row]), y(at), x(l.at[row]), y(at)), 7, 7), joined})
			}
			joined = ok
		}
	}
	labels := l.numbers(on, slices.Concat(points...))
	l.plot.grid(on, l.ticks, false, labels)
	l.plot.notches(on)
	if l.c.Shows(partLines) {
		if !l.log && l.low <= 0 && l.high >= 0 {
			l.plot.rule(on, 0, false, l.c.Theme.Muted, labels)
		}
		l.plot.addPlaces(l.table, "chart.place.point", slices.Concat(points...))
	}
	names := l.placeNames(on, points)
	for i := range l.series {
		g := scene.NewGroup(l.plot.group.Width, l.plot.group.Height)
		own := draw.Canvas{Canvas: newCanvas(l.c, g), Rectangle: on.Rectangle}
		if l.c.Shows(partLines) {
			l.drawSeries(own, i, runs[i], len(points[i]))
		}
		count := min(len(points[i]), len(labels))
		for _, number := range labels[:count] {
			number.draw(l.c, own)
		}
		labels = labels[count:]
		if names != nil {
			names[i].draw(l.c, own)
		}
		l.plot.addSeries(g, i, points[i], len(l.series) > 1)
	}
}

// drawSeries draws the runs of a line, between its gaps. Where points are close only some have markers.
func (l *lines) drawSeries(on draw.Canvas, series int, runs []plotter.XYs, points int) {
	line, marker := lineStyle(l.c, series)
	pitch := float64(on.Size().X) / float64(len(l.at))
	every := 1
	if pitch < 14 {
		every = figure.Every(pitch, 70)
	}
	stretch := len(l.at)
	if pitch < 3 {
		// Dashes are lost in so fine a zigzag, and it paints far faster in short stretches.
		line.Width, line.Dashes, stretch = 1.4, nil, 40
	}
	var marked plotter.XYs
	for _, run := range runs {
		drawn := extremes(run, (l.plot.X.Max-l.plot.X.Min)/float64(on.Size().X)/2)
		for from := 0; from < len(drawn); from += stretch {
			(&plotter.Line{XYs: drawn[from:min(from+stretch+1, len(drawn))], LineStyle: line}).Plot(on, l.plot.Plot)
		}
		for _, point := range run {
			points--
			if len(run) == 1 || every == 1 || len(l.series) > 1 && (points == 0 || points%every == series*every/len(l.series) && points > every/3) {
				marked = append(marked, point)
			}
		}
	}
	(&plotter.Scatter{XYs: marked, GlyphStyle: marker}).Plot(on, l.plot.Plot)
}

// extremes keeps a line's ends, and its lowest and highest points in each step along it. At a step under the line's width, it looks the same.
func extremes(run plotter.XYs, step float64) (kept plotter.XYs) {
	for from := 0; from < len(run); {
		to, low, high := from, from, from
		for ; to < len(run) && run[to].X <= run[from].X+step && (to == from || from > 0 && to < len(run)-1); to++ {
			if run[to].Y < run[low].Y {
				low = to
			} else if run[to].Y > run[high].Y {
				high = to
			}
		}
		kept, from = append(kept, run[min(low, high)], run[max(low, high)]), to
	}
	return slices.Compact(kept)
}

func center(r vg.Rectangle) vg.Point { return r.Min.Add(r.Max).Scale(0.5) }

// numbers labels every point with its value, or none if they are many or any has no clear place.
func (l *lines) numbers(on draw.Canvas, points []spot) (labels []label) {
	const most = 30
	if len(points) > most || !l.c.Shows(figure.Numbers) {
		return nil
	}
	free := func(r vg.Rectangle) bool {
		for i, point := range points {
			if overlap(grow(point.box, -1, -1), r) || point.joined && crosses(center(points[i-1].box), center(point.box), grow(r, 2.5, 2.5)) {
				return false
			}
		}
		room := box(on.Min.X-2, on.Min.Y+2, l.plot.area.Max.X, l.plot.area.Max.Y)
		return union(r, room) == room && !slices.ContainsFunc(labels, func(other label) bool { return overlap(grow(r, 4, 3), other.box) })
	}
	for _, point := range points {
		style := l.c.Ink(figure.Small)
		if len(l.series) > 1 {
			style.Color = textColor(l.c, point.series)
		}
		number, at := newLabel(l.c, l.text(l.c, l.series[point.series].values[point.row]), style), center(point.box)
		tries := []label{
			number.at(at.Add(vg.Point{Y: 9}), 0.5, 0), number.at(at.Add(vg.Point{Y: -9}), 0.5, 1),
			number.at(at.Add(vg.Point{X: -3, Y: 8}), 1, 0), number.at(at.Add(vg.Point{X: 3, Y: -8}), 0, 1),
			number.at(at.Add(vg.Point{X: 3, Y: 8}), 0, 0), number.at(at.Add(vg.Point{X: -3, Y: -8}), 1, 1),
			number.at(at.Add(vg.Point{X: 10}), 0, 0.5), number.at(at.Add(vg.Point{X: -10}), 1, 0.5),
		}
		i := slices.IndexFunc(tries, func(try label) bool { return free(try.box) })
		if i < 0 {
			return nil
		}
		labels = append(labels, tries[i])
	}
	return labels
}

// crosses reports whether a straight line from left to right passes through a rectangle.
func crosses(from, to vg.Point, r vg.Rectangle) bool {
	left, right := max(from.X, r.Min.X), min(to.X, r.Max.X)
	height := func(x vg.Length) vg.Length { return from.Y + (to.Y-from.Y)*(x-from.X)/(to.X-from.X) }
	return left < right && min(height(left), height(right)) < r.Max.Y && max(height(left), height(right)) > r.Min.Y
}

// placeNames sets the names beside the last points, moved apart where they would touch.
func (l *lines) placeNames(on draw.Canvas, points [][]spot) (names []label) {
	const gap = 6
	for i, name := range l.names {
		names = append(names, name.at(vg.Point{X: l.plot.area.Max.X + nameGap/2, Y: center(points[i][len(points[i])-1].box).Y}, 0, 0.5))
	}
	upwards := make([]*label, len(names))
	for i := range names {
		upwards[i] = &names[i]
	}
	slices.SortStableFunc(upwards, func(a, b *label) int { return cmp.Compare(center(a.box).Y, center(b.box).Y) })
	floor, ceiling := on.Min.Y, l.plot.area.Max.Y-2
	for _, name := range upwards {
		name.box = name.box.Add(vg.Point{Y: max(floor-name.box.Min.Y, 0)})
		floor = name.box.Max.Y + gap
	}
	for _, name := range slices.Backward(upwards) {
		name.box = name.box.Add(vg.Point{Y: min(ceiling-name.box.Max.Y, 0)})
		ceiling = name.box.Min.Y - gap
	}
	return names
}
