package flip

import (
	"errors"

	"puzzlepress/solvers/flip/linear"
)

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
