package flip

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"

	"puzzlepress/internal/prose"
	"puzzlepress/solvers/flip/boardtext"
	"puzzlepress/solvers/flip/census"
	"puzzlepress/solvers/flip/effort"
	"puzzlepress/solvers/flip/linear"
)

// FamilyOptions choose the sizes of a family.
type FamilyOptions struct {
	// First and Last are the shortest side and the longest.
	First, Last int
	// Rectangles asks for every pair of those sides, and not only the squares.
	Rectangles bool
	// Search counts the boards of each size where that is quick, for God's number and the share.
	Search bool
}

// A Member is a game at one size. Do not change Share or GodsNumber, which members may have in common.
type Member struct {
	Size    Size
	Nullity int
	// Share is the part of all boards that can be solved under the press rule. It is nil where only a long search could tell.
	Share *big.Rat
	// GodsNumber is nil where it would take long.
	GodsNumber *int
}

// Family returns the game at many sizes, by rows and then columns.
func (g *Game) Family(ctx context.Context, options FamilyOptions) ([]Member, error) {
	if err := g.checkFamily(options); err != nil {
		return nil, err
	}
	f := &family{Game: g, FamilyOptions: options, stencil: g.design.wrappedStencil()}
	f.transposable = f.stencil.WrapsAcross == f.stencil.WrapsDown &&
		f.stencil.Keeps(func(o linear.Offset) linear.Offset { return linear.Offset{Down: o.Across, Across: o.Down} })
	f.listSizes()
	if err := f.findNullities(ctx); err != nil {
		return nil, err
	}
	if options.Search {
		if err := f.searchQuickOnes(ctx); err != nil {
			return nil, err
		}
	}
	return f.members(), nil
}

// FamilyFingerprint returns text that is equal for two games only if their families are.
func (g *Game) FamilyFingerprint() string {
	return fmt.Sprint(g.Fingerprint(), g.design.wrappedStencil())
}

func (g *Game) checkFamily(o FamilyOptions) error {
	switch {
	case !g.design.resizable():
		return fmt.Errorf("%s has only one size; a family needs a game with a stencil and no holes", cmp.Or(g.design.name, "this game"))
	case !g.plainGoal():
		return errors.New("a goal that is a pattern has only one size; a family needs the goal off or on")
	case o.First < 1 || o.Last < o.First || o.Last > boardtext.MaxSide:
		return fmt.Errorf("the sizes must rise, from 1 to at most %s", prose.Number(boardtext.MaxSide))
	case o.Rectangles && o.Last-o.First >= maxFamilySides:
		return fmt.Errorf("rectangles of %s different sides are more than the limit of %d", prose.Number(o.Last-o.First+1), maxFamilySides)
	}
	return nil
}

// A family is the work on a game's sizes.
type family struct {
	*Game
	FamilyOptions
	stencil linear.Stencil
	// transposable says that m×n and n×m are the same game. Only boards that are no wider than tall are then worked out.
	transposable bool
	// rows holds the members that are worked out, by their rows.
	rows [][]Member
}

func (f *family) listSizes() {
	for rows := f.First; rows <= f.Last; rows++ {
		first, last := rows, rows
		if f.Rectangles {
			first = f.First
			if !f.transposable {
				last = f.Last
			}
		}
		var members []Member
		for columns := first; columns <= last; columns++ {
			members = append(members, Member{Size: Size{rows, columns}})
		}
		f.rows = append(f.rows, members)
	}
}

func (f *family) members() (all []Member) {
	for i, row := range f.rows {
		all = append(all, row...)
		for j := i + 1; f.Rectangles && f.transposable && j < len(f.rows); j++ {
			wide := f.rows[j][i]
			wide.Size = Size{wide.Size.Columns, wide.Size.Rows}
			all = append(all, wide)
		}
	}
	return all
}

// rectangles returns the method that needs no elimination, or nil if it does not suit the game.
func (g *Game) rectangles(longest int) *linear.Rectangles {
	if g.states > 2 || !g.design.resizable() {
		return nil
	}
	return linear.NewRectangles(g.design.wrappedStencil(), longest)
}

// quickNullity is Nullity, which it finds at once for a large plain board too.
func (g *Game) quickNullity() int {
	if r := g.rectangles(max(g.size.Rows, g.size.Columns)); r != nil && r.Suits(g.size.Rows, g.size.Columns) {
		return r.Nullities(g.size.Rows)(g.size.Columns)
	}
	return g.Nullity()
}

// checkEliminations refuses a family that has too much to eliminate, and says what would fit.
func (f *family) checkEliminations() error {
	most := maxFamilyLights
	if f.states > 2 {
		most = maxFamilyLightsOfStates
	}
	sides, lights := 0, 0
	for side := f.First; side <= f.Last; side++ {
		sides += side
		lights += side * side
		if f.Rectangles {
			lights = sides * sides
		}
		if lights > most {
			return fmt.Errorf("this game needs an elimination at each size, and those sizes have more than the limit of %s lights in all; %d-%d would fit",
				prose.Number(most), f.First, side-1)
		}
		largest := Game{design: f.design, rules: f.rules, states: f.states, size: Size{side, side}}
		if err := largest.checkSize(); err != nil {
			return err
		}
	}
	return nil
}

func (f *family) findNullities(ctx context.Context) error {
	quick := f.rectangles(f.Last)
	if quick == nil {
		if err := f.checkEliminations(); err != nil {
			return err
		}
	}
	// This is LosesNothing for every size at once, judged from the stencil.
	mutual := slices.Contains(f.stencil.Offsets, linear.Offset{}) &&
		f.stencil.Keeps(func(o linear.Offset) linear.Offset { return linear.Offset{Down: -o.Down, Across: -o.Across} })
	losesNothing := f.rules.Press == PressAny || f.states == 2 && f.pressesWrong() && mutual
	errs := make([]error, len(f.rows))
	err := effort.Share(ctx, len(f.rows), func() func(int) {
		return func(i int) { errs[i] = f.fillRow(ctx, f.rows[i], quick, losesNothing) }
	})
	return cmp.Or(err, cmp.Or(errs...))
}

// fillRow gives some members their nullities, and what follows from those.
func (f *family) fillRow(ctx context.Context, row []Member, quick *linear.Rectangles, losesNothing bool) error {
	var nullity func(columns int) int
	if quick != nil {
		nullity = quick.Nullities(row[0].Size.Rows)
	}
	for i := 0; i < len(row) && ctx.Err() == nil; i++ {
		m := &row[i]
		quiet := big.NewInt(1)
		if quick != nil && quick.Suits(m.Size.Rows, m.Size.Columns) {
			m.Nullity = nullity(m.Size.Columns)
			quiet.Lsh(quiet, uint(m.Nullity))
		} else {
			game, err := f.With(Variation{Size: m.Size})
			if err != nil {
				return err
			}
			m.Nullity, quiet = game.Nullity(), game.QuietCount()
		}
		if losesNothing {
			m.Share = new(big.Rat).SetFrac(big.NewInt(1), quiet)
		}
		// With no quiet pattern each board has one solution, and one of those presses every button as often as it can.
		if m.Nullity == 0 && f.rules.Press == PressAny {
			m.GodsNumber = new(m.Size.Lights() * (f.states - 1))
		}
	}
	return nil
}

// What counts as quick, in estimated seconds. The estimates come from counts alone, and never from a clock.
const (
	secondsForOne    = 0.5
	secondsForFamily = 0.6
)

// searchQuickOnes counts the boards of the smallest members first, passes over those that would take long, and stops when its work is spent.
func (f *family) searchQuickOnes(ctx context.Context) error {
	var open []*Member
	for _, row := range f.rows {
		for i := range row {
			if m := &row[i]; m.GodsNumber == nil && m.Size.Lights() <= maxListedLights {
				open = append(open, m)
			}
		}
	}
	slices.SortStableFunc(open, func(a, b *Member) int { return a.Size.Lights() - b.Size.Lights() })
	left := secondsForFamily
	for _, m := range open {
		if left <= 0 {
			break
		}
		spent, err := f.searchIfQuick(ctx, m)
		if err != nil {
			return err
		}
		left -= spent
	}
	return nil
}

// searchIfQuick counts a member's boards, if that is quick, for God's number and the share. It returns the estimated seconds spent.
func (f *family) searchIfQuick(ctx context.Context, m *Member) (spent float64, err error) {
	const fewQuiet = 10 // the greatest nullity at which a count by classes can be quick
	lights := m.Size.Lights()
	// With 4 or 6 states there may be more boards than this.
	boards := math.Pow(float64(f.states), float64(lights-m.Nullity))
	fitsWord := f.states == 2 && lights <= census.MostLights
	byClasses := f.rules.Press == PressAny && m.Nullity <= fewQuiet
	if searchSeconds(boards, lights, fitsWord) > secondsForOne && !byClasses {
		return 0, nil
	}
	game, err := f.With(Variation{Size: m.Size})
	if err != nil {
		return 0, err
	}
	system, err := game.system(ctx)
	if err != nil {
		return 0, err
	}
	spent = 1e-3 + 1e-8*float64(lights*lights)
	boards, _ = system.ImageSize().Float64()
	seconds := searchSeconds(boards, lights, fitsWord)
	if byClasses {
		seconds = min(seconds, census.PlanClasses(system.Kernel).Seconds)
	}
	if seconds > secondsForOne {
		return spent, nil
	}
	counts, err := game.count(ctx, system, AnalysisOptions{Memory: 1 << 30, depthsOnly: true})
	if err != nil {
		return 0, err
	}
	solvable := new(big.Int)
	for _, boards := range counts.Depths {
		solvable.Add(solvable, boards)
	}
	m.GodsNumber, m.Share = new(counts.GodsNumber()), new(big.Rat).SetFrac(solvable, power(f.states, lights))
	return spent + seconds, nil
}
