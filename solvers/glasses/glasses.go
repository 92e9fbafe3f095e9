// Package glasses solves the glasses puzzle: N glasses stand upright in a row,
// a move turns over exactly K of them, and the goal is all upside down.
//
// Glasses are numbered from 1, left to right. A move turns some glasses and
// skips the others. In the classic puzzle K is N-1, so a move skips just one.
package glasses

import (
	"fmt"

	"puzzlepress/internal/prose"
)

// A Puzzle is a number of glasses, and how many of them each move turns over.
type Puzzle struct {
	Glasses int
	Flip    int
}

// Classic returns the puzzle in which each move turns all but one of n glasses.
func Classic(n int) Puzzle { return Puzzle{Glasses: n, Flip: n - 1} }

// An UnsolvableError is the answer for a well-formed puzzle with no solution.
type UnsolvableError struct {
	// Reason is the proof in words, as a clause with no capital or full stop.
	Reason string
}

func (e *UnsolvableError) Error() string { return "no solution: " + e.Reason }

// Why returns the Reason. The errors of all the solvers have it in common.
func (e *UnsolvableError) Why() string { return e.Reason }

// FewestMoves returns the length of a shortest solution, or an *UnsolvableError.
//
// Each glass must turn an odd number of times, and at most once a move. So t
// moves will do exactly when their tK turns can be dealt out that way: tK is at
// least N, has the parity of N, and for even t leaves each glass a move to skip.
func (p Puzzle) FewestMoves() (int, error) {
	n, k := p.Glasses, p.Flip
	switch err := p.check(); {
	case err != nil:
		return 0, err
	case k == 0:
		return 0, &UnsolvableError{noTurn}
	case n%2 == 1 && k%2 == 0:
		return 0, &UnsolvableError{p.parityReason()}
	}
	t := (n + k - 1) / k
	for (t*k-n)%2 != 0 || t%2 == 0 && t*(n-k) < n {
		t++
	}
	return t, nil
}

const noTurn = "a move turns over no glass at all"

func (p Puzzle) check() error {
	if p.Glasses < 1 || p.Glasses > maxGlasses {
		return fmt.Errorf("the number of glasses must be from 1 to %s, not %d", prose.Number(maxGlasses), p.Glasses)
	} else if p.Flip < 0 || p.Flip > p.Glasses {
		return fmt.Errorf("a move cannot turn over %d of %s", p.Flip, prose.Count(p.Glasses, "glass"))
	}
	return nil
}

func (p Puzzle) parityReason() string {
	hint := fmt.Sprintf("%d or %d at a time", p.Flip-1, p.Flip+1)
	if p.Flip == p.Glasses-1 {
		hint = fmt.Sprintf("%d or %d glasses", p.Glasses-1, p.Glasses+1)
	}
	return fmt.Sprintf("every move turns an even number of glasses (%d), so the number that are upside down "+
		"stays even and never reaches %d; try %s", p.Flip, p.Glasses, hint)
}

// An Entry is one cell of the table of fewest moves.
type Entry struct {
	Puzzle
	Solvable bool
	Moves    int
}

// Table returns the fewest moves for up to size glasses. Its entry
// [n-1][k-1] is for n glasses turned k at a time, with k from 1 to n.
func Table(size int) ([][]Entry, error) {
	if size < 1 || size > maxTableRows {
		return nil, fmt.Errorf("the table's size must be from 1 to %s, not %d", prose.Number(maxTableRows), size)
	}
	table := make([][]Entry, size)
	for n := 1; n <= size; n++ {
		for k := 1; k <= n; k++ {
			puzzle := Puzzle{Glasses: n, Flip: k}
			moves, err := puzzle.FewestMoves()
			table[n-1] = append(table[n-1], Entry{Puzzle: puzzle, Solvable: err == nil, Moves: moves})
		}
	}
	return table, nil
}
