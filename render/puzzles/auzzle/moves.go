package auzzle

import (
	"slices"

	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/auzzle"
)

// Moves is the six moves and their notation.
type Moves struct {
	BitsOption `embed:""`
	Layout     string `enum:"panels,strip" default:"panels" placeholder:"panels|strip" help:"A panel for each move, with its result, or one compact strip of small pictures."`
	matesLook  `embed:""`

	puzzle *auzzle.Puzzle
	solved auzzle.State
}

const startPart = "start"

// Parts implements figure.Parted.
func (*Moves) Parts() figure.Parts {
	return figure.Parts{Sections: []string{startPart, roundPart, unrolledPart}, Elements: []string{figure.Headings, arrowsPart, figure.Notes}}
}

// Solve implements figure.Figure.
func (f *Moves) Solve(figure.Input) (err error) {
	f.puzzle, f.solved, err = auzzle.Read("solved", int(f.Bits), 0)
	return err
}

// thereAndBack makes each move and takes it back.
func thereAndBack() auzzle.Sequence {
	return auzzle.Sequence{auzzle.T, auzzle.TPrime, auzzle.B, auzzle.BPrime, auzzle.R, auzzle.R, auzzle.L, auzzle.L}
}

func (f *Moves) words(p *painter, form string, moves auzzle.Sequence) figure.Words {
	alt := p.Say("auzzle.moves.alt", message.Text("form", form), p.written("state", f.solved))
	for _, move := range moves {
		alt = prose.Sentences(alt, p.Say("figure.labelled", message.Text("label", move.String()), message.Text("what", p.howTo(move))))
	}
	return figure.Words{Alt: alt, Title: p.Say("auzzle.moves.title"), Caption: p.Say("auzzle.moves.caption"), Result: p.result("auzzle.unit.moves", len(moves))}
}

// Draw implements figure.Figure.
func (f *Moves) Draw(c *figure.Context) (*figure.Drawing, error) {
	p, moves := newPainter(c, f.puzzle, f.Show, f.look), thereAndBack()
	first, end := c.Steps.Of(len(moves))
	moves = slices.Compact(moves[first:end])
	drawing := &figure.Drawing{Words: f.words(p, f.Layout, moves)}
	if f.Layout == "strip" {
		drawing.Group = newPainter(c, f.puzzle, showNothing, f.look).iconStrip(moves)
	} else {
		drawing.Group = p.movePanels(f.solved, moves)
	}
	return drawing, nil
}

func namedMove(g *scene.Group, move auzzle.Move) *scene.Group {
	return g.Named(movePlace, move.String())
}

func (p *painter) iconStrip(moves auzzle.Sequence) *scene.Group {
	const gap = 2
	width := p.share(104, 50, gap, len(moves))
	var icons []*scene.Group
	for _, move := range moves {
		name := p.Line(typeset(move), p.Strong(min(22, 12+width/9)))
		icons = append(icons, namedMove(scene.Column(0, scene.Middle, p.Part(roundPart, p.icon(move, width)), p.Part(figure.Headings, name)), move))
	}
	return p.Flow(len(icons), gap, 12, icons...)
}

func (p *painter) movePanels(solved auzzle.State, moves auzzle.Sequence) *scene.Group {
	const gapX, gapY = 20, figure.Gap + 4
	width := p.share(220, 140, gapX, 2)
	strip := func(state auzzle.State) *scene.Group {
		return scene.Column(4, scene.Middle, p.columnNames(width), p.strip(atRest(state), width))
	}
	var hows, panels []*scene.Group
	for _, move := range moves {
		hows = append(hows, p.note(p.howTo(move), min(width, 190)))
	}
	level(hows, scene.Start)
	for i, move := range moves {
		panels = append(panels, namedMove(scene.Column(4, scene.Middle,
			p.Part(figure.Headings, p.Line(typeset(move), p.Strong(26))), hows[i],
			p.Part(roundPart, p.round(pose{state: solved, move: move, t: 0.2, arrow: true}, 0, width)),
			p.Part(unrolledPart, strip(solved.Apply(move)))), move))
	}
	start := p.Part(startPart, scene.Column(8, scene.Middle, strip(solved), p.note(p.Say("auzzle.moves.note"), 300)))
	if p.Shows(startPart) && !p.Shows(roundPart) && !p.Shows(unrolledPart) && !p.Shows(figure.Notes) {
		return start // the moves' names would head nothing
	}
	over := func(body *scene.Group) *scene.Group { return scene.Column(gapY, scene.Middle, start, body) }
	if len(panels) < 6 || p.Column > 0 && p.Column < 3*width+2*gapX {
		return over(p.Flow(3, gapX, gapY, panels...))
	}
	// In three columns, a layer's two moves share one.
	byLayer := p.Grid(3, gapX, gapY, panels[0], panels[2], panels[5], panels[1], panels[3], panels[4])
	beside := p.Part(startPart, scene.Column(8, scene.Middle, p.round(atRest(solved), 0, width), start))
	return p.Best(over(byLayer),
		over(p.Grid(2, 2*gapX, gapY, panels[0], panels[1], panels[2], panels[3], panels[5], panels[4])),
		over(p.Grid(6, gapX, 0, panels...)),
		scene.Row(3*gapX, scene.Middle, beside, byLayer))
}

// Animate implements figure.Sequence.
func (f *Moves) Animate(c *figure.Context) (*figure.Film, error) {
	p := newPainter(c, f.puzzle, f.Show, f.look)
	return p.film(f.words(p, "film", auzzle.Moves()), script{start: f.solved, moves: thereAndBack()}), nil
}
