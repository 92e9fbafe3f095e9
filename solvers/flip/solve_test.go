package flip_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"puzzlepress/solvers/flip"
)

func solve(t *testing.T, m model, board flip.Board, budget flip.Budget) *flip.Solution {
	t.Helper()
	solution, err := m.game(t).Solve(t.Context(), board, budget)
	if err != nil {
		t.Fatalf("%v: %v", board, err)
	}
	m.replay(t, board, solution.Presses)
	return solution
}

func TestKnownBoards(t *testing.T) {
	anyButton := flip.Rules{Press: flip.PressAny}
	for _, c := range []struct {
		board   string
		rules   flip.Rules
		length  int
		pressed string
	}{
		{"010/110/011", anyButton, 4, "111/000/001"},
		{"11000/10000/00000/00000/00000", flip.Rules{}, 1, "10000/00000/00000/00000/00000"},
		{"111/111/111", flip.Rules{Shape: flip.King}, 1, "000/010/000"},
		{"000/000", flip.Rules{}, 0, "000/000"},
		{"111/111", flip.Rules{Goal: flip.GoalOn}, 0, "000/000"},
		{"1", flip.Rules{}, 1, "1"},
		{"1", flip.Rules{Shape: flip.Torus}, 1, "1"},
		{"101", flip.Rules{}, 2, "101"},
		{"1/0/1", flip.Rules{}, 2, "1/0/1"},
		{"11/10", flip.Rules{Shape: flip.Torus}, 1, "10/00"},
		{"00100/01110/00000/00000/00000", flip.Rules{}, 20, ""},
		{"00100/01110/00000/00000/00000", anyButton, 10, ""},
		{"00000/00000/00100/00000/00000", flip.Rules{}, 19, ""},
		{"00000/00000/00100/00000/00000", anyButton, 11, ""},
		{"11111/11111/11011/11111/11111", flip.Rules{Press: flip.PressUnlit, Goal: flip.GoalOn}, 19, ""},
		{"11111/11111/11111/11111/11111", flip.Rules{}, 15, ""},
		{"100001/011110/011110/011110/100001", flip.Rules{}, 32, ""}, // the one deepest board of the 5×6 table
	} {
		game, board := parse(t, c.board, c.rules)
		solution := solve(t, shapeModel(board.Size(), c.rules), board, flip.Unlimited)
		pressed := game.Blank().Toggle(solution.Presses...).String()
		if len(solution.Presses) != c.length || !solution.Optimal() || c.pressed != "" && pressed != c.pressed {
			t.Errorf("%v in %v: got %+v, want %d presses %s", board, game, solution, c.length, c.pressed)
		}
	}
}

func TestUnsolvableBoards(t *testing.T) {
	for _, text := range []string{"01000/00100/11000/00100/01110", "00000/00000/00000/00000/01100"} {
		game, board := parse(t, text, flip.Rules{})
		no, ok := errors.AsType[*flip.UnsolvableError](game.Check(board))
		if !ok || no.Proof == nil || no.Obstacle != flip.Invariant || no.Sum%2 == 0 {
			t.Fatalf("%v: got %v", board, no)
		}
		shapeModel(board.Size(), flip.Rules{}).checkProof(t, board, *no.Proof)
	}
	game, board := parse(t, "101/000/101", flip.Rules{Goal: flip.GoalOn})
	if err := game.Check(board); err == nil || !strings.Contains(err.Error(), string(flip.NoLastPress)) {
		t.Errorf("got %v", err)
	}
	if err := newGame(t, 2, 2, flip.Rules{}).Check(board); err == nil || !strings.Contains(err.Error(), "the game is 2×2") {
		t.Errorf("got %v", err)
	}
}

func TestTransposeTakesAsLong(t *testing.T) {
	wide, tall := shapeModel(flip.Size{Rows: 3, Columns: 5}, flip.Rules{}), shapeModel(flip.Size{Rows: 5, Columns: 3}, flip.Rules{})
	for seed := range uint64(50) {
		board, turned := wide.game(t).Random(seed), tall.game(t).Blank()
		for _, c := range board.Cells() {
			turned = turned.Toggle(flip.Cell{Row: c.Column, Column: c.Row})
		}
		if a, b := solve(t, wide, board, flip.Unlimited), solve(t, tall, turned, flip.Unlimited); len(a.Presses) != len(b.Presses) {
			t.Errorf("%v takes %d presses, and %v takes %d", board, len(a.Presses), turned, len(b.Presses))
		}
	}
}

// The terms are from the OEIS (oeis.org, CC BY-SA 4.0).
func TestPublishedSequences(t *testing.T) {
	fewest := []int{1, 4, 5, 4, 15, 28, 33, 40, 25, 44, 55, 72, 105, 56, 117, 104, 147, 188, 141, 224, 245, 276, 231} // A075464
	nullity := map[flip.Shape]map[int]int{
		flip.Grid:  {4: 4, 5: 2, 6: 0, 9: 8, 30: 20, 39: 32, 61: 40, 79: 64}, // A159257
		flip.Torus: {1: 0, 2: 0, 3: 4, 5: 8, 10: 16, 80: 128},                // A165738
	}
	for i, want := range fewest {
		m := shapeModel(flip.Size{Rows: i + 1, Columns: i + 1}, flip.Rules{Press: flip.PressAny})
		if got := solve(t, m, m.game(t).Blank().Invert(), 1); len(got.Presses) != want || !got.Optimal() {
			t.Errorf("all on %v: %d presses, bound %d; want %d", m.size, len(got.Presses), got.LowerBound, want)
		}
	}
	for shape, terms := range nullity {
		for n, want := range terms {
			game := newGame(t, n, n, flip.Rules{Shape: shape})
			patterns := slices.Collect(game.QuietPatterns())
			if game.Nullity() != want || len(patterns) != want {
				t.Errorf("%v: nullity %d with %d patterns, want %d", game, game.Nullity(), len(patterns), want)
			}
			for _, pattern := range patterns[max(0, len(patterns)-8):] {
				if pattern.Count() == 0 || game.Apply(game.Blank(), pattern.Cells()...).Count() != 0 {
					t.Errorf("%v: %v is not quiet", game, pattern)
				}
			}
		}
	}
}

func TestHugeNullityGetsAnHonestBound(t *testing.T) {
	m := shapeModel(flip.Size{Rows: 50, Columns: 50}, flip.Rules{Shape: flip.King, Press: flip.PressAny})
	// A press covers 3×3, so it takes 17×17 of them.
	if got := solve(t, m, m.game(t).Blank().Invert(), flip.Quick); len(got.Presses) != 289 || !got.Optimal() {
		t.Errorf("got %d presses, bound %d", len(got.Presses), got.LowerBound)
	}
	// The true minimum is 561 (OEIS A075464), which this budget cannot prove.
	m = shapeModel(flip.Size{Rows: 39, Columns: 39}, flip.Rules{Press: flip.PressAny})
	if got := solve(t, m, m.game(t).Blank().Invert(), 1000); got.Optimal() || got.LowerBound > 561 || len(got.Presses) < 561 {
		t.Errorf("got %d presses, bound %d", len(got.Presses), got.LowerBound)
	}
}

func TestRandomBoardsAreProved(t *testing.T) {
	for _, side := range []int{6, 7} {
		m := shapeModel(flip.Size{Rows: side, Columns: side}, flip.Rules{})
		for seed := range uint64(100) {
			if board := m.game(t).Random(seed); !solve(t, m, board, flip.Quick).Optimal() {
				t.Errorf("%v is not proved", board)
			}
		}
	}
}

func TestFallbackIsShortAndRepeatable(t *testing.T) {
	m := shapeModel(flip.Size{Rows: 100, Columns: 100}, flip.Rules{})
	game := m.game(t)
	board := game.Random(1)
	first, again := solve(t, m, board, 20_000), solve(t, m, board, 20_000)
	chase, err := game.Chase(board)
	if err != nil {
		t.Fatal(err)
	}
	if n := len(first.Presses); first.Optimal() || n > first.LowerBound*105/100 || n > len(chase.Steps)/3 {
		t.Errorf("%d presses, beside a bound of %d and a chase of %d", n, first.LowerBound, len(chase.Steps))
	}
	if !cmp.Equal(first, again) {
		t.Error("the same budget gave two results")
	}
	for _, shape := range []flip.Shape{flip.King, flip.Torus} {
		m := shapeModel(flip.Size{Rows: 20, Columns: 20}, flip.Rules{Shape: shape})
		if got := solve(t, m, m.game(t).Random(1), 1000); got.LowerBound > len(got.Presses) {
			t.Errorf("%s: the bound %d is above the solution", shape, got.LowerBound)
		}
	}
}

func TestLimits(t *testing.T) {
	late, stop := context.WithDeadline(t.Context(), time.Unix(0, 0))
	defer stop()
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	m := shapeModel(flip.Size{Rows: 5, Columns: 5}, flip.Rules{})
	game, board := parse(t, "00100/01110/00000/00000/00000", m.rules)
	solution, err := game.Solve(late, board, flip.Unlimited)
	if err != nil || solution.Optimal() || solution.LowerBound < 10 || solution.LowerBound > 20 {
		t.Fatalf("past the deadline: got %+v, %v", solution, err)
	}
	m.replay(t, board, solution.Presses)
	if _, err := game.Solve(late, board, flip.Quick); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("with a budget, the clock must not shape the result: got %v", err)
	}
	if _, err := game.Solve(cancelled, board, flip.Unlimited); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: got %v", err)
	}
	custom := matrixModel(flip.Size{Rows: 7, Columns: 7}, flip.Rules{Press: flip.PressLit}, 1).game(t)
	if _, err := custom.Solve(t.Context(), custom.Random(1), 1); !errors.Is(err, flip.ErrUndecided) {
		t.Errorf("a stopped search: got %v", err)
	}
}

func TestRandomIsPortable(t *testing.T) {
	got := fmt.Sprint(newGame(t, 5, 5, flip.Rules{}).Random(1), newGame(t, 1, 12, flip.Rules{Shape: flip.Orbix, Goal: flip.GoalOn}).Random(1))
	if want := "10111/11111/01001/11100/01111 011001000000"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestLegal(t *testing.T) {
	for press, want := range map[flip.Press]string{flip.PressLit: "true false", flip.PressUnlit: "false true", flip.PressAny: "true true"} {
		game, board := parse(t, "10", flip.Rules{Press: press})
		lit, unlit, outside := flip.Cell{Row: 1, Column: 1}, flip.Cell{Row: 1, Column: 2}, flip.Cell{Row: 2, Column: 1}
		got := fmt.Sprint(game.Legal(board, lit), game.Legal(board, unlit))
		if got != want || game.Legal(board, outside) || !game.AnyButton().Legal(board, unlit) {
			t.Errorf("%v: got %s, want %s", game, got, want)
		}
	}
}

func TestAHugeBoardHeedsItsDeadlineBeforeAnySolution(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 0)
	defer cancel()
	for _, game := range []*flip.Game{newGame(t, 500, 500, flip.Rules{Shape: flip.King}), parseGame(t, "size: 40\nstates: 3")} {
		if _, err := game.Solve(ctx, game.Random(1), flip.Unlimited); !errors.Is(err, flip.ErrUndecided) {
			t.Errorf("%v: got %v", game, err)
		}
		if err := game.Check(game.Random(1)); err != nil {
			t.Errorf("%v, after it was stopped: %v", game, err)
		}
	}
}
