package flip

import (
	"strconv"

	"puzzlepress/internal/console"
	"puzzlepress/internal/csvfile"
	"puzzlepress/solvers/flip"
)

type generateCmd struct {
	Choice `embed:""`
	Order  `embed:""`
	JSON   bool `help:"Print JSON." xor:"format"`
	CSV    bool `help:"Print CSV." xor:"format"`
}

func (*generateCmd) Help() string {
	return `Prints a board a line. No two are the same up to a symmetry of the game.

Examples:

  puzzlepress generate flip --presses 4 --count 12
  puzzlepress generate flip --presses 3-14 --count 12 --seed 2 --json
  puzzlepress generate flip --game lights-out-2000 --presses 24 --count 3`
}

type levelJSON struct {
	Board  flip.Board `json:"board"`
	Length int        `json:"length"`
}

func (c *generateCmd) Run(a *console.Console) error {
	game, err := c.NewGame(a.Input)
	if err != nil {
		return err
	}
	status := a.StartProgress("Searching")
	levels, err := c.Levels(a.Ctx, game)
	status.Finish()
	if err != nil {
		return err
	}
	objects, rows := make([]levelJSON, len(levels)), [][]string{{"board", "length"}}
	for i, level := range levels {
		objects[i], rows = levelJSON(level), append(rows, []string{csvfile.ProtectCode(level.Board.String()), strconv.Itoa(level.Length)})
	}
	switch {
	case c.JSON:
		return console.PrintJSON(a, objects)
	case c.CSV:
		return a.PrintCSV(rows)
	}
	for _, level := range levels {
		a.Printf("%v\n", level.Board)
	}
	return nil
}
