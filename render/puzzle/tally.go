package puzzle

import (
	"fmt"
	"math/big"
)

// A Whole is a whole number of any size, in digits. A template function's result holds these, and has
// methods for their values, because a build keeps results as JSON, from which no interface comes back.
type Whole string

// A Number is an int64 where it fits, and otherwise a *big.Int. It can be no struct, since a
// template's own eq, gt and index take only plain integers. Our number functions take both.
type Number any

// Value returns the number as a template wants it.
func (w Whole) Value() Number {
	n, ok := new(big.Int).SetString(string(w), 10)
	if !ok {
		return int64(0)
	} else if n.IsInt64() {
		return n.Int64()
	}
	return n
}

// A Tally counts things, such as boards, by a small number, such as their fewest presses.
type Tally struct {
	Each []Whole
	Sum  Whole
	// Fewest, Most and Commonest are indexes of Counts, and 0 if it is empty.
	Fewest, Most, Commonest int
	Mean                    float64
}

// Counts runs from 0 to Most.
func (t Tally) Counts() []Number {
	counts := make([]Number, len(t.Each))
	for i, count := range t.Each {
		counts[i] = count.Value()
	}
	return counts
}

// Total is the sum of Counts.
func (t Tally) Total() Number { return t.Sum.Value() }

// NewTally sums up counts that are indexed by the small number.
func NewTally[T int | uint64 | *big.Int](counts []T) Tally {
	var t Tally
	total, weighted, largest := new(big.Int), new(big.Int), new(big.Int)
	for i := range counts {
		t.Each = append(t.Each, Whole(fmt.Sprint(counts[i])))
		count, _ := new(big.Int).SetString(string(t.Each[i]), 10)
		if count.Sign() == 0 {
			continue
		}
		if t.Most = i; total.Sign() == 0 {
			t.Fewest = i
		}
		if count.Cmp(largest) > 0 {
			t.Commonest, largest = i, count
		}
		total.Add(total, count)
		weighted.Add(weighted, new(big.Int).Mul(count, big.NewInt(int64(i))))
	}
	if total.Sign() == 0 {
		return Tally{}
	}
	t.Each, t.Sum = t.Each[:t.Most+1], Whole(total.String())
	t.Mean, _ = new(big.Rat).SetFrac(weighted, total).Float64()
	return t
}
