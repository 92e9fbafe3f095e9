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

// A Puzzle is a number of glasses, all upright, and how many of them each move turns over.
type Puzzle struct {
	Glasses int
	Flip    int
	// Adjacent says that a move turns only neighbours.
	Adjacent bool
}

// Classic returns the puzzle in which each move turns all but one of n glasses.
func Classic(n int) Puzzle { return Puzzle{Glasses: n, Flip: n - 1} }

func (p Puzzle) check() error {
	if p.Glasses < 1 || p.Glasses > maxGlasses {
		return fmt.Errorf("the number of glasses must be from 1 to %s, not %d", prose.Number(maxGlasses), p.Glasses)
	}
	if p.Flip < 0 || p.Flip > p.Glasses {
		return fmt.Errorf("a move cannot turn over %d of %s", p.Flip, prose.Count(p.Glasses, "glass"))
	}
	return nil
}

// Solve returns a shortest solution, or an *UnsolvableError.
func (p Puzzle) Solve(order Order) (*Solution, error) {
	if err := p.check(); err != nil {
		return nil, err
	}
	return Problem{Start: make(Row, p.Glasses), Flip: p.Flip, Adjacent: p.Adjacent}.Solve(order)
}

// FewestMoves returns the length of a shortest solution, or an *UnsolvableError. It makes no move, so a table of them is quick.
func (p Puzzle) FewestMoves() (int, error) {
	if err := p.check(); err != nil {
		return 0, err
	}
	n, k := p.Glasses, p.Flip
	if obstacle := countObstacle(n, n, k); obstacle != "" {
		return 0, &UnsolvableError{Obstacle: obstacle, Flip: k, Number: n}
	}
	if !p.Adjacent {
		return fewestMoves(n, n, k), nil
	}
	// The forced moves tile the row from the left.
	if n%k != 0 {
		return 0, &UnsolvableError{Obstacle: Stranded, Flip: k, Number: n - n%k + 1}
	}
	return n / k, nil
}

// An Entry is one cell of the table of fewest moves.
type Entry struct {
	Puzzle
	Solvable bool
	Moves    int
}

// Table returns the fewest moves for up to size glasses, turning only neighbours if adjacent.
// Its entry [n-1][k-1] is for n glasses turned k at a time, with k from 1 to n.
func Table(size int, adjacent bool) ([][]Entry, error) {
	if size < 1 || size > maxTableRows {
		return nil, fmt.Errorf("the table's size must be from 1 to %s, not %d", prose.Number(maxTableRows), size)
	}
	table := make([][]Entry, size)
	for n := 1; n <= size; n++ {
		for k := 1; k <= n; k++ {
			puzzle := Puzzle{Glasses: n, Flip: k, Adjacent: adjacent}
			moves, err := puzzle.FewestMoves()
			table[n-1] = append(table[n-1], Entry{Puzzle: puzzle, Solvable: err == nil, Moves: moves})
		}
	}
	return table, nil
}

// A Row is the state of the glasses, left to right: true is upside down.
type Row []bool

// String writes the row with 1 for upside down.
func (r Row) String() string {
	digits := make([]byte, len(r))
	for i, down := range r {
		digits[i] = '0'
		if down {
			digits[i] = '1'
		}
	}
	return string(digits)
}

// Upright counts the glasses that are still to be turned.
func (r Row) Upright() (count int) {
	for _, down := range r {
		if !down {
			count++
		}
	}
	return count
}
