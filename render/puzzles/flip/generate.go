package flip

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"puzzlepress/internal/console"
	"puzzlepress/internal/csvfile"
	"puzzlepress/internal/results"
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

// An Order says which boards to generate.
type Order struct {
	Presses Lengths `placeholder:"N|A-B" help:"The length of each board's shortest solution, or a range to rise through."`
	Count   *int    `placeholder:"N" help:"How many boards (default 1, or one for each length in a range)."`
	Seed    uint64  `default:"1" placeholder:"N" help:"Which boards (default 1)."`
}

// Lengths is a number of presses or the side of a board, or a rising range of them.
type Lengths struct{ Fewest, Most int }

// UnmarshalText reads "4" or "3-14".
func (l *Lengths) UnmarshalText(text []byte) error {
	from, to, isRange := strings.Cut(strings.NewReplacer("–", "-", "..", "-", " ", "").Replace(string(text)), "-")
	if !isRange {
		to = from
	}
	var errFrom, errTo error
	l.Fewest, errFrom = strconv.Atoi(from)
	l.Most, errTo = strconv.Atoi(to)
	if cmp.Or(errFrom, errTo) != nil || l.Fewest < 1 || l.Most < l.Fewest {
		return fmt.Errorf("%.40q: expected a number from 1 up, or a rising range such as 3-14", text)
	}
	return nil
}

// Levels returns the boards that the order asks for.
func (o Order) Levels(ctx context.Context, game *flip.Game) ([]flip.Level, error) {
	if o.Presses == (Lengths{}) {
		return nil, errors.New("say how long the shortest solutions must be, as in --presses 4 or --presses 3-14")
	}
	order := flip.Order{Fewest: o.Presses.Fewest, Most: o.Presses.Most, Count: o.Presses.Most - o.Presses.Fewest + 1, Seed: o.Seed}
	if o.Count != nil {
		order.Count = *o.Count
	}
	levels, err := results.Once(ctx, fmt.Sprint("flip levels ", game.Fingerprint(), order), func() ([]flip.Level, error) { return game.Generate(ctx, order) })
	if few, ok := errors.AsType[*flip.TooFewError](err); ok && few.Exist > 0 {
		return nil, fmt.Errorf("%w; --count %d gives them all", err, few.Exist)
	}
	return levels, err
}
