package mark

import (
	"math"

	"puzzlepress/render/scene"
)

// A spot is a place where it lies in the whole picture, with the named groups that it lies in, outermost first.
type spot struct {
	scene.Place
	within []scene.Place
	// isPanel says that it is a named group itself.
	isPanel bool
}

// edge returns where the line from a spot's middle towards a point leaves its ring.
func (s spot) edge(towards scene.Point) scene.Point {
	middle, size := s.Box.Center(), s.Box.Size()
	if s.Outline != nil {
		return middle.Toward(towards, lastCrossing(s.Outline, middle, towards))
	}
	x, y := 2*math.Abs(towards.X-middle.X)/size.X, 2*math.Abs(towards.Y-middle.Y)/size.Y
	reach := max(x, y)
	if s.Round {
		reach = math.Hypot(x, y)
	}
	return middle.Toward(towards, 1/max(reach, 1))
}

// lastCrossing returns the share of the way from a point inside an outline to another at which it is left for good, or 1 if it is not.
func lastCrossing(outline scene.Path, from, to scene.Point) (share float64) {
	cross := func(a, b scene.Point) float64 { return a.X*b.Y - a.Y*b.X }
	way := to.Add(-from.X, -from.Y)
	var last scene.Point
	outline.Trace(scene.Scale(1), 0.5, func(at scene.Point, start bool) {
		side, corner := at.Add(-last.X, -last.Y), last.Add(-from.X, -from.Y)
		last = at
		if start || cross(way, side) == 0 {
			return
		}
		if along := cross(corner, way) / cross(way, side); along >= 0 && along <= 1 {
			share = max(share, cross(corner, side)/cross(way, side))
		}
	})
	return min(share, 1)
}

// holds reports whether a point is inside a spot's ring.
func (s spot) holds(at scene.Point) bool { return s.edge(at).Distance(at) < 1e-6 }

func (s spot) outline(unit float64) scene.Path {
	size := s.Box.Size()
	if s.Outline != nil {
		return s.Outline
	}
	if s.Round {
		return scene.Ellipse(s.Box.Center(), size.X/2, size.Y/2)
	}
	return scene.RoundRect(s.Box.Min.X, s.Box.Min.Y, size.X, size.Y, min(10*unit, size.X/4, size.Y/4))
}

func nearest(spots []spot, box scene.Box) spot {
	best := spots[0]
	for _, s := range spots {
		if s.Box.Center().Distance(box.Center()) < best.Box.Center().Distance(box.Center())-1e-3 {
			best = s
		}
	}
	return best
}
