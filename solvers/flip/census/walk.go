package census

import (
	"context"
	"errors"
	"math"
	"math/big"
	"math/bits"
	"slices"
	"sync/atomic"

	"puzzlepress/solvers/flip/effort"
	"puzzlepress/solvers/flip/linear"
)

// A walk finds the depth of every board of a game with any number of
// states, lights and buttons, by a breadth-first search backwards from the goal.
//
// The boards that any buttons can solve form a group, which numbers them. A
// press adds a constant to each digit of the number, so its effects on the low
// digits and on the high ones are looked up apart. The boards that share their
// high digits are a block, and one goroutine fills a block at a time.

// MostWalked is the size of the largest table.
const MostWalked = math.MaxUint32

const blockBoards = 4096 // at most

// WalkBytes returns the memory of a search of that many boards.
func WalkBytes(boards *big.Int) *big.Float {
	return new(big.Float).Mul(new(big.Float).SetInt(boards), big.NewFloat(2.25))
}

// A WalkTable is a finished search.
type WalkTable struct {
	game   *linear.Game
	system *linear.System
	// Boards is every board that any buttons can solve, as what its lights lack.
	Boards linear.Group
	// Depths counts the boards that the rule lets one solve, by depth.
	Depths []uint64
	found  []uint16 // 1 + the depth of each board, or 0
}

// Depth returns the depth of the board with that number, or -1 if it cannot be solved.
func (t *WalkTable) Depth(number uint64) int { return int(t.found[number]) - 1 }

// Len returns the number of Boards.
func (t *WalkTable) Len() uint64 { return uint64(len(t.found)) }

// A blockMove is one button's press, prepared for whole blocks.
type blockMove struct {
	button int32
	high   uint32   // what a press adds to a block's number
	before []uint16 // for each place in a block, the place that the press came from
	lacks  []uint8  // what that earlier place adds to the lack of the button's light; nil for any button
}

type walker struct {
	*WalkTable
	high        linear.Group // the first board of each block
	size, words int          // of a block, and of its bitset
	moves       []blockMove
	last, next  linear.Bits // the boards of two levels
	lastAny     []bool      // whether each block has any
	nextAny     []bool
}

// Walk walks a whole game of up to MostWalked boards. It calls progress after each depth.
func Walk(ctx context.Context, game *linear.Game, system *linear.System, progress func(depth int, found uint64)) (*WalkTable, error) {
	s := newWalker(&WalkTable{game: game, system: system, Boards: system.Image(), Depths: []uint64{1}})
	s.found[0], s.last[0], s.lastAny[0] = 1, 1, true
	for total := uint64(1); total < s.Len(); {
		if len(s.Depths) == math.MaxUint16 {
			return nil, errors.New("some boards need more than 65,534 presses, which is too many to search")
		}
		var count atomic.Uint64
		err := effort.Share(ctx, len(s.lastAny), func() func(int) { return func(block int) { count.Add(s.fill(block)) } })
		if err != nil {
			return nil, err
		}
		if count.Load() == 0 {
			break
		}
		s.Depths, total = append(s.Depths, count.Load()), total+count.Load()
		s.last, s.next, s.lastAny, s.nextAny = s.next, s.last, s.nextAny, s.lastAny
		progress(len(s.Depths)-1, total)
	}
	return s.WalkTable, nil
}

func newWalker(t *WalkTable) *walker {
	s := &walker{WalkTable: t, size: 1, high: t.Boards}
	low, digits := t.Boards, 0
	for ; digits < len(low.Orders) && s.size*low.Orders[digits] <= blockBoards; digits++ {
		s.size *= low.Orders[digits]
	}
	low.Generators, low.Orders = low.Generators[:digits], low.Orders[:digits]
	s.high.Generators, s.high.Orders = s.high.Generators[digits:], s.high.Orders[digits:]
	blocks := int(s.high.Size().Int64())
	s.words, t.found = (s.size+63)/64, make([]uint16, blocks*s.size)
	s.last, s.next = make(linear.Bits, blocks*s.words), make(linear.Bits, blocks*s.words)
	s.lastAny, s.nextAny = make([]bool, blocks), make([]bool, blocks)

	var places []linear.Digits
	for board := range low.Members() {
		places = append(places, slices.Clone(board))
	}
	for button := range int32(t.game.Len()) {
		effect := make(linear.Digits, t.game.Lights())
		t.game.Press(effect, button)
		number := t.system.Number(effect)
		m := blockMove{button: button, high: number / uint32(s.size), before: make([]uint16, s.size)}
		for place := range uint32(s.size) {
			m.before[linear.NumberOfSum(low.Orders, place, number%uint32(s.size))] = uint16(place)
			if !t.game.AnyButton() {
				m.lacks = append(m.lacks, places[place][button])
			}
		}
		s.moves = append(s.moves, m)
	}
	return s
}

// fill finds a block's boards of the next level, and counts them.
func (s *walker) fill(block int) (count uint64) {
	next, found, mark := s.next[block*s.words:][:s.words], s.found[block*s.size:][:s.size], uint16(len(s.Depths)+1)
	clear(next)
	first := s.high.Member(uint64(block))
	for _, m := range s.moves {
		from := int(linear.NumberOfSum(s.high.Orders, uint32(block), m.high))
		if !s.lastAny[from] {
			continue
		}
		var legal [16]bool
		for lack := 0; lack < s.game.States && m.lacks != nil; lack++ {
			legal[lack] = s.game.Allows(m.button, (first[m.button]+uint8(lack))%uint8(s.game.States))
		}
		for w, word := range s.last[from*s.words:][:s.words] {
			for ; word != 0; word &= word - 1 {
				place := m.before[w<<6|bits.TrailingZeros64(word)]
				if found[place] == 0 && (m.lacks == nil || legal[m.lacks[place]&15]) {
					found[place] = mark
					next.Flip(int(place))
					count++
				}
			}
		}
	}
	s.nextAny[block] = count > 0
	return count
}

// Path returns a shortest legal solution of a board that any buttons can solve, if it has one.
func (t *WalkTable) Path(lacks linear.Digits) (presses []int32, found bool) {
	lacks = slices.Clone(lacks)
	depthNow := func() int { return t.Depth(uint64(t.system.Number(lacks))) }
	for depth := depthNow(); depth > 0; depth-- {
		for button := range int32(t.game.Len()) {
			if !t.game.Legal(lacks, button) {
				continue
			}
			t.game.Press(lacks, button)
			if depthNow() == depth-1 {
				presses = append(presses, button)
				break
			}
			t.game.TakeBack(lacks, button)
		}
	}
	return presses, lacks.Weight() == 0
}
