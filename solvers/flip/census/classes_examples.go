package census

import (
	"context"
	"iter"
	"slices"

	"puzzlepress/solvers/flip/linear"
)

// examples is a second walk through the tallies, which yields the press sets of one depth.
type examples struct {
	*ClassTable
	ctx        context.Context
	low, high  int       // the depths that the free buttons can bring up to the one wanted
	profiles   []profile // before each class
	room       []int     // the most presses of each class and the later ones
	chosen     []tally
	tooShallow []map[string]bool // before each head class, the profiles that lead to no deep enough head
	presses    linear.Digits
	yield      func(linear.Digits) bool
	stopped    bool
}

// Presses yields a set of presses for every board of a depth, and some boards
// more than once. It reuses the vector, and ends early if the context does.
func (t *ClassTable) Presses(ctx context.Context, depth int) iter.Seq[linear.Digits] {
	return func(yield func(linear.Digits) bool) {
		top, n := t.plan.quiet.Modulus-1, len(t.classes)
		e := &examples{
			ClassTable: t, ctx: ctx, low: depth - top*len(t.plan.free), high: depth, room: make([]int, n+1),
			chosen: make([]tally, n), presses: make(linear.Digits, t.plan.quiet.Length), yield: yield,
		}
		for range n + 1 {
			e.profiles, e.tooShallow = append(e.profiles, make(profile, t.patterns)), append(e.tooShallow, map[string]bool{})
		}
		for i, c := range slices.Backward(t.classes) {
			e.room[i] = e.room[i+1] + top*len(c.buttons)
		}
		e.choose(0)
	}
}

// choose tries the tallies of a class and the later ones, and reports whether a deep enough head was among them.
func (e *examples) choose(at int) (deepEnough bool) {
	p := e.profiles[at]
	least := int(slices.Min(p))
	if least > e.high || least+e.room[at] < e.low {
		return false
	}
	var key string
	if at <= e.plan.head {
		key = string(e.keyer.of(p))
		if e.tooShallow[at][key] || at == e.plan.head && int(e.deepest[e.heads[key]]) < e.low {
			return false
		}
		e.stopped = e.stopped || e.ctx.Err() != nil
	}
	if at == len(e.classes) {
		e.arrange(0, 0, e.high-least)
		return true
	}
	c := &e.classes[at]
	for i := 0; i < len(c.tallies) && !e.stopped; i++ {
		e.chosen[at] = c.tallies[i]
		c.add(e.profiles[at+1], p, &c.tallies[i])
		deepEnough = e.choose(at+1) || deepEnough
	}
	if at < e.plan.head && !deepEnough {
		e.tooShallow[at][key] = true
	}
	return deepEnough || at == e.plan.head
}

// arrange deals out the chosen tallies to the buttons in every way, from one
// button of one class onwards, and then the given presses to the free buttons.
func (e *examples) arrange(at, button, free int) {
	switch {
	case at == len(e.classes):
		e.arrangeFree(e.plan.free, free)
	case button == len(e.classes[at].buttons):
		e.arrange(at+1, 0, free)
	default:
		left := &e.chosen[at].buttons
		for times := range left {
			if left[times] > 0 && !e.stopped {
				left[times]--
				e.presses[e.classes[at].buttons[button]] = uint8(times)
				e.arrange(at, button+1, free)
				left[times]++
			}
		}
	}
}

func (e *examples) arrangeFree(buttons []int32, presses int) {
	if len(buttons) == 0 {
		e.stopped = e.stopped || !e.yield(e.presses)
		return
	}
	top := e.plan.quiet.Modulus - 1
	for times := max(0, presses-top*(len(buttons)-1)); times <= min(top, presses) && !e.stopped; times++ {
		e.presses[buttons[0]] = uint8(times)
		e.arrangeFree(buttons[1:], presses-times)
	}
}
