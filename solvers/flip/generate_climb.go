package flip

import (
	"errors"
	"slices"

	"puzzlepress/solvers/flip/effort"
	"puzzlepress/solvers/flip/linear"
)

// byClimbing plays backwards from the goal at random, and then changes a press
// at a time, keeping what brings the proved length no further from the batch's.
func (f *finder) byClimbing(b *batch) error {
	if f.play.AnyButton() && b.length > f.w.Len()*(f.states-1) {
		return nil
	}
	c := climber{finder: f, random: f.random(b), length: b.length}
	for c.steps < climbSteps && !b.full() {
		lacks, err := c.climb()
		if err != nil {
			return err
		}
		if found := len(b.boards); lacks != nil && f.take(b, lacks) && len(b.boards) > found {
			c.steps = 0
		}
	}
	return nil
}

// climbSteps is the work, a second or two, after which climbing gives up on finding one more board.
const climbSteps = 1 << 26

type climber struct {
	*finder
	random effort.Random
	length int
	steps  int64
}

// climb makes one attempt. It returns nil if that fails.
func (c *climber) climb() (linear.Digits, error) {
	n := c.w.Len()
	lacks, pressed := make(linear.Digits, c.w.Lights()), make([]int, n)
	for made, tries := 0, 0; made < c.length && tries < 64*(c.length+n); tries++ {
		// Presses that would come full circle are put off for as long as others can be found.
		button := int32(c.random.Below(n))
		if pressed[button] >= c.states-1 && tries < 8*(made+n) {
			continue
		}
		if c.play.TakeBack(lacks, button) {
			made, pressed[button] = made+1, pressed[button]+1
		} else {
			c.play.Press(lacks, button)
		}
	}
	miss, err := c.miss(lacks)
	for stale := 0; miss != 0 && err == nil && stale < 16*n && c.steps < climbSteps; stale++ {
		trial := slices.Clone(lacks)
		for range 1 + c.random.Below(2*c.states-2) {
			if button := int32(c.random.Below(n)); !c.play.TakeBack(trial, button) && !c.LosesNothing() {
				c.play.Press(trial, button)
			}
		}
		var after int
		after, err = c.miss(trial)
		if after < miss {
			stale = 0
		}
		if after <= miss {
			lacks, miss = trial, after
		}
	}
	if miss != 0 {
		return nil, err
	}
	return lacks, err
}

// miss returns how far a board's proved length is from the one wanted. A length that is not proved is never near.
func (c *climber) miss(lacks linear.Digits) (int, error) {
	const far = 1 << 30
	meter := (Quick / 8).meter(c.ctx)
	result, err := c.solve(c.ctx, c.lacking(lacks), meter)
	c.steps += meter.Spent() + int64(64*len(lacks))
	if _, unsolvable := errors.AsType[*UnsolvableError](err); c.ctx.Err() != nil || unsolvable {
		return far, c.ctx.Err()
	}
	if length := len(result.Presses); err == nil && length == result.Bound {
		return max(length-c.length, c.length-length), nil
	}
	return far, nil
}
