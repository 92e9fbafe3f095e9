package auzzle

import (
	"slices"
)

// An Analysis is the result of searching every arrangement of a puzzle.
type Analysis struct {
	// Counts are those that the search found. Formula gives the same without it.
	Counts
	// Views is the number of different views.
	Views int
	// Solvable is the number of positions with a solution: all of them, or none.
	Solvable int
	// Depths counts the positions by fewest moves, from 0. It is empty if there is no solution.
	Depths []int
	// GodsNumber is the most moves that any position needs, or -1 if there is no solution.
	GodsNumber int
	// Hardest are the positions that need that many, each in the hold that sorts first.
	Hardest []State
}

// Analyze searches every arrangement.
func (p *Puzzle) Analyze() Analysis {
	a := p.analysis()
	a.Depths, a.Hardest = slices.Clone(a.Depths), slices.Clone(a.Hardest)
	return a
}

func (p *Puzzle) analyze() Analysis {
	sp := p.space()
	a := Analysis{Depths: []int{}, GodsNumber: int(slices.Max(sp.depth)), Hardest: []State{}}
	a.Arrangements = len(sp.states)
	var viewSeen [1 << 16]bool
	counted := make([]bool, len(sp.states))
	for id, state := range sp.states {
		if !viewSeen[sp.views[id]] {
			viewSeen[sp.views[id]] = true
			a.Views++
		}
		if counted[id] {
			continue
		}
		for _, held := range state.holds() {
			counted[sp.id(held)] = true
		}
		a.Positions++
		if depth := int(sp.depth[id]); depth >= 0 {
			a.Solvable++
			a.Depths = increment(a.Depths, depth)
			if depth == a.GodsNumber {
				a.Hardest = append(a.Hardest, state)
			}
		}
	}
	if a.Solvable > 0 {
		a.Solved = a.Depths[0]
	}
	return a
}

// A Performance says how long a method's solutions are. It counts arrangements and not
// positions, since a method may treat two holds of one position differently.
type Performance struct {
	// Lengths counts the arrangements by the length of their solution, from 0.
	Lengths []int
	// WorstCase is the longest solution, and Mean the average.
	WorstCase int
	Mean      float64
}

// Measure runs a method on every arrangement. The error may be an *UnsolvableError.
func (p *Puzzle) Measure(method Method) (Performance, error) {
	measured, ok := p.measured[method]
	if !ok {
		return Performance{}, unknownMethod(string(method))
	}
	result, err := measured()
	result.Lengths = slices.Clone(result.Lengths)
	return result, err
}

func (p *Puzzle) measure(method Method) (Performance, error) {
	solve, err := p.method(method)
	if err != nil {
		return Performance{}, err
	}
	var result Performance
	c := counter{space: p.space()}
	states, total := c.states, 0
	for id := range states {
		c.at, c.moves = stateID(id), 0
		solve(&c, c.at)
		result.Lengths = increment(result.Lengths, c.moves)
		total += c.moves
	}
	result.WorstCase = len(result.Lengths) - 1
	result.Mean = float64(total) / float64(len(states))
	return result, nil
}

func increment(counts []int, i int) []int {
	for len(counts) <= i {
		counts = append(counts, 0)
	}
	counts[i]++
	return counts
}

// Counts are the sizes of a puzzle.
type Counts struct {
	// Arrangements is the number of states.
	Arrangements int `json:"arrangements"`
	// Positions is the number of states up to the four ways of holding the puzzle.
	Positions int `json:"positions"`
	// Solved is the number of positions that are solved.
	Solved int `json:"solved"`
}

// Formula counts without searching. For the standard three-magnet puzzle it gives
// 8! arrangements, 8!/4 positions and 4!·2⁴/4 solved ones.
//
// With repeated pieces a state can look the same in two holds, so Burnside's lemma
// applies: positions are the mean, over the four holds, of the states that a hold
// leaves alone. Each half turn swaps the slots, and the columns, in twos; a state
// that it leaves alone is two copies of an arrangement of half the pieces.
func (p *Puzzle) Formula() Counts {
	pieces := tally(p.pieces[:])
	counts := Counts{Arrangements: orderings(pieces)}
	counts.Positions = meanOverHolds(pieces, orderings)
	for _, goal := range p.goals() {
		counts.Solved += meanOverHolds(tally(goal.Pairs), stackings)
	}
	return counts
}

func meanOverHolds[T comparable](copies map[T]int, ways func(map[T]int) int) int {
	half := map[T]int{}
	for item, n := range copies {
		if n%2 != 0 {
			return ways(copies) / 4
		}
		half[item] = n / 2
	}
	return (ways(copies) + 3*ways(half)) / 4
}

// orderings is the multinomial coefficient: the ways to put items, some alike, in a row.
func orderings[T comparable](copies map[T]int) int {
	ways, placed := 1, 0
	for _, n := range copies {
		for i := 1; i <= n; i++ {
			placed++
			ways = ways * placed / i
		}
	}
	return ways
}

// stackings is the ways to stand pairs in columns. A pair of unlike pieces goes either way up.
func stackings(pairs map[[2]Piece]int) int {
	ways := orderings(pairs)
	for pair, n := range pairs {
		if pair[0] != pair[1] {
			ways <<= n
		}
	}
	return ways
}

func tally[T comparable](items []T) map[T]int {
	copies := map[T]int{}
	for _, item := range items {
		copies[item]++
	}
	return copies
}
