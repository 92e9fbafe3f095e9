package flip

import (
	"context"
	"errors"

	"puzzlepress/solvers/flip/effort"
	"puzzlepress/solvers/flip/search"
)

// A Solution is a legal way to the goal.
type Solution struct {
	// Presses are in order. With any button allowed they run row by row, and only a light of more than two states makes one repeat.
	Presses []Cell
	// LowerBound is proved: no solution has fewer presses.
	LowerBound int
}

// Optimal reports whether the solution is proved to be a shortest one.
func (s *Solution) Optimal() bool { return len(s.Presses) == s.LowerBound }

// ErrUndecided says that a limit stopped a search before it found a solution or ruled one out.
var ErrUndecided = errors.New("undecided: the search reached its limit before it found a solution or ruled one out")

// A Budget limits a search to a number of nodes, so that its result is the same on every machine.
type Budget int64

const (
	// Unlimited leaves the context as the only limit.
	Unlimited Budget = 0
	// Quick is about a second of work.
	Quick Budget = 2_000_000

	stepsPerNode = 64
)

func (b Budget) meter(ctx context.Context) *effort.Meter {
	return effort.New(ctx, min(int64(b), 1<<56)*stepsPerNode)
}

// stopped returns the context's error, unless it is the deadline that ends an Unlimited search.
func (b Budget) stopped(ctx context.Context) error {
	if err := ctx.Err(); errors.Is(err, context.Canceled) || b != Unlimited {
		return err
	}
	return nil
}

// Solve returns the shortest solution that it can find. Its errors are an
// *UnsolvableError, ErrUndecided and that of the context.
//
// The search ends when it has a proof, when more work is unlikely to help, or
// when the budget is spent. With an Unlimited budget the context's deadline
// also ends it, and the result is the best so far.
func (g *Game) Solve(ctx context.Context, b Board, budget Budget) (*Solution, error) {
	result, err := g.solve(ctx, b, budget.meter(ctx))
	if _, unsolvable := errors.AsType[*UnsolvableError](err); unsolvable {
		return nil, err
	}
	if stop := budget.stopped(ctx); stop != nil {
		return nil, stop
	}
	switch {
	case errors.Is(err, search.ErrStopped) || errors.Is(err, context.DeadlineExceeded):
		return nil, ErrUndecided
	case err != nil:
		return nil, err
	}
	return &Solution{Presses: g.buttons.cells(result.Presses), LowerBound: result.Bound}, nil
}

func (g *Game) solve(ctx context.Context, b Board, meter *effort.Meter) (search.Result, error) {
	b, err := g.fit(b)
	if err != nil || b.Equal(*g.goal) {
		return search.Result{}, err
	}
	s, err := g.newSolver(ctx, b, meter)
	if err != nil {
		return search.Result{}, err
	}
	result, err := s.solve()
	if errors.Is(err, search.ErrExhausted) {
		err = &UnsolvableError{Obstacle: NoOrder, Game: g}
	}
	return result, err
}

// firstContext returns the context for finding a first solution. A small board takes so little time that it ignores cancellation.
func (g *Game) firstContext(ctx context.Context) context.Context {
	if n := g.wiring.Lights(); n <= 400 || g.states == 2 && g.lattice() && n <= 1<<17 {
		return context.WithoutCancel(ctx)
	}
	return ctx
}

// PressSet returns some set of buttons that solves a board when any may be pressed,
// or an *UnsolvableError. Unlike Solve it makes no search for the smallest.
func (g *Game) PressSet(b Board) (Board, error) { return g.AnyButton().pressSet(b) }

func (g *Game) pressSet(b Board) (Board, error) {
	b, err := g.fit(b)
	if err != nil {
		return Board{}, err
	}
	if g.states > 2 {
		presses, err := g.checkStates(context.Background(), b)
		if err != nil {
			return Board{}, err
		}
		return g.buttons.fromDigits(presses, g.states), nil
	}
	_, presses, err := g.check(context.Background(), b)
	if err != nil {
		return Board{}, err
	}
	return g.buttons.fromBits(presses), nil
}

// SmallestPressSet is PressSet with Solve's search, and its proved lower bound.
// On a large board, the set is far smaller in memory than a Solution's list.
func (g *Game) SmallestPressSet(ctx context.Context, b Board, budget Budget) (set Board, lowerBound int, err error) {
	if g.states > 2 || g.rules.Shape == Custom {
		solution, err := g.AnyButton().Solve(ctx, b, budget)
		if err != nil {
			return Board{}, 0, err
		}
		return g.PressCounts(solution.Presses), solution.LowerBound, nil
	}
	b, err = g.fit(b)
	if err != nil {
		return Board{}, 0, err
	}
	wrong, presses, err := g.AnyButton().check(g.firstContext(ctx), b)
	if err != nil {
		return Board{}, 0, err
	}
	presses, lowerBound = g.coset(g.firstContext(ctx), presses).Lightest(budget.meter(ctx), g.wiring.FewestPresses(wrong))
	if err := budget.stopped(ctx); err != nil {
		return Board{}, 0, err
	}
	return g.buttons.fromBits(presses), lowerBound, nil
}
