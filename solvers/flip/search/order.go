package search

import (
	"slices"

	"puzzlepress/solvers/flip/effort"
	"puzzlepress/solvers/flip/linear"
)

// mostOrdered is the length of the longest solution that a Shortest looks for.
const mostOrdered = 250

// An orderer puts given presses in an order that the rule allows, or shows that there is none.
// docs/methods.md explains the method, and templates/scripts/game-order.js is its twin in the browser.
//
// A light's helpers are the other buttons that toggle it. A button is asleep when
// pressing it next is known to fail, and its light's state is then written with
// the number of states added, until a helper wakes it.
type orderer struct {
	*linear.Game
	helped, helpers [][]int32
	// needs holds, by button, state of its light and number of its presses, the fewest presses of helpers that must come first.
	needs [][][mostOrdered + 2]int16
	// ends is the start and the goal. Played backwards it is the same game, if each
	// state of the goal is taken from what its button adds to its own light.
	ends   [2]linear.Digits
	failed map[string]struct{}
	random effort.Random
	meter  *effort.Meter

	own  int     // how many buttons toggle their own lights
	done []uint8 // after playRelaxed, each button's presses
	got  []int32 // and those of each light's helpers

	left  []uint8    // in an attempt, the presses that have no place yet
	made  [2][]int32 // from each end
	tries int
}

func newOrderer(game *linear.Game, start linear.Digits) *orderer {
	n := game.Len()
	o := &orderer{
		Game: game, helped: make([][]int32, n), helpers: make([][]int32, n), ends: [2]linear.Digits{start, game.Goal.Negated(game.States)},
		failed: map[string]struct{}{}, done: make([]uint8, n), got: make([]int32, n),
	}
	needs := [2][][mostOrdered + 2]int16{o.needsByState(0), o.needsByState(1)}
	for button := range int32(n) {
		own := 0
		for light := range game.Toggles(button) {
			if light == button {
				own = 1
				continue
			}
			o.helped[button], o.helpers[light] = append(o.helped[button], light), append(o.helpers[light], button)
		}
		o.needs, o.own = append(o.needs, needs[own]), o.own+own
		o.ends[1][button] = uint8((int(o.ends[1][button]) + own) % game.States)
	}
	return o
}

// needsByState returns the needs of a button that adds own to its own light.
func (o *orderer) needsByState(own int) [][mostOrdered + 2]int16 {
	needs := make([][mostOrdered + 2]int16, 2*o.States)
	for state := range needs {
		waited := 0
		if state >= o.States && o.Symmetric() {
			waited = 1
		}
		for made := range mostOrdered + 1 {
			for ((state+made*own+waited)%o.States > 0) != o.OnLit {
				waited++
			}
			needs[state][made+1] = int16(waited)
		}
	}
	return needs
}

func (o *orderer) need(board linear.Digits, button int, presses uint8) int32 {
	return int32(o.needs[button][board[button]][presses])
}

// offBy adds up how far each button's light is from the one allowed state as it is pressed, modulo the
// number of states, for some presses and so many whole cycles of any buttons. In a symmetric game every
// order gives the same sum, so unless it is 0, none is legal. It is 0 for games of which that is not known.
func (o *orderer) offBy(counts linear.Digits, cycles int) int {
	if !o.Symmetric() || o.OnLit && o.States > 2 || o.own%o.Len() != 0 {
		return 0
	}
	own := o.own / o.Len()
	sum := own * cycles * o.States * (o.States - 1) / 2
	for button, count := range counts {
		times, first := int(count), int(o.ends[0][button])
		if o.OnLit {
			first++
		}
		for _, other := range o.helpers[button] {
			if int(other) < button {
				first += int(counts[other])
			}
		}
		sum += times*first + own*times*(times-1)/2
	}
	return sum % o.States
}

// playRelaxed plays an easier game, in which a light may save its helpers' presses until it needs
// them, and reports whether it made every press. What cannot be pressed there cannot be pressed at all.
func (o *orderer) playRelaxed(board linear.Digits, counts []uint8) (all bool) {
	clear(o.done)
	clear(o.got)
	for moved := true; moved && !all; o.meter.Spend(len(counts)) {
		moved, all = false, true
		for button, times := range counts {
			before := o.done[button]
			for o.done[button] < times && o.need(board, button, o.done[button]+1) <= o.got[button] {
				o.done[button]++
			}
			if more := o.done[button] - before; more > 0 {
				moved = true
				for _, light := range o.helped[button] {
					o.got[light] += int32(more)
				}
			}
			all = all && o.done[button] == times
		}
	}
	return all
}

// choose returns the press, at either end, that can least afford to wait. The button is -1 if no order is possible.
func (o *orderer) choose(ends [2]linear.Digits) (end, button int, forced bool) {
	button = -1
	if !o.playRelaxed(ends[0], o.left) || !o.playRelaxed(ends[1], o.left) {
		return 0, -1, false
	}
	const one = 1 << 10
	var least int32
	for at, board := range ends {
		for b, times := range o.left {
			if times == 0 || int(board[b]) >= o.States || o.need(board, b, 1) > 0 {
				continue
			}
			spare := o.got[b] - int32(o.needs[b][int(board[b])+o.States][times])
			if spare < 0 {
				return at, b, true
			}
			if rank := spare*one/int32(times) + int32(o.random.Below(one/2)); button < 0 || rank < least {
				least, end, button = rank, at, b
			}
		}
		// Only in a symmetric game can a button that no helper has touched be moved to an end of a solution.
		if !o.Symmetric() {
			break
		}
	}
	return end, button, false
}

// attempt makes one short depth-first search. Each takes another way, and what fails is remembered, so attempts add up to a proof.
func (o *orderer) attempt(counts linear.Digits) (presses []int32, found, decided bool) {
	o.left, o.made, o.tries = slices.Clone(counts), [2][]int32{}, 16*counts.Sum()
	if !o.finish([2]linear.Digits{slices.Clone(o.ends[0]), slices.Clone(o.ends[1])}) {
		return nil, false, o.tries >= 0
	}
	slices.Reverse(o.made[1])
	return append(o.made[0], o.made[1]...), true, true
}

func (o *orderer) finish(ends [2]linear.Digits) bool {
	end, button, forced := o.choose(ends)
	if button < 0 {
		return slices.Max(o.left) == 0
	}
	key := string(o.left) + string(o.wake(slices.Clone(ends[0])))
	if _, failed := o.failed[key]; failed {
		return false
	}
	for ; button >= 0; end, button, forced = o.choose(ends) {
		o.left[button]--
		o.made[end] = append(o.made[end], int32(button))
		o.tries--
		if o.tries < 0 || o.finish(o.after(ends, end, int32(button))) || o.tries < 0 {
			return o.tries >= 0
		}
		o.left[button]++
		o.made[end] = o.made[end][:len(o.made[end])-1]
		ends[end][button] += uint8(o.States)
		if forced {
			break
		}
	}
	o.failed[key] = struct{}{}
	return false
}

func (o *orderer) after(ends [2]linear.Digits, end int, button int32) [2]linear.Digits {
	ends = [2]linear.Digits{slices.Clone(ends[0]), slices.Clone(ends[1])}
	if !o.Symmetric() {
		o.wake(ends[end])
	}
	for light := range o.Toggles(button) {
		ends[end][light] = (ends[end][light] + 1) % uint8(o.States)
	}
	return ends
}

func (o *orderer) wake(board linear.Digits) linear.Digits {
	for light, state := range board {
		board[light] = min(state, state-uint8(o.States))
	}
	return board
}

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

// canBalance reports whether offBy is 0 for some solution. A quiet pattern or a cycle changes that sum by the same amount wherever it is added.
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
