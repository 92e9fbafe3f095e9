package flip

import (
	"context"
	"errors"
	"testing"

	"puzzlepress/solvers/flip"
)

func TestMatricesOfOneSizeAreKeptApart(t *testing.T) {
	for id, want := range map[string]uint64{"2x1:d,0": 4, "2x1:c,0": 2} {
		game, _, err := flip.Parse(id, flip.Rules{})
		if err != nil {
			t.Fatal(err)
		}
		if got, err := countBoards(t.Context(), game, flip.AnalysisOptions{}); err != nil || got.Solvable.Uint64() != want {
			t.Errorf("%s: got %+v, %v", id, got, err)
		}
	}
}

func TestAChaseTableStopsWithItsContext(t *testing.T) {
	game, err := flip.NewGame(flip.Size{Rows: 400, Columns: 400}, flip.Rules{})
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := chaseTable(ctx, game); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
