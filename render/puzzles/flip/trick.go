package flip

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/render/figure"
	"puzzlepress/render/puzzles/flip/arrange"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/flip"
)

// Trick is the three legal presses that do the work of one that is barred.
type Trick struct {
	optionalPosition `embed:""`

	// play has three presses, of which the second is the one wanted.
	play
}

// Parts implements figure.Parted. The shortcut is the one press that is barred.
func (*Trick) Parts() figure.Parts {
	return figure.Parts{Sections: []string{"start", "presses", "shortcut"}, Elements: []string{boardsPart, labelsPart, figure.Legend}}
}

// Solve implements figure.Figure.
func (f *Trick) Solve(in figure.Input) (err error) {
	game, board, err := f.example(in)
	if err != nil {
		return err
	}
	switch {
	case game.Rules().Press == flip.PressAny:
		return errors.New("there is no need of the trick when any button may be pressed; use --press lit or --press unlit")
	case game.States() > 2:
		return fmt.Errorf("the trick takes a press back by making it again, which needs lights of 2 states; this game's have %d", game.States())
	}
	if err := checkSteps(game); err != nil {
		return err
	}
	// The trick is local, so a board that cannot be chased or solved may still have one.
	if chase := new(Chase); f.Board != "" && chase.solve(in.Ctx, game, board) == nil {
		if at := slices.IndexFunc(chase.chase.Steps, func(s flip.Step) bool { return s.Trick == 1 }); at >= 0 {
			f.play = newPlay(game, chase.boards[at], chase.presses[at:at+3])
			return nil
		}
	}
	return f.find(in.Ctx, game, board)
}

// example returns the given board, or else one on which every button is barred.
func (f *Trick) example(in figure.Input) (*flip.Game, flip.Board, error) {
	if f.Board != "" {
		return f.Read(in.Word, f.Board)
	}
	if f.Size != (flip.Size{}) {
		return nil, flip.Board{}, errors.New("--size is the size of a random board here; add the word random")
	}
	game, err := f.NewGame(in.Word)
	if err != nil {
		return nil, flip.Board{}, err
	}
	// Where the size is open, take one with just room for the trick.
	if small, err := game.With(flip.Variation{Size: flip.Size{Rows: 4, Columns: 3}}); err == nil && f.Game == "" {
		game = small
	}
	if game.Rules().Press == flip.PressUnlit {
		return game, game.Blank().Invert(), nil
	}
	return game, game.Blank(), nil
}

// find looks for a trick from the middle of the board outwards. With no board given, it frees the first button itself.
func (f *Trick) find(ctx context.Context, game *flip.Game, board flip.Board) error {
	for _, helper := range arrange.Of(game).MiddleFirst() {
		start := board
		if f.Board == "" {
			start = board.Toggle(helper)
		}
		if !game.Legal(start, helper) {
			continue
		}
		// The button under the helper comes first, as in a chase.
		freed := game.Apply(start, helper)
		for _, wanted := range append([]flip.Cell{{Row: helper.Row + 1, Column: helper.Column}}, game.Toggles(helper)...) {
			if game.Has(wanted) && !game.Legal(start, wanted) && game.Legal(freed, wanted) && game.Legal(game.Apply(freed, wanted), helper) {
				f.play = newPlay(game, start, []flip.Cell{helper, wanted, helper})
				return nil
			}
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	const needs = "it needs a legal button that frees a barred one, and is legal again once both are pressed"
	if f.Board == "" {
		return errors.New("this game has no three-press trick: " + needs)
	}
	return errors.New("this board has no place for the trick: " + needs + "; leave the board out for an example")
}

// Draw implements figure.Figure.
func (f *Trick) Draw(c *figure.Context) (*figure.Drawing, error) {
	rim, gap, size := 10.0, 12.0, figure.Body
	if narrow(c) {
		rim, gap, size = cardRim, gapOf(c), figure.Small
	}
	p := newPlate(c.Inset(2*rim), f.plan, fit{side: 140, least: 10, most: 36, across: 3})
	title := func(step int, button flip.Cell) string {
		return c.Say("flip.trick.press", message.Int("step", step), buttonArg(c, f.game, "button", button))
	}
	slot := min(max(p.back.Width, 124, c.Line(title(1, f.presses[0]), c.Strong(size)).Width, c.Line(title(2, f.presses[1]), c.Strong(size)).Width), p.room)
	if !c.ShowsText() || !c.Shows(labelsPart) {
		slot = p.back.Width
	}
	panel := func(board *scene.Group, title, name string) *scene.Group {
		g := p.labelled(board, c.Paragraph(title, c.Strong(size), slot, scene.Middle), c.Paragraph(f.says(c, "flip.trick.panel", name), c.Muted(size), slot, scene.Middle))
		if g.Empty() {
			return g
		}
		return g.In(slot, g.Height, scene.Middle, scene.Start)
	}
	var presses []*scene.Group
	for i, end := c.Steps.Of(3); i < end; i++ {
		presses = append(presses, asStep(panel(p.after(f.boards[i], f.presses[i]), title(i+1, f.presses[i]), trickPresses[i]), i+1))
	}
	top, three := 0.0, c.Part("presses", p.c.Beside(gap, scene.Start, presses...))
	if row := three; !row.Empty() {
		top = cardTop(c) + 2
		three = card(c, row.Width+2*rim, top+row.Height+8)
		three.Place(row, rim, top)
	}
	wanted, start := f.presses[1], p.named(f.boards[0])
	start.Stroke(p.shape(p.button(wanted), 0.44*p.cell).Dashed(0.13*p.cell, 0.146*p.cell), p.Press, 0.055*p.cell)
	first := c.Part("start", asStep(panel(start, c.Say("flip.step.start", message.Int("step", 0)), "start"), 0))
	last := c.Part("shortcut", panel(p.after(f.boards[0], wanted), title(0, wanted), "shortcut"))
	group := equation(p, c, first, three, last, top)
	return &figure.Drawing{Words: f.words(c), Group: scene.Column(18, scene.Middle, group, legend(c, max(group.Width, 300), scene.Start, p.stepKeys()))}, nil
}

// equation sets the start, the card of three presses and the shortcut in a line, or where that suits the room, the card under the others.
func equation(p *plate, c *figure.Context, first, three, last *scene.Group, top float64) *scene.Group {
	// The signs are drawn, so that they stay when text is hidden.
	arrow := func(g *scene.Group, at scene.Point) {
		g.Arrow(scene.Line(at.Add(-9, 0), at.Add(9, 0)), c.Theme.Muted, 2)
	}
	equals := func(g *scene.Group, at scene.Point) {
		g.Stroke(append(scene.Line(at.Add(-6, -3), at.Add(6, -3)), scene.Line(at.Add(-6, 3), at.Add(6, 3))...), c.Theme.Muted, 2)
	}
	sign := func(draw func(*scene.Group, scene.Point), before, after *scene.Group) *scene.Group {
		if before.Empty() || after.Empty() {
			return scene.NewGroup(0, 0)
		}
		g := scene.NewGroup(30, min(p.back.Height, before.Height))
		draw(g, g.Center())
		return g
	}
	lowered := func(g *scene.Group) *scene.Group {
		if g.Empty() {
			return g
		}
		return g.In(g.Width, g.Height+top, scene.Start, scene.End)
	}
	line := scene.Row(0, scene.Start, lowered(first), lowered(sign(arrow, first, three)), three, lowered(sign(equals, three, last)), lowered(last))
	folded := scene.Column(gapOf(c), scene.Middle, c.Beside(0, scene.Start, first, sign(arrow, first, last), last), three)
	if three.Empty() || c.Room(line.Width) < line.Width ||
		c.Aspect > 0 && c.Column == 0 && max(folded.Width, folded.Height*c.Aspect) < max(line.Width, line.Height*c.Aspect) {
		return folded
	}
	return line
}

// says returns a message about one of the trick's panels.
func (f *Trick) says(c *figure.Context, id, panel string) string {
	return say(c, f.game, id, message.Text("panel", panel), buttonArg(c, f.game, "helper", f.presses[0]), buttonArg(c, f.game, "wanted", f.presses[1]))
}

// Animate implements figure.Sequence.
func (f *Trick) Animate(c *figure.Context) (*figure.Film, error) {
	return f.film(c, f.words(c), func(c *figure.Context, step int) (string, string) {
		if step == len(trickPresses) {
			return c.Say("flip.trick.done"), f.says(c, "flip.trick.step", "end")
		}
		return f.pressHeading(c, step), prose.Sentences(f.says(c, "flip.trick.step", trickPresses[step]))
	}), nil
}

func (f *Trick) words(c *figure.Context) figure.Words {
	how := prose.Sentences(f.says(c, "flip.trick.how", ""))
	words := wordsOf(c, f.game, c.Say("flip.trick.title"), say(c, f.game, "flip.trick.alt"),
		sayBoard(c.Lang, f.game, f.boards[0], "start"), how, sayBoard(c.Lang, f.game, f.end(), "end"))
	words.Caption = how
	return words
}
