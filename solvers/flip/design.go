package flip

import (
	"cmp"
	"fmt"
	"slices"

	"puzzlepress/internal/prose"
	"puzzlepress/solvers/flip/linear"
)

// A design is a game's lights and buttons, as a game file or a game ID gives them.
type design struct {
	name   string
	layout Layout
	size   Size        // zero if any will do
	holes  linear.Bits // nil if there are none
	// A press toggles what the stencil covers, unless toggles lists each button's lights by number.
	stencil []linear.Offset
	toggles [][]int32
	// namedAs is the shape by which the game was named, Custom for a game ID, and "" for a game file.
	namedAs Shape
}

// A Variation changes a game. An empty field changes nothing.
type Variation struct {
	// Size can change only a game of square or hex cells with a stencil and no holes.
	Size  Size
	Press Press
	Goal  Goal
	// States is from 2 to 9.
	States int
}

// With returns a variation of the game.
func (g *Game) With(v Variation) (*Game, error) {
	v.Press, v.Goal, v.States = cmp.Or(v.Press, g.rules.Press), cmp.Or(v.Goal, g.rules.Goal), cmp.Or(v.States, g.states)
	d := *g.design
	if v.Size != (Size{}) {
		d.size = v.Size
		if v.Size != g.size && !d.resizable() {
			return nil, g.design.wrongSize(v.Size)
		}
	}
	return d.game(v, g)
}

func (d *design) resizable() bool { return d.holes == nil && d.toggles == nil }

func (d *design) wrappedStencil() linear.Stencil {
	return linear.Stencil{Offsets: d.stencil, WrapsAcross: d.layout.WrapsAcross, WrapsDown: d.layout.WrapsDown}
}

func (d *design) wrongSize(size Size) error {
	if d.namedAs == Orbix {
		return fmt.Errorf("an Orbix board is one row of %d lights, not %v", d.size.Columns, size)
	}
	return fmt.Errorf("a board of %s is %v, not %v", cmp.Or(d.name, "this game"), d.size, size)
}

// game makes a game of the design. Only v.Size may be empty. It takes what it can from an earlier game of the design, if there is one.
func (d *design) game(v Variation, earlier *Game) (*Game, error) {
	if v.States < 2 || v.States > maxStates {
		return nil, fmt.Errorf("a light has from 2 to %d states, not %d", maxStates, v.States)
	}
	if err := cmp.Or(v.Press.UnmarshalText([]byte(v.Press)), v.Goal.UnmarshalText([]byte(v.Goal))); err != nil {
		return nil, err
	}
	d.size = cmp.Or(d.size, v.Size)
	if v.Size != (Size{}) && v.Size != d.size {
		return nil, d.wrongSize(v.Size)
	}
	var goal Board
	if v.Goal != GoalOff && v.Goal != GoalOn {
		var err error
		goal, err = (Notation{size: d.size, usualMarks: true}).parseBoard(string(v.Goal), v.States)
		if err != nil {
			return nil, fmt.Errorf("goal: %w", err)
		}
	}
	g := &Game{design: d, size: cmp.Or(d.size, goal.size, Size{5, 5}), states: v.States, known: new(known)}
	g.rules = Rules{Shape: d.shape(), Press: v.Press}
	if err := g.checkSize(); err != nil {
		return nil, err
	}
	g.wire(earlier)
	if v.Press != PressAny && !g.ButtonsAreLights() {
		return nil, fmt.Errorf("the rule to press %s buttons needs one button for each light, and the game has %s and %s",
			v.Press, prose.Count(g.w.Len(), "button"), prose.Count(g.w.Lights(), "light"))
	}
	return g, g.setGoal(v.Goal, goal)
}

func (g *Game) checkSize() error {
	if err := g.size.check(); err != nil {
		return fmt.Errorf("size %v: %w", g.size, err)
	}
	cells, most, kind := g.size.Lights(), maxGameLights, "a game of its own design"
	switch {
	case linear.Stencil{Offsets: g.design.stencil}.Radius() > 3:
		most, kind = maxListedLights, "a stencil wider than 7"
	case g.states > 2:
		kind = "more than 2 states"
	case g.rules.Shape != Custom:
		return nil
	}
	if cells > most {
		return fmt.Errorf("%v is %s cells, more than the limit of %s for %s", g.size, prose.Number(cells), prose.Number(most), kind)
	}
	return nil
}

func (g *Game) wire(earlier *Game) {
	if earlier != nil && earlier.size == g.size {
		g.lights, g.buttons, g.w, g.linear = earlier.lights, earlier.buttons, earlier.w, earlier.linear
		if g.states != earlier.states {
			g.linear = new(systemOnce)
		}
		return
	}
	d := g.design
	g.lights, g.linear = newNumbering(g.size, d.holes), new(systemOnce)
	stencil, toggles := d.wrappedStencil(), d.toggles
	if toggles == nil {
		for _, place := range g.lights.places {
			reached := stencil.Append(nil, g.size.Rows, g.size.Columns, int(place))
			for i, place := range reached {
				reached[i] = g.lights.numbers[place]
			}
			toggles = append(toggles, slices.DeleteFunc(reached, func(number int32) bool { return number < 0 }))
		}
	}
	switch {
	case toggles == nil:
		g.w = stencil.Wire(g.size.Rows, g.size.Columns)
	case g.lights.holes == nil:
		g.w = linear.Lists(g.size.Rows, g.size.Columns, toggles)
	default:
		g.w = linear.Lists(g.lights.count(), 1, toggles)
	}
	g.buttons = g.lights
	if g.w.Len() != g.w.Lights() {
		g.buttons = newNumbering(Size{1, g.w.Len()}, nil)
	}
}

// setGoal sets a named goal, or else the board. A board that is all off or all on takes that name.
func (g *Game) setGoal(name Goal, board Board) (err error) {
	blank := g.Blank()
	switch name {
	case GoalOff:
		board = blank
	case GoalOn:
		board = blank.Invert()
	default:
		board, err = g.fit(board)
		if err != nil {
			return fmt.Errorf("goal: %w", err)
		}
		name = Goal(board.String())
		if board.Equal(blank) {
			name = GoalOff
		} else if board.Equal(blank.Invert()) {
			name = GoalOn
		}
	}
	g.rules.Goal, g.goal = name, &board
	return nil
}
