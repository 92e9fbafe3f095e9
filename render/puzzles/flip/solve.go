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
		found.solution, found.chase, err = ChaseWithBound(timed, game, board)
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
