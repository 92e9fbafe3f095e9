package flip

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"puzzlepress/internal/prose"
	"puzzlepress/solvers/flip/census"
	"puzzlepress/solvers/flip/effort"
	"puzzlepress/solvers/flip/linear"
)

// A Game is some lights, the buttons that toggle them, a press rule and a goal.
//
// Inside, solvers see only how a board differs from the goal, so that the goal is always a blank board.
type Game struct {
	design          *design
	size            Size
	rules           Rules
	states          int
	goal            *Board
	lights, buttons *numbering
	wiring          *linear.Wiring
	linear          *systemOnce // shared by games that differ only in their rules
	known           *known
}

type systemOnce = effort.Once[linear.System]

// known holds the searches of a whole game, which all its boards share.
type known struct {
	census effort.Once[census.BitTable]
	walk   effort.Once[census.WalkTable]
}

// Name returns the name in the game's file, if it has one.
func (g *Game) Name() string { return g.design.name }

// Size returns the size of the game's boards, holes included.
func (g *Game) Size() Size { return g.size }

// Rules returns the rules, with no field empty.
func (g *Game) Rules() Rules { return g.rules }

// States returns how many states a light has. A press takes each light that it reaches to its next state, and the last back to 0.
func (g *Game) States() int { return g.states }

// Has reports whether there is a light at a cell, rather than a hole or nothing.
func (g *Game) Has(c Cell) bool { return g.lights.has(c) }

// Lights returns the cells that have lights, row by row.
func (g *Game) Lights() []Cell { return g.lights.all() }

// Buttons returns the cells that can be pressed, row by row.
func (g *Game) Buttons() []Cell { return g.buttons.all() }

// ButtonsAreLights reports whether each light is also a button. If not, the buttons are a row of their own.
func (g *Game) ButtonsAreLights() bool { return g.buttons == g.lights }

// ButtonSize returns the size of a Board that stands for presses, such as a quiet pattern.
func (g *Game) ButtonSize() Size { return g.buttons.size }

// AnyButton returns the same game with every button allowed.
func (g *Game) AnyButton() *Game {
	if g.rules.Press == PressAny {
		return g
	}
	free := *g
	free.rules.Press, free.known = PressAny, new(known)
	return &free
}

// String describes the game, as in "5×5 grid, lit buttons only, goal all off".
func (g *Game) String() string {
	var parts []string
	if g.design.name != "" {
		parts = append(parts, g.design.name)
	}
	if g.rules.Shape != Orbix {
		parts = append(parts, g.form())
	}
	if g.states > 2 {
		parts = append(parts, prose.Count(g.states, "state"))
	}
	press, goal := "any button", "goal all "+string(g.rules.Goal)
	if g.rules.Press != PressAny {
		press = string(g.rules.Press) + " buttons only"
	}
	if !g.plainGoal() {
		goal = "goal " + string(g.rules.Goal)
		if g.size.Lights() > mostWrittenOut {
			goal = "goal a pattern"
		}
	}
	return strings.Join(append(parts, press, goal), ", ")
}

// mostWrittenOut is the size of the largest board that is written out in a sentence.
const mostWrittenOut = 200

func (g *Game) form() string {
	lights, l := prose.Count(g.wiring.Lights(), "light"), g.design.layout
	switch {
	case g.rules.Shape != Custom:
		return fmt.Sprintf("%v %s", g.size, map[Shape]string{Grid: "grid", Torus: "torus", King: "grid with diagonals"}[g.rules.Shape])
	case l.Kind == ButtonList || !g.ButtonsAreLights():
		return lights + " and " + prose.Count(g.wiring.Len(), "button")
	case l.Kind != SquareCells:
		return fmt.Sprintf("%s of %s", map[LayoutKind]string{HexCells: "hex board", CubeNet: "cube", Graph: "graph"}[l.Kind], lights)
	case g.design.namedAs == Custom:
		return fmt.Sprintf("%v custom matrix", g.size)
	}
	form := fmt.Sprintf("%v board", g.size)
	if l.WrapsAcross || l.WrapsDown {
		form = "wrapped " + form
	}
	if g.lights.holes != nil {
		form += " with " + prose.Count(g.lights.holes.Weight(), "hole")
	}
	return form
}

// Fingerprint returns text that is equal for two games only if their boards and all their results are.
func (g *Game) Fingerprint() string {
	hash := sha256.New()
	fmt.Fprintln(hash, g.size, g.states, g.rules, g.lights.holes)
	if g.rules.Shape == Custom {
		for button := range int32(g.wiring.Len()) {
			fmt.Fprintln(hash, g.wiring.Reach(button))
		}
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}

// Blank returns the board with every light off.
func (g *Game) Blank() Board {
	if g.states == 2 {
		return g.lights.fromBits(linear.NewBits(g.wiring.Lights()))
	}
	return g.lights.fromDigits(nil, g.states)
}

// Goal returns the solved board.
func (g *Game) Goal() Board { return *g.goal }

func (g *Game) plainGoal() bool { return g.rules.Goal == GoalOff || g.rules.Goal == GoalOn }

// Toggles returns the lights that a button toggles, row by row.
func (g *Game) Toggles(button Cell) []Cell {
	if !g.buttons.has(button) {
		return nil
	}
	return g.lights.cells(slices.Collect(g.wiring.Toggles(g.buttons.number(button))))
}

// Legal reports whether the rules let a button be pressed on a board.
func (g *Game) Legal(b Board, button Cell) bool {
	return g.buttons.has(button) && (g.rules.Press == PressAny || b.Lit(button) == (g.rules.Press == PressLit))
}

// Apply returns the board after some presses, legal or not.
func (g *Game) Apply(b Board, buttons ...Cell) Board {
	var toggled []Cell
	for _, button := range buttons {
		toggled = append(toggled, g.Toggles(button)...)
	}
	if fitted, err := g.fit(b); err == nil {
		b = fitted
	}
	return b.Toggle(toggled...)
}

// PressCounts returns a board of ButtonSize that says how often each button is among the presses, modulo States.
func (g *Game) PressCounts(presses []Cell) Board {
	return g.buttons.fromDigits(nil, g.states).Toggle(presses...)
}

// fit checks that a board belongs to the game, and gives it the game's holes and states.
func (g *Game) fit(b Board) (Board, error) {
	if b.size != g.size {
		return Board{}, fmt.Errorf("the board is %v, but the game is %v", b.size, g.size)
	}
	for place := range g.lights.holes.Ones() {
		if b.lit.Get(place) {
			return Board{}, fmt.Errorf("%v is lit, but the game has a hole there: write a hole as unlit", g.size.cell(place))
		}
	}
	if b.States() != g.states {
		if place := slices.IndexFunc(b.digits, func(digit uint8) bool { return int(digit) >= g.states }); place >= 0 {
			return Board{}, fmt.Errorf("%v is in state %d, but the game's states are 0 to %d", g.size.cell(place), b.digits[place], g.states-1)
		}
		return g.lights.fromDigits(g.lights.digits(b), g.states), nil
	}
	b.holes = g.lights.holes
	return b, nil
}
