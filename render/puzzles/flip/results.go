package flip

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"puzzlepress/internal/results"
	"puzzlepress/solvers/flip"
)

// Shortest returns the best solution that a fixed amount of search finds, so that it is the same on every machine.
func Shortest(ctx context.Context, game *flip.Game, board flip.Board) (*flip.Solution, error) {
	return results.Once(ctx, fmt.Sprint("flip shortest ", game.Fingerprint(), board), func() (*flip.Solution, error) {
		solution, err := game.Solve(ctx, board, flip.Quick)
		return solution, explained(err)
	})
}

// chaseBoard solves a board by light chasing.
func chaseBoard(ctx context.Context, game *flip.Game, board flip.Board) (*flip.Chase, error) {
	return results.Once(ctx, fmt.Sprint("flip chase ", game, game.Fingerprint(), board), func() (*flip.Chase, error) {
		chase, err := game.Chase(board)
		return chase, explained(err)
	})
}

// ChaseTable derives a game's chase table.
func ChaseTable(ctx context.Context, game *flip.Game) ([]flip.TableEntry, error) {
	return UntilStopped(ctx, game.ChaseTable)
}

// MethodOption chooses how to solve.
type MethodOption struct {
	Method string `default:"shortest" enum:"shortest,chase" placeholder:"shortest|chase" help:"The fewest presses, or light chasing, the method for people (default shortest)."`
}

// ChaseWithBound returns a chase, also as a solution. A chase promises nothing of its length, so a brief search supplies the bound, if the context's deadline lets it.
func ChaseWithBound(ctx context.Context, game *flip.Game, board flip.Board) (*flip.Solution, *flip.Chase, error) {
	chase, err := game.Chase(board)
	if err != nil {
		return nil, nil, err
	}
	solution, err := game.Solve(ctx, board, flip.Quick/10)
	if errors.Is(err, context.DeadlineExceeded) {
		solution = &flip.Solution{LowerBound: min(len(chase.Steps), 1)}
	} else if err != nil {
		return nil, nil, err
	}
	solution.Presses = chase.Presses()
	return solution, chase, nil
}

// UntilStopped runs work that takes no context, and seconds on the largest boards.
// If the context ends first, the work is left to finish alone.
func UntilStopped[T any](ctx context.Context, work func() (T, error)) (T, error) {
	var result, none T
	done := make(chan error, 1)
	go func() {
		var err error
		result, err = work()
		done <- err
	}()
	select {
	case err := <-done:
		return result, err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}

// Tricks counts the three-press tricks of a chase.
func Tricks(chase *flip.Chase) int {
	return len(slices.DeleteFunc(slices.Clone(chase.Steps), func(s flip.Step) bool { return s.Trick != 1 }))
}
