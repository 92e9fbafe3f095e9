package search

import (
	"slices"

	"puzzlepress/solvers/flip/linear"
)

// With two states on a mutual wiring, the press rule has a tidy form. Give
// each button a count of presses: odd for the buttons of an any-button
// solution, even for the rest. Two presses beyond that are a detour. The
// buttons with a count fall into clusters of neighbours, and clusters do not
// affect each other's turns. A button with an odd count is lit when it has an
// even number of such neighbours, and any other button when it has an odd
// number. So in a cluster that can be pressed in some legal order,
//
//	detours + pairs of neighbours with odd counts
//
// is even. A cluster where it is odd needs another detour in or beside it.
// That gives the lower bound, steers the quick solver, and prunes the exact one.

// A tally is the presses still to be made, which also fix the board.
type tally struct {
	w     *linear.Wiring
	count []uint8
	odd   []uint8 // how many of a button's lights, its own too, have odd counts, modulo 256
	order []int32 // the presses made so far

	seen         []uint64 // for each button, the stamp of the last flood fill that found it
	stamp, round uint64   // the latest flood's stamp, and the stamp at which its round began
}

func newTally(w *linear.Wiring) *tally {
	n := w.Len()
	return &tally{w: w, count: make([]uint8, n), odd: make([]uint8, n), seen: make([]uint64, n)}
}

// reset starts again with one press owed to each of the given buttons.
func (t *tally) reset(presses linear.Bits) {
	clear(t.count)
	clear(t.odd)
	t.order = t.order[:0]
	for button := range presses.Ones() {
		t.set(int32(button), 1)
	}
}

// set changes a count by one.
func (t *tally) set(button int32, count uint8) {
	t.count[button] = count
	change := count&1*2 - 1
	for _, offset := range t.w.Reach(button) {
		light := button + offset
		t.odd[light] += change
	}
}

func (t *tally) lit(button int32) bool { return t.odd[button]&1 == 1 }

// due reports whether a button is owed a press and can have it now.
func (t *tally) due(button int32) bool { return t.count[button] > 0 && t.lit(button) }

func (t *tally) press(button int32) {
	t.set(button, t.count[button]-1)
	t.order = append(t.order, button)
}

// rewind takes back presses until only the given number are made.
func (t *tally) rewind(presses int) {
	for len(t.order) > presses {
		button := t.order[len(t.order)-1]
		t.order = t.order[:len(t.order)-1]
		t.set(button, t.count[button]+1)
	}
}

// A cluster is a connected set of buttons with counts.
type cluster struct {
	buttons []int32
	odd     bool // it fails the parity rule
	dark    bool // none of its buttons is lit
	large   bool // too large to look at, so nothing else is known
}

func (c cluster) stuck() bool { return c.odd || c.dark }

func onlyStuck(clusters []cluster) []cluster {
	return slices.DeleteFunc(clusters, func(c cluster) bool { return !c.stuck() })
}

// newRound begins a round of floods, in which each button is found once.
func (t *tally) newRound() {
	t.stamp++
	t.round = t.stamp
}

func (t *tally) unseen(button int32) bool { return t.count[button] > 0 && t.seen[button] < t.round }

// flood appends an unseen button's cluster to store. It gives up on a cluster
// of more than mostButtons buttons, as it does on meeting one that it gave up on before.
func (t *tally) flood(store []int32, from int32, mostButtons int) (cluster, []int32) {
	first := len(store)
	store = append(store, from)
	t.stamp++
	t.seen[from] = t.stamp
	var twice, lit uint8
	for i := first; i < len(store); i++ {
		if i-first == mostButtons {
			return cluster{large: true}, store
		}
		button := store[i]
		twice += t.share(button)
		lit |= t.odd[button]
		for _, offset := range t.w.Reach(button) {
			next := button + offset
			switch {
			case t.count[next] == 0 || t.seen[next] == t.stamp:
			case t.seen[next] >= t.round:
				return cluster{large: true}, store
			default:
				t.seen[next] = t.stamp
				store = append(store, next)
			}
		}
	}
	return cluster{buttons: store[first:len(store):len(store)], odd: twice&2 != 0, dark: lit&1 == 0}, store
}

// share is what a button adds to 2 × (detours + pairs of neighbours with odd counts).
func (t *tally) share(button int32) uint8 {
	count := t.count[button]
	return count&^1 + count&1*(t.odd[button]-1)
}

// clusters returns the clusters that the given buttons belong to.
func (t *tally) clusters(buttons []int32) []cluster {
	t.newRound()
	var all []cluster
	store := make([]int32, 0, len(buttons))
	for _, button := range buttons {
		if t.unseen(button) {
			var c cluster
			c, store = t.flood(store, button, len(t.count))
			all = append(all, c)
		}
	}
	return all
}

func everyButton(w *linear.Wiring) []int32 {
	buttons := make([]int32, w.Len())
	for i := range buttons {
		buttons[i] = int32(i)
	}
	return buttons
}
