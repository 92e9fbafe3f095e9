package atlas

import (
	"cmp"
	"slices"

	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
)

const (
	legendWidth = 250.0
	legendRim   = 12.0
	sampleWidth = 30.0
	entryGap    = 9.0
)

// legend explains a layout's cards and its lines. The two go in corners that the map leaves empty, or else together under it.
func (p *painter) legend(l *layout) (tucked *corners, under *scene.Group) {
	tucked = newCorners(l)
	if !p.Shows(figure.Legend) || !p.ShowsText() {
		return tucked, nil
	}
	width := legendWidth
	if p.Column > 0 && p.Column < 2*legendWidth+figure.Gap {
		width = p.Column
	}
	var left []*scene.Group
	parts := [][]*scene.Group{p.cardEntries(l, width), p.lineEntries(l, width)}
	for _, entries := range parts {
		body := scene.Column(entryGap, scene.Start, entries...)
		if !body.Empty() && !tucked.take(p.framed(body.Scaled(p.legendScale())), topLeft, topRight, bottomLeft, bottomRight) {
			tucked, left = newCorners(l), slices.Concat(parts...)
			break
		}
	}
	if emblem := p.unplaced(p.look.Emblem); emblem != nil {
		tucked.take(emblem.Scaled(p.largeness()), bottomRight, bottomLeft, topRight, topLeft)
	}
	// Under a wide map, the legend is set smaller so as to take four columns, which leaves the map more height.
	scale := min(p.legendScale(), max(l.size.X/(4*legendWidth+3*figure.Gap), 1))
	room := max(l.size.X/scale, p.Room(2*legendWidth+figure.Gap))
	return tucked, inColumns(left, int((p.Room(room)+figure.Gap)/(width+figure.Gap)+1e-6)).Scaled(scale)
}

// inColumns sets entries in up to so many columns, as short as can be.
func inColumns(entries []*scene.Group, most int) *scene.Group {
	entries = slices.DeleteFunc(entries, (*scene.Group).Empty)
	for height := 60.0; ; height += 4 {
		var columns []*scene.Group
		for first := 0; first < len(entries); {
			end := first + 1
			for end < len(entries) && scene.Column(entryGap, scene.Start, entries[first:end+1]...).Height <= height {
				end++
			}
			columns, first = append(columns, scene.Column(entryGap, scene.Start, entries[first:end]...)), end
		}
		if len(columns) <= max(most, 1) {
			return scene.Row(figure.Gap, scene.Start, columns...)
		}
	}
}

// legendScale is larger on paper, where the legend is what a passer-by reads first.
func (p *painter) legendScale() float64 {
	if p.Aspect > 0 && p.Column == 0 {
		return 1.2 * p.largeness()
	}
	return p.largeness()
}

// framed sets part of the legend off from the map round it.
func (p *painter) framed(body *scene.Group) *scene.Group {
	rim := legendRim * p.legendScale()
	box := scene.NewGroup(body.Width+2*rim, body.Height+2*rim)
	frame := scene.Shape{Path: rect(box.Box().Grow(-0.5), rim), Stroke: p.Theme.Rule, Width: p.legendScale()}
	if !p.Transparent {
		frame.Fill = p.Theme.Background
	}
	box.Add(frame)
	box.Place(body, rim, rim)
	return box
}

func (p *painter) note(text string, width float64) *scene.Group {
	if text == "" {
		return nil
	}
	return p.Paragraph(text, p.Ink(figure.Small), width, scene.Start)
}

// entry sets words beside a sign.
func (p *painter) entry(sign *scene.Group, text string, width float64) *scene.Group {
	sign = sign.In(max(sign.Width, sampleWidth), sign.Height, scene.Middle, scene.Middle)
	return scene.Row(9, scene.Middle, sign, p.note(text, width-sign.Width-9))
}

func (p *painter) cardEntries(l *layout, width float64) (entries []*scene.Group) {
	if sample := p.unplaced(p.look.Sample); !sample.Empty() {
		sample = sample.Scaled(min(1, width/sample.Width))
		entries = append(entries, sample.In(width, sample.Height, scene.Middle, scene.Start))
	}
	entries = append(entries, p.note(p.look.Reading, width))
	if p.grouped {
		text := p.look.Alike
		if l.footer > 0 {
			text = prose.Sentences(text, p.Say("map.legend.count"))
		}
		entries = append(entries, p.note(text, width))
	}
	if p.losses {
		entries = append(entries, p.entry(p.lossSign(), p.Say("map.legend.loss"), width))
	}
	if p.Start != "" && (!p.startIsOnTop() || l.bare) {
		ring := scene.NewGroup(sampleWidth, 16)
		ring.Stroke(rect(ring.Box().Grow(-1.5), 4), p.Theme.Ink, 3)
		entries = append(entries, p.entry(ring, p.Say("map.start"), width))
	}
	if len(p.lost()) > 0 && p.graph.Solvable > 0 {
		entries = append(entries, p.note(cmp.Or(p.look.WhyNot, p.Say("map.legend.island")), width))
	}
	return entries
}

func (p *painter) hasLine(test func(*line) bool) bool {
	return slices.ContainsFunc(p.regions, func(r *region) bool { return slices.ContainsFunc(r.lines, test) })
}

func (p *painter) lineEntries(l *layout, width float64) (entries []*scene.Group) {
	if !p.hasLine(func(*line) bool { return true }) {
		return nil
	}
	stroke := scene.Line(scene.Pt(3, 5), scene.Pt(sampleWidth-3, 5))
	sample := func(path scene.Path, color scene.Color, weight float64) *scene.Group {
		g := scene.NewGroup(sampleWidth, 10)
		g.Stroke(path, color, weight)
		return g
	}
	way := "map.legend.down"
	if l.turned {
		way = "map.legend.across"
	}
	text := p.Say(way, message.Flag("island", len(p.lost()) > 0))
	if l.naming != nameNone {
		text = prose.Sentences(text, p.look.Naming)
	}
	if len(p.ringed(l)) > 0 {
		text = prose.Sentences(text, p.Say("map.legend.ring"))
	}
	entries = append(entries, p.note(text, width))
	if p.hasLine(func(line *line) bool { return line.onward && !l.isBold(line) }) {
		weight, thinner := max(l.weight, 3), "map.legend.alike"
		if l.thinned {
			thinner = "map.legend.another"
		}
		entries = append(entries, scene.Column(4, scene.Start,
			p.entry(sample(stroke, p.Theme.Ink, weight), p.Say("map.legend.exact"), width),
			p.entry(sample(stroke, p.Theme.Ink, thin*weight), p.Say(thinner), width)))
	}
	if p.Shows(othersPart) && p.others {
		id := "map.legend.one-way"
		if p.reversible {
			id = "map.legend.two-way"
		}
		entries = append(entries, p.entry(sample(stroke.Dashed(3, 3.2), p.Theme.Muted, 1.1), p.Say(id), width))
	}
	if p.kinds <= len(Colors) {
		var kinds []*scene.Group
		for i, kind := range p.look.Kinds {
			sign := scene.Row(7, scene.Middle, sample(stroke, LineColor(p.Theme, i, p.kinds), 5), p.unplaced(kind.Picture))
			kinds = append(kinds, p.entry(sign, kind.Words, width))
		}
		if row := scene.Row(entryGap, scene.Middle, kinds...); row.Width <= width {
			entries = append(entries, row)
		} else {
			entries = append(entries, scene.Column(2, scene.Start, kinds...))
		}
	}
	return entries
}

// The corners of a map, as shares of its width and height.
var topLeft, topRight, bottomLeft, bottomRight = scene.Pt(0, 0), scene.Pt(1, 0), scene.Pt(0, 1), scene.Pt(1, 1)

// corners holds what has been set in the empty corners of a layout.
type corners struct {
	*layout
	group *scene.Group
	taken []scene.Box
}

func newCorners(l *layout) *corners {
	return &corners{layout: l, group: scene.NewGroup(l.size.X, l.size.Y)}
}

// take sets a group in the first of some corners that has room, and reports whether one had.
func (c *corners) take(g *scene.Group, order ...scene.Point) bool {
	origin := c.origins[0]
	play := c.size.Add(-origin.X-g.Width, -origin.Y-g.Height)
	if c.bare || play.X < 0 || play.Y < 0 {
		return false
	}
	for _, corner := range order {
		place := scene.BoxAt(origin.X+corner.X*play.X, origin.Y+corner.Y*play.Y, g.Width, g.Height)
		if c.isClear(place) && !slices.ContainsFunc(c.taken, place.Grow(8).Touches) {
			c.taken = append(c.taken, place)
			c.group.Place(g, place.Min.X, place.Min.Y)
			return true
		}
	}
	return false
}
