package flip_test

import (
	"errors"
	"fmt"
	"testing"

	"puzzlepress/solvers/flip"
	"puzzlepress/tools/baseline/queue"
)

func BenchmarkDepthTable(b *testing.B) {
	for _, size := range []flip.Size{{Rows: 5, Columns: 5}, {Rows: 4, Columns: 6}} {
		b.Run(fmt.Sprintf("%dx%d/bitset", size.Rows, size.Columns), func(b *testing.B) {
			for b.Loop() {
				if _, err := newGame(b, size.Rows, size.Columns, flip.Rules{}).Analyze(b.Context(), flip.AnalysisOptions{}); err != nil {
					b.Fatal(err)
				}
			}
		})
		b.Run(fmt.Sprintf("%dx%d/queue", size.Rows, size.Columns), func(b *testing.B) {
			for b.Loop() {
				queue.Grid(size.Rows, size.Columns).Search()
			}
		})
	}
}

// BenchmarkRandomBoards also reports the means in docs/performance.md, for seeds from 1.
func BenchmarkRandomBoards(b *testing.B) {
	for _, c := range []struct{ side, boards int }{{5, 1000}, {6, 1000}, {7, 1000}, {10, 200}, {20, 20}, {100, 5}} {
		b.Run(fmt.Sprintf("%dx%[1]d", c.side), func(b *testing.B) {
			game := newGame(b, c.side, c.side, flip.Rules{})
			sums := map[string]int{}
			for b.Loop() {
				clear(sums)
				for seed := range uint64(c.boards) {
					board := game.Random(seed + 1)
					solution, err := game.Solve(b.Context(), board, flip.Quick)
					chase, chaseErr := game.Chase(board)
					if err := errors.Join(err, chaseErr); err != nil {
						b.Fatal(err)
					}
					sums["presses"] += len(solution.Presses)
					sums["bound"] += solution.LowerBound
					sums["chase"] += len(chase.Steps)
					if solution.Optimal() {
						sums["%proved"] += 100
					}
				}
			}
			for unit, sum := range sums {
				b.ReportMetric(float64(sum)/float64(c.boards), unit)
			}
		})
	}
}

func BenchmarkAllOn1000(b *testing.B) {
	for b.Loop() {
		game := newGame(b, 1000, 1000, flip.Rules{Press: flip.PressAny})
		if _, err := game.Solve(b.Context(), game.Blank().Invert(), flip.Unlimited); err != nil {
			b.Fatal(err)
		}
	}
}
