package flip

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/render/figure"
	"puzzlepress/render/puzzles/flip/arrange"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/flip"
)

const (
	matrixPart = "matrix"
	// The forms of the matrix.
	plainForm, reducedForm, inverseForm = "plain", "reduced", "inverse"
)

// Matrix is what each button toggles as a matrix, or its reduced form, or its inverse. It knows no press rule.
type Matrix struct {
	Choice `embed:""`
	Form   string `enum:"plain,reduced,inverse" default:"plain" placeholder:"plain|reduced|inverse" help:"The matrix; its reduced form, with the rank and the quiet patterns; or its inverse (default plain)."`
	Board  string `placeholder:"BOARD" help:"A board to solve with it: rows of 0 and 1 joined by /, @FILE, random, all-on or all-off."`
	Seed   uint64 `default:"1" placeholder:"N" help:"Which random board (default 1)."`
	Lit    string `placeholder:"MARK" help:"The mark of a lit light, where it is not 1, #, X or *; the other mark is unlit."`

	game *flip.Game
	plan *arrange.Plan
	// entries are those of the form, with a last column for a board.
	entries flip.Matrix
	// reduced is nil, and whyNoSteps says why, where the states allow no reduction.
	reduced *flip.Reduction
	// steps is the reduction column by column, if the matrix is small enough to show it.
	steps      []reductionStep
	whyNoSteps error

	board flip.Board
	// presses says how often each button is pressed to solve the board. It is nil if there is no board, or no solution.
	presses []uint8
}

// Parts implements figure.Parted.
func (*Matrix) Parts() figure.Parts {
	return figure.Parts{Elements: []string{matrixPart, boardsPart, labelsPart, figure.Notes}}
}

func (f *Matrix) hasBoard() bool { return f.Board != "" }

// Solve implements figure.Figure.
func (f *Matrix) Solve(in figure.Input) error {
	if err := f.read(in); err != nil {
		return err
	}
	if lights, buttons := countLights(f.game), countButtons(f.game); max(lights, buttons) > maxDrawnMatrixSide {
		return fmt.Errorf("a matrix of %s and %s is too large to draw; the limit is %s of each, and analyze flip --matrix prints a larger one",
			prose.Count(lights, "light"), prose.Count(buttons, "button"), prose.Number(maxDrawnMatrixSide))
	}
	f.plan = arrange.Of(f.game)
	var err error
	if f.Form == inverseForm {
		f.entries, err = f.game.Inverse(in.Ctx)
	} else {
		f.entries, err = f.game.Matrix()
	}
	if err != nil {
		return err
	}
	if err := f.reduce(in.Ctx); err != nil {
		return err
	}
	if f.hasBoard() {
		f.solveBoard()
	}
	if f.Form == reducedForm {
		f.entries = f.reduced.Rows
	}
	return nil
}

func (f *Matrix) read(in figure.Input) error {
	options, word, err := f.Named()
	if err != nil {
		return err
	}
	switch {
	case !f.hasBoard():
		f.game, err = f.NewGame(in.Word)
	case word != "":
		err = errors.New("a game ID or a board names the game, and --board gives another; give it as --board alone")
	default:
		f.game, f.board, err = BoardOptions{GameOptions: options, Seed: f.Seed, Lit: f.Lit}.Read(in.Word, f.Board)
	}
	return err
}

// reduce eliminates, with the board or the identity beside the matrix, and keeps the steps if they can be shown.
func (f *Matrix) reduce(ctx context.Context) error {
	lights := countLights(f.game)
	if max(lights, countButtons(f.game)) > maxAnimatedMatrixSide {
		f.whyNoSteps = fmt.Errorf("the elimination of %s is too large to draw step by step; the limit is %d lights, and as many buttons",
			prose.Count(lights, "light"), maxAnimatedMatrixSide)
		if f.Form == inverseForm || f.Form == plainForm && !f.hasBoard() {
			return nil
		}
	}
	r, err := f.game.Reduce(f.beside())
	if err != nil && f.Form == reducedForm {
		return err
	} else if err != nil {
		f.whyNoSteps = err
		return nil //nolint:nilerr // only the film needs the elimination, and it gives this error
	}
	for !r.Done() && ctx.Err() == nil {
		step := reductionStep{before: r.Rows, pivots: r.Pivots}
		step.Elimination = r.Step()
		if f.whyNoSteps == nil {
			f.steps = append(f.steps, step)
		}
	}
	f.reduced = r
	return ctx.Err()
}

// beside returns the columns that go through the elimination with the matrix.
func (f *Matrix) beside() (columns flip.Matrix) {
	switch {
	case f.hasBoard():
		for _, lacks := range f.game.Lacks(f.board) {
			columns = append(columns, []uint8{lacks})
		}
	case f.Form == inverseForm:
		for light := range f.entries {
			columns = append(columns, make([]uint8, len(f.entries)))
			columns[light][light] = 1
		}
	}
	return columns
}

// solveBoard finds the presses, and gives the entries their last column.
func (f *Matrix) solveBoard() {
	set, err := f.game.PressSet(f.board)
	if err == nil {
		for _, button := range f.game.Buttons() {
			f.presses = append(f.presses, uint8(set.State(button)))
		}
	}
	// Of several solutions, show the one that the reduced form spells.
	if err == nil && f.reduced != nil {
		clear(f.presses)
		for row, pivot := range f.reduced.Pivots {
			f.presses[pivot] = f.reduced.Rows[row][len(f.presses)]
		}
	}
	last := f.game.Lacks(f.board)
	if f.Form == inverseForm {
		last = f.presses
	}
	for row, entry := range last {
		f.entries[row] = append(f.entries[row], entry)
	}
}

// Draw implements figure.Figure.
func (f *Matrix) Draw(c *figure.Context) (*figure.Drawing, error) {
	if c.Steps != (figure.Range{}) {
		return f.drawSteps(c)
	}
	v := f.newView(c, f.Form, len(f.entries[0]), 660)
	state, panels := f.still(), f.panels(c)
	matrix := v.draw(state)
	if !f.hasBoard() {
		v.numberColumns(matrix, state.outlined)
	}
	matrix = c.Part(matrixPart, matrix)
	group := scene.Column(max(gapOf(c), 20), scene.Middle, matrix, gallery(c, panels...))
	if wide := c.Aspect == 0 || c.Aspect > 1.15; wide && c.Column == 0 && len(panels) <= 3 {
		aside := scene.Column(20, scene.Middle, panels...)
		if aside.Height <= matrix.Height {
			group = scene.Row(32, scene.Middle, matrix, aside)
		}
	}
	note := f.note(c)
	return noted(c, f.words(c, note), keyed(c, group, v.keys(), f.goalKeys(c)), note), nil
}

// example returns the index of the button or the light whose column is picked out.
func (f *Matrix) example() int { return slices.Index(f.game.Buttons(), f.plan.MiddleFirst()[0]) }

// still says how the entries of the form look.
func (f *Matrix) still() matrixState {
	s := matrixState{entries: f.entries, looks: make([]entryLook, len(f.entries[0]))}
	last := len(s.looks) - 1
	switch f.Form {
	case reducedForm:
		s = f.reducedState(f.entries, f.reduced.Pivots, countButtons(f.game))
		if !f.hasBoard() {
			s.outlined = f.reduced.Free()
			return s
		}
		for _, column := range f.reduced.Free() {
			s.looks[column] = dimEntry
		}
	case inverseForm:
		s.looks = slices.Repeat([]entryLook{pressEntry}, len(s.looks))
		if f.hasBoard() {
			s.dimUnless(f.game.Lacks(f.board))
		}
	default:
		s.dimUnless(f.presses)
	}
	if f.hasBoard() {
		s.outlined = []int{last}
	} else {
		s.outlined = []int{f.example()}
	}
	return s
}

// mostQuietPanels is how many quiet patterns go beside a reduced matrix.
const mostQuietPanels = 8

// panels draws the boards that tie the matrix to the game.
func (f *Matrix) panels(c *figure.Context) (panels []*scene.Group) {
	game, p := f.game, newPlate(c, f.plan, fit{side: 140, least: 2, most: 40, across: 2})
	add := func(board *scene.Group, heading, under string) {
		panels = append(panels, p.labelled(board, p.label(heading, c.Strong(figure.Body)), p.label(under, c.Muted(figure.Body))))
	}
	addPresses := func(set flip.Board, heading string) {
		add(p.pressSets(set)[0], heading, c.Say("flip.presses", message.Int("presses", pressesIn(set))))
	}
	switch {
	case f.hasBoard():
		add(p.named(f.board), c.Say("flip.proof.board"), "")
		if f.presses != nil {
			addPresses(game.Presses(f.presses), c.Say("flip.matrix.solution"))
		}
	case f.Form == reducedForm:
		free := f.reduced.Free()
		for _, column := range free[:min(len(free), mostQuietPanels)] {
			addPresses(f.reduced.Quiet(column), c.Say("flip.matrix.column", message.Int("column", column+1)))
		}
	case f.Form == inverseForm:
		addPresses(game.Presses(f.entries.Column(f.example())), c.Say("flip.matrix.column", message.Int("column", f.example()+1)))
		add(p.named(game.Blank().Toggle(game.Lights()[f.example()])), c.Say("flip.matrix.effect"), "")
	default:
		button := game.Buttons()[f.example()]
		add(p.after(game.Blank(), button), c.Say("flip.matrix.column", message.Int("column", f.example()+1)),
			c.Say("flip.matrix.toggles", buttonArg(c, game, "button", button), message.Int("lights", len(game.Toggles(button)))))
	}
	return asBoards(panels)
}

func (f *Matrix) goalKeys(c *figure.Context) []*scene.Group {
	if !f.hasBoard() {
		return nil
	}
	return newPlate(c, f.plan, inGroup).goalKeys()
}

// note says how to read the picture.
func (f *Matrix) note(c *figure.Context) string {
	args := []message.Arg{
		message.Text("form", f.Form), message.Int("nullity", f.game.Nullity()), message.Int("rank", countButtons(f.game)-f.game.Nullity()),
		message.Flag("blocks", len(blocksOfRows(f.game.Lights())) > 1), message.Flag("solvable", f.presses != nil),
	}
	sentences := []string{say(c, f.game, "flip.matrix.how", args...)}
	switch {
	case f.hasBoard():
		sentences = append(sentences, say(c, f.game, "flip.matrix.board", args...))
		if f.presses != nil && f.game.Nullity() > 0 {
			sentences = append(sentences, c.Say("flip.matrix.others"))
		}
		if f.presses != nil && f.game.Rules().Press != flip.PressAny {
			sentences = append(sentences, c.Say("flip.matrix.any"))
		}
	case f.Form == reducedForm:
		sentences = append(sentences, c.Say("flip.matrix.quiet", args...))
		if f.game.Nullity() > mostQuietPanels {
			sentences = append(sentences, c.Say("flip.matrix.some", message.Int("shown", mostQuietPanels)))
		}
	}
	if f.game.States() > 2 {
		sentences = append(sentences, say(c, f.game, "flip.matrix.modulo"))
	}
	return prose.Sentences(sentences...)
}

func (f *Matrix) words(c *figure.Context, note string) figure.Words {
	title := say(c, f.game, "flip.matrix.title", message.Text("form", f.Form))
	alt := []string{c.Say("flip.matrix.alt", message.Text("title", title), message.Int("rows", len(f.entries)), message.Int("columns", countButtons(f.game))), note}
	if len(f.entries)*len(f.entries[0]) <= 4*mostSpelt {
		alt = append(alt, c.Say("flip.matrix.rows", message.Text("rows", strings.Join(matrixRows(f.entries), "/"))))
	}
	if f.hasBoard() {
		alt = append(alt, sayBoard(c.Lang, f.game, f.board, "start"))
	}
	words := wordsOf(c, f.game, title, alt...)
	words.Caption = sayPress(c.Lang, f.game)
	return words
}

// matrixRows writes each row as digits.
func matrixRows(m flip.Matrix) []string {
	rows := make([]string, len(m))
	for i, row := range m {
		digits := make([]byte, len(row))
		for j, entry := range row {
			digits[j] = '0' + entry
		}
		rows[i] = string(digits)
	}
	return rows
}
