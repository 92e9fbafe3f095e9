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

// A tileMove is one button's press, prepared for whole tiles.
type tileMove struct {
	// legal marks the boards of a tile that allow the press. It is indexed by
	// the button's light on the tile's first board.
	legal      [2]tile
	button     uint
	tile       int    // XOR for the tile's number
	word, bit  uint64 // XORs for the word's and the bit's places
	everywhere bool   // legal is all or nothing
}

// A swap is a move that trades neighbouring runs of bits within each word.
type swap struct {
	down, up [2]tile // legal, split by where a board's successor lies
	button   uint
	shift    uint
}

// A kernel finds the boards of a tile that are one legal press from a set. It
// sorts the moves by how little work they need.
type kernel struct {
	swaps     []swap
	shuffles  []tileMove // change the bit in some other way
	masked    []tileMove // change only the tile and the word
	plain     [64]int
	plainMask uint64 // buttons that only change the tile, to plain[button], and need no mask
	set, flip uint64 // (lights ^ flip | set) has a one for each legal button
}

func newKernel(s *Space) *kernel {
	k := &kernel{flip: s.rule.WhenRight}
	if s.rule.Any {
		k.set = ^uint64(0)
	}
	for button := range s.toggles {
		m := s.move(button)
		switch {
		case m.tile == 0 && m.word == 0 && bits.OnesCount64(m.bit) == 1:
			k.swaps = append(k.swaps, newSwap(&m))
		case m.bit != 0:
			k.shuffles = append(k.shuffles, m)
		case m.everywhere && m.word == 0:
			k.plain[button], k.plainMask = m.tile, k.plainMask|1<<button
		default:
			k.masked = append(k.masked, m)
		}
	}
	return k
}

func (s *Space) move(button int) tileMove {
	_, by := s.locate(s.sums[button])
	m := tileMove{button: uint(button), tile: int(by >> tileBits), word: by >> wordBits & 7, bit: by & 63}
	var changed uint64 // the places in a word where the light differs from the first
	for bit := range wordBits {
		changed ^= ^lowSides[bit] * (s.board(0, 1<<bit) >> button & 1)
	}
	for word := range m.legal[0] {
		if !s.rule.Any {
			m.legal[0][word] = changed ^ -(s.board(0, uint64(word)<<wordBits) >> button & 1)
		}
		m.legal[1][word] = ^m.legal[0][word]
	}
	m.everywhere = m.legal[0] == tile{}
	return m
}

func newSwap(m *tileMove) swap {
	s := swap{button: m.button, shift: uint(m.bit)}
	low := lowSides[bits.TrailingZeros64(m.bit)]
	for light, legal := range m.legal {
		for word, mask := range legal {
			s.down[light][word], s.up[light][word] = mask&low, mask&^low
		}
	}
	return s
}

// pull sets out to the boards of tile t from which a legal press leads into
// from. first is the tile's first board. This is where all the time goes, so
// the eight words are spelt out, in functions small enough for the registers.
func (k *kernel) pull(out *tile, from []tile, t int, first uint64) {
	first = first ^ k.flip | k.set
	k.pullPlain(out, from, t, first)
	for i := range k.masked {
		m := &k.masked[i]
		light := first >> (m.button & 63) & 1
		if m.word == 0 {
			out.add(&from[t^m.tile], &m.legal[light])
		} else {
			out.addCrossed(&from[t^m.tile], &m.legal[light], m.word)
		}
	}
	for i := range k.swaps {
		k.swaps[i].pull(out, &from[t], first)
	}
	for i := range k.shuffles {
		m := &k.shuffles[i]
		if light := first >> (m.button & 63) & 1; light == 1 || !m.everywhere {
			m.pull(out, &from[t^m.tile], &m.legal[light])
		}
	}
}

func (k *kernel) pullPlain(out *tile, from []tile, t int, first uint64) {
	var a, b, c, d, e, f, g, h uint64
	for legal := first & k.plainMask; legal != 0; legal &= legal - 1 {
		x := &from[t^k.plain[bits.TrailingZeros64(legal)&63]]
		a, b, c, d, e, f, g, h = a|x[0], b|x[1], c|x[2], d|x[3], e|x[4], f|x[5], g|x[6], h|x[7]
	}
	out[0], out[1], out[2], out[3], out[4], out[5], out[6], out[7] = a, b, c, d, e, f, g, h
}

func (x *tile) add(from, mask *tile) {
	x[0] |= from[0] & mask[0]
	x[1] |= from[1] & mask[1]
	x[2] |= from[2] & mask[2]
	x[3] |= from[3] & mask[3]
	x[4] |= from[4] & mask[4]
	x[5] |= from[5] & mask[5]
	x[6] |= from[6] & mask[6]
	x[7] |= from[7] & mask[7]
}

func (x *tile) addCrossed(from, mask *tile, w uint64) {
	w &= 7
	x[0] |= from[w] & mask[0]
	x[1] |= from[w^1] & mask[1]
	x[2] |= from[w^2] & mask[2]
	x[3] |= from[w^3] & mask[3]
	x[4] |= from[w^4] & mask[4]
	x[5] |= from[w^5] & mask[5]
	x[6] |= from[w^6] & mask[6]
	x[7] |= from[w^7] & mask[7]
}

func (s *swap) pull(out, x *tile, first uint64) {
	light, by := first>>(s.button&63)&1, s.shift&63
	down, up := &s.down[light], &s.up[light]
	out[0] |= x[0]>>by&down[0] | x[0]<<by&up[0]
	out[1] |= x[1]>>by&down[1] | x[1]<<by&up[1]
	out[2] |= x[2]>>by&down[2] | x[2]<<by&up[2]
	out[3] |= x[3]>>by&down[3] | x[3]<<by&up[3]
	out[4] |= x[4]>>by&down[4] | x[4]<<by&up[4]
	out[5] |= x[5]>>by&down[5] | x[5]<<by&up[5]
	out[6] |= x[6]>>by&down[6] | x[6]<<by&up[6]
	out[7] |= x[7]>>by&down[7] | x[7]<<by&up[7]
}

func (m *tileMove) pull(out, x, legal *tile) {
	w := m.word & 7
	a, b, c, d, e, f, g, h := x[w], x[w^1], x[w^2], x[w^3], x[w^4], x[w^5], x[w^6], x[w^7]
	for by := m.bit; by != 0; by &= by - 1 {
		low, shift := lowSides[bits.TrailingZeros64(by)], by&-by&63
		a, b = a>>shift&low|a&low<<shift, b>>shift&low|b&low<<shift
		c, d = c>>shift&low|c&low<<shift, d>>shift&low|d&low<<shift
		e, f = e>>shift&low|e&low<<shift, f>>shift&low|f&low<<shift
		g, h = g>>shift&low|g&low<<shift, h>>shift&low|h&low<<shift
	}
	out[0] |= a & legal[0]
	out[1] |= b & legal[1]
	out[2] |= c & legal[2]
	out[3] |= d & legal[3]
	out[4] |= e & legal[4]
	out[5] |= f & legal[5]
	out[6] |= g & legal[6]
	out[7] |= h & legal[7]
}
