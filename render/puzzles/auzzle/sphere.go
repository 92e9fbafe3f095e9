package auzzle

import (
	"cmp"
	"math"
	"slices"

	"puzzlepress/render/scene"
)

// A bound is the points of the unit sphere that lie at least level along a unit normal. Level is from 0 up to 1.
type bound struct {
	normal vector
	level  float64
}

// A circle is the points center + a cos θ + b sin θ.
type circle struct{ center, a, b vector }

// rim returns the edge of a bound, running anticlockwise round it.
func (b bound) rim() circle {
	other := vector{1, 0, 0}
	if math.Abs(b.normal[across]) > 0.7 {
		other = vector{0, 1, 0}
	}
	first := b.normal.cross(other).unit().times(math.Sqrt(1 - b.level*b.level))
	return circle{b.normal.times(b.level), first, b.normal.cross(first)}
}

func (c circle) at(angle float64) vector {
	sin, cos := math.Sincos(angle)
	return c.center.plus(c.a.times(cos)).plus(c.b.times(sin))
}

// arc adds part of the circle to a path, as it is seen with no perspective.
func (c circle) arc(p scene.Path, project func(vector) scene.Point, from, to float64) scene.Path {
	arc := make(scene.Path, 0, 5).Arc(scene.Point{}, 1, 1, from, to-from).Mapped(func(at scene.Point) scene.Point {
		return project(c.center.plus(c.a.times(at.X)).plus(c.b.times(at.Y)))
	})
	if len(p) > 0 && p[len(p)-1].To.Distance(arc[0].To) < 1e-3 {
		return append(p, arc[1:]...)
	}
	return append(p.LineTo(arc[0].To), arc[1:]...)
}

// crossings returns the angles at which a circle crosses the rims of the bounds, in order, and the first again a turn later.
func (c circle) crossings(bounds []bound) []float64 {
	angles := make([]float64, 0, 2*len(bounds)+2)
	for _, b := range bounds {
		x, y := c.a.dot(b.normal), c.b.dot(b.normal)
		if cos := (b.level - c.center.dot(b.normal)) / math.Hypot(x, y); math.Abs(cos) < 1-1e-9 {
			for _, side := range []float64{-1, 1} {
				angles = append(angles, math.Mod(math.Atan2(y, x)+side*math.Acos(cos)+4*math.Pi, 2*math.Pi))
			}
		}
	}
	slices.Sort(angles)
	if len(angles) == 0 {
		angles = append(angles, 0)
	}
	return append(angles, angles[0]+2*math.Pi)
}

// spherePatch outlines the part of the unit sphere that is within every bound, or returns nil if there is none.
// That part is convex, so the stretches of each rim that lie within the other bounds join into one loop.
func spherePatch(project func(vector) scene.Point, bounds ...bound) (outline scene.Path) {
	type side struct {
		circle
		from, to float64
	}
	sides, others := make([]side, 0, 8), make([]bound, 0, 4)
	for i, b := range bounds {
		others = append(append(others[:0], bounds[:i]...), bounds[i+1:]...)
		rim := b.rim()
		angles := rim.crossings(others)
		for j, to := range angles[1:] {
			middle := rim.at((angles[j] + to) / 2)
			if to-angles[j] > 1e-6 && !slices.ContainsFunc(others, func(o bound) bool { return middle.dot(o.normal) < o.level }) {
				sides = append(sides, side{rim, angles[j], to})
			}
		}
	}
	if len(sides) == 0 {
		return nil
	}
	for ; len(sides) > 0; sides = sides[1:] {
		outline = sides[0].arc(outline, project, sides[0].from, sides[0].to)
		end := sides[0].at(sides[0].to)
		slices.SortFunc(sides[1:], func(a, b side) int { return cmp.Compare(b.at(b.from).dot(end), a.at(a.from).dot(end)) })
	}
	return outline.Close()
}
