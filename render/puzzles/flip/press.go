package flip

import (
	"slices"

	"puzzlepress/render/scene"
	"puzzlepress/solvers/flip"
)

// marks are the symbols that show a press.
type marks struct {
	// ring goes round a pressed button, and dot on it once the press is made.
	ring, dot *scene.Group
	// changed has a lamp for each state, for the tint under the lights that a press changes. So is wentOut.
	changed []*scene.Group
	wentOut *scene.Group
}

func newMarks(t lampStyle, cell float64) marks {
	m := marks{ring: scene.NewGroup(cell, cell), dot: scene.NewGroup(cell, cell)}
	middle, width := m.ring.Center(), min(max(0.075*cell, 2.2), 0.14*cell)
	// A line of the plate's colour parts the ring from a light of any other. In ink it would cut off the rays.
	if !t.Plain {
		m.ring.Stroke(t.shape(middle, 0.48*cell-width), t.Board, width*0.9)
		m.ring.Stroke(t.shape(middle, 0.48*cell-width/2), t.Press, width)
	} else {
		m.ring.Stroke(t.shape(middle, 0.5*cell-width*0.3), t.Press, width*0.8)
	}
	// The dot is small enough to leave a lit button looking lit.
	edge := 0.165 * cell
	if t.Plain {
		edge = 0.19 * cell
	}
	m.dot.Fill(scene.Circle(middle, edge), t.Board)
	m.dot.Fill(scene.Circle(middle, 0.135*cell), t.Press)
	m.changed, m.wentOut = lamps(tinted(t), cell), wentOut(tinted(t), cell)
	return m
}

// dotted reports whether a pressed button has room for a dot, where others have a number or pips.
func (p *plate) dotted() bool { return p.plan.Apart || !p.plan.Free() && p.states == 2 }

// markPress rings a button, and draws the lights that it toggles afresh, on a tint.
func (p *plate) markPress(g *scene.Group, press flip.Cell, lampOf func(light flip.Cell) *scene.Group) {
	if toggled := p.game.Toggles(press); len(toggled) > 0 {
		var outline, wires scene.Path
		if !p.plan.Free() {
			outline = p.onPlate(p.plan.Outline(toggled))
		} else {
			for _, light := range toggled {
				outline = append(outline, scene.Circle(p.light(light), p.cell/2)...)
			}
		}
		for _, w := range p.plan.Wires {
			if w.Button == press && slices.Contains(toggled, w.Light) || !p.plan.Apart && w.Light == press && slices.Contains(toggled, w.Button) {
				wires = append(wires, p.wire(w)...)
			}
		}
		patch := changedPatch(p.lampStyle, outline, p.cell)
		g.Fill(patch.Path, patch.Fill)
		for _, light := range toggled {
			put(g, lampOf(light), p.light(light))
		}
		g.Stroke(patch.Path, patch.Stroke, patch.Width)
		if wires != nil {
			g.Stroke(wires, patch.Stroke, 1.6*patch.Width)
		}
	}
	put(g, p.ring, p.button(press))
}

// changedPatch gives an outline the look of the lights that a press changes.
func changedPatch(t lampStyle, outline scene.Path, cell float64) scene.Shape {
	width := 1.3 * hairline(cell)
	if t.Plain && t.hex { // it runs along the lines of the hexagons, and must outweigh them
		width = max(2*width, 0.07*cell)
	}
	return scene.Shape{Path: outline, Fill: tinted(t).Board, Stroke: t.Press.Mix(t.Board, 0.15), Width: width}
}

// after draws the board that a press leaves, with the press and what it changed.
func (p *plate) after(before flip.Board, press flip.Cell) *scene.Group {
	board := p.game.Apply(before, press)
	g := p.board(board)
	p.markPress(g, press, func(light flip.Cell) *scene.Group {
		if board.Lit(light) || p.dotted() && !p.plan.Apart && light == press {
			return p.changed[board.State(light)]
		}
		return p.wentOut
	})
	if p.dotted() {
		put(g, p.dot, p.button(press))
	}
	p.nameLights(g, board)
	return g
}
