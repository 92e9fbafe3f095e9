package flip

import (
	"context"

	"puzzlepress/solvers/flip/linear"
)

// The solvers see a board in one of two forms. With two states it is a bit for
// each wrong light. With any number it is what each light lacks of the goal.

// wrong returns a new vector of the lights that differ from the goal.
func (g *Game) wrong(b Board) linear.Bits { return g.lights.bits(b.Add(*g.goal)) }

// board is the inverse of wrong.
func (g *Game) board(wrong linear.Bits) Board { return g.lights.fromBits(wrong).Add(*g.goal) }

// whenRight returns the buttons that a press rule allows when their light is right. The others need it wrong.
func (g *Game) whenRight() linear.Bits {
	if g.rules.Press == PressUnlit {
		return g.lights.bits(g.goal.Invert())
	}
	return g.lights.bits(*g.goal)
}

// pressesWrong reports whether a press rule allows exactly the wrong lights.
func (g *Game) pressesWrong() bool {
	return g.rules.Press == PressLit && g.rules.Goal == GoalOff || g.states == 2 && g.rules.Press == PressUnlit && g.rules.Goal == GoalOn
}

// allows is Legal for wrong lights, when the goal is all off or all on.
func (g *Game) allows(wrong linear.Bits, button int32) bool {
	return g.rules.Press == PressAny || wrong.Get(int(button)) == g.pressesWrong()
}

// LosesNothing reports whether it is proved, with no search, that the press rule
// loses no board that any buttons can solve. It is when there are two states,
// the rule allows the wrong lights, and every button toggles itself and those
// that toggle it: the three-press trick then builds a legal solution.
func (g *Game) LosesNothing() bool {
	return g.rules.Press == PressAny || g.states == 2 && g.pressesWrong() && g.wiring.Mutual()
}

// canFinish reports whether any legal press can be the last.
func (g *Game) canFinish() bool {
	if g.rules.Press == PressAny {
		return true
	}
	for button := range int32(g.wiring.Len()) {
		before := int(g.goal.digit(g.lights.place(int(button))))
		if g.wiring.TogglesItself(button) {
			before--
		}
		if (before != 0) == (g.rules.Press == PressLit) {
			return true
		}
	}
	return false
}

// linearGame returns the game as the solvers for any number of states see it.
func (g *Game) linearGame() *linear.Game {
	return &linear.Game{
		Wiring: g.wiring, States: g.states, Goal: g.lights.digits(*g.goal),
		OnLit: g.rules.Press != PressUnlit, OnUnlit: g.rules.Press != PressLit,
	}
}

// lacks returns what presses must add to each light.
func (g *Game) lacks(b Board) linear.Digits {
	lacks := g.lights.digits(b).Negated(g.states)
	lacks.Add(g.lights.digits(*g.goal), g.states)
	return lacks
}

// lacking is the inverse of lacks.
func (g *Game) lacking(lacks linear.Digits) Board {
	digits := lacks.Negated(g.states)
	digits.Add(g.lights.digits(*g.goal), g.states)
	return g.lights.fromDigits(digits, g.states)
}

// system returns the linear system for any number of states.
func (g *Game) system(ctx context.Context) (*linear.System, error) {
	return g.linear.Get(func() (*linear.System, error) { return g.wiring.Modular(ctx, g.states) })
}

// knownSystem is system for the methods that have no context.
func (g *Game) knownSystem() *linear.System {
	s, _ := g.system(context.Background())
	return s
}
