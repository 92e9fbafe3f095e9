package flip

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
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

// chaseTable derives a game's chase table.
func chaseTable(ctx context.Context, game *flip.Game) ([]flip.TableEntry, error) {
	return UntilStopped(ctx, game.ChaseTable)
}

// MethodOption chooses how to solve.
type MethodOption struct {
	Method string `default:"shortest" enum:"shortest,chase" placeholder:"shortest|chase" help:"The fewest presses, or light chasing, the method for people (default shortest)."`
}

// chaseWithBound returns a chase, and its presses as a solution. A chase proves no lower bound,
// so a brief search supplies one if there is time.
func chaseWithBound(ctx context.Context, game *flip.Game, board flip.Board) (*flip.Solution, *flip.Chase, error) {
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

// UntilStopped lets the caller stop waiting for work that cannot be cancelled and may take seconds.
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

// countTricks counts the three-press tricks of a chase.
func countTricks(chase *flip.Chase) int {
	return len(slices.DeleteFunc(slices.Clone(chase.Steps), func(s flip.Step) bool { return s.Trick != 1 }))
}

// storedCounts is a count as the cache keeps it: a board's text says nothing of its game's holes and states.
type storedCounts struct {
	flip.Counts
	Hardest []string
}

// countBoards counts every board of a game, with the memory that the machine has to spare.
func countBoards(ctx context.Context, game *flip.Game, with flip.AnalysisOptions) (*flip.Counts, error) {
	// Raise the key's version when the fields of a count change, or the choice of hardest boards does.
	key := fmt.Sprintf("flip 3: %s; starts of %d", game.Fingerprint(), with.Lights)
	stored, err := results.Table(ctx, key, slowToCount(game), func() (*storedCounts, error) {
		with.Memory = results.SpareMemory()
		counts, err := game.Count(ctx, with)
		if err != nil {
			return nil, err
		}
		return &storedCounts{*counts, prose.Texts(counts.Hardest)}, nil
	})
	if err != nil {
		return nil, err
	}
	counts := stored.Counts
	for _, text := range stored.Hardest[len(counts.Hardest):] {
		board, err := game.ParseBoard(text)
		if err != nil {
			return nil, err
		}
		counts.Hardest = append(counts.Hardest, board)
	}
	return &counts, nil
}

// slowToCount reports whether a game's table is worth keeping on disk.
func slowToCount(game *flip.Game) bool {
	const slowBits, mostCells = 24, 2500
	if game.Size().Lights() > mostCells || game.Rules().Press == flip.PressAny && game.Nullity() == 0 {
		return false
	}
	return float64(len(game.Buttons())-game.Nullity())*math.Log2(float64(game.States())) >= slowBits
}

// reason says why a board has no solution, with no full stop.
func reason(l message.Language, no *flip.UnsolvableError) string {
	if no.Obstacle == flip.NoLastPress {
		return strings.TrimSuffix(l.Say("flip.no-last-press", gameArgs(no.Game)...), ".")
	}
	const mostSpelt = 200 // lights of a proof
	proof := ""
	if no.Proof != nil && no.Game.Size().Lights() <= mostSpelt {
		proof = no.Proof.String()
	}
	return strings.TrimSuffix(l.Say("flip.proof.reason", gameArgs(no.Game,
		message.Flag("pattern", no.Proof != nil), message.Flag("quiet", no.Game.Symmetric()), message.Flag("spelt", proof != ""),
		message.Text("proof", proof), message.Int("sum", no.Sum), message.Int("target", no.GoalSum))...), ".")
}

// explained gives the solver's proof that there is no solution its reason in English. Any other error stays as it is.
func explained(err error) error {
	if no, ok := errors.AsType[*flip.UnsolvableError](err); ok {
		return results.Unsolvable(no, reason(message.Language{}, no))
	}
	return err
}
