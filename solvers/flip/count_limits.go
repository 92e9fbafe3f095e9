package flip

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"

	"puzzlepress/internal/prose"
	"puzzlepress/solvers/flip/census"
	"puzzlepress/solvers/flip/linear"
)

// refuseSearch returns an error if a search of every board is too large.
func (g *Game) refuseSearch(system *linear.System, memory uint64) error {
	boards := system.ImageSize()
	need, have := census.WalkBytes(boards), new(big.Float).SetUint64(memory)
	switch {
	case g.fitsWord():
		need.SetUint64(g.space().Bytes())
	case g.states == 2 && !boardsAtMost(system, census.MostWalked):
		return g.tooManyLights()
	}
	count := fmt.Sprintf("%d^%d", g.states, int(math.Round(log10(boards)/math.Log10(float64(g.states)))))
	if slices.ContainsFunc(system.Kernel.Orders, func(order int) bool { return order < g.states }) {
		count = scientific(log10(boards))
	}
	switch {
	case need.Cmp(have) > 0:
		return fmt.Errorf("analysing %s needs %s of memory for its %s boards, and only %s is available", g.shortName(), byteSize(need), count, byteSize(have))
	case !g.fitsWord() && !boardsAtMost(system, census.MostWalked):
		return fmt.Errorf("analysing %s needs %s of memory for its %s boards, which are more than the limit of 2^32 for a search", g.shortName(), byteSize(need), count)
	}
	return nil
}

func (g *Game) shortName() string {
	if g.design.layout.Kind == SquareCells {
		return g.size.String()
	}
	return cmp.Or(g.design.name, "this game")
}

func (g *Game) tooManyLights() error {
	n := g.w.Lights()
	rank := g.w.Len() - g.quickNullity()
	what := fmt.Sprintf("its %s are more than the limit of %d for a search", prose.Count(n, "light"), census.MostLights)
	switch {
	case n <= census.MostLights:
		what = fmt.Sprintf("its %s are more than the limit of %d for a search", prose.Count(g.w.Len(), "button"), census.MostLights)
	case n > maxGameLights && g.rules.Press == PressAny:
		what += ", and of " + prose.Number(maxGameLights) + " for counting by classes of buttons"
	}
	return fmt.Errorf("analysing %s needs at least %s of memory, and %s", g.shortName(),
		byteSize(new(big.Float).SetMantExp(big.NewFloat(1), max(rank-3, 0))), what)
}

// withShare adds to a refusal what is known with no count.
func (g *Game) withShare(refusal error) error {
	share := "every board"
	var boards *big.Int // for each that can be solved
	if g.states == 2 {
		boards = power(2, g.w.Lights()-g.w.Len()+g.quickNullity())
	} else {
		boards = power(g.states, g.w.Lights())
		boards.Quo(boards, g.knownSystem().ImageSize())
	}
	if boards.BitLen() > 64 {
		share = "1 board in about " + scientific(log10(boards))
	} else if boards.BitLen() > 1 {
		share = "1 board in " + prose.Digits(boards.String())
	}
	if !g.LosesNothing() {
		share += " if any button is allowed"
	}
	return fmt.Errorf("%w. Its nullity is %d, and the solvable share is %s", refusal, g.quickNullity(), share)
}

func describeWork(plan *census.ClassPlan) string {
	steps := "about " + scientific(plan.Tallies) + " steps"
	switch {
	case plan.Bytes == 0:
		return steps
	case math.IsInf(plan.Seconds, 1):
		return fmt.Sprintf("%s and %s of memory, where the limit is %s", steps, byteSize(big.NewFloat(plan.Bytes)), byteSize(big.NewFloat(census.MostClassBytes)))
	}
	return fmt.Sprintf("%s, or some %s minutes of CPU time, where the limit is %d", steps, prose.Number(int(plan.Seconds/60)+1), maxCountSeconds/60)
}

func log10(n *big.Int) float64 {
	var mantissa big.Float
	exponent := new(big.Float).SetInt(n).MantExp(&mantissa)
	fraction, _ := mantissa.Float64()
	return math.Log10(fraction) + float64(exponent)*math.Log10(2)
}

// scientific writes a number, given its base-10 logarithm, to one digit.
func scientific(log float64) string {
	exponent := math.Floor(log - math.Log10(0.95))
	return fmt.Sprintf("%.0f×10^%.0f", math.Pow(10, log-exponent), exponent)
}

// byteSize writes a number of bytes, which may be astronomical.
func byteSize(bytes *big.Float) string {
	exponent := bytes.MantExp(nil) - 1
	units := []string{"bytes", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"}
	unit := max(exponent, 0) / 10
	if unit >= len(units) {
		return fmt.Sprintf("2^%d bytes", exponent)
	}
	return strings.TrimSuffix(new(big.Float).SetMantExp(bytes, -10*unit).Text('f', 1), ".0") + " " + units[unit]
}
