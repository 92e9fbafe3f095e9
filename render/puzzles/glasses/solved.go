package glasses

import (
	"context"
	"fmt"

	"puzzlepress/internal/results"
	"puzzlepress/solvers/glasses"
)

// Solved is a problem with some moves.
type Solved struct {
	glasses.Problem
	*glasses.Solution
}

// Shortest solves a problem.
func Shortest(ctx context.Context, problem glasses.Problem, order glasses.Order) (Solved, error) {
	solve := func() (*glasses.Solution, error) {
		solution, err := problem.Solve(order)
		return solution, explained(err, glasses.Puzzle{Glasses: len(problem.Start), Flip: problem.Flip, Adjacent: problem.Adjacent})
	}
	// A long row's solution is quick to find but megabytes to keep, while a poster of it is being written.
	if len(problem.Start) > 1000 {
		solution, err := solve()
		return Solved{problem, solution}, err
	}
	solution, err := results.Once(ctx, fmt.Sprint("glasses ", problem, order), solve)
	return Solved{problem, solution}, err
}

// Named returns the glasses that a move is named by: those that it skips, unless it turns fewer or only neighbours.
func (s Solved) Named(move int) (verb string, named []int) {
	if skipped := s.Skipped(move); len(skipped) > 0 && len(skipped) <= s.Flip && !s.Adjacent {
		return "skip", skipped
	}
	return "turn", s.Turned(move)
}
