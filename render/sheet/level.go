package sheet

import (
	"math"
	"slices"
)

// nearlyLevel is how far apart two sections may start and be made level: three lines of text.
const nearlyLevel = 4.4 * em

// A section is where a heading or a rule stands in a column.
type section struct {
	column []*piece
	// index and end are its first and last pieces.
	index, end int
}

// offset returns how far a section is from its column's top, or from its foot if a Space pushes it there.
func (s section) offset(fromFoot bool) float64 {
	if fromFoot {
		return heightOf(s.column[s.index:])
	}
	return heightOf(s.column[:s.index+1]) - s.column[s.index].height
}

// move puts a section further from its column's top or foot.
func (s section) move(by float64, fromFoot bool) {
	if fromFoot {
		s.column[s.end].height += by
	} else {
		s.column[s.index].gap += by
	}
}

// sectionsOf lists the sections above a column's first Space from the top, or those under its last from the foot.
func sectionsOf(column []*piece, fromFoot bool) (all []section) {
	for i, p := range column {
		switch {
		case p.stretches && !fromFoot:
			return all
		case p.stretches:
			all = nil
		case i > 0 && p.startsSection() && !column[i-1].startsSection():
			if len(all) > 0 {
				all[len(all)-1].end = i - 1
			}
			all = append(all, section{column, i, len(column) - 1})
		}
	}
	if !fromFoot {
		return all
	}
	if !slices.ContainsFunc(column, func(p *piece) bool { return p.stretches }) {
		return nil
	}
	slices.Reverse(all)
	return all
}

func (p *piece) startsSection() bool {
	return p.of.Kind == Rule || p.of.Kind == Heading && p.of.Count == 2
}

// level lines up the sections that nearly do so in a strip's columns. It reports whether it had the room for them all.
func (s *strip) level(room float64) bool {
	fromTop, fromFoot := s.levelFrom(false, room), s.levelFrom(true, room)
	for _, column := range s.columns {
		s.height = max(s.height, heightOf(column))
	}
	return fromTop && fromFoot
}

func (s *strip) levelFrom(foot bool, room float64) (hadRoom bool) {
	waiting := make([][]section, len(s.columns))
	for i, column := range s.columns {
		waiting[i] = sectionsOf(column, foot)
	}
	hadRoom = true
	for {
		nearest := math.Inf(1)
		for _, sections := range waiting {
			if len(sections) > 0 {
				nearest = min(nearest, sections[0].offset(foot))
			}
		}
		if math.IsInf(nearest, 1) {
			return hadRoom
		}
		var near []section
		furthest := nearest
		for i, sections := range waiting {
			if len(sections) > 0 && sections[0].offset(foot) <= nearest+nearlyLevel {
				near, waiting[i] = append(near, sections[0]), sections[1:]
				furthest = max(furthest, sections[0].offset(foot))
			}
		}
		for _, next := range near {
			by := furthest - next.offset(foot)
			if heightOf(next.column)+by > room+1e-6 {
				hadRoom = false
			} else {
				next.move(by, foot)
			}
		}
	}
}
