package effort

import "math/bits"

// Random is the SplitMix64 generator. It is spelt out because seeded boards and
// figures must never change, and math/rand does not promise that of its helpers.
type Random uint64

// Next returns 64 random bits.
func (r *Random) Next() uint64 {
	*r += 0x9e3779b97f4a7c15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Below returns a number from 0 to n-1.
func (r *Random) Below(n int) int {
	high, _ := bits.Mul64(r.Next(), uint64(n))
	return int(high)
}

// Shuffle puts cells in a random order.
func (r *Random) Shuffle(cells []int32) {
	for i := len(cells) - 1; i > 0; i-- {
		j := r.Below(i + 1)
		cells[i], cells[j] = cells[j], cells[i]
	}
}
