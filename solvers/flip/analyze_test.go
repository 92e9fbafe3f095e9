package flip_test

import (
	"context"
	"errors"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"puzzlepress/solvers/flip"
)

func analyze(t *testing.T, game *flip.Game, lights int) *flip.Analysis {
	t.Helper()
	analysis, err := game.Analyze(t.Context(), flip.AnalysisOptions{Lights: lights})
	if err != nil {
		t.Fatal(err)
	}
	return analysis
}

func TestFiveByFive(t *testing.T) {
	want := &flip.Analysis{
		States: 1 << 25, Solvable: 1 << 23,
		Depths: []uint64{
			1, 25, 260, 1568, 6612, 22066, 62140, 152604, 329630, 622095, 1008874,
			1380931, 1556044, 1411998, 1022081, 563010, 205885, 39944, 2773, 63, 4,
		},
		AnyDepths: []uint64{1, 25, 300, 2300, 12650, 53130, 176176, 467104, 982335, 1596279, 1935294, 1684446, 1004934, 383670, 82614, 7350},
		Extra:     []uint64{2490701, 0, 4036516, 0, 1705493, 0, 154200, 0, 1694, 0, 4},
		// OEIS A079874 (oeis.org, CC BY-SA 4.0).
		ByLights: []uint64{
			1, 5, 72, 576, 3166, 13326, 44256, 119944, 270531, 511319, 816752, 1113504, 1300852,
			1300852, 1113504, 816752, 511319, 270531, 119944, 44256, 13326, 3166, 576, 72, 5, 1,
		},
	}
	for text := range strings.FieldsSeq(`00000/00000/00000/01110/00100 00000/00010/00011/00010/00000
		00000/01000/11000/01000/00000 00100/01110/00000/00000/00000`) {
		_, board := parse(t, text, flip.Rules{})
		want.Hardest = append(want.Hardest, board)
	}
	if diff := cmp.Diff(want, analyze(t, newGame(t, 5, 5, flip.Rules{}), 0)); diff != "" {
		t.Error(diff)
	}
}

func TestOrbixLosesBoards(t *testing.T) {
	got := analyze(t, newGame(t, 1, 12, flip.Rules{Shape: flip.Orbix, Goal: flip.GoalOn}), 0)
	if !cmp.Equal(got.Depths, []uint64{1, 12, 36, 80, 180, 300, 475, 480, 312, 152, 51}) || got.Lost != 4096-2079 ||
		!cmp.Equal(got.AnyDepths, []uint64{1, 12, 66, 220, 495, 792, 924, 792, 495, 220, 66, 12, 1}) {
		t.Errorf("got %+v", got)
	}
}

// The small games fit in a few tiles. These span many groups of them.
func TestLargerSpacesAgainstBruteForce(t *testing.T) {
	for _, m := range []model{
		shapeModel(flip.Size{Rows: 3, Columns: 6}, flip.Rules{Press: flip.PressLit}),
		matrixModel(flip.Size{Rows: 3, Columns: 6}, flip.Rules{Press: flip.PressLit, Goal: flip.GoalOn}, 3),
	} {
		checkAnalysis(t, m)
	}
}

func TestAnalysisIgnoresTheNumberOfCores(t *testing.T) {
	game := newGame(t, 3, 7, flip.Rules{})
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	one := analyze(t, game, 4)
	runtime.GOMAXPROCS(4)
	if diff := cmp.Diff(one, analyze(t, game, 4)); diff != "" {
		t.Error(diff)
	}
}

func TestAnalysisRefusals(t *testing.T) {
	for _, c := range []struct {
		side    int
		options flip.AnalysisOptions
		want    string
	}{
		{6, flip.AnalysisOptions{Memory: 4 << 30}, "needs 8 GiB of memory for its 2^36 boards, and only 4 GiB"},
		{7, flip.AnalysisOptions{}, "needs 64.2 TiB"},
		{8, flip.AnalysisOptions{}, "needs at least 2 EiB"},
		{100, flip.AnalysisOptions{}, "needs at least 2^9997 bytes"},
		{3, flip.AnalysisOptions{Lights: 10}, "cannot have 10 lights"},
	} {
		if _, err := newGame(t, c.side, c.side, flip.Rules{}).Analyze(t.Context(), c.options); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("side %d: got %v, want %q", c.side, err, c.want)
		}
	}
}

func TestAnalysisStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var seen []uint64
	_, err := newGame(t, 5, 5, flip.Rules{}).Analyze(ctx, flip.AnalysisOptions{Progress: func(depth int, found, _ uint64) {
		seen = append(seen, found)
		if depth == 2 {
			cancel()
		}
	}})
	if !errors.Is(err, context.Canceled) || !cmp.Equal(seen, []uint64{1, 26, 286}) {
		t.Errorf("got %v after %v", err, seen)
	}
}
