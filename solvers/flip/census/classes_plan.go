package census

import (
	"cmp"
	"math"
	"slices"

	"puzzlepress/solvers/flip/linear"
)

// Classes count the boards of an any-button game by their fewest
// presses, without visiting them.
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

// PlanClasses finds the cheapest split of the classes. It takes no time to speak of.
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
