package flip

import (
	"fmt"
	"strconv"

	"puzzlepress/render/scene"
	"puzzlepress/solvers/flip"
)

// boardPlace is the kind of place that one of several boards is.
const boardPlace = "flip.place.board"

// places yields the lights of a board, its buttons if they stand apart, and its rows, columns and faces.
func (p *plate) places(yield func(scene.Place) bool) {
	more := true
	place := func(place scene.Place, box scene.Box) {
		place.Box, place.Behind = p.box(box), p.Board
		more = more && (box.Empty() || yield(place))
	}
	size := p.game.Size()
	rows, columns := make([]scene.Box, size.Rows), make([]scene.Box, size.Columns)
	for i := 0; more && i < size.Lights(); i++ {
		light := flip.Cell{Row: i/size.Columns + 1, Column: i%size.Columns + 1}
		if !p.game.Has(light) {
			continue
		}
		box, id := p.plan.Cell(p.plan.Light(light)), strconv.Itoa(light.Column)
		if p.hex { // a ring is a circle, though the cell is taller than it is wide
			box = scene.Box{Min: box.Center(), Max: box.Center()}.Grow(0.5)
		}
		if !p.plan.Free() {
			id = fmt.Sprintf("%d,%d", light.Row, light.Column)
		}
		place(scene.Place{Kind: "flip.place.light", ID: id, Bare: true, Round: true}, box)
		if p.hex { // its columns slant, and a box round one would hold other lights
			place(scene.Place{Kind: "figure.place.column", ID: strconv.Itoa(light.Column), Round: true}, box)
		}
		rows[light.Row-1], columns[light.Column-1] = rows[light.Row-1].Union(box), columns[light.Column-1].Union(box)
	}
	if p.plan.Apart {
		for _, button := range p.game.Buttons() {
			place(scene.Place{Kind: "flip.place.button", ID: strconv.Itoa(button.Column)}, p.plan.Cell(p.plan.Button(button)))
		}
	}
	if p.plan.Free() {
		return
	}
	for i, box := range rows {
		place(scene.Place{Kind: "figure.place.row", ID: strconv.Itoa(i + 1)}, box)
	}
	for i, box := range columns {
		if !p.hex {
			place(scene.Place{Kind: "figure.place.column", ID: strconv.Itoa(i + 1)}, box)
		}
	}
	for _, face := range p.plan.Faces {
		place(scene.Place{Kind: "flip.place.face", ID: face.Name}, p.plan.Face(face))
	}
}
