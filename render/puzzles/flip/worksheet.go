package flip

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/render/figure"
	"puzzlepress/render/puzzles/flip/arrange"
	"puzzlepress/solvers/flip"
)

// Worksheet is boards in rising order with room to work, and then their answers.
type Worksheet struct {
	Board               []string `arg:"" optional:"" sep:"none" help:"Your own boards, or @FILE with any number of them. With none, it generates boards."`
	BoardOptions        `embed:""`
	Presses             Lengths `placeholder:"N|A-B" help:"The length of the shortest solutions, or a range to rise through (default 2-7)."`
	Count               *int    `placeholder:"N" help:"How many boards to generate (default 12)."`
	figure.SheetOptions `embed:""`

	puzzles []worksheetPuzzle
}

type worksheetPuzzle struct {
	plan *arrange.Plan
	// solution is nil if there is none.
	solution *flip.Solution
	// board is the word, and options are those, that a recipe names the puzzle by.
	board   string
	options []string
	// isID says that the word is a Tatham game ID, and so names the game too.
	isID bool
}

// Solve implements figure.Figure.
func (f *Worksheet) Solve(in figure.Input) error {
	if len(f.Board) == 0 {
		return f.generate(in)
	} else if f.Count != nil || f.Presses != (Lengths{}) {
		return errors.New("give your own boards, or --count and --presses, not both")
	}
	return readBoards(in, f.BoardOptions, f.Board, func(game *flip.Game, board flip.Board) error { return f.add(in, game, board) })
}

func (f *Worksheet) generate(in figure.Input) error {
	order := Order{Presses: cmp.Or(f.Presses, Lengths{Fewest: 2, Most: 7}), Count: cmp.Or(f.Count, new(12)), Seed: f.Seed}
	game, err := f.NewGame(in.Word)
	if err == nil {
		err = cmp.Or(figure.CheckWorksheet(*order.Count), checkExercise(game))
	}
	if err != nil {
		return err
	}
	levels, err := order.Levels(in.Ctx, game)
	// A small game may have no board as hard as the default asks.
	if few, ok := errors.AsType[*flip.TooFewError](err); ok && order.Presses != f.Presses && few.GodsNumber != nil && *few.GodsNumber > 0 {
		order.Presses = Lengths{Fewest: 1, Most: *few.GodsNumber}
		levels, err = order.Levels(in.Ctx, game)
	}
	for i := 0; err == nil && i < len(levels); i++ {
		err = f.add(in, game, levels[i].Board)
	}
	return err
}

func (f *Worksheet) add(in figure.Input, game *flip.Game, board flip.Board) error {
	if err := figure.CheckWorksheet(len(f.puzzles) + 1); err != nil {
		return err
	}
	if len(f.puzzles) > 0 && game.Fingerprint() != f.puzzles[0].plan.Game.Fingerprint() {
		first := f.puzzles[0].plan.Game
		if ReachOf(game) == Own || sayRule(message.Language{}, game) != sayRule(message.Language{}, first) {
			return errors.New("its game has another rule than the first board's, and a worksheet states one")
		}
	}
	solution, err := solveExercise(in, game, board)
	if err != nil {
		return err
	}
	p, err := f.name(in, game, board)
	p.plan, p.solution = arrange.Of(game), solution
	f.puzzles = append(f.puzzles, p)
	return err
}

// name finds the plainest words for a puzzle, and checks that they are read back as just that puzzle.
func (f *Worksheet) name(in figure.Input, game *flip.Game, board flip.Board) (worksheetPuzzle, error) {
	reads := func(o GameOptions, word string) bool {
		read, same, err := BoardOptions{GameOptions: o}.Read(in.Word, word)
		return err == nil && read.Fingerprint() == game.Fingerprint() && same.Equal(board)
	}
	sized := f.GameOptions
	sized.Size = game.Size()
	for _, o := range []GameOptions{f.GameOptions, sized} {
		// The legend has no board, so the options alone must give the game.
		if alone, err := o.NewGame(in.Word); err == nil && alone.Fingerprint() == game.Fingerprint() && reads(o, board.String()) {
			return worksheetPuzzle{board: board.String(), options: o.words()}, nil
		}
	}
	if id := game.ID(board); reads(f.GameOptions, id) {
		return worksheetPuzzle{board: id, options: f.words(), isID: true}, nil
	}
	return worksheetPuzzle{}, errors.New("no recipe can name its game; write the game as a file, and give that with --game")
}

// words returns the options as a recipe gives them.
func (o GameOptions) words() (all []string) {
	add := func(name, value string) {
		if value != "" {
			all = append(all, name, value)
		}
	}
	add("--game", o.Game)
	if o.Size != (flip.Size{}) {
		add("--size", fmt.Sprintf("%dx%d", o.Size.Rows, o.Size.Columns))
	}
	add("--press", string(o.Press))
	add("--goal", string(o.Goal))
	add("--shape", string(o.Shape))
	if o.States != nil {
		add("--states", strconv.Itoa(*o.States))
	}
	return all
}

// Markdown implements figure.Sheet.
func (f *Worksheet) Markdown(c *figure.Context) (figure.Markdown, error) {
	first, widest, longest := f.puzzles[0], 1.0, 0
	game, title := first.plan.Game, gameName(c.Lang, first.plan.Game)
	for _, p := range f.puzzles {
		widest = max(widest, p.plan.Width)
		if p.solution != nil {
			longest = max(longest, len(p.solution.Presses))
		}
		if p.plan.Game.Size() != game.Size() {
			title = c.Say("flip.worksheet.title")
		}
	}
	// If one board has no solution, the lengths of the others would give it away.
	doubt := slices.ContainsFunc(f.puzzles, func(p worksheetPuzzle) bool { return p.solution == nil })
	task := c.Say("flip.worksheet.task", message.Text("button", sayButton(c.Lang, game, exampleButton(first.plan))),
		message.Flag("rows", !first.plan.Free() && !first.plan.Apart && ReachOf(game) != Own), message.Flag("doubt", doubt))
	w := figure.Worksheet{
		Title: title, Rule: prose.Sentences(sayRule(c.Lang, game), task), Reading: c.Say("flip.worksheet.reading"),
		Legend: []string{"flip", "legend"}, Across: 1, AnswersAcross: min(max(int(24/widest), 1), 3), Lines: 2,
	}
	if first.isID {
		w.Legend = append(w.Legend, first.board)
	}
	w.Legend = append(w.Legend, first.options...)
	if game.States() == 2 && widest <= 5 && longest <= 10 {
		w.AnswersAcross = 4
	}
	// The first page holds five or six exercises, and the others eight. The question is not worth a page of its own.
	if over := len(f.puzzles) % 8; over != 5 && over != 6 {
		w.Question = c.Say("flip.worksheet.question")
	}
	for _, p := range f.puzzles {
		recipe := append([]string{"flip", figure.ExerciseName, p.board}, p.options...)
		if doubt {
			recipe = append(recipe, "--hide", lengthPart, "--blanks", strconv.Itoa(min(max(longest-1, 0), limit.Blanks)))
		}
		w.Exercises = append(w.Exercises, recipe)
	}
	return w.Markdown(c, "flip worksheet"), nil
}
