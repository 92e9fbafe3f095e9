package linear

import "slices"

// An Offset leads from a button to a light.
type Offset struct{ Down, Across int }

// A Stencil is what every button of a rectangle toggles. A light that it meets twice toggles once.
type Stencil struct {
	Offsets                []Offset
	WrapsAcross, WrapsDown bool
}

// Plus returns the offsets of a button and its orthogonal neighbours.
func Plus() []Offset { return []Offset{{-1, 0}, {0, -1}, {0, 0}, {0, 1}, {1, 0}} }

// Block returns Plus with the diagonal neighbours too.
func Block() []Offset {
	return []Offset{{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 0}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}
}

// Radius returns how far the stencil reaches along a row or a column.
func (s Stencil) Radius() (radius int) {
	for _, o := range s.Offsets {
		radius = max(radius, o.Down, -o.Down, o.Across, -o.Across)
	}
	return radius
}

// Keeps reports whether the stencil is its own image when each offset is moved.
func (s Stencil) Keeps(move func(Offset) Offset) bool {
	return !slices.ContainsFunc(s.Offsets, func(o Offset) bool { return !slices.Contains(s.Offsets, move(o)) })
}

// Append appends the cells of a rectangle that a button reaches.
func (s Stencil) Append(cells []int32, rows, columns, button int) []int32 {
	for _, o := range s.Offsets {
		r, c := button/columns+o.Down, button%columns+o.Across
		if s.WrapsDown {
			r = (r%rows + rows) % rows
		}
		if s.WrapsAcross {
			c = (c%columns + columns) % columns
		}
		if r >= 0 && r < rows && c >= 0 && c < columns {
			cells = append(cells, int32(r*columns+c))
		}
	}
	return cells
}

// Wire returns the wiring of a full rectangle.
func (s Stencil) Wire(rows, columns int) *Wiring {
	w, back := s.wire(rows, columns), s
	back.Offsets = nil
	for _, o := range slices.Backward(s.Offsets) {
		back.Offsets = append(back.Offsets, Offset{-o.Down, -o.Across})
	}
	if !slices.Equal(back.Offsets, s.Offsets) {
		w.pair(back.wire(rows, columns))
	}
	return w
}

func (s Stencil) wire(rows, columns int) *Wiring {
	b, radius := newBuilder(rows, columns, rows*columns), s.Radius()
	var lights []int32
	for row := range rows {
		// Rows away from the edges are all alike.
		if row > radius && row < rows-radius {
			b.kind = append(b.kind, b.kind[(row-1)*columns:]...)
			continue
		}
		for column := range columns {
			lights = s.Append(lights[:0], rows, columns, row*columns+column)
			b.add(lights)
		}
	}
	return b.Wiring
}
