package flip

import (
	"context"
	"slices"

	"puzzlepress/solvers/flip/linear"
)

// An Obstacle is why a board has no solution.
type Obstacle string

// The obstacles.
const (
	// Invariant is for a board that no buttons can solve. The error has its Proof.
	Invariant Obstacle = "invariant"
	// NoLastPress is for a press rule under which no press can be the last.
	NoLastPress Obstacle = "no last press"
	// NoOrder is for a board that any buttons could solve, when a full search finds no legal way.
	NoOrder Obstacle = "no legal order"
)

// An UnsolvableError says that a board is proved to have no solution.
type UnsolvableError struct {
	Obstacle Obstacle
	Game     *Game
	// Proof, for an Invariant, is a set of lights of which every press toggles an even
	// number, and of which an odd number differ from the goal. Unless the game
	// has an asymmetric matrix, it is a quiet pattern. With more than two states it is a factor for
	// each light: no press changes the sum of the products, modulo the states,
	// and the board's sum is not the goal's.
	Proof *Board
	// Sum is the wrong lights that the Proof covers. With more than two states, it and GoalSum are the two sums.
	Sum, GoalSum int
}

func (e *UnsolvableError) Error() string { return "no solution: " + string(e.Obstacle) }

// Check returns an *UnsolvableError if a board can be shown to have no solution
// without a search. Nil means that the board is solvable if the game LosesNothing.
// Otherwise only Solve can tell.
func (g *Game) Check(b Board) error {
	_, err := g.pressSet(b)
	return err
}

// check returns the wrong lights of a board of two states, and presses that mend them if any button is allowed.
func (g *Game) check(ctx context.Context, b Board) (wrong, presses linear.Bits, err error) {
	system, err := g.wiring.Prepare(ctx)
	if err != nil {
		return nil, nil, err
	}
	wrong = g.wrong(b)
	presses, ok := system.Solve(wrong)
	if !ok {
		return nil, nil, g.disprove(ctx, wrong)
	}
	return wrong, presses, g.checkFinish(wrong.IsZero())
}

// checkFinish returns an *UnsolvableError if a board is not solved yet, and no legal press can be the last.
func (g *Game) checkFinish(solved bool) error {
	if solved || g.canFinish() {
		return nil
	}
	return &UnsolvableError{Obstacle: NoLastPress, Game: g}
}

// disprove explains why no set of presses toggles the wrong lights. Linear
// algebra promises a pattern for that in any basis.
func (g *Game) disprove(ctx context.Context, wrong linear.Bits) error {
	var pattern linear.Bits
	for pattern = range plainQuiet(g.wiring.Reverse()) {
		if pattern.Overlap(wrong)%2 == 1 {
			break
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	proof := g.lights.fromBits(pattern)
	return &UnsolvableError{Obstacle: Invariant, Game: g, Proof: &proof, Sum: pattern.Overlap(wrong)}
}

// checkStates is check for any number of states.
func (g *Game) checkStates(ctx context.Context, b Board) (presses linear.Digits, err error) {
	system, err := g.system(ctx)
	if err != nil {
		return nil, err
	}
	lacks := g.lacks(b)
	presses, weights := system.Solve(lacks)
	if weights == nil {
		return presses, g.checkFinish(slices.Max(lacks) == 0)
	}
	proof := g.lights.fromDigits(weights, g.states)
	return nil, &UnsolvableError{
		Obstacle: Invariant, Game: g, Proof: &proof,
		Sum: weights.Dot(g.lights.digits(b), g.states), GoalSum: weights.Dot(g.lights.digits(*g.goal), g.states),
	}
}
