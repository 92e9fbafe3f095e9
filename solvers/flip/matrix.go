package flip

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"puzzlepress/internal/prose"
	"puzzlepress/solvers/flip/linear"
)

// A Matrix is rows of numbers, each below the game's States. Lights and buttons come in the order of Lights and Buttons.
type Matrix [][]uint8

// Matrix returns the toggle matrix: a row for each light and a column for each button, with 1 where the button toggles the light.
func (g *Game) Matrix() (Matrix, error) {
	if max(g.wiring.Lights(), g.wiring.Len()) > maxMatrixSide {
		return nil, fmt.Errorf("the matrix of %s would have %s and %s; the limit is %s of each",
			g.shortName(), prose.Count(g.wiring.Lights(), "row"), prose.Count(g.wiring.Len(), "column"), prose.Number(maxMatrixSide))
	}
	m := newMatrix(g.wiring.Lights(), g.wiring.Len())
	for button := range g.wiring.Len() {
		for light := range g.wiring.Toggles(int32(button)) {
			m[light][button] = 1
		}
	}
	return m, nil
}

func newMatrix(rows, columns int) Matrix {
	m := make(Matrix, rows)
	for i := range m {
		m[i] = make([]uint8, columns)
	}
	return m
}

// Column returns one column.
func (m Matrix) Column(column int) []uint8 {
	entries := make([]uint8, len(m))
	for i, row := range m {
		entries[i] = row[column]
	}
	return entries
}

// Lacks returns how many toggles each light of a board of the game needs. It is the right-hand side of the matrix's equations.
func (g *Game) Lacks(b Board) []uint8 { return g.lacks(b) }

// Presses returns the board of ButtonSize that presses each button so many times.
func (g *Game) Presses(times []uint8) Board { return g.buttons.fromDigits(times, g.states) }

// Inverse returns the inverse of the matrix: each light's column is the presses that toggle just that light, once.
// The error says why, if there is none.
func (g *Game) Inverse(ctx context.Context) (Matrix, error) {
	n := g.wiring.Lights()
	if n != g.wiring.Len() {
		return nil, fmt.Errorf("the matrix has no inverse, since it is not square: the game has %s and %s", prose.Count(n, "light"), prose.Count(g.wiring.Len(), "button"))
	}
	system, err := g.system(ctx)
	if err != nil {
		return nil, err
	}
	if nullity := len(system.Kernel.Orders); nullity > 0 {
		return nil, fmt.Errorf("the matrix has no inverse: its nullity is %d, so some presses change nothing, and some light cannot be toggled alone", nullity)
	}
	inverse := newMatrix(n, n)
	for light := 0; light < n && ctx.Err() == nil; light++ {
		alone := make(linear.Digits, n)
		alone[light] = 1
		presses, _ := system.Solve(alone)
		for button, times := range presses {
			inverse[button][light] = times
		}
	}
	return inverse, ctx.Err()
}

// A Reduction is Gauss–Jordan elimination as it is done on paper, a column at a time. It is for showing: the solvers have quicker ways.
type Reduction struct {
	// Rows is the toggle matrix so far, with any further columns after it. A step replaces the rows that it changes.
	Rows Matrix
	// Pivots holds the column of the leading 1 of each row that has one yet.
	Pivots []int

	game *Game
	next int // column
}

// An Elimination is what one step of a Reduction did.
type Elimination struct {
	// Column is the step's button. It is Free if no row was left to hold its pivot, and then nothing changed.
	Column int
	Free   bool
	// The row From changed places with the row To, and was multiplied by Factor to make its pivot 1.
	From, To, Factor int
	// Cleared are the rows to which multiples of it were then added.
	Cleared []int
}

// Reduce starts to reduce the matrix, with the columns of beside, if that is not nil, to its right.
func (g *Game) Reduce(beside Matrix) (*Reduction, error) {
	if !big.NewInt(int64(g.states)).ProbablyPrime(0) {
		factor := 2 + g.states%2
		return nil, fmt.Errorf("with %d states the matrix has no reduced form: elimination divides, and %d times %d is 0 modulo %[1]d, so nothing divides by %[2]d. "+
			"It needs 2, 3, 5 or 7 states", g.states, factor, g.states/factor)
	}
	rows, err := g.Matrix()
	if err != nil {
		return nil, err
	}
	for i, more := range beside {
		rows[i] = append(rows[i], more...)
	}
	return &Reduction{Rows: rows, game: g}, nil
}

// Done reports whether every button's column has had its step.
func (r *Reduction) Done() bool { return r.next == r.game.wiring.Len() }

// Step clears the next column.
func (r *Reduction) Step() Elimination {
	states := uint8(r.game.states)
	e := Elimination{Column: r.next, To: len(r.Pivots), Factor: 1}
	r.next++
	below := slices.IndexFunc(r.Rows[e.To:], func(row []uint8) bool { return row[e.Column] != 0 })
	if below < 0 {
		e.Free = true
		return e
	}
	e.From = e.To + below
	pivot := slices.Clone(r.Rows[e.From])
	for uint8(e.Factor)*pivot[e.Column]%states != 1 {
		e.Factor++
	}
	var support []int
	for column, entry := range pivot {
		if entry != 0 {
			pivot[column] = entry * uint8(e.Factor) % states
			support = append(support, column)
		}
	}
	r.Rows = slices.Clone(r.Rows)
	r.Rows[e.From], r.Rows[e.To] = r.Rows[e.To], pivot
	for i, row := range r.Rows {
		if i == e.To || row[e.Column] == 0 {
			continue
		}
		sum, times := slices.Clone(row), states-row[e.Column]
		for _, column := range support {
			sum[column] = (sum[column] + times*pivot[column]) % states
		}
		r.Rows[i], e.Cleared = sum, append(e.Cleared, i)
	}
	r.Pivots = append(r.Pivots, e.Column)
	return e
}

// Free lists the columns with no pivot, once the reduction is done.
func (r *Reduction) Free() (columns []int) {
	for column := range r.game.wiring.Len() {
		if _, found := slices.BinarySearch(r.Pivots, column); !found {
			columns = append(columns, column)
		}
	}
	return columns
}

// Quiet returns the quiet pattern that a free column spells: its own button once, and the pivots' buttons that cancel it.
func (r *Reduction) Quiet(column int) Board {
	times := make(linear.Digits, r.game.wiring.Len())
	for row, pivot := range r.Pivots {
		times[pivot] = r.Rows[row][column]
	}
	times = times.Negated(r.game.states)
	times[column] = 1
	return r.game.Presses(times)
}
