package flip

import (
	"puzzlepress/internal/prose"
	"puzzlepress/render/figure"
	"puzzlepress/render/puzzles/flip/arrange"
	"puzzlepress/solvers/flip"
)

// oneBoard draws a board alone over a note, for a figure that has nothing else to show.
func oneBoard(c *figure.Context, plan *arrange.Plan, board flip.Board, words figure.Words, note string) *figure.Drawing {
	p := newPlate(c, plan, alone)
	return noted(c, words, keyed(c, p.shown(p.named(board)), p.boardKeys()), note)
}

// solvedAlready draws the goal, for a solution with no presses.
func solvedAlready(c *figure.Context, plan *arrange.Plan, words figure.Words) *figure.Drawing {
	game, note := plan.Game, c.Say("flip.solved")
	if noLastPress(game) {
		note += "\n" + prose.Sentences(say(c, game, "flip.solved.alone"), say(c, game, "flip.no-last-press"))
	}
	return oneBoard(c, plan, game.Goal(), words, note)
}

// noLastPress reports whether the press rule lets no press reach the goal.
func noLastPress(game *flip.Game) bool {
	if game.Rules().Press == flip.PressAny || game.LosesNothing() {
		return false
	}
	for row := range game.Size().Rows {
		for column := range game.Size().Columns {
			if button := (flip.Cell{Row: row + 1, Column: column + 1}); game.Has(button) {
				return game.Check(game.Apply(game.Goal(), button)) != nil
			}
		}
	}
	return false
}
