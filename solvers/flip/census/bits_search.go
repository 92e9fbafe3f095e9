package census

import (
	"context"
	"math/bits"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
)

// A set is the boards found so far in one half. In a space with no halves, the
// two sets are the boards found by the last two levels.
type set struct {
	tiles []tile
	// One bit a tile: it gained boards in its last level; it has every board.
	fresh, full []uint64
}

// A bitSearch is a breadth-first search in progress.
type bitSearch struct {
	*Space
	kernel  *kernel
	sets    [2]set
	reaches []int      // what the moves XOR a tile's number with
	firsts  [64]uint64 // the first boards of the first 64 tiles
	depth   int        // of the last level
}

// A visitor is told of a level's boards, a tile at a time, in rising order. The
// tile does not outlast the call.
type visitor func(half, t int, found *tile)

// searchBytes is the memory of a search.
func (s *Space) searchBytes() uint64 { return uint64(s.tiles()) * (2*64*8 + 4) / 8 }

func newBitSearch(space *Space) *bitSearch {
	s := &bitSearch{Space: space, kernel: newKernel(space), reaches: []int{0}, depth: -1}
	for i := range s.sets {
		flags := (s.tiles() + 63) / 64
		s.sets[i] = set{make([]tile, s.tiles()), make([]uint64, flags), make([]uint64, flags)}
	}
	for _, sum := range s.sums {
		if _, by := s.locate(sum); !slices.Contains(s.reaches, int(by>>tileBits)) {
			s.reaches = append(s.reaches, int(by>>tileBits))
		}
	}
	for t := range s.firsts {
		s.firsts[t] = s.board(0, uint64(t)<<tileBits)
	}
	return s
}

// workers returns how many goroutines share a level.
func (s *bitSearch) workers() int { return max(1, min(runtime.GOMAXPROCS(0), s.tiles()/1024)) }

// advance finds the next level, with one goroutine for each visitor, and reports whether it has any boards.
func (s *bitSearch) advance(ctx context.Context, visitors []visitor) (bool, error) {
	s.depth++
	if s.depth == 0 {
		s.sets[0].tiles[0][0], s.sets[0].fresh[0] = 1, 1
		visitors[0](0, 0, &tile{1})
		return true, ctx.Err()
	}
	groups := len(s.sets[0].fresh)
	share := min(max(groups/64, 1), 256)
	var next atomic.Int64
	work := func(visit visitor) {
		found := new(tile)
		for ctx.Err() == nil {
			start := int(next.Add(int64(share))) - share
			if start >= groups {
				return
			}
			for group := start; group < start+share; group++ {
				s.sweep(group, found, visit)
			}
		}
	}
	var others sync.WaitGroup
	for _, visit := range visitors[1:] {
		others.Go(func() { work(visit) })
	}
	work(visitors[0])
	others.Wait()
	return slices.ContainsFunc(s.sets[s.depth&1].fresh, func(flags uint64) bool { return flags != 0 }), ctx.Err()
}

// sweep advances a group of 64 tiles. It skips those that are full, and those
// that no press connects to a tile which the last level changed.
func (s *bitSearch) sweep(group int, found *tile, visit visitor) {
	to, from := &s.sets[s.depth&1], &s.sets[s.depth&1^1]
	var todo, fresh, full uint64
	for _, by := range s.reaches {
		todo |= permute(from.fresh[group^by>>6], uint64(by))
	}
	half := s.depth & s.halved
	first := s.board(half, uint64(group)<<(tileBits+6))
	for todo &^= to.full[group]; todo != 0; todo &= todo - 1 {
		i := bits.TrailingZeros64(todo) & 63
		t := group<<6 | i
		target, known := &to.tiles[t], &to.tiles[t]
		if s.halved == 0 {
			known = &from.tiles[t]
		}
		s.kernel.pull(found, from.tiles, t, first^s.firsts[i])
		some, all := uint64(0), ^uint64(0)
		for w := range found {
			now := found[w] | known[w]
			found[w] = now &^ known[w]
			target[w] = now
			some, all = some|found[w], all&now
		}
		if all == ^uint64(0) {
			full |= 1 << i
		}
		if some != 0 {
			fresh |= 1 << i
			visit(half, t, found)
		}
	}
	to.fresh[group] = fresh
	to.full[group] |= full
}

// visitMissing tells visit of the boards that a finished search never found.
func (s *bitSearch) visitMissing(ctx context.Context, visit visitor) error {
	var exists, missing tile
	for number := range 1 << min(s.bits, tileBits) {
		exists[number>>wordBits] |= 1 << (number & 63)
	}
	for half := range s.halved + 1 {
		for t := range s.tiles() {
			if t%4096 == 0 && ctx.Err() != nil {
				return ctx.Err()
			}
			for w, found := range s.sets[half].tiles[t] {
				missing[w] = exists[w] &^ found
			}
			visit(half, t, &missing)
		}
	}
	return nil
}
