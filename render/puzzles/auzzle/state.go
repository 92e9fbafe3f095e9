package auzzle

import (
	"math"

	"puzzlepress/internal/message"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/auzzle"
)

// State is any states, round and unrolled.
type State struct {
	State         []string `arg:"" sep:"none" help:"The top layer, a slash and the bottom layer, as in 0123/4567; or random, solved or @FILE."`
	StateOptions  `embed:""`
	figure.Labels `embed:""`
	ownersLook    `embed:""`
	View          string `enum:"both,round,unrolled" default:"both" placeholder:"both|round|unrolled" help:"The round puzzle from the front and the back, its columns unrolled, or both."`

	puzzles []*auzzle.Puzzle
	states  []auzzle.State
}

// Parts implements figure.Parted.
func (*State) Parts() figure.Parts {
	return figure.Parts{Sections: []string{frontPart, backPart, unrolledPart}, Elements: []string{figure.Headings, figure.Numbers, figure.Legend}}
}

// Solve implements figure.Figure.
func (f *State) Solve(in figure.Input) error {
	if err := f.Check(len(f.State), "state"); err != nil {
		return err
	}
	for _, word := range f.State {
		puzzle, state, err := f.Read(in.Word, word)
		if err != nil {
			return err
		}
		f.puzzles, f.states = append(f.puzzles, puzzle), append(f.states, state)
	}
	return nil
}

// Draw implements figure.Figure.
func (f *State) Draw(c *figure.Context) (*figure.Drawing, error) {
	painters := map[*auzzle.Puzzle]*painter{}
	var panels []*scene.Group
	var alts []string
	for i, puzzle := range f.puzzles {
		if painters[puzzle] == nil {
			painters[puzzle] = newPainter(c, puzzle, f.Show, f.look)
		}
		panels, alts = append(panels, f.panel(painters[puzzle], f.states[i])), append(alts, painters[puzzle].describe(f.states[i]))
	}
	p, columns := painters[f.puzzles[0]], min(len(panels), 3)
	words := figure.Words{Alt: f.Alt(c, alts), Title: c.Say("auzzle.states.title", message.Int("count", len(panels)))}
	if len(panels) == 1 {
		words.Title = c.Say("auzzle.state.title", p.written("state", f.states[0]))
		words.Caption, words.Result = p.standing(f.states[0])
	} else if len(panels) == 4 && panels[0].Width > 250 {
		columns = 2
	}
	gap := figure.Gap
	if panels[0].Width > 250 {
		gap *= 1.5
	}
	body := c.Flow(columns, gap, figure.Gap+4, f.Under(c, statePlace, panels)...)
	return &figure.Drawing{Words: words, Group: scene.Column(14, scene.Middle, body, p.legend())}, nil
}

func (f *State) panel(p *painter, state auzzle.State) *scene.Group {
	width, side := p.Room(stripWidth), 272.0
	if len(f.states) > 1 {
		width, side = p.share(340, 300, 1.5*figure.Gap, 2), 200
	}
	strip := scene.NewGroup(0, 0)
	if f.View != "round" && p.Shows(unrolledPart) {
		strip = p.unrolled(atRest(state), width)
	}
	if f.View == "unrolled" {
		return strip
	}
	both := p.Shows(frontPart) && p.Shows(backPart)
	switch {
	case both && len(f.states) > 1:
		side = width / 2
	case both:
		side = p.Room(2*side) / 2
	case len(f.states) > 1:
		side = p.share(side, 150, figure.Gap, 2)
	default:
		side = p.Room(340)
	}
	front, back := p.sides(state, side)
	screen := scene.Column(16, scene.Middle, scene.Row(0, scene.Start, front, back), strip)
	if p.Aspect == 0 || len(f.states) > 1 {
		return screen
	}
	if strip.Empty() {
		return p.Best(screen, scene.Column(figure.Gap, scene.Middle, front, back))
	}
	large, _ := p.sides(state, 500)
	if large.Empty() {
		return screen
	}
	return p.Best(screen, scene.Column(figure.Gap, scene.Middle, large, strip), scene.Row(figure.Gap, scene.Middle, large, strip))
}

// sides draws a state from the front and from behind. A side that is hidden is empty.
func (p *painter) sides(state auzzle.State, width float64) (front, back *scene.Group) {
	side := func(part string, spin float64) *scene.Group {
		if !p.Shows(part) {
			return scene.NewGroup(0, 0)
		}
		size := figure.Body
		if width < 200 {
			size = figure.Small
		}
		name := p.Paragraph(p.Say("auzzle.side."+part), p.Muted(size), width, scene.Middle)
		return scene.Column(0, scene.Middle, p.round(atRest(state), spin, width), p.Part(figure.Headings, name))
	}
	return side(frontPart, 0), side(backPart, math.Pi)
}

// standing says how far a state is from solved.
func (p *painter) standing(state auzzle.State) (string, figure.Result) {
	solution, err := p.puzzle.Solve(state, auzzle.Shortest)
	if err != nil {
		return p.whyUnsolvable(), figure.Result{}
	}
	return p.Say("auzzle.state.standing", message.Int("moves", solution.Fewest)), p.result("auzzle.unit.from-solved", solution.Fewest)
}
