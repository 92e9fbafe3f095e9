package flip

import (
	"context"
	"math/big"

	"puzzlepress/solvers/flip/census"
	"puzzlepress/solvers/flip/linear"
)

// tables are a search's counts, which fit in words.
type tables struct{ depths, anyDepths, extra, byLights, starts []uint64 }

// add adds to a table's entry, and lengthens the table if it must.
func add(table *[]uint64, at int, boards uint64) {
	if boards > 0 {
		*table = append(*table, make([]uint64, max(0, at+1-len(*table)))...)
		(*table)[at] += boards
	}
}

func (t *tables) counts(lights int) *Counts {
	if t.byLights != nil {
		t.byLights = append(t.byLights, make([]uint64, lights+1-len(t.byLights))...)
	}
	large := func(table []uint64) (counts []*big.Int) {
		for _, boards := range table {
			counts = append(counts, new(big.Int).SetUint64(boards))
		}
		return counts
	}
	return &Counts{Depths: large(t.depths), AnyDepths: large(t.anyDepths), Extra: large(t.extra), ByLights: large(t.byLights), Starts: large(t.starts)}
}

// mustCountLights reports whether a search has to look at the lights of every board.
func (g *Game) mustCountLights(system *linear.System, options AnalysisOptions) bool {
	return !options.depthsOnly && (options.Lights > 0 || !g.LosesNothing() || !g.fewProofs(system))
}

func (o AnalysisOptions) progress(system *linear.System) func(depth int, found uint64) {
	if o.Progress == nil {
		return func(int, uint64) {}
	}
	return func(depth int, found uint64) { o.Progress(depth, found, system.ImageSize().Uint64()) }
}

func (g *Game) space() *census.Space {
	toggles := make([]uint64, g.w.Len())
	for button := range toggles {
		g.w.Press(toggles[button:button+1], int32(button))
	}
	return census.NewSpace(toggles, census.Rule{Any: g.rules.Press == PressAny, WhenRight: g.whenRight()[0]})
}

// censusTable returns the depths of the boards of a game that fitsWord.
func (g *Game) censusTable() *census.BitTable {
	table, _ := g.known.census.Get(func() (*census.BitTable, error) { return g.space().NewTable(), nil })
	return table
}

func (g *Game) countByCensus(ctx context.Context, system *linear.System, options AnalysisOptions) (*Counts, error) {
	found, err := g.space().Count(ctx, census.Options{
		CountLights: g.mustCountLights(system, options), Dark: g.lights.bits(*g.goal)[0], Progress: options.progress(system),
	})
	if err != nil {
		return nil, err
	}
	var t tables
	for fewest, boards := range found.Lost.ByAny {
		add(&t.anyDepths, fewest, boards)
	}
	for depth, level := range found.Levels {
		add(&t.depths, depth, level.Boards)
		for i, boards := range level.ByAny {
			add(&t.anyDepths, i, boards)
			add(&t.extra, depth-i, boards)
			add(&t.byLights, i, level.ByLights[i])
		}
		if options.Lights > 0 {
			add(&t.starts, depth, level.ByLights[options.Lights])
		}
	}
	c := t.counts(g.w.Lights())
	for _, wrong := range found.Deepest {
		c.Hardest = append(c.Hardest, g.board(linear.Bits{wrong}))
	}
	return c, nil
}

func (g *Game) countByWalk(ctx context.Context, system *linear.System, options AnalysisOptions) (*Counts, error) {
	play := g.play()
	table, err := census.Walk(ctx, play, system, options.progress(system))
	if err != nil {
		return nil, err
	}
	t := tables{depths: table.Depths}
	if need, _ := census.WalkBytes(system.ImageSize()).Uint64(); !play.AnyButton() && !options.depthsOnly && 2*need <= options.Memory {
		free, err := census.Walk(ctx, g.AnyButton().play(), system, options.progress(system))
		if err != nil {
			return nil, err
		}
		t.anyDepths = free.Depths
		for number := range table.Len() {
			if depth := table.Depth(number); depth >= 0 {
				add(&t.extra, depth-free.Depth(number), 1)
			}
		}
	}
	if g.mustCountLights(system, options) {
		t.countLights(ctx, table, play.Goal, options.Lights)
	}
	c := t.counts(g.w.Lights())
	for number := uint64(0); number < table.Len() && len(c.Hardest) < census.MostExamples; number++ {
		if table.Depth(number) == c.GodsNumber() {
			c.Hardest = append(c.Hardest, g.lacking(table.Boards.Member(number)))
		}
	}
	return c, ctx.Err()
}

func (t *tables) countLights(ctx context.Context, table *census.WalkTable, goal linear.Digits, startLights int) {
	number := uint64(0)
	for lacks := range table.Boards.Members() {
		if depth := table.Depth(number); depth >= 0 {
			lit := 0
			for light, lack := range lacks {
				lit += int(min(lack^goal[light], 1))
			}
			add(&t.byLights, lit, 1)
			if lit == startLights && lit > 0 {
				add(&t.starts, depth, 1)
			}
		}
		number++
		if number%4096 == 0 && ctx.Err() != nil {
			return
		}
	}
}
