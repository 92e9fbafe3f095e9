package linear

import (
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

// NewSystem diagonalises a matrix.
func NewSystem(ctx context.Context, matrix Matrix) (*System, error) {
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
