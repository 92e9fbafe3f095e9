package linear

import (
	"cmp"
	"slices"
)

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
