package flip

import (
	"context"
	"fmt"
	"math/big"
)

// An Analysis counts every board of a game. A depth is a board's fewest presses.
type Analysis struct {
	States   uint64 // all boards
	Solvable uint64
	// Lost is the boards that only the press rule keeps from being solved.
	Lost uint64
	// Depths counts solvable boards by depth, from 0.
	Depths []uint64
	// Hardest is up to 100 of the deepest boards, in the order of their text.
	Hardest []Board
	// AnyDepths is Depths with any button allowed. Extra counts solvable boards
	// by how many more presses the rule costs them, from 0. Both are nil for
	// games with over 2^28 solvable boards and over 16 solutions to each.
	AnyDepths, Extra []uint64
	// ByLights counts solvable boards by how many lights are on, from 0.
	ByLights []uint64
	// Starts is Depths for only the boards with AnalysisOptions.Lights lights on, if that is set.
	Starts []uint64
}

// GodsNumber returns the depth of the hardest boards.
func (a *Analysis) GodsNumber() int { return len(a.Depths) - 1 }

// Odds returns how many boards with that many lights on can be solved, and how many there are.
func (a *Analysis) Odds(lights int) (solvable, all uint64) {
	if lights < 0 || lights >= len(a.ByLights) {
		return 0, 0
	}
	n, states := len(a.ByLights)-1, 2
	for states < 9 && power(states, n).Uint64() < a.States {
		states++
	}
	return a.ByLights[lights], krawtchouk(n, states, 0)[lights].Uint64()
}

// AnalysisOptions adjust Analyze and Count. The zero value will do.
type AnalysisOptions struct {
	// Lights, if not 0, asks for Analysis.Starts, which slows the search.
	Lights int
	// Memory is how many bytes the search may use. 0 stands for 16 GiB.
	Memory uint64
	// Progress, if not nil, is called after each depth with the boards found so
	// far, and the most that there can be.
	Progress func(depth int, found, most uint64)
	// Counted, if not nil, is called in place of Progress while classes of buttons are counted, with the share that is done.
	Counted func(share float64)

	// depthsOnly spares the work on the other tables, and on the hardest boards.
	depthsOnly bool
}

// Analyze is Count for games of fewer than 2^64 boards.
func (g *Game) Analyze(ctx context.Context, options AnalysisOptions) (*Analysis, error) {
	c, err := g.Count(ctx, options)
	if err != nil {
		return nil, err
	}
	if !c.States.IsUint64() {
		return nil, fmt.Errorf("the %d^%d boards of %s are too many for an Analysis; Count has room for them", g.states, g.wiring.Lights(), g.shortName())
	}
	small := func(counts []*big.Int) (table []uint64) {
		for _, count := range counts {
			table = append(table, count.Uint64())
		}
		return table
	}
	a := &Analysis{
		States: c.States.Uint64(), Solvable: c.Solvable.Uint64(), Lost: c.Lost.Uint64(), Depths: small(c.Depths), Hardest: c.Hardest,
		AnyDepths: small(c.AnyDepths), Extra: small(c.Extra), ByLights: small(c.ByLights), Starts: small(c.Starts),
	}
	if options.Lights > 0 && a.Starts == nil {
		a.Starts = []uint64{}
	}
	return a, nil
}
