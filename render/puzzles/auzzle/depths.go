package auzzle

import (
	"errors"
	"strings"

	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/render/chart"
	"puzzlepress/render/figure"
	"puzzlepress/solvers/auzzle"
)

// Depths is the histogram of positions by fewest moves.
type Depths struct {
	Bits   *string `enum:"3,4,both" placeholder:"3|4|both" help:"Magnets in a piece, or both puzzles side by side (default 3)."`
	Pieces *string `placeholder:"00771346" help:"Any eight pieces, in hex, for a misassembled puzzle."`
	Log    bool    `help:"Use a log scale."`

	puzzles  []*auzzle.Puzzle
	analyses []auzzle.Analysis
}

// Parts implements figure.Parted.
func (*Depths) Parts() figure.Parts { return chart.HistogramParts() }

// Solve implements figure.Figure.
func (f *Depths) Solve(figure.Input) error {
	sizes := []int{0}
	if f.Bits != nil {
		sizes = map[string][]int{"3": {3}, "4": {4}, "both": {3, 4}}[*f.Bits]
	}
	if f.Pieces != nil && len(sizes) > 1 {
		return errors.New("--pieces is one puzzle, so --bits must be 3 or 4")
	}
	for _, bits := range sizes {
		puzzle, err := auzzle.New(bits)
		if f.Pieces != nil {
			puzzle, err = auzzle.Assemble(*f.Pieces, bits)
		}
		if err == nil {
			err = explained(puzzle.Check()) // with no solution there is nothing to chart
		}
		if err != nil {
			return err
		}
		f.puzzles, f.analyses = append(f.puzzles, puzzle), append(f.analyses, puzzle.Analyze())
	}
	return nil
}

// Draw implements figure.Figure.
func (f *Depths) Draw(c *figure.Context) (*figure.Drawing, error) {
	h := chart.Histogram{Counted: c.Say("auzzle.depths.counted"), Measure: c.Say("auzzle.depths.measure"), Log: f.Log}
	var caption []string
	most := 0
	for i, puzzle := range f.puzzles {
		a := f.analyses[i]
		args := []message.Arg{
			message.Int("bits", puzzle.Bits()), message.Flag("standard", puzzle.Standard()), message.Text("pieces", puzzle.String()),
			message.Int("positions", a.Positions), message.Int("moves", a.GodsNumber),
		}
		h.Series = append(h.Series, chart.Series{Name: c.Say("auzzle.depths.series", args...), Counts: chart.Big(a.Depths)})
		caption, most = append(caption, c.Say("auzzle.depths.caption", args...)), max(most, a.GodsNumber)
	}
	words := figure.Words{
		Alt: prose.Sentences(c.Say("auzzle.depths.title"), h.Alt(c)), Title: c.Say("auzzle.depths.title"), Caption: strings.Join(caption, "\n"),
		Result: figure.Result{Number: c.Lang.Number(most), Unit: c.Say("auzzle.unit.at-most", message.Int("count", most))},
	}
	return &figure.Drawing{Words: words, Group: h.Draw(c)}, nil
}
