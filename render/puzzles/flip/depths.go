package flip

import (
	"math/big"

	"puzzlepress/internal/message"
	"puzzlepress/render/chart"
	"puzzlepress/render/figure"
	"puzzlepress/solvers/flip"
)

// Depths is the histogram of boards by fewest presses, with the press rule and without it.
type Depths struct {
	Choice `embed:""`
	Log    bool `help:"Use a log scale, which shows the rare depths too."`

	game   *flip.Game
	counts *flip.Counts
	// free counts the boards when any button may be pressed, if the game has a press rule.
	free []*big.Int
}

// Parts implements figure.Parted.
func (*Depths) Parts() figure.Parts { return chart.HistogramParts() }

// Solve implements figure.Figure.
func (f *Depths) Solve(in figure.Input) (err error) {
	f.game, err = f.NewGame(in.Word)
	if err != nil {
		return err
	}
	f.counts, err = countBoards(in.Ctx, f.game, flip.AnalysisOptions{})
	if err != nil || f.game.Rules().Press == flip.PressAny {
		return err
	}
	f.free = f.counts.AnyDepths
	if f.free != nil {
		return nil
	}
	other, err := countBoards(in.Ctx, f.game.AnyButton(), flip.AnalysisOptions{})
	if err == nil {
		f.free = other.Depths
	}
	return err
}

// Draw implements figure.Figure.
func (f *Depths) Draw(c *figure.Context) (*figure.Drawing, error) {
	game, counts := f.game, f.counts
	h := chart.Histogram{
		Counted: c.Say("flip.depths.counted"), Measure: c.Say("flip.depths.measure"), Log: f.Log,
		Series: []chart.Series{{Name: say(c, game, "flip.allowed"), Counts: counts.Depths}},
	}
	caption := c.Say("flip.depths.caption", amount(c, "boards", counts.States), amount(c, "solvable", counts.Solvable), message.Int("presses", counts.GodsNumber()))
	if f.free != nil {
		h.Series = append(h.Series, chart.Series{Name: say(c, game.AnyButton(), "flip.allowed"), Counts: f.free})
		caption += "\n" + c.Say("flip.depths.any", message.Big("lost", counts.Lost), message.Int("presses", len(f.free)-1))
	}
	words := wordsOf(c, game, say(c, game, "flip.depths.title"), say(c, game, "flip.depths.alt"), h.Alt(c))
	words.Caption, words.Result = caption, result(c, counts.GodsNumber(), "flip.unit.most")
	return &figure.Drawing{Words: words, Group: h.Draw(c)}, nil
}
