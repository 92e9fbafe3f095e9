package auzzle

import (
	"slices"
	"strconv"
	"sync"

	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/auzzle"
)

// A painter draws one puzzle in one way. It keeps what repeats as symbols, which the frames of a film share.
type painter struct {
	*figure.Context
	Theme           palette
	puzzle          *auzzle.Puzzle
	show            string
	capped, decimal bool

	shadow               func() *scene.Group
	tiles                scene.Symbols[face]
	bodies               scene.Symbols[body]
	names                scene.Symbols[float64]
	caps                 scene.Symbols[halfCap]
	arrows               scene.Symbols[auzzle.Move]
	wrappings, flatMarks scene.Symbols[wrapping]
	// thumbnail asks for few shades, where a picture is small and its bytes count.
	thumbnail bool
}

func newPainter(c *figure.Context, puzzle *auzzle.Puzzle, show string, l look) *painter {
	p := &painter{Context: c, Theme: paletteOf(c.Theme), puzzle: puzzle, show: show, capped: l.Body != "drum", decimal: l.Decimal}
	p.shadow = sync.OnceValue(p.drawShadow)
	return p
}

// A pose is a state, perhaps a share t of the way through a move.
type pose struct {
	state auzzle.State
	move  auzzle.Move
	t     float64
	// arrow asks for the move to be marked.
	arrow bool
	// faded are the slots that a strip plays down.
	faded [8]bool
}

func atRest(state auzzle.State) pose { return pose{state: state} }

// click is how far the magnets have jumped to their new places. They hold until
// their new partners are almost opposite.
func (o pose) click() float64 { return min(max((o.t-0.8)/0.2, 0), 1) }

func (o pose) clicked() bool { return o.click() > 0.501 }

// shown is the state that the magnets show.
func (o pose) shown() auzzle.State {
	if o.clicked() {
		return o.state.Apply(o.move)
	}
	return o.state
}

// number names a piece.
func (p *painter) number(piece auzzle.Piece) string {
	if p.decimal {
		return strconv.Itoa(int(piece))
	}
	return piece.String()
}

// mateClass numbers a piece's pair of mates, from 0.
func (p *painter) mateClass(piece auzzle.Piece) int {
	lesser := func(piece auzzle.Piece) auzzle.Piece { return min(piece, piece.Mate(p.puzzle.Bits())) }
	var classes []auzzle.Piece
	for _, other := range p.puzzle.Pieces() {
		classes = append(classes, lesser(other))
	}
	slices.Sort(classes)
	// A piece of a pair alone need not be one of the puzzle's.
	class, _ := slices.BinarySearch(slices.Compact(classes), lesser(piece))
	return class
}

func (p *painter) mateColor(piece auzzle.Piece) scene.Color {
	return p.Theme.Mates[p.mateClass(piece)%len(p.Theme.Mates)]
}

// faded plays a piece's colour down, except in line art, where a grey would be another piece's.
func (p *painter) faded(color scene.Color) scene.Color {
	if p.Theme.Plain {
		return color
	}
	return color.Mix(p.Theme.Background, 0.7)
}

// edge is the outline of a surface.
func (p *painter) edge(fill scene.Color) scene.Color {
	switch {
	case !p.Theme.Plain:
		return fill.Darker(0.42)
	case fill.Contrast(p.Theme.Ink) < 2:
		return p.Theme.Ink.Mix(p.Theme.Background, 0.5)
	}
	return p.Theme.Ink
}

// shades returns the steps in a gradient: more on paper, where one drum may fill the sheet.
func (p *painter) shades(onScreen int) int {
	switch {
	case p.Enlarged:
		return 5 * onScreen
	case p.Aspect > 0:
		return 3 * onScreen
	case p.thumbnail:
		return (onScreen + 3) / 4
	}
	return onScreen
}
