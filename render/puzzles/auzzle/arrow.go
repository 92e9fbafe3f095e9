package auzzle

import (
	"math"

	"puzzlepress/render/scene"
	"puzzlepress/solvers/auzzle"
)

// moveArrow marks a move: along the layer or down the side that turns. Its origin is the middle of the puzzle.
func (p *painter) moveArrow(move auzzle.Move) *scene.Group {
	return p.arrows.Get(move, func() *scene.Group {
		color, width := p.Theme.Accent, 5.0
		if p.show != showMagnets {
			color = p.Theme.Ink // the accent is too like the pieces' colours
		}
		if p.show == showNothing {
			width = 11
		}
		// A rim in the page's colour keeps the arrow clear of whatever it lies on.
		g, path := &scene.Group{}, p.arrowPath(move)
		g.Arrow(path, p.Theme.Background, width)
		for i, item := range g.Items {
			if shape, ok := item.(scene.Shape); ok {
				shape.Stroke, shape.Width = p.Theme.Background, shape.Width+3.5
				g.Items[i] = shape
			}
		}
		g.Arrow(path, color, width)
		return g
	})
}

func (p *painter) arrowPath(move auzzle.Move) scene.Path {
	axis, angle := axisOf(move)
	way, layer := math.Copysign(1, angle), 1.0
	if move == auzzle.B || move == auzzle.BPrime {
		layer = -1
	}
	switch {
	case axis == across:
		side := scene.Path{}.Arc(scene.Pt(drumRadius+2, 0), 22, 70, -1.05, 2.1)
		if p.show == showNothing {
			side = scene.Path{}.Arc(scene.Pt(34, 36), 22, 68, -1.1, 2.2)
		}
		if move == auzzle.L {
			return side.Transformed(scene.Transform{A: -1, D: 1})
		}
		return side
	case p.show == showNothing:
		return p.camera().arc(nil, drumRadius, layer*faceHeight/2, -way*0.95, way*0.95)
	case p.capped:
		// The caps stay still, so the arrow circles the layer's own edge, clear of most magnets.
		return p.camera().arc(nil, drumRadius+18, layer*(faceHeight-6)+3.5, -way*1.2, way*1.2)
	case layer > 0:
		return p.camera().arc(nil, drumRadius*0.66, faceHeight, -way*1.25, way*1.25)
	}
	return p.camera().arc(nil, drumRadius, -faceHeight-14, -way*0.8, way*0.8)
}
