package flip

import (
	"errors"
	"fmt"
	"math/big"

	"puzzlepress/internal/message"
	"puzzlepress/render/figure"
	"puzzlepress/render/puzzles/flip/arrange"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/flip"
)

// Hardest is the boards that need the most presses.
type Hardest struct {
	Choice `embed:""`
	Count  int `default:"12" placeholder:"N" help:"The most boards to show, up to 100 (default 12)."`

	game   *flip.Game
	plan   *arrange.Plan
	counts *flip.Counts
	// free holds the solution of each board when any button may be pressed, if the game has a press rule.
	free []*flip.Solution
}

// Parts implements figure.Parted.
func (*Hardest) Parts() figure.Parts {
	return figure.Parts{Elements: []string{boardsPart, labelsPart, figure.Notes}}
}

// Solve implements figure.Figure.
func (f *Hardest) Solve(in figure.Input) (err error) {
	const kept = 100 // by an analysis
	if f.Count < 1 || f.Count > kept {
		return fmt.Errorf("--count must be from 1 to %d", kept)
	}
	f.game, err = f.NewGame(in.Word)
	if err != nil {
		return err
	}
	f.counts, err = countBoards(in.Ctx, f.game, flip.AnalysisOptions{})
	if err != nil {
		return err
	}
	if len(f.counts.Hardest) == 0 {
		return errors.New("this game's count lists no hardest board; flip depths draws how many there are")
	}
	f.plan = arrange.Of(f.game)
	if f.game.Rules().Press == flip.PressAny {
		return nil
	}
	for _, board := range f.boards() {
		free, err := Shortest(in.Ctx, f.game.AnyButton(), board)
		if err != nil {
			return err
		}
		f.free = append(f.free, free)
	}
	return nil
}

func (f *Hardest) boards() []flip.Board {
	return f.counts.Hardest[:min(f.Count, len(f.counts.Hardest))]
}

// Draw implements figure.Figure.
func (f *Hardest) Draw(c *figure.Context) (*figure.Drawing, error) {
	game, most, boards := f.game, f.counts.GodsNumber(), f.boards()
	if most == 0 {
		return solvedAlready(c, f.plan, wordsOf(c, game, gameName(c.Lang, game), say(c, game, "flip.hardest.none"))), nil
	}
	p, presses := galleryPlate(c, f.plan, len(boards)), message.Int("presses", most)
	var panels []*scene.Group
	for i, board := range boards {
		lines := []*scene.Group{p.label(c.Say("flip.presses", presses), c.Strong(figure.Body))}
		if f.free != nil && f.free[i].Optimal() {
			lines = append(lines, p.label(c.Say("flip.hardest.any", message.Int("presses", len(f.free[i].Presses))), c.Muted(figure.Body)))
		}
		panels = append(panels, p.labelled(p.named(board), lines...))
	}
	total := f.counts.Depths[most]
	note := say(c, game, "flip.hardest.note", presses, message.Big("total", total), message.Int("shown", len(boards)),
		message.Flag("all", total.Cmp(big.NewInt(int64(len(boards)))) == 0))
	words := wordsOf(c, game, say(c, game, "flip.hardest.title", message.Big("total", total)), note, listBoards(c, boards), goalAlt(c, game))
	words.Result = result(c, most, "flip.unit.presses")
	return noted(c, words, keyed(c, gallery(c, asBoards(panels)...), p.boardKeys(), p.goalKeys()), note), nil
}
