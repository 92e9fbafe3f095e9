package chart_test

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"puzzlepress/internal/prose"
	"puzzlepress/render/chart"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/render/theme"
	"puzzlepress/test/golden"
)

func context(aspect, column float64) *figure.Context {
	light, _ := theme.Named("light")
	return &figure.Context{Theme: light, Aspect: aspect, Column: column}
}

func histogram(log bool, tables ...[]uint64) chart.Histogram {
	h := chart.Histogram{Counted: "Number of boards", Measure: "Fewest presses", Log: log}
	for i, counts := range tables {
		h.Series = append(h.Series, chart.Series{Name: fmt.Sprint("Series ", i+1), Counts: chart.Big(counts)})
	}
	return h
}

// binomials is a table that sums to 2^n.
func binomials(n int64) []uint64 {
	var counts []uint64
	for k := range n + 1 {
		counts = append(counts, new(big.Int).Binomial(n, k).Uint64())
	}
	return counts
}

// bars returns the outer rectangle of each bar, the first series first.
func bars(c *figure.Context, g *scene.Group) []scene.Box {
	body := g.Items[1].(scene.Use)
	var boxes []scene.Box
	for _, item := range body.Group.Items {
		if shape, ok := item.(scene.Shape); ok && (shape.Fill == c.Theme.Series[0] || shape.Fill == c.Theme.Series[1].Darker(0.25)) {
			boxes = append(boxes, body.Transform.Cover(shape.Bounds()))
		}
	}
	return boxes
}

func TestEveryCountIsLabelledAndNothingCollides(t *testing.T) {
	cases := [][][]uint64{
		{{1}}, {{1 << 36}}, {{1}, {1}}, {{5, 5, 5}}, {{1, 0, 0, 7}}, {{1}, binomials(9)},
		{binomials(36)}, {append(binomials(36), 1<<36), binomials(36)}, {binomials(62)},
	}
	dice := rand.New(rand.NewPCG(1, 2))
	for range 8 {
		tables := make([][]uint64, 1+dice.IntN(2))
		bits := dice.IntN(37)
		for i := range tables {
			for range dice.IntN(20) {
				tables[i] = append(tables[i], dice.Uint64N(1<<bits+1)>>dice.IntN(4))
			}
			tables[i] = append(tables[i], 1+dice.Uint64N(1<<bits))
		}
		cases = append(cases, tables)
	}
	for _, tables := range cases {
		for _, c := range []*figure.Context{context(0, 0), context(0.7, 0), context(1.8, 0), context(0, figure.Inside(343))} {
			for _, log := range []bool{false, true} {
				check(t, c, histogram(log, tables...))
			}
		}
	}
}

func check(t *testing.T, c *figure.Context, h chart.Histogram) {
	t.Helper()
	name, g := fmt.Sprintf("%v at aspect %v in a column of %v", h, c.Aspect, c.Column), h.Draw(c)
	golden.CheckLabels(t, name, g)
	if c.Aspect > 0 && math.Abs(g.Width/g.Height/c.Aspect-1) > 0.02 || c.Room(g.Width) < g.Width {
		t.Errorf("%s: drew %v×%v", name, g.Width, g.Height)
	}
	drawn, texts := bars(c, g), []string{}
	number := regexp.MustCompile(`^\d{1,3}(,\d{3})*$`)
	for _, label := range golden.Labels(g) {
		texts = append(texts, label.Text)
		if slices.ContainsFunc(drawn, func(bar scene.Box) bool { return bar.Touches(label.Box) }) {
			t.Errorf("%s: %q is on a bar", name, label.Text)
		}
		if label.Text[0] <= '9' && !strings.Contains(label.Text, "×") && !number.MatchString(label.Text) {
			t.Errorf("%s: %q is not a whole number with separators", name, label.Text)
		}
	}
	wantBars := 0
	for _, s := range h.Series {
		want := []string{s.Name, fmt.Sprint("God’s number: ", len(s.Counts)-1)}
		for _, count := range s.Counts {
			wantBars += count.Sign()
			if count.Uint64() < 1e15 {
				want = append(want, prose.Number(count.Uint64()))
			}
		}
		for _, text := range want {
			if !slices.ContainsFunc(texts, func(drawn string) bool { return strings.HasSuffix(drawn, ": "+text) || drawn == text }) {
				t.Errorf("%s: no label %q", name, text)
			}
		}
	}
	if len(drawn) != wantBars {
		t.Errorf("%s: %d bars, want %d", name, len(drawn), wantBars)
	}
}

func TestBarsAreToScale(t *testing.T) {
	c := context(0, 0)
	heights := func(h chart.Histogram) (all []float64) {
		for _, bar := range bars(c, h.Draw(c)) {
			all = append(all, bar.Max.Y-bar.Min.Y)
		}
		return all
	}
	if h := heights(histogram(false, []uint64{100, 400, 200})); math.Abs(4*h[0]-h[1]) > 4 || math.Abs(2*h[2]-h[1]) > 2 || h[1] < 150 {
		t.Errorf("linear: %v", h)
	}
	if h := heights(histogram(true, []uint64{1, 100, 10_000})); math.Abs(h[2]-2*h[1]+h[0]) > 2 || h[0] < 5 || h[1] < 3*h[0] {
		t.Errorf("log: %v", h)
	}
}

func TestAltStatesEveryCount(t *testing.T) {
	if alt := histogram(true, []uint64{1, 2300, 4}).Alt(context(0, 0)); !strings.Contains(alt, "log scale. Series 1: God’s number is 2, and the counts from 0 up are 1; 2,300; 4.") {
		t.Error(alt)
	}
}

func TestCountsOfAnySizeKeepTheirShape(t *testing.T) {
	for _, n := range []int64{289, 1200} { // the second is past the range of a float
		h := histogram(false)
		h.Series = []chart.Series{{Name: "Any button"}}
		for k := range n + 1 {
			h.Series[0].Counts = append(h.Series[0].Counts, new(big.Int).Binomial(n, k))
		}
		for _, c := range []*figure.Context{context(0, 0), context(0, figure.Inside(343))} {
			for _, h.Log = range []bool{true, false} {
				golden.CheckLabels(t, fmt.Sprint(n, c.Column, h.Log), h.Draw(c))
			}
			drawn := bars(c, h.Draw(c))
			// One standard deviation from its middle, a bell has fallen to 0.61.
			if share := drawn[n/2+int64(math.Sqrt(float64(n))/2+0.5)].Size().Y / drawn[n/2].Size().Y; len(drawn) != int(n)+1 || math.Abs(share-0.61) > 0.03 {
				t.Errorf("%d lights: %d bars, which fall to %.2f", n, len(drawn), share)
			}
		}
		if alt := h.Alt(context(0, 0)); n == 289 && !strings.Contains(alt, "the highest 4.66×10⁸⁵ at 144") {
			t.Error(alt)
		}
	}
}

func TestGoldens(t *testing.T) {
	for name, recipe := range map[string]string{
		"upright": "auzzle depths --bits both",
		"lying":   "flip depths --size 4x5 --log --theme dark",
		"narrow":  `chart bars "Why people gave up,A,B,C / The lights kept coming back on however I chased them,4.5,-2,3 / No time,1,2," --column 343`,
		"lines":   `chart lines "Size,A,B,C / 3,0.1,2,5 / 5,3,9,1 / 20,800,70," --log --theme print`,
		"poster":  "auzzle depths --bits 4 --theme print --paper A4 --dpi 50",
	} {
		t.Run(name, func(t *testing.T) { golden.Check(t, name, recipe) })
	}
}
