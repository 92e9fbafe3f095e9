package chart

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"

	"puzzlepress/internal/prose"
	"puzzlepress/render/figure"
)

// A valueAxis says where values stand. gonum's scale is always a linear one of these positions:
// its own log scale panics at 0, and no float holds the largest counts.
type valueAxis struct {
	*table
	// power is that of ten by which a linear axis is divided.
	power int
	// low and high hold every position, and foot is where bars start.
	low, high, foot float64
	integers        bool
}

func newValueAxis(t *table, fromFoot bool) valueAxis {
	a := valueAxis{table: t, low: math.Inf(1), high: math.Inf(-1), integers: true}
	each := func(visit func(value)) {
		for _, s := range t.series {
			for _, v := range s.values {
				visit(v)
			}
		}
	}
	largest := math.Inf(-1)
	each(func(v value) {
		largest, a.integers = max(largest, v.log10()), a.integers && !strings.Contains(v.exact, ".")
	})
	if !math.IsInf(largest, 0) && (largest >= mostDigits || largest < -mostZeros) {
		a.power = int(largest)
	}
	each(func(v value) {
		if at, ok := a.position(v); ok {
			a.low, a.high = min(a.low, at), max(a.high, at)
		}
	})
	if a.low > a.high {
		a.low, a.high = 0, 0
	}
	flat := a.high-a.low <= 1e-9*max(a.high, -a.low)
	switch {
	case t.log && fromFoot:
		const least = 0.25 // in powers of ten: the length of the shortest bar
		a.foot = math.Floor(a.low+1e-9) - least
		a.low = a.foot
	case t.log:
		a.low, a.high = a.low-0.05, a.high+0.05
		if math.Floor(a.high)-math.Ceil(a.low) < 1 {
			a.low, a.high = math.Floor(a.low+0.05), math.Ceil(a.high)
		}
	case fromFoot || flat || a.low < a.high/2 && a.high > a.low/2:
		// A line keeps its zero unless that would flatten it.
		a.low, a.high = min(a.low, 0), max(a.high, 0)
	}
	if a.low == a.high {
		a.high++
	}
	return a
}

// position is false for an empty cell, and for 0 on a log axis.
func (a valueAxis) position(v value) (at float64, ok bool) {
	at = v.over(a.power)
	if a.log {
		at = v.log10()
	}
	return at, v.exact != "" && !math.IsInf(at, 0)
}

// ticks returns round values, as many as have room along a length. Side by side, each needs its own width.
func (a valueAxis) ticks(c *figure.Context, length vg.Length, sideBySide bool) (ticks plot.ConstantTicks) {
	const most, pitch = 8, 40
	for room := max(min(int(length/pitch), most), 2); ; room-- {
		if a.log {
			ticks = a.logTicks(c, room)
		} else {
			ticks = a.linearTicks(c, room)
		}
		if !sideBySide || len(ticks) < 2 || apart(c, ticks, c.Muted(figure.Small), float64(length)/(a.high-a.low)) {
			return ticks
		} else if room == 2 {
			return ticks[:1]
		}
	}
}

// apart reports whether the labels of ticks keep clear of each other, at so many pixels to a unit.
func apart(c *figure.Context, ticks plot.ConstantTicks, style figure.Style, scale float64) bool {
	const gap = 10
	end := math.Inf(-1)
	for _, tick := range ticks {
		half := float64(newLabel(c, tick.Label, style).box.Size().X) / 2
		if tick.Value*scale-half < end+gap && half > 0 {
			return false
		}
		end = tick.Value*scale + half
	}
	return true
}

// A step is 1, 2 or 5 times a power of ten.
type step struct{ digit, power int }

func (s step) size() float64 { return float64(s.digit) * math.Pow10(s.power) }

// roundStep returns the least step that marks low to high with no more than room ticks.
func roundStep(low, high float64, room int, integers bool) step {
	power := int(math.Floor(math.Log10((high-low)/float64(room)))) - 1
	if integers {
		power = max(power, 0)
	}
	for ; ; power++ {
		for _, digit := range []int{1, 2, 5} {
			s := step{digit, power}
			if first, last := s.within(low, high); last-first < int64(room) {
				return s
			}
		}
	}
}

// within returns the first and the last multiple of the step from low to high.
func (s step) within(low, high float64) (first, last int64) {
	return int64(math.Ceil(low/s.size() - 1e-6)), int64(math.Floor(high/s.size() + 1e-6))
}

// digits writes a multiple of the step, times a further power of ten.
func (s step) digits(times int64, power int) string {
	x, _ := new(big.Rat).SetString(strconv.FormatInt(times*int64(s.digit), 10) + "e" + strconv.Itoa(s.power+power))
	return x.FloatString(max(0, -s.power-power))
}

func (a valueAxis) linearTicks(c *figure.Context, room int) (ticks plot.ConstantTicks) {
	s := roundStep(a.low, a.high, room, a.integers && a.power == 0)
	for i, last := s.within(a.low, a.high); i <= last; i++ {
		digits := "0"
		if i != 0 {
			digits = s.digits(i, a.power)
		}
		ticks = append(ticks, plot.Tick{Value: float64(i) * s.size(), Label: a.tickText(c, digits, a.power != 0)})
	}
	return ticks
}

func (a valueAxis) logTicks(c *figure.Context, room int) (ticks plot.ConstantTicks) {
	digits, every := []int{1}, roundStep(a.low, a.high, room, true)
	if 3*(a.high-a.low) < float64(room) {
		digits = []int{1, 2, 5}
	}
	first, last := every.within(a.low, a.high)
	for i := first - 1; i <= last; i++ {
		for _, digit := range digits {
			s := step{digit, int(float64(i) * every.size())}
			tick := plot.Tick{Value: math.Log10(float64(digit)) + float64(s.power), Label: a.tickText(c, s.digits(1, 0), false)}
			if digit == 1 && s.power != 0 && s.power != 1 && !a.percent && (a.high > 10 || a.low < -4) {
				tick.Label = prose.Power(10, s.power)
			}
			if tick.Value > a.low-1e-9 && tick.Value < a.high+1e-9 && (s.power >= 0 || !a.integers) {
				ticks = append(ticks, tick)
			}
		}
	}
	return ticks
}

// stretch sets an axis of a length so that the values leave some pixels free at each end.
func (a valueAxis) stretch(axis *plot.Axis, length, before, after vg.Length) {
	unit := (a.high - a.low) / float64(max(length-before-after, 1))
	axis.Min, axis.Max = a.low-unit*float64(before), a.high+unit*float64(after)
}
