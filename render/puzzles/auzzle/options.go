package auzzle

import (
	"fmt"

	"puzzlepress/internal/textfile"
	"puzzlepress/solvers/auzzle"
)

// BitsOption chooses a standard puzzle. Bits is 0 when not given, which leaves the solver to choose.
type BitsOption struct {
	Bits magnetCount `placeholder:"3|4" help:"Magnets in a piece (default 3, or 4 for the four-magnet pieces)."`
}

type magnetCount int

func (m *magnetCount) UnmarshalText(text []byte) error {
	if string(text) != "3" && string(text) != "4" {
		return fmt.Errorf("a piece has 3 or 4 magnets, not %q", text)
	}
	*m = magnetCount(text[0] - '0')
	return nil
}

// Standard returns the puzzle as it is sold.
func (o BitsOption) Standard() (*auzzle.Puzzle, error) { return auzzle.New(int(o.Bits)) }

// PuzzleOptions choose any puzzle.
type PuzzleOptions struct {
	BitsOption `embed:""`
	Pieces     *string `placeholder:"00771346" help:"Any eight pieces, in hex, for a misassembled puzzle."`
}

// Puzzle returns the puzzle that the options choose.
func (o PuzzleOptions) Puzzle() (*auzzle.Puzzle, error) {
	if o.Pieces == nil {
		return o.Standard()
	}
	return auzzle.Assemble(*o.Pieces, int(o.Bits))
}

// SeedOption chooses a scramble.
type SeedOption struct {
	Seed uint64 `default:"1" placeholder:"N" help:"Which state random stands for (default 1)."`
}

// StateOptions say how to read a state.
type StateOptions struct {
	BitsOption `embed:""`
	SeedOption `embed:""`
}

// A Position is a state, and the options that say how to read it.
type Position struct {
	State        string `arg:"" help:"The top layer, a slash and the bottom layer, as in 0123/4567; or random, solved or @FILE."`
	StateOptions `embed:""`
}

// MethodOption chooses how to solve.
type MethodOption struct {
	Method auzzle.Method `default:"shortest" placeholder:"shortest|magic|magnets" help:"Fewest moves, the method for people, or the best by magnets alone (default shortest)."`
}

// Read returns the state that a word stands for, and the puzzle made of its pieces.
func (o StateOptions) Read(input textfile.Input, word string) (*auzzle.Puzzle, auzzle.State, error) {
	text, file, err := input(word)
	if err != nil {
		return nil, auzzle.State{}, err
	}
	puzzle, state, err := auzzle.Read(text, int(o.Bits), o.Seed)
	return puzzle, state, textfile.InFile(file, err)
}

// What a painter shows on the pieces.
const (
	showMagnets = "magnets"
	showMates   = "mates"
	showNothing = "nothing"
)

// The parts that several figures have.
const (
	arrowsPart   = "arrows"
	frontPart    = "front"
	backPart     = "back"
	roundPart    = "round"
	unrolledPart = "unrolled"
)

// numbering is the option of every figure that names pieces.
type numbering struct {
	Decimal bool `help:"Number the pieces in decimal, so that B, D and E are 11, 13 and 14."`
}

// look is the options of every figure that draws the whole puzzle.
type look struct {
	Body      string `enum:"barrel,drum" default:"barrel" placeholder:"barrel|drum" help:"The real barrel with its caps, or the two layers as an open drum (default barrel)."`
	numbering `embed:""`
}

// ownersLook shows the magnets unless told otherwise, and matesLook the pieces.
type ownersLook struct {
	Show string `enum:"magnets,mates" default:"magnets" placeholder:"magnets|mates" help:"The magnets, as an owner sees them, or the pieces, with mates alike."`
	look `embed:""`
}

type matesLook struct {
	Show string `enum:"mates,magnets" default:"mates" placeholder:"mates|magnets" help:"The pieces, with mates alike, or the magnets."`
	look `embed:""`
}
