package auzzle

import (
	"cmp"
	"math"
	"slices"

	"puzzlepress/solvers/auzzle"
)

// noSlot is the slot of a half of a cap.
const noSlot auzzle.Slot = -1

type part struct {
	slot auzzle.Slot
	// turn takes the piece from the top front to where it is seen.
	turn rotation
	rank int
}

// paintOrder returns the pieces and the caps from back to front. Three planes part them, and
// whatever is on the viewer's side of a plane goes over whatever is not. The plane
// that the move turns on comes first, as it alone runs through the whole puzzle.
func paintOrder(o pose, camera rotation) []part {
	axis, angle := axisOf(o.move)
	effect := auzzle.Sequence{o.move}.Effect()
	var parts []part
	for slot := range auzzle.Slot(8) {
		half := camera
		if effect[slot] != slot {
			half = about(axis, angle*o.t).then(camera)
		}
		home := about(forward, float64(slot/4)*math.Pi).then(about(up, (float64(slot%4)-0.5)*quarter))
		rank := 0
		for i := range 3 {
			plane := (axis + i) % 3
			rank *= 2
			if half.axis(plane).faces() == (home.apply(vector{0, 1, 1})[plane] > 0) {
				rank++
			}
		}
		parts = append(parts, part{slot, home.then(half), 3 * rank})
	}
	for _, home := range capHomes() {
		// A cap goes over or under all the pieces, or in a half turn all those of its own half.
		half, right := camera, home.axis(across)[across] > 0
		under, over := -1, 3*7+1
		if axis == across {
			if right == (o.move == auzzle.R) {
				half = about(axis, angle*o.t).then(camera)
			}
			under, over = -1, 3*3+1
			if camera.axis(across).faces() == right {
				under, over = 3*4-1, 3*7+1
			}
		}
		turn, rank := home.then(half), under
		if turn.axis(up).faces() {
			rank = over
		}
		parts = append(parts, part{noSlot, turn, rank})
	}
	slices.SortStableFunc(parts, func(a, b part) int { return cmp.Compare(a.rank, b.rank) })
	return parts
}

// axisOf says how a move turns. R and L go the way that brings the top to the front.
func axisOf(move auzzle.Move) (axis int, angle float64) {
	switch move {
	case auzzle.T, auzzle.BPrime:
		return up, -quarter
	case auzzle.TPrime, auzzle.B:
		return up, quarter
	}
	return across, math.Pi
}
