package flip

import (
	"math"
	"slices"

	"puzzlepress/internal/message"
	"puzzlepress/render/figure"
	"puzzlepress/render/puzzles/flip/arrange"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/flip"
)

const keyRim = 2

func (p *plate) keyCell() float64 {
	if p.states > 2 {
		return 26
	}
	return 20
}

// explained sets what a sign means beside it.
func (p *plate) explained(sign *scene.Group, meaning string) *scene.Group {
	return scene.Row(6, scene.Middle, sign, p.c.Inset(sign.Width+6).Paragraph(meaning, p.c.Muted(figure.Body), 600, scene.Start))
}

// key explains one kind of button, drawn as layers of symbols.
func (p *plate) key(meaning string, layers ...*scene.Group) *scene.Group {
	chip := scene.NewGroup(p.keyCell()+2*keyRim, p.keyCell()+2*keyRim)
	chip.Fill(scene.RoundRect(0, 0, chip.Width, chip.Height, 7), p.Board)
	for _, layer := range layers {
		chip.Place(layer, keyRim, keyRim)
	}
	return p.explained(chip, meaning)
}

// stateKeys explain the states of a light, where a glow alone does not.
func (p *plate) stateKeys() (keys []*scene.Group) {
	looks := lamps(p.lampStyle, p.keyCell())
	if p.states == 2 && p.Plain {
		return []*scene.Group{p.key(p.c.Say("flip.key.lit"), looks[1]), p.key(p.c.Say("flip.key.unlit"), looks[0])}
	}
	for state := 0; p.states > 2 && state < p.states; state++ {
		keys = append(keys, p.key(p.c.Say("flip.key.state", message.Int("state", state)), looks[state]))
	}
	return keys
}

// pipKeys explain the pips of a pattern, by a message and the name of its number.
func (p *plate) pipKeys(id, name string) (keys []*scene.Group) {
	for count := 1; p.states > 2 && count < p.states; count++ {
		symbol := chosenButton(p.lampStyle, p.keyCell(), count)
		if p.cell < leastRound {
			symbol = chosenButton(p.lampStyle, p.cell, count).Scaled(p.keyCell() / p.cell)
		}
		keys = append(keys, p.key(p.c.Say(id, message.Int(name, count)), symbol))
	}
	return keys
}

// shapeKeys explain edges that are joined.
func (p *plate) shapeKeys() []*scene.Group {
	side := p.keyCell() + 2*keyRim
	sign := scene.NewGroup(side, side)
	switch {
	case p.plan.WrapsAcross || p.plan.WrapsDown:
		sign.Stroke(append(chevron(sign.Center(), 0, 10), chevron(sign.Center(), math.Pi, 10)...), p.Muted, 1.5)
		return []*scene.Group{p.explained(sign, p.c.Say("flip.key.wraps"))}
	case p.plan.Kind == flip.CubeNet:
		for face := range 3 {
			corner := func(i int) scene.Point { return sign.Center().Polar(side/2-1, float64(4*face+2*i-5)*math.Pi/6) }
			shade := p.Background.Mix(p.Muted, 0.12+0.25*float64(face))
			sign.Add(scene.Shape{Path: scene.Polygon(sign.Center(), corner(0), corner(1), corner(2)), Fill: shade, Stroke: p.Muted, Width: 1})
		}
		return []*scene.Group{p.explained(sign, p.c.Say("flip.key.cube"))}
	}
	return nil
}

// goalKeys show the goal, if it is a pattern that words cannot give and a small picture can.
func (p *plate) goalKeys() []*scene.Group {
	const widest = 200
	if goal := p.game.Rules().Goal; goal == flip.GoalOff || goal == flip.GoalOn || p.plan.Width > widest/leastRound {
		return nil
	}
	c := *p.c
	c.Column, c.Hidden = c.Room(widest), []string{figure.Numbers}
	goal := newPlate(&c, p.plan, fit{side: 36, least: 12, most: 36}).board(p.game.Goal())
	goal.Places = nil
	return []*scene.Group{p.explained(goal, p.c.Say("flip.key.goal"))}
}

// boardKeys explain a board at rest. A plain one needs none.
func (p *plate) boardKeys() []*scene.Group { return append(p.stateKeys(), p.shapeKeys()...) }

// pressKeys explain the marks of a press.
func (p *plate) pressKeys() []*scene.Group {
	cell := p.keyCell()
	m, changed := newMarks(p.lampStyle, cell), scene.NewGroup(cell, cell)
	outline := p.shape(changed.Center(), cell/2-1)
	if !p.plan.Free() && !p.hex {
		cross := []flip.Cell{{Row: 1, Column: 2}, {Row: 2, Column: 1}, {Row: 2, Column: 2}, {Row: 2, Column: 3}, {Row: 3, Column: 2}}
		outline = arrange.Squares(scene.Point{}, cross).Transformed(scene.Scale(cell / 3))
	}
	changed.Add(changedPatch(p.lampStyle, outline, cell))
	pressed := []*scene.Group{lamp(p.lampStyle, cell, 0), m.ring}
	if p.plan.Apart {
		pressed[0] = keycap(p.lampStyle, cell)
	}
	if p.dotted() {
		pressed = append(pressed, m.dot)
	}
	return []*scene.Group{p.key(p.c.Say("flip.key.pressed"), pressed...), p.key(p.c.Say("flip.key.changed"), changed)}
}

// stepKeys explain the panels of a sequence.
func (p *plate) stepKeys() []*scene.Group {
	states := p.stateKeys()
	if states == nil {
		states = []*scene.Group{p.key(p.c.Say("flip.key.lit"), lamp(p.lampStyle, p.keyCell(), 1))}
	}
	out := p.key(p.c.Say("flip.key.out"), wentOut(tinted(p.lampStyle), p.keyCell()))
	return slices.Concat(p.pressKeys(), states, []*scene.Group{out}, p.shapeKeys())
}

// legend sets keys in as few lines as the width allows, and as evenly.
func legend(c *figure.Context, width float64, align scene.Align, keys []*scene.Group) *scene.Group {
	const gap = 20
	if !c.Shows(figure.Legend) || !c.ShowsText() {
		return scene.NewGroup(0, 0)
	}
	return scene.Column(5, align, figure.Rows(c.Room(width), gap, scene.Middle, keys...)...)
}

// keyed sets keys under a drawing.
func keyed(c *figure.Context, g *scene.Group, keys ...[]*scene.Group) *scene.Group {
	zoom := max(1, g.Width/1000)
	under := legend(c, max(g.Width/zoom, 340), c.NoteAlign(), slices.Concat(keys...))
	if under.Empty() {
		return g
	}
	return scene.Column(16*zoom, c.NoteAlign(), g, under.Scaled(zoom))
}
