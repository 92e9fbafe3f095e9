package search

import (
	"math/bits"
	"slices"

	"puzzlepress/solvers/flip/effort"
	"puzzlepress/solvers/flip/linear"
)

// The fewest presses with any button are the lightest of all the sets that
// solve a board: one solution plus each sum of quiet patterns.

// A Coset is Presses plus every sum of Quiet.
type Coset struct {
	Presses linear.Bits
	Quiet   []linear.Bits
	// Partial says that Quiet is only part of a basis.
	Partial bool
}

const (
	// SureNullity is the largest nullity whose scan is so quick that no limit applies to it.
	SureNullity = 24
	// scanNullity is the largest nullity that is worth a scan.
	scanNullity = 32
)

// A class is the buttons that lie in the same quiet patterns, and so change together.
type class struct {
	patterns uint64
	surplus  int64 // unpressed buttons less pressed ones
}

// classes returns the classes of the buttons in any of at most 64 patterns,
// and the number of those buttons.
func classes(presses linear.Bits, quiet []linear.Bits) (all []class, buttons int) {
	place := map[uint64]int{}
	for i, pressed := range presses {
		var patterns [64]uint64
		for q, pattern := range quiet {
			for word := pattern[i]; word != 0; word &= word - 1 {
				patterns[bits.TrailingZeros64(word)] |= 1 << q
			}
		}
		for bit, in := range patterns {
			if in == 0 {
				continue
			}
			at, ok := place[in]
			if !ok {
				at, place[in] = len(all), len(all)
				all = append(all, class{patterns: in})
			}
			all[at].surplus += 1 - 2*int64(pressed>>bit&1)
			buttons++
		}
	}
	return all, buttons
}

// Member returns Presses plus the quiet patterns named by the bits of sum.
func (c Coset) Member(sum uint64) linear.Bits {
	member := c.Presses.Clone()
	for ; sum != 0; sum &= sum - 1 {
		member.Add(c.Quiet[bits.TrailingZeros64(sum)])
	}
	return member
}

// Scan calls visit with each member of fewer presses than below, which visit
// may lower by its result. It reports whether it saw the whole coset.
//
// The weights of all members are the Walsh–Hadamard transform of the classes'
// surpluses, so a member costs a few additions however large the board. The
// transform runs over the low bits of the sum, for several values of the high
// bits at once in the lanes of a word.
func (c Coset) Scan(meter *effort.Meter, below int, visit func(sum uint64, weight int) (below int)) bool {
	nullity := len(c.Quiet)
	if c.Partial || nullity > scanNullity || nullity > SureNullity && !meter.Affords(1<<nullity/4) {
		return false
	}
	all, buttons := classes(c.Presses, c.Quiet)
	low := min(nullity, bits.Len(uint(len(all)))+1, 20)
	width := bits.Len(uint(2*buttons+1)) + 1
	// A member's weight is (even - its surplus) / 2.
	even := 2 * c.Presses.Weight()
	for _, class := range all {
		even += int(class.surplus)
	}
	surpluses := make([]int64, 1<<low)
	for high, end := uint64(0), uint64(1)<<(nullity-low); high < end; high += uint64(64 / width) {
		lanes := int(min(uint64(64/width), end-high))
		if nullity > SureNullity && !meter.Spend(lanes<<low/4) {
			return false
		}
		ones := spread(surpluses, all, high, lanes, width)
		transform(surpluses)
		// The bias sets a lane's top bit when its surplus is enough.
		needed := min(max(even-2*below+1, -buttons), buttons+1)
		bias, tops := ones*uint64(1<<(width-1)-needed), ones<<(width-1)
		for i, packed := range surpluses {
			biased := uint64(packed) + bias
			for hits := biased & tops; hits != 0; hits &= hits - 1 {
				lane := bits.TrailingZeros64(hits) / width
				surplus := int(biased>>(lane*width)&(1<<(width-1)-1)) + needed
				if weight := (even - surplus) / 2; weight < below {
					below = visit((high+uint64(lane))<<low|uint64(i), weight)
				}
			}
		}
	}
	return true
}

// spread sorts the classes' surpluses by their low bits, with the signs that high,
// high+1, … give them in successive lanes. It returns a 1 in each lane.
func spread(surpluses []int64, all []class, high uint64, lanes, width int) (ones uint64) {
	clear(surpluses)
	low := bits.TrailingZeros(uint(len(surpluses)))
	for lane := range lanes {
		sum, shift := (high+uint64(lane))<<low, lane*width&63
		for _, class := range all {
			sign := 1 - 2*int64(bits.OnesCount64(class.patterns&sum)&1)
			surpluses[class.patterns&uint64(len(surpluses)-1)] += sign * class.surplus << shift
		}
		ones |= 1 << shift
	}
	return ones
}

// transform is the Walsh–Hadamard transform, two stages to a pass.
func transform(v []int64) {
	step := 1
	for ; 4*step <= len(v); step *= 4 {
		for at := 0; at < len(v); at += 4 * step {
			a := v[at : at+step]
			b, c, d := v[at+step:][:len(a)], v[at+2*step:][:len(a)], v[at+3*step:][:len(a)]
			for i := range a {
				p, q, r, s := a[i]+b[i], a[i]-b[i], c[i]+d[i], c[i]-d[i]
				a[i], b[i], c[i], d[i] = p+r, q+s, p-r, q-s
			}
		}
	}
	if step < len(v) {
		for i := range step {
			v[i], v[i+step] = v[i]+v[i+step], v[i]-v[i+step]
		}
	}
}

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
