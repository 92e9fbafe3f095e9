package auzzle

import (
	"slices"
	"strings"

	"puzzlepress/render/scene"
	"puzzlepress/solvers/auzzle"
)

// The kinds of place, which are also the messages that name them.
const (
	piecePlace  = "auzzle.place.piece"
	slotPlace   = "auzzle.place.slot"
	columnPlace = "auzzle.place.column"
	statePlace  = "auzzle.place.state"
	movePlace   = "auzzle.place.move"
	casePlace   = "auzzle.place.case"
)

func slotID(slot auzzle.Slot) string { return strings.ReplaceAll(slot.String(), " ", "-") }

func (p *painter) pieceAt(piece auzzle.Piece, box scene.Box) scene.Place {
	return scene.Place{Kind: piecePlace, ID: p.number(piece), Bare: true, Box: box}
}

// placePieces names the pieces, slots and columns of a state. A slot that is out of sight has an empty box,
// and one that does not fill its box has an outline.
func (p *painter) placePieces(g *scene.Group, state auzzle.State, boxes [8]scene.Box, outlines [8]scene.Path) {
	g.AddPlaces(func(yield func(scene.Place) bool) {
		for slot := range auzzle.Slot(8) {
			box := boxes[slot]
			if box.Empty() {
				continue
			}
			piece := p.pieceAt(state[slot], box)
			piece.Outline = outlines[slot]
			if !yield(piece) || !yield(scene.Place{Kind: slotPlace, ID: slotID(slot), Bare: true, Box: box, Outline: outlines[slot]}) {
				return
			}
			if slot >= 4 || boxes[slot+4].Empty() {
				continue
			}
			both := append(slices.Clip(outlines[slot]), outlines[slot+4]...)
			if !yield(scene.Place{Kind: columnPlace, ID: slot.Column(), Bare: true, Box: box.Union(boxes[slot+4]), Outline: both}) {
				return
			}
		}
	})
}
