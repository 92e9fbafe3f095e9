package mark

import (
	"math"
	"slices"

	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
)

// longestLeader is how far, in units, a line may run from a label over the picture.
const longestLeader = 220

// label sets each ring's text as near to it as there is room, or else in a key under the picture.
func (o *Overlay) label(l *layout) error {
	style := o.c.Strong(figure.Body * o.unit).In(o.c.Theme.Accent)
	var keyed []*ring
	for i := range o.rings {
		r := &o.rings[i]
		if r.text == "" {
			continue
		}
		if err := o.c.Err(); err != nil {
			return err
		}
		r.label = o.c.Paragraph(r.text, style, 170*o.unit, scene.Middle)
		r.at = l.bestBox(r.label.Box().Max, r.spots, o.unit)
		s := nearest(r.spots, r.at)
		from, to := leader(r.at, s, o.unit)
		if from.Distance(to) > longestLeader*o.unit+1e-3 || l.crossed(r.at, s, o.unit) > 0 {
			r.badge, keyed = o.badge(len(keyed)), append(keyed, r)
			continue
		}
		for _, box := range append(along(scene.Line(from, to), o.unit), r.at) {
			l.take(box)
		}
	}
	for _, r := range keyed {
		r.corner = l.clearestCorner(r.spots[0], r.badge)
		l.take(r.spots[0].badgeBox(r.badge, r.corner))
	}
	for _, r := range keyed {
		gap := 7 * o.unit
		width := o.c.Room(max(l.room.Size().X, 300)) - r.badge.Width - gap
		r.label = scene.Row(gap, scene.Start, r.badge, o.c.Paragraph(r.text, style, width, scene.Start))
		r.at = scene.BoxAt(scene.Ceil(l.room.Min.X), scene.Ceil(l.room.Max.Y+gap), r.label.Width, r.label.Height)
		l.take(r.at)
	}
	return nil
}

// bestBox finds the free box of a size that has the shortest and clearest leader to one of the spots.
func (l *layout) bestBox(size scene.Point, spots []spot, unit float64) scene.Box {
	const directions, mostTried = 32, 6
	var best scene.Box
	least := math.Inf(1)
	for _, s := range spots[:min(len(spots), mostTried)] {
		for i := range directions {
			angle := 2 * math.Pi * (float64(i)/directions - 0.25)
			box, ok := l.firstFree(size, s, angle, unit)
			if !ok {
				continue
			}
			from, to := leader(box, s, unit)
			grown := l.room.Union(box).Size()
			// A leader at a slant is a little worse than an upright or level one.
			cost := from.Distance(to) + 0.5*(grown.X+grown.Y) + 8*unit*math.Abs(math.Sin(2*angle))
			if cost >= least {
				continue // without the slow search for what it runs over
			}
			cost += 120*unit*float64(l.crossed(box, s, unit)) + 20*unit*float64(min(l.covered(scene.Line(from, to), s, unit), 5))
			if cost < least-1e-3 {
				best, least = box, cost
			}
		}
	}
	return best
}

// crossed counts the words and rings that the leader from a label to a spot would run over.
func (l *layout) crossed(label scene.Box, s spot, unit float64) (count int) {
	from, to := leader(label, s, unit)
	path := scene.Line(from.Toward(to, 0.1), to.Toward(from, 0.1))
	line, bounds := along(path, unit), path.Bounds().Grow(2*unit)
	count = s.passes(l.words, path, unit)
	for _, other := range l.rings {
		if !other.Box.Touches(bounds) || other.holds(s.Box.Center()) || s.holds(other.Box.Center()) {
			continue
		}
		if slices.ContainsFunc(line, func(b scene.Box) bool { return other.holds(b.Center()) }) {
			count++
		}
	}
	return count
}

// covered counts the things, such as glasses and lights, that a leader to a spot would run over.
// A light counts twice, as a line cuts it in two.
func (l *layout) covered(leader scene.Path, s spot, unit float64) int {
	return s.passes(l.ink, leader, unit) + 2*s.passes(l.dots, leader, unit)
}

// passes counts the boxes that a line to the spot runs over on its way there.
func (s spot) passes(boxes []scene.Box, line scene.Path, unit float64) int {
	return len(slices.DeleteFunc(touching(boxes, line, unit), s.Box.Touches))
}

// firstFree moves a box away from a spot until it touches nothing. Straight up and straight down always come to a free one.
func (l *layout) firstFree(size scene.Point, s spot, angle, unit float64) (scene.Box, bool) {
	far := l.room.Size().X + l.room.Size().Y + size.X + size.Y + 100*unit
	own, blocker := s.Box.Grow(16*unit), scene.Box{}
	middle := scene.Box{Min: s.Box.Center(), Max: s.Box.Center()}
	for distance := 0.0; distance < far; distance += 4 * unit {
		at := s.Box.Center().Polar(distance, angle).Add(-size.X/2, -size.Y/2)
		most := max(l.most, l.room.Size().X)
		if l.most > 0 {
			at.X = min(max(at.X, l.room.Max.X-most), l.room.Min.X+most-size.X)
		}
		box := scene.BoxAt(scene.Round(at.X), scene.Round(at.Y), size.X, size.Y)
		air := box.Grow(5 * unit)
		foreign := func(panel scene.Box) bool { return panel.Touches(box) && !panel.Touches(middle) }
		if own.Touches(box) || blocker.Touches(air) {
			continue
		}
		if i := slices.IndexFunc(l.ink, air.Touches); i >= 0 {
			blocker = l.ink[i]
		} else if !slices.ContainsFunc(l.panels, foreign) {
			return box, true
		}
	}
	return scene.Box{}, false
}

// leader returns the ends of the line from a label to a spot's ring.
func leader(label scene.Box, s spot, unit float64) (from, to scene.Point) {
	box, middle := label.Grow(2*unit), s.Box.Center()
	from = scene.Pt(min(max(middle.X, box.Min.X), box.Max.X), min(max(middle.Y, box.Min.Y), box.Max.Y))
	return from, s.edge(from)
}
