package census

import (
	"context"
	"math"
	"math/big"
	"math/bits"
	"slices"

	"puzzlepress/solvers/flip/linear"
)

// A profile holds a number of presses for each quiet pattern.
type profile []uint16

// A tally is how many buttons of a class are pressed 0, 1, 2 … times.
type tally struct {
	buttons [9]uint16
	presses [9]uint16 // in all, after a quiet pattern adds 0, 1, 2 … to each button
	ways    *big.Int  // to choose which buttons
}

type class struct {
	buttons []int32
	shifts  linear.Digits // what each quiet pattern adds to them
	tallies []tally
}

func newClass(buttons []int32, quiet linear.Group) class {
	c, m := class{buttons: buttons}, quiet.Modulus
	for pattern := range quiet.Members() {
		c.shifts = append(c.shifts, pattern[buttons[0]])
	}
	var share func(t tally, times, left int)
	share = func(t tally, times, left int) {
		if times == 0 {
			t.buttons[0] = uint16(left)
			for i := range m * m {
				t.presses[i/m] += t.buttons[i%m] * uint16((i/m+i%m)%m)
			}
			c.tallies = append(c.tallies, t)
			return
		}
		for n := 0; n <= left; n++ {
			t.buttons[times] = uint16(n)
			share(t, times-1, left-n)
			t.ways = new(big.Int).Mul(t.ways, big.NewInt(int64(left-n)))
			t.ways.Quo(t.ways, big.NewInt(int64(n+1)))
		}
	}
	share(tally{ways: big.NewInt(1)}, m-1, len(buttons))
	return c
}

// add sets sum to a profile with one more class.
func (c *class) add(sum, p profile, t *tally) {
	for i, shift := range c.shifts {
		sum[i] = p[i] + t.presses[shift]
	}
}

// A keyer turns profiles into map keys. Given the sums of the quiet patterns, it
// gives a whole family one key: that of its first profile in dictionary order.
type keyer struct {
	sums [][]uint16 // the number of each sum of two patterns; nil to keep the order
	wide bool       // a number takes two bytes
	key  []byte
}

func sumsOf(quiet linear.Group) [][]uint16 {
	sums := make([][]uint16, quiet.Size().Int64())
	for a := range sums {
		for b := range sums {
			sums[a] = append(sums[a], uint16(linear.NumberOfSum(quiet.Orders, uint32(a), uint32(b))))
		}
	}
	return sums
}

// of returns a key that lasts until the next call.
func (k *keyer) of(p profile) []byte {
	k.key = k.key[:0]
	if k.sums == nil {
		for _, presses := range p {
			k.put(presses)
		}
		return k.key
	}
	first := k.sums[0]
	for _, order := range k.sums[1:] {
		i := 0
		for i < len(p)-1 && p[order[i]] == p[first[i]] {
			i++
		}
		if p[order[i]] < p[first[i]] {
			first = order
		}
	}
	for _, at := range first {
		k.put(p[at])
	}
	return k.key
}

func (k *keyer) put(presses uint16) {
	k.key = append(k.key, byte(presses))
	if k.wide {
		k.key = append(k.key, byte(presses>>8))
	}
}

// A list is distinct profiles, with the number of press sets that have each.
type list struct {
	keys   []string
	ways   []big.Int
	places map[string]int32
}

// read sets p to one of the list's profiles.
func (l *list) read(p profile, place int) {
	key := l.keys[place]
	for i := range p {
		p[i] = uint16(key[i])
		if len(key) > len(p) {
			p[i] = uint16(key[2*i]) | uint16(key[2*i+1])<<8
		}
	}
}

// newList lists the profiles of some classes.
func newList(ctx context.Context, classes []class, patterns int, k *keyer) (*list, error) {
	p, sum := make(profile, patterns), make(profile, patterns)
	empty := string(k.of(p))
	l := &list{[]string{empty}, []big.Int{*big.NewInt(1)}, map[string]int32{empty: 0}}
	var ways big.Int
	for _, c := range classes {
		l.places = nil
		next := &list{places: map[string]int32{}}
		for from := range l.keys {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			l.read(p, from)
			for i := range c.tallies {
				c.add(sum, p, &c.tallies[i])
				key := k.of(sum)
				to, known := next.places[string(key)]
				if !known {
					to, next.keys, next.ways = int32(len(next.keys)), append(next.keys, string(key)), append(next.ways, big.Int{})
					next.places[next.keys[to]] = to
				}
				next.ways[to].Add(&next.ways[to], ways.Mul(&l.ways[from], c.tallies[i].ways))
			}
		}
		l = next
	}
	return l, nil
}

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
