package flip

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"puzzlepress/internal/prose"
	"puzzlepress/solvers/flip/linear"
	"puzzlepress/solvers/flip/search"
)

// A Chase is a solution by light chasing, the method for people.
type Chase struct {
	Steps []Step
	// Entry is the line of the table that the chase looked up. Its row is
	// solved, and it has no steps, if chasing down was enough.
	Entry TableEntry
}

// A Step is one press of a chase.
type Step struct {
	Press  Cell
	Phase  Phase
	Reason Reason
	// Target is the light that the step works on: in PhaseDown and PhaseUp the
	// one being put right, and in PhaseTable the button that the table names.
	Target Cell
	// Trick is 1, 2 or 3 for the presses of a three-press trick, which follow
	// each other and together do what the second would do alone. Otherwise it is 0.
	Trick int
}

// A Phase is a part of a chase.
type Phase string

// The phases, in order.
const (
	PhaseDown  Phase = "down"  // put each row right from the row below
	PhaseTable Phase = "table" // press the buttons that the table gives for the bottom row
	PhaseUp    Phase = "up"    // put each row right from the row above
)

// A Reason says why a press is made.
type Reason string

// The reasons.
const (
	ReasonChase   Reason = "chase"   // it toggles the target from the next row
	ReasonTable   Reason = "table"   // the table names it
	ReasonUnlock  Reason = "unlock"  // it makes the next press legal
	ReasonRestore Reason = "restore" // it takes back a press that unlocked another
)

// Presses returns the presses of all the steps.
func (c *Chase) Presses() []Cell {
	presses := make([]Cell, len(c.Steps))
	for i, step := range c.Steps {
		presses[i] = step.Press
	}
	return presses
}

// Chase solves a board on a grid by chasing, or returns an *UnsolvableError.
func (g *Game) Chase(b Board) (*Chase, error) {
	if err := g.checkGrid(); err != nil {
		return nil, err
	}
	if n := g.size.Lights(); n > maxChasedLights {
		return nil, fmt.Errorf("a chase of %s lights would list about %s presses; the limit is %s lights",
			prose.Number(n), prose.Number(2*n), prose.Number(maxChasedLights))
	}
	b, err := g.fit(b)
	if err != nil {
		return nil, err
	}
	wrong, _, err := g.check(context.Background(), b)
	if err != nil {
		return nil, err
	}
	// A random board takes just under two presses a light, and growing a list that long is most of the work.
	c := chaser{Game: g, wrong: wrong, steps: make([]Step, 0, min(4*wrong.Weight(), 2*g.size.Lights()))}
	for row := 1; row < g.size.Rows; row++ {
		c.chaseRow(PhaseDown, row, row+1)
	}
	row := g.bottomRow(wrong)
	entry := g.entry(row, g.quietRows())
	for _, step := range entry.Steps {
		c.press(step)
	}
	for row := g.size.Rows; row > 1; row-- {
		c.chaseRow(PhaseUp, row, row-1)
	}
	return &Chase{Steps: c.steps, Entry: entry}, nil
}

func (g *Game) checkGrid() error {
	kind := g.design.layout.Kind
	switch {
	case g.rules.Shape != Grid && g.design.namedAs != "":
		return fmt.Errorf("light chasing needs the shape grid, not %s", g.rules.Shape)
	case kind == Graph || kind == ButtonList || kind == CubeNet:
		return fmt.Errorf("light chasing works down the rows of a grid, and this game (%s) has no rows", g.form())
	case g.rules.Shape != Grid:
		return errors.New("light chasing needs a plain grid, with no holes or wrapping, where the button under a light is the last one that toggles it")
	case g.states > 2:
		return fmt.Errorf("light chasing is worked out for lights of 2 states, and this game's have %d", g.states)
	case !g.plainGoal():
		return errors.New("light chasing is worked out for the goals off and on, and this game's goal is a pattern")
	}
	return nil
}

// A chaser makes presses and keeps their record.
type chaser struct {
	*Game
	wrong linear.Bits
	steps []Step
}

func (c *chaser) press(step Step) {
	c.wiring.Press(c.wrong, c.size.index(step.Press))
	c.steps = append(c.steps, step)
}

func (c *chaser) can(button Cell) bool {
	return c.size.holds(button) && c.allows(c.wrong, c.size.index(button))
}

// trick makes a step whose button is barred, by way of a neighbour that is not.
func (c *chaser) trick(step Step, helper Cell) {
	step.Trick = 2
	c.press(Step{helper, step.Phase, ReasonUnlock, step.Target, 1})
	c.press(step)
	c.press(Step{helper, step.Phase, ReasonRestore, step.Target, 3})
}

// chaseRow puts a row right by pressing in the next.
func (c *chaser) chaseRow(phase Phase, row, next int) {
	for column := 1; column <= c.size.Columns; column++ {
		step := Step{Press: Cell{next, column}, Phase: phase, Reason: ReasonChase, Target: Cell{row, column}}
		switch {
		case !c.wrong.Get(int(c.size.index(step.Target))):
		case c.can(step.Press):
			c.press(step)
		default:
			c.trick(step, step.Target)
		}
	}
}

// A TableEntry says what to press when chasing down leaves a certain bottom row.
type TableEntry struct {
	// Row is the bottom row, as a board of one row.
	Row Board
	// Columns are the bottom-row buttons to press, in order. There may be none,
	// when chasing up is enough.
	Columns []int
	// Steps are those presses, with any others that it takes to make them
	// legal. When there are no others, there are as many steps as columns.
	Steps []Step
}

// ChaseTable derives an entry for each unsolved bottom row that a solvable
// board on a grid can be chased down to.
func (g *Game) ChaseTable() ([]TableEntry, error) {
	if err := g.checkGrid(); err != nil {
		return nil, err
	}
	if !g.canFinish() {
		return nil, fmt.Errorf("no board can be chased in this game (%v): no legal press can be the last", g)
	}
	if free := g.size.Columns - g.Nullity(); free > bits.Len(maxChaseTableRows) {
		return nil, fmt.Errorf("the chase table of a %v board has 2^%d-1 rows, more than the limit of %d", g.size, free, maxChaseTableRows)
	}
	// A row can be solved when it meets every quiet pattern evenly.
	quiet := g.quietRows()
	rows := search.Coset{Presses: linear.NewBits(g.size.Columns)}
	span := linear.NewSpan(g.size.Columns)
	for column := range g.size.Columns {
		meets := linear.NewBits(len(quiet))
		for i, pattern := range quiet {
			if pattern.Get(column) {
				meets.Flip(i)
			}
		}
		if row := span.Add(meets); row != nil {
			rows.Quiet = append(rows.Quiet, row)
		}
	}
	table := []TableEntry{}
	for sum := uint64(1); sum < 1<<len(rows.Quiet); sum++ {
		table = append(table, g.entry(rows.Member(sum), quiet))
	}
	slices.SortFunc(table, func(a, b TableEntry) int { return strings.Compare(a.Row.String(), b.Row.String()) })
	return table, nil
}

func (g *Game) bottomRow(v linear.Bits) linear.Bits {
	row := linear.NewBits(g.size.Columns)
	for column := range g.size.Columns {
		if v.Get(g.size.Lights() - g.size.Columns + column) {
			row.Flip(column)
		}
	}
	return row
}

// aboveBlank returns wrong lights that are all in the given bottom row.
func (g *Game) aboveBlank(row linear.Bits) linear.Bits {
	wrong := linear.NewBits(g.size.Lights())
	for column := range row.Ones() {
		wrong.Flip(g.size.Lights() - g.size.Columns + column)
	}
	return wrong
}

func (g *Game) quietRows() []linear.Bits {
	var rows []linear.Bits
	for pattern := range g.wiring.System().Quiet() {
		rows = append(rows, g.bottomRow(pattern))
	}
	return rows
}

// entry derives the table's line for a solvable row. Chasing up forces every
// press above the bottom row, so the bottom row of any solution will do. It
// tries several, and prefers no detour, then few presses, then the left.
func (g *Game) entry(row linear.Bits, quiet []linear.Bits) TableEntry {
	const mostPatterns = 6
	wrong := g.aboveBlank(row)
	presses, _ := g.wiring.System().Solve(wrong)
	choices := search.Coset{Presses: g.bottomRow(presses), Quiet: quiet[:min(len(quiet), mostPatterns)]}
	if row.IsZero() {
		choices.Quiet = nil
	}
	var best TableEntry
	cost := func(e TableEntry) int { return (len(e.Steps)-len(e.Columns))*g.size.Columns + len(e.Steps) }
	reach := func(e TableEntry) int { return slices.Max(append([]int{0}, e.Columns...)) }
	for sum := range uint64(1) << len(choices.Quiet) {
		c := chaser{Game: g, wrong: wrong.Clone()}
		c.pressAll(choices.Member(sum))
		entry := TableEntry{Columns: []int{}, Steps: c.steps}
		for _, step := range c.steps {
			if step.Reason == ReasonTable {
				entry.Columns = append(entry.Columns, step.Press.Column)
			}
		}
		if sum == 0 || cmp.Or(cost(entry)-cost(best), reach(entry)-reach(best)) < 0 {
			best = entry
		}
	}
	best.Row = (Board{size: Size{1, g.size.Columns}, lit: row})
	if g.rules.Goal == GoalOn {
		best.Row = best.Row.Invert()
	}
	return best
}

// pressAll presses the given columns of the bottom row, whatever it takes.
func (c *chaser) pressAll(columns linear.Bits) {
	for owed := c.legalOrder(columns); len(owed) > 0; {
		paid := 0
		for paid < len(owed) && !c.pressNear(owed[paid], ReasonTable) {
			paid++
		}
		if paid == len(owed) {
			// A board of one row gets here only when solved: a wrong light has an owed button beside it.
			if c.wrong.IsZero() {
				return
			}
			paid = 0
			c.pressFar(owed[0], ReasonTable)
		}
		owed = slices.Delete(owed, paid, paid+1)
	}
}

// legalOrder orders bottom-row buttons so that each is legal in its turn, if
// that can be done. From the left, a button that would be barred waits for its
// right-hand neighbour, which is the only way to change it.
func (c *chaser) legalOrder(columns linear.Bits) []Cell {
	var order, waiting []Cell
	toggled := false // by the button to the left
	for i := range columns.Ones() {
		button := Cell{c.size.Rows, i + 1}
		joined := i+1 < c.size.Columns && columns.Get(i+1)
		waiting = append(waiting, button)
		waits := joined && c.rules.Press != PressAny && c.can(button) == toggled
		toggled = joined && !waits
		if !waits {
			slices.Reverse(waiting)
			order, waiting = append(order, waiting...), nil
		}
	}
	return order
}

// pressNear presses a bottom-row button directly or by the trick, if it can.
func (c *chaser) pressNear(button Cell, reason Reason) bool {
	step := Step{Press: button, Phase: PhaseTable, Reason: reason, Target: button}
	if c.can(button) {
		c.press(step)
		return true
	}
	for _, helper := range c.Toggles(button) {
		if c.can(helper) {
			c.trick(step, helper)
			return true
		}
	}
	return false
}

// pressFar presses a bottom-row button that has no legal neighbour, by walking
// a light to it along the row above. Chasing up takes back every press above
// the bottom row, but a press borrowed in that row must be taken back here.
func (c *chaser) pressFar(button Cell, reason Reason) {
	at, above := c.nearest(button.Row-1, button.Column)
	if !above {
		at, _ = c.nearest(button.Row, button.Column)
	}
	first := at
	for at != button {
		c.press(Step{Press: at, Phase: PhaseTable, Reason: ReasonUnlock, Target: button})
		switch {
		case at.Row != button.Row-1:
			at.Row += cmp.Compare(button.Row-1, at.Row)
		case at.Column != button.Column:
			at.Column += cmp.Compare(button.Column, at.Column)
		default:
			at = button
		}
	}
	c.pressNear(button, reason)
	// That press has made the button above it legal, so this borrows no more.
	if !above && !c.pressNear(first, ReasonRestore) {
		c.pressFar(first, ReasonRestore)
	}
}

// nearest returns the legal button nearest to a column, in the given row or
// else in the first row above it that has one.
func (c *chaser) nearest(row, column int) (Cell, bool) {
	for ; row >= 1; row-- {
		for away := range c.size.Columns {
			for _, at := range []Cell{{row, column - away}, {row, column + away}} {
				if c.can(at) {
					return at, true
				}
			}
		}
	}
	return Cell{}, false
}
