package linear

import (
	"context"
	"slices"
)

// Modular solves the wiring's linear system for any number of states.
func (w *Wiring) Modular(ctx context.Context, states int) (*System, error) {
	rows := make([][]int32, w.Lights())
	for light := range rows {
		rows[light] = slices.Collect(w.reverse.Toggles(int32(light)))
	}
	return newSystem(ctx, Matrix{Modulus: states, Columns: w.Len(), Rows: rows})
}

// A Game is a wiring with any number of states, a goal and a press rule. Its
// boards are written as what each light lacks: the goal's state less its own.
type Game struct {
	*Wiring
	States int
	Goal   Digits
	// OnLit and OnUnlit say whether a button may be pressed when its light is so.
	OnLit, OnUnlit bool
}

// Allows reports whether a button may be pressed when its light lacks that much.
func (g *Game) Allows(button int32, lack uint8) bool {
	if lack == g.Goal[button] {
		return g.OnUnlit
	}
	return g.OnLit
}

// AnyButton reports whether every press is legal.
func (g *Game) AnyButton() bool { return g.OnLit && g.OnUnlit }

// Legal reports whether a button may be pressed on a board.
func (g *Game) Legal(lacks Digits, button int32) bool {
	return g.AnyButton() || g.Allows(button, lacks[button])
}

// Press presses a button, legal or not.
func (g *Game) Press(lacks Digits, button int32) { g.add(lacks, button, uint8(g.States-1)) }

// TakeBack undoes a press, and reports whether that press was legal.
func (g *Game) TakeBack(lacks Digits, button int32) bool {
	g.add(lacks, button, 1)
	return g.Legal(lacks, button)
}

func (g *Game) add(lacks Digits, button int32, digit uint8) {
	for light := range g.Toggles(button) {
		sum := lacks[light] + digit
		lacks[light] = min(sum, sum-uint8(g.States))
	}
}

// FewestPresses is a quick lower bound on the presses that supply what a board
// lacks. A light needs that many presses of its buttons, so lights that share
// no button add up; and no press supplies more than its number of lights.
func (g *Game) FewestPresses(lacks Digits) int {
	apart, widest := 0, 1
	taken := make([]bool, g.Len())
	for light, lack := range lacks {
		free := lack > 0
		for button := range g.reverse.Toggles(int32(light)) {
			widest = max(widest, len(g.Reach(button)))
			free = free && !taken[button]
		}
		if free {
			apart += int(lack)
			for button := range g.reverse.Toggles(int32(light)) {
				taken[button] = true
			}
		}
	}
	return max(apart, (lacks.Sum()+widest-1)/widest)
}
