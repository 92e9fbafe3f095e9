package atlas

import (
	"math"
	"slices"
)

// align gives each vertex a whole number across its level, in the order of its row, with each taking
// up its width. The result fits the widest row, and its links are as short and upright as it can find.
func (l *layers) align(widths []int) (at []int, span int) {
	// Widths are even, so the middles of packed rows are whole.
	at = make([]int, len(l.rank))
	packed := make([]int, len(l.rows))
	for level, row := range l.rows {
		for _, vertex := range row {
			at[vertex] = packed[level] + widths[vertex]/2
			packed[level] += widths[vertex]
		}
	}
	span = slices.Max(packed)
	for level, row := range l.rows {
		for _, vertex := range row {
			at[vertex] += (span - packed[level]) / 2
		}
	}
	least := slices.Clone(at)
	for level, row := range l.rows {
		for _, vertex := range row {
			least[vertex] -= (span - packed[level]) / 2
		}
	}
	// Squares find the broad shape. Then a bend costs something of itself, which straightens what nearly is.
	for _, bend := range []int{0, 3} {
		for range 12 {
			before := slices.Clone(at)
			for i := range 2 * len(l.rows) {
				level := min(i, 2*len(l.rows)-1-i)
				l.alignRow(l.rows[level], at, least, span, span-packed[level], bend)
			}
			if slices.Equal(before, at) {
				break
			}
		}
	}
	return at, span
}

// alignRow finds the best places for one row while the others stay. Each vertex shifts from its least place
// by up to the slack, and by no less than the vertex before it.
func (l *layers) alignRow(row, at, least []int, span, slack, bend int) {
	const heavy = 1 << 12 // a link outweighs the wish to be central, which only settles ties
	// best holds the least cost of the row up to each vertex, by the most that it may shift.
	best := make([][]int64, len(row)+1)
	best[0] = make([]int64, slack+1)
	for i, vertex := range row {
		best[i+1] = make([]int64, slack+1)
		neighbours := slices.Concat(l.nearer[vertex], l.farther[vertex])
		lowest := int64(math.MaxInt64)
		for shift := range slack + 1 {
			place := least[vertex] + shift
			cost := best[i][shift] + int64(max(2*place-span, span-2*place))
			for _, other := range neighbours {
				if run := int64(place - at[other]); run != 0 {
					cost += heavy * (run*run + int64(bend))
				}
			}
			lowest = min(lowest, cost)
			best[i+1][shift] = lowest
		}
	}
	shift := slack
	for i, vertex := range slices.Backward(row) {
		for shift > 0 && best[i+1][shift-1] == best[i+1][shift] {
			shift--
		}
		at[vertex] = least[vertex] + shift
	}
}
