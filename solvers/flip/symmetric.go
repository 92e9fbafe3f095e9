package flip

import (
	"context"

	"puzzlepress/solvers/flip/linear"
)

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

// addQuiet adds those of the QuietPatterns that the terms name. It spoils the terms.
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
