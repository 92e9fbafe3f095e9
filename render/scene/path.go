package scene

import (
	"math"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"puzzlepress/render/typeface"
)

// An Op is the kind of a segment.
type Op uint8

// The kinds of segment.
const (
	OpMove Op = iota
	OpLine
	OpCurve
	OpClose
)

// A Segment is one piece of a path. Only a curve, a cubic Bézier, has controls.
type Segment struct {
	Op         Op
	C1, C2, To Point
}

// A Path is one or more outlines, filled by the non-zero rule. Its methods
// append to it, as append does.
type Path []Segment

// MoveTo starts an outline.
func (p Path) MoveTo(to Point) Path { return append(p, Segment{Op: OpMove, To: to}) }

// LineTo adds a straight line, or starts the path if it is empty.
func (p Path) LineTo(to Point) Path {
	if len(p) == 0 {
		return p.MoveTo(to)
	}
	return append(p, Segment{Op: OpLine, To: to})
}

// CurveTo adds a cubic Bézier curve.
func (p Path) CurveTo(c1, c2, to Point) Path { return append(p, Segment{OpCurve, c1, c2, to}) }

// QuadTo adds a quadratic Bézier curve.
func (p Path) QuadTo(control, to Point) Path {
	return p.CurveTo(p[len(p)-1].To.Toward(control, 2.0/3), to.Toward(control, 2.0/3), to)
}

// Close ends an outline where it began.
func (p Path) Close() Path { return append(p, Segment{Op: OpClose}) }

// Arc adds a line to the start of an elliptical arc, then the arc. Angles are
// in radians, clockwise from the right; a negative sweep runs anticlockwise.
func (p Path) Arc(center Point, rx, ry, start, sweep float64) Path {
	at := func(angle, tangent float64) Point {
		sin, cos := math.Sincos(angle)
		return center.Add(rx*(cos-tangent*sin), ry*(sin+tangent*cos))
	}
	p = p.LineTo(at(start, 0))
	parts := max(1, Ceil(math.Abs(sweep)/(math.Pi/2)))
	step := sweep / parts
	handle := math.Tan(step/4) * 4 / 3
	for i := range int(parts) {
		from := start + step*float64(i)
		p = p.CurveTo(at(from, handle), at(from+step, -handle), at(from+step, 0))
	}
	return p
}

// Line returns an open path through the points.
func Line(points ...Point) Path {
	p := make(Path, 0, len(points)+1)
	for _, point := range points {
		p = p.LineTo(point)
	}
	return p
}

// Polygon returns a closed path through the points.
func Polygon(points ...Point) Path { return Line(points...).Close() }

// Rect returns a rectangle from its top left corner.
func Rect(x, y, w, h float64) Path {
	return Polygon(Point{x, y}, Point{x + w, y}, Point{x + w, y + h}, Point{x, y + h})
}

// RoundRect returns a rectangle with corners of radius r.
func RoundRect(x, y, w, h, r float64) Path {
	r = min(r, w/2, h/2)
	p := make(Path, 0, 9)
	for i, center := range []Point{{x + w - r, y + h - r}, {x + r, y + h - r}, {x + r, y + r}, {x + w - r, y + r}} {
		p = p.Arc(center, r, r, float64(i)*math.Pi/2, math.Pi/2)
	}
	return p.Close()
}

// Ellipse returns an upright ellipse.
func Ellipse(center Point, rx, ry float64) Path {
	return make(Path, 0, 6).Arc(center, rx, ry, 0, 2*math.Pi).Close()
}

// Circle returns a circle.
func Circle(center Point, r float64) Path { return Ellipse(center, r, r) }

// Outline returns the shape of a glyph, one em high, with its origin on the baseline.
func Outline(glyph typeface.Glyph) Path {
	contours, em := glyph.Face.Outline(glyph.ID)
	at := func(p fixed.Point26_6) Point { return Point{float64(p.X) / em, float64(p.Y) / em} }
	p := make(Path, 0, len(contours)+3)
	for _, s := range contours {
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			if len(p) > 0 {
				p = p.Close()
			}
			p = p.MoveTo(at(s.Args[0]))
		case sfnt.SegmentOpLineTo:
			p = p.LineTo(at(s.Args[0]))
		case sfnt.SegmentOpQuadTo:
			p = p.QuadTo(at(s.Args[0]), at(s.Args[1]))
		case sfnt.SegmentOpCubeTo:
			p = p.CurveTo(at(s.Args[0]), at(s.Args[1]), at(s.Args[2]))
		}
	}
	if len(p) == 0 {
		return nil
	}
	return p.Close()
}

// Transformed returns a copy of the path with t applied.
func (p Path) Transformed(t Transform) Path { return p.Mapped(t.Apply) }

// Mapped returns a copy of the path with each of its points moved.
func (p Path) Mapped(move func(Point) Point) Path {
	out := make(Path, len(p))
	for i, s := range p {
		switch s.Op {
		case OpCurve:
			s.C1, s.C2, s.To = move(s.C1), move(s.C2), move(s.To)
		case OpMove, OpLine:
			s.To = move(s.To)
		}
		out[i] = s
	}
	return out
}

// Bounds returns a box that holds the path and its control points.
func (p Path) Bounds() Box {
	if len(p) == 0 {
		return Box{}
	}
	b := Box{p[0].To, p[0].To}
	for _, s := range p {
		if s.Op == OpCurve {
			b = b.including(s.C1).including(s.C2)
		}
		if s.Op != OpClose {
			b = b.including(s.To)
		}
	}
	return b
}

// Trace calls visit with the corners of straight lines that follow the path,
// once transformed, to within the tolerance. An outline begins where start is true.
func (p Path) Trace(t Transform, tolerance float64, visit func(at Point, start bool)) {
	var first, last Point
	for _, s := range p {
		to := t.Apply(s.To)
		switch s.Op {
		case OpMove:
			first = to
		case OpClose:
			to = first
		case OpCurve:
			c1, c2 := t.Apply(s.C1), t.Apply(s.C2)
			bend := 2 * max(c1.Distance(last.Toward(c2, 0.5)), c2.Distance(c1.Toward(to, 0.5)))
			steps := Ceil(math.Sqrt(0.75 * bend / tolerance))
			for i := 1.0; i < steps; i++ {
				u := i / steps
				a, b, c := last.Toward(c1, u), c1.Toward(c2, u), c2.Toward(to, u)
				visit(a.Toward(b, u).Toward(b.Toward(c, u), u), false)
			}
		}
		visit(to, s.Op == OpMove)
		last = to
	}
}

// Dashed returns the path cut into dashes, to be stroked. Back ends then need no dashes of their own.
func (p Path) Dashed(dash, gap float64) Path {
	var out Path
	var last Point
	var left float64 // of the dash or gap under way
	var drawing bool
	p.Trace(Scale(1), 0.05, func(at Point, start bool) {
		if start {
			out, last, left, drawing = out.MoveTo(at), at, dash, true
			return
		}
		for last.Distance(at) > left+1e-6 {
			last = last.Toward(at, left/last.Distance(at))
			drawing = !drawing
			if drawing {
				out, left = out.MoveTo(last), dash
			} else {
				out, left = out.LineTo(last), gap
			}
		}
		left, last = max(0, left-last.Distance(at)), at
		if drawing {
			out = out.LineTo(at)
		}
	})
	return out
}
