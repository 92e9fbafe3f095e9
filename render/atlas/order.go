package atlas

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// Layers are a graph whose every link joins one level to the next. Laying them out takes only
// whole numbers and a fixed amount of work, so the result is the same on every machine.
type layers struct {
	// rows lists the vertices of each level in order, and rank gives each vertex's place in its row.
	rows [][]int
	rank []int
	// nearer and farther are each vertex's neighbours in the level below its own, and in that above.
	nearer, farther [][]int
	// work counts the steps taken.
	work int
}

func (l *layers) add(level int) (vertex int) {
	for len(l.rows) <= level {
		l.rows = append(l.rows, nil)
	}
	vertex = len(l.rank)
	l.rank = append(l.rank, len(l.rows[level]))
	l.rows[level] = append(l.rows[level], vertex)
	l.nearer, l.farther = append(l.nearer, nil), append(l.farther, nil)
	return vertex
}

func (l *layers) link(far, near int) {
	l.nearer[far] = append(l.nearer[far], near)
	l.farther[near] = append(l.farther[near], far)
}

func (l *layers) rerank(row []int) {
	for i, vertex := range row {
		l.rank[vertex] = i
	}
}

// restore puts the rows in the order of some earlier ranks.
func (l *layers) restore(rank []int) {
	copy(l.rank, rank)
	for _, row := range l.rows {
		slices.SortFunc(row, func(a, b int) int { return cmp.Compare(rank[a], rank[b]) })
	}
}

// crossings counts the pairs of links that cross.
func (l *layers) crossings() (count int) {
	for level := 1; level < len(l.rows); level++ {
		// beyond counts the links so far that end past each rank.
		beyond := make([]int, len(l.rows[level-1]))
		for _, vertex := range l.rows[level] {
			for _, near := range l.nearer[vertex] {
				count += beyond[l.rank[near]]
			}
			for _, near := range l.nearer[vertex] {
				for rank := range l.rank[near] {
					beyond[rank]++
				}
			}
		}
	}
	return count
}

// slant sums how far sideways the links would run, were the rows packed and centred.
func (l *layers) slant() (sum int) {
	for level := 1; level < len(l.rows); level++ {
		for _, vertex := range l.rows[level] {
			for _, near := range l.nearer[vertex] {
				run := 2*(l.rank[vertex]-l.rank[near]) - len(l.rows[level]) + len(l.rows[level-1])
				sum += run * run
			}
		}
	}
	return sum
}

// untangle orders the rows for few crossings, and then for upright links. It shakes the best order so far
// and settles it again, over and over. An order that is as good as any, such as a symmetric one, is kept.
func (l *layers) untangle() {
	const patience, mostWork = 200, 20_000_000
	score := func() []int { return []int{l.crossings(), l.slant()} }
	best, bestScore := slices.Clone(l.rank), score()
	current, currentScore := best, bestScore
	random := rand.NewPCG(1, 2)
	for round, last := 0, patience; round < last && l.work < mostWork && len(l.rows) > 1; round++ {
		level := int(random.Uint64() % uint64(len(l.rows)))
		switch {
		case round == 0:
			for range 8 {
				l.sweepFrom(0)
				l.sweepFrom(len(l.rows) - 1)
			}
		case round%3 == 0:
			l.sweepFrom(level)
		case round%3 == 1:
			l.shake(level, random)
			l.sweepFrom(level)
		default:
			l.shake(level, random)
			l.shake(max(level-1, 0), random)
		}
		l.settle(mostWork)
		found := score()
		if slices.Compare(found, bestScore) < 0 {
			best, bestScore, last = slices.Clone(l.rank), found, round+patience
		}
		// A slightly worse order may be the way to a better one.
		if found[0] <= max(currentScore[0], bestScore[0]+1) {
			current, currentScore = slices.Clone(l.rank), found
		}
		l.restore(current)
	}
	l.restore(best)
}

// shake reverses a stretch of a row.
func (l *layers) shake(level int, random *rand.PCG) {
	row := l.rows[level]
	a, b := int(random.Uint64()%uint64(len(row))), int(random.Uint64()%uint64(len(row)))
	slices.Reverse(row[min(a, b) : max(a, b)+1])
	l.rerank(row)
}

// sweepFrom keeps one row, and working outwards sorts each other by the mean rank of its neighbours in the last.
func (l *layers) sweepFrom(kept int) {
	for level := kept + 1; level < len(l.rows); level++ {
		l.sortByMean(l.rows[level], l.nearer)
	}
	for level := kept - 1; level >= 0; level-- {
		l.sortByMean(l.rows[level], l.farther)
	}
}

// sortByMean leaves a vertex with no neighbours where it is.
func (l *layers) sortByMean(row []int, neighbours [][]int) {
	type mean struct{ vertex, sum, count int }
	var means []mean
	var places []int
	for place, vertex := range row {
		m := mean{vertex: vertex, count: len(neighbours[vertex])}
		for _, other := range neighbours[vertex] {
			m.sum += l.rank[other]
		}
		if m.count > 0 {
			means, places = append(means, m), append(places, place)
		}
	}
	slices.SortStableFunc(means, func(a, b mean) int { return cmp.Compare(a.sum*b.count, b.sum*a.count) })
	for i, m := range means {
		row[places[i]] = m.vertex
	}
	l.rerank(row)
}

// settle sifts rows until none gains, or the work is spent.
func (l *layers) settle(mostWork int) {
	stale := slices.Repeat([]bool{true}, len(l.rows))
	for slices.Contains(stale, true) && l.work < mostWork {
		for level := range l.rows {
			if stale[level] && l.sift(level) {
				stale[max(level-1, 0)], stale[min(level+1, len(stale)-1)] = true, true
			}
			stale[level] = false
		}
	}
}

// sift moves each vertex of a row to where it crosses least, and reports whether any moved.
func (l *layers) sift(level int) (moved bool) {
	row := l.rows[level]
	// gain gives, for a neighbour in a row beside this one, how many more crossings its links make with
	// those of the vertex in hand when that vertex goes from their left to their right.
	gain := make([]int, len(l.rank))
	for _, vertex := range slices.Clone(row) {
		for _, side := range []struct {
			level      int
			neighbours []int
		}{{level - 1, l.nearer[vertex]}, {level + 1, l.farther[vertex]}} {
			if side.level >= 0 && side.level < len(l.rows) {
				l.weigh(gain, l.rows[side.level], side.neighbours)
			}
		}
		from := l.rank[vertex]
		others := slices.Delete(row, from, from+1)
		cost, least, to, staying := 0, 0, 0, 0
		for i, other := range others {
			for _, near := range l.nearer[other] {
				cost += gain[near]
			}
			for _, far := range l.farther[other] {
				cost += gain[far]
			}
			l.work += 1 + len(l.nearer[other]) + len(l.farther[other])
			if cost < least {
				least, to = cost, i+1
			}
			if i+1 == from {
				staying = cost
			}
		}
		if least == staying {
			to = from
		}
		moved = moved || to != from
		l.rerank(slices.Insert(others, to, vertex))
	}
	return moved
}

// weigh sets the gain of each vertex of a row: how many of some neighbours lie to its left, less those to its right.
func (l *layers) weigh(gain, row, neighbours []int) {
	for _, vertex := range row {
		gain[vertex] = 0
	}
	for _, vertex := range neighbours {
		gain[vertex]++
	}
	left := 0
	for _, vertex := range row {
		here := gain[vertex]
		gain[vertex] = left - (len(neighbours) - left - here)
		left += here
	}
	l.work += len(row)
}
