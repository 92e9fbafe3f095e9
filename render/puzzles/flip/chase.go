package flip

import (
	"context"
	"slices"

	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/flip"
)

// Chase is a board solved by light chasing.
type Chase struct {
	Position `embed:""`

	play
	chase *flip.Chase
}

// Parts implements figure.Parted. The sections are the phases.
func (*Chase) Parts() figure.Parts {
	return figure.Parts{
		Sections: []string{string(flip.PhaseDown), string(flip.PhaseTable), string(flip.PhaseUp)},
		Elements: []string{figure.Headings, boardsPart, labelsPart, figure.Legend},
	}
}

// Solve implements figure.Figure.
func (f *Chase) Solve(in figure.Input) (err error) {
	game, board, err := f.Read(in.Word, f.Board)
	if err != nil {
		return err
	}
	return f.solve(in.Ctx, game, board)
}

func (f *Chase) solve(ctx context.Context, game *flip.Game, board flip.Board) (err error) {
	if err := checkSteps(game); err != nil {
		return err
	}
	f.chase, err = chaseBoard(ctx, game, board)
	if err == nil {
		f.play = newPlay(game, board, f.chase.Presses())
	}
	return err
}

// Draw implements figure.Figure.
func (f *Chase) Draw(c *figure.Context) (*figure.Drawing, error) {
	steps := f.chase.Steps
	if len(steps) == 0 {
		return solvedAlready(c, f.plan, f.words(c)), nil
	}
	first, end := c.Steps.Of(len(steps))
	if err := figure.CheckPanels(end - first); err != nil {
		return nil, err
	}
	p := f.panelPlate(c)
	var sections []section
	for i := first; i < end; i++ {
		step := steps[i]
		if !c.Shows(string(step.Phase)) {
			continue
		}
		if opens := i == 0 || step.Phase != steps[i-1].Phase; opens || i == first {
			s := section{title: f.phase(c, step.Phase), note: f.how(c, step.Phase)}
			if opens && step.Phase == flip.PhaseTable {
				s.add(f.lookUp(p, i))
			} else if len(sections) == 0 {
				s.add(f.startPanel(p, i))
			}
			sections = append(sections, s)
		}
		last := &sections[len(sections)-1]
		if step.Trick <= 1 || i == first {
			last.units = append(last.units, unit{trick: step.Trick > 0})
		}
		u := &last.units[len(last.units)-1]
		u.panels = append(u.panels, f.panel(p, i))
	}
	return &figure.Drawing{Words: f.words(c), Group: setStoryboard(c, p, sections)}, nil
}

// lookUp draws the board that chasing down leaves, with the table's buttons ringed.
func (f *Chase) lookUp(p *plate, step int) *scene.Group {
	g := p.board(f.boards[step])
	for _, column := range f.chase.Entry.Columns {
		put(g, p.ring, p.button(flip.Cell{Row: f.game.Size().Rows, Column: column}))
	}
	return p.labelled(g, p.caption(p.c.Say("flip.chase.look-up"))).Named("flip.place.lookup", "")
}

// Animate implements figure.Sequence.
func (f *Chase) Animate(c *figure.Context) (*figure.Film, error) {
	var breaks []int
	for i := 1; i < len(f.chase.Steps); i++ {
		if f.chase.Steps[i].Phase != f.chase.Steps[i-1].Phase {
			breaks = append(breaks, i)
		}
	}
	return f.film(c, f.words(c), f.tell, breaks...), nil
}

func (*Chase) phase(c *figure.Context, phase flip.Phase) string {
	return c.Say("flip.chase.phase", message.Text("phase", string(phase)))
}

func (f *Chase) how(c *figure.Context, phase flip.Phase) string {
	if phase == flip.PhaseTable {
		entry := f.chase.Entry
		return c.Say("flip.chase.entry", message.Text("row", entry.Row.String()),
			message.Int("count", len(entry.Columns)), message.Text("columns", c.Lang.List(prose.Numbers(entry.Columns))))
	}
	return say(c, f.game, "flip.chase.how", message.Text("phase", string(phase)))
}

// trickPresses are the names by which messages tell the presses of a trick apart.
var trickPresses = [...]string{"first", "second", "third"}

func (f *Chase) tell(c *figure.Context, at int) (heading, note string) {
	if at == len(f.chase.Steps) {
		return f.endHeading(c), say(c, f.game, "flip.chase.done")
	}
	step := f.chase.Steps[at]
	why, next := string(step.Reason), f.presses[min(at+1, len(f.presses)-1)]
	if step.Trick > 0 {
		why = trickPresses[step.Trick-1]
	}
	return f.pressHeading(c, at), c.Say("flip.chase.step", gameArgs(f.game, message.Text("phase", f.phase(c, step.Phase)), message.Text("why", why),
		buttonArg(c, f.game, "next", next), buttonArg(c, f.game, "target", step.Target), message.Int("column", step.Press.Column))...)
}

func (f *Chase) words(c *figure.Context) figure.Words {
	title, alt := c.Say("flip.chase.title"), []string{say(c, f.game, "flip.chase.alt"), sayBoard(c.Lang, f.game, f.boards[0], "start")}
	if len(f.presses) == 0 {
		return wordsOf(c, f.game, title, append(alt, c.Say("flip.solved.alt"))...)
	}
	var shares []string
	for _, phase := range []flip.Phase{flip.PhaseDown, flip.PhaseTable, flip.PhaseUp} {
		if steps := slices.DeleteFunc(slices.Clone(f.chase.Steps), func(s flip.Step) bool { return s.Phase != phase }); len(steps) > 0 {
			shares = append(shares, c.Say("flip.chase.share", message.Int("presses", len(steps)), message.Text("phase", string(phase))))
		}
	}
	takes := c.Say("flip.chase.result", message.Int("presses", len(f.presses)), message.Text("phases", c.Lang.List(shares)))
	alt = append(alt, takes)
	if countTricks(f.chase) > 0 {
		alt = append(alt, c.Say("flip.chase.tricks", message.Int("tricks", countTricks(f.chase))))
	}
	words := wordsOf(c, f.game, title, append(alt, pressed(c, f.game, f.presses))...)
	words.Caption, words.Result = words.Caption+"\n"+takes, result(c, len(f.presses), "flip.unit.presses")
	return words
}
