package search

import (
	"cmp"
	"encoding/binary"
	"slices"

	"puzzlepress/solvers/flip/effort"
)

// mostRemembered is the size in bytes at which the table of failures starts again.
const mostRemembered = 64 << 20

// exact decides whether a tally can be pressed with a given number of further
// detours. It places the detours first, and only then looks for an order.
type exact struct {
	*tally
	meter   *effort.Meter
	buttons []int32
	closed  []bool  // buttons whose detours another branch has covered
	touches []uint8 // scratch: how many stuck clusters each button is in or beside

	failed     map[string]struct{} // clusters that have no legal order
	remembered int
	key        []byte

	// The search for one cluster's order gives up after mostTries tries, since
	// an early slip can take very long to refute. It then sets unsure, and a
	// failure proves nothing.
	mostTries, tries int
	unsure           bool

	// The part of the round's search tree that is finished, out of wholeTree,
	// and the meter's reading when the round began.
	finished uint64
	began    int64
	gap      int // between the round's length and the best solution's
}

const (
	wholeTree = 1 << 62
	// A round on a board of more than neverDroppedLights is dropped after trialSteps
	// if the gap is too wide to close, or if its progress promises more than
	// tooManySteps in all. Those are about a second's work, and ten minutes'.
	neverDroppedLights = 100
	widestGap          = 8
	trialSteps         = 1 << 26
	tooManySteps       = 1 << 36
)

func (e *exact) tooSlow() bool {
	spent := e.meter.Spent() - e.began
	return len(e.buttons) > neverDroppedLights && spent > trialSteps &&
		(e.gap > widestGap || int64(e.finished/(wholeTree/tooManySteps)) < spent)
}

// place tries every useful way to add up to the given detours. On success the
// order is complete. share is this call's part of the tree.
func (e *exact) place(detours int, share uint64) bool {
	if e.tooSlow() {
		e.meter.Stop()
	}
	if !e.meter.Spend(2 * len(e.buttons)) {
		return false
	}
	stuck := e.finish()
	if len(stuck) == 0 {
		return true
	}
	finished := e.finished + share
	if detours > 0 {
		if needed, choices := e.boundDetours(stuck); needed <= detours && e.branch(choices, detours, share) {
			return true
		}
	}
	e.finished = finished
	return false
}

// finish makes all the presses, or else returns clusters that need a detour.
func (e *exact) finish() []cluster {
	clusters := e.clusters(e.buttons)
	if slices.ContainsFunc(clusters, cluster.stuck) {
		return onlyStuck(clusters)
	}
	e.tries = e.mostTries
	failed, ok := e.arrangeAll(clusters)
	if ok {
		return nil
	}
	e.rewind(0)
	e.unsure = e.unsure || e.tries < 0
	return []cluster{failed}
}

// branch tries the next detour at each choice. Once tried, a button is closed
// to the later branches, so that no set of detours comes up twice.
func (e *exact) branch(choices []int32, detours int, share uint64) bool {
	for _, button := range choices {
		e.count[button] += 2
		if e.place(detours-1, share/uint64(len(choices))) {
			return true
		}
		e.count[button] -= 2
		e.closed[button] = true
	}
	for _, button := range choices {
		e.closed[button] = false
	}
	return false
}

// boundDetours returns a lower bound on the detours that stuck clusters need, and the
// places for the next one: those that can help the cluster with the fewest.
//
// A detour that touches k clusters pays 1/k of each, so a cluster costs at least
// 1/k for the largest k beside it. Clusters that share no place cost one each.
func (e *exact) boundDetours(stuck []cluster) (needed int, choices []int32) {
	const whole = 840 // divisible by every k up to 8; rounding down keeps the bound true
	if len(stuck) == 0 {
		return 0, nil
	}
	places := make([][]int32, len(stuck))
	var store []int32
	for i, c := range stuck {
		first := len(store)
		store = e.appendPlaces(store, c)
		places[i] = store[first:]
	}
	slices.SortStableFunc(places, func(a, b []int32) int { return cmp.Compare(len(a), len(b)) })
	for _, button := range store {
		e.touches[button] = min(e.touches[button], 254) + 1
	}
	e.newRound()
	paid, apart := 0, 0
	for _, near := range places {
		most, free := uint8(1), true
		for _, button := range near {
			most = max(most, e.touches[button])
			free = free && e.seen[button] != e.stamp
		}
		if most < 255 {
			paid += whole / int(most)
		}
		if free {
			apart++
			for _, button := range near {
				e.seen[button] = e.stamp
			}
		}
	}
	choices = places[0]
	slices.SortStableFunc(choices, func(a, b int32) int { return cmp.Compare(e.touches[b], e.touches[a]) })
	for _, button := range store {
		e.touches[button] = 0
	}
	return max(apart, (paid+whole-1)/whole), choices
}

// appendPlaces appends the open buttons in or beside a cluster.
func (e *exact) appendPlaces(store []int32, c cluster) []int32 {
	e.newRound()
	for _, button := range c.buttons {
		for near := range e.w.Toggles(button) {
			if e.seen[near] != e.stamp && !e.closed[near] {
				e.seen[near] = e.stamp
				store = append(store, near)
			}
		}
	}
	return store
}

// arrangeAll presses each cluster to its end, or returns one that it could not.
func (e *exact) arrangeAll(clusters []cluster) (failed cluster, ok bool) {
	slices.SortStableFunc(clusters, func(a, b cluster) int { return cmp.Compare(len(a.buttons), len(b.buttons)) })
	for _, c := range clusters {
		if !e.arrange(c.buttons) {
			return c, false
		}
	}
	return cluster{}, true
}

// arrange presses one cluster to its end, if some order is legal.
func (e *exact) arrange(buttons []int32) bool {
	slices.Sort(buttons)
	if _, known := e.failed[string(e.keyOf(buttons))]; known {
		return false
	}
	before := len(e.order)
	for _, button := range buttons {
		if !e.lit(button) {
			continue
		}
		e.tries--
		if e.tries < 0 || !e.meter.Spend(3*len(buttons)+16) {
			return false
		}
		e.press(button)
		if parts := e.clusters(buttons); !slices.ContainsFunc(parts, cluster.stuck) {
			if _, ok := e.arrangeAll(parts); ok {
				return true
			}
		}
		e.rewind(before)
	}
	if e.tries >= 0 && !e.meter.Stopped() {
		e.remember(e.keyOf(buttons))
	}
	return false
}

// keyOf spells out a cluster. The result lasts until the next call.
func (e *exact) keyOf(sorted []int32) []byte {
	e.key = e.key[:0]
	last := int32(0)
	for _, button := range sorted {
		e.key = append(binary.AppendUvarint(e.key, uint64(button-last)), e.count[button])
		last = button
	}
	return e.key
}

func (e *exact) remember(key []byte) {
	const overhead = 48
	e.remembered += len(key) + overhead
	if e.remembered > mostRemembered {
		clear(e.failed)
		e.remembered = 0
	}
	e.failed[string(key)] = struct{}{}
}
