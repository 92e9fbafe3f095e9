package format

import (
	"slices"

	"puzzlepress/render/scene"
)

// matrixDecimals is the precision of a number that multiplies lengths.
const matrixDecimals = 7

// Fixed returns v as a whole number of its last decimal place.
func Fixed(v float64, decimals int) int64 {
	for range decimals {
		v *= 10
	}
	return int64(scene.Round(v))
}

// AppendFixed appends the result of Fixed in its shortest form, such as -.5, with no exponent.
func AppendFixed(b []byte, n int64, decimals int) []byte {
	for decimals > 0 && n%10 == 0 {
		n, decimals = n/10, decimals-1
	}
	rest := uint64(n)
	if n < 0 {
		b, rest = append(b, '-'), -rest
	}
	// Most numbers have two or three digits, which are quicker written here, last first, than copied from strconv.
	start := len(b)
	for place := 1; rest > 0 || place <= max(decimals, 1); place++ {
		b, rest = append(b, '0'+byte(rest%10)), rest/10
		if place == decimals {
			b = append(b, '.')
		}
	}
	slices.Reverse(b[start:])
	return b
}

// Append appends numbers, rounded and with spaces between them.
func Append(b []byte, decimals int, values ...float64) []byte {
	for i, v := range values {
		if i > 0 {
			b = append(b, ' ')
		}
		b = AppendFixed(b, Fixed(v, decimals), decimals)
	}
	return b
}

// Numbers returns what Append would append.
func Numbers(decimals int, values ...float64) string { return string(Append(nil, decimals, values...)) }

// AppendMatrix appends the six numbers of a transform.
func AppendMatrix(b []byte, decimals int, t scene.Transform) []byte {
	return Append(append(Append(b, matrixDecimals, t.A, t.B, t.C, t.D), ' '), decimals, t.E, t.F)
}

// IsMove reports whether t only shifts, as far as its written numbers tell.
func IsMove(t scene.Transform) bool {
	is := func(v, want float64) bool { return Fixed(v-want, matrixDecimals) == 0 }
	return is(t.A, 1) && is(t.B, 0) && is(t.C, 0) && is(t.D, 1)
}
