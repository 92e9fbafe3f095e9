package flip

import (
	"slices"

	"puzzlepress/solvers/flip/linear"
)

// A Shape is a short name for a game file that says only what a press toggles.
type Shape string

// The shapes.
const (
	Grid   Shape = "grid"
	Torus  Shape = "torus"
	King   Shape = "king"
	Orbix  Shape = "orbix"
	Custom Shape = "custom" // of a game that no shape names; NewGame does not make these
)

// shapeFiles holds the game file of each shape.
var shapeFiles = map[Shape]string{
	Grid:  "stencil: 010/111/010",
	Torus: "stencil: 010/111/010\nwrap: true",
	King:  "stencil: 111/111/111",
	Orbix: orbixFile,
}

// UnmarshalText reads the name of a shape other than Custom.
func (s *Shape) UnmarshalText(text []byte) error {
	return choose(s, "shape", text, Grid, Torus, King, Orbix)
}

// NewGame returns a game. The zero Size stands for 5×5, or for the 1×12 of Orbix.
func NewGame(size Size, rules Rules) (*Game, error) {
	rules, err := rules.filled()
	if err != nil {
		return nil, err
	}
	game, err := ParseGame(string(rules.Shape), shapeFiles[rules.Shape])
	if err != nil {
		return nil, err
	}
	game.design.namedAs = rules.Shape
	if rules.Shape == Orbix {
		game.design.name = "Orbix" // its file is that of game 1
	}
	return game.With(Variation{Size: size, Press: rules.Press, Goal: rules.Goal})
}

// shape returns the shape that has the design's wiring, or Custom.
func (d *design) shape() Shape {
	l, plus := d.layout, slices.Equal(d.stencil, linear.Plus())
	switch {
	case d.namedAs != "":
		return d.namedAs
	case l.Kind != SquareCells || !d.resizable() || l.WrapsAcross != l.WrapsDown:
		return Custom
	case plus && l.WrapsDown:
		return Torus
	case plus:
		return Grid
	case slices.Equal(d.stencil, linear.Block()) && !l.WrapsDown:
		return King
	}
	return Custom
}

// lattice reports whether the game is a plain grid, torus or king's board, which may be of any size.
func (g *Game) lattice() bool { return g.rules.Shape != Custom && g.rules.Shape != Orbix }
