package auzzle

import (
	"math"

	"puzzlepress/render/scene"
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
