package census

import (
	"math/bits"
	"slices"

	"puzzlepress/solvers/flip/linear"
)

// The search in sets of bits finds the depth of every board, by a breadth-first
// search over bitsets that runs backwards from the goal.
//
// A board that any buttons can solve is numbered by the presses that solve it,
// in a basis of buttons. A press then XORs the number with a constant, and
// "this button is legal" is a linear function of the number, so one AND and one
// OR move 64 boards. When every quiet pattern is even, a board's presses have a
// fixed parity: the even boards and the odd boards are two halves, each
// numbered without the first button, and each level fills one from the other.

// A Rule says which buttons may be pressed. A board's ones are its wrong lights.
type Rule struct {
	Any bool
	// WhenRight marks the buttons that may be pressed when their light is right. The others need it wrong.
	WhenRight uint64
}

const (
	wordBits = 6 // of a board's number: its place in a word
	tileBits = 9 // of a board's number: its place in a tile
)

// A tile is a cache line of boards, the unit of work.
type tile [8]uint64

func (x *tile) count() int {
	return countBits(x[0], x[1], x[2], x[3]) + countBits(x[4], x[5], x[6], x[7])
}

func countBits(a, b, c, d uint64) int {
	return bits.OnesCount64(a) + bits.OnesCount64(b) + bits.OnesCount64(c) + bits.OnesCount64(d)
}

// A Space is the numbering of a game's boards.
type Space struct {
	toggles []uint64 // of each button
	rule    Rule
	span    *linear.Span
	order   []int    // buttons, as added to span
	basis   []int    // places in order of the independent buttons
	sums    []uint64 // each button as a sum of the basis
	halved  int      // 1 if there are two halves, else 0
	bits    int      // in a board's number
	digits  []uint64 // what each bit of a number toggles
}

// NewSpace numbers the boards of the game whose buttons toggle the given lights.
func NewSpace(toggles []uint64, rule Rule) *Space {
	s := &Space{toggles: toggles, rule: rule, span: linear.NewSpan(len(toggles)), order: compactOrder(toggles), halved: 1}
	for place, button := range s.order {
		if quiet := s.span.Add(linear.Bits{toggles[button]}); quiet == nil {
			s.basis = append(s.basis, place)
		} else if quiet.Weight()%2 == 1 {
			s.halved = 0
		}
	}
	for _, lights := range toggles {
		s.sums = append(s.sums, s.sum(lights))
	}
	s.bits = len(s.basis) - s.halved
	for _, place := range s.basis[s.halved:] {
		s.digits = append(s.digits, toggles[s.order[place]]^s.board(1, 0))
	}
	return s
}

// compactOrder orders the buttons so that the first few toggle few lights between
// them. Every other light is then the same throughout a tile, and needs no mask.
func compactOrder(toggles []uint64) []int {
	var order []int
	var covered uint64
	for range toggles {
		best, fewest := 0, 65
		for button, lights := range toggles {
			if more := bits.OnesCount64(lights &^ covered); more < fewest && !slices.Contains(order, button) {
				best, fewest = button, more
			}
		}
		order, covered = append(order, best), covered|toggles[best]
	}
	return order
}

// sum returns the presses in the basis that toggle the given lights. There must be some.
func (s *Space) sum(lights uint64) (sum uint64) {
	terms, _ := s.span.Express(linear.Bits{lights})
	for i, place := range s.basis {
		sum |= terms[0] >> place & 1 << i
	}
	return sum
}

// locate returns the half and the number of the board that the given presses solve.
func (s *Space) locate(sum uint64) (half int, number uint64) {
	return bits.OnesCount64(sum) & s.halved, sum >> s.halved
}

// board is the inverse of locate. Bits that the space is too small to have are ignored.
func (s *Space) board(half int, number uint64) (lights uint64) {
	if half&s.halved == 1 {
		lights = s.toggles[s.order[s.basis[0]]]
	}
	for number &= 1<<s.bits - 1; number != 0; number &= number - 1 {
		lights ^= s.digits[bits.TrailingZeros64(number)]
	}
	return lights
}

// places returns what each place in a tile toggles.
func (s *Space) places() *[1 << tileBits]uint64 {
	var places [1 << tileBits]uint64
	for place := range places {
		places[place] = s.board(0, uint64(place))
	}
	return &places
}

func (s *Space) legal(board uint64, button int) bool {
	return s.rule.Any || (board^s.rule.WhenRight)>>button&1 == 1
}

// Rank returns the dimension of the space.
func (s *Space) Rank() int { return len(s.basis) }

func (s *Space) nullity() int { return len(s.toggles) - s.Rank() }

// tiles returns the size of a set.
func (s *Space) tiles() int { return 1 << max(s.bits-tileBits, 0) }

// lowSides[i] marks the places in a word whose bit i is zero.
var lowSides = [wordBits]uint64{
	0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f,
	0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff,
}

// permute moves each bit of a word to its place XOR by.
func permute(word, by uint64) uint64 {
	for by &= 63; by != 0; by &= by - 1 {
		low, shift := lowSides[bits.TrailingZeros64(by)], by&-by&63
		word = word>>shift&low | word&low<<shift
	}
	return word
}
