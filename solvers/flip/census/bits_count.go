package census

import (
	"context"
	"math/bits"
	"slices"
)

// MostExamples is how many of the deepest boards a census keeps.
const MostExamples = 100

// A Level is the boards of one depth.
type Level struct {
	Boards uint64
	// ByAny counts them by their depth with any button allowed, if the census measured that.
	ByAny [64]uint64
	// ByLights counts them by their lights, if that was asked for.
	ByLights [64]uint64
}

// A Census is a finished search.
type Census struct {
	Levels   []Level
	Lost     Level // the boards that only the rule keeps from being solved
	Measured bool  // ByAny is filled in
	Deepest  []uint64
}

// Options are the extras of a census.
type Options struct {
	// CountLights asks for ByLights, which visits boards one by one. A board's
	// lights are where it differs from Dark.
	CountLights bool
	Dark        uint64
	// Progress is called after each level.
	Progress func(depth int, found uint64)
}

// Bytes returns the memory that Count needs.
func (s *Space) Bytes() uint64 { return s.searchBytes() + s.anyCounterBytes() }

// Count searches the whole space, on every core.
func (s *Space) Count(ctx context.Context, options Options) (*Census, error) {
	byAny, err := s.anyCounter(ctx)
	if err != nil {
		return nil, err
	}
	search := newBitSearch(s)
	counters, visitors := make([]*levelCounter, search.workers()), make([]visitor, search.workers())
	for i := range counters {
		counters[i] = &levelCounter{search: search, byAny: byAny, Options: options}
		visitors[i] = counters[i].visit
	}
	c := &Census{Measured: byAny != nil}
	found, all := uint64(0), uint64(1)<<s.Rank()
	for found < all {
		more, err := search.advance(ctx, visitors)
		if err != nil {
			return nil, err
		}
		if !more {
			counters[0].CountLights = false
			search.depth = MostLights // no bound on what any button would take
			if err := search.visitMissing(ctx, counters[0].visit); err != nil {
				return nil, err
			}
			c.Lost = counters[0].Level
			break
		}
		level, numbers := gather(counters)
		c.Levels, c.Deepest = append(c.Levels, level), c.Deepest[:0]
		for _, number := range numbers {
			c.Deepest = append(c.Deepest, s.board(search.depth, number))
		}
		found += level.Boards
		if options.Progress != nil {
			options.Progress(search.depth, found)
		}
	}
	return c, nil
}

// A levelCounter counts one goroutine's share of a level.
type levelCounter struct {
	Options
	Level
	search  *bitSearch
	byAny   anyCounter
	numbers []uint64 // the lowest numbers of its boards
	places  *[1 << tileBits]uint64
}

func (c *levelCounter) visit(half, t int, found *tile) {
	c.Boards += uint64(found.count())
	if len(c.numbers) < MostExamples {
		for w, word := range found {
			for ; word != 0; word &= word - 1 {
				c.numbers = append(c.numbers, uint64(t<<tileBits|w<<wordBits|bits.TrailingZeros64(word)))
			}
		}
	}
	if c.byAny != nil {
		c.byAny.count((*histogram)(&c.ByAny), half, t, found, c.search.depth)
	}
	if c.CountLights {
		c.countLights(half, t, found)
	}
}

func (c *levelCounter) countLights(half, t int, found *tile) {
	if c.places == nil {
		c.places = c.search.places()
	}
	first := c.search.board(half, uint64(t)<<tileBits) ^ c.Dark
	for w, word := range found {
		for ; word != 0; word &= word - 1 {
			c.ByLights[bits.OnesCount64(first^c.places[w<<wordBits|bits.TrailingZeros64(word)])&63]++
		}
	}
}

// gather adds up the counters' shares and clears them. Its numbers are the
// level's lowest, however the work was shared.
func gather(counters []*levelCounter) (level Level, numbers []uint64) {
	for _, c := range counters {
		level.Boards += c.Boards
		for i := range level.ByAny {
			level.ByAny[i] += c.ByAny[i]
			level.ByLights[i] += c.ByLights[i]
		}
		numbers = append(numbers, c.numbers...)
		c.Level, c.numbers = Level{}, c.numbers[:0]
	}
	slices.Sort(numbers)
	return level, numbers[:min(len(numbers), MostExamples)]
}

// A histogram counts boards by a number from 0 to MostLights+1.
type histogram [64]uint64

// An anyCounter measures how few presses boards would take with any button allowed.
type anyCounter interface {
	// count adds the found boards to counts by that number, which is known to be no more than most.
	count(counts *histogram, half, t int, found *tile, most int)
}

const (
	// sumsNullity is the largest nullity for which counting the presses of every solution is quick.
	sumsNullity = 4
	// tableRank is the largest rank for which a second search and its table are affordable.
	tableRank = 28
)

// anyCounterBytes is the memory of the space's anyCounter, at most.
func (s *Space) anyCounterBytes() uint64 {
	if s.rule.Any || s.nullity() <= sumsNullity || s.Rank() > tableRank {
		return 0
	}
	return s.searchBytes() + uint64(bits.Len(uint(s.Rank()+1)))<<s.Rank()/8
}

// anyCounter returns nil if none is needed, or if it would cost too much.
func (s *Space) anyCounter(ctx context.Context) (anyCounter, error) {
	switch {
	case s.rule.Any:
		return nil, nil
	case s.nullity() <= sumsNullity:
		return newQuietSums(s), nil
	case s.Rank() <= tableRank:
		table := NewSpace(s.toggles, Rule{Any: true}).NewTable()
		return table, table.extend(ctx, func() bool { return false })
	}
	return nil, nil
}

// quietSums is an anyCounter that needs no memory. A board's solutions are its number
// plus each quiet pattern, and their weights split into a part for the tile and
// a part for the place in it.
type quietSums struct {
	halved   int
	patterns []tilePattern
}

// placePresses is the most presses that a place in a tile stands for: its bits and the first button.
const placePresses = tileBits + 1

type tilePattern struct {
	tile    int // XOR for the tile's number
	outside int // presses that are not in the basis
	// within[p][n] marks the places whose own presses are at most n, when the
	// half and the tile's number have the parity p between them.
	within [2][placePresses + 1]tile
}

func newQuietSums(s *Space) *quietSums {
	type quiet struct {
		sum     uint64
		outside int
	}
	all := []quiet{{}}
	for place, button := range s.order {
		if !slices.Contains(s.basis, place) {
			for _, q := range all {
				all = append(all, quiet{q.sum ^ s.sums[button], q.outside + 1})
			}
		}
	}
	r := &quietSums{halved: s.halved, patterns: make([]tilePattern, len(all))}
	for i, q := range all {
		_, number := s.locate(q.sum)
		p := &r.patterns[i]
		p.tile, p.outside = int(number>>tileBits), q.outside
		for parity := range p.within {
			within := &p.within[parity]
			for place := range uint64(1 << tileBits) {
				first := (parity + bits.OnesCount64(place) + int(q.sum&1)) & s.halved
				within[first+bits.OnesCount64(place^number%(1<<tileBits))][place>>wordBits] |= 1 << (place & 63)
			}
			for n := range placePresses {
				for w, places := range within[n] {
					within[n+1][w] |= places
				}
			}
		}
	}
	return r
}

func (r *quietSums) count(counts *histogram, half, t int, found *tile, most int) {
	var weights [1 << sumsNullity]int
	parity, lightest := (half+bits.OnesCount(uint(t)))&1, MostLights
	for i := range r.patterns {
		weights[i] = bits.OnesCount(uint(t^r.patterns[i].tile)) + r.patterns[i].outside
		lightest = min(lightest, weights[i])
	}
	n := min(most, lightest+placePresses)
	n -= (n ^ half) & r.halved
	for left := found.count(); left > 0; n -= 1 + r.halved {
		var a, b, c, d, e, f, g, h uint64 // the places that take fewer than n
		for i := range r.patterns {
			if room := n - 1 - weights[i]; room >= 0 {
				x := &r.patterns[i].within[parity][room]
				a, b, c, d, e, f, g, h = a|x[0], b|x[1], c|x[2], d|x[3], e|x[4], f|x[5], g|x[6], h|x[7]
			}
		}
		x := found
		rest := countBits(a&x[0], b&x[1], c&x[2], d&x[3]) + countBits(e&x[4], f&x[5], g&x[6], h&x[7])
		counts[n] += uint64(left - rest)
		left = rest
	}
}
