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
	n := g.wiring.Lights()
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
	c.States, c.Solvable = power(g.states, g.wiring.Lights()), new(big.Int)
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
	var classes *census.ClassPlan // nil unless a count by classes would answer the question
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

// searchBeats reports whether a search is quicker than a count by classes, or is quick enough and is the only way to ByLights.
func (g *Game) searchBeats(classes *census.ClassPlan, system *linear.System, options AnalysisOptions) bool {
	boards, _ := system.ImageSize().Float64()
	seconds := searchSeconds(boards, g.wiring.Len(), g.fitsWord())
	if options.depthsOnly {
		return seconds < classes.Seconds
	}
	return seconds < max(classes.Seconds, 0.1) && len(system.Kernel.Orders) > 0 || seconds < 10 && !g.fewProofs(system)
}

// fitsWord reports whether the search over bitsets can take the game.
func (g *Game) fitsWord() bool {
	return g.states == 2 && max(g.wiring.Lights(), g.wiring.Len()) <= census.MostLights
}

func (g *Game) countByClasses(ctx context.Context, system *linear.System, plan *census.ClassPlan, options AnalysisOptions) (*Counts, error) {
	buttons := float64(g.wiring.Len())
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
	toggles := make([]uint64, g.wiring.Len())
	for button := range toggles {
		g.wiring.Press(toggles[button:button+1], int32(button))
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
	c := t.counts(g.wiring.Lights())
	for _, wrong := range found.Deepest {
		c.Hardest = append(c.Hardest, g.board(linear.Bits{wrong}))
	}
	return c, nil
}

func (g *Game) countByWalk(ctx context.Context, system *linear.System, options AnalysisOptions) (*Counts, error) {
	play := g.linearGame()
	table, err := census.Walk(ctx, play, system, options.progress(system))
	if err != nil {
		return nil, err
	}
	t := tables{depths: table.Depths}
	if need, _ := census.WalkBytes(system.ImageSize()).Uint64(); !play.AnyButton() && !options.depthsOnly && 2*need <= options.Memory {
		free, err := census.Walk(ctx, g.AnyButton().linearGame(), system, options.progress(system))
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
	c := t.counts(g.wiring.Lights())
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
	n := g.wiring.Lights()
	rank := g.wiring.Len() - g.quickNullity()
	what := fmt.Sprintf("its %s are more than the limit of %d for a search", prose.Count(n, "light"), census.MostLights)
	switch {
	case n <= census.MostLights:
		what = fmt.Sprintf("its %s are more than the limit of %d for a search", prose.Count(g.wiring.Len(), "button"), census.MostLights)
	case n > maxGameLights && g.rules.Press == PressAny:
		what += ", and of " + prose.Number(maxGameLights) + " for counting by classes of buttons"
	}
	return fmt.Errorf("analysing %s needs at least %s of memory, and %s", g.shortName(),
		byteSize(new(big.Float).SetMantExp(big.NewFloat(1), max(rank-3, 0))), what)
}

// withShare adds the nullity and the solvable share to a refusal, since they need no count.
func (g *Game) withShare(refusal error) error {
	share := "every board"
	var boards *big.Int // for each that can be solved
	if g.states == 2 {
		boards = power(2, g.wiring.Lights()-g.wiring.Len()+g.quickNullity())
	} else {
		boards = power(g.states, g.wiring.Lights())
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

// BoardsByLights counts all the game's boards, solvable or not, by how many lights are on, from 0.
func (g *Game) BoardsByLights() []*big.Int { return krawtchouk(g.wiring.Lights(), g.states, 0) }

// fewProofs reports whether solvableByLights is quick.
func (g *Game) fewProofs(system *linear.System) bool {
	n := g.wiring.Lights()
	proofs := new(big.Int).Quo(power(g.states, n), system.ImageSize())
	return proofs.Cmp(big.NewInt(int64(1<<24/n))) <= 0
}

// solvableByLights counts the boards that any buttons can solve by their lit
// lights, without visiting them. By the MacWilliams identity, the counts are the
// mean of krawtchouk(w) × r over the proof patterns, where w is a pattern's
// number of lights, and r the root of unity for its sum over the goal.
func (g *Game) solvableByLights(system *linear.System) []*big.Int {
	// The roots of one order come up equally often, so each may stand for their mean: these, in twelfths.
	meanRoot := [...]int64{1: 12, 2: -12, 3: -6, 5: -3, 6: 6, 7: -2, 9: 0}
	n, goal, proofs := g.wiring.Lights(), g.lights.digits(*g.goal), system.Proofs()
	byWeight := make([]int64, n+1)
	for pattern := range proofs.Members() {
		byWeight[pattern.Weight()] += meanRoot[linear.Order(pattern.Dot(goal, g.states), g.states)]
	}
	counts := make([]*big.Int, n+1)
	for k := range counts {
		counts[k] = new(big.Int)
	}
	for weight, roots := range byWeight {
		if roots != 0 {
			for k, term := range krawtchouk(n, g.states, weight) {
				counts[k].Add(counts[k], term.Mul(term, big.NewInt(roots)))
			}
		}
	}
	divisor := new(big.Int).Mul(proofs.Size(), big.NewInt(12))
	for _, count := range counts {
		count.Quo(count, divisor)
	}
	return counts
}

// krawtchouk returns the coefficients of (1-z)^w × (1+(states-1)z)^(n-w), by their three-term recurrence.
func krawtchouk(n, states, w int) []*big.Int {
	terms := []*big.Int{new(big.Int), big.NewInt(1)}
	var earlier big.Int
	for k := range n {
		next := new(big.Int).Mul(terms[k+1], big.NewInt(int64((n-k)*(states-1)+k-states*w)))
		next.Sub(next, earlier.Mul(terms[k], big.NewInt(int64((states-1)*(n-k+1)))))
		terms = append(terms, next.Quo(next, big.NewInt(int64(k+1))))
	}
	return terms[1:]
}
