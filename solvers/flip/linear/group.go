package linear

import (
	"iter"
	"math/big"
	"slices"
)

// Digits is a row of digits, each below the modulus.
type Digits []uint8

// Add adds u to v in place, modulo m.
func (v Digits) Add(u Digits, m int) {
	v = v[:len(u)]
	for i, digit := range u {
		sum := v[i] + digit
		v[i] = min(sum, sum-uint8(m)) // the second wraps round if the sum is below m
	}
}

// Negated returns the vector that adds to v to make zero.
func (v Digits) Negated(m int) Digits {
	negated := make(Digits, len(v))
	for i, digit := range v {
		negated[i] = (uint8(m) - digit) % uint8(m)
	}
	return negated
}

// Sum adds up the digits as whole numbers.
func (v Digits) Sum() (sum int) {
	for _, digit := range v {
		sum += int(digit)
	}
	return sum
}

// Weight counts the digits that are not zero.
func (v Digits) Weight() (weight int) {
	for _, digit := range v {
		weight += int(min(digit, 1))
	}
	return weight
}

// Dot returns the sum of the products of v's and u's digits, modulo m.
func (v Digits) Dot(u Digits, m int) (sum int) {
	for i, digit := range u {
		sum += int(v[i]) * int(digit)
	}
	return sum % m
}

// Order returns how many times a digit must be added to itself to make zero.
func Order(digit, m int) int {
	order := 1
	for order*digit%m != 0 {
		order++
	}
	return order
}

// A Group is a set of vectors that is closed under addition. Each member is one
// sum of the generators, in which each is taken fewer times than its order.
// Those numbers of times, first generator lowest, are the digits of the member's number.
type Group struct {
	Modulus, Length int
	Generators      []Digits
	Orders          []int
}

// Size returns the number of members.
func (g Group) Size() *big.Int { return product(g.Orders) }

func product(factors []int) *big.Int {
	size := big.NewInt(1)
	for _, factor := range factors {
		size.Mul(size, big.NewInt(int64(factor)))
	}
	return size
}

// AtMost reports whether the group has no more than that many members.
func (g Group) AtMost(members int64) bool { return g.Size().Cmp(big.NewInt(members)) <= 0 }

// Members yields each member, in the order of their numbers. It reuses the vector.
func (g Group) Members() iter.Seq[Digits] {
	return func(yield func(Digits) bool) {
		member, times := make(Digits, g.Length), make([]int, len(g.Orders))
		for carry := true; carry && yield(member); {
			carry = false
			for i := 0; i < len(times) && !carry; i++ {
				member.Add(g.Generators[i], g.Modulus)
				times[i] = (times[i] + 1) % g.Orders[i]
				carry = times[i] > 0
			}
		}
	}
}

// Member returns the member that has the given number.
func (g Group) Member(number uint64) Digits {
	member := make(Digits, g.Length)
	for i, order := range g.Orders {
		for range number % uint64(order) {
			member.Add(g.Generators[i], g.Modulus)
		}
		number /= uint64(order)
	}
	return member
}

// NumberOfSum returns the number of the sum of two members, given the generators' orders.
func NumberOfSum(orders []int, a, b uint32) (sum uint32) {
	place := uint32(1)
	for _, order := range orders {
		n := uint32(order)
		sum += (a%n + b%n) % n * place
		a, b, place = a/n, b/n, place*n
	}
	return sum
}

// A Class is the places at which every member of a group has equal digits.
type Class struct {
	Places []int32
	Digits Digits // of each generator
}

// Classes sorts the places into classes, in the order of their first places.
// Those where every member is zero are returned apart.
func (g Group) Classes() (classes []Class, zero []int32) {
	known, digits := map[string]int{}, make(Digits, len(g.Generators))
	for place := range int32(g.Length) {
		for i, generator := range g.Generators {
			digits[i] = generator[place]
		}
		at, ok := known[string(digits)]
		switch {
		case ok:
			classes[at].Places = append(classes[at].Places, place)
		case digits.Weight() == 0:
			zero = append(zero, place)
		default:
			known[string(digits)] = len(classes)
			classes = append(classes, Class{[]int32{place}, slices.Clone(digits)})
		}
	}
	return classes, zero
}

// add appends a generator. Modulo 6, one of order 2 and one of order 3 become
// their sum, of order 6, which keeps the generators as few as they can be.
func (g *Group) add(generator Digits, order int) {
	if i := slices.IndexFunc(g.Orders, func(other int) bool { return order*other == 6 }); i >= 0 {
		g.Generators[i].Add(generator, g.Modulus)
		g.Orders[i] = 6
		return
	}
	g.Generators, g.Orders = append(g.Generators, generator), append(g.Orders, order)
}
