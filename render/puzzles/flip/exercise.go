package flip

import (
	"cmp"
	"fmt"
	"strings"

	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/internal/results"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/render/theme"
	"puzzlepress/solvers/flip"
)

// lengthPart is the number of presses that an exercise takes.
const lengthPart = "length"

// Exercise is a board for a pupil, with blank boards to track the presses on; or else its answer.
type Exercise struct {
	Position               `embed:""`
	figure.ExerciseOptions `embed:""`

	play
	// solution is nil if there is none.
	solution *flip.Solution
}

// Parts implements figure.Parted.
func (*Exercise) Parts() figure.Parts {
	return figure.Parts{Elements: []string{lengthPart, figure.Blanks, figure.Numbers}}
}

// Solve implements figure.Figure.
func (f *Exercise) Solve(in figure.Input) error {
	game, board, err := f.Read(in.Word, f.Board)
	if err := cmp.Or(err, f.Check()); err != nil {
		return err
	}
	f.solution, err = solveExercise(in, game, board)
	if f.solution == nil {
		f.play = newPlay(game, board, nil)
	} else {
		f.play = newPlay(game, board, f.solution.Presses)
	}
	return err
}

// solveExercise returns nil for a board that has no solution.
func solveExercise(in figure.Input, game *flip.Game, board flip.Board) (*flip.Solution, error) {
	if err := checkExercise(game); err != nil {
		return nil, err
	}
	solution, err := Shortest(in.Ctx, game, board)
	if _, proved := results.NoSolution(err); proved {
		return nil, nil
	}
	return solution, err
}

func checkExercise(game *flip.Game) error {
	if countLights(game) > maxWorksheetLights {
		return fmt.Errorf("a board on a worksheet can have %d lights at most", maxWorksheetLights)
	}
	return nil
}

// Draw implements figure.Figure.
func (f *Exercise) Draw(c *figure.Context) (*figure.Drawing, error) {
	draw := f.question
	if f.Answer {
		draw = f.answer
	}
	d := draw(c)
	d.Title, d.Alt = gameName(c.Lang, f.game), f.Alt(c, d.Alt)
	return d, nil
}

func (f *Exercise) length(c *figure.Context) string {
	return c.Say("flip.presses", message.Int("presses", len(f.presses)))
}

// question sets the board, and beside it a line to write the presses on, over the blank boards.
func (f *Exercise) question(c *figure.Context) *figure.Drawing {
	const gap, leastBeside = 14, 300
	c = c.Within(cmp.Or(c.Column, figure.WorksheetWidth))
	d, note, blanks := new(figure.Drawing), "", f.Blanks
	switch {
	case !c.Shows(lengthPart):
	case f.solution == nil:
		d.Warnings = []string{"this board has no solution, and pupils can tell, since it gives no length; change it, or add --hide length to every exercise"}
	default:
		// The last press leaves the goal, which need not be drawn.
		note, blanks = f.length(c), max(blanks, len(f.presses)-1)
	}
	p := newPlate(c, f.plan, fit{side: 75, least: 15, most: 30, numbered: true})
	board, beside := p.named(f.boards[0]), c
	if c.Column-board.Width-gap >= leastBeside {
		beside = c.Inset(board.Width + gap)
	}
	heading := f.Heading(beside, 14, note)
	line := scene.NewGroup(max(beside.Column-heading.Width-9, 1), 19)
	line.Fill(scene.Rect(0, line.Height-3, line.Width, 0.7), c.Theme.Muted)
	top, rows := scene.Row(8, scene.End, heading, line), c.Part(figure.Blanks, f.blankBoards(beside, blanks))
	if beside == c {
		d.Group = scene.Column(6, scene.Start, top, board, rows)
	} else {
		d.Group = scene.Row(gap, scene.Start, board, scene.Column(4, scene.Start, top, rows))
	}
	d.Alt = sayBoard(c.Lang, f.game, f.boards[0], "it")
	if note != "" {
		d.Alt = prose.Sentences(d.Alt, c.Say("flip.sentence", message.Text("heading", note)))
	}
	return d
}

// blankBoards fills whole lines with at least so many, while they keep to a page.
func (f *Exercise) blankBoards(c *figure.Context, least int) *scene.Group {
	const gap, tallest = 8, 560
	blank := f.blankBoard(c)
	across := c.Across(blank.Width, gap)
	lines := max(min((least+across-1)/across, int(tallest/(blank.Height+gap))), 1)
	all := make([]*scene.Group, lines*across)
	for i := range all {
		all[i] = blank
	}
	return c.Grid(across, gap, gap, all...)
}

// blankBoard is squared paper if the game is a plain rectangle, and otherwise its board in ink. Both take a pencil.
func (f *Exercise) blankBoard(c *figure.Context) *scene.Group {
	if !f.plan.Rectangle() || f.plan.Apart {
		inInk := *c
		inInk.Theme, _ = theme.Named("print")
		p := newPlate(&inInk, f.plan, fit{side: 100, least: 15, most: 24})
		g := p.board(f.game.Blank())
		g.Places = nil
		return g
	}
	size := f.game.Size()
	cell := min(max(scene.Round(75/float64(max(size.Rows, size.Columns))), 14), 24, c.Column/float64(size.Columns))
	g := scene.NewGroup(cell*float64(size.Columns), cell*float64(size.Rows))
	var lines scene.Path
	for column := 1; column < size.Columns; column++ {
		lines = append(lines, scene.Line(scene.Pt(cell*float64(column), 0), scene.Pt(cell*float64(column), g.Height))...)
	}
	for row := 1; row < size.Rows; row++ {
		lines = append(lines, scene.Line(scene.Pt(0, cell*float64(row)), scene.Pt(g.Width, cell*float64(row)))...)
	}
	if lines != nil {
		g.Stroke(lines, c.Theme.Muted.Mix(c.Theme.Background, 0.35), 0.6)
	}
	g.Stroke(scene.Rect(0.45, 0.45, g.Width-0.9, g.Height-0.9), c.Theme.Muted, 0.9)
	return g
}

func (f *Exercise) answer(c *figure.Context) *figure.Drawing {
	c = c.Within(cmp.Or(c.Column, min(max(30*f.plan.Width, 150), figure.WorksheetWidth)))
	p := newPlate(c, f.plan, fit{side: c.Column, least: 10, most: 34})
	if f.solution == nil {
		note := c.Say("flip.worksheet.impossible")
		g := scene.Column(6, scene.Start, f.Heading(c, 14, note), p.named(f.boards[0]))
		return &figure.Drawing{Group: g, Words: figure.Words{Alt: c.Say("flip.sentence", message.Text("heading", note))}}
	}
	names := make([]string, len(f.presses))
	for i, press := range f.presses {
		names[i] = strings.ReplaceAll(sayButton(c.Lang, f.game, press), " ", "\u00a0")
	}
	list := strings.Join(names, c.Say("language.comma"))
	alt := c.Say("flip.sentence", message.Text("heading", cmp.Or(list, f.length(c))))
	if !f.solution.Optimal() {
		list += "\n" + c.Say("flip.worksheet.unproved")
	}
	// Numbers read best on a blank board, and the question has the lights.
	board, _ := f.turns(p, f.game.Blank(), 0, len(f.presses))
	g := scene.Column(6, scene.Start, f.Heading(c, 14, f.length(c)), board, c.Paragraph(list, c.Ink(figure.Small), c.Column, scene.Start))
	return &figure.Drawing{Group: g, Words: figure.Words{Alt: alt}}
}
