package flip

import (
	"context"
	"errors"
	"fmt"

	"puzzlepress/internal/prose"
	"puzzlepress/solvers/flip/linear"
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
	switch kind := g.design.layout.Kind; {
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
	c.w.Press(c.wrong, c.size.index(step.Press))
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
