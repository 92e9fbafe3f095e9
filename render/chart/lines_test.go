package chart

import (
	"slices"
	"testing"

	"gonum.org/v1/plot/plotter"
)

func TestADenseLineKeepsItsEndsAndItsSpikes(t *testing.T) {
	run := make(plotter.XYs, 1000)
	for i := range run {
		run[i] = plotter.XY{X: float64(i), Y: float64(i % 7)}
	}
	run[500].Y, run[503].Y = 90, -90
	kept := extremes(run, 50)
	for _, i := range []int{0, 500, 503, 999} {
		if !slices.Contains(kept, run[i]) || len(kept) > 44 {
			t.Errorf("point %d is not among the %d that are kept", i, len(kept))
		}
	}
	if got := extremes(run, 0.5); !slices.Equal(got, run) {
		t.Errorf("a line with room keeps %d points", len(got))
	}
}
