package auzzle

import (
	"errors"

	"puzzlepress/internal/console"
	"puzzlepress/internal/prose"
	"puzzlepress/solvers/auzzle"
)

type auzzleEffectJSON struct {
	Moves   auzzle.Sequence `json:"moves"`
	Length  int             `json:"length"`
	Inverse auzzle.Sequence `json:"inverse"`
	Order   int             `json:"order"`
	Cycles  [][]string      `json:"cycles"`
	Before  auzzle.State    `json:"before"`
	After   auzzle.State    `json:"after"`
	View    auzzle.View     `json:"view"`
	Solved  bool            `json:"solved"`
}

// runMoves is `analyze auzzle --moves`.
func (c *analyzeCmd) runMoves(a *console.Console, puzzle *auzzle.Puzzle) error {
	moves, err := auzzle.ParseMoves(*c.Moves)
	if err != nil {
		return err
	}
	puzzle, before, err := c.startingState(a, puzzle)
	if err != nil {
		return err
	}
	effect, after := moves.Effect(), before.Apply(moves...)
	view := puzzle.View(after)
	switch {
	case c.JSON:
		return console.PrintJSON(a, auzzleEffectJSON{moves, len(moves), moves.Inverse(), effect.Order(), cycleNames(effect), before, after, view, view.Solved()})
	case c.CSV:
		rows := [][]string{{"piece", "from", "to"}}
		for from, to := range effect {
			rows = append(rows, []string{before[from].String(), auzzle.Slot(from).String(), to.String()})
		}
		return a.PrintCSV(rows)
	case len(moves) == 0:
		a.Printf("A sequence of no moves %s.\n", effect)
	default:
		a.Printf("%s (%s) %s.\n", moves, prose.Count(len(moves), "move"), effect)
		a.Printf("Its order is %d, and %s undoes it.\n", effect.Order(), moves.Inverse())
	}
	a.Printf("\n  before  %s  %s\n  after   %s  %s", before, puzzle.View(before), after, view)
	if view.Solved() {
		a.Printf("  solved")
	}
	a.Printf("\n")
	return nil
}

func (c *analyzeCmd) startingState(a *console.Console, puzzle *auzzle.Puzzle) (*auzzle.Puzzle, auzzle.State, error) {
	switch {
	case c.State != nil && c.Pieces != nil:
		return nil, auzzle.State{}, errors.New("--state already says which pieces there are; leave out --pieces")
	case c.State != nil:
		return StateOptions{BitsOption: c.BitsOption, SeedOption: c.SeedOption}.Read(a.Input, *c.State)
	}
	if solved, ok := puzzle.Solved(); ok {
		return puzzle, solved, nil
	}
	return puzzle, puzzle.Pieces(), nil
}

func cycleNames(effect auzzle.Effect) [][]string {
	cycles := [][]string{}
	for _, cycle := range effect.Cycles() {
		cycles = append(cycles, prose.Texts(cycle))
	}
	return cycles
}
