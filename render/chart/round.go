package chart

import (
	"slices"
	"strconv"
	"strings"

	"puzzlepress/internal/limit"
)

// roundLabels gives a series' labels one number of decimals. If that is many, as after a division,
// it rounds them to four digits or so, or to as many more as keep different values apart.
func (t *table) roundLabels() {
	const mostPlaces, leastDigits = 4, 4
	var numbers []float64
	t.percent = true
	for _, s := range t.series {
		for _, v := range s.values {
			if v.exact != "" {
				numbers = append(numbers, v.over(0))
				t.percent = t.percent && v.percent
			}
		}
	}
	needed := digitsToDiffer(numbers)
	t.extraDigits = max(needed-mantissaDigits, 0)
	for _, s := range t.series {
		places := 0
		for _, v := range s.values {
			_, decimals, _ := strings.Cut(v.exact, ".")
			places = max(places, len(decimals))
		}
		for i, v := range s.values {
			if places <= mostPlaces {
				s.values[i].shown = strconv.FormatFloat(v.over(0), 'f', places, 64)
				continue
			}
			digits := max(leastDigits, needed, int(max(v.log10(), 0))+2)
			s.values[i].shown = strconv.FormatFloat(rounded(v.over(0), digits), 'f', -1, 64)
		}
	}
}

// rounded keeps so many significant digits of a number.
func rounded(x float64, digits int) float64 {
	near, err := strconv.ParseFloat(strconv.FormatFloat(x, 'e', digits-1, 64), 64)
	if err != nil {
		return x // it was rounded up past the largest float
	}
	return near
}

// digitsToDiffer returns how many significant digits keep all different numbers apart. Of more than are ever labelled, only the extremes need differ.
func digitsToDiffer(numbers []float64) int {
	const trusted = 15 // what differs past these is the noise of a spreadsheet's sums
	slices.Sort(numbers)
	if len(numbers) > limit.ChartBars {
		numbers = []float64{numbers[0], numbers[len(numbers)-1]}
	}
	count := func(digits int) int {
		all := make([]float64, len(numbers))
		for i, x := range numbers {
			all[i] = rounded(x, digits)
		}
		return len(slices.Compact(all))
	}
	different, digits := count(trusted), trusted
	for digits > 1 && count(digits-1) == different {
		digits--
	}
	return digits
}
