package flip

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"puzzlepress/internal/results"
	"puzzlepress/solvers/flip"
)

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
