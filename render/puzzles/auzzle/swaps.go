package auzzle

import (
	"math"
	"slices"

	"puzzlepress/render/scene"
	"puzzlepress/solvers/auzzle"
)

// swaps is the strip with its pieces spaced out, and an arrow from each one that moves to where it ends.
func (p *painter) swaps(state auzzle.State, effect auzzle.Effect, width float64) *scene.Group {
	const between, tileScale = 62.0, 0.88
	// rise is how far an arrow within a layer bows out, by the columns that it spans.
	rise := func(from, to auzzle.Slot) float64 { return 22 + 14*math.Abs(float64(to-from)) }
	var room [2]float64
	for from := range auzzle.Slot(8) {
		if to := effect[from]; to != from && to/4 == from/4 {
			room[from/4] = max(room[from/4], rise(from, to))
		}
	}
	size := scene.Pt(faceWidth*tileScale, faceHeight*tileScale)
	g := scene.NewGroup(stripWidth, room[0]+2*size.Y+between+room[1])
	var boxes [8]scene.Box
	for slot, still := range stays(effect) {
		boxes[slot] = scene.BoxAt(float64(slot%4)*columnPitch+(faceWidth-size.X)/2, room[0]+float64(slot/4)*(size.Y+between), size.X, size.Y)
		f := p.faceAt(state, auzzle.Slot(slot))
		if still {
			f.color = p.faded(f.color)
		}
		g.Place(p.tile(f).Scaled(tileScale), boxes[slot].Min.X, boxes[slot].Min.Y)
	}
	p.placePieces(g, state, boxes, [8]scene.Path{})
	// end is where an arrow meets a piece. It depends on how far the arrow goes, so that none share a point.
	end := func(at, other auzzle.Slot) scene.Point {
		columns, out := float64(other%4-at%4), float64(at/4)*2-1
		way := 0.46*math.Copysign(1, columns) - 0.2*columns
		if at/4 != other/4 {
			way, out = 0.15*columns, -out
		}
		return boxes[at].Center().Add(way*size.X, out*(size.Y/2+3))
	}
	for _, cycle := range effect.Cycles() {
		for _, from := range cycle {
			to := effect[from]
			a, b := end(from, to), end(to, from)
			c1, c2 := a.Toward(b, 1.0/3), a.Toward(b, 2.0/3)
			if from/4 == to/4 {
				bow := (float64(from/4)*2 - 1) * (rise(from, to) - 6) * 4 / 3
				c1, c2 = a.Toward(b, 0.15).Add(0, bow), a.Toward(b, 0.85).Add(0, bow)
			}
			var points []scene.Point
			scene.Line(a).CurveTo(c1, c2, b).Trace(scene.Scale(1), 0.02, func(at scene.Point, _ bool) { points = append(points, at) })
			if from/4 != to/4 {
				points = []scene.Point{a, c1, b}
			}
			if len(cycle) == 2 {
				// The two halves of a swap share a line, whose ends must lie under the heads.
				points = points[slices.IndexFunc(points, func(at scene.Point) bool { return at.Distance(a) > 12 }):]
			}
			g.Arrow(scene.Line(points...), p.Theme.Ink, 3.6)
		}
	}
	return scene.Column(6, scene.Start, p.columnNames(width), g.Scaled(width/stripWidth))
}
