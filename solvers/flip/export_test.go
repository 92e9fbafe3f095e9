package flip

import (
	"context"

	"puzzlepress/solvers/flip/census"
	"puzzlepress/solvers/flip/search"
)

// CountByClasses is Count for any button by classes, even where a search would be quicker.
func CountByClasses(ctx context.Context, g *Game) (c *Counts, ok bool) {
	g = g.AnyButton()
	system := g.knownSystem()
	plan := census.PlanClasses(system.Kernel)
	if plan.Seconds > 0.05 {
		return nil, false
	}
	c, err := g.countByClasses(ctx, system, plan, AnalysisOptions{})
	return g.complete(c, system), err == nil
}

// SearchWithNoTable solves a board by the searches that Solve keeps for large games.
func SearchWithNoTable(ctx context.Context, g *Game, b Board) (length, bound int, found bool) {
	system, play, meter := g.knownSystem(), g.linearGame(), Unlimited.meter(ctx)
	presses, _ := system.Solve(g.lacks(b))
	presses, bound = search.LightestOf(presses, system.Kernel, meter, play.FewestPresses(g.lacks(b)))
	if play.AnyButton() {
		return presses.Sum(), bound, true
	}
	result, err := search.SolveStates(play, system, presses, bound, meter)
	return len(result.Presses), result.Bound, err == nil
}

// SizedNotation is what ParseFor knows when it is given a size.
func SizedNotation(rows, columns int) Notation { return Notation{size: Size{rows, columns}} }

// Read reads a board of two states, whatever its size.
func (n Notation) Read(text string) (Board, error) { return n.parseBoard(text, 2) }
