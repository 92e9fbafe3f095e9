package census

import (
	"context"
	"math/bits"
	"slices"
	"sync"
)

// A BitTable holds the depths of boards, as one bitset for each binary digit. It
// searches only as deep as it has been asked about, and is safe for concurrent use.
type BitTable struct {
	*Space
	lock   sync.Mutex
	search *bitSearch
	over   bool     // no level is left
	digits [][]tile // both halves, end to end
}

// NewTable returns a table that has searched nothing yet.
func (s *Space) NewTable() *BitTable { return &BitTable{Space: s} }

// extend searches until no level is left, or until done returns true.
func (c *BitTable) extend(ctx context.Context, done func() bool) error {
	if c.search == nil {
		c.search = newBitSearch(c.Space)
	}
	visitors := slices.Repeat([]visitor{func(half, t int, found *tile) {
		for depth := uint(c.search.depth); depth != 0; depth &= depth - 1 {
			digit := &c.digits[bits.TrailingZeros(depth)][half*c.tiles()+t]
			for w, boards := range found {
				digit[w] |= boards
			}
		}
	}}, c.search.workers())
	for !c.over && !done() {
		if c.search.depth+1 == 1<<len(c.digits) {
			c.digits = append(c.digits, make([]tile, c.tiles()<<c.halved))
		}
		more, err := c.search.advance(ctx, visitors)
		if err != nil {
			c.search, c.digits = nil, nil // half a level is of no use
			return err
		}
		c.over = !more
	}
	return nil
}

// Level calls visit with each board of a depth above 0, and returns the
// greatest depth of any board, or the given depth if that is less.
func (c *BitTable) Level(ctx context.Context, depth int, visit func(board uint64)) (deepest int, err error) {
	c.lock.Lock()
	defer c.lock.Unlock()
	if err := c.extend(ctx, func() bool { return c.search.depth >= depth }); err != nil {
		return 0, err
	}
	if c.over && depth >= c.search.depth {
		return c.search.depth - 1, nil
	}
	half, places := depth&c.halved, c.places()
	for t := 0; t < c.tiles() && ctx.Err() == nil; t++ {
		first := c.board(half, uint64(t)<<tileBits)
		for w := range len(tile{}) {
			boards := ^uint64(0)
			for i, digit := range c.digits {
				boards &= digit[half*c.tiles()+t][w] ^ uint64(depth>>i&1-1)
			}
			for ; boards != 0; boards &= boards - 1 {
				visit(first ^ places[w<<wordBits|bits.TrailingZeros64(boards)])
			}
		}
	}
	return depth, ctx.Err()
}

// depth returns 0 for the goal, and for a board that was not found.
func (c *BitTable) depth(sum uint64) (depth int) {
	half, number := c.locate(sum)
	for i, digit := range c.digits {
		depth |= int(digit[half*c.tiles()+int(number>>tileBits)][number>>wordBits&7]>>(number&63)&1) << i
	}
	return depth
}

// count adds the found boards to counts by their depth.
func (c *BitTable) count(counts *histogram, half, t int, found *tile, _ int) {
	var split func(boards uint64, w, digits, depth int)
	split = func(boards uint64, w, digits, depth int) {
		switch {
		case boards == 0:
		case digits == 0:
			counts[depth] += uint64(bits.OnesCount64(boards))
		default:
			ones := c.digits[digits-1][half*c.tiles()+t][w]
			split(boards&^ones, w, digits-1, 2*depth)
			split(boards&ones, w, digits-1, 2*depth+1)
		}
	}
	for w, boards := range found {
		split(boards, w, len(c.digits), 0)
	}
}

// Path returns a shortest legal solution of a board that any buttons can solve, if it has one.
func (c *BitTable) Path(ctx context.Context, board uint64) (presses []int32, found bool, err error) {
	c.lock.Lock()
	defer c.lock.Unlock()
	sum := c.sum(board)
	if err := c.extend(ctx, func() bool { return c.depth(sum) > 0 }); err != nil {
		return nil, false, err
	}
	for depth := c.depth(sum); depth > 0; depth-- {
		for button, lights := range c.toggles {
			next := sum ^ c.sums[button]
			if c.legal(board, button) && c.depth(next) == depth-1 && (depth > 1 || next == 0) {
				presses, board, sum = append(presses, int32(button)), board^lights, next
				break
			}
		}
	}
	return presses, board == 0, nil
}
