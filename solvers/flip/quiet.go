package flip

import (
	"context"
	"iter"
	"math/big"
	"slices"

	"puzzlepress/solvers/flip/linear"
	"puzzlepress/solvers/flip/search"
)

// Nullity returns the fewest quiet patterns whose sums are all the others. With
// two states, a button for each light and any button allowed, one board in
// 2^Nullity can be solved, in 2^Nullity ways.
func (g *Game) Nullity() int {
	if g.states > 2 {
		return len(g.knownSystem().Kernel.Orders)
	}
	return g.w.System().Nullity()
}

// QuietCount returns the number of quiet patterns, the empty one included. With
// any button allowed, that is the number of press sets that solve a solvable board.
func (g *Game) QuietCount() *big.Int {
	if g.states > 2 {
		return g.knownSystem().Kernel.Size()
	}
	return power(2, g.Nullity())
}

// QuietPatterns yields Nullity quiet patterns, whose sums are all the others.
func (g *Game) QuietPatterns() iter.Seq[Board] {
	return g.patterns(g.buttons, g.w, func(s *linear.System) linear.Group { return s.Kernel })
}

// ProofPatterns yields patterns of lights, as in UnsolvableError.Proof. Any buttons can solve a
// board exactly if none of them proves otherwise. If Symmetric, the quiet patterns serve as well.
func (g *Game) ProofPatterns() iter.Seq[Board] {
	return g.patterns(g.lights, g.w.Reverse(), (*linear.System).Proofs)
}

// Symmetric reports whether the buttons are the lights, and one toggles another exactly when the other toggles it.
func (g *Game) Symmetric() bool { return g.w.Symmetric() }

func (g *Game) patterns(of *numbering, w *linear.Wiring, group func(*linear.System) linear.Group) iter.Seq[Board] {
	return func(yield func(Board) bool) {
		if g.states > 2 {
			for _, pattern := range group(g.knownSystem()).Generators {
				if !yield(of.fromDigits(pattern, g.states)) {
					return
				}
			}
			return
		}
		for pattern := range plainQuiet(w) {
			if !yield(of.fromBits(pattern)) {
				return
			}
		}
	}
}

// plainQuiet yields a basis of the quiet patterns. A small one is first made
// easier on the eye, by swapping patterns for sums that have fewer presses.
func plainQuiet(w *linear.Wiring) iter.Seq[linear.Bits] {
	const small = 1 << 22
	system := w.System()
	if system.Nullity()*system.Nullity() > small/w.Len() {
		return system.Quiet()
	}
	basis := slices.Collect(system.Quiet())
	for changed := true; changed; {
		changed = false
		for i, pattern := range basis {
			for j, other := range basis {
				if i != j && pattern.Distance(other) < pattern.Weight() {
					pattern.Add(other)
					changed = true
				}
			}
		}
	}
	return slices.Values(basis)
}

// coset returns all the ways to do what presses does, or as many as fit in memory and are found before the context ends.
func (g *Game) coset(ctx context.Context, presses linear.Bits) search.Coset {
	const mostWords = 1 << 22
	c := search.Coset{Presses: presses}
	for pattern := range g.w.System().Quiet() {
		c.Partial = len(c.Quiet)*len(pattern) > mostWords || len(c.Quiet) > 0 && ctx.Err() != nil
		if c.Partial {
			break
		}
		c.Quiet = append(c.Quiet, pattern)
	}
	return c
}
