package flip

import (
	"context"
	"math/big"

	"puzzlepress/solvers/flip"
)

// A symmetry says where a turn or a reflection of a board takes a cell.
type symmetry func(flip.Cell) flip.Cell

// symmetries lists groups of them by their generators, the richest first.
func symmetries(size flip.Size) [][]symmetry {
	across := func(c flip.Cell) flip.Cell { return flip.Cell{Row: c.Row, Column: size.Columns + 1 - c.Column} }
	down := func(c flip.Cell) flip.Cell { return flip.Cell{Row: size.Rows + 1 - c.Row, Column: c.Column} }
	half := func(c flip.Cell) flip.Cell { return across(down(c)) }
	if size.Rows != size.Columns {
		return [][]symmetry{{across, down}, {across}, {down}, {half}}
	}
	diagonal := func(c flip.Cell) flip.Cell { return flip.Cell{Row: c.Column, Column: c.Row} }
	quarter := func(c flip.Cell) flip.Cell { return across(diagonal(c)) }
	return [][]symmetry{{across, diagonal}, {across, down}, {diagonal, half}, {quarter}, {across}, {diagonal}, {half}}
}

// mostSymmetric adds quiet patterns to presses that clear an all-on board, to
// give them as much symmetry as they can have. Most solutions look like noise.
func mostSymmetric(ctx context.Context, game *flip.Game, presses flip.Board) (flip.Board, error) {
	const mostWork = 1 << 28
	size := game.Size()
	if nullity := game.Nullity(); nullity == 0 || nullity > mostWork/size.Lights() {
		return presses, nil
	}
	// The patterns are made twice, as they may be too large to keep.
	groups := symmetries(size)
	quiet := make([][]*big.Int, len(groups))
	for pattern := range game.QuietPatterns() {
		for i, group := range groups {
			quiet[i] = append(quiet[i], asymmetry(pattern, group))
		}
		if err := ctx.Err(); err != nil {
			return flip.Board{}, err
		}
	}
	for i, group := range groups {
		sum, ok := cancelling(asymmetry(presses, group), quiet[i])
		if !ok {
			continue
		}
		for pattern := range game.QuietPatterns() {
			if sum.Sign() == 0 || ctx.Err() != nil {
				break
			}
			if sum.Bit(0) == 1 {
				presses = presses.Add(pattern)
			}
			sum.Rsh(sum, 1)
		}
		break
	}
	return presses, ctx.Err()
}

// cancelling finds, by elimination, the quiet patterns whose asymmetries add up to that of the presses. It overwrites both arguments.
func cancelling(presses *big.Int, quiet []*big.Int) (sum *big.Int, ok bool) {
	type row struct{ asymmetry, sum *big.Int }
	pivots := map[int]row{}
	reduce := func(r row) row {
		for pivot, ok := pivots[r.asymmetry.BitLen()]; ok; pivot, ok = pivots[r.asymmetry.BitLen()] {
			r.asymmetry.Xor(r.asymmetry, pivot.asymmetry)
			r.sum.Xor(r.sum, pivot.sum)
		}
		return r
	}
	for i, pattern := range quiet {
		if r := reduce(row{pattern, new(big.Int).Lsh(big.NewInt(1), uint(i))}); r.asymmetry.Sign() != 0 {
			pivots[r.asymmetry.BitLen()] = r
		}
	}
	rest := reduce(row{presses, new(big.Int)})
	return rest.sum, rest.asymmetry.Sign() == 0
}

// asymmetry has a bit for each cell that differs from its image. Those differences
// are themselves a quiet pattern, so the top two rows and the first column fix all the rest.
func asymmetry(b flip.Board, group []symmetry) *big.Int {
	bits, n := new(big.Int), 0
	compare := func(c flip.Cell) {
		for _, image := range group {
			if b.Lit(c) != b.Lit(image(c)) {
				bits.SetBit(bits, n, 1)
			}
			n++
		}
	}
	for column := range b.Size().Columns {
		compare(flip.Cell{Row: 1, Column: column + 1})
		compare(flip.Cell{Row: 2, Column: column + 1})
	}
	for row := range b.Size().Rows {
		compare(flip.Cell{Row: row + 1, Column: 1})
	}
	return bits
}
