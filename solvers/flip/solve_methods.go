package flip

import (
	"context"
	"errors"
	"slices"

	"puzzlepress/solvers/flip/census"
	"puzzlepress/solvers/flip/effort"
	"puzzlepress/solvers/flip/linear"
	"puzzlepress/solvers/flip/search"
)

// A table of every board beats a search for one board if it is quick to make. A slow
// one, of some seconds, is still worth making when a search proves nothing.
const (
	// quickRank and slowRank are for a table in sets of bits, of 2^rank boards.
	quickRank, slowRank = 25, 30
	// quickWalk and slowWalk are boards in a table that is made board by board.
	quickWalk, slowWalk = 1 << 21, 1 << 26
	// smallRank is for such a table of two states, where the searches are much quicker too.
	smallRank = 16
)

// A solver solves one board that any buttons can solve.
type solver struct {
	*Game
	ctx   context.Context
	meter *effort.Meter
	start Board
	// With two states, wrong is the lights to change, and set is some presses that change them.
	wrong, set linear.Bits
	// counts is how often each button is pressed in some solution, for the methods that take any number of states.
	counts linear.Digits
	// bound is the best lower bound so far.
	bound int
}

func (g *Game) newSolver(ctx context.Context, b Board, meter *effort.Meter) (s *solver, err error) {
	s = &solver{Game: g, ctx: ctx, meter: meter, start: b}
	if g.states == 2 {
		s.wrong, s.set, err = g.check(g.firstContext(ctx), b)
	} else {
		s.counts, err = g.checkStates(g.firstContext(ctx), b)
	}
	return s, err
}

// solve chooses the method: the first line that holds.
func (s *solver) solve() (search.Result, error) {
	two, anyButton := s.states == 2, s.rules.Press == PressAny
	switch {
	// Any button.
	case anyButton && two && (s.lattice() || s.Nullity() <= search.SureNullity):
		return s.byQuietSums()
	case anyButton && two:
		return s.amongManyQuiet()
	case anyButton:
		return s.byBranching()

	// A press rule, with two states.
	case two && s.lattice() && s.LosesNothing():
		return s.byDetours()
	case two && s.fitsWord() && s.rank() <= quickRank:
		return s.fromBitTable()
	case two && s.rank() <= smallRank:
		return s.fromWalkTable()
	case two && s.LosesNothing():
		return s.byDetours()
	case two && s.fitsWord() && s.rank() <= slowRank:
		return s.searchOrTable(s.bestFirst(), s.fromBitTable)
	case two:
		return s.bestFirst()(s.meter)

	// A press rule, with more.
	case s.walkable(quickWalk):
		return s.fromWalkTable()
	case s.walkable(slowWalk):
		return s.searchOrTable(s.byOrders(), s.fromWalkTable)
	default:
		return s.byOrders()(s.meter)
	}
}

func (g *Game) rank() int { return g.wiring.Len() - g.Nullity() }

// walkable reports whether a walk, which tries every button on every board, is no more work than so many boards of 16 buttons.
func (s *solver) walkable(boards int64) bool {
	return boardsAtMost(s.knownSystem(), boards*16/int64(max(s.wiring.Len(), 16)))
}

// boardsAtMost reports whether any buttons can solve no more than that many boards.
func boardsAtMost(system *linear.System, most int64) bool {
	size := system.ImageSize()
	return size.IsInt64() && size.Int64() <= most
}

// lighten adds quiet patterns to give the set as few presses as it can, and returns it with the quiet patterns.
func (s *solver) lighten() search.Coset {
	c := s.coset(s.firstContext(s.ctx), s.set)
	s.set, s.bound = c.Lightest(s.meter, s.wiring.FewestPresses(s.wrong))
	c.Presses = s.set
	return c
}

// setResult lists the presses of the set.
func (s *solver) setResult() search.Result {
	result := search.Result{Bound: s.bound, Presses: make([]int32, 0, s.set.Weight())}
	for button := range s.set.Ones() {
		result.Presses = append(result.Presses, int32(button))
	}
	return result
}

func (s *solver) setAsCounts() linear.Digits { return s.buttons.digits(s.buttons.fromBits(s.set)) }

// byQuietSums weighs the set plus each sum of quiet patterns.
func (s *solver) byQuietSums() (search.Result, error) {
	s.lighten()
	return s.setResult(), nil
}

// amongManyQuiet is for a nullity too high to weigh every sum of quiet patterns. If its best set is not proved shortest, it tries byBranching.
func (s *solver) amongManyQuiet() (search.Result, error) {
	const fewBoardsRank = 18 // byBranching then has a table at once
	s.bound = s.wiring.FewestPresses(s.wrong)
	if s.rank() > fewBoardsRank {
		s.lighten()
	}
	if s.bound < s.set.Weight() && s.ctx.Err() == nil {
		s.counts = s.setAsCounts()
		if result, err := s.byBranching(); err == nil {
			return result, nil
		}
	}
	return s.setResult(), nil
}

// byBranching is branch and bound over the sums of quiet patterns, unless those are many and the boards few.
func (s *solver) byBranching() (search.Result, error) {
	system, err := s.system(s.ctx)
	if err != nil {
		return search.Result{}, err
	}
	if s.walkable(quickWalk) && !system.Kernel.AtMost(1<<16) {
		result, err := s.fromWalkTable()
		if s.ctx.Err() == nil {
			slices.Sort(result.Presses)
			return result, err
		}
	}
	s.lightenCounts()
	result := search.Result{Bound: s.bound, Presses: make([]int32, 0, s.counts.Sum())}
	for button, times := range s.counts {
		result.Presses = append(result.Presses, slices.Repeat([]int32{int32(button)}, int(times))...)
	}
	return result, nil
}

func (s *solver) lightenCounts() {
	bound := max(s.bound, s.linearGame().FewestPresses(s.lacks(s.start)))
	s.counts, s.bound = search.LightestOf(s.counts, s.knownSystem().Kernel, s.meter, bound)
}

// byDetours adds to an any-button solution the fewest pairs of presses that give it a legal order.
func (s *solver) byDetours() (search.Result, error) {
	c := s.lighten()
	return search.SolveMutual(s.wiring, c, s.bound, s.meter)
}

// A metered search may be given only part of the budget.
type metered func(*effort.Meter) (search.Result, error)

// bestFirst prepares a best-first search, which in a game that is not too large takes turns with one by orders of presses.
func (s *solver) bestFirst() metered {
	const mostOrdered = 900 // lights
	c := s.lighten()
	var orders *search.Shortest
	if s.wiring.Lights() <= mostOrdered {
		if system, err := s.system(s.ctx); err == nil {
			orders = search.NewShortest(s.linearGame(), system, s.setAsCounts(), s.bound)
		}
	}
	return func(meter *effort.Meter) (search.Result, error) {
		return search.SolveGeneral(s.wiring, c, s.bound, s.whenRight(), orders, meter)
	}
}

// byOrders is bestFirst for more than two states.
func (s *solver) byOrders() metered {
	s.lightenCounts()
	return func(meter *effort.Meter) (search.Result, error) {
		return search.SolveStates(s.linearGame(), s.knownSystem(), s.counts, s.bound, meter)
	}
}

// searchOrTable gives a search about a second. It then makes the table, unless the search proved its answer, or found a solution and used up the budget.
func (s *solver) searchOrTable(run metered, table func() (search.Result, error)) (result search.Result, err error) {
	s.meter.Within(int64(Quick)*stepsPerNode, func(part *effort.Meter) { result, err = run(part) })
	if errors.Is(err, search.ErrExhausted) || err == nil && (result.Bound == len(result.Presses) || s.meter.Stopped()) {
		return result, err
	}
	exact, tableErr := table()
	if s.meter.Interrupted() {
		return result, err
	}
	return exact, tableErr
}

func (s *solver) fromBitTable() (search.Result, error) {
	path, found, err := s.censusTable().Path(s.ctx, s.wrong[0])
	if err != nil {
		return search.Result{}, err
	}
	return exactResult(path, found)
}

func (s *solver) fromWalkTable() (search.Result, error) {
	table, err := s.walkTable(s.ctx)
	if err != nil {
		return search.Result{}, err
	}
	return exactResult(table.Path(s.lacks(s.start)))
}

// exactResult is the result of looking a board up in a table of the whole game.
func exactResult(path []int32, found bool) (search.Result, error) {
	if !found {
		return search.Result{}, search.ErrExhausted
	}
	return search.Result{Presses: path, Bound: len(path)}, nil
}

// walkTable returns the depth of every board.
func (g *Game) walkTable(ctx context.Context) (*census.WalkTable, error) {
	return g.known.walk.Get(func() (*census.WalkTable, error) {
		system, err := g.system(ctx)
		if err != nil {
			return nil, err
		}
		return census.Walk(ctx, g.linearGame(), system, func(int, uint64) {})
	})
}
