package glasses

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"puzzlepress/internal/prose"
)

// A Problem is the puzzle from any row.
type Problem struct {
	Start Row
	// Flip is how many glasses a move turns, and Adjacent says that they must be neighbours.
	Flip     int
	Adjacent bool
}

// An Obstacle is why a problem has no solution.
type Obstacle string

// The obstacles.
const (
	// NoTurn is for moves that turn no glass.
	NoTurn Obstacle = "none"
	// Parity is for an odd number of upright glasses, when each move turns an even number.
	Parity Obstacle = "parity"
	// WholeRow is for a mixed row, when each move turns every glass.
	WholeRow Obstacle = "whole"
	// Stranded is for neighbours only: the forced moves leave a glass upright, too near the right end to start a move.
	Stranded Obstacle = "stranded"
)

// An UnsolvableError is the answer for a well-formed problem with no solution.
type UnsolvableError struct {
	Obstacle Obstacle
	// Flip is how many glasses a move turns. Number is that of the stranded glass, or else how many are upright.
	Flip, Number int
}

func (e *UnsolvableError) Error() string { return "no solution: " + string(e.Obstacle) }

func (p Problem) check() error { return Puzzle{Glasses: len(p.Start), Flip: p.Flip}.check() }

// Check returns an *UnsolvableError if the problem has no solution, and another error if it is ill-formed.
func (p Problem) Check() error {
	if err := p.check(); err != nil {
		return err
	}
	upright := p.Start.Upright()
	if obstacle := countObstacle(len(p.Start), upright, p.Flip); obstacle != "" {
		return &UnsolvableError{Obstacle: obstacle, Flip: p.Flip, Number: upright}
	}
	if p.Adjacent {
		if _, stranded := p.forced(); stranded > 0 {
			return &UnsolvableError{Obstacle: Stranded, Flip: p.Flip, Number: stranded}
		}
	}
	return nil
}

// countObstacle returns what keeps n glasses, of which so many are upright, from being solved k at a time; or "".
func countObstacle(n, upright, k int) Obstacle {
	switch {
	case upright == 0:
		return ""
	case k == 0:
		return NoTurn
	case k%2 == 0 && upright%2 == 1:
		return Parity
	case k == n && upright < n:
		return WholeRow
	}
	return ""
}

// Solve returns a shortest solution, or an *UnsolvableError. Neighbours are turned from left to right, whatever the order.
func (p Problem) Solve(order Order) (*Solution, error) {
	if err := cmp.Or(order.UnmarshalText([]byte(order)), p.Check()); err != nil {
		return nil, err
	}
	if p.Adjacent {
		moves, _ := p.forced()
		return p.Play(moves)
	}
	return p.deal(order), nil
}

// forced turns each leftmost upright glass with those to its right. Moves commute and undo themselves,
// and no later one reaches that glass, so every solution has these moves, and none is shorter.
func (p Problem) forced() (moves [][]int, stranded int) {
	row := slices.Clone(p.Start)
	for i := range row {
		if row[i] {
			continue
		}
		if i+p.Flip > len(row) {
			return nil, i + 1
		}
		move := make([]int, p.Flip)
		for j := range move {
			move[j], row[i+j] = i+j+1, !row[i+j]
		}
		moves = append(moves, move)
	}
	return moves, 0
}

// Play makes moves, each given as the glasses that it turns. They need not solve the problem, but each must be legal.
func (p Problem) Play(moves [][]int) (*Solution, error) {
	if err := p.check(); err != nil {
		return nil, err
	}
	rows := []Row{slices.Clone(p.Start)}
	for i, move := range moves {
		if why := p.illegal(move); why != "" {
			return nil, fmt.Errorf("move %d (%.60s) %s", i+1, strings.Join(prose.Numbers(move), ","), why)
		}
		row := slices.Clone(rows[i])
		for _, glass := range move {
			row[glass-1] = !row[glass-1]
		}
		rows = append(rows, row)
	}
	return &Solution{rows}, nil
}

func (p Problem) illegal(move []int) string {
	move = slices.Sorted(slices.Values(move))
	for i, glass := range move {
		if glass < 1 || glass > len(p.Start) {
			return fmt.Sprintf("turns glass %d, but the glasses are 1 to %d", glass, len(p.Start))
		} else if i > 0 && glass == move[i-1] {
			return fmt.Sprintf("names glass %d twice", glass)
		}
	}
	if len(move) != p.Flip {
		return fmt.Sprintf("turns %s, but a move turns exactly %d; join its glasses with commas, and part moves with spaces", prose.Count(len(move), "glass"), p.Flip)
	} else if p.Adjacent && len(move) > 0 && move[len(move)-1]-move[0] >= len(move) {
		return "turns glasses that are not neighbours"
	}
	return ""
}
