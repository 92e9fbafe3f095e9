package flip

import (
	"context"
	"fmt"
	"slices"

	"puzzlepress/internal/prose"
	"puzzlepress/solvers/flip/linear"
)

// An UnsolvableError says that a board is proved to have no solution.
type UnsolvableError struct {
	Reason string
	// Proof, if not nil, is a set of lights of which every press toggles an even
	// number, and of which an odd number differ from the goal. Unless the game
	// has an asymmetric matrix, it is a quiet pattern. It is nil when the
	// press rule alone is at fault. With more than two states it is a factor for
	// each light: no press changes the sum of the products, modulo the states,
	// and the board's sum is not the goal's.
	Proof *Board
}

func (e *UnsolvableError) Error() string { return "no solution: " + e.Reason }

// Why returns the Reason. The errors of all the solvers have it in common.
func (e *UnsolvableError) Why() string { return e.Reason }

// Check returns an *UnsolvableError if a board can be shown to have no solution
// without a search. Nil means that the board is solvable if the game LosesNothing.
// Otherwise only Solve can tell.
func (g *Game) Check(b Board) error {
	_, err := g.pressSet(b)
	return err
}

// check returns the wrong lights of a board of two states, and presses that mend them if any button is allowed.
func (g *Game) check(ctx context.Context, b Board) (wrong, presses linear.Bits, err error) {
	system, err := g.w.Prepare(ctx)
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
	state, effect := "on", "switch"
	if g.rules.Goal == GoalOn {
		state = "off"
	}
	if g.pressesWrong() {
		effect = "leave"
	}
	why := fmt.Sprintf("the last press would %s its own light %s", effect, state)
	if g.states > 2 || !g.plainGoal() {
		why = "no press can be the last: none leaves its own light as the goal has it"
	}
	return &UnsolvableError{Reason: fmt.Sprintf("only %s buttons may be pressed, so %s", g.rules.Press, why)}
}

// disprove explains why no set of presses toggles the wrong lights. Linear
// algebra promises a pattern for that in any basis.
func (g *Game) disprove(ctx context.Context, wrong linear.Bits) error {
	var pattern linear.Bits
	for pattern = range plainQuiet(g.w.Reverse()) {
		if pattern.Overlap(wrong)%2 == 1 {
			break
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	proof, kind, state := g.lights.fromBits(pattern), "quiet pattern", "wrong"
	if !g.w.Symmetric() {
		kind = "pattern"
	}
	if g.plainGoal() {
		state = map[Goal]string{GoalOff: "lit", GoalOn: "unlit"}[g.rules.Goal]
	}
	return &UnsolvableError{Proof: &proof, Reason: fmt.Sprintf(
		"%s covers %s, an odd number, and every press toggles an even number of its lights",
		g.patternName(kind, proof), prose.Count(pattern.Overlap(wrong), state+" light"))}
}

func (g *Game) patternName(kind string, pattern Board) string {
	if g.size.Lights() > mostWrittenOut {
		return "a " + kind
	}
	return "the " + kind + " " + pattern.String()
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
	return nil, &UnsolvableError{Proof: &proof, Reason: fmt.Sprintf(
		"multiply each light by its digit in %s and add them up, modulo %d: the board gives %d, the goal gives %d, and no press changes that sum",
		g.patternName("pattern", proof), g.states, weights.Dot(g.lights.digits(b), g.states), weights.Dot(g.lights.digits(*g.goal), g.states))}
}
