package auzzle

import (
	"math"

	"puzzlepress/render/scene"
)

const (
	// A cap is half an ellipsoid, which stands a little proud of the layers.
	capRadius = drumRadius + 2.5
	capHeight = 50.0
	// seamWidth is the gap between the left and right halves of a cap.
	seamWidth = 4.2
)

// A halfCap is a quarter of the barrel's shell. At home it is the right half of the top cap.
type halfCap struct {
	turn rotation
	// open says that its cut side may show.
	open bool
}

// capHomes take the right half of the top cap to each half of each cap.
func capHomes() [4]rotation {
	return [4]rotation{about(up, 0), about(up, math.Pi), about(across, math.Pi), about(forward, math.Pi)}
}

// A paintedCap is all that the drawing of a halfCap depends on.
type paintedCap struct {
	halfCap
	color, ink scene.Color
	plain      bool
	rings      int
}

// sharedCaps serves every figure, since a cap is the slowest part to draw and mostly stands still.
var sharedCaps scene.Shared[paintedCap]

func (p *painter) halfCap(h halfCap) *scene.Group {
	return p.caps.Get(h, func() *scene.Group {
		c := paintedCap{h, p.Theme.Cap, p.Theme.Ink, p.Theme.Plain, p.shades(30)}
		return sharedCaps.Get(c, c.draw)
	})
}

func (c paintedCap) draw() *scene.Group {
	g, r, color := &scene.Group{}, c.turn, c.color
	onCap := func(u vector) scene.Point {
		return r.project(vector{capRadius * u[across], faceHeight + capHeight*u[up], capRadius * u[forward]})
	}
	dark, view := color.Darker(0.72), r[forward]
	if c.plain {
		dark = c.ink
	}
	if view[up] < 0 {
		g.Fill(r.arc(nil, capRadius, faceHeight, 0, math.Pi).Close(), dark)
	}
	if c.open && view[across] < 0 {
		cut := circle{a: vector{0, 0, 1}, b: vector{0, 1, 0}}.arc(nil, onCap, 0, math.Pi).Close()
		inside := color.Darker(0.2)
		if !c.plain {
			inside = lit(inside, r.apply(vector{-1, 0, 0}), 1)
		}
		g.Add(scene.Shape{Path: cut, Fill: inside, Stroke: dark, Width: hairline})
	}
	seen := bound{normal: vector{view[across] / capRadius, view[up] / capHeight, view[forward] / capRadius}.unit()}
	// The dark whole shows round the surface, as the seam and as the gap over the layer.
	whole := spherePatch(onCap, seen, bound{normal: vector{1, 0, 0}}, bound{normal: vector{0, 1, 0}})
	surface := []bound{seen, {vector{1, 0, 0}, seamWidth / 2 / capRadius}, {vector{0, 1, 0}, 1.6 / capHeight}}
	fill := func(path scene.Path, color scene.Color) {
		if path != nil {
			g.Fill(path, color)
		}
	}
	fill(whole, dark)
	if c.plain {
		fill(spherePatch(onCap, surface...), color)
	} else {
		fill(spherePatch(onCap, surface...), gloss(color, 0))
		glint := vector{-0.36, 0.62, 0.70}
		toward := vector{capRadius * r.axis(across).dot(glint), capHeight * r.axis(up).dot(glint), capRadius * r.axis(forward).dot(glint)}.unit()
		for i := range c.rings {
			level := math.Sin(quarter * (float64(i) + 0.5) / float64(c.rings))
			fill(spherePatch(onCap, append(surface, bound{toward, level})...), gloss(color, level))
		}
	}
	if whole != nil {
		g.Stroke(whole, dark, hairline)
	}
	return g
}

// gloss is a dome's colour, from 0 at the edge of the light to 1 in its highlight.
func gloss(color scene.Color, light float64) scene.Color {
	return color.Darker(0.36 * (1 - light*light)).Lighter(0.12*math.Pow(light, 4) + 0.34*math.Pow(light, 22))
}
