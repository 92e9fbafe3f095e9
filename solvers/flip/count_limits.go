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
	// A large board's nullity takes a while to find, but two rows decide a quiet pattern, or a row and a column.
	rank := n - 2*max(g.size.Rows, g.size.Columns)
	if n <= maxListedLights || g.rules.Shape == Custom {
		rank = g.w.Len() - g.Nullity()
	}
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

func describeWork(plan *census.ClassPlan) string {
	steps := "about " + scientific(plan.Tallies) + " steps"
	if math.IsInf(plan.Seconds, 1) {
		return steps + " and too much memory"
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
