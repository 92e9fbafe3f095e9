package chart

import (
	"math"
	"slices"
	"strings"
	"time"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"

	"puzzlepress/render/figure"
)

const daysInMonth = 30.44

// everyRow returns a tick for each row, with its label wrapped to a width. It is false if they do not keep apart so.
func (t *table) everyRow(c *figure.Context, at []float64, style figure.Style, scale float64) (plot.ConstantTicks, bool) {
	const mostLines, gap, widest = 3, 10, 160
	pitch := float64(widest)
	for row := 1; row < len(at); row++ {
		pitch = min(pitch, (at[row]-at[row-1])*scale)
	}
	ticks := make(plot.ConstantTicks, len(at))
	for row, text := range t.labels {
		l := wrapped(c, text, style, vg.Length(pitch-gap))
		if l.lines() > mostLines || !l.holdsWhole(text) {
			return nil, false
		}
		ticks[row] = plot.Tick{Value: at[row], Label: l.text}
	}
	return ticks, apart(c, ticks, style, scale)
}

// rowTicks labels rows that stand at rising positions: all if there is room, or else round numbers, round dates, or some of the rows.
func (t *table) rowTicks(c *figure.Context, at []float64, style figure.Style, scale float64, toScale bool) plot.ConstantTicks {
	if ticks, ok := t.everyRow(c, at, style, scale); ok {
		return ticks
	}
	low, high := at[0], at[len(at)-1]
	for room := 10; toScale && room >= 2 && low < high; room-- {
		ticks, least := numberTicks(c, at, room), 2
		if t.dated {
			ticks, least = dateTicks(low, high, room), min(room, 3)
		}
		if t.dated && high-low < 2*daysInMonth {
			break
		}
		if len(ticks) >= least && apart(c, ticks, style, scale) {
			return ticks
		}
	}
	span := (high - low) * scale
	if toScale && t.dated {
		return t.spacedRows(c, at, style, scale)
	}
	for every := 1; ; every = figure.Every(1, float64(every+1)) {
		var ticks plot.ConstantTicks
		// Rows that are numbered one by one keep their round numbers.
		first := 0
		if t.positions != nil && !t.dated && t.positions[len(at)-1]-t.positions[0] == float64(len(at)-1) {
			first = min(int(math.Mod(float64(every)-math.Mod(t.positions[0], float64(every)), float64(every))), len(at)-1)
		}
		for row := first; row < len(at) && len(at) <= 100*every; row += every {
			ticks = append(ticks, plot.Tick{Value: at[row], Label: wholeLabel(c, t.labels[row], style, span).text})
		}
		if ticks != nil && apart(c, ticks, style, scale) {
			return ticks
		}
	}
}

// wholeLabel wraps a row's label between its words. It breaks a word only if that is wider than most of the axis.
func wholeLabel(c *figure.Context, text string, style figure.Style, axis float64) label {
	const usual = 110
	width := vg.Length(usual)
	for word := range strings.FieldsSeq(text) {
		width = max(width, min(newLabel(c, word, style).box.Size().X+1, vg.Length(0.8*axis)))
	}
	return wrapped(c, text, style, width)
}

// spacedRows labels each row that stands well clear of the last one labelled, however unevenly they lie.
func (t *table) spacedRows(c *figure.Context, at []float64, style figure.Style, scale float64) (ticks plot.ConstantTicks) {
	const gap = 24
	end := math.Inf(-1)
	for row, text := range t.labels {
		if at[row]*scale < end {
			continue
		}
		l := wholeLabel(c, text, style, max((at[len(at)-1]-at[0])*scale, narrow/2))
		half := float64(l.box.Size().X) / 2
		if at[row]*scale-half >= end {
			ticks = append(ticks, plot.Tick{Value: at[row], Label: l.text})
			end = at[row]*scale + half + gap
		}
	}
	return ticks
}

func numberTicks(c *figure.Context, at []float64, room int) (ticks plot.ConstantTicks) {
	low, high := at[0], at[len(at)-1]
	s := roundStep(low, high, room, !slices.ContainsFunc(at, func(x float64) bool { return x != math.Floor(x) }))
	for i, last := s.within(low, high); i <= last; i++ {
		label := new(table).tickText(c, s.digits(i, 0), false)
		if low >= 0 && high < 10_000 && s.power >= 0 {
			label = s.digits(i, 0) // it may be a year
		}
		ticks = append(ticks, plot.Tick{Value: float64(i) * s.size(), Label: label})
	}
	return ticks
}

// dateTicks marks the starts of months or years, between two days.
func dateTicks(low, high float64, room int) (ticks plot.ConstantTicks) {
	months := 12 * figure.Every(1, (high-low)/daysInMonth/12/float64(room))
	for _, fewer := range []int{6, 3, 2, 1} {
		if (high-low)/daysInMonth <= float64(fewer*room) {
			months = fewer
		}
	}
	start := time.Unix(int64(low)*secondsInDay, 0).UTC()
	for month := (12*start.Year() + int(start.Month()) - 1) / months * months; ; month += months {
		date := time.Date(month/12, time.Month(month%12+1), 1, 0, 0, 0, 0, time.UTC)
		tick := plot.Tick{Value: float64(date.Unix() / secondsInDay), Label: date.Format("2006-01")}
		if months >= 12 {
			tick.Label, _, _ = strings.Cut(tick.Label, "-")
		}
		if tick.Value > high {
			return ticks
		} else if tick.Value >= low {
			ticks = append(ticks, tick)
		}
	}
}
