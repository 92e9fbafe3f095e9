package glasses

import (
	"fmt"
	"slices"
	"strings"
)

// A Solution is moves and the rows that they lead through. One from Solve is a shortest way to all upside down.
type Solution struct {
	rows []Row
}

// fewestMoves returns the fewest moves of any k of n glasses, for a row with no obstacle.
//
// An upright glass must turn an odd number of times, any other an even number, and none
// more than once a move. So t moves will do exactly when their tk turns can be dealt out that way.
func fewestMoves(n, upright, k int) int {
	if upright == 0 {
		return 0
	}
	for t := (upright + k - 1) / k; ; t++ {
		mustSkip := upright // glasses that cannot turn in every move
		if t%2 == 1 {
			mustSkip = n - upright
		}
		if (t*k-upright)%2 == 0 && t*(n-k) >= mustSkip {
			return t
		}
	}
}

// deal solves a row with no obstacle, when any glasses may be turned.
func (p Problem) deal(order Order) *Solution {
	n := len(p.Start)
	moves := fewestMoves(n, p.Start.Upright(), p.Flip)
	skips := p.skipsNeeded(order, moves)
	rows := []Row{slices.Clone(p.Start)}
	for range moves {
		before, after := rows[len(rows)-1], make(Row, n)
		for rank, skipped := range takeSkips(skips, n-p.Flip) {
			glass := order.glass(rank, n)
			after[glass] = before[glass] == skipped
		}
		rows = append(rows, after)
	}
	return &Solution{rows}
}

// skipsNeeded gives each upright glass one turn, and deals out the rest evenly in
// pairs. It returns by rank how many of the moves each glass must then skip.
func (p Problem) skipsNeeded(order Order, moves int) []int {
	n := len(p.Start)
	pairs := (moves*p.Flip - p.Start.Upright()) / 2
	each := min(pairs/n, (moves-1)/2)
	pairs -= each * n
	skips := make([]int, n)
	for rank := n - 1; rank >= 0; rank-- {
		skips[rank] = moves - 2*each
		if !p.Start[order.glass(rank, n)] {
			skips[rank]--
		}
		if pairs > 0 && skips[rank] >= 2 {
			skips[rank] -= 2
			pairs--
		}
	}
	return skips
}

// takeSkips picks the glasses that one move skips: those that still need the most
// skips, so that none is left needing more than there are moves.
func takeSkips(needed []int, count int) []bool {
	skipped := make([]bool, len(needed))
	most := 0
	for _, skips := range needed {
		most = max(most, skips)
	}
	for ; count > 0; most-- {
		for rank, skips := range needed {
			if count > 0 && skips == most && !skipped[rank] {
				skipped[rank] = true
				needed[rank]--
				count--
			}
		}
	}
	return skipped
}

// Len returns the number of moves.
func (s *Solution) Len() int { return len(s.rows) - 1 }

// Row returns the glasses after the given number of moves, from 0 to Len.
// The caller must not change it.
func (s *Solution) Row(moves int) Row { return s.rows[moves] }

// Turned returns the glasses that a move turns over. The first move is 0.
func (s *Solution) Turned(move int) []int { return s.where(move, true) }

// Skipped returns the glasses that a move leaves alone. The first move is 0.
func (s *Solution) Skipped(move int) []int { return s.where(move, false) }

func (s *Solution) where(move int, turned bool) []int {
	var numbers []int
	for i, before := range s.rows[move] {
		if (before != s.rows[move+1][i]) == turned {
			numbers = append(numbers, i+1)
		}
	}
	return numbers
}

// An Order says which of the equally short solutions to give, by where the
// first move leaves glasses alone.
type Order string

// The orders. In the classic puzzle Right skips glass N first and works
// leftwards, Left is its mirror image, and Center skips from the middle outwards.
const (
	Right  Order = "right"
	Left   Order = "left"
	Center Order = "center"
)

// UnmarshalText reads an order's name, in any case and either spelling of "centre".
func (o *Order) UnmarshalText(text []byte) error {
	order := Order(strings.ReplaceAll(strings.ToLower(string(text)), "centre", "center"))
	if order != Right && order != Left && order != Center {
		return fmt.Errorf("the order must be right, left or center, not %q", text)
	}
	*o = order
	return nil
}

// glass returns the index of the glass that the order skips rank-th, of n.
func (o Order) glass(rank, n int) int {
	switch {
	case o == Right:
		return n - 1 - rank
	case o == Left:
		return rank
	case rank%2 == 0:
		return (n-1)/2 - rank/2
	}
	return (n-1)/2 + (rank+1)/2
}
