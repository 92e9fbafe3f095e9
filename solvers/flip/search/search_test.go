package search

import (
	"errors"
	"slices"
	"testing"

	"puzzlepress/solvers/flip/effort"
	"puzzlepress/solvers/flip/linear"
	"puzzlepress/tools/baseline/queue"
)

type solver func(w *linear.Wiring, c Coset, bound int, meter *effort.Meter) (Result, error)

func grid(rows, columns int) *linear.Wiring {
	return linear.Stencil{Offsets: linear.Plus()}.Wire(rows, columns)
}

func matrix(n int, wired func(button, light int) bool) *linear.Wiring {
	toggles := make([][]int32, n)
	for i := range n * n {
		if wired(i/n, i%n) {
			toggles[i/n] = append(toggles[i/n], int32(i%n))
		}
	}
	return linear.Lists(1, n, toggles)
}

// checkBoards compares a solver with the queue search, both unlimited and cut short.
func checkBoards(t *testing.T, w *linear.Wiring, lit bool, stride int, solve solver) {
	t.Helper()
	game := queue.Game{Lit: lit, Unlit: !lit}
	for button := range int32(w.Len()) {
		lights := linear.NewBits(w.Len())
		w.Press(lights, button)
		game.Toggles = append(game.Toggles, uint32(lights[0]))
	}
	depths, _ := game.Search()
	quiet := slices.Collect(w.System().Quiet())
	for board := 1; board < len(depths); board += stride {
		presses, ok := w.System().Solve(linear.Bits{uint64(board)})
		if !ok {
			continue
		}
		for _, steps := range []int64{0, int64(board%2000 + 1)} {
			meter := effort.New(t.Context(), steps)
			lightest, bound := Coset{Presses: presses, Quiet: quiet}.Lightest(meter, 0)
			got, err := solve(w, Coset{Presses: lightest, Quiet: quiet}, bound, meter)
			depth := int(depths[board])
			if errors.Is(err, ErrExhausted) && depth == queue.Unreached || errors.Is(err, ErrStopped) && steps > 0 {
				continue
			}
			if err != nil || !replays(game, uint32(board), got.Presses) || got.Bound > depth || steps == 0 && got.Bound != len(got.Presses) {
				t.Fatalf("board %b of %b with %d steps: got %v, %v; want depth %d", board, game.Toggles, steps, got, err, depth)
			}
		}
	}
}

func replays(game queue.Game, board uint32, presses []int32) bool {
	for _, button := range presses {
		if (board>>button&1 == 1) != game.Lit {
			return false
		}
		board ^= game.Toggles[button]
	}
	return board == 0
}

func TestMutualAgainstBruteForce(t *testing.T) {
	checkBoards(t, grid(3, 4), true, 1, SolveMutual)
	checkBoards(t, grid(1, 13), true, 7, SolveMutual)
	checkBoards(t, linear.Stencil{Offsets: linear.Block()}.Wire(4, 4), true, 37, SolveMutual)
	checkBoards(t, linear.Stencil{Offsets: linear.Plus(), WrapsAcross: true, WrapsDown: true}.Wire(4, 4), true, 37, SolveMutual)
	random := effort.Random(1)
	for trial := range 40 {
		const n = 9
		var edge [n][n]bool
		for i := range n * n {
			edge[i/n][i%n] = random.Below(16) <= trial%8
		}
		checkBoards(t, matrix(n, func(a, b int) bool { return a == b || edge[a][b] || edge[b][a] }), true, 5, SolveMutual)
	}
}

func TestGeneralAgainstBruteForce(t *testing.T) {
	random := effort.Random(2)
	for trial := range 60 {
		const n = 10
		var wired [n][n]bool
		for i := range n * n {
			// Every fifth matrix repeats its first three buttons, for a large nullity.
			wired[i/n][i%n] = random.Below(3) == 0 || trial%3 == 0 && i/n == i%n
			if trial%5 == 0 {
				wired[i/n][i%n] = wired[i/n%3][i%n]
			}
		}
		lit, stride := trial%2 == 0, 61
		if trial%5 == 0 {
			stride = 1
		}
		checkBoards(t, matrix(n, func(a, b int) bool { return wired[a][b] }), lit, stride,
			func(w *linear.Wiring, c Coset, bound int, meter *effort.Meter) (Result, error) {
				whenRight := linear.Bits{0}
				if !lit {
					whenRight[0] = 1<<n - 1
				}
				return SolveGeneral(w, c, bound, whenRight, nil, meter)
			})
	}
}

func TestOnlyASlowRoundIsDropped(t *testing.T) {
	for _, c := range []struct {
		side, spent, gap int
		finished         uint64
		dropped          bool
	}{
		{20, 2 * trialSteps, 4, 0, true},
		{20, 2 * trialSteps, 12, wholeTree / 2, true},
		{20, 2 * trialSteps, 4, wholeTree / 2, false},
		{20, 1000, 12, 0, false},
		{6, 2 * trialSteps, 12, 0, false},
	} {
		w, meter := grid(c.side, c.side), effort.New(t.Context(), 0)
		meter.Spend(c.spent)
		// With nothing left to press, place succeeds unless it gives up first.
		e := exact{tally: newTally(w), meter: meter, buttons: everyButton(w), gap: c.gap, finished: c.finished}
		if solved := e.place(0, 1); solved == c.dropped || meter.Stopped() != c.dropped {
			t.Errorf("%+v: solved is %v", c, solved)
		}
	}
}
