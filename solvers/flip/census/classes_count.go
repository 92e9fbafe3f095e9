package census

import (
	"context"
	"math/big"
	"sync"

	"puzzlepress/solvers/flip/effort"
)

// A ClassTable is a finished count.
type ClassTable struct {
	// Depths counts the solvable boards by their fewest presses, from 0.
	Depths []*big.Int

	plan     *ClassPlan
	classes  []class
	patterns int
	keyer    keyer
	heads    map[string]int32
	deepest  []uint16 // that each head reaches with some tail
}

// Count carries out a plan of finite Seconds, on every core. It tells progress
// what share is done, from one goroutine at a time.
func (p *ClassPlan) Count(ctx context.Context, progress func(share float64)) (*ClassTable, error) {
	wide := p.quiet.Length*(p.quiet.Modulus-1) > 255
	t := &ClassTable{plan: p, patterns: int(p.quiet.Size().Int64()), keyer: keyer{sums: sumsOf(p.quiet), wide: wide}}
	for _, c := range p.classes {
		t.classes = append(t.classes, newClass(c.Places, p.quiet))
	}
	head, err := newList(ctx, t.classes[:p.head], t.patterns, &t.keyer)
	if err != nil {
		return nil, err
	}
	tail, err := newList(ctx, t.classes[p.head:], t.patterns, &keyer{wide: wide})
	if err != nil {
		return nil, err
	}
	newPairer := plainPairer
	if p.packed {
		newPairer = packedPairer
	}
	sets, err := t.pairAll(ctx, head, newPairer(tail, t.patterns), progress)
	if err != nil {
		return nil, err
	}
	// Each board has one press set for each quiet pattern. The free buttons add their presses to any board's.
	free := freeCounts(len(p.free), p.quiet.Modulus)
	var product big.Int
	for depth := range sets {
		if sets[depth].Quo(&sets[depth], p.quiet.Size()).Sign() == 0 {
			break
		}
		for presses, ways := range free {
			if depth+presses == len(t.Depths) {
				t.Depths = append(t.Depths, new(big.Int))
			}
			t.Depths[depth+presses].Add(t.Depths[depth+presses], product.Mul(&sets[depth], ways))
		}
	}
	return t, nil
}

// pairAll counts the classes' press sets by depth.
func (t *ClassTable) pairAll(ctx context.Context, head *list, pair pairer, progress func(float64)) ([]big.Int, error) {
	depths := (t.plan.quiet.Length-len(t.plan.free))*(t.plan.quiet.Modulus-1) + 1
	t.heads, t.deepest = head.places, make([]uint16, len(head.keys))
	var shares [][]big.Int
	var reporting sync.Mutex
	err := effort.Share(ctx, len(head.keys), func() func(int) {
		share, counts, p := make([]big.Int, depths), make([]big.Int, depths), make(profile, t.patterns)
		shares = append(shares, share)
		var product big.Int
		var buffers scratch
		return func(i int) {
			head.read(p, i)
			low, high := pair(p, counts, &buffers)
			for depth := low; depth <= high; depth++ {
				share[depth].Add(&share[depth], product.Mul(&counts[depth], &head.ways[i]))
				counts[depth].SetUint64(0)
			}
			t.deepest[i] = uint16(high)
			if i%(len(head.keys)/200+1) == 0 {
				reporting.Lock()
				defer reporting.Unlock()
				progress(float64(i) / float64(len(head.keys)))
			}
		}
	})
	sets := make([]big.Int, depths)
	for _, share := range shares {
		for depth := range share {
			sets[depth].Add(&sets[depth], &share[depth])
		}
	}
	return sets, err
}

// freeCounts returns the coefficients of (1 + z + … + z^(states-1))^buttons, by
// the recurrence for a power of a polynomial: k·a[k] = Σ ((buttons+1)·j - k)·a[k-j].
func freeCounts(buttons, states int) []*big.Int {
	counts := []*big.Int{big.NewInt(1)}
	var term big.Int
	for k := 1; k <= buttons*(states-1); k++ {
		sum := new(big.Int)
		for j := 1; j < states && j <= k; j++ {
			sum.Add(sum, term.Mul(counts[k-j], big.NewInt(int64((buttons+1)*j-k))))
		}
		counts = append(counts, sum.Quo(sum, big.NewInt(int64(k))))
	}
	return counts
}
