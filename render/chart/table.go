// Package chart draws bar and line charts into scenes, and is the only importer of gonum/plot.
package chart

import (
	"cmp"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/render/figure"
)

// A table is what a chart shows: a label for each row, and series of values.
type table struct {
	labels []string
	series []series
	// labelTitle and valueTitle name the axes.
	labelTitle, valueTitle string
	// positions is where each row stands along a line chart, if its labels are numbers or dates. Dates are in days.
	positions []float64
	dated     bool

	// percent says that every value is a percentage, and so the axis is in them too.
	log, percent, legend, sideways bool
	// ownRows says that the rows are an author's, and no depths of a puzzle.
	ownRows bool
	// extraDigits are those that a value with a power of ten needs, to differ from the others.
	extraDigits int
}

type series struct {
	name string
	// values may be fewer than the labels.
	values []value
	// callout points at the last of them.
	callout string
}

// A value is a number of any size in plain digits, such as -1234.5, exactly and as its label rounds it. The zero value is an empty cell.
type value struct {
	exact, shown string
	percent      bool
	// skipped says that the series has no row for this label, so that its line runs on with no gap.
	skipped bool
}

func (t *table) names() []string {
	names := make([]string, len(t.series))
	for i, s := range t.series {
		names[i] = s.name
	}
	return names
}

// over returns the value divided by a power of ten.
func (v value) over(power int) float64 {
	x, _ := strconv.ParseFloat(v.exact+"e"+strconv.Itoa(-power), 64)
	return x
}

// log10 returns that of the value's size, which is -Inf for 0.
func (v value) log10() float64 {
	whole, _, _ := strings.Cut(v.exact, ".")
	power := max(len(whole)-100, 0)
	return math.Log10(math.Abs(v.over(power))) + float64(power)
}

// Numbers from 10^mostDigits up, or under 10^-mostZeros, are written with a power of ten.
const mostDigits, mostZeros = 15, 6

// mantissaDigits is how many digits such a number usually keeps.
const mantissaDigits = 3

// write returns a value in the reader's format. With a power of ten, it has no more than so many digits.
func write(c *figure.Context, v value, scientific bool, digits int) string {
	size := value{exact: v.shown}.log10()
	text := c.Lang.Digits(v.shown)
	if !math.IsInf(size, 0) && (scientific || size >= mostDigits || size < -mostZeros) {
		x, _ := new(big.Float).SetString(v.shown)
		mantissa, exponent, _ := strings.Cut(x.Text('e', digits-1), "e")
		power, _ := strconv.Atoi(exponent)
		text = c.Lang.Digits(strings.TrimSuffix(strings.TrimRight(mantissa, "0"), ".")) + "×" + prose.Power(10, power)
	}
	text = strings.Replace(text, "-", "−", 1)
	if v.percent {
		return c.Lang.Percent(text)
	}
	return text
}

// tickText writes a round number of the axis of values.
func (t *table) tickText(c *figure.Context, digits string, scientific bool) string {
	return write(c, value{shown: digits, percent: t.percent}, scientific, mostDigits)
}

func (t *table) text(c *figure.Context, v value) string {
	if v.exact == "" {
		return ""
	}
	return write(c, v, false, mantissaDigits+t.extraDigits)
}

func (t *table) axisTitle(c *figure.Context) string {
	switch {
	case !t.log:
		return t.valueTitle
	case t.valueTitle == "":
		return c.Say("chart.log")
	}
	return c.Say("chart.title-log", message.Text("title", t.valueTitle))
}

// mostSpoken is the most values of a series that alt text lists.
const mostSpoken = 64

// describe states a series: all its values, or if they are many its ends and its extremes.
func (t *table) describe(c *figure.Context, s series, name string) string {
	var rows []int
	for row, v := range s.values {
		if v.exact != "" {
			rows = append(rows, row)
		}
	}
	pair := func(row int) string {
		return c.Say("chart.pair", message.Text("label", t.labels[row]), message.Text("value", t.text(c, s.values[row])))
	}
	if len(rows) <= mostSpoken {
		pairs := make([]string, len(rows))
		for i, row := range rows {
			pairs[i] = pair(row)
		}
		return c.Say("chart.values", message.Text("series", name), message.Text("values", strings.Join(pairs, "; ")))
	}
	power := newValueAxis(t, false).power
	bySize := func(a, b int) int { return cmp.Compare(s.values[a].over(power), s.values[b].over(power)) }
	return c.Say("chart.summary", message.Text("series", name), message.Int("count", len(rows)),
		message.Text("first", pair(rows[0])), message.Text("last", pair(rows[len(rows)-1])),
		message.Text("least", pair(slices.MinFunc(rows, bySize))), message.Text("most", pair(slices.MaxFunc(rows, bySize))))
}
