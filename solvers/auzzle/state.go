// Package auzzle solves and analyses Auzzle, Ilya Osipov's puzzle of eight
// unmarked pieces in two layers of four.
//
//   - A piece holds three or four magnets, whose polarities are the bits of its code.
//   - A slot is one of the eight places for a piece.
//   - A column is a top slot and the bottom slot under it. The bottom piece is upside
//     down, so the column shows top xor reverse(bottom): 1 where a pair of magnets is
//     pulled in, 0 where it is pushed out.
//   - Mates are two pieces that pull in fully. A column of mates is a pair.
//   - A state, or arrangement, says which piece is in each slot.
//   - A position is a state up to the four ways of holding the puzzle.
//   - A view is the four columns, which is all that an owner can see.
//
// For example, with three magnets:
//
//	             front-left  front-right  back-right  back-left
//	top            0 = 000     1 = 001     2 = 010     3 = 011
//	bottom         4 = 100     5 = 101     6 = 110     7 = 111
//	view             001         100         001         100
//
// This state is written 0123/4567, and is two moves from solved.
package auzzle

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"
)

// A Piece is the code that a piece's magnets spell, the leftmost first when the
// piece is in the top layer.
type Piece uint8

// String returns the code as one hex digit.
func (p Piece) String() string { return fmt.Sprintf("%X", uint8(p)) }

// Polarities returns the code in binary, for a piece with so many magnets.
func (p Piece) Polarities(magnets int) string { return fmt.Sprintf("%0*b", magnets, uint8(p)) }

// Opposite returns the piece that pushes all of p's magnets out. Its code is p's, backwards.
func (p Piece) Opposite(magnets int) Piece { return Piece(bits.Reverse8(uint8(p)) >> (8 - magnets)) }

// Mate returns the piece that pulls all of p's magnets in.
func (p Piece) Mate(magnets int) Piece { return p.Opposite(magnets) ^ Piece(allIn(magnets)) }

func allIn(magnets int) uint8 { return 1<<magnets - 1 }

// A Slot is a place for a piece: 0 to 3 in the top layer and 4 to 7 in the bottom
// one, each in the order front-left, front-right, back-right, back-left.
type Slot int

// Column names the slot's column, such as "front-left".
func (s Slot) Column() string {
	return [...]string{"front-left", "front-right", "back-right", "back-left"}[s&3]
}

// String names the slot, such as "top front-left".
func (s Slot) String() string {
	if s < 4 {
		return "top " + s.Column()
	}
	return "bottom " + s.Column()
}

// A State holds the piece in each Slot.
type State [8]Piece

const hexDigits = "0123456789ABCDEF"

// String writes the top layer, a slash and the bottom layer: 0123/4567.
func (s State) String() string {
	text := []byte("..../....")
	for slot, piece := range s {
		text[slot+slot/4] = hexDigits[piece&15]
	}
	return string(text)
}

// MarshalText writes the state as String does.
func (s State) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

func (s State) digits() string { return fmt.Sprintf("%08X", s.packed()) }

// packed holds a hex digit a slot, so that numbers sort as written states do.
func (s State) packed() (word uint32) {
	for _, piece := range s {
		word = word<<4 | uint32(piece&15)
	}
	return word
}

// Apply returns the state after the moves.
func (s State) Apply(moves ...Move) State {
	for _, move := range moves {
		from := &sources[move]
		s = State{s[from[0]], s[from[1]], s[from[2]], s[from[3]], s[from[4]], s[from[5]], s[from[6]], s[from[7]]}
	}
	return s
}

// holds returns the state as it is, and after a half turn of the whole puzzle about each axis.
func (s State) holds() [4]State {
	over := s.Apply(R, L)
	return [4]State{s, over, s.Apply(T, T, B, B), over.Apply(T, T, B, B)}
}

func (s State) sorted() State {
	slices.Sort(s[:])
	return s
}

// A View is what an owner sees.
type View struct {
	// Bits is the number of magnets in a piece.
	Bits int
	// Columns are in the order of the slots. The leftmost pair of magnets, seen
	// from outside, is the highest bit; 1 is pulled in.
	Columns [4]uint8
}

func viewOf(s State, magnets int) View {
	view := View{Bits: magnets}
	for c := range view.Columns {
		view.Columns[c] = uint8(s[c] ^ s[c+4].Opposite(magnets))
	}
	return view
}

// String writes the columns in binary: 001,100,001,100.
func (v View) String() string {
	var columns [4]string
	for c, column := range v.Columns {
		columns[c] = Piece(column).Polarities(v.Bits)
	}
	return strings.Join(columns[:], ",")
}

// MarshalText writes the view as String does.
func (v View) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// In reports whether a column's pair of magnets, counted from 0 at the left, is pulled in.
func (v View) In(column, magnet int) bool { return v.Columns[column]>>(v.Bits-1-magnet)&1 == 1 }

// Paired reports whether all the magnets of a column are pulled in.
func (v View) Paired(column int) bool { return v.Columns[column] == allIn(v.Bits) }

// Solved reports whether every magnet is pulled in or, with four magnets, every one pushed out.
func (v View) Solved() bool {
	return v.all(allIn(v.Bits)) || v.Bits == 4 && v.all(0)
}

func (v View) all(column uint8) bool { return v.Columns == [4]uint8{column, column, column, column} }

// A packedView has a hex digit for each column, the front-left one highest.
type packedView = uint16

func (v View) packed() (word packedView) {
	for _, column := range v.Columns {
		word = word<<4 | packedView(column)
	}
	return word
}

func unpackView(word packedView, magnets int) View {
	return View{magnets, [4]uint8{uint8(word >> 12), uint8(word >> 8 & 15), uint8(word >> 4 & 15), uint8(word & 15)}}
}
