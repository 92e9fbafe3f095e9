package flip

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"

	"puzzlepress/internal/prose"
	"puzzlepress/solvers/flip/census"
	"puzzlepress/solvers/flip/linear"
)

// Counts is an Analysis in numbers of any size. Its fields mean the same.
type Counts struct {
	States, Solvable, Lost *big.Int
	Depths                 []*big.Int
	Hardest                []Board
	// AnyDepths and Extra are nil where they would take much more memory than Depths.
	AnyDepths, Extra []*big.Int
	// ByLights is nil where both the solvable boards and the proof patterns are too many to visit.
	ByLights []*big.Int
	Starts   []*big.Int
}

// GodsNumber returns the depth of the hardest boards.
func (c *Counts) GodsNumber() int { return len(c.Depths) - 1 }

// Count analyses any game exactly, on all cores. With any button allowed it
// counts classes of buttons, unless a search of the boards is quicker; under a
// press rule it must search. It refuses at once what it could not finish.
func (g *Game) Count(ctx context.Context, options AnalysisOptions) (*Counts, error) {
	n := g.w.Lights()
	if options.Lights < 0 || options.Lights > n {
		return nil, fmt.Errorf("a start cannot have %d lights: a %v board has %d", options.Lights, g.size, n)
	}
	options.Memory = cmp.Or(options.Memory, 16<<30)
	if n > maxGameLights || g.rules.Press != PressAny && g.states == 2 && n > maxListedLights {
		return nil, g.withShare(g.tooManyLights())
	}
	system, err := g.system(ctx)
	if err != nil {
		return nil, err
	}
	c, err := g.count(ctx, system, options)
	if err != nil {
		return nil, err
	}
	return g.complete(c, system), nil
}

// complete fills in what follows from a method's tables.
func (g *Game) complete(c *Counts, system *linear.System) *Counts {
	c.States, c.Solvable = power(g.states, g.w.Lights()), new(big.Int)
	for _, boards := range c.Depths {
		c.Solvable.Add(c.Solvable, boards)
	}
	c.Lost = new(big.Int).Sub(system.ImageSize(), c.Solvable)
	if g.rules.Press == PressAny {
		c.AnyDepths, c.Extra = c.Depths, []*big.Int{c.Solvable}
	}
	if c.ByLights == nil && c.Lost.Sign() == 0 && g.fewProofs(system) {
		c.ByLights = g.solvableByLights(system)
	}
	slices.SortFunc(c.Hardest, func(a, b Board) int { return strings.Compare(a.String(), b.String()) })
	return c
}

// count chooses the method: the first line that holds. Its result has only the tables that the method makes.
func (g *Game) count(ctx context.Context, system *linear.System, options AnalysisOptions) (*Counts, error) {
	refusal := g.refuseSearch(system, options.Memory)
	var classes *census.ClassPlan // nil where they tell nothing
	if g.rules.Press == PressAny && options.Lights == 0 {
		classes = census.PlanClasses(system.Kernel)
	}
	switch {
	case classes != nil && classes.Seconds <= maxCountSeconds && (refusal != nil || !g.searchBeats(classes, system, options)):
		return g.countByClasses(ctx, system, classes, options)
	case classes != nil && refusal != nil:
		return nil, g.withShare(fmt.Errorf("%w; counting by classes of buttons would take %s", refusal, describeWork(classes)))
	case refusal != nil:
		return nil, g.withShare(refusal)
	case g.fitsWord():
		return g.countByCensus(ctx, system, options)
	default:
		return g.countByWalk(ctx, system, options)
	}
}

// searchSeconds estimates a search of so many boards, from counts alone, so it is the same on every machine.
func searchSeconds(boards float64, buttons int, fitsWord bool) float64 {
	if fitsWord {
		return 2e-10 * boards * float64(buttons)
	}
	return 1e-8 * boards * float64(buttons)
}

// searchBeats reports whether a search is quicker than a count by classes, or is quick enough and alone gives ByLights.
func (g *Game) searchBeats(classes *census.ClassPlan, system *linear.System, options AnalysisOptions) bool {
	boards, _ := system.ImageSize().Float64()
	seconds := searchSeconds(boards, g.w.Len(), g.fitsWord())
	if options.depthsOnly {
		return seconds < classes.Seconds
	}
	return seconds < max(classes.Seconds, 0.1) && len(system.Kernel.Orders) > 0 || seconds < 10 && !g.fewProofs(system)
}

// fitsWord reports whether the search over bitsets can take the game.
func (g *Game) fitsWord() bool {
	return g.states == 2 && max(g.w.Lights(), g.w.Len()) <= census.MostLights
}

func (g *Game) countByClasses(ctx context.Context, system *linear.System, plan *census.ClassPlan, options AnalysisOptions) (*Counts, error) {
	buttons := float64(g.w.Len())
	if digits := buttons * float64(g.states-1) * log10(system.ImageSize()); digits > maxCountDigits {
		return nil, g.withShare(fmt.Errorf("the depth table of %s would have about %s digits, more than the limit of %s",
			g.shortName(), scientific(math.Log10(digits)), prose.Number(maxCountDigits)))
	}
	progress := options.Counted
	if progress == nil {
		progress = func(float64) {}
	}
	table, err := plan.Count(ctx, progress)
	if err != nil {
		return nil, err
	}
	c, seen := &Counts{Depths: table.Depths}, map[string]bool{}
	if options.depthsOnly {
		return c, nil
	}
	deepest := c.Depths[c.GodsNumber()]
	for presses := range table.Presses(ctx, c.GodsNumber()) {
		if lacks := system.Times(presses); !seen[string(lacks)] {
			seen[string(lacks)], c.Hardest = true, append(c.Hardest, g.lacking(lacks))
		}
		if len(seen) == census.MostExamples || deepest.Cmp(big.NewInt(int64(len(seen)))) == 0 {
			break
		}
	}
	return c, ctx.Err()
}

func power(base, exponent int) *big.Int {
	return new(big.Int).Exp(big.NewInt(int64(base)), big.NewInt(int64(exponent)), nil)
}
