package flip

import (
	"errors"
	"fmt"
	"iter"
	"math/big"
	"slices"

	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/render/figure"
	"puzzlepress/render/puzzles/flip/arrange"
	"puzzlepress/solvers/flip"
)

// Quiet is the sets of presses that change nothing, or a board put to their test.
type Quiet struct {
	optionalPosition `embed:""`

	game  *flip.Game
	board flip.Board
	quietPatterns
}

// quietPatterns is what the solver finds for the figure.
type quietPatterns struct {
	plan *arrange.Plan
	// unsolvable is nil if the board passes the test.
	unsolvable *flip.UnsolvableError
	// patterns are quiet ones, or with a board those that test it. The two differ only if the game is not symmetric.
	patterns []flip.Board
	// all says that the patterns are every one, and not only a basis.
	all bool
}

// Parts implements figure.Parted. The sections are the three panels of a proof.
func (*Quiet) Parts() figure.Parts {
	return figure.Parts{Sections: []string{"position", "pattern", "overlap"}, Elements: []string{boardsPart, labelsPart, figure.Notes}}
}

// Solve implements figure.Figure.
func (f *Quiet) Solve(in figure.Input) (err error) {
	if f.Board == "" {
		f.game, err = f.NewGame(in.Word)
	} else {
		f.game, f.board, err = f.Read(in.Word, f.Board)
	}
	if err != nil {
		return err
	}
	f.quietPatterns, err = UntilStopped(in.Ctx, f.findPatterns)
	return err
}

func (f *Quiet) findPatterns() (q quietPatterns, err error) {
	if f.Board != "" {
		q.unsolvable, _ = errors.AsType[*flip.UnsolvableError](f.game.Check(f.board))
	}
	q.plan = arrange.Of(f.game)
	switch {
	case q.disproved():
	case f.Board == "" || f.game.Symmetric():
		err = q.list(f.game.QuietPatterns(), f.game.Nullity(), f.game.QuietCount())
	default:
		err = q.list(f.game.ProofPatterns(), 0, boardsToOneSolvable(f.game))
	}
	return q, err
}

func (q quietPatterns) disproved() bool { return q.unsolvable != nil && q.unsolvable.Proof != nil }

// boardsToOneSolvable returns the number of boards for each that any buttons can solve. It is also the number of patterns that test a board.
func boardsToOneSolvable(game *flip.Game) *big.Int {
	power := func(n int) *big.Int {
		return new(big.Int).Exp(big.NewInt(int64(game.States())), big.NewInt(int64(n)), nil)
	}
	lights, buttons := countLights(game), countButtons(game)
	share := new(big.Int).Mul(game.QuietCount(), power(max(lights-buttons, 0)))
	return share.Div(share, power(max(buttons-lights, 0)))
}

// list keeps every sum of a basis if there are few, and otherwise the basis, which has at least so many patterns.
func (q *quietPatterns) list(basis iter.Seq[flip.Board], atLeast int, sums *big.Int) error {
	const mostSummed = 16
	size := q.plan.Game.Size()
	check := func(count int) error {
		if count*size.Lights() > maxDrawnLights {
			return fmt.Errorf("%s of %v are too much to draw; the limit is %s in all",
				prose.Count(count, "quiet pattern"), size, prose.Count(maxDrawnLights, "light"))
		}
		return nil
	}
	if err := errors.Join(figure.CheckPanels(atLeast), check(atLeast)); err != nil {
		return err
	}
	q.all = sums.Cmp(big.NewInt(mostSummed)) <= 0
	for pattern := range basis {
		if !q.all {
			q.patterns = append(q.patterns, pattern)
			continue
		}
		earlier := q.patterns
		for multiple := pattern; multiple.Count() > 0 && !slices.ContainsFunc(earlier, multiple.Equal); multiple = multiple.Add(pattern) {
			q.patterns = append(q.patterns, multiple)
			for _, other := range earlier {
				q.patterns = append(q.patterns, other.Add(multiple))
			}
		}
	}
	return errors.Join(figure.CheckPanels(len(q.patterns)), check(len(q.patterns)))
}

// Draw implements figure.Figure.
func (f *Quiet) Draw(c *figure.Context) (*figure.Drawing, error) {
	switch {
	case f.disproved():
		return f.drawProof(c, *f.unsolvable.Proof), nil
	case f.Board == "":
		return f.drawPatterns(c), nil
	}
	return f.drawPassed(c), nil
}

func (f *Quiet) drawPatterns(c *figure.Context) *figure.Drawing {
	game, patterns, boards := f.game, f.patterns, boardsToOneSolvable(f.game)
	share := c.Say("flip.quiet.share", message.Flag("all", boards.BitLen() == 1), amount(c, "share", boards))
	words := wordsOf(c, game, say(c, game, "flip.quiet.title"))
	words.Caption = ""
	if len(patterns) == 0 {
		words.Alt = prose.Sentences(say(c, game, "flip.quiet.none"), share)
		return oneBoard(c, f.plan, game.Blank(), words, words.Alt)
	}
	p := galleryPlate(c, f.plan, len(patterns))
	panels := p.pressSets(patterns...)
	for i, pattern := range patterns {
		panels[i] = p.labelled(panels[i], p.label(c.Say("flip.presses", message.Int("presses", pressesIn(pattern))), c.Ink(figure.Body)))
	}
	basis := ""
	if !f.all {
		basis = say(c, game, "flip.quiet.basis", message.Int("patterns", len(patterns)))
	}
	note := prose.Sentences(say(c, game, "flip.quiet.how"), basis, share)
	words.Alt = prose.Sentences(say(c, game, "flip.quiet.alt", message.Int("patterns", len(patterns))), listBoards(c, patterns), note)
	return noted(c, words, keyed(c, gallery(c, asBoards(panels)...), p.pipKeys("flip.key.times", "times"), p.shapeKeys()), note)
}
