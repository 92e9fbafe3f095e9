package flip

import (
	"context"

	"puzzlepress/solvers/flip/effort"
	"puzzlepress/solvers/flip/linear"
	"puzzlepress/solvers/flip/search"
)

// A game of two states and up to 2^quickRank boards gets its table at once, and one of up to 2^slowRank if a search proves nothing.
const quickRank, slowRank = 25, 30

// search solves a board of two states.
func (g *Game) search(ctx context.Context, b Board, meter *effort.Meter) (search.Result, error) {
	wrong, presses, err := g.check(g.firstContext(ctx), b)
	if err != nil {
		return search.Result{}, err
	}
	rank, regular := g.w.Len()-g.Nullity(), g.rules.Shape != Custom && g.rules.Shape != Orbix
	switch {
	case g.rules.Press == PressAny || regular && g.LosesNothing():
	case g.fitsWord() && rank <= quickRank:
		return exactResult(g.censusTable().Path(ctx, wrong[0]))
	case rank <= 16:
		return g.walkPath(ctx, b)
	}
	// With this many quiet patterns a scan of their sums is long, and a game of few boards has a quicker way.
	manyQuiet := !regular && g.rules.Press == PressAny && g.Nullity() > search.SureNullity
	c, bound := search.Coset{Presses: presses}, g.w.FewestPresses(wrong)
	if !manyQuiet || rank > 18 {
		c = g.coset(g.firstContext(ctx), presses)
		c.Presses, bound = c.Lightest(meter, bound)
	}
	switch {
	case manyQuiet && bound < c.Presses.Weight() && ctx.Err() == nil:
		if result, err := g.searchStates(ctx, b, g.buttons.digits(g.buttons.fromBits(c.Presses)), bound, meter); err == nil {
			return result, nil
		}
		fallthrough
	case g.rules.Press == PressAny:
		result := search.Result{Bound: bound, Presses: make([]int32, 0, c.Presses.Weight())}
		for button := range c.Presses.Ones() {
			result.Presses = append(result.Presses, int32(button))
		}
		return result, nil
	case g.LosesNothing():
		return search.SolveMutual(g.w, c, bound, meter)
	}
	var table func() (search.Result, error)
	if g.fitsWord() && rank <= slowRank {
		table = func() (search.Result, error) { return exactResult(g.censusTable().Path(ctx, wrong[0])) }
	}
	return searchOrTable(meter, table, func(meter *effort.Meter) (search.Result, error) {
		return search.SolveGeneral(g.w, c, bound, g.whenRight(), g.shortest(ctx, c.Presses, bound), meter)
	})
}

// shortest prepares the search by orders of presses for a game of two states, or returns nil if the game is too large for it.
func (g *Game) shortest(ctx context.Context, presses linear.Bits, bound int) *search.Shortest {
	const mostLights = 900
	if g.w.Lights() > mostLights {
		return nil
	}
	system, err := g.system(ctx)
	if err != nil {
		return nil
	}
	return search.NewShortest(g.play(), system, g.buttons.digits(g.buttons.fromBits(presses)), bound)
}
