package flip

import (
	"fmt"

	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/render/figure"
	"puzzlepress/solvers/flip"
)

// Solution is the shortest solution that a fixed amount of search finds, or the author's own presses.
type Solution struct {
	Position `embed:""`
	Layout   string  `enum:"auto,panels,board" default:"auto" placeholder:"auto|panels|board" help:"A panel for each press, or one board with numbered presses; auto takes panels for up to 48 presses."`
	Moves    *string `placeholder:"\"2,2 1,3\"" help:"Your own presses, each as its row and column, or in a graph or a list its number; or @FILE."`

	play
	// The presses are the solver's or the author's, and the other of these is nil.
	solved  *flip.Solution
	attempt *attempt
}

// Parts implements figure.Parted.
func (*Solution) Parts() figure.Parts {
	return figure.Parts{Elements: []string{figure.Headings, boardsPart, labelsPart, figure.Legend}}
}

// Solve implements figure.Figure.
func (f *Solution) Solve(in figure.Input) (err error) {
	game, board, err := f.Read(in.Word, f.Board)
	if err != nil {
		return err
	}
	if err := checkSteps(game); err != nil {
		return err
	}
	if f.Moves != nil {
		f.play, err = authorsPlay(in, game, board, *f.Moves)
		if err == nil {
			f.attempt, err = judge(in.Ctx, f.play)
		}
		return err
	}
	f.solved, err = Shortest(in.Ctx, game, board)
	if err == nil {
		f.play = newPlay(game, board, f.solved.Presses)
	}
	return err
}

// onOneBoard reports whether the presses are numbered on one board, and not drawn a panel each.
func (f *Solution) onOneBoard(c *figure.Context) bool {
	const mostPanels = 48
	first, end := c.Steps.Of(len(f.presses))
	return f.Layout == "board" || f.Layout == "auto" && end-first > mostPanels
}

// Draw implements figure.Figure.
func (f *Solution) Draw(c *figure.Context) (*figure.Drawing, error) {
	if len(f.presses) == 0 {
		return solvedAlready(c, f.plan, f.words(c)), nil
	}
	first, end := c.Steps.Of(len(f.presses))
	if f.onOneBoard(c) {
		return f.numbered(c, first, end), nil
	}
	if err := figure.CheckPanels(end - first); err != nil {
		return nil, fmt.Errorf("%w; try --layout board", err)
	}
	p, all := f.panelPlate(c), section{title: f.length(c), note: f.standing(c)}
	all.add(f.startPanel(p, first))
	for i := first; i < end; i++ {
		all.add(f.panel(p, i))
	}
	panels := setStoryboard(c, p, []section{all})
	if f.attempt != nil && !c.Shows(figure.Headings) {
		return noted(c, f.words(c), panels, f.verdict(c)), nil
	}
	return &figure.Drawing{Words: f.words(c), Group: panels}, nil
}

// numbered draws the turns on one board, over a note on how to read them.
func (f *Solution) numbered(c *figure.Context, first, end int) *figure.Drawing {
	p, order := newPlate(c, f.plan, fit{side: 440, least: 48, most: 88, numbered: true}), "numbers"
	g, buttons := f.turns(p, f.boards[first], first, end)
	if f.game.Rules().Press == flip.PressAny {
		order = "any"
		if buttons < end-first {
			order = "repeated"
		} else if p.plan.Apart { // every button has a number of its own
			order = "ringed"
		}
	}
	note := f.sentence(c)
	if f.attempt != nil {
		note = f.verdict(c)
	}
	note += "\n" + c.Say("flip.solution.order", message.Text("order", order))
	return noted(c, f.words(c), keyed(c, p.shown(g), p.boardKeys(), p.goalKeys()), note)
}

// Animate implements figure.Sequence.
func (f *Solution) Animate(c *figure.Context) (*figure.Film, error) {
	left := f.wrongLights()
	return f.film(c, f.words(c), func(c *figure.Context, step int) (string, string) {
		switch {
		case step < len(f.presses):
			return f.pressHeading(c, step), c.Say("flip.step.left", gameArgs(f.game, message.Int("lights", left[step]))...)
		case f.attempt != nil && !c.Shows(figure.Headings):
			return f.endHeading(c), f.verdict(c)
		}
		return f.endHeading(c), f.standing(c)
	}), nil
}

// length is a heading that counts the presses.
func (f *Solution) length(c *figure.Context) string {
	if f.attempt != nil {
		return f.endHeading(c)
	}
	return c.Say("flip.solution.length", message.Flag("shortest", f.solved.Optimal()), message.Int("presses", len(f.presses)))
}

func (f *Solution) sentence(c *figure.Context) string {
	return c.Say("flip.sentence", message.Text("heading", f.length(c)))
}

// standing says how much is proved.
func (f *Solution) standing(c *figure.Context) string {
	if f.attempt != nil {
		return c.Say("flip.solution.verdict", append(f.attempt.Verdict(), message.Flag("spoilt", f.attempt.spoilt))...)
	}
	return say(c, f.game, "flip.solution.standing", message.Flag("shortest", f.solved.Optimal()), message.Int("bound", f.solved.LowerBound))
}

// verdict says all that a heading and its note would: whether the presses reach the goal, and how they compare.
func (f *Solution) verdict(c *figure.Context) string {
	return prose.Sentences(f.sentence(c), f.standing(c))
}

func (f *Solution) words(c *figure.Context) figure.Words {
	game, title := f.game, gameName(c.Lang, f.game)
	alt := []string{say(c, game, "flip.board.alt"), sayBoard(c.Lang, game, f.boards[0], "start"), goalAlt(c, game)}
	if len(f.presses) == 0 {
		return wordsOf(c, game, title, append(alt, c.Say("flip.solved.alt"))...)
	}
	alt = append(alt, f.verdict(c), pressed(c, game, f.presses))
	if !f.end().Equal(game.Goal()) {
		return wordsOf(c, game, title, append(alt, sayBoard(c.Lang, game, f.end(), "end"))...)
	}
	words := wordsOf(c, game, say(c, game, "flip.solution.title", message.Int("presses", len(f.presses))), alt...)
	words.Result = result(c, len(f.presses), "flip.unit.presses")
	return words
}
