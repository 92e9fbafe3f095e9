package flip

import (
	"strconv"

	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/flip"
)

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
