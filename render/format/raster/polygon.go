package raster

import (
	"image"

	"golang.org/x/image/math/fixed"

	"puzzlepress/render/scene"
)

// A polygon is the fill or the stroke of a large shape, flattened once into
// rings of corners, in pixels. A band then needs only the edges that cross it.
type polygon struct {
	rings [][]scene.Point
	// at moves the rings, which copies of a shape share.
	at    scene.Point
	color scene.Color
}

func flatten(p scene.Path, t scene.Transform) (rings [][]scene.Point) {
	p.Trace(t, flatness, func(at scene.Point, start bool) {
		if start {
			rings = append(rings, nil)
		}
		rings[len(rings)-1] = append(rings[len(rings)-1], at)
	})
	return rings
}

// flattenStroke returns the outline of a stroke, by the stroker that gg uses.
func flattenStroke(p scene.Path, t scene.Transform, width float64) [][]scene.Point {
	var center line
	var outline strokeOutline
	closed := traceStroke(&center, p, t, func(at scene.Point) scene.Point { return at })
	center.outline(&outline, width, closed)
	return flatten(outline.Path, scene.Scale(1.0/64))
}

// A strokeOutline is a raster.Adder that collects a path, in 64ths of a pixel.
type strokeOutline struct{ scene.Path }

func in64ths(p fixed.Point26_6) scene.Point { return scene.Pt(float64(p.X), float64(p.Y)) }

func (o *strokeOutline) Start(a fixed.Point26_6)   { o.Path = o.MoveTo(in64ths(a)) }
func (o *strokeOutline) Add1(b fixed.Point26_6)    { o.Path = o.LineTo(in64ths(b)) }
func (o *strokeOutline) Add2(b, c fixed.Point26_6) { o.Path = o.QuadTo(in64ths(b), in64ths(c)) }
func (o *strokeOutline) Add3(b, c, d fixed.Point26_6) {
	o.Path = o.CurveTo(in64ths(b), in64ths(c), in64ths(d))
}

// edges visits the parts of the edges that lie in the rows of a window. start is true for the first of each ring.
func (p *polygon) edges(window image.Rectangle, visit func(a, b scene.Point, start bool)) {
	top, bottom := float64(window.Min.Y)-p.at.Y, float64(window.Max.Y)-p.at.Y
	for _, ring := range p.rings {
		a, start := ring[len(ring)-1], true
		for _, b := range ring {
			if (a.Y > top || b.Y > top) && (a.Y < bottom || b.Y < bottom) {
				clip := func(end scene.Point) scene.Point {
					if y := min(max(end.Y, top), bottom); y != end.Y {
						end = scene.Pt(a.Toward(b, (y-a.Y)/(b.Y-a.Y)).X, y)
					}
					return end.Add(p.at.X, p.at.Y)
				}
				visit(clip(a), clip(b), start)
				start = false
			}
			a = b
		}
	}
}

// crosses reports whether any edge may touch a rectangle.
func (p *polygon) crosses(r image.Rectangle) (found bool) {
	p.edges(r, func(a, b scene.Point, _ bool) {
		found = found || max(a.X, b.X) > float64(r.Min.X) && min(a.X, b.X) < float64(r.Max.X)
	})
	return found
}

// paint fills the polygon's part of a canvas. The edges that it leaves out are
// replaced by level lines along the window's top and bottom, which add no ink.
func (p *polygon) paint(c *canvas) {
	to, open := c.pen(c.spans), false
	var first scene.Point
	closeRing := func() {
		if open {
			to.LineTo(first.X, first.Y)
		}
	}
	p.edges(c.window, func(a, b scene.Point, start bool) {
		a, b = c.local(c.squeeze.apply(a)), c.local(c.squeeze.apply(b))
		if start {
			closeRing()
			first, open = a, true
			to.MoveTo(a.X, a.Y)
		} else {
			to.LineTo(a.X, a.Y)
		}
		to.LineTo(b.X, b.Y)
	})
	closeRing()
	to.fill(p.color)
}
