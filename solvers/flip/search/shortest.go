package search

import (
	"slices"

	"puzzlepress/solvers/flip/effort"
	"puzzlepress/solvers/flip/linear"
)

// mostFailed limits the memory of an orderer, to about 100 MB on 5×5.
const mostFailed = 1 << 20

// A Shortest looks for the shortest solution under a press rule. Any solution is one
// that ignores the rule, plus whole cycles of some buttons, in some order. So it lists
// those by length, and looks for an order of each.
type Shortest struct {
	*orderer
	quiet linear.Group
	some  linear.Digits // an any-button solution
	most  linear.Digits // how often each button can be pressed
	taken []bool
	// bound is proved: no solution is shorter.
	bound int
}

// NewShortest prepares a search, given an any-button solution and a lower bound. It returns nil if the solution is too long.
func NewShortest(game *linear.Game, system *linear.System, presses linear.Digits, bound int) *Shortest {
	if presses.Sum() > mostOrdered {
		return nil
	}
	start := system.Times(presses).Negated(game.States)
	start.Add(game.Goal, game.States)
	return &Shortest{orderer: newOrderer(game, start), quiet: system.Kernel, some: presses, bound: bound, taken: make([]bool, game.Len())}
}

// limitPresses sets most. Where even the relaxed game comes to an end, so does the search.
func (s *Shortest) limitPresses() {
	s.most = slices.Repeat(linear.Digits{mostOrdered}, s.Len())
	for _, board := range s.ends {
		s.playRelaxed(board, s.most)
		if slices.Max(s.done) < mostOrdered {
			copy(s.most, s.done)
		}
	}
}

// canBalance reports whether some solution is off by 0. A quiet pattern or a cycle changes that sum by the same amount wherever it is added.
func (s *Shortest) canBalance() bool {
	now, step := s.offBy(s.some, 0), s.States
	allow := func(other int) {
		for change := (other - now + s.States) % s.States; change > 0; {
			step, change = change, step%change
		}
	}
	allow(s.offBy(s.some, 1))
	for _, pattern := range s.quiet.Generators {
		sum := slices.Clone(s.some)
		sum.Add(pattern, s.States)
		allow(s.offBy(sum, 0))
	}
	return now%step == 0
}

// search returns a shortest solution, ErrExhausted or ErrStopped. Another call goes on from the length that it reached.
func (s *Shortest) search(meter *effort.Meter) ([]int32, error) {
	s.meter = meter
	if !s.canBalance() {
		return nil, ErrExhausted
	}
	for s.limitPresses(); s.bound <= s.most.Sum(); s.bound++ {
		if s.bound > mostOrdered {
			return nil, ErrStopped
		}
		if presses, found := s.searchLength(); found {
			return presses, nil
		} else if meter.Stopped() {
			return nil, ErrStopped
		}
		clear(s.failed)
	}
	return nil, ErrExhausted
}

// searchLength looks for a solution of just bound presses.
func (s *Shortest) searchLength() (presses []int32, found bool) {
	// Hard ones go to the back of the queue, since an easy one may follow.
	var hard []linear.Digits
	try := func(counts linear.Digits) (more bool) {
		var decided bool
		presses, found, decided = s.attempt(counts)
		if !decided {
			hard = append(hard, slices.Clone(counts))
		}
		if len(s.failed) > mostFailed {
			clear(s.failed)
		}
		return !found && !s.meter.Stopped()
	}
	for counts := range Below(s.some, s.quiet, s.meter, s.bound+1) {
		extra := s.bound - counts.Sum()
		if extra%s.States == 0 && s.fits(counts) && s.offBy(counts, extra/s.States) == 0 && !s.addCycles(counts, extra/s.States, try) {
			return presses, found
		}
	}
	for len(hard) > 0 && try(hard[0]) {
		hard = hard[1:]
	}
	return presses, found
}

func (s *Shortest) fits(counts linear.Digits) bool {
	for button, times := range counts {
		if times > s.most[button] {
			return false
		}
	}
	return true
}

// addCycles visits each promising way to add so many cycles, once, for as long as visit wants more.
func (s *Shortest) addCycles(counts linear.Digits, cycles int, visit func(linear.Digits) bool) (more bool) {
	buttons, ready := s.nextCycle(counts, cycles)
	if ready {
		return visit(counts)
	}
	defer copy(s.most, slices.Clone(s.most))
	for _, button := range buttons {
		counts[button] += uint8(s.States)
		if !s.addCycles(counts, cycles-1, visit) {
			return false
		}
		counts[button] -= uint8(s.States)
		s.most[button] = counts[button]
	}
	return s.meter.Spend(4 * len(counts))
}

// nextCycle lists buttons of which one must get the next cycle, unless the presses are ready to be put in order.
func (s *Shortest) nextCycle(counts linear.Digits, cycles int) (buttons []int32, ready bool) {
	full := func(button int32) bool { return int(counts[button])+s.States > int(s.most[button]) }
	needed := 0
	clear(s.taken)
	for light, helpers := range s.helpers {
		lacks := int(s.need(s.ends[0], light, counts[light]))
		for _, button := range helpers {
			lacks -= int(counts[button])
		}
		if lacks <= 0 {
			continue
		}
		helpers = slices.DeleteFunc(slices.Clone(helpers), full)
		// Lights that share no helper need cycles of their own.
		if !slices.ContainsFunc(helpers, func(button int32) bool { return s.taken[button] }) {
			needed += (lacks + s.States - 1) / s.States
			for _, button := range helpers {
				s.taken[button] = true
			}
		}
		if len(helpers) == 0 || needed > cycles || lacks > cycles*s.States {
			return nil, false
		}
		if buttons == nil || len(helpers) < len(buttons) {
			buttons = helpers
		}
	}
	if buttons != nil {
		return buttons, false
	}
	// Where the relaxed game is stuck, only a button that could be pressed once more can free it.
	stuck := slices.IndexFunc(s.ends[:], func(board linear.Digits) bool { return !s.playRelaxed(board, counts) })
	for button := 0; button < len(counts) && cycles > 0; button++ {
		if !full(int32(button)) && (stuck < 0 || s.need(s.ends[stuck], button, s.done[button]+1) <= s.got[button]) {
			buttons = append(buttons, int32(button))
		}
	}
	return buttons, cycles == 0 && stuck < 0
}
