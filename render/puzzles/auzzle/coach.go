package auzzle

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"strings"

	"puzzlepress/internal/console"
	"puzzlepress/internal/prose"
	"puzzlepress/internal/results"
	"puzzlepress/solvers/auzzle"
)

type coachCmd struct {
	PuzzleOptions `embed:""`
}

func (*coachCmd) Help() string {
	return `Examples:

  puzzlepress coach auzzle
  puzzlepress coach auzzle --bits 4`
}

const coachHelp = `Hold the puzzle so that its left and right halves can turn, and keep it so.
Type its four columns: front-left, front-right, back-right, back-left.
Read each from left to right as you face it: 1 for magnets pulled in, 0 for
pushed out, as in %s.
You can also type undo, restart, help or quit.
`

// lesson is one sitting with the coach.
type lesson struct {
	*console.Console
	puzzle   *auzzle.Puzzle
	strategy *auzzle.Strategy
	coach    *auzzle.Coach
}

func (c *coachCmd) Run(a *console.Console) error {
	puzzle, err := c.Puzzle()
	if err != nil {
		return err
	}
	strategy, err := auzzleStrategy(a, puzzle)
	if err != nil {
		return err
	}
	l := &lesson{Console: a, puzzle: puzzle, strategy: strategy, coach: strategy.Coach()}
	l.help()
	a.Printf("It will take at most %s.\n", prose.Count(strategy.WorstCase(), "move"))
	lines := bufio.NewScanner(a.Stdin)
	for done := false; !done && a.Stdout.Err == nil; {
		a.Printf("\nview> ")
		if !lines.Scan() || a.Ctx.Err() != nil {
			a.Printf("\n")
			return whyEnded(cmp.Or(a.Ctx.Err(), lines.Err()))
		}
		done = l.answer(strings.ToLower(strings.TrimSpace(lines.Text())))
	}
	return nil
}

// auzzleStrategy returns a puzzle's strategy, or prints why it has none.
func auzzleStrategy(a *console.Console, puzzle *auzzle.Puzzle) (*auzzle.Strategy, error) {
	strategy, err := puzzle.Strategy()
	if reason, proved := results.NoSolution(explained(err)); proved {
		return nil, printNoAuzzleSolution(a, reason)
	}
	return strategy, err
}

// whyEnded explains input that stopped before the lesson did.
func whyEnded(err error) error {
	if errors.Is(err, bufio.ErrTooLong) {
		return fmt.Errorf("a line is longer than the limit of %d bytes", bufio.MaxScanTokenSize)
	}
	return cmp.Or(err, errors.New("the input ended before the puzzle was solved"))
}

// answer deals with one line, and reports whether the lesson is over.
func (l *lesson) answer(line string) bool {
	switch line {
	case "":
	case "quit", "q", "exit":
		return true
	case "help", "h", "?":
		l.help()
	case "undo", "u":
		l.undo()
	case "restart":
		l.coach = l.strategy.Coach()
		l.Printf("Starting again. Type what you see now.\n")
	default:
		return l.see(line)
	}
	return false
}

func (l *lesson) help() { l.Printf(coachHelp, l.puzzle.View(l.puzzle.Pieces())) }

func (l *lesson) see(line string) (solved bool) {
	view, err := auzzle.ParseView(line, l.puzzle.Bits())
	if err != nil {
		l.Printf("Not understood%s\n", l.misread(line, err))
		return false
	}
	advice, err := l.coach.See(view)
	switch {
	case err != nil:
		l.refuse(err)
	case advice.Left == 0:
		l.Printf("Solved in %s.\n", prose.Count(advice.Made, "move"))
		return true
	default:
		l.Printf("Move %d: %s (%s). At most %s to go, with this one.\n",
			advice.Made+1, advice.Move, advice.Move.Describe(), prose.Count(advice.Left, "move"))
	}
	return false
}

func (l *lesson) misread(line string, err error) string {
	if suggestion := prose.Suggest(line, []string{"undo", "restart", "help", "quit"}); suggestion != "" {
		return suggestion
	}
	other := 7 - l.puzzle.Bits() // 3 for 4, and 4 for 3
	if _, otherErr := auzzle.ParseView(line, other); otherErr == nil {
		return fmt.Sprintf(". For a puzzle with %d magnets a piece, quit and use --bits %d.", other, other)
	}
	return fmt.Sprintf(": %s. Type it again.", strings.TrimPrefix(err.Error(), "view: "))
}

func (l *lesson) refuse(err error) {
	l.Printf("That cannot be right: %s.\n", err)
	refusal, ok := errors.AsType[*auzzle.ViewError](err)
	if ok && len(refusal.Near) > 0 {
		l.Printf("It is one magnet away from %s.\n", sample(refusal.Near, len(refusal.Near)))
	}
	if last, begun := l.coach.Advice(); begun {
		l.Printf("Look again, after the move %s. If you made another move, or mistyped earlier, type restart.\n", last.Move)
	} else {
		l.Printf("Look again. If the view is right, the puzzle has other pieces than %s.\n", l.puzzle)
	}
}

func (l *lesson) undo() {
	last, begun := l.coach.Advice()
	if !begun {
		l.Printf("There is nothing to undo.\n")
		return
	}
	l.coach.Undo()
	back := last.Move.Inverse()
	l.Printf("Forgot the view %s. If you have already made %s, take it back with %s (%s).\nThen type what you see.\n",
		last.View, last.Move, back, back.Describe())
}
