package census

import (
	"context"
	"math/big"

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

// A keyer spells profiles as map keys. Given the sums of the quiet patterns, it
// spells all the profiles of a family alike, as the first of them in dictionary order.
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
