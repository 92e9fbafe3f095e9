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
	return g.wiring.System().Nullity()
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
	return g.patterns(g.buttons, g.wiring, func(s *linear.System) linear.Group { return s.Kernel })
}

// ProofPatterns yields patterns of lights, as in UnsolvableError.Proof. Any buttons can solve a
// board exactly if none of them proves otherwise. If Symmetric, the quiet patterns serve as well.
func (g *Game) ProofPatterns() iter.Seq[Board] {
	return g.patterns(g.lights, g.wiring.Reverse(), (*linear.System).Proofs)
}

// Symmetric reports whether the buttons are the lights, and one toggles another exactly when the other toggles it.
func (g *Game) Symmetric() bool { return g.wiring.Symmetric() }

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
	for pattern := range g.wiring.System().Quiet() {
		c.Partial = len(c.Quiet)*len(pattern) > mostWords || len(c.Quiet) > 0 && ctx.Err() != nil
		if c.Partial {
			break
		}
		c.Quiet = append(c.Quiet, pattern)
	}
	return c
}

// A mirror says where a turn or a reflection of a board takes a cell.
type mirror func(Cell) Cell

// mirrorGroups lists groups of them by their generators, the richest first.
func mirrorGroups(size Size) [][]mirror {
	across := func(c Cell) Cell { return Cell{Row: c.Row, Column: size.Columns + 1 - c.Column} }
	down := func(c Cell) Cell { return Cell{Row: size.Rows + 1 - c.Row, Column: c.Column} }
	half := func(c Cell) Cell { return across(down(c)) }
	if size.Rows != size.Columns {
		return [][]mirror{{across, down}, {across}, {down}, {half}}
	}
	diagonal := func(c Cell) Cell { return Cell{Row: c.Column, Column: c.Row} }
	quarter := func(c Cell) Cell { return across(diagonal(c)) }
	return [][]mirror{{across, diagonal}, {across, down}, {diagonal, half}, {quarter}, {across}, {diagonal}, {half}}
}

// MostSymmetric adds quiet patterns to presses that clear an all-on board, to give them as much symmetry
// as they can have. Most solutions look like noise. It changes only those of a grid, torus or king's board of two states.
func (g *Game) MostSymmetric(ctx context.Context, presses Board) (Board, error) {
	const mostWork = 1 << 28
	nullity := g.Nullity()
	if !g.lattice() || g.states > 2 || nullity == 0 || nullity > mostWork/g.size.Lights() {
		return presses, nil
	}
	// The patterns are made twice, as they may be too large to keep.
	groups := mirrorGroups(g.size)
	spans := make([]*linear.Span, len(groups))
	for i := range spans {
		spans[i] = linear.NewSpan(nullity)
	}
	for pattern := range g.QuietPatterns() {
		for i, group := range groups {
			spans[i].Add(asymmetry(pattern, group))
		}
		if err := ctx.Err(); err != nil {
			return Board{}, err
		}
	}
	for i, group := range groups {
		if terms, ok := spans[i].Express(asymmetry(presses, group)); ok {
			return g.addQuiet(ctx, presses, terms), ctx.Err()
		}
	}
	return presses, nil
}

// addQuiet adds those of the QuietPatterns that the terms name. It overwrites the terms.
func (g *Game) addQuiet(ctx context.Context, presses Board, terms linear.Bits) Board {
	i := 0
	for pattern := range g.QuietPatterns() {
		if terms.IsZero() || ctx.Err() != nil {
			break
		}
		if terms.Get(i) {
			presses = presses.Add(pattern)
			terms.Flip(i)
		}
		i++
	}
	return presses
}

// asymmetry has a bit for each cell that differs from its image. Those differences
// are themselves a quiet pattern, so the top two rows and the first column fix all the rest.
func asymmetry(b Board, group []mirror) linear.Bits {
	bits, n := linear.NewBits(len(group)*(2*b.size.Columns+b.size.Rows)), 0
	compare := func(c Cell) {
		for _, image := range group {
			if b.Lit(c) != b.Lit(image(c)) {
				bits.Flip(n)
			}
			n++
		}
	}
	for column := range b.size.Columns {
		compare(Cell{1, column + 1})
		compare(Cell{2, column + 1})
	}
	for row := range b.size.Rows {
		compare(Cell{row + 1, 1})
	}
	return bits
}
