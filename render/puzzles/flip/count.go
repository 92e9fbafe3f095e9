package flip

import (
	"context"
	"fmt"
	"math"

	"puzzlepress/internal/prose"
	"puzzlepress/internal/results"
	"puzzlepress/solvers/flip"
)

// storedCounts is a count as the cache keeps it: a board's text says nothing of its game's holes and states.
type storedCounts struct {
	flip.Counts
	Hardest []string
}

// Count counts every board of a game, with the memory that the machine has to spare.
func Count(ctx context.Context, game *flip.Game, with flip.AnalysisOptions) (*flip.Counts, error) {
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
