package flip

import (
	"context"
	"errors"
	"fmt"

	"puzzlepress/internal/prose"
	"puzzlepress/solvers/flip/linear"
)

// An Order asks Generate for boards.
type Order struct {
	// Fewest and Most are the lengths of the first and last boards' shortest solutions. A Most of 0 stands for Fewest.
	Fewest, Most int
	Count        int
	Seed         uint64
}

// A Level is a board with the proved length of its shortest solution.
type Level struct {
	Board  Board
	Length int
}

// A TooFewError says that a game is proved to have fewer boards than an Order asks for.
type TooFewError struct {
	Order Order
	// Exist is how many there are of the order's lengths, up to symmetry.
	Exist int
	// GodsNumber is set only if the order goes past it.
	GodsNumber *int
}

func (e *TooFewError) Error() string {
	presses := "exactly " + prose.Count(e.Order.Most, "press")
	if e.Order.Fewest < e.Order.Most {
		presses = fmt.Sprintf("from %d to %d presses", e.Order.Fewest, e.Order.Most)
	}
	switch {
	case e.GodsNumber != nil:
		return fmt.Sprintf("no board needs %s: God's number for this game is %d", prose.Count(e.Order.Most, "press"), *e.GodsNumber)
	case e.Exist == 0:
		return "no board needs " + presses
	case e.Exist == 1:
		return fmt.Sprintf("only 1 board needs %s, up to symmetry, and %s were asked for", presses, prose.Number(e.Order.Count))
	}
	return fmt.Sprintf("only %s boards need %s, up to symmetry, and %s were asked for", prose.Number(e.Exist), presses, prose.Number(e.Order.Count))
}

// Generate returns boards in rising order of length, spread evenly over the
// order's range as far as there are enough of each length. No two are the same
// up to a symmetry of the game, and a seed gives the same boards on every platform.
// If the game has too few, the error is a *TooFewError.
func (g *Game) Generate(ctx context.Context, order Order) ([]Level, error) {
	if order.Most == 0 {
		order.Most = order.Fewest
	}
	switch {
	case order.Fewest < 1 || order.Most < order.Fewest:
		return nil, errors.New("the presses must be 1 or more, or a rising range such as 3-14")
	case order.Count < 1 || order.Count > maxLevels:
		return nil, fmt.Errorf("cannot generate %s: expected from 1 to %s", prose.Count(order.Count, "board"), prose.Number(maxLevels))
	case g.w.Lights() > maxGameLights:
		return nil, fmt.Errorf("cannot generate boards of %s lights: the limit is %s", prose.Number(g.w.Lights()), prose.Number(maxGameLights))
	case order.Most > maxLevelPresses:
		return nil, fmt.Errorf("cannot generate boards of %s presses: the limit is %s", prose.Number(order.Most), prose.Number(maxLevelPresses))
	}
	system, err := g.system(ctx)
	if err != nil {
		return nil, err
	}
	f := &finder{Game: g, ctx: ctx, play: g.play(), system: system, order: order}
	batches := make([]*batch, order.Most-order.Fewest+1)
	for i := range batches {
		batches[i] = &batch{length: order.Fewest + i, unlike: newUnlikeBoards(f.play)}
	}
	for i := range order.Count {
		if order.Count < len(batches) {
			batches[(2*i*(len(batches)-1)+order.Count-1)/max(2*order.Count-2, 1)].wanted++
		} else {
			batches[i*len(batches)/order.Count].wanted++
		}
	}
	if err := f.fillAll(batches); err != nil {
		return nil, err
	}
	var levels []Level
	for _, b := range batches {
		for _, lacks := range b.boards {
			levels = append(levels, Level{g.lacking(lacks), b.length})
		}
	}
	return levels, nil
}

// A batch is the boards of one length.
type batch struct {
	length, wanted int
	boards         []linear.Digits
	unlike         *unlikeBoards
	all            bool // the game has no more
}

func (b *batch) full() bool { return len(b.boards) >= b.wanted }

// fillAll fills the batches, longest first. What one lacks is shared among those that may have more.
func (f *finder) fillAll(batches []*batch) error {
	for {
		var open []*batch
		found := 0
		for i := range batches {
			b := batches[len(batches)-1-i]
			if !b.full() && !b.all {
				if err := f.fill(b); err != nil {
					return err
				}
			}
			if b.all && len(b.boards) == 0 {
				return &TooFewError{Order: f.order, GodsNumber: f.godsNumber}
			}
			found += len(b.boards)
			if !b.all {
				open = append(open, b)
			}
		}
		if found == f.order.Count {
			return nil
		}
		if len(open) == 0 {
			return &TooFewError{Order: f.order, Exist: found}
		}
		for i := range f.order.Count - found {
			open[len(open)-1-i%len(open)].wanted++
		}
	}
}
