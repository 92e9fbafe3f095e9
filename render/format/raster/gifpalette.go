package raster

import (
	"slices"

	"puzzlepress/render/scene"
)

// mostExact is how many of a GIF's 256 colours may be kept exact; the rest are for anti-aliased edges.
const mostExact = 224

// paints returns the colours that a scene is drawn in, as against those that anti-aliasing makes.
func paints(s *scene.Scene) map[shade]bool {
	all := map[shade]bool{shadeOf(s.Background): true}
	groups, _ := s.Root.Uses()
	for _, g := range groups {
		for _, item := range g.Items {
			switch item := item.(type) {
			case scene.Shape:
				all[shadeOf(item.Fill)], all[shadeOf(item.Stroke)] = true, true
			case scene.Text:
				all[shadeOf(item.Color)] = true
			case scene.Grid:
				all[shadeOf(item.Fill)] = true
			}
		}
	}
	return all
}

// A gifPalette is the colours of one frame. If it has a clear one, that is the first.
type gifPalette struct{ palette }

// choose gives every shade an index, since GIF has no true colour.
// The exact ones come first, and then those with the longest runs.
func (p *gifPalette) choose(shades []wantedShade, tolerance int, withClear bool) {
	order := make([]uint64, len(shades))
	for id, s := range shades {
		order[id] = uint64(s.priority())<<32 | uint64(id)
	}
	slices.Sort(order)
	slices.Reverse(order)
	// The last tolerance joins any two shades.
	for !p.cover(shades, order, tolerance, withClear) {
		tolerance = max(3, tolerance*3/2)
	}
	for id, s := range shades {
		shades[id].index, _ = p.nearest(s.shade)
	}
}

func (p *gifPalette) cover(shades []wantedShade, order []uint64, tolerance int, withClear bool) bool {
	p.reset()
	if withClear {
		p.colors = append(p.colors, 0)
	}
	for _, id := range order {
		s := shades[uint32(id)]
		if i, distance := p.nearest(s.shade); distance <= 0xff && (!s.exact || len(p.colors) >= mostExact || p.colors[i] == s.shade) {
			continue
		}
		if !p.add(s.shade, slack(tolerance)) {
			return false
		}
	}
	return true
}

// priority says which shades get colours of their own first.
func (s wantedShade) priority() int {
	const longerThanAnyRow = 1 << 16
	switch {
	case s.paint:
		return s.run + 2*longerThanAnyRow
	case s.exact:
		return s.run + longerThanAnyRow
	}
	return s.run
}

// slack returns how far red, green and blue may each be off at a tolerance. The eye is least sure of blue.
func slack(levels int) [3]int { return [3]int{levels, levels, 2 * levels} }

// within reports whether two shades, which are solid or clear, differ by no more than a tolerance.
func (s shade) within(t shade, levels int) bool {
	// A channel that is too far off makes one of its two margins negative, which takes no branch to find.
	by := slack(levels)
	red, green, blue := int(byte(s))-int(byte(t)), int(byte(s>>8))-int(byte(t>>8)), int(byte(s>>16))-int(byte(t>>16))
	return (by[0]-red)|(by[0]+red)|(by[1]-green)|(by[1]+green)|(by[2]-blue)|(by[2]+blue)|-int((s^t)>>24) >= 0
}
