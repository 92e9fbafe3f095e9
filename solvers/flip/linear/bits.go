package linear

import (
	"iter"
	"math/bits"
	"slices"
)

// Bits is a row of bits, 64 to a word, lowest first.
type Bits []uint64

// NewBits returns a vector of n zeros.
func NewBits(n int) Bits { return make(Bits, (n+63)/64) }

// Get reports whether bit i is one.
func (v Bits) Get(i int) bool { return v[i>>6]>>(i&63)&1 == 1 }

// Flip inverts bit i.
func (v Bits) Flip(i int) { v[i>>6] ^= 1 << (i & 63) }

// Clone returns a copy.
func (v Bits) Clone() Bits { return slices.Clone(v) }

// Add adds u to v in place.
func (v Bits) Add(u Bits) {
	for i, word := range u {
		v[i] ^= word
	}
}

// Weight counts the ones.
func (v Bits) Weight() int {
	n := 0
	for _, word := range v {
		n += bits.OnesCount64(word)
	}
	return n
}

// Distance counts the places where v and u differ.
func (v Bits) Distance(u Bits) int {
	n := 0
	for i, word := range u {
		n += bits.OnesCount64(v[i] ^ word)
	}
	return n
}

// Overlap counts the places where v and u are both one.
func (v Bits) Overlap(u Bits) int {
	n := 0
	for i, word := range u {
		n += bits.OnesCount64(v[i] & word)
	}
	return n
}

// First returns the place of the lowest one, or -1.
func (v Bits) First() int {
	for i := range v.Ones() {
		return i
	}
	return -1
}

// IsZero reports whether there are no ones.
func (v Bits) IsZero() bool { return v.First() < 0 }

// Ones yields the places of the ones, in order.
func (v Bits) Ones() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range v {
			for ; word != 0; word &= word - 1 {
				if !yield(i<<6 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}
