package flip

import (
	"puzzlepress/solvers/flip/linear"
)

// A numbering numbers a game's lights, or its buttons, from 0: row by row, leaving out the holes.
type numbering struct {
	size  Size
	holes linear.Bits // nil if there are none, as are the next two
	// places gives each number's place in the rectangle, and numbers each place's number, or -1.
	places, numbers []int32
}

func newNumbering(size Size, holes linear.Bits) *numbering {
	n := &numbering{size: size}
	if holes.IsZero() {
		return n
	}
	n.holes, n.numbers = holes, make([]int32, size.Lights())
	for place := range n.numbers {
		n.numbers[place] = -1
		if !holes.Get(place) {
			n.numbers[place], n.places = int32(len(n.places)), append(n.places, int32(place))
		}
	}
	return n
}

func (n *numbering) count() int { return n.size.Lights() - n.holes.Weight() }

func (n *numbering) has(c Cell) bool { return n.size.holds(c) && n.number(c) >= 0 }

func (n *numbering) number(c Cell) int32 {
	if n.holes == nil {
		return n.size.index(c)
	}
	return n.numbers[n.size.index(c)]
}

func (n *numbering) place(number int) int {
	if n.holes == nil {
		return number
	}
	return int(n.places[number])
}

func (n *numbering) cell(number int) Cell { return n.size.cell(n.place(number)) }

func (n *numbering) cells(numbers []int32) []Cell {
	cells := make([]Cell, len(numbers))
	for i, number := range numbers {
		cells[i] = n.cell(int(number))
	}
	return cells
}

func (n *numbering) all() []Cell {
	cells := make([]Cell, n.count())
	for number := range cells {
		cells[number] = n.cell(number)
	}
	return cells
}

// bits returns a new vector of the board's lit lights, by number.
func (n *numbering) bits(b Board) linear.Bits {
	if n.holes == nil {
		return b.lit.Clone()
	}
	bits := linear.NewBits(len(n.places))
	for number, place := range n.places {
		if b.lit.Get(int(place)) {
			bits.Flip(number)
		}
	}
	return bits
}

// fromBits is the inverse of bits. It may keep the vector.
func (n *numbering) fromBits(bits linear.Bits) Board {
	if n.holes == nil {
		return Board{size: n.size, lit: bits}
	}
	b := Board{size: n.size, lit: linear.NewBits(n.size.Lights()), holes: n.holes}
	for number := range bits.Ones() {
		b.lit.Flip(n.place(number))
	}
	return b
}

// digits is bits for any number of states.
func (n *numbering) digits(b Board) linear.Digits {
	digits := make(linear.Digits, n.count())
	for number := range digits {
		digits[number] = b.digit(n.place(number))
	}
	return digits
}

// fromDigits is the inverse of digits.
func (n *numbering) fromDigits(digits linear.Digits, states int) Board {
	placed := make([]uint8, n.size.Lights())
	for number, digit := range digits {
		placed[n.place(number)] = digit
	}
	b := newBoard(n.size, states, placed)
	b.holes = n.holes
	return b
}
