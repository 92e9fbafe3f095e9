package search

import (
	"slices"

	"puzzlepress/solvers/flip/effort"
	"puzzlepress/solvers/flip/linear"
)

// greedy orders presses without going back. It puts off a press that would cut
// a stuck cluster loose, and uses the three-press trick when nothing is due.
type greedy struct {
	*tally
	random      effort.Random
	mostButtons int     // the largest cluster that it looks at whole
	queue       []int32 // buttons that may have become due
	waiting     []int32 // buttons that were due, but harmful
	listed      []bool  // whether a button is in waiting
	store       []int32
	meter       *effort.Meter
	ticks       int // of this run, between looks at the context
	abandoned   bool
	visits      int
}

// interrupted reports whether the context has ended. It checks rarely, so a run on a small board always finishes.
func (g *greedy) interrupted() bool {
	g.ticks++
	if g.ticks%(1<<17) == 0 && g.meter.Interrupted() {
		g.abandoned = true
	}
	return g.abandoned
}

// run returns a legal order for the presses, with detours where it needs them.
// The result lasts until the next run, and is of no use if it was abandoned.
func (g *greedy) run(presses linear.Bits, buttons []int32, join int) []int32 {
	g.ticks = 0
	g.reset(presses)
	g.joinClusters(buttons, join)
	g.queue = append(g.queue[:0], buttons...)
	slices.Reverse(g.queue)
	g.drain()
	for busy := true; busy; {
		before := len(g.order)
		for _, button := range buttons {
			if g.interrupted() {
				return nil
			}
			g.trick(button)
		}
		busy = len(g.order) > before
		g.visits += len(buttons)
	}
	return g.order
}

// drain presses until no button is due.
func (g *greedy) drain() {
	for g.pressHarmless(); len(g.waiting) > 0 && !g.abandoned; {
		waiting, before := g.waiting, len(g.order)
		g.waiting = nil
		for _, button := range waiting {
			g.listed[button] = false
		}
		g.queue = append(g.queue, waiting...)
		g.pressHarmless()
		if len(g.order) > before {
			continue
		}
		// Forcing several at a time keeps the rounds few on a large board.
		forced := 1 + len(waiting)*min(len(g.count)>>15, 8)/16
		for _, button := range waiting[:forced] {
			if g.due(button) {
				g.press(button)
				g.queueNeighbours(button)
				g.pressHarmless()
			}
		}
	}
}

func (g *greedy) pressHarmless() {
	for len(g.queue) > 0 && !g.interrupted() {
		button := g.queue[len(g.queue)-1]
		g.queue = g.queue[:len(g.queue)-1]
		if !g.due(button) {
			continue
		}
		g.press(button)
		if !g.harmed(button) {
			g.queueNeighbours(button)
			continue
		}
		g.rewind(len(g.order) - 1)
		if !g.listed[button] {
			g.listed[button] = true
			g.waiting = append(g.waiting, button)
		}
	}
}

func (g *greedy) queueNeighbours(button int32) {
	first := len(g.queue)
	for light := range g.w.Toggles(button) {
		g.queue = append(g.queue, light)
	}
	g.random.Shuffle(g.queue[first:])
}

// harmed reports whether the press just made has added to the detours needed.
// A press in an odd cluster always leaves one odd part, so that does not count.
func (g *greedy) harmed(button int32) bool {
	g.newRound()
	odd, large := 0, false
	for next := range g.w.Toggles(button) {
		if !g.unseen(next) {
			continue
		}
		var part cluster
		part, g.store = g.flood(g.store[:0], next, g.mostButtons)
		g.visits += len(g.store)
		switch {
		case part.large:
			large = true
		case part.odd:
			odd++
		case part.dark:
			return true
		}
	}
	return odd > 1 || odd == 1 && large
}

// trick presses an unlit button that is owed a press by way of a lit
// neighbour: neighbour, button, neighbour. When nothing is due and the board is
// not blank, some button allows it, since a light is lit only by odd counts.
func (g *greedy) trick(button int32) {
	if g.count[button]&1 == 0 {
		return
	}
	for helper := range g.w.Toggles(button) {
		if g.lit(helper) {
			g.order = append(g.order, helper)
			g.press(button)
			g.order = append(g.order, helper)
			g.queueNeighbours(button)
			g.drain()
			return
		}
	}
}

// joinClusters plans detours on buttons that touch several odd clusters. One
// detour mends three of them. Joining two gains nothing, but may lead to a
// three. join is the fewest that it will join.
func (g *greedy) joinClusters(buttons []int32, join int) {
	f := newUnionFind(g.tally, buttons)
	var roots []int32
	for _, least := range []int{3, join, 3} {
		for _, button := range buttons {
			if g.count[button] > 0 || g.interrupted() {
				continue
			}
			var odd int
			roots, odd = f.beside(roots[:0], button)
			if odd >= least {
				g.count[button], f.owner[button] = 2, roots[0]
				for _, root := range roots {
					f.parent[root] = roots[0]
				}
				f.odd[roots[0]] = odd%2 == 0
			}
		}
	}
	g.visits += 4 * len(buttons)
}

// A unionFind merges a tally's clusters.
type unionFind struct {
	*tally
	owner  []int32 // each button's cluster
	parent []int32
	odd    []bool // of a root
}

func newUnionFind(t *tally, buttons []int32) *unionFind {
	f := &unionFind{tally: t, owner: make([]int32, len(t.count))}
	for i, c := range t.clusters(buttons) {
		f.parent, f.odd = append(f.parent, int32(i)), append(f.odd, c.odd)
		for _, button := range c.buttons {
			f.owner[button] = int32(i)
		}
	}
	return f
}

// beside appends the roots of the clusters that touch a button, and counts the odd ones.
func (f *unionFind) beside(roots []int32, button int32) (_ []int32, odd int) {
	for next := range f.w.Toggles(button) {
		if f.count[next] == 0 {
			continue
		}
		root := f.owner[next]
		for ; f.parent[root] != root; root = f.parent[root] {
			f.parent[root] = f.parent[f.parent[root]]
		}
		if !slices.Contains(roots, root) {
			roots = append(roots, root)
			if f.odd[root] {
				odd++
			}
		}
	}
	return roots, odd
}
