package flip

import (
	"cmp"
	"errors"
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
			v.Press, prose.Count(g.wiring.Len(), "button"), prose.Count(g.wiring.Lights(), "light"))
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
		g.lights, g.buttons, g.wiring, g.linear = earlier.lights, earlier.buttons, earlier.wiring, earlier.linear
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
		g.wiring = stencil.Wire(g.size.Rows, g.size.Columns)
	case g.lights.holes == nil:
		g.wiring = linear.Lists(g.size.Rows, g.size.Columns, toggles)
	default:
		g.wiring = linear.Lists(g.lights.count(), 1, toggles)
	}
	g.buttons = g.lights
	if g.wiring.Len() != g.wiring.Lights() {
		g.buttons = newNumbering(Size{1, g.wiring.Len()}, nil)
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

// A point is in space: x to the right, y down and z towards the viewer. Its
// unit is half a cell, so that the centres of cells are whole numbers.
type point [3]int

func (p point) plus(q point, times int) point {
	return point{p[0] + times*q[0], p[1] + times*q[1], p[2] + times*q[2]}
}

// A cubeCell is a cell's centre, with the directions out of its face and along the net's rows and columns.
type cubeCell struct{ centre, out, across, down point }

// foldCube makes the design a cube's net, on which its stencil goes on over the edges.
func (d *design) foldCube(side int) error {
	x, y, z, back := point{1, 0, 0}, point{0, 1, 0}, point{0, 0, 1}, func(p point) point { return point{}.plus(p, -1) }
	d.size = Size{3 * side, 4 * side}
	d.holes = Board{size: d.size, lit: linear.NewBits(d.size.Lights())}.Invert().lit
	cells := make([]cubeCell, d.size.Lights())
	for _, f := range []struct {
		name              string
		row, column       int
		out, across, down point
	}{
		{"up", 0, 1, back(y), x, z}, {"left", 1, 0, back(x), z, y}, {"front", 1, 1, z, x, y},
		{"right", 1, 2, x, back(z), y}, {"back", 1, 3, back(z), back(x), y}, {"down", 2, 1, y, x, back(z)},
	} {
		corner := Cell{f.row*side + 1, f.column*side + 1}
		d.layout.Faces = append(d.layout.Faces, Face{f.name, corner, side})
		for i := range side * side {
			place := d.size.index(Cell{corner.Row + i/side, corner.Column + i%side})
			centre := point{}.plus(f.out, side).plus(f.across, 2*(i%side)-side+1).plus(f.down, 2*(i/side)-side+1)
			cells[place] = cubeCell{centre, f.out, f.across, f.down}
			d.holes.Flip(int(place))
		}
	}
	lights, numbers := newNumbering(d.size, d.holes), map[point]int32{}
	for number, place := range lights.places {
		numbers[cells[place].centre] = int32(number)
	}
	d.toggles = make([][]int32, lights.count())
	for _, offset := range d.stencil {
		if offset.Down != 0 && offset.Across != 0 {
			return errors.New("a cube's stencil must keep to its middle row and column: a diagonal has nowhere to go at a corner")
		}
		for number, place := range lights.places {
			d.toggles[number] = append(d.toggles[number], numbers[cells[place].walk(offset, numbers)])
		}
	}
	return nil
}

// walk returns the centre that a straight offset leads to.
func (c cubeCell) walk(offset linear.Offset, centres map[point]int32) point {
	steps, heading := offset.Down+offset.Across, c.down
	if offset.Across != 0 {
		heading = c.across
	}
	if steps < 0 {
		steps, heading = -steps, point{}.plus(heading, -1)
	}
	at, out := c.centre, c.out
	for range steps {
		next := at.plus(heading, 2)
		if _, onFace := centres[next]; !onFace {
			next = at.plus(heading, 1).plus(out, -1)
			out, heading = heading, point{}.plus(out, -1)
		}
		at = next
	}
	return at
}
