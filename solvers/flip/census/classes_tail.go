package census

import (
	"math"
	"math/big"
	"math/bits"
	"slices"
)

// A pairer adds one head profile to every tail profile. It adds the tail's
// press sets to counts, which must be zeros, by depth, and returns the range of depths that it used.
type pairer func(head profile, counts []big.Int, s *scratch) (low, high int)

// scratch is one goroutine's buffers.
type scratch struct {
	tests  [][]int32
	store  []int32
	deeper []uint64
}

// plainPairer takes the tail's profiles one by one, which suits a few large classes.
func plainPairer(tail *list, patterns int) pairer {
	all := make(profile, len(tail.keys)*patterns)
	for i := range tail.keys {
		tail.read(all[i*patterns:][:patterns], i)
	}
	return func(head profile, counts []big.Int, _ *scratch) (low, high int) {
		low = len(counts)
		for i := range tail.ways {
			depth := math.MaxInt
			for pattern, presses := range all[i*patterns:][:len(head)] {
				depth = min(depth, int(head[pattern]+presses))
			}
			counts[depth].Add(&counts[depth], &tail.ways[i])
			low, high = min(low, depth), max(high, depth)
		}
		return low, high
	}
}

// A profileBits is a bit for each of 512 tail profiles.
type profileBits [8]uint64

// A packedTail holds the tail as bitsets, so that one AND tries 64 profiles. A
// pair is at least d deep if, under every pattern, the tail has at least d less the head's presses.
type packedTail struct {
	most    int           // presses in any profile
	atLeast []profileBits // by block, pattern and number of presses
	ways    []profileBits // of each word's profiles, which are all equal
	total   uint64
}

func packedPairer(tail *list, patterns int) pairer {
	order := make([]int, len(tail.keys))
	t, p := &packedTail{}, make(profile, patterns)
	for i := range order {
		tail.read(p, i)
		order[i], t.most, t.total = i, max(t.most, int(slices.Max(p))), t.total+tail.ways[i].Uint64()
	}
	slices.SortStableFunc(order, func(a, b int) int { return tail.ways[a].Cmp(&tail.ways[b]) })
	bit := 0
	for _, i := range order {
		ways := tail.ways[i].Uint64()
		if bit%64 != 0 && t.ways[bit/512][bit/64%8] != ways {
			bit += 64 - bit%64
		}
		if bit%512 == 0 {
			t.ways, t.atLeast = append(t.ways, profileBits{}), append(t.atLeast, make([]profileBits, patterns*t.most)...)
		}
		t.ways[bit/512][bit/64%8] = ways
		tail.read(p, i)
		for pattern, presses := range p {
			for n := range int(presses) {
				t.atLeast[(bit/512*patterns+pattern)*t.most+n][bit/64%8] |= 1 << (bit % 64)
			}
		}
		bit++
	}
	return t.pair
}

func (t *packedTail) pair(head profile, counts []big.Int, s *scratch) (low, high int) {
	low = int(slices.Min(head))
	// tests[i] names the bitsets that say whether a pair is deeper than low+i.
	if s.tests == nil {
		*s = scratch{make([][]int32, t.most), make([]int32, 0, t.most*len(head)), make([]uint64, t.most+1)}
	}
	tests, store := s.tests, s.store
	for i := range tests {
		first := len(store)
		for pattern, presses := range head {
			if n := low + i - int(presses); n >= 0 {
				store = append(store, int32(pattern*t.most+n))
			}
		}
		tests[i] = store[first:]
	}
	deeper, size := s.deeper, len(head)*t.most
	clear(deeper)
	for i := range t.ways {
		countDeeper(deeper, tests, t.atLeast[i*size:][:size], &t.ways[i])
	}
	high = low - 1
	for left := t.total; left > 0; left = deeper[high-low] {
		high++
		counts[high].SetUint64(left - deeper[high-low])
	}
	return low, high
}

// countDeeper is where all the time goes, so the eight words are spelt out for the registers.
func countDeeper(deeper []uint64, tests [][]int32, atLeast []profileBits, ways *profileBits) {
	ones := func(word uint64) uint64 { return uint64(bits.OnesCount64(word)) }
	for i, test := range tests {
		x := &atLeast[test[0]]
		a, b, c, d, e, f, g, h := x[0], x[1], x[2], x[3], x[4], x[5], x[6], x[7]
		for _, at := range test[1:] {
			x = &atLeast[at]
			a, b, c, d, e, f, g, h = a&x[0], b&x[1], c&x[2], d&x[3], e&x[4], f&x[5], g&x[6], h&x[7]
		}
		if a|b|c|d|e|f|g|h == 0 {
			return
		}
		deeper[i] += ones(a)*ways[0] + ones(b)*ways[1] + ones(c)*ways[2] + ones(d)*ways[3] +
			ones(e)*ways[4] + ones(f)*ways[5] + ones(g)*ways[6] + ones(h)*ways[7]
	}
}
