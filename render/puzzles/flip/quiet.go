package flip

import (
	"errors"
	"fmt"
	"iter"
	"math/big"
	"slices"
	"strconv"

	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/render/figure"
	"puzzlepress/render/puzzles/flip/arrange"
	"puzzlepress/render/scene"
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

// covered rings a pattern on a board. With two states it counts off the wrong lights under the pattern,
// and with more it adds up each light's state times its factor.
func (p *plate) covered(board, pattern flip.Board) (g *scene.Group, sum int) {
	const leastCounted = 24
	g = p.draw(func(light flip.Cell) int {
		if pattern.Lit(light) {
			return p.states + board.State(light)
		}
		return board.State(light)
	}, p.ringedLamps())
	goal := p.game.Goal()
	for _, light := range pattern.Cells() {
		number := pattern.State(light)
		if p.states > 2 {
			sum += number * board.State(light)
			if p.cell >= leastCounted+8 && p.c.Shows(figure.Numbers) {
				p.writeOnLight(g, light, board.State(light), "×"+strconv.Itoa(number))
			}
		} else if board.Lit(light) != goal.Lit(light) {
			sum++
			if p.cell >= leastCounted && p.c.Shows(figure.Numbers) {
				p.writeOnLight(g, light, board.State(light), strconv.Itoa(sum))
			}
		}
	}
	return g, sum
}

// ringedLamps returns a lamp for each state, and then the same within a pattern.
// The rings are part of the symbols, so that a large board is still one grid.
func (p *plate) ringedLamps() []*scene.Group {
	symbols := make([]*scene.Group, 2*p.states)
	for state, plain := range p.lamps {
		ringed := scene.NewGroup(p.cell, p.cell)
		ringed.Place(plain, 0, 0)
		ringed.Place(p.ring, 0, 0)
		// With no room for a ring, the lights outside the pattern fade instead.
		if p.cell < leastRound && state == 0 {
			plain, ringed = square(p.cell, p.Board), square(p.cell, p.Board.Mix(p.Press, 0.45))
		} else if p.cell < leastRound {
			plain, ringed = square(p.cell, p.Board.Mix(p.colorOf(state), 0.15)), plain
		}
		symbols[state], symbols[p.states+state] = plain, ringed
	}
	return symbols
}

// kind is how messages speak of the patterns that test a board.
func (f *Quiet) kind() message.Arg {
	switch {
	case f.game.States() > 2:
		return message.Text("kind", "factors")
	case f.game.Symmetric():
		return message.Text("kind", "quiet")
	}
	return message.Text("kind", "pattern")
}

// sumArgs returns the values of a message about a sum by a pattern's factors.
func (f *Quiet) sumArgs(pattern flip.Board, sum int) []message.Arg {
	goal, states := 0, f.game.States()
	for _, light := range pattern.Cells() {
		goal += pattern.State(light) * f.game.Goal().State(light)
	}
	return []message.Arg{message.Int("sum", sum), message.Int("remainder", sum%states), message.Int("goal", goal%states), message.Int("states", states)}
}

// drawProof shows why a board has no solution.
func (f *Quiet) drawProof(c *figure.Context, pattern flip.Board) *figure.Drawing {
	game, board := f.game, f.board
	size := fit{side: 200, least: inGroup.least, most: inGroup.most, across: 3}
	if narrow(c) {
		size.across = 2
	}
	p := newPlate(c, f.plan, size)
	last := p
	// On an upright sheet or a phone the conclusion is drawn large, under the other two.
	stacked := c.Shows("position") && c.Shows("pattern") && (narrow(c) || c.Column == 0 && c.Aspect > 0 && c.Aspect < 1.3*p.back.Width/p.back.Height)
	if stacked || narrow(c) && !c.Shows("position") && !c.Shows("pattern") {
		last = newPlate(c, f.plan, fit{side: 1.7 * max(p.back.Width, p.back.Height), least: p.cell, most: 2 * p.cell})
	}
	both, sum := last.covered(board, pattern)
	count, strong := message.Int("count", sum), c.Strong(figure.Body)
	verdict, why := say(c, game, "flip.proof.odd", count), say(c, game, "flip.proof.why")
	covers := say(c, game, "flip.proof.covers", patternArgs(pattern, f.kind(), count)...)
	if game.States() > 2 {
		verdict, why = c.Say("flip.proof.remainder", f.sumArgs(pattern, sum)...), c.Say("flip.proof.sum", f.sumArgs(pattern, sum)...)
		covers = c.Say("flip.proof.factors", patternArgs(pattern)...)
	}
	panels := asBoards([]*scene.Group{
		c.Part("position", p.labelled(p.named(board), p.label(c.Say("flip.proof.board"), strong))),
		c.Part("pattern", p.labelled(p.draw(pattern.State, p.chosen()), p.label(c.Say("flip.proof.pattern", f.kind()), strong))),
		c.Part("overlap", last.labelled(both, last.label(verdict, strong.In(c.Theme.Accent)))),
	})
	group := c.Beside(gapOf(c), scene.Start, panels...)
	if stacked {
		group = scene.Column(max(gapOf(c), 16), scene.Middle, c.Beside(gapOf(c), scene.Start, panels[:2]...), panels[2])
	}
	words := wordsOf(c, game, c.Say("flip.proof.title"), say(c, game, "flip.proof.alt"), sayBoard(c.Lang, game, board, "now"), goalAlt(c, game), covers, why)
	return noted(c, words, keyed(c, group, p.stateKeys(), p.pipKeys("flip.key.factor", "factor"), p.shapeKeys(), p.goalKeys()), why)
}

// drawPassed shows that no pattern rules a board out. The press rule may still have done.
func (f *Quiet) drawPassed(c *figure.Context) *figure.Drawing {
	game, board, kind := f.game, f.board, f.kind()
	p := galleryPlate(c, f.plan, max(len(f.patterns), 1))
	var panels []*scene.Group
	for _, pattern := range f.patterns {
		both, sum := p.covered(board, pattern)
		verdict := c.Say("flip.test.even", message.Int("count", sum))
		if game.States() > 2 {
			verdict = c.Say("flip.test.sum", f.sumArgs(pattern, sum)...)
		}
		panels = append(panels, p.labelled(both, p.label(verdict, c.Strong(figure.Body))))
	}
	if len(panels) == 0 {
		panels, kind = append(panels, p.shown(p.named(board))), message.Text("kind", "none")
	}
	outcome, barred := "any", ""
	if f.unsolvable != nil {
		outcome, barred = "barred", say(c, game, "flip.no-last-press")
	} else if game.Rules().Press == flip.PressAny || game.LosesNothing() || board.Equal(game.Goal()) {
		outcome = "solvable"
	}
	why := prose.Sentences(say(c, game, "flip.test.passed", kind, message.Text("outcome", outcome)), barred)
	words := wordsOf(c, game, c.Say("flip.test.title", f.kind()), say(c, game, "flip.test.alt", f.kind()), sayBoard(c.Lang, game, board, "it"), goalAlt(c, game), why)
	return noted(c, words, keyed(c, gallery(c, asBoards(panels)...), p.boardKeys(), p.goalKeys()), why)
}
