package auzzle

import (
	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/auzzle"
)

// Algorithm is where a sequence of moves takes each piece.
type Algorithm struct {
	Moves        string `arg:"" help:"The moves, in quotes, such as \"R T' R T R\"; or @FILE."`
	State        string `default:"solved" placeholder:"0123/4567" help:"The state to start from (default a solved one)."`
	StateOptions `embed:""`
	matesLook    `embed:""`

	puzzle *auzzle.Puzzle
	script script
}

const (
	beforePart = "before"
	afterPart  = "after"
	swapsPart  = "swaps"
	pathsPart  = "paths"
)

// Parts implements figure.Parted.
func (*Algorithm) Parts() figure.Parts {
	return figure.Parts{
		Sections: []string{beforePart, afterPart, swapsPart, pathsPart}, Apart: []string{swapsPart, pathsPart},
		Elements: []string{roundPart, unrolledPart, figure.Headings, figure.Notes},
	}
}

// Solve implements figure.Figure.
func (f *Algorithm) Solve(in figure.Input) (err error) {
	f.script.moves, err = readMoves(in, f.Moves)
	if err != nil {
		return err
	}
	f.puzzle, f.script.start, err = f.Read(in.Word, f.State)
	return err
}

func (p *painter) algorithmWords(s script) figure.Words {
	const longest = 20
	effect, spelt, count := s.moves.Effect(), len(s.moves) <= longest, message.Int("moves", len(s.moves))
	words := figure.Words{
		Title: typeset(s.moves...), Caption: p.Say("auzzle.algorithm.caption", message.Int("order", effect.Order())),
		Alt: prose.Sentences(p.Say("auzzle.algorithm.alt", message.Flag("spelt", spelt), message.Text("list", s.moves.String()), count,
			p.written("from", s.start), p.written("to", s.start.Apply(s.moves...))), effectWords(p.Lang, effect)),
	}
	if !spelt {
		words.Title = p.Say("auzzle.algorithm.title", count)
	}
	return words
}

// Draw implements figure.Figure.
func (f *Algorithm) Draw(c *figure.Context) (*figure.Drawing, error) {
	p := newPainter(c, f.puzzle, f.Show, f.look)
	first, end := c.Steps.Of(len(f.script.moves))
	s := script{start: f.script.start.Apply(f.script.moves[:first]...), moves: f.script.moves[first:end]}
	if err := figure.CheckPanels(len(s.moves)); err != nil {
		return nil, err
	}
	effect, arrowWidth := s.moves.Effect(), 64.0
	if p.Room(680) < 680 {
		arrowWidth = 22
	}
	width := p.share(300, 130, arrowWidth+10, 2)
	stage := func(part string, state auzzle.State) *scene.Group {
		strip := scene.Column(4, scene.Middle, p.columnNames(width), p.movedStrip(state, effect, width))
		return p.Part(part, scene.Column(4, scene.Middle, p.Part(figure.Headings, p.Line(p.Say("auzzle.algorithm."+part), p.Strong(figure.Heading))),
			p.Part(roundPart, p.round(atRest(state), 0, min(width, 200))), p.Part(unrolledPart, strip)))
	}
	before, after := stage(beforePart, s.start), stage(afterPart, s.start.Apply(s.moves...))
	var arrow *scene.Group
	if !before.Empty() && !after.Empty() {
		arrow = scene.NewGroup(arrowWidth, before.Height)
		arrow.Arrow(scene.Line(arrow.Center().Add(-arrowWidth/2, 0), arrow.Center().Add(arrowWidth/2, 0)), p.Theme.Muted, 2.5)
	}
	stages := scene.Row(4, scene.Start, before, arrow, after)
	if p.Room(stages.Width) < stages.Width {
		stages = scene.Column(figure.Gap, scene.Middle, before, after)
	}
	summary := p.Part(figure.Notes, p.Paragraph(effectWords(p.Lang, effect), p.Ink(figure.Body), 520, p.NoteAlign()))
	swaps := scene.Column(10, p.NoteAlign(), p.Part(swapsPart, p.swaps(s.start, effect, p.Room(440))), summary)
	paths := func(most int) *scene.Group {
		if !p.Shows(pathsPart) {
			return nil
		}
		return p.braid(s, first, most)
	}
	braid := paths(braidMoves)
	layouts := []*scene.Group{scene.Column(figure.Gap+4, p.NoteAlign(), stages, swaps, braid)}
	if c.Aspect > 0 && c.Column == 0 {
		layouts = append(layouts, scene.Row(2*figure.Gap, scene.Middle,
			scene.Column(figure.Gap, scene.Middle, before, after), scene.Column(figure.Gap, scene.Middle, swaps, braid)))
		for perRow := 2 * braidMoves; perRow < 2*len(s.moves); perRow += perRow / 3 {
			layouts = append(layouts, scene.Column(figure.Gap+4, scene.Middle, scene.Row(2*figure.Gap, scene.Middle, stages, swaps), paths(perRow)))
		}
	}
	return &figure.Drawing{Words: p.algorithmWords(f.script), Group: p.Best(layouts[0], layouts[1:]...)}, nil
}

// stays says which slots an effect leaves alone, unless that is all of them.
func stays(effect auzzle.Effect) (still [8]bool) {
	for from, to := range effect {
		still[from] = to == auzzle.Slot(from) && effect.Order() > 1
	}
	return still
}

// movedStrip rings the slots whose pieces an effect moves, and fades the rest.
func (p *painter) movedStrip(state auzzle.State, effect auzzle.Effect, width float64) *scene.Group {
	strip := p.strip(pose{state: state, faded: stays(effect)}, width)
	g, scale := scene.NewGroup(strip.Width, strip.Height), width/stripWidth
	g.Place(strip, 0, 0)
	for _, cycle := range effect.Cycles() {
		for _, slot := range cycle {
			corner := scene.Pt(float64(slot%4)*columnPitch*scale, float64(slot/4)*(faceHeight+2)*scale)
			ring := func(inset float64) scene.Path {
				return scene.RoundRect(corner.X+inset, corner.Y+inset, faceWidth*scale-2*inset, faceHeight*scale-2*inset, 5-inset)
			}
			g.Stroke(ring(2), p.Theme.Background, 1.6) // so that the ring shows on a dark piece
			g.Stroke(ring(0.6), p.Theme.Ink, 2)
		}
	}
	return g
}

// Animate implements figure.Sequence.
func (f *Algorithm) Animate(c *figure.Context) (*figure.Film, error) {
	p := newPainter(c, f.puzzle, f.Show, f.look)
	return p.film(p.algorithmWords(f.script), f.script), nil
}
