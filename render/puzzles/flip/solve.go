package flip

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"time"

	"puzzlepress/internal/console"
	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/solvers/flip"
)

type solveCmd struct {
	Position     `embed:""`
	MethodOption `embed:""`
	Timeout      time.Duration `default:"30s" placeholder:"30s" help:"When to settle for the best solution so far (default 30s)."`
	Each         bool          `help:"Solve every board in the file: one a line, blocks between blank lines, or a JSON list."`
	JSON         bool          `help:"Print JSON; with --each, an object a line." xor:"format"`
	CSV          bool          `help:"With --each, print CSV." xor:"format"`

	started time.Time
}

func (*solveCmd) Help() string {
	return `Examples:

  puzzlepress solve flip 00100/01110/00000/00000/00000
  puzzlepress solve flip @board.txt --method chase
  puzzlepress solve flip random --size 7 --seed 3 --json
  puzzlepress solve flip all-on --size 100 --press any
  puzzlepress solve flip random --game lights-out-2000
  puzzlepress solve flip @levels.txt --each --csv`
}

type solutionJSON struct {
	console.SolveJSON[[2]int]
	Board        flip.Board  `json:"board"`
	QuietPattern *flip.Board `json:"quiet_pattern,omitempty"`
	Steps        []stepJSON  `json:"steps,omitempty"`
}

type stepJSON struct {
	Phase  flip.Phase  `json:"phase"`
	Reason flip.Reason `json:"reason"`
	Target [2]int      `json:"target"`
	Trick  int         `json:"trick,omitempty"`
}

func (c *solveCmd) Run(a *console.Console) error {
	if c.Timeout < 0 {
		return fmt.Errorf("--timeout %v is negative", c.Timeout)
	}
	if c.Each {
		return c.runEach(a)
	} else if c.CSV {
		return errors.New("--csv goes with --each")
	}
	c.started = time.Now()
	game, board, err := c.Read(a.Input, c.Board)
	if err != nil {
		return err
	}
	if side := squareSide(board); side > 0 && c.Size == (flip.Size{}) && c.Game == "" && !strings.Contains(c.Board, ":") {
		a.Warn(fmt.Sprintf("this is read as one row of %d lights; for a %d×%[2]d board say --size %[2]d, and for one row --size 1x%[1]d", side*side, side))
	}
	status := a.StartProgress("Searching")
	found, err := c.solve(a.Ctx, game, board)
	status.Finish()
	// A large solution is millions of short lines, and Ctrl-C must stop those too.
	a, flush := a.Buffered()
	defer flush()
	switch {
	case err != nil:
		return err
	case c.JSON:
		err = console.PrintJSON(a, found.json(board))
	case found.impossible != nil:
		printProof(a, game, board, found.impossible)
	case found.chase != nil:
		printChase(a, game, board, found.chase)
	default:
		printSolution(a, game, board, found.solution)
	}
	err = cmp.Or(err, a.Ctx.Err())
	if err == nil && found.impossible != nil {
		return console.ErrAnswerNo
	}
	return err
}

// squareSide returns the side of the square that a board of one row could be instead, or 0.
func squareSide(board flip.Board) int {
	size := board.Size()
	if side := int(math.Sqrt(float64(size.Columns))); size.Rows == 1 && side >= 3 && side*side == size.Columns {
		return side
	}
	return 0
}

// An outcome is a solution, with its chase if it is one, or the proof that there is none.
type outcome struct {
	solution   *flip.Solution
	chase      *flip.Chase
	impossible *flip.UnsolvableError
}

func (c *solveCmd) solve(ctx context.Context, game *flip.Game, board flip.Board) (found outcome, err error) {
	// Reading a large board is part of its time. With --each, every board has the whole time.
	timed, cancel := context.WithDeadline(ctx, cmp.Or(c.started, time.Now()).Add(c.Timeout))
	defer cancel()
	if c.Method == "chase" {
		found, err = c.chase(ctx, timed, game, board)
	} else {
		found.solution, err = game.Solve(timed, board, flip.Unlimited)
	}
	if errors.Is(err, flip.ErrUndecided) && timed.Err() != nil {
		err = fmt.Errorf("%w; a --timeout above %v may settle it", err, c.Timeout)
	}
	if errors.As(err, &found.impossible) {
		err = nil
	}
	return found, cmp.Or(ctx.Err(), err)
}

// chase gives the search for a bound until timed ends. Half a chase is no answer, so that may run a moment longer.
func (c *solveCmd) chase(ctx, timed context.Context, game *flip.Game, board flip.Board) (outcome, error) {
	const grace = 900 * time.Millisecond
	deadline, _ := timed.Deadline()
	ctx, cancel := context.WithDeadline(ctx, deadline.Add(grace))
	defer cancel()
	found, err := UntilStopped(ctx, func() (found outcome, err error) {
		found.solution, found.chase, err = chaseWithBound(timed, game, board)
		return found, err
	})
	if errors.Is(err, context.DeadlineExceeded) {
		err = fmt.Errorf("the chase did not end within --timeout %v", c.Timeout)
	}
	return found, err
}

func (o outcome) json(board flip.Board) *solutionJSON {
	out := &solutionJSON{Board: board, SolveJSON: console.SolveJSON[[2]int]{Moves: [][2]int{}}}
	if o.impossible != nil {
		out.Reason, out.QuietPattern = reason(message.Language{}, o.impossible), o.impossible.Proof
		return out
	}
	out.Solvable, out.Length, out.Optimal, out.LowerBound = true, len(o.solution.Presses), o.solution.Optimal(), o.solution.LowerBound
	out.Moves = make([][2]int, out.Length)
	for i, press := range o.solution.Presses {
		out.Moves[i] = [2]int{press.Row, press.Column}
	}
	if o.chase != nil {
		out.Steps = make([]stepJSON, out.Length)
		for i, step := range o.chase.Steps {
			out.Steps[i] = stepJSON{step.Phase, step.Reason, [2]int{step.Target.Row, step.Target.Column}, step.Trick}
		}
	}
	return out
}

// lineWidth is the width in characters that a list of presses wraps at.
const lineWidth = 76

// printBoards prints boards side by side under their headings.
func printBoards(a *console.Console, game *flip.Game, headings []string, boards ...flip.Board) {
	width, height := 0, 0
	columns := make([][]string, len(boards))
	for i, board := range boards {
		columns[i] = append([]string{headings[i]}, rowsOf(game, board)...)
		width = max(width, len(headings[i]), board.Size().Columns)
		height = max(height, len(columns[i]))
	}
	a.Printf("\n")
	for row := range height {
		var line strings.Builder
		for _, column := range columns {
			column = append(column, make([]string, height-len(column))...)
			fmt.Fprintf(&line, "  %-*s ", width, column[row])
		}
		a.Printf("%s\n", strings.TrimRight(line.String(), " "))
	}
}

// rowsOf returns a board's rows, with spaces for its game's holes.
func rowsOf(game *flip.Game, board flip.Board) []string {
	rows := strings.Split(board.String(), "/")
	for r := 0; r < len(rows) && board.Size() == game.Size(); r++ {
		row := []byte(rows[r])
		for c := range row {
			if row[c] == '0' && !game.Has(flip.Cell{Row: r + 1, Column: c + 1}) {
				row[c] = ' '
			}
		}
		rows[r] = string(row)
	}
	return rows
}

func printProof(a *console.Console, game *flip.Game, board flip.Board, impossible *flip.UnsolvableError) {
	a.Printf("No solution: %s.\nThe game: %v.\n", reason(message.Language{}, impossible), game)
	if impossible.Proof != nil {
		printBoards(a, game, []string{"Board", "Pattern"}, board, *impossible.Proof)
	}
}

func printSolution(a *console.Console, game *flip.Game, board flip.Board, solution *flip.Solution) {
	standing := "the fewest possible"
	if !solution.Optimal() {
		standing = "the best found. No solution has fewer than " + prose.Number(solution.LowerBound)
	}
	a.Printf("%v: %s, %s.\n", game, prose.Count(len(solution.Presses), "press"), standing)
	if game.Rules().Press == flip.PressAny && len(solution.Presses) > 0 {
		printBoards(a, game, []string{"Board", "Presses"}, board, game.PressCounts(solution.Presses))
	} else {
		printBoards(a, game, []string{"Board"}, board)
	}
	if len(solution.Presses) == 0 {
		return
	}
	a.Printf("\nPress (row,column):\n")
	line := " "
	for _, press := range solution.Presses {
		word := " " + press.String()
		if len(line)+len(word) > lineWidth {
			a.Printf("%s\n", line)
			line = " "
			if a.Ctx.Err() != nil {
				return
			}
		}
		line += word
	}
	a.Printf("%s\n", line)
}

func printChase(a *console.Console, game *flip.Game, board flip.Board, chase *flip.Chase) {
	a.Printf("%v: %s by light chasing.\n", game, prose.Count(len(chase.Steps), "press"))
	printBoards(a, game, []string{"Board"}, board)
	headings := map[flip.Phase]string{
		flip.PhaseDown:  "Chase down",
		flip.PhaseTable: fmt.Sprintf("The bottom row is %v, so press by the table", chase.Entry.Row),
		flip.PhaseUp:    "Chase up",
	}
	width := len(fmt.Sprint(len(chase.Steps)))
	for i, step := range chase.Steps {
		if a.Ctx.Err() != nil {
			return
		}
		if i == 0 || step.Phase != chase.Steps[i-1].Phase {
			a.Printf("\n%s:\n", headings[step.Phase])
		}
		a.Printf("  %*d  %v  %s\n", width, i+1, step.Press, purposeOf(chase.Steps, i))
	}
}

func purposeOf(steps []flip.Step, i int) string {
	step, purpose := steps[i], "takes back the press that unlocked"
	switch step.Reason {
	case flip.ReasonChase:
		purpose = "clears " + step.Target.String()
	case flip.ReasonTable:
		purpose = "from the table"
	case flip.ReasonUnlock:
		purpose = "unlocks " + steps[i+1].Press.String()
	case flip.ReasonRestore:
		if step.Trick > 0 {
			purpose = "takes back the first"
		}
	}
	if step.Trick > 0 {
		return fmt.Sprintf("trick %d of 3: %s", step.Trick, purpose)
	}
	return purpose
}
