package auzzle

import (
	"cmp"
	"math"
	"slices"

	"puzzlepress/render/scene"
	"puzzlepress/solvers/auzzle"
)

// A vector has x to the right, y up and z towards the viewer.
type vector [3]float64

// The axes.
const (
	across = iota
	up
	forward
)

func (v vector) dot(w vector) float64 { return v[0]*w[0] + v[1]*w[1] + v[2]*w[2] }

func (v vector) plus(w vector) vector { return vector{v[0] + w[0], v[1] + w[1], v[2] + w[2]} }

func (v vector) times(by float64) vector { return vector{v[0] * by, v[1] * by, v[2] * by} }

func (v vector) unit() vector { return v.times(1 / math.Sqrt(v.dot(v))) }

func (v vector) cross(w vector) vector {
	return vector{v[1]*w[2] - v[2]*w[1], v[2]*w[0] - v[0]*w[2], v[0]*w[1] - v[1]*w[0]}
}

// faces reports whether a surface with this normal is seen. One that is edge on
// is not, whichever way rounding falls.
func (v vector) faces() bool { return v[forward] > 1e-6 }

// A rotation is a matrix, by rows.
type rotation [3]vector

// about returns a rotation that is anticlockwise when seen from the end of the axis.
func about(axis int, angle float64) (r rotation) {
	sin, cos := math.Sincos(angle)
	a, b := (axis+1)%3, (axis+2)%3
	r[axis][axis], r[a][a], r[a][b], r[b][a], r[b][b] = 1, cos, -sin, sin, cos
	return r
}

func (r rotation) apply(v vector) vector { return vector{r[0].dot(v), r[1].dot(v), r[2].dot(v)} }

// axis returns where an axis goes.
func (r rotation) axis(axis int) vector { return vector{r[0][axis], r[1][axis], r[2][axis]} }

// then returns r followed by s.
func (r rotation) then(s rotation) (both rotation) {
	for i := range both {
		both[i] = vector{s[i].dot(r.axis(0)), s[i].dot(r.axis(1)), s[i].dot(r.axis(2))}
	}
	return both
}

// project returns where a point lands on the page. There is no perspective, so curves stay curves.
func (r rotation) project(v vector) scene.Point {
	v = r.apply(v)
	return scene.Pt(v[across], -v[up])
}

// round returns a point at an angle to the right of the front, a distance from the upright axis, and a height.
func round(angle, radius, height float64) vector {
	sin, cos := math.Sincos(angle)
	return vector{radius * sin, height, radius * cos}
}

// arc adds to a path a line to, and then along, part of a level circle.
func (r rotation) arc(p scene.Path, radius, height, from, to float64) scene.Path {
	return circle{vector{0, height, 0}, vector{0, 0, radius}, vector{radius, 0, 0}}.arc(p, r.project, from, to)
}

// facingArc returns the part of the angles from -half to half in which an upright
// cylinder's wall is seen. Half is at most a right angle.
func (r rotation) facingArc(half float64) (from, to float64, seen bool) {
	nearest := math.Atan2(r[forward][across], r[forward][forward])
	from, to = max(-half, nearest-math.Pi/2), min(half, nearest+math.Pi/2)
	return from, to, to-from > 1e-6
}

// lamp points at the light, which is at the upper left.
var lamp = vector{-0.42, 0.56, 0.714}

// sheen is the soft highlight on a curved wall.
func sheen(normal vector) float64 {
	return 0.24 * math.Pow(max(normal.dot(vector{-0.5, -0.2, 0.843}), 0), 10)
}

// lit returns a colour as it looks on a surface with the given normal.
func lit(color scene.Color, normal vector, strength float64) scene.Color {
	const even = 0.62 // the light in which a colour is itself
	light := normal.dot(lamp) - even
	if light > 0 {
		return color.Lighter(light * 1.15 * strength)
	}
	return color.Darker(-light * 0.36 * strength)
}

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

// noSlot is the slot of a half of a cap.
const noSlot auzzle.Slot = -1

type part struct {
	slot auzzle.Slot
	// turn takes the piece from the top front to where it is seen.
	turn rotation
	rank int
}

// paintOrder returns the pieces and the caps from back to front. Three planes part them, and
// whatever is on the viewer's side of a plane goes over whatever is not. The plane
// that the move turns on comes first, as it alone runs through the whole puzzle.
func paintOrder(o pose, camera rotation) []part {
	axis, angle := axisOf(o.move)
	effect := auzzle.Sequence{o.move}.Effect()
	var parts []part
	for slot := range auzzle.Slot(8) {
		half := camera
		if effect[slot] != slot {
			half = about(axis, angle*o.t).then(camera)
		}
		home := about(forward, float64(slot/4)*math.Pi).then(about(up, (float64(slot%4)-0.5)*quarter))
		rank := 0
		for i := range 3 {
			plane := (axis + i) % 3
			rank *= 2
			if half.axis(plane).faces() == (home.apply(vector{0, 1, 1})[plane] > 0) {
				rank++
			}
		}
		parts = append(parts, part{slot, home.then(half), 3 * rank})
	}
	for _, home := range capHomes() {
		// A cap goes over or under all the pieces, or in a half turn all those of its own half.
		half, right := camera, home.axis(across)[across] > 0
		under, over := -1, 3*7+1
		if axis == across {
			if right == (o.move == auzzle.R) {
				half = about(axis, angle*o.t).then(camera)
			}
			under, over = -1, 3*3+1
			if camera.axis(across).faces() == right {
				under, over = 3*4-1, 3*7+1
			}
		}
		turn, rank := home.then(half), under
		if turn.axis(up).faces() {
			rank = over
		}
		parts = append(parts, part{noSlot, turn, rank})
	}
	slices.SortStableFunc(parts, func(a, b part) int { return cmp.Compare(a.rank, b.rank) })
	return parts
}

// axisOf says how a move turns. R and L go the way that brings the top to the front.
func axisOf(move auzzle.Move) (axis int, angle float64) {
	switch move {
	case auzzle.T, auzzle.BPrime:
		return up, -quarter
	case auzzle.TPrime, auzzle.B:
		return up, quarter
	}
	return across, math.Pi
}
