package auzzle_test

import (
	"fmt"
	"slices"
	"testing"

	"puzzlepress/solvers/auzzle"
)

// replay checks a solution against the model.
func replay(t *testing.T, w *world, m model, solution *auzzle.Solution) {
	t.Helper()
	if solution.Fewest != w.fewest[m] {
		t.Fatalf("%s: fewest %d, want %d", m, solution.Fewest, w.fewest[m])
	}
	for _, step := range solution.Steps {
		m = m.turn(step.Move.String())
		if m.state() != step.State {
			t.Fatalf("%s: step %+v, want %s", solution.Start, step, m)
		}
	}
	if !m.solved(w.bits) {
		t.Fatalf("%s: %s leaves %s", solution.Start, solution.Moves(), m)
	}
}

// seen is a tree of the views met so far, and the move that was made after them.
type seen struct {
	move auzzle.Move
	next map[auzzle.View]*seen
}

// checkViewsDecide fails if two solutions that had seen the same views made different moves.
func (at *seen) checkViewsDecide(t *testing.T, view auzzle.View, steps []auzzle.Step) {
	t.Helper()
	for _, step := range steps {
		if at.next[view] == nil {
			at.next[view] = &seen{step.Move, map[auzzle.View]*seen{}}
		}
		at = at.next[view]
		if at.move != step.Move {
			t.Fatalf("the same views led to %s and to %s", at.move, step.Move)
		}
		view = step.View
	}
}

func checkEveryArrangement(t *testing.T, p *auzzle.Puzzle) {
	t.Helper()
	w := newWorld(p)
	for _, method := range []auzzle.Method{auzzle.Shortest, auzzle.Magic, auzzle.Magnets} {
		worst, total, views := 0, 0, seen{next: map[auzzle.View]*seen{}}
		for _, m := range w.all {
			solution, err := p.Solve(m.state(), method)
			if err != nil {
				t.Fatal(err)
			}
			replay(t, w, m, solution)
			if method != auzzle.Shortest {
				views.checkViewsDecide(t, p.View(solution.Start), solution.Steps)
			} else if len(solution.Steps) != w.fewest[m] {
				t.Fatalf("%s: %s is not shortest", m, solution.Moves())
			}
			worst, total = max(worst, len(solution.Steps)), total+len(solution.Steps)
		}
		if run, _ := p.Measure(method); run.WorstCase != worst || run.Mean != float64(total)/float64(len(w.all)) {
			t.Errorf("%s, %s: measured %+v, want worst %d and total %d", p, method, run, worst, total)
		}
	}
}

func TestEveryMethodSolvesEveryArrangement(t *testing.T) {
	puzzles := []*auzzle.Puzzle{standard(t, 3), standard(t, 4)}
	for _, c := range smallSets {
		puzzles = append(puzzles, assemble(t, c.pieces, c.bits))
	}
	for _, p := range puzzles {
		if _, solvable := p.Solved(); solvable {
			t.Run(fmt.Sprint(p), func(t *testing.T) {
				t.Parallel()
				checkEveryArrangement(t, p)
			})
		}
	}
}

func TestSolvedNeedsNoMoves(t *testing.T) {
	for _, method := range []auzzle.Method{auzzle.Shortest, auzzle.Magic, auzzle.Magnets} {
		solution, err := standard(t, 3).Solve(state("0412/7635"), method)
		if err != nil || solution.Steps == nil || len(solution.Steps) != 0 || solution.Moves() == nil {
			t.Errorf("%s: %+v, %v", method, solution, err)
		}
	}
}

func TestSolveRefusesOtherPiecesAndMethods(t *testing.T) {
	p := standard(t, 3)
	if _, err := p.Solve(state("0123/4566"), auzzle.Shortest); err == nil {
		t.Error("solved a state of other pieces")
	}
	if _, err := p.Solve(p.Pieces(), "magik"); err == nil {
		t.Error("solved by an unknown method")
	}
}

// The labels come from views. Here they are checked against the pieces: in case A,
// every pair has a piece in each layer.
func TestMagicNamesTheTrueCase(t *testing.T) {
	p := standard(t, 3)
	for _, m := range newWorld(p).all {
		solution, _ := p.Solve(m.state(), auzzle.Magic)
		before, phase := solution.Start, 1
		for _, step := range solution.Steps {
			if step.Phase < phase || step.Purpose == "" || (step.Case == "") != (step.Phase == 1) {
				t.Fatalf("%s: step %+v", m, step)
			}
			if step.Phase > phase && step.Purpose != "to the back" {
				top := before[:4]
				sharing := slices.ContainsFunc(top, func(piece auzzle.Piece) bool { return slices.Contains(top, piece.Mate(3)) })
				phase = step.Phase
				if sharing != (step.Case == "B") {
					t.Fatalf("%s: phase %d from %s is called case %s", m, phase, before, step.Case)
				}
			}
			before = step.State
		}
	}
}

func checkedCases(t *testing.T, bits int) []auzzle.Case {
	t.Helper()
	cases, err := standard(t, bits).Cases()
	if err != nil {
		t.Fatal(err)
	}
	var counts []int
	for _, c := range cases {
		counts = append(counts, c.Arrangements)
	}
	if !slices.Equal(counts, []int{768, 2304, 384, 384}) {
		t.Fatalf("arrangements by case: %v", counts)
	}
	return cases
}

func TestCases(t *testing.T) {
	checkedCases(t, 4)
	cases := checkedCases(t, 3)
	ambiguous := slices.DeleteFunc(slices.Clone(cases[2].Fronts), func(front [2]uint8) bool { return !slices.Contains(cases[3].Fronts, front) })
	if want := [][2]uint8{{0, 0}, {2, 2}, {5, 5}}; !slices.Equal(ambiguous, want) {
		t.Errorf("front views that fit both cases: %v", ambiguous)
	}
	for i, want := range []string{"T T T", "T T T R T' R T R B T R T' R T R T", "R T' R T", "T' B R T' R T R T' B B R T' R T"} {
		if got := (&auzzle.Solution{Steps: cases[i].Steps}).Moves().String(); got != want {
			t.Errorf("phase %d, case %s: %s", cases[i].Phase, cases[i].Name, got)
		}
	}
}
