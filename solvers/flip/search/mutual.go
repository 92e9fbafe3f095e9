package search

import (
	"cmp"
	"slices"

	"puzzlepress/solvers/flip/effort"
	"puzzlepress/solvers/flip/linear"
)

// A Result is a legal solution, and a proved lower bound on the length of any.
type Result struct {
	Presses []int32
	Bound   int
}

// A candidate is an any-button solution, and a lower bound on the length of a
// lit-only solution that comes to the same presses. Every such length is a
// multiple of four above the bound, by the parity rule.
type candidate struct {
	sum           uint64
	weight, bound int
}

type mutual struct {
	exact
	greedy greedy
	coset  Coset
	best   []int32
}

const (
	// boundSteps is the work allowed for bounding the candidates, and retrySteps for greedy runs.
	boundSteps = 1 << 24
	retrySteps = 1 << 24
	// searchLights is the largest board that the exact search tries.
	searchLights = 2500
)

// SolveMutual solves a board on a mutual wiring, where there always is a
// solution. The coset's Presses are its lightest known member, and bound is a
// lower bound on its weights. It fails only if the context ends on a large board.
func SolveMutual(w *linear.Wiring, c Coset, bound int, meter *effort.Meter) (Result, error) {
	t, n := newTally(w), w.Len()
	m := &mutual{
		exact: exact{
			tally: t, meter: meter, buttons: everyButton(w), closed: make([]bool, n),
			touches: make([]uint8, n), failed: map[string]struct{}{}, mostTries: 2 * n,
		},
		greedy: greedy{tally: t, meter: meter, mostButtons: max(16, min(1000, 1<<22/n)), listed: make([]bool, n)},
		coset:  c,
	}
	m.best = slices.Clone(m.greedy.run(c.Presses, m.buttons, 3))
	if m.greedy.abandoned {
		return Result{}, ErrStopped
	}
	if len(m.best) <= bound || n > searchLights && meter.Interrupted() {
		return Result{m.best, bound}, nil
	}
	candidates, rest := m.candidates(bound)
	m.retryGreedy(candidates)
	if n <= searchLights {
		m.deepen(candidates, rest)
	}
	bound = min(len(m.best), rest)
	for _, c := range candidates {
		bound = min(bound, c.bound)
	}
	return Result{m.best, bound}, nil
}

// candidates returns the lightest any-button solutions, best bound first, and a
// lower bound for all the others.
func (m *mutual) candidates(bound int) (all []candidate, rest int) {
	most := max(1, boundSteps/8/len(m.buttons))
	rest = len(m.best)
	trim := func() {
		slices.SortStableFunc(all, func(a, b candidate) int { return cmp.Compare(a.weight, b.weight) })
		if len(all) > most {
			all, rest = all[:most], all[most].weight
		}
	}
	whole := len(m.coset.Quiet) <= SureNullity && m.coset.Scan(m.meter, rest, func(sum uint64, weight int) int {
		all = append(all, candidate{sum: sum, weight: weight})
		if len(all) > 2*most {
			trim()
		}
		return rest
	})
	trim()
	if !whole {
		all, rest = []candidate{{weight: m.coset.Presses.Weight()}}, bound
	}
	for i, c := range all {
		all[i].bound = c.weight + 2*m.fewestDetours(m.coset.Member(c.sum))
	}
	slices.SortStableFunc(all, func(a, b candidate) int { return cmp.Compare(a.bound, b.bound) })
	return all, rest
}

// fewestDetours returns a lower bound that has the right parity.
func (m *mutual) fewestDetours(presses linear.Bits) int {
	m.reset(presses)
	stuck := onlyStuck(m.clusters(m.buttons))
	odd := 0
	for _, c := range stuck {
		if c.odd {
			odd++
		}
	}
	needed, _ := m.boundDetours(stuck)
	return needed + (needed+odd)%2
}

// retryGreedy runs the greedy solver again, in other orders and on other candidates.
func (m *mutual) retryGreedy(candidates []candidate) {
	const mostRuns, mostCandidates = 200, 16
	buttons := slices.Clone(m.buttons)
	for run := 0; run < mostRuns && m.greedy.visits < retrySteps; run++ {
		open := 0
		for open < min(len(candidates), mostCandidates) && candidates[open].bound < len(m.best) {
			open++
		}
		if open == 0 {
			return
		}
		before := m.greedy.visits
		order := m.greedy.run(m.coset.Member(candidates[run/2%open].sum), buttons, 2+run%2)
		if len(order) < len(m.best) && !m.greedy.abandoned {
			m.best = slices.Clone(order)
		}
		if !m.meter.Spend(m.greedy.visits - before) {
			return
		}
		m.greedy.random.Shuffle(buttons)
	}
}

// deepen raises the candidates' bounds, lowest first, until one is met.
func (m *mutual) deepen(candidates []candidate, rest int) {
	for length := 0; length < len(m.best) && length <= rest; length++ {
		m.began, m.gap = m.meter.Spent(), len(m.best)-length
		for {
			var round []*candidate
			for i := range candidates {
				if candidates[i].bound == length {
					round = append(round, &candidates[i])
				}
			}
			if len(round) == 0 {
				break
			}
			if m.try(round) {
				return
			}
		}
	}
}

// try looks for a solution as short as the candidates' bound, and raises the
// bounds that it refutes. It reports whether the search is over.
func (m *mutual) try(round []*candidate) (over bool) {
	m.finished = 0
	doubt := false
	for _, c := range round {
		m.reset(m.coset.Member(c.sum))
		m.unsure = false
		switch {
		case m.place((c.bound-c.weight)/2, wholeTree/uint64(len(round))):
			m.best = slices.Clone(m.order)
			return true
		case m.meter.Stopped():
			return true
		case m.unsure:
			doubt = true
		default:
			c.bound += 4
		}
	}
	if doubt {
		m.mostTries *= 4
	}
	return false
}
