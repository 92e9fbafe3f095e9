package census

import (
	"cmp"
	"context"
	"iter"
	"math"
	"math/big"
	"slices"
	"sync"

	"puzzlepress/solvers/flip/effort"
	"puzzlepress/solvers/flip/linear"
)

// A count by classes finds how many boards of an any-button game have
// each depth, without visiting them.
//
// Buttons are in one class when every quiet pattern treats them alike. A set of
// presses has a profile: its number of presses after each quiet pattern is
// added to it. The least of those is its board's depth. A profile is a sum over
// the classes, and each term depends only on the class's tally: how many of its
// buttons are pressed how often.
//
// The classes are parted into a head and a tail. Each side's profiles are listed
// with the number of press sets that have them, and every pair is tried. Adding
// a quiet pattern to the head only reorders its profile and keeps the board, so
// the head keeps one profile of each such family. That divides the work by the
// number of quiet patterns.

const (
	// mostPatterns is the length of the longest profile.
	mostPatterns = 1024
	// MostClassBytes is the memory that the lists of profiles may take.
	MostClassBytes = 1 << 30
)

// A ClassPlan is a way to count a game.
type ClassPlan struct {
	quiet   linear.Group
	classes []linear.Class
	free    []int32 // buttons in no quiet pattern
	head    int     // how many of the classes
	packed  bool    // whether the tail suits bitsets

	// Tallies is the base-10 logarithm of the number of ways to give each class a tally.
	Tallies float64
	// Seconds estimates the work on one core. It is infinite if there is no way within the memory.
	Seconds float64
	// Bytes estimates the least memory that any way needs. It is 0 where the work alone rules them all out.
	Bytes float64
}

// PlanClasses finds the cheapest split of the classes. It is very quick.
func PlanClasses(quiet linear.Group) *ClassPlan {
	p := &ClassPlan{quiet: quiet, Seconds: math.Inf(1)}
	p.classes, p.free = quiet.Classes()
	slices.SortStableFunc(p.classes, func(a, b linear.Class) int { return cmp.Compare(len(b.Places), len(a.Places)) })
	for _, c := range p.classes {
		p.Tallies += math.Log10(tallies(len(c.Places), quiet.Modulus))
	}
	if !quiet.AtMost(mostPatterns) || p.Tallies > 20 {
		return p
	}
	heads, patterns := p.headSizes(), float64(quiet.Size().Int64())
	tail, tailBits := 1.0, 0.0
	for head := len(p.classes); head >= 0; head-- {
		made := tail
		for i, c := range p.classes[:head] {
			made += heads[i] * tallies(len(c.Places), quiet.Modulus)
		}
		// These costs, in nanoseconds, were measured.
		packed, pair := tailBits < 63 && tail >= 512, 30+patterns+tailBits/16
		if packed {
			pair = patterns * tailBits / 300
		}
		seconds := (made*(600+12*patterns) + heads[head]*(tail*pair+2000+50*patterns)) / 1e9
		bytes := (2*heads[head] + 2*tail) * (160 + 2*patterns + float64(quiet.Length)/2)
		p.Bytes = min(cmp.Or(p.Bytes, bytes), bytes)
		if seconds < p.Seconds && bytes < MostClassBytes {
			p.head, p.packed, p.Seconds = head, packed, seconds
		}
		if head > 0 {
			buttons := len(p.classes[head-1].Places)
			tail *= tallies(buttons, quiet.Modulus)
			tailBits += float64(buttons) * math.Log2(float64(quiet.Modulus))
		}
	}
	return p
}

// tallies returns the number of ways to share some buttons among the states.
func tallies(buttons, states int) float64 {
	ways := 1.0
	for i := 1; i < states; i++ {
		ways = ways * float64(buttons+i) / float64(i)
	}
	return ways
}

// headSizes returns the most profiles that a head of each length can have. By
// Burnside's lemma that is the mean number of tallies that a quiet pattern leaves as they are.
func (p *ClassPlan) headSizes() []float64 {
	m := p.quiet.Modulus
	sizes, patterns := make([]float64, len(p.classes)+1), float64(p.quiet.Size().Int64())
	for pattern := range p.quiet.Members() {
		kept := 1 / patterns
		sizes[0] += kept
		for i, c := range p.classes {
			order := linear.Order(int(pattern[c.Places[0]]), m)
			if len(c.Places)%order != 0 {
				break
			}
			kept *= tallies(len(c.Places)/order, m/order)
			sizes[i+1] += kept
		}
	}
	return sizes
}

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

// examples is a second walk through the tallies, which yields the press sets of one depth.
type examples struct {
	*ClassTable
	ctx        context.Context
	low, high  int       // the depths that the free buttons can bring up to the one wanted
	profiles   []profile // before each class
	room       []int     // the most presses of each class and the later ones
	chosen     []tally
	tooShallow []map[string]bool // before each head class, the profiles that lead to no deep enough head
	presses    linear.Digits
	yield      func(linear.Digits) bool
	stopped    bool
}

// Presses yields a set of presses for every board of a depth, and some boards
// more than once. It reuses the vector, and ends early if the context does.
func (t *ClassTable) Presses(ctx context.Context, depth int) iter.Seq[linear.Digits] {
	return func(yield func(linear.Digits) bool) {
		top, n := t.plan.quiet.Modulus-1, len(t.classes)
		e := &examples{
			ClassTable: t, ctx: ctx, low: depth - top*len(t.plan.free), high: depth, room: make([]int, n+1),
			chosen: make([]tally, n), presses: make(linear.Digits, t.plan.quiet.Length), yield: yield,
		}
		for range n + 1 {
			e.profiles, e.tooShallow = append(e.profiles, make(profile, t.patterns)), append(e.tooShallow, map[string]bool{})
		}
		for i, c := range slices.Backward(t.classes) {
			e.room[i] = e.room[i+1] + top*len(c.buttons)
		}
		e.choose(0)
	}
}

// choose tries the tallies of a class and the later ones, and reports whether a deep enough head was among them.
func (e *examples) choose(at int) (deepEnough bool) {
	p := e.profiles[at]
	least := int(slices.Min(p))
	if least > e.high || least+e.room[at] < e.low {
		return false
	}
	var key string
	if at <= e.plan.head {
		key = string(e.keyer.of(p))
		if e.tooShallow[at][key] || at == e.plan.head && int(e.deepest[e.heads[key]]) < e.low {
			return false
		}
		e.stopped = e.stopped || e.ctx.Err() != nil
	}
	if at == len(e.classes) {
		e.arrange(0, 0, e.high-least)
		return true
	}
	c := &e.classes[at]
	for i := 0; i < len(c.tallies) && !e.stopped; i++ {
		e.chosen[at] = c.tallies[i]
		c.add(e.profiles[at+1], p, &c.tallies[i])
		deepEnough = e.choose(at+1) || deepEnough
	}
	if at < e.plan.head && !deepEnough {
		e.tooShallow[at][key] = true
	}
	return deepEnough || at == e.plan.head
}

// arrange deals out the chosen tallies to the buttons in every way, from one
// button of one class onwards, and then the given presses to the free buttons.
func (e *examples) arrange(at, button, free int) {
	switch {
	case at == len(e.classes):
		e.arrangeFree(e.plan.free, free)
	case button == len(e.classes[at].buttons):
		e.arrange(at+1, 0, free)
	default:
		left := &e.chosen[at].buttons
		for times := range left {
			if left[times] > 0 && !e.stopped {
				left[times]--
				e.presses[e.classes[at].buttons[button]] = uint8(times)
				e.arrange(at, button+1, free)
				left[times]++
			}
		}
	}
}

func (e *examples) arrangeFree(buttons []int32, presses int) {
	if len(buttons) == 0 {
		e.stopped = e.stopped || !e.yield(e.presses)
		return
	}
	top := e.plan.quiet.Modulus - 1
	for times := max(0, presses-top*(len(buttons)-1)); times <= min(top, presses) && !e.stopped; times++ {
		e.presses[buttons[0]] = uint8(times)
		e.arrangeFree(buttons[1:], presses-times)
	}
}
