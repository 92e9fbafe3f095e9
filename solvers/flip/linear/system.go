package linear

import (
	"cmp"
	"context"
	"math/big"
	"slices"
)

// A Matrix is made of zeros and ones.
type Matrix struct {
	Modulus, Columns int
	// Rows lists the columns of each row's ones, in order. Neither side may pass 65,535.
	Rows [][]int32
}

// A System solves Ax = b. It holds the row and column operations that leave A
// with at most one entry, a pivot, in each row and column.
type System struct {
	Matrix
	rowOps, columnOps []operation
	pivots            []pivot
	// Kernel is every x with Ax = 0.
	Kernel Group
}

// An operation adds a multiple of one row or column to another.
type operation struct {
	to, from uint16
	times    uint8
}

type pivot struct{ row, column, digit int }

// newSystem diagonalises a matrix.
func newSystem(ctx context.Context, matrix Matrix) (*System, error) {
	s := &System{Matrix: matrix}
	e := newElimination(s)
	for column := range s.Columns {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for e.eliminate(column) {
		}
	}
	s.Kernel = Group{Modulus: s.Modulus, Length: s.Columns}
	for column, digit := range s.diagonal(s.Columns, func(p pivot) int { return p.column }) {
		if times := Order(digit, s.Modulus); times < s.Modulus {
			s.Kernel.add(s.undo(s.columnOps, unit(s.Columns, column, times)), s.Modulus/times)
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	return s, nil
}

// diagonal returns the pivot of each row or column, or 0 where it has none.
func (s *System) diagonal(length int, place func(pivot) int) []int {
	digits := make([]int, length)
	for _, p := range s.pivots {
		digits[place(p)] = p.digit
	}
	return digits
}

func unit(length, place, digit int) Digits {
	v := make(Digits, length)
	v[place] = uint8(digit)
	return v
}

// undo takes a vector, in place, from the diagonal matrix's columns or rows back to A's.
func (s *System) undo(operations []operation, v Digits) Digits {
	for _, op := range slices.Backward(operations) {
		if v[op.to] != 0 {
			v[op.from] = (v[op.from] + op.times*v[op.to]) % uint8(s.Modulus)
		}
	}
	return v
}

// quotient returns the least q with q × divisor = digit, modulo m, or -1.
func quotient(digit, divisor, m int) int {
	for q := range m {
		if q*divisor%m == digit {
			return q
		}
	}
	return -1
}

// coordinates solves the diagonal system: it returns a digit for each pivot, or else a row that has no solution.
func (s *System) coordinates(b Digits) (digits Digits, failed int) {
	b = slices.Clone(b)
	for _, op := range s.rowOps {
		if b[op.from] != 0 {
			b[op.to] = (b[op.to] + op.times*b[op.from]) % uint8(s.Modulus)
		}
	}
	for _, p := range s.pivots {
		q := quotient(int(b[p.row]), p.digit, s.Modulus)
		if q < 0 {
			return nil, p.row
		}
		digits, b[p.row] = append(digits, uint8(q)), 0
	}
	return digits, slices.IndexFunc(b, func(digit uint8) bool { return digit != 0 })
}

// Solve returns an x with Ax = b, or else a proof that there is none: a y with yA = 0 and yb ≠ 0.
func (s *System) Solve(b Digits) (x, proof Digits) {
	digits, failed := s.coordinates(b)
	if failed >= 0 {
		digit := s.diagonal(len(s.Rows), func(p pivot) int { return p.row })[failed]
		return nil, s.undo(s.rowOps, unit(len(s.Rows), failed, Order(digit, s.Modulus)))
	}
	x = make(Digits, s.Columns)
	for i, p := range s.pivots {
		x[p.column] = digits[i]
	}
	return s.undo(s.columnOps, x), nil
}

// Proofs returns every y with yA = 0.
func (s *System) Proofs() Group {
	g := Group{Modulus: s.Modulus, Length: len(s.Rows)}
	for row, digit := range s.diagonal(len(s.Rows), func(p pivot) int { return p.row }) {
		if times := Order(digit, s.Modulus); times < s.Modulus {
			g.add(s.undo(s.rowOps, unit(len(s.Rows), row, times)), s.Modulus/times)
		}
	}
	return g
}

// Times returns Ax.
func (s *System) Times(x Digits) Digits {
	b := make(Digits, len(s.Rows))
	for i, row := range s.Rows {
		sum := 0
		for _, column := range row {
			sum += int(x[column])
		}
		b[i] = uint8(sum % s.Modulus)
	}
	return b
}

func (s *System) imageOrders() []int {
	orders := make([]int, len(s.pivots))
	for i, p := range s.pivots {
		orders[i] = Order(p.digit, s.Modulus)
	}
	return orders
}

// ImageSize returns the size of Image without making it.
func (s *System) ImageSize() *big.Int { return product(s.imageOrders()) }

// Image returns every b that has a solution.
func (s *System) Image() Group {
	g := Group{Modulus: s.Modulus, Length: len(s.Rows), Orders: s.imageOrders()}
	for _, p := range s.pivots {
		g.Generators = append(g.Generators, s.Times(s.undo(s.columnOps, unit(s.Columns, p.column, 1))))
	}
	return g
}

// Number returns the number of a member of an Image of up to 2^32 members.
func (s *System) Number(b Digits) (number uint32) {
	digits, _ := s.coordinates(b)
	for i, p := range slices.Backward(s.pivots) {
		number = number*uint32(Order(p.digit, s.Modulus)) + uint32(digits[i])
	}
	return number
}

// An elimination is a diagonalisation in progress. A row is written out only
// from its first column's turn until it has its pivot, so a band matrix, such
// as a grid's, takes little time and memory.
type elimination struct {
	*System
	waiting []int // rows not yet written out, by their first column
	open    []int // rows written out
	digits  []Digits
	support []int // scratch: the pivot row's columns that are not zero
}

func newElimination(s *System) *elimination {
	e := &elimination{System: s, digits: make([]Digits, len(s.Rows))}
	for row, columns := range s.Rows {
		if len(columns) > 0 {
			e.waiting = append(e.waiting, row)
		}
	}
	slices.SortStableFunc(e.waiting, func(a, b int) int { return cmp.Compare(s.Rows[a][0], s.Rows[b][0]) })
	return e
}

// reach writes out every row that may have an entry in the column.
func (e *elimination) reach(column int) {
	for len(e.waiting) > 0 && int(e.Rows[e.waiting[0]][0]) <= column {
		row := e.waiting[0]
		e.waiting, e.open, e.digits[row] = e.waiting[1:], append(e.open, row), make(Digits, e.Columns)
		for _, one := range e.Rows[row] {
			e.digits[row][one] = 1
		}
	}
}

// eliminate makes one pivot, starting from an entry of the column, and reports
// whether there was one. As in Euclid's algorithm, an entry that is no multiple
// of the pivot leaves a smaller remainder, which becomes the pivot in its place.
func (e *elimination) eliminate(column int) bool {
	e.reach(column)
	p, best := pivot{column: column}, 1
	for _, row := range e.open {
		if digit := int(e.digits[row][column]); digit != 0 && Order(digit, e.Modulus) > best {
			p.row, p.digit, best = row, digit, Order(digit, e.Modulus)
		}
	}
	if p.digit == 0 {
		return false
	}
	for alone := false; !alone; {
		alone = e.clearColumn(&p) && e.clearRow(&p)
	}
	e.pivots, e.digits[p.row] = append(e.pivots, p), nil
	e.open = slices.DeleteFunc(e.open, func(row int) bool { return row == p.row })
	return true
}

// cancel returns how many times to add the pivot to a digit, and what that leaves.
func (e *elimination) cancel(digit uint8, p *pivot) (times, rest uint8) {
	q := quotient(int(digit), p.digit, e.Modulus)
	if q < 0 {
		q, rest = int(digit)/p.digit, digit%uint8(p.digit)
	}
	return uint8((e.Modulus - q) % e.Modulus), rest
}

// clearColumn clears the rest of the pivot's column, or moves the pivot and returns false.
func (e *elimination) clearColumn(p *pivot) bool {
	e.reach(p.column)
	from, m := e.digits[p.row], uint8(e.Modulus)
	e.support = e.support[:0]
	for column, digit := range from {
		if digit != 0 {
			e.support = append(e.support, column)
		}
	}
	for _, row := range e.open {
		to := e.digits[row]
		if row == p.row || to[p.column] == 0 {
			continue
		}
		times, rest := e.cancel(to[p.column], p)
		for _, column := range e.support {
			to[column] = (to[column] + times*from[column]) % m
		}
		e.rowOps = append(e.rowOps, operation{uint16(row), uint16(p.row), times})
		if rest != 0 {
			p.row, p.digit = row, int(rest)
			return false
		}
	}
	return true
}

// clearRow is clearColumn for the row. The column is clear, so no other row changes.
func (e *elimination) clearRow(p *pivot) bool {
	row := e.digits[p.row]
	for _, column := range e.support {
		if column == p.column {
			continue
		}
		times, rest := e.cancel(row[column], p)
		e.columnOps = append(e.columnOps, operation{uint16(column), uint16(p.column), times})
		row[column] = rest
		if rest != 0 {
			p.column, p.digit = column, int(rest)
			return false
		}
	}
	return true
}
