// Package flip solves and analyses Flip, Gary Watson's Lights Out in which only
// lit buttons may be pressed, and its relatives.
//
// A [Board] is a rectangle of lights. A [Game] says which of them there are,
// what each button toggles, which buttons may be pressed, and the goal. It comes
// from a size and [Rules], from a game file, or from a game ID. A quiet pattern
// is a set of presses that changes nothing.
//
// Boards and games never change once made, and are safe for concurrent use.
package flip

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"puzzlepress/solvers/flip/boardtext"
	"puzzlepress/solvers/flip/linear"
)

// A Board gives each light a state: 0 for off, 1 for on, and more in some games.
// It also serves for presses, such as a quiet pattern, and then gives how often each button is pressed.
type Board struct {
	size   Size
	lit    linear.Bits
	holes  linear.Bits   // nil unless a game with holes made the board
	digits linear.Digits // nil with two states
	states uint8         // 0 with two
}

// newBoard makes a board from a digit for each cell, row by row. It may keep them.
func newBoard(size Size, states int, digits []uint8) Board {
	b := Board{size: size, lit: linear.NewBits(len(digits))}
	for place, digit := range digits {
		b.lit[place>>6] |= uint64(min(digit, 1)) << (place & 63)
	}
	if states > 2 {
		b.digits, b.states = digits, uint8(states)
	}
	return b
}

func (b Board) digit(place int) uint8 {
	if b.digits != nil {
		return b.digits[place]
	}
	return uint8(b.lit[place>>6] >> (place & 63) & 1)
}

// withDigits returns a board of more than two states with other digits.
func (b Board) withDigits(digit func(place int) uint8) Board {
	digits := make([]uint8, len(b.digits))
	for place := range digits {
		if !b.isHole(place) {
			digits[place] = digit(place) % b.states
		}
	}
	next := newBoard(b.size, b.States(), digits)
	next.holes = b.holes
	return next
}

func (b Board) isHole(place int) bool { return b.holes != nil && b.holes.Get(place) }

// States returns how many states each light has.
func (b Board) States() int { return max(2, int(b.states)) }

// State returns the state of a light. It is 0 outside the board.
func (b Board) State(c Cell) int {
	if !b.size.holds(c) {
		return 0
	}
	return int(b.digit(int(b.size.index(c))))
}

// Size returns the board's rows and columns.
func (b Board) Size() Size { return b.size }

// Lit reports whether a light is on, in any state but 0. There are no lights outside the board.
func (b Board) Lit(c Cell) bool { return b.size.holds(c) && b.lit.Get(int(b.size.index(c))) }

// Count returns how many lights are on.
func (b Board) Count() int { return b.lit.Weight() }

// Cells returns the lights that are on, row by row.
func (b Board) Cells() []Cell {
	cells := make([]Cell, 0, b.Count())
	for i := range b.lit.Ones() {
		cells = append(cells, b.size.cell(i))
	}
	return cells
}

// Toggle returns the board with just the given lights moved to their next
// state, once for each time that they are named. It ignores holes and cells outside the board.
func (b Board) Toggle(cells ...Cell) Board {
	b.lit, b.digits = b.lit.Clone(), slices.Clone(b.digits)
	for _, c := range cells {
		place := int(b.size.index(c))
		if !b.size.holds(c) || b.isHole(place) {
			continue
		}
		if b.digits != nil {
			b.digits[place] = (b.digits[place] + 1) % b.states
			if b.digits[place] > 1 {
				continue
			}
		}
		b.lit.Flip(place)
	}
	return b
}

// Add returns the board with each light moved on by its state on another. A board of another size changes nothing.
func (b Board) Add(other Board) Board {
	switch {
	case other.size != b.size:
		return b
	case b.digits != nil:
		return b.withDigits(func(place int) uint8 { return b.digits[place] + other.digit(place) })
	}
	b.lit = b.lit.Clone()
	b.lit.Add(other.lit)
	return b
}

// Invert returns the board with lit lights off, and unlit ones in state 1. Holes stay as they are.
func (b Board) Invert() Board {
	if b.digits != nil {
		return b.withDigits(func(place int) uint8 { return 1 - min(b.digits[place], 1) })
	}
	b.lit = b.lit.Clone()
	for i := range b.lit {
		b.lit[i] ^= ^uint64(0) >> max(0, 64*(i+1)-b.size.Lights())
	}
	b.lit.Add(b.holes)
	return b
}

// Equal reports whether two boards have the same size, and their lights the same states.
func (b Board) Equal(other Board) bool {
	if b.size != other.size || !slices.Equal(b.lit, other.lit) {
		return false
	}
	for place := range max(len(b.digits), len(other.digits)) {
		if b.digit(place) != other.digit(place) {
			return false
		}
	}
	return true
}

// String writes the rows, top first, joined by "/", with a digit for each light's state and 0 for a hole.
func (b Board) String() string {
	var text strings.Builder
	for i := range b.size.Lights() {
		if i > 0 && i%b.size.Columns == 0 {
			text.WriteByte('/')
		}
		text.WriteByte('0' + b.digit(i))
	}
	return text.String()
}

// MarshalText is String, for JSON.
func (b Board) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalText is ParseBoard, for JSON.
func (b *Board) UnmarshalText(text []byte) (err error) {
	*b, err = ParseBoard(string(text))
	return err
}

// A Size is the shape of a rectangle of lights.
type Size struct{ Rows, Columns int }

// ParseSize reads rows by columns, as in "4x6" or "4×6", or "5" for a square.
func ParseSize(text string) (Size, error) {
	parts := regexp.MustCompile(`^\s*(\d+)(?:\s*[xX×*]\s*(\d+))?\s*$`).FindStringSubmatch(text)
	if parts == nil {
		return Size{}, fmt.Errorf("size %.40q: expected rows x columns, such as 4x6, or 5 for 5x5", text)
	}
	if parts[2] == "" {
		parts[2] = parts[1]
	}
	// A number too long for an int comes back as the largest int, which check refuses.
	rows, _ := strconv.Atoi(parts[1])
	columns, _ := strconv.Atoi(parts[2])
	size := Size{rows, columns}
	if err := size.check(); err != nil {
		return Size{}, fmt.Errorf("size %.40q: %w", text, err)
	}
	return size, nil
}

// UnmarshalText is ParseSize, for flags and JSON.
func (s *Size) UnmarshalText(text []byte) (err error) {
	*s, err = ParseSize(string(text))
	return err
}

// MarshalText writes the size in ASCII, as in "4x6".
func (s Size) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "%dx%d", s.Rows, s.Columns), nil }

// String writes the size for people, as in "4×6".
func (s Size) String() string { return fmt.Sprintf("%d×%d", s.Rows, s.Columns) }

// Lights returns the number of lights.
func (s Size) Lights() int { return s.Rows * s.Columns }

func (s Size) check() error {
	if min(s.Rows, s.Columns) < 1 || max(s.Rows, s.Columns) > boardtext.MaxSide {
		return fmt.Errorf("a board has from 1 to %d rows, and from 1 to %[1]d columns", boardtext.MaxSide)
	}
	return nil
}

func (s Size) holds(c Cell) bool {
	return c.Row >= 1 && c.Row <= s.Rows && c.Column >= 1 && c.Column <= s.Columns
}

func (s Size) index(c Cell) int32 { return int32((c.Row-1)*s.Columns + c.Column - 1) }

func (s Size) cell(index int) Cell { return Cell{index/s.Columns + 1, index%s.Columns + 1} }

// A Cell is the place of a light and its button. The top left is (1, 1).
type Cell struct{ Row, Column int }

// String writes the cell as "(row,column)".
func (c Cell) String() string { return fmt.Sprintf("(%d,%d)", c.Row, c.Column) }
