package search

import (
	"slices"

	"puzzlepress/solvers/flip/effort"
	"puzzlepress/solvers/flip/linear"
)

// Lightest returns the member with the fewest presses that it can find, and a
// proved lower bound, which is at least the known one. They meet unless the
// nullity is above SureNullity. It may change Quiet to another basis of the same
// patterns, which saves a copy of the largest thing that a search holds.
func (c Coset) Lightest(meter *effort.Meter, known int) (best linear.Bits, bound int) {
	if len(c.Quiet) > SureNullity || c.Partial {
		bound = max(known, c.bound())
		if !c.Partial && !slices.ContainsFunc(c.Quiet, isOdd) {
			bound += (c.Presses.Weight() - bound) & 1
		}
		c.Presses = c.localSearch(meter, bound)
		if c.Presses.Weight() == bound {
			return c.Presses, bound
		}
	}
	best, whole := c.scanForLightest(meter)
	if whole {
		bound = best.Weight()
	}
	return best, bound
}

func isOdd(v linear.Bits) bool { return v.Weight()%2 == 1 }

func (c Coset) scanForLightest(meter *effort.Meter) (best linear.Bits, whole bool) {
	var lightest uint64
	whole = c.Scan(meter, c.Presses.Weight(), func(sum uint64, weight int) int {
		lightest = sum
		return weight
	})
	return c.Member(lightest), whole
}

// bound splits the buttons into groups that quiet patterns can only change all
// together, and lets each group have its cheaper setting.
func (c Coset) bound() int {
	if c.Partial {
		return 0
	}
	// Group 0 is in no pattern. Each pattern splits every group that it meets.
	group := make([]int32, 64*len(c.Presses))
	groups := 1
	for _, pattern := range c.Quiet {
		inside := make([]int32, groups)
		for button := range pattern.Ones() {
			if inside[group[button]] == 0 {
				inside[group[button]] = int32(groups)
				groups++
			}
			group[button] = inside[group[button]]
		}
		if groups > 2*len(group) {
			groups = renumber(group, groups)
		}
	}
	size, pressed := make([]int, groups), make([]int, groups)
	for button, g := range group {
		size[g]++
		if c.Presses.Get(button) {
			pressed[g]++
		}
	}
	bound := pressed[0]
	for g := 1; g < groups; g++ {
		bound += min(pressed[g], size[g]-pressed[g])
	}
	return bound
}

// renumber drops the numbers of empty groups, and returns how many are left.
func renumber(group []int32, groups int) int {
	number, next := make([]int32, groups), int32(1)
	for button, g := range group {
		if g != 0 && number[g] == 0 {
			number[g] = next
			next++
		}
		group[button] = number[g]
	}
	return int(next)
}

// localSearchSteps is the work that localSearch may do.
const localSearchSteps = 1 << 24

// localSearch looks for a light member. Each round picks a button, changes the basis so
// that only one pattern covers it, and takes it out of two members. One of them
// then keeps any pattern that saves presses, which suits a dense board. The
// other stays clear of every picked button, which finds a short solution that
// lies far from the rest.
func (c Coset) localSearch(meter *effort.Meter, bound int) linear.Bits {
	quiet := c.Quiet
	now, spare, trial := c.Presses.Clone(), c.Presses.Clone(), c.Presses.Clone()
	descend(now, quiet)
	best := now.Clone()
	random := effort.Random(1)
	round := len(quiet) * (len(now) + 8)
	for range localSearchSteps / round {
		if best.Weight() <= bound || !meter.Spend(round) {
			break
		}
		chosen := random.Below(len(quiet))
		pivot := quiet[chosen]
		button := pick(pivot, &random)
		for i, pattern := range quiet {
			if i != chosen && pattern.Get(button) {
				pattern.Add(pivot)
			}
		}
		for _, member := range []linear.Bits{now, spare} {
			if member.Get(button) {
				member.Add(pivot)
			}
		}
		copy(trial, spare)
		for _, member := range []linear.Bits{now, trial} {
			descend(member, quiet)
			if member.Weight() < best.Weight() {
				copy(best, member)
			}
		}
	}
	return best
}

func descend(presses linear.Bits, quiet []linear.Bits) {
	for weight, before := presses.Weight(), -1; weight != before; {
		before = weight
		for _, pattern := range quiet {
			if after := presses.Distance(pattern); after < weight {
				presses.Add(pattern)
				weight = after
			}
		}
	}
}

// pick returns the place of one of v's ones, at random.
func pick(v linear.Bits, random *effort.Random) int {
	for {
		if i := random.Below(64 * len(v)); v.Get(i) {
			return i
		}
	}
}
