package linear

import (
	"context"
	"iter"
	"math/bits"
	"slices"
)

// A ChaseSystem finds the presses that toggle given lights, by chasing. Once a few
// seed buttons are decided (on a grid, the first row), each light in turn
// forces one more button, and the lights left over are checks. Only the seeds
// against the checks need elimination: n×n for an n×n board.
type ChaseSystem struct {
	w      *Wiring
	seeds  []int32
	forced []force
	stride int32
	checks []int32
	span   *Span  // of each seed's effect on the checks
	quiet  []Bits // sets of seeds that pass every check on a blank board
}

// A force is a run of lights, a stride apart, each of which decides the button at an offset from it.
type force struct{ first, end, offset int32 }

// lanes is a word with a bit for each of several chases. A board's worth of them
// is most of a solver's memory, so only the many chases of the seeds take wide ones.
type lanes interface{ uint8 | uint16 | uint64 }

// Prepare solves the linear system, unless the context ends first. System then takes no time.
func (w *Wiring) Prepare(ctx context.Context) (*ChaseSystem, error) {
	return w.system.Get(func() (*ChaseSystem, error) { return newChaseSystem(ctx, w) })
}

// System returns the linear system, solved on first use.
func (w *Wiring) System() *ChaseSystem {
	s, _ := w.Prepare(context.Background())
	return s
}

func newChaseSystem(ctx context.Context, w *Wiring) (*ChaseSystem, error) {
	s := &ChaseSystem{w: w}
	s.plan()
	s.span = NewSpan(len(s.seeds))
	pressed, blank := make([]uint64, w.Len()), NewBits(w.Lights())
	for seeds := range slices.Chunk(s.seeds, 64) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		clear(pressed)
		for lane, seed := range seeds {
			pressed[seed] = 1 << lane
		}
		for _, effect := range unzip(chase(s, pressed, blank), len(seeds)) {
			if dependency := s.span.Add(effect); dependency != nil {
				s.quiet = append(s.quiet, dependency)
			}
		}
	}
	return s, nil
}

// plan sorts buttons into seeds and forced ones. It sweeps along the board's
// longer side, which leaves the fewest seeds.
func (s *ChaseSystem) plan() {
	w := s.w
	decided := make([]bool, w.Len())
	s.stride = 1
	if w.columns > w.rows {
		s.stride = int32(w.columns)
	}
	for i := range w.Lights() {
		light := int32(i)
		if w.columns > w.rows {
			light = int32(i%w.rows*w.columns + i/w.rows)
		}
		last := int32(-1)
		for button := range w.reverse.Toggles(light) {
			if decided[button] {
				continue
			}
			if last >= 0 {
				s.seeds = append(s.seeds, last)
			}
			decided[button], last = true, button
		}
		if last >= 0 {
			s.force(light, last)
		} else {
			s.checks = append(s.checks, light)
		}
	}
	for button, wired := range decided {
		if !wired {
			s.seeds = append(s.seeds, int32(button))
		}
	}
}

func (s *ChaseSystem) force(light, button int32) {
	if n := len(s.forced) - 1; n >= 0 && s.forced[n].end == light && s.forced[n].offset == button-light {
		s.forced[n].end += s.stride
		return
	}
	s.forced = append(s.forced, force{light, light + s.stride, button - light})
}

// chase runs several chases at once, one in each bit of a word. It takes pressed
// with only seeds set, fills in the rest, and returns what is left at the
// checks. The lights apply to the chase in the lowest bit.
func chase[L lanes](s *ChaseSystem, pressed []L, lights Bits) []L {
	left := func(light int32) L {
		lit := L(lights[light>>6] >> (light & 63) & 1)
		for button := range s.w.reverse.Toggles(light) {
			lit ^= pressed[button]
		}
		return lit
	}
	for _, f := range s.forced {
		for light := f.first; light < f.end; light += s.stride {
			pressed[light+f.offset] = left(light)
		}
	}
	checks := make([]L, len(s.checks))
	for i, light := range s.checks {
		checks[i] = left(light)
	}
	return checks
}

// unzip turns words into one vector for each of their low bits.
func unzip[L lanes](words []L, count int) []Bits {
	vectors := make([]Bits, count)
	for lane := range vectors {
		vectors[lane] = NewBits(len(words))
	}
	for i, word := range words {
		for ; word != 0; word &= word - 1 {
			vectors[bits.TrailingZeros64(uint64(word))].Flip(i)
		}
	}
	return vectors
}

// Solve returns a set of presses that toggles exactly the given lights, if there is one.
func (s *ChaseSystem) Solve(lights Bits) (presses Bits, ok bool) {
	pressed := make([]uint8, s.w.Len())
	seeds, ok := s.span.Express(unzip(chase(s, pressed, lights), 1)[0])
	if !ok {
		return nil, false
	}
	clear(pressed)
	for seed := range seeds.Ones() {
		pressed[s.seeds[seed]] = 1
	}
	chase(s, pressed, lights)
	return unzip(pressed, 1)[0], true
}

// Nullity returns the dimension of the space of quiet patterns.
func (s *ChaseSystem) Nullity() int { return len(s.quiet) }

// Quiet yields a basis of the sets of presses that change nothing. They are
// made as needed, since all of them may not fit in memory.
func (s *ChaseSystem) Quiet() iter.Seq[Bits] {
	return func(yield func(Bits) bool) {
		for batch := range slices.Chunk(s.quiet, 16) {
			pressed := make([]uint16, s.w.Len())
			for lane, seeds := range batch {
				for seed := range seeds.Ones() {
					pressed[s.seeds[seed]] |= 1 << lane
				}
			}
			chase(s, pressed, NewBits(s.w.Lights()))
			for _, pattern := range unzip(pressed, len(batch)) {
				if !yield(pattern) {
					return
				}
			}
		}
	}
}
