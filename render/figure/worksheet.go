package figure

import (
	"fmt"
	"strings"

	"puzzlepress/internal/limit"
	"puzzlepress/render/scene"
)

// A Worksheet is a handout in the form that every puzzle's has: a rule with its legend, a grid
// of puzzles, and then, on a new page, their answers.
type Worksheet struct {
	// These are whole messages. Question follows the puzzles, with lines to write on, and Reading says how to read the answers.
	Title, Rule, Question, Reading string
	Legend                         Sketch
	Puzzles, Answers               []Sketch
	// Across and AnswersAcross are how many stand in a line.
	Across, AnswersAcross int
}

// A Sketch is a figure with nothing left to solve.
type Sketch func(c *Context) *Drawing

// Solve implements Figure.
func (Sketch) Solve(Input) error { return nil }

// Draw implements Figure.
func (s Sketch) Draw(c *Context) (*Drawing, error) { return s(c), nil }

// levelWith makes a sketch as high as the others in its line, since a sheet stands a row of figures on one base.
func (s Sketch) levelWith(line []Sketch) Sketch {
	return func(c *Context) *Drawing {
		d, height := s(c), 0.0
		for _, other := range line {
			height = max(height, other(c).Group.Height)
		}
		d.Group = d.Group.In(d.Group.Width, height, scene.Start, scene.Start)
		return d
	}
}

// WorksheetCell returns the width of each of so many puzzles in a line on A4.
func WorksheetCell(across int) float64 { return scene.Round(660/float64(across)) - Gap }

// CheckWorksheet refuses too few or too many puzzles.
func CheckWorksheet(puzzles int) error {
	if puzzles < 1 || puzzles > limit.Worksheet {
		return fmt.Errorf("a worksheet has from 1 to %d puzzles, not %d", limit.Worksheet, puzzles)
	}
	return nil
}

// Manuscript writes the worksheet as a sheet. It is black and white unless a theme is given, to photocopy well.
func (w Worksheet) Manuscript(c *Context, name string) *Manuscript {
	m := &Manuscript{File: name, Alt: w.Title + ". " + w.Rule, Figures: map[string]Figure{"legend": w.Legend}}
	var text strings.Builder
	grid := func(kind string, across int, sketches []Sketch) {
		fmt.Fprintf(&text, "<!-- across %d -->\n\n", across)
		for i, sketch := range sketches {
			key := fmt.Sprint(kind, " ", i+1)
			m.Figures[key] = sketch.levelWith(sketches[i-i%across : min(i-i%across+across, len(sketches))])
			fmt.Fprintf(&text, "<!-- puzzlepress: %s -->\n", key)
		}
	}
	fmt.Fprintf(&text, "---\npaper: A4\nkind: handout\ntheme: print\n---\n# %s\n\n%s\n\n%s\n\n<!-- puzzlepress: legend -->\n\n",
		plainText(w.Title), plainText(c.Say("figure.worksheet.name")), plainText(w.Rule))
	grid("puzzle", w.Across, w.Puzzles)
	// The first page holds two lines of puzzles and the others three. The question is not worth a page of its own.
	if lines := (len(w.Puzzles) + w.Across - 1) / w.Across; lines%3 != 2 {
		fmt.Fprintf(&text, "\n### %s\n\n<!-- lines 4 -->\n", plainText(w.Question))
	}
	fmt.Fprintf(&text, "\n<!-- page -->\n\n## %s\n\n%s\n\n", plainText(c.Say("figure.worksheet.answers")), plainText(w.Reading))
	grid("answer", w.AnswersAcross, w.Answers)
	m.Text = text.String()
	return m
}

// plainText keeps a game's name or a reworded message from being read as Markdown.
func plainText(text string) string {
	var out strings.Builder
	for _, r := range strings.Join(strings.Fields(text), " ") {
		if strings.ContainsRune("\\`*_{}[]<>#+-.!|~$&", r) {
			fmt.Fprintf(&out, "&#%d;", r)
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}
