package chart_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"puzzlepress/internal/words"
	"puzzlepress/render"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/test/golden"
)

// draw lays out a recipe, in which any file holds the given text.
func draw(t testing.TB, c *figure.Context, line, file string) (*figure.Drawing, error) {
	t.Helper()
	all, err := words.Split("chart " + line)
	if err != nil {
		t.Fatal(err)
	}
	r, err := render.ParseWords(all)
	if err != nil {
		t.Fatal(err)
	}
	var warnings []string
	solved, err := r.Solve(figure.Input{
		Ctx: t.Context(), ReadFile: func(string) ([]byte, error) { return []byte(file), nil },
		Warn: func(warning string) { warnings = append(warnings, warning) },
	})
	if err != nil {
		return nil, err
	}
	d, _, err := r.LayOut(solved, c, false)
	if err == nil {
		d.Warnings = append(d.Warnings, warnings...)
	}
	return d, err
}

func TestFilesAreReadAsSpreadsheetsSaveThem(t *testing.T) {
	const want = "Bar chart: Time by Day. Time: 1.5 at Mon; −1,200.0 at Tue."
	for _, file := range []string{
		"Day,Time\nMon,1.5\nTue,-1200\n",
		"\ufeffDay;Time;\r\nMon;1,5;\r\nTue;-1.200,0;\r\n;;\r\n",
		"Day\tTime\nMon\t1.50\nTue\t−1200\nWed\t\n",
		"sep=,\n\"Day\",\"Time\"\n Mon ,15E-1\nTue,\"-1,200\"",
	} {
		if d, err := draw(t, context(0, 0), "bars @a.csv", file); err != nil || d.Alt != want {
			t.Errorf("%q: got %+v, with error %v", file, d, err)
		}
	}
}

func TestWhatAChartSays(t *testing.T) {
	for _, c := range []struct{ recipe, file, want string }{
		{"bars @a", "Year,Board\n2023,1\n00111,2", "1 at 2023; 2 at 00111"},
		{"bars @a", "Time\n7\n9", "Time: 7 at 1; 9 at 2"},
		{"bars @a", "Mon,Tue,Wed\n3,4,5", "3 at Mon; 4 at Tue; 5 at Wed"},
		{"bars @a", "Land,2023,2024\nA,1,2", "2023: 1 at A. 2024: 2 at A"},
		{"bars @a", "A,Share\nx,12%\ny,88%", "12% at x"},
		{"bars @a", "A,B\nx,0.333333333333\ny,66666.666666", "0.3333 at x; 66,666.7 at y"},
		{"bars @a", "A,B\nx,1e300\ny,2.5e-9", "1×10³⁰⁰ at x; 2.5×10⁻⁹ at y"},
		{"bars @a --by name --series C", "No,Name,Note,C\n1,x,fast,5", "C by Name. C: 5 at x"},
		{"bars @a", "A,B,Remarks\nx,1,fast", `"Remarks" has no numbers, so it is left out`},
		{"bars @a", "Count,Day\n3,Mon\n4,Tue", "Count: 3 at Mon; 4 at Tue"},
		{"bars @a", "A,B\nx,1\ny,2\nz,4\nAll,7", `"All", is the sum of the others`},
		{"bars @a --series 5", "Size,5\nx,1", "5: 1 at x"},
		{`bars @a --label-title "" --value-title Seconds --log`, "A,B\nx,1", "Bar chart: Seconds, on a log scale."},
		{`bars 'A,B / "x / y",1 / z,2'`, "", "1 at x / y; 2 at z"},
		{"lines @a", "Date,B\n2024-03-02,5\n2024-03-01,4", "4 at 2024-03-01; 5 at 2024-03-02"},
		{"lines @a --log", "A,B\nx,0\ny,3", "has a gap there"},
	} {
		d, err := draw(t, context(0, 0), c.recipe, c.file)
		if err != nil || !strings.Contains(fmt.Sprint(d.Alt, d.Warnings), c.want) {
			t.Errorf("%s of %q: got %+v, with error %v", c.recipe, c.file, d, err)
		}
	}
}

func TestMistakesInAChartAreNamed(t *testing.T) {
	for _, c := range []struct{ recipe, file, want string }{
		{"bars a.csv", "", "as in @a.csv"},
		{"bars @a.csv", "", "a.csv:1: the file has no rows"},
		{"bars @a.csv", "A,B", "no rows of numbers"},
		{"bars @a.csv", "Mon,3\nTue,4", `a.csv:1: "3" could be a heading or a value`},
		{"bars @a.csv", "2022,2000\n2023,4", "could be a heading or a value"},
		{"bars @a.csv", "A,B,C\nx,1,2\ny,$5,3", `a.csv:3: "$5" under "B" is not a number; --series`},
		{"bars @a.csv", "A,B\nx,1e999", "is not a number"},
		{"bars @a.csv --series B", "A,B,C\nx,,2", `"B" is empty`},
		{"bars @a.csv --series D", "A,B\nx,1", `its headings are ["A" "B"]`},
		{"lines @a.csv --log", "A,B\nx,1\ny,-2", "a.csv:3: -2 is below zero"},
		{"lines @a.csv", "A" + strings.Repeat(",B", 9) + "\nx" + strings.Repeat(",1", 9), "9 series are more than the limit of 8"},
		{"bars @a.csv", "A,B" + strings.Repeat("\nx,1", 2001), "2,001 bars"},
		{"lines @a.csv", "A,B" + strings.Repeat("\nx,1", 20_001), "20,001 rows"},
		{"lines @a.csv", "A,B\n" + strings.Repeat("x", 201) + ",1", "limit of 200 characters"},
	} {
		if _, err := draw(t, context(0, 0), c.recipe, c.file); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s of %.40q: %v", c.recipe, c.file, err)
		}
	}
}

func TestNumberedRowsOfALineStandToScale(t *testing.T) {
	d, err := draw(t, context(0, 0), "lines @a", "Size,Time\n10,111\n20,222\n50,333")
	if err != nil {
		t.Fatal(err)
	}
	labels := golden.Labels(d.Group)
	x := func(text string) float64 {
		return labels[slices.IndexFunc(labels, func(l golden.Label) bool { return l.Text == text })].Box.Center().X
	}
	if ratio := (x("50") - x("20")) / (x("20") - x("10")); ratio < 2.99 || ratio > 3.01 {
		t.Errorf("the second step is %.2f times the first", ratio)
	}
}

func TestNoChartOfRandomNumbersHasLabelsThatCollide(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	pick := func(counts ...int) int { return counts[random.IntN(len(counts))] }
	for range 40 {
		series, rows, length, power, signed := pick(1, 1, 2, 3, 8), pick(1, 2, 5, 12, 30, 210), pick(0, 1, 3, 12), pick(-9, -2, 0, 0, 4, 11, 40), pick(0, 0, 1)
		file := "Row" + strings.Repeat(",Series "+strings.Repeat("name ", pick(0, 1, 6)), series)
		for row := range rows {
			file += fmt.Sprint("\n", strings.Repeat("word ", random.IntN(length+1)), 1990+row)
			for range series {
				file += fmt.Sprintf(",%de%d", random.IntN(900)-400*signed, power)
			}
		}
		options := []string{"", " --log"}[pick(0, 1-signed)]
		for _, c := range []*figure.Context{context(0, 0), context(0.7, 0), context(0, figure.Inside(343))} {
			for _, kind := range []string{"bars", "lines"} {
				name := fmt.Sprintf("%s%s of %.150q, %d rows, at aspect %v in a column of %v", kind, options, file, rows, c.Aspect, c.Column)
				d, err := draw(t, c, kind+" @a"+options, file)
				if err != nil {
					t.Fatalf("%s: %v", name, err)
				}
				golden.CheckLabels(t, name, d.Group)
				if c.Column > 0 && len(d.Group.Items) == 1 {
					t.Errorf("%s was shrunk to fit", name)
				}
				if t.Failed() {
					return
				}
			}
		}
	}
}

func FuzzChart(f *testing.F) {
	for _, file := range []string{"A,B\nx,1\ny,-2", "D;B;C\n2024-01;1,5;\n2025-03;;1e9", "1e-320,B\n1e-320,1e-320\n1e308,-1e308", "A\n0", "G,D,N\na,01/13/24 8:00,1%\nb,1/2/24,NA\na,1/2/24,3%"} {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file string) {
		for _, line := range []string{"bars @a", "lines @a", "bars @a --log", "lines @a --log", "lines @a --group-by G", "bars @a --group-by G"} {
			if d, err := draw(t, context(0, 0), line, file); err == nil && !(d.Group.Bounds().Size().X < 1e4) {
				t.Errorf("%s draws over %v", line, d.Group.Bounds())
			}
		}
	})
}

func TestDimmingALineLeavesTheOneThatCrossesIt(t *testing.T) {
	colors := func(options string) map[string]scene.Color {
		d, err := draw(t, context(0, 0), `lines "n,up,down / 1,11,93 / 2,42,64 / 3,95,17" `+options, "")
		if err != nil {
			t.Fatal(err)
		}
		all := map[string]scene.Color{}
		groups, _ := d.Group.Uses()
		for _, g := range groups {
			for _, item := range g.Items {
				if text, ok := item.(scene.Text); ok {
					all[text.Run.Text] = text.Color
				}
			}
		}
		return all
	}
	plain, dimmed := colors(""), colors("--dim series2")
	for i, word := range strings.Fields("up 11 42 95 down 93 64 17") {
		if faded, want := dimmed[word] != plain[word], i >= 4; faded != want || !plain[word].Visible {
			t.Errorf("%s is %v, and was %v", word, dimmed[word], plain[word])
		}
	}
}
