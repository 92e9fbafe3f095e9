package auzzle

import (
	"math"

	"puzzlepress/render/scene"
	"puzzlepress/solvers/auzzle"
)

const (
	drumRadius = 92.0
	// The puzzle's box has room for an arrow on any side, and for a half in mid-turn.
	drumWidth = 246.0
	hairline  = 0.8
	quarter   = math.Pi / 2
	facets    = 24 // in the wall of a piece
)

// A body is a piece without its marks.
type body struct {
	color scene.Color
	turn  rotation
	// open says that its cut sides may show, as they do only in a half turn.
	open bool
}

// A wrapping is one mark of a face, on the wall of a turned piece.
type wrapping struct {
	face face
	mark int
	turn rotation
}

// camera looks down on the drum enough to show its top, and on the barrel little enough to show both caps.
func (p *painter) camera() rotation {
	if p.capped {
		return about(across, 0.25)
	}
	return about(across, 0.40)
}

// boxed centres a solid in the puzzle's box.
func (p *painter) boxed(solid *scene.Group) *scene.Group {
	g, above := scene.NewGroup(drumWidth, 232), 116.0
	if p.capped {
		g.Height, above = 264, 125
	}
	g.Place(solid, drumWidth/2, above)
	return g
}

// round draws the puzzle, spun to the right by an angle, in a box of the given width.
func (p *painter) round(o pose, spin, width float64) *scene.Group {
	solid, open := &scene.Group{}, swing(o) != 0
	solid.Place(p.shadow(), 0, 0)
	effect, after := auzzle.Sequence{o.move}.Effect(), o.state.Apply(o.move)
	var boxes [8]scene.Box
	var outlines [8]scene.Path
	for _, part := range paintOrder(o, about(up, spin+swing(o)).then(p.camera())) {
		if part.slot == noSlot {
			if p.capped {
				solid.Place(p.halfCap(halfCap{part.turn, open}), 0, 0)
			}
			continue
		}
		f, next := p.faceAt(o.state, part.slot), p.faceAt(after, effect[part.slot])
		if next.roll != f.roll {
			f.roll += min(max(3*o.t-1, 0), 1) // a badge rights itself in the fastest part of the turn
		}
		if p.show == showNothing && o.arrow && effect[part.slot] != part.slot {
			f.color = p.turningColor()
		}
		piece := p.body(body{f.color, part.turn, open})
		if len(piece.Items) > 0 {
			solid.Place(piece, 0, 0)
		}
		f = f.toward(next, o.click())
		for mark := range p.markCount() {
			if g := p.wrapped(wrapping{f.only(mark), mark, part.turn}); len(g.Items) > 0 {
				solid.Place(g, 0, 0)
			}
		}
		if part.turn.axis(forward)[forward] > 0.2 {
			from, to, _ := part.turn.facingArc(quarter / 2)
			outlines[part.slot] = band(part.turn, from, to)
			boxes[part.slot] = outlines[part.slot].Bounds()
		}
	}
	if p.show != showNothing {
		p.placePieces(solid, o.state, boxes, outlines)
	}
	if o.arrow && p.Shows(arrowsPart) {
		solid.Place(p.moveArrow(o.move), 0, 0)
	}
	return p.boxed(solid).Scaled(width / drumWidth)
}

// turningColor picks out the pieces that move, on a puzzle with no marks.
func (p *painter) turningColor() scene.Color {
	if p.Theme.Plain {
		return p.Theme.Shell.Darker(0.4)
	}
	return p.Theme.Out
}

// swing leans the viewer towards a half that is turning, whose cut would otherwise be edge on.
func swing(o pose) float64 {
	const most = 0.42
	switch o.move {
	case auzzle.R:
		return -most * math.Sin(o.t*math.Pi)
	case auzzle.L:
		return most * math.Sin(o.t*math.Pi)
	}
	return 0
}

func (p *painter) body(b body) *scene.Group {
	return p.bodies.Get(b, func() *scene.Group {
		g, r, edge := &scene.Group{}, b.turn, p.edge(b.color)
		flat := func(outline scene.Path, color scene.Color, normal vector) {
			normal = r.apply(normal)
			if normal.faces() {
				g.Add(scene.Shape{Path: outline.Close(), Fill: p.shade(color, normal, 1), Stroke: edge, Width: hairline})
			}
		}
		if b.open {
			inside := b.color.Darker(0.3)
			for _, side := range []float64{-quarter / 2, quarter / 2} {
				flat(scene.Line(r.project(vector{}), r.project(round(side, drumRadius, 0)),
					r.project(round(side, drumRadius, faceHeight)), r.project(vector{0, faceHeight, 0})), inside, round(3*side, 1, 0))
			}
		}
		if !p.capped {
			flat(r.arc(scene.Line(r.project(vector{0, faceHeight, 0})), drumRadius, faceHeight, -quarter/2, quarter/2), p.shade(b.color, lamp, 0.8), vector{0, 1, 0})
		}
		if normal := r.axis(up); normal.faces() && !p.capped && !p.Theme.Plain {
			// What shows round this is the bevel.
			const bevel = 2.6
			half := quarter/2 - bevel/drumRadius
			top := r.arc(scene.Line(r.project(vector{0, faceHeight, bevel * math.Sqrt2})), drumRadius-1.5*bevel, faceHeight, -half, half)
			g.Fill(top.Close(), lit(b.color, normal, 1))
		}
		p.wall(g, b)
		return g
	})
}

// band outlines the wall of a piece between two angles.
func band(r rotation, from, to float64) scene.Path {
	return r.arc(r.arc(nil, drumRadius, 0, from, to), drumRadius, faceHeight, to, from).Close()
}

// wall draws a piece's curved side. Each facet runs on under the next, so that no join shows.
func (p *painter) wall(g *scene.Group, b body) {
	r := b.turn
	from, to, seen := r.facingArc(quarter / 2)
	if !seen {
		return
	}
	if p.Theme.Plain {
		g.Fill(band(r, from, to), b.color)
	} else {
		count := scene.Ceil((to - from) / quarter * float64(p.shades(facets)))
		step := (to - from) / count
		at := func(angle, height float64) scene.Point { return r.project(round(angle, drumRadius, height)) }
		for i := range int(count) {
			start := from + float64(i)*step
			end, normal := min(start+2*step, to), r.apply(round(start+step/2, 1, 0))
			// A facet is so narrow that the outline hides its straight ends.
			g.Fill(scene.Polygon(at(start, 0), at(end, 0), at(end, faceHeight), at(start, faceHeight)), lit(b.color, normal, 1).Lighter(sheen(normal)))
		}
	}
	g.Stroke(band(r, from, to), p.edge(b.color), hairline)
}

// wrapped bends a mark round the wall, and presses flat whatever has gone over the horizon.
func (p *painter) wrapped(w wrapping) *scene.Group {
	g, r := &scene.Group{}, w.turn
	from, to, seen := r.facingArc(quarter / 2)
	if !seen {
		return g
	}
	onWall := func(at scene.Point) scene.Point {
		return r.project(round(min(max(at.X/drumRadius, from), to), drumRadius, -at.Y))
	}
	return p.wrappings.Get(w, func() *scene.Group {
		for _, shape := range p.mark(w.face, w.mark) {
			box := shape.Path.Bounds()
			if box.Max.X/drumRadius < from || box.Min.X/drumRadius > to {
				continue
			}
			normal := r.apply(round(box.Center().X/drumRadius, 1, 0))
			g.Add(scene.Shape{Path: shape.Path.Mapped(onWall), Fill: p.shade(shape.Fill, normal, 0.3), Stroke: p.shade(shape.Stroke, normal, 0.5), Width: shape.Width * 0.8})
		}
		return g
	})
}

func (p *painter) shade(color scene.Color, normal vector, strength float64) scene.Color {
	if p.Theme.Plain || !color.Visible {
		return color
	}
	return lit(color, normal, strength)
}

// drawShadow draws the shade on the table, as rings that each leave a hole where the next will lie.
func (p *painter) drawShadow() *scene.Group {
	g := &scene.Group{}
	if p.Theme.Plain || p.Transparent {
		return g
	}
	rings, camera := p.shades(14), p.camera()
	middle, outer, spread, flat := camera.project(vector{3, -faceHeight - 5, 0}), drumRadius+17, 22.0, camera[forward][up]
	if p.capped {
		middle, outer, spread, flat = camera.project(vector{5, -faceHeight - capHeight - 3, 0}), 100, 62, 0.2
	}
	for i := range rings {
		depth := float64(i+1) / float64(rings)
		radius := outer - spread*depth
		ring := scene.Ellipse(middle, radius, radius*flat)
		if i+1 < rings {
			hole := radius - spread/4
			ring = append(ring, scene.Path{}.Arc(middle, hole, hole*flat, 0, -2*math.Pi).Close()...)
		}
		g.Fill(ring, p.Theme.Background.Darker(0.28*depth*depth))
	}
	return g
}
