package flip

import (
	"math"
	"strconv"

	"puzzlepress/render/figure"
	"puzzlepress/render/puzzles/flip/arrange"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/flip"
)

// rim returns how far the plate reaches past the cells.
func (p *plate) rim() float64 {
	if p.plan.Free() || p.plan.Rectangle() {
		return max(scene.Round(p.cell*0.22), 4)
	}
	return max(p.cell*arrange.ShapedRim, 1.5)
}

// wrapRoom returns the room, beside the plate and over it, for the signs that its edges are joined.
func (p *plate) wrapRoom() (room scene.Point) {
	depth := min(max(scene.Round(0.3*p.cell), 6), 14)
	if p.plan.WrapsAcross {
		room.X = depth
	}
	if p.plan.WrapsDown {
		room.Y = depth
	}
	return room
}

// margin returns the room to the left of the plate, and over it.
func (p *plate) margin(numbered bool) scene.Point {
	if !numbered {
		return p.wrapRoom()
	}
	return p.wrapRoom().Add(scene.Ceil(p.c.Text(strconv.Itoa(p.game.Size().Rows), p.c.Muted(figure.Body)).Width())+9, 21)
}

// layBack draws all that lies behind the lamps.
func (p *plate) layBack(numbered bool) {
	rim, margin := p.rim(), p.margin(numbered)
	width, height := p.cell*p.plan.Width+2*rim, p.cell*p.plan.Height+2*rim
	// The right margin matches the one that holds the numbers, so that the plate itself is centred.
	p.back = scene.NewGroup(scene.Ceil(width+2*margin.X), scene.Ceil(height+margin.Y+p.wrapRoom().Y))
	p.corner, p.numbers = margin.Add(rim, rim), scene.NewGroup(0, 0)
	if p.c.Shows(platePart) {
		if p.plan.Kind == flip.CubeNet {
			p.layFolds()
		}
		p.laySlab(scene.BoxAt(margin.X, margin.Y, width, height))
		p.layWires()
		p.layWraps()
	}
	if numbered {
		p.layNumbers(margin)
	}
	if p.plan.Apart && p.cell >= leastWritten && p.c.Shows(figure.Numbers) {
		style := p.c.Strong(min(max(0.3*p.cell, 12), figure.Heading)).In(p.TextOn(p.Board))
		for _, button := range p.game.Buttons() {
			p.back.Label(p.c.Text(strconv.Itoa(button.Column), style), p.button(button).Add(0, 0.76*p.cell), scene.Middle)
		}
	}
}

// onPlate returns a path of the plan where it lies on the plate.
func (p *plate) onPlate(path scene.Path) scene.Path { return path.Mapped(p.point) }

// edge returns the colour of a line round the plate, or none if the plate stands out without one.
func (t palette) edge() scene.Color {
	switch {
	case t.Plain:
		return t.Ink
	case t.Board.Contrast(t.Background) < 1.5:
		return t.Rule
	}
	return scene.None
}

// slab returns a rectangular plate.
func slab(t palette, box scene.Box, radius float64) scene.Shape {
	s := scene.Shape{Path: scene.RoundRect(box.Min.X, box.Min.Y, box.Size().X, box.Size().Y, radius), Fill: t.Board}
	if t.edge().Visible {
		s.Stroke, s.Width = t.edge(), 1
	}
	return s
}

func (p *plate) laySlab(box scene.Box) {
	rim, edge := p.rim(), p.edge()
	if p.plan.Rectangle() {
		p.back.Add(slab(p.palette, box, min(rim+p.cell*0.3, 3*rim)))
		return
	}
	outline, _ := p.plan.Plate()
	outline = p.onPlate(outline)
	if edge.Visible {
		p.back.Stroke(outline, edge, 2*rim)
		rim--
	}
	p.back.Add(scene.Shape{Path: outline, Fill: p.Board, Stroke: p.Board, Width: 2 * rim})
}

// wire returns the line of a wire, from the edge of one cell to that of the other.
func (p *plate) wire(w arrange.Wire) scene.Path {
	from, to := p.button(w.Button), p.light(w.Light)
	if p.plan.Apart {
		from, to = from.Add(0, -0.3*p.cell), to.Add(0, 0.5*p.cell)
		bend := (from.Y - to.Y) * 0.4
		return scene.Path{}.MoveTo(from).CurveTo(from.Add(0, -bend), to.Add(0, bend), to)
	}
	share := min(0.5*p.cell/from.Distance(to), 0.5)
	return scene.Line(from.Toward(to, share), to.Toward(from, share))
}

// layWires draws the edges of a graph, with the far ones of a solid dashed.
func (p *plate) layWires() {
	var far, near scene.Path
	for _, w := range p.plan.Wires {
		line := scene.Line(p.button(w.Button), p.light(w.Light))
		if p.plan.Apart {
			line = p.wire(w).LineTo(p.light(w.Light))
		}
		if w.Far {
			far = append(far, line...)
		} else {
			near = append(near, line...)
		}
	}
	color := p.Board.Mix(p.TextOn(p.Board), 0.4)
	if far != nil {
		p.back.Stroke(far.Dashed(p.cell/9, p.cell/7), p.Board.Mix(color, 0.7), hairline(p.cell))
	}
	if near != nil {
		p.back.Stroke(near, color, 1.6*hairline(p.cell))
	}
}

// chevron returns a sign that points away from a point, within a depth.
func chevron(from scene.Point, angle, depth float64) scene.Path {
	tip := from.Polar(depth-1, angle)
	return scene.Line(tip.Polar(0.62*depth, angle+2.3), tip, tip.Polar(0.62*depth, angle-2.3))
}

// layWraps points off the plate wherever a row or a column goes on at the opposite edge.
func (p *plate) layWraps() {
	size, room := p.game.Size(), p.wrapRoom()
	var signs scene.Path
	sign := func(row, column int, angle, depth float64) {
		if c := (flip.Cell{Row: row, Column: column}); p.game.Has(c) {
			signs = append(signs, chevron(p.light(c).Polar(p.cell/2+p.rim(), angle), angle, depth)...)
		}
	}
	every, up := int(math.Ceil(9/p.cell)), -math.Pi/2
	if p.hex {
		up = -math.Pi / 3
	}
	for row := 1; room.X > 0 && row <= size.Rows; row += every {
		sign(row, 1, math.Pi, room.X)
		sign(row, size.Columns, 0, room.X)
	}
	for column := 1; room.Y > 0 && column <= size.Columns; column += every {
		sign(1, column, up, room.Y)
		sign(size.Rows, column, up+math.Pi, room.Y)
	}
	if signs != nil {
		p.back.Stroke(signs, p.Muted, 1.5*hairline(p.cell))
	}
}

// layFolds joins the rows and columns of a cube that meet when its net is folded.
func (p *plate) layFolds() {
	arcs := p.onPlate(p.plan.Folds(int(math.Ceil(9 / p.cell))))
	p.back.Stroke(arcs, p.Background.Mix(p.Muted, 0.45), hairline(p.cell))
}
