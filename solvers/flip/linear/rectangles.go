package linear

import (
	"math/big"
)

// Rectangles finds the nullity of a stencil on any rectangle, over GF(2), with no elimination.
//
// The stencil must fit 3×3 and be its own image in both mirrors. Let x add up a light's
// neighbours in its row, and y those in its column. The matrix is then D(x) + E(x)y,
// where D is the stencil's middle row and E its top one. What x does to a row is told by
// one polynomial, or two if the row wraps, and so for y. A quiet pattern needs y = D/E, so
// the nullity is the degree of what the polynomials of x share with those of y at D/E.
type Rectangles struct {
	stencil Stencil
	// middle and top are D and E. A polynomial has a bit for each power.
	middle, top *big.Int
	// paths holds the polynomial of a line of each length that does not wrap.
	paths []*big.Int
}

// NewRectangles prepares for sides up to the given one. It returns nil for a stencil that does not suit.
func NewRectangles(s Stencil, longest int) *Rectangles {
	if s.Radius() > 1 || !s.Keeps(func(o Offset) Offset { return Offset{-o.Down, o.Across} }) || !s.Keeps(func(o Offset) Offset { return Offset{o.Down, -o.Across} }) {
		return nil
	}
	r := &Rectangles{stencil: s, middle: new(big.Int), top: new(big.Int), paths: []*big.Int{big.NewInt(1), big.NewInt(2)}}
	for _, o := range s.Offsets {
		row := r.top
		if o.Down == 0 {
			row = r.middle
		}
		row.SetBit(row, o.Across&1, 1)
	}
	for n := 2; n <= longest; n++ {
		next := new(big.Int).Lsh(r.paths[n-1], 1)
		r.paths = append(r.paths, next.Xor(next, r.paths[n-2]))
	}
	return r
}

// Suits reports whether Nullities holds for a size. On a wrapped side of 1 or 2, the stencil meets lights twice.
func (r *Rectangles) Suits(rows, columns int) bool {
	return (rows > 2 || !r.stencil.WrapsDown) && (columns > 2 || !r.stencil.WrapsAcross)
}

// line returns the polynomials of a row or a column.
func (r *Rectangles) line(length int, wraps bool) []*big.Int {
	half := length / 2
	switch {
	case !wraps || length <= 2:
		return []*big.Int{r.paths[length]}
	case length%2 == 0:
		both := new(big.Int).Lsh(r.paths[half-1], 1)
		return []*big.Int{both, both}
	}
	smaller := new(big.Int).Xor(r.paths[half], r.paths[half-1])
	return []*big.Int{smaller, new(big.Int).Lsh(smaller, 1)}
}

// Nullities returns the nullity of the boards of so many rows, by their columns.
func (r *Rectangles) Nullities(rows int) func(columns int) int {
	down := r.line(rows, r.stencil.WrapsDown)
	across := func(columns int) []*big.Int { return r.line(columns, r.stencil.WrapsAcross) }
	if r.middle.Sign() == 0 || r.top.Sign() == 0 || r.middle.Cmp(r.top) == 0 {
		// The matrix is a row's times a column's, as on the king's board, and their ranks multiply.
		ofRow := []*big.Int{new(big.Int).Or(r.middle, r.top)}
		ofColumn := []*big.Int{big.NewInt(int64(r.middle.Sign() + 2*r.top.Sign()))}
		columnRank := rows - sharedDegree(down, ofColumn)
		return func(columns int) int { return rows*columns - columnRank*(columns-sharedDegree(across(columns), ofRow)) }
	}
	for i, polynomial := range down {
		down[i] = r.substitute(polynomial)
	}
	return func(columns int) int { return sharedDegree(across(columns), down) }
}

// substitute returns p(D/E), times the power of E that clears the fractions.
func (r *Rectangles) substitute(p *big.Int) *big.Int {
	sum, power, spare := new(big.Int), big.NewInt(1), new(big.Int)
	// times multiplies in place by 1, x or x+1.
	times := func(v, factor *big.Int) {
		switch factor.Int64() {
		case 2:
			v.Lsh(v, 1)
		case 3:
			v.Xor(v, spare.Lsh(v, 1))
		}
	}
	for i := p.BitLen() - 1; i >= 0; i-- {
		times(sum, r.middle)
		if p.Bit(i) == 1 {
			sum.Xor(sum, power)
		}
		times(power, r.top)
	}
	return sum
}

// sharedDegree adds up the degrees of the greatest common divisors of each pair.
func sharedDegree(these, those []*big.Int) (degree int) {
	a, b, shifted := new(big.Int), new(big.Int), new(big.Int)
	for _, p := range these {
		for _, q := range those {
			a.Set(p)
			b.Set(q)
			for b.Sign() != 0 {
				for a.BitLen() >= b.BitLen() {
					a.Xor(a, shifted.Lsh(b, uint(a.BitLen()-b.BitLen())))
				}
				a, b = b, a
			}
			degree += a.BitLen() - 1
		}
	}
	return degree
}
