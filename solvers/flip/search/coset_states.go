package search

import (
	"cmp"
	"iter"
	"slices"

	"puzzlepress/solvers/flip/effort"
	"puzzlepress/solvers/flip/linear"
)

// sureMembers is the size of the largest coset whose search is so quick that no limit applies to it.
const sureMembers = 1 << 16

// A branching is a branch-and-bound search that chooses how many times to add
// each quiet pattern in turn. A class of buttons is decided with the last pattern that it is in.
type branching struct {
	quiet  linear.Group
	meter  *effort.Meter // nil for no limit
	costs  [][9]int      // of each class by its shift, above its least
	first  []int         // for each pattern, the first class that is not decided before it
	digits []linear.Digits
	shifts linear.Digits // what the chosen patterns add to each class

	times []int
	least int // the presses that no pattern can save; a cost is what comes on top
	below int // the cost to beat
	// visit is told of each choice that beats it, and reports whether to go on.
	visit func(cost int) bool
}

// LightestOf is Lightest for any number of states: it returns the fewest
// presses that it can find among presses plus each quiet pattern, and a lower bound.
func LightestOf(presses linear.Digits, quiet linear.Group, meter *effort.Meter, known int) (best linear.Digits, bound int) {
	if quiet.AtMost(sureMembers) {
		meter = nil
	} else {
		presses = descendStates(presses, quiet, meter)
	}
	b := newBranching(presses, quiet, meter)
	least, cheapest := b.least, presses.Sum()-b.least
	var bestTimes []int
	b.visit = func(cost int) bool {
		cheapest, b.below, bestTimes = cost, cost, slices.Clone(b.times)
		return true
	}
	// A pass that finds nothing proves a bound, which is all that a stopped search has to show.
	for bound = max(known-least, 0); bound < cheapest; bound = b.below {
		b.below = cheapest
		if meter != nil {
			b.below = min(cheapest, bound+1+bound/4)
		}
		if !b.choose(0, 0) {
			break
		}
	}
	return b.plus(presses, bestTimes), least + bound
}

// Below yields each sum of presses and a quiet pattern that has fewer than so many presses, until the meter stops.
func Below(presses linear.Digits, quiet linear.Group, meter *effort.Meter, below int) iter.Seq[linear.Digits] {
	return func(yield func(linear.Digits) bool) {
		b := newBranching(presses, quiet, meter)
		b.visit = func(int) bool { return meter.Spend(len(presses)*len(b.times)) && yield(b.plus(presses, b.times)) }
		b.below = below - b.least
		if b.below > 0 {
			b.choose(0, 0)
		}
	}
}

func (b *branching) plus(presses linear.Digits, times []int) linear.Digits {
	sum := slices.Clone(presses)
	for i := range times {
		for range times[i] {
			sum.Add(b.quiet.Generators[i], b.quiet.Modulus)
		}
	}
	return sum
}

// widestFirst sorts the patterns so that the last ones leave few buttons undecided.
func widestFirst(quiet linear.Group) linear.Group {
	order := make([]int, len(quiet.Orders))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(quiet.Generators[b].Weight(), quiet.Generators[a].Weight()) })
	sorted := linear.Group{Modulus: quiet.Modulus, Length: quiet.Length}
	for _, i := range order {
		sorted.Generators, sorted.Orders = append(sorted.Generators, quiet.Generators[i]), append(sorted.Orders, quiet.Orders[i])
	}
	return sorted
}

func newBranching(presses linear.Digits, quiet linear.Group, meter *effort.Meter) *branching {
	if !quiet.AtMost(sureMembers) {
		quiet = widestFirst(quiet)
	}
	m, patterns := quiet.Modulus, len(quiet.Generators)
	classes, _ := quiet.Classes()
	for i, c := range classes {
		for c.Digits[len(c.Digits)-1] == 0 {
			c.Digits = c.Digits[:len(c.Digits)-1]
		}
		classes[i] = c
	}
	slices.SortStableFunc(classes, func(a, b linear.Class) int { return cmp.Compare(len(a.Digits), len(b.Digits)) })
	b := &branching{
		quiet: quiet, meter: meter, least: presses.Sum(), costs: make([][9]int, len(classes)), first: make([]int, patterns+1),
		digits: make([]linear.Digits, patterns), shifts: make(linear.Digits, len(classes)), times: make([]int, patterns),
	}
	for i, c := range classes {
		costs := b.costs[i][:m]
		for _, button := range c.Places {
			for shift := range costs {
				costs[shift] += (int(presses[button]) + shift) % m
			}
		}
		least := slices.Min(costs)
		for shift := range costs {
			costs[shift] -= least
		}
		b.least -= costs[0]
		for pattern, digit := range c.Digits {
			b.digits[pattern] = append(b.digits[pattern], digit)
		}
	}
	for pattern := range b.first {
		b.first[pattern] = len(classes)
		if pattern < patterns {
			b.first[pattern] -= len(b.digits[pattern])
		}
	}
	return b
}

// choose tries each multiple of a pattern and of the later ones, and reports whether it finished.
func (b *branching) choose(pattern, cost int) bool {
	if pattern == len(b.times) {
		return b.visit(cost)
	}
	open := b.shifts[b.first[pattern]:]
	if b.meter != nil && !b.meter.Spend(b.quiet.Orders[pattern]*(1+len(open)/8)) {
		return false
	}
	for b.times[pattern] = range b.quiet.Orders[pattern] {
		sum := cost
		for class := b.first[pattern]; class < b.first[pattern+1]; class++ {
			sum += b.costs[class][b.shifts[class]]
		}
		if sum < b.below && !b.choose(pattern+1, sum) {
			return false
		}
		open.Add(b.digits[pattern], b.quiet.Modulus)
	}
	return true
}

// descendStates adds multiples of single patterns for as long as that saves presses.
func descendStates(presses linear.Digits, quiet linear.Group, meter *effort.Meter) linear.Digits {
	best, trial := slices.Clone(presses), slices.Clone(presses)
	for fewest, before := best.Sum(), -1; fewest != before && meter.Spend(len(best)*len(quiet.Orders)); {
		before = fewest
		for i, pattern := range quiet.Generators {
			copy(trial, best)
			for range quiet.Orders[i] - 1 {
				trial.Add(pattern, quiet.Modulus)
				if trial.Sum() < fewest {
					fewest = trial.Sum()
					copy(best, trial)
				}
			}
		}
	}
	return best
}
