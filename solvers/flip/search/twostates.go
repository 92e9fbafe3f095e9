package search

import (
	"puzzlepress/solvers/flip/effort"
	"puzzlepress/solvers/flip/linear"
)

// twoStates is a game whose boards are the wrong lights, a bit each.
type twoStates struct {
	w         *linear.Wiring
	whenRight linear.Bits
	quiet     []linear.Bits // every sum of quiet patterns, or only the empty one if there are many
	exact     bool          // quiet holds them all
}

// SolveGeneral solves a board on any wiring. The buttons in whenRight may be
// pressed only when their light is right, and the others only when it is wrong.
// shortest may be nil, and the other arguments are those of SolveMutual.
func SolveGeneral(w *linear.Wiring, c Coset, bound int, whenRight linear.Bits, shortest *Shortest, meter *effort.Meter) (Result, error) {
	const fewPatterns = 6
	t := &twoStates{w: w, whenRight: whenRight, quiet: []linear.Bits{linear.NewBits(w.Len())}}
	t.exact = len(c.Quiet) <= fewPatterns && !c.Partial
	if t.exact {
		span := Coset{Presses: t.quiet[0], Quiet: c.Quiet}
		for sum := uint64(1); sum < 1<<len(c.Quiet); sum++ {
			t.quiet = append(t.quiet, span.Member(sum))
		}
	}
	g := general[uint64]{t, w.Len(), c.Presses, 16 * w.Len() * len(c.Presses), meter}
	return g.solve(bound, shortest)
}

func (t *twoStates) Board(owed []uint64) []uint64 { return t.w.Effect(owed) }

func (t *twoStates) Allows(board []uint64, button int32) bool {
	return linear.Bits(board).Get(int(button)) != t.whenRight.Get(int(button))
}

func (t *twoStates) Press(board, owed []uint64, button int32) {
	t.w.Press(board, button)
	linear.Bits(owed).Flip(int(button))
}

func (t *twoStates) TakeBack(board, owed []uint64, button int32) { t.Press(board, owed, button) }

func (t *twoStates) Estimate(board, owed []uint64, sure bool) int {
	if sure && !t.exact {
		return t.w.FewestPresses(board)
	}
	fewest := t.w.Len()
	for _, pattern := range t.quiet {
		fewest = min(fewest, pattern.Distance(owed))
	}
	return fewest
}
