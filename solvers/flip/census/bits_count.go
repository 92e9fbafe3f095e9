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
