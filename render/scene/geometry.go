package scene

import "math"

// A Point is a place in a scene. Y grows downwards.
type Point struct{ X, Y float64 }

// Pt is shorthand for a Point.
func Pt(x, y float64) Point { return Point{x, y} }

// Add returns p moved by (dx, dy).
func (p Point) Add(dx, dy float64) Point { return Point{p.X + dx, p.Y + dy} }

// Toward returns the point a share t of the way from p to q.
func (p Point) Toward(q Point, t float64) Point {
	return Point{p.X + (q.X-p.X)*t, p.Y + (q.Y-p.Y)*t}
}

// Polar returns the point at a distance from p, at an angle in radians clockwise from the right.
func (p Point) Polar(distance, angle float64) Point {
	sin, cos := math.Sincos(angle)
	return p.Add(distance*cos, distance*sin)
}

// Distance returns how far q is from p.
func (p Point) Distance(q Point) float64 { return math.Hypot(q.X-p.X, q.Y-p.Y) }

// A Box is an upright rectangle. The zero Box is empty.
type Box struct{ Min, Max Point }

// Empty reports whether b is the zero Box.
func (b Box) Empty() bool { return b == Box{} }

// Grow returns b with each side moved outwards.
func (b Box) Grow(by float64) Box { return Box{b.Min.Add(-by, -by), b.Max.Add(by, by)} }

// Union returns the least box that holds b and c.
func (b Box) Union(c Box) Box {
	if b.Empty() {
		return c
	} else if c.Empty() {
		return b
	}
	return b.including(c.Min).including(c.Max)
}

func (b Box) including(p Point) Box {
	return Box{Point{min(b.Min.X, p.X), min(b.Min.Y, p.Y)}, Point{max(b.Max.X, p.X), max(b.Max.Y, p.Y)}}
}

// A Transform maps (x, y) to (Ax + Cy + E, Bx + Dy + F), as SVG's and PDF's matrices do.
type Transform struct{ A, B, C, D, E, F float64 }

// Move returns the transform that shifts by (x, y).
func Move(x, y float64) Transform { return Transform{A: 1, D: 1, E: x, F: y} }

// Scale returns the transform that scales about the origin.
func Scale(by float64) Transform { return Transform{A: by, D: by} }

// Turn returns the transform that turns clockwise about a point, in radians.
func Turn(angle float64, about Point) Transform {
	sin, cos := math.Sincos(angle)
	return Move(-about.X, -about.Y).Then(Transform{cos, sin, -sin, cos, about.X, about.Y})
}

// Then returns t followed by u.
func (t Transform) Then(u Transform) Transform {
	origin := u.Apply(Point{t.E, t.F})
	return Transform{
		u.A*t.A + u.C*t.B, u.B*t.A + u.D*t.B,
		u.A*t.C + u.C*t.D, u.B*t.C + u.D*t.D,
		origin.X, origin.Y,
	}
}

// Apply returns where t takes p.
func (t Transform) Apply(p Point) Point {
	return Point{t.A*p.X + t.C*p.Y + t.E, t.B*p.X + t.D*p.Y + t.F}
}

// Factor returns how much t enlarges lengths.
func (t Transform) Factor() float64 { return math.Sqrt(math.Abs(t.A*t.D - t.B*t.C)) }

// Cover returns the least box that holds b once transformed.
func (t Transform) Cover(b Box) Box {
	if b.Empty() {
		return b
	}
	first := t.Apply(b.Min)
	return Box{first, first}.including(t.Apply(b.Max)).
		including(t.Apply(Point{b.Min.X, b.Max.Y})).including(t.Apply(Point{b.Max.X, b.Min.Y}))
}

// Round rounds to a whole number, with its threshold just off one half. Layouts often
// land on a half, which processors that differ in the last digit would round differently.
func Round(v float64) float64 { return math.Floor(v + 0.5003183) }

// Ceil rounds up, but treats a number within rounding error of a whole one as whole.
func Ceil(v float64) float64 { return math.Ceil(v - 0.0003183) }
