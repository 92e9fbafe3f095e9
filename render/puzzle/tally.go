package puzzle

import (
	"fmt"
	"math/big"
)

// A Number is an int64 where it fits, and otherwise a *big.Int. It can be no struct, since a
// template's own eq, gt and index take only plain integers. Our number functions take both.
type Number any

// NumberOf returns a whole number as a template wants it.
func NumberOf(n *big.Int) Number {
	if n.IsInt64() {
		return n.Int64()
	}
	return n
}

// A Tally counts things, such as boards, by a small number, such as their fewest presses.
type Tally struct {
	// Counts runs from 0 to Most, and Total is their sum.
	Counts []Number
	Total  Number
	// Fewest, Most and Commonest are indexes of Counts, and 0 if it is empty.
	Fewest, Most, Commonest int
	Mean                    float64
}

// NewTally sums up counts that are indexed by the small number.
func NewTally[T int | uint64 | *big.Int](counts []T) Tally {
	var t Tally
	total, weighted, largest := new(big.Int), new(big.Int), new(big.Int)
	for i := range counts {
		count, _ := new(big.Int).SetString(fmt.Sprint(counts[i]), 10)
		t.Counts = append(t.Counts, NumberOf(count))
		if count.Sign() == 0 {
			continue
		}
		if total.Sign() == 0 {
			t.Fewest = i
		}
		t.Most = i
		if count.Cmp(largest) > 0 {
			t.Commonest, largest = i, count
		}
		total.Add(total, count)
		weighted.Add(weighted, new(big.Int).Mul(count, big.NewInt(int64(i))))
	}
	t.Total = NumberOf(total)
	if total.Sign() == 0 {
		t.Counts = nil
		return t
	}
	t.Counts = t.Counts[:t.Most+1]
	t.Mean, _ = new(big.Rat).SetFrac(weighted, total).Float64()
	return t
}
