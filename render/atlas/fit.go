package atlas

import (
	"math"
	"slices"

	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
)

// A layout is one way to set a map on the page.
type layout struct {
	gauge
	// scale is that of the pictures, and footer the height of the words under each, or 0.
	scale, footer float64
	// air multiplies the room round things, which a narrow column cannot spare.
	air float64
	// stacked sets the regions one under the other, and bare leaves out all type.
	stacked, bare bool
	// thinned leaves only each node's main line bold, so that one way from everywhere stands out.
	thinned  bool
	routings []*routing
	// origins are where each routing starts on the page, and panels hold them with their headings.
	origins []scene.Point
	panels  []scene.Box
	size    scene.Point
}

// A choice is what a layout is made from. spacing multiplies the distance between cards.
type choice struct {
	turned, staggered, cascaded, stacked, bare bool
	scale, spacing, stretch                    float64
}

// appeal weighs a choice against the plainest, which it must beat by that much in size.
func (c choice) appeal() float64 {
	appeal := 1.0
	for _, cost := range []struct {
		paid   bool
		factor float64
	}{{c.turned, 0.8}, {c.staggered, 0.58}, {c.cascaded, 0.5}, {c.bare, 0.5}, {c.stacked, 0.87}} {
		if cost.paid {
			appeal *= cost.factor
		}
	}
	return appeal
}

func (p *painter) choices() (all []choice) {
	vast := slices.ContainsFunc(p.regions, (*region).isVast)
	for _, stacked := range []bool{false, true}[:len(p.regions)] {
		for _, turned := range []bool{false, true} {
			plain := choice{turned: turned, stacked: stacked, scale: 1, spacing: 1, stretch: 1}
			all = append(all, plain)
			if p.others {
				continue // they would meet the second row of a level
			}
			crowded := plain
			if p.Column == 0 {
				// The map will be seen reduced, so its type must be large and its lines steep.
				crowded.scale, crowded.stretch = 0.7, 1.5
			}
			crowded.staggered, crowded.cascaded = !vast, vast
			all = append(all, crowded)
		}
	}
	return all
}

// choose returns the choice that shows the pictures largest in the room that there is.
func (p *painter) choose() (best choice) {
	const screenWidth, screenHeight, leastScale = 1100, 1700, 0.3
	most := 0.0
	for _, c := range p.choices() {
		size := p.lay(c).size
		shown := c.scale * min(1, screenWidth/size.X, screenHeight/size.Y)
		switch {
		case p.Column > 0:
			for size.X > p.Column && !c.bare {
				c.scale -= 0.03
				c.bare = c.scale < leastScale
				size = p.lay(c).size
			}
			shown = c.scale * min(1, p.Column/size.X)
		case p.Aspect > 0:
			shown = c.scale / max(size.X, size.Y*p.Aspect)
		}
		if shown*c.appeal() > most*(1+1e-6) {
			best, most = c, shown*c.appeal()
		}
	}
	return best
}

// fill spreads a layout to the shape of the paper, less some height for the legend.
func (p *painter) fill(c choice, legend float64) choice {
	const mostStretch, mostSpacing, step = 9, 2.4, 1.02
	if p.Aspect == 0 || p.Column > 0 {
		return c
	}
	shape := func(c choice) float64 {
		size := p.lay(c).size
		return size.X / (size.Y + legend) / p.Aspect
	}
	wide := shape(c) > 1
	for more := c; more.stretch < mostStretch && more.spacing < mostSpacing && shape(more) > 1 == wide; {
		c = more
		if wide != c.turned {
			more.stretch *= step * step
		} else {
			more.spacing *= step
		}
	}
	return c
}

func (p *painter) lay(c choice) *layout {
	l := &layout{scale: c.scale, stacked: c.stacked, bare: c.bare}
	l.turned, l.staggered, l.cascaded = c.turned, c.staggered, c.cascaded
	l.stretch, l.sparse = c.stretch, p.sparse
	if p.others {
		l.arches = archHeight * 0.6
	}
	l.air = 1
	if p.Column > 0 {
		l.air = c.scale * c.scale
	}
	l.weight = p.weight * (0.4 + 0.6*c.scale)
	rim := 2 + 4*c.scale
	card := scene.Pt(p.picture.X*c.scale+2*rim, p.picture.Y*c.scale+2*rim)
	if p.footer > 0 && !c.bare && (p.Column == 0 || c.scale == 1 || p.footer+4 <= card.X) {
		l.footer = p.typeSize + 2
		card = scene.Pt(max(card.X, p.footer+8*c.scale), card.Y+l.footer)
	}
	l.card, l.name = l.point(card), l.point(p.name)
	l.pitch = (l.card.X + 2 + 7*l.air) * c.spacing
	if c.staggered {
		l.pitch = (l.card.X/2 + 2 + 1.1*l.weight) * c.spacing
	}
	l.naming = p.naming(l)
	// The lines of an ungrouped map are all alike, and show its symmetry while they can be followed at all.
	l.thinned = p.tangle > hairball || p.grouped && (l.naming == nameMain || c.staggered || c.cascaded || !p.sparse && p.tangle > 1)
	if l.naming == nameMain && !l.thinned {
		l.naming = nameNone
	}
	l.head, l.foot = p.ends(l)
	for _, r := range p.regions {
		l.routings = append(l.routings, r.route(l.gauge))
	}
	p.setPanels(l)
	return l
}

// naming returns the most that there is room for.
func (p *painter) naming(l *layout) naming {
	switch {
	case p.name.X == 0 || l.bare || l.cascaded:
		return nameNone
	case len(p.path) > 0:
		return namePath
	case l.name.X+1 > l.pitch:
		return nameNone
	case l.staggered:
		return nameMain
	}
	for _, naming := range []naming{nameAll, nameMain} {
		fits := true
		for _, r := range p.regions {
			rooms := make([]float64, len(r.rank))
			for _, line := range r.lines {
				room := l.track()
				if naming.covers(line) {
					room = l.name.X + 1
				}
				rooms[line.vertices[0]] += room
			}
			widest := slices.Max(rooms)
			fits = fits && widest <= l.pitch && widest-l.name.X-1 <= l.mouth()
		}
		if fits {
			return naming
		}
	}
	return nameNone
}

// ends returns the room before the first level and after the last, which may hold a tag.
func (p *painter) ends(l *layout) (head, foot float64) {
	head, foot = 8+8*l.scale, 8+8*l.scale
	if p.others && slices.ContainsFunc(p.regions, func(r *region) bool { return len(r.rows[len(r.rows)-1]) > 1 }) {
		head += archHeight
	}
	if l.bare || !p.Shows(figure.Headings) {
		return head, foot
	}
	room := func(tag *scene.Group) float64 { return l.point(scene.Pt(tag.Width, tag.Height)).Y + 4 }
	if p.startIsOnTop() {
		head += room(p.startTag())
	}
	return head, foot*p.largeness() + room(p.goalTag())
}

// gutter is the room for the levels' numbers.
func (p *painter) gutter(l *layout, r *region) float64 {
	if r.lost || l.bare || !p.Shows(figure.Headings) || !p.ShowsText() {
		return 4
	}
	widest := p.Line(p.Lang.Number(len(r.rows)-1), p.depthStyle(l))
	return p.depthTitle(l).Height + l.point(scene.Pt(widest.Width, widest.Height)).X + 4 + 14*l.air*p.largeness()
}

// setPanels gives each region its place. Side by side, they are of one height.
func (p *painter) setPanels(l *layout) {
	gap := 8 + 16*l.scale
	var sizes []scene.Point
	for _, t := range l.routings {
		before, after := p.gutter(l, t.region), 4+8*l.air
		if t.lost {
			before = after
		}
		size := l.point(t.size.Add(before+after, 0))
		corner := l.point(scene.Pt(before, 0))
		if heading := p.heading(l, t.region, size.X); !heading.Empty() {
			corner = corner.Add(max(heading.Width-size.X, 0)/2, heading.Height+6)
			size = scene.Pt(max(size.X, heading.Width), size.Y+heading.Height+6)
		}
		sizes, l.origins = append(sizes, size), append(l.origins, corner)
		if l.stacked {
			l.size = scene.Pt(max(l.size.X, size.X), l.size.Y+size.Y+gap)
		} else {
			l.size = scene.Pt(l.size.X+size.X+gap, max(l.size.Y, size.Y))
		}
	}
	at := 0.0
	for i, size := range sizes {
		corner := scene.Pt(at, 0)
		at += size.X + gap
		if l.stacked {
			corner = scene.Pt((l.size.X-size.X)/2, float64(i)*(sizes[0].Y+gap))
		} else {
			l.origins[i].Y += (l.size.Y - size.Y) / 2
			size.Y = l.size.Y
		}
		l.panels = append(l.panels, scene.BoxAt(corner.X, corner.Y, size.X, size.Y))
		l.origins[i] = l.origins[i].Add(corner.X, corner.Y)
	}
	last := l.panels[len(l.panels)-1].Max
	l.size = scene.Pt(max(last.X, l.panels[0].Max.X), last.Y)
}

func (l *layout) isBold(line *line) bool { return line.main || line.exact && !l.thinned }

// onPage takes a point of a routing to the page.
func (l *layout) onPage(region int, at scene.Point) scene.Point {
	return l.point(at).Add(l.origins[region].X, l.origins[region].Y)
}

func (l *layout) cardOf(region, vertex int) scene.Box {
	card := l.routings[region].cards[vertex]
	return scene.Box{Min: l.onPage(region, card.Min), Max: l.onPage(region, card.Max)}
}

// course returns a line's path on the page, from its end that is farther from the goal.
func (l *layout) course(region, line int) scene.Path {
	t := l.routings[region]
	return rounded(t.courses[line], 2+l.weight).Mapped(func(at scene.Point) scene.Point { return l.onPage(region, at) })
}

// isClear reports whether a box touches no card, line or heading of the map.
func (l *layout) isClear(box scene.Box) bool {
	for i, t := range l.routings {
		if t.lost && l.panels[i].Touches(box) {
			return false
		}
		for vertex := range t.nodes {
			if l.cardOf(i, vertex).Grow(l.foot / 3).Touches(box) {
				return false
			}
		}
		for _, course := range t.courses {
			for j := 1; j < len(course); j++ {
				if crosses(l.onPage(i, course[j-1]), l.onPage(i, course[j]), box.Grow(14)) {
					return false
				}
			}
		}
	}
	return true
}

// crosses reports whether the straight line between two points passes through a box.
func crosses(a, b scene.Point, box scene.Box) bool {
	if max(a.X, b.X) < box.Min.X || min(a.X, b.X) > box.Max.X || max(a.Y, b.Y) < box.Min.Y || min(a.Y, b.Y) > box.Max.Y {
		return false
	}
	side := func(x, y float64) bool { return math.Signbit((b.X-a.X)*(y-a.Y) - (b.Y-a.Y)*(x-a.X)) }
	first := side(box.Min.X, box.Min.Y)
	return side(box.Max.X, box.Min.Y) != first || side(box.Min.X, box.Max.Y) != first || side(box.Max.X, box.Max.Y) != first
}
