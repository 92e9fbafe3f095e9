package auzzle

import (
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/auzzle"
)

// Held is the barrel as its owner holds it, in layers of one size, from which any view can be put together.
// It looks the same from behind, where the left column is the back-right one and the right column the back-left.
type Held struct {
	// Body is the barrel with no magnets.
	Body *scene.Group
	// Moves are the body in each of the six moves, with an arrow.
	Moves []*scene.Group
	// Columns are the left and the right one, each with its pairs of magnets from the left.
	Columns [2][]HeldPair
}

// A HeldPair is a top magnet and the one under it, in their grooves.
type HeldPair struct{ In, Out *scene.Group }

// Hold draws the layers of a puzzle's barrel.
func Hold(c *figure.Context, puzzle *auzzle.Puzzle) Held {
	p, bits := newPainter(c, puzzle, showMagnets, look{}), puzzle.Bits()
	blank := newPainter(c, puzzle, showNothing, look{})
	p.thumbnail, blank.thumbnail = true, true
	held := Held{Body: blank.round(pose{}, 0, drumWidth)}
	for _, move := range auzzle.Moves() {
		held.Moves = append(held.Moves, blank.icon(move, drumWidth))
	}
	var turns [8]rotation
	for _, part := range paintOrder(pose{}, p.camera()) {
		if part.slot != noSlot {
			turns[part.slot] = part.turn
		}
	}
	for column := range auzzle.Slot(2) {
		for magnet := range bits {
			pair := func(shows uint8) *scene.Group {
				g, view := &scene.Group{}, auzzle.View{Bits: bits, Columns: [4]uint8{shows, shows}}
				g.Place(p.wrapped(wrapping{p.magnetFace(view, column), magnet, turns[column]}), 0, 0)
				g.Place(p.wrapped(wrapping{p.magnetFace(view, column+4), bits - 1 - magnet, turns[column+4]}), 0, 0)
				return p.boxed(g)
			}
			held.Columns[column] = append(held.Columns[column], HeldPair{pair(1<<bits - 1), pair(0)})
		}
	}
	return held
}

// icon is a small picture of a move, with no text: a blank barrel whose turning part is coloured and has an arrow.
func (p *painter) icon(move auzzle.Move, width float64) *scene.Group {
	return p.round(pose{move: move, t: 0.14, arrow: true}, 0, width)
}
