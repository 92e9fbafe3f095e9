package flip

import (
	"context"
	"slices"

	"puzzlepress/solvers/flip/census"
	"puzzlepress/solvers/flip/effort"
	"puzzlepress/solvers/flip/linear"
	"puzzlepress/solvers/flip/search"
)

const (
	// quickWalk is the number of boards up to which a walk of the whole game beats a search for one.
	quickWalk = 1 << 21
	// slowWalk is the number up to which a walk is worth some seconds, when nothing else gives a proof.
	slowWalk = 1 << 26
)

// boardsAtMost reports whether any buttons can solve no more than that many boards.
func boardsAtMost(system *linear.System, most int64) bool {
	size := system.ImageSize()
	return size.IsInt64() && size.Int64() <= most
}

// walkTable returns the depth of every board.
func (g *Game) walkTable(ctx context.Context) (*census.WalkTable, error) {
	return g.known.walk.Get(func() (*census.WalkTable, error) {
		system, err := g.system(ctx)
		if err != nil {
			return nil, err
		}
		return census.Walk(ctx, g.play(), system, func(int, uint64) {})
	})
}

func (g *Game) walkPath(ctx context.Context, b Board) (search.Result, error) {
	table, err := g.walkTable(ctx)
	if err != nil {
		return search.Result{}, err
	}
	path, found := table.Path(g.lacks(b))
	if g.rules.Press == PressAny {
		slices.Sort(path)
	}
	return exactResult(path, found, nil)
}

// searchStates is search for any number of states, and for games with very many
// quiet patterns. presses is an any-button solution, and known a lower bound.
func (g *Game) searchStates(ctx context.Context, b Board, presses linear.Digits, known int, meter *effort.Meter) (search.Result, error) {
	system, err := g.system(ctx)
	if err != nil {
		return search.Result{}, err
	}
	play := g.play()
	// A walk tries every button on every board.
	walkable := func(most int64) bool { return boardsAtMost(system, most*16/int64(max(g.w.Len(), 16))) }
	if walkable(quickWalk) && (!play.AnyButton() || !system.Kernel.AtMost(1<<16)) {
		if result, err := g.walkPath(ctx, b); ctx.Err() == nil || !play.AnyButton() {
			return result, err
		}
	}
	presses, bound := search.LightestOf(presses, system.Kernel, meter, max(known, play.FewestPresses(g.lacks(b))))
	result := search.Result{Bound: bound, Presses: make([]int32, 0, presses.Sum())}
	if play.AnyButton() {
		for button, times := range presses {
			result.Presses = append(result.Presses, slices.Repeat([]int32{int32(button)}, int(times))...)
		}
		return result, nil
	}
	var table func() (search.Result, error)
	if walkable(slowWalk) {
		table = func() (search.Result, error) { return g.walkPath(ctx, b) }
	}
	return searchOrTable(meter, table, func(meter *effort.Meter) (search.Result, error) {
		return search.SolveStates(play, system, presses, bound, meter)
	})
}
