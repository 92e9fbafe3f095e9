package chart

import (
	"math/big"
	"strconv"
	"strings"

	"puzzlepress/internal/message"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
)

// A Histogram counts the states of a puzzle by their distance from solved.
type Histogram struct {
	Series []Series
	// Counted and Measure title the axes, as "Number of boards" and "Fewest presses" do.
	Counted, Measure string
	Log              bool
}

// A Series is one depth table.
type Series struct {
	Name string
	// Counts start at depth 0, and end at God's number. There is at least one.
	Counts []*big.Int
}

// Big converts counts for a Series.
func Big[T int | uint64](counts []T) []*big.Int {
	all := make([]*big.Int, len(counts))
	for i, count := range counts {
		all[i] = new(big.Int).SetUint64(uint64(count))
	}
	return all
}

// HistogramParts returns the parts of a figure that is a histogram. Its notes point out God's number.
func HistogramParts() figure.Parts {
	return figure.Parts{Elements: append(parts(partBars), figure.Notes)}
}

// HistogramSubject returns what the words of a histogram need to be drawn.
func HistogramSubject() figure.Subject {
	return figure.Subject{OpenTitle: true, ShownBy: [][]string{{partBars, partAxes, figure.Numbers, figure.AllText}}}
}

func parts(marks string) []string {
	return []string{figure.Headings, figure.Legend, marks, figure.Numbers, partAxes, partGrid}
}

func (h Histogram) table(c *figure.Context) *table {
	t := &table{labelTitle: h.Measure, valueTitle: h.Counted, log: h.Log, legend: true}
	for _, s := range h.Series {
		column := series{name: s.Name, callout: c.Say("chart.gods-number", message.Int("number", len(s.Counts)-1))}
		for depth, count := range s.Counts {
			digits := count.String()
			column.values = append(column.values, value{exact: digits, shown: digits})
			if depth == len(t.labels) {
				t.labels, t.positions = append(t.labels, strconv.Itoa(depth)), append(t.positions, float64(depth))
			}
		}
		t.series = append(t.series, column)
	}
	return t
}

// Draw lays the histogram out. Its places are its bars, by their depths.
func (h Histogram) Draw(c *figure.Context) *scene.Group { return h.table(c).drawBars(c) }

// Alt states every count of the histogram, unless they are very many.
func (h Histogram) Alt(c *figure.Context) string {
	t := h.table(c)
	all := []string{c.Say("chart.histogram", message.Text("counted", h.Counted), message.Text("measure", h.Measure), message.Flag("log", h.Log))}
	for _, s := range t.series {
		name, most := message.Text("series", s.name), message.Int("number", len(s.values)-1)
		if len(s.values) > mostSpoken {
			all = append(all, c.Say("chart.depths-many", name, most), t.describe(c, s, s.name))
			continue
		}
		counts := make([]string, len(s.values))
		for depth, v := range s.values {
			counts[depth] = t.text(c, v)
		}
		all = append(all, c.Say("chart.depths", name, most, message.Text("counts", strings.Join(counts, "; "))))
	}
	return strings.Join(all, " ")
}
