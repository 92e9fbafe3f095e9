package flip

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"puzzlepress/solvers/flip/linear"
	"puzzlepress/solvers/flip/search"
)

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
	for pattern := range g.w.System().Quiet() {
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
	presses, _ := g.w.System().Solve(wrong)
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
