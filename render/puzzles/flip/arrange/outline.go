package arrange

import (
	"slices"

	"puzzlepress/render/scene"
	"puzzlepress/solvers/flip"
)

// A side is one edge of a cell, from a corner, going clockwise round the cell.
type side struct{ x, y, dx, dy int }

// Outline returns the boundary of some square or hex cells, with round corners.
func (p *Plan) Outline(cells []flip.Cell) (path scene.Path) {
	switch p.Kind {
	case flip.HexCells:
		return p.hexOutline(cells)
	case flip.CubeNet:
		for _, face := range p.Faces {
			box := p.Face(face)
			on := slices.DeleteFunc(slices.Clone(cells), func(c flip.Cell) bool { return !box.Touches(p.Cell(p.Light(c))) })
			path = append(path, Squares(box.Min.Add(float64(1-face.Corner.Column), float64(1-face.Corner.Row)), on)...)
		}
		return path
	default:
		return Squares(p.first.Add(-0.5, -0.5), cells)
	}
}

// boundary returns the sides of some cells in order, and which of them no two cells share.
func boundary(cells []flip.Cell, sidesOf func(flip.Cell) []side) (sides []side, open map[side]bool) {
	open = map[side]bool{}
	for _, c := range cells {
		for _, s := range sidesOf(c) {
			// Two cells that share a side run along it in opposite ways.
			if back := (side{s.x + s.dx, s.y + s.dy, -s.dx, -s.dy}); open[back] {
				open[back] = false
			} else {
				sides, open[s] = append(sides, s), true
			}
		}
	}
	return sides, open
}

// trace follows each loop of open sides. ways lists the sides that may follow one, and bends how much of a side each turn rounds off.
func trace(sides []side, open map[side]bool, ways func(side) []side, bends []float64, along func(s side, share float64) scene.Point) (path scene.Path) {
	for _, first := range sides {
		if !open[first] {
			continue
		}
		path = path.MoveTo(along(first, 0.5))
		for s := first; open[first]; {
			const handle = 1 - 0.5523
			choices := ways(s)
			turn := slices.IndexFunc(choices, func(way side) bool { return open[way] })
			next, bend := choices[turn], bends[turn]
			path = path.LineTo(along(s, 1-bend)).CurveTo(along(s, 1-bend*handle), along(next, bend*handle), along(next, bend))
			s, open[next] = next, false
		}
		path = path.Close()
	}
	return path
}

// Squares returns the boundary of some cells of a grid that starts at a corner.
func Squares(corner scene.Point, cells []flip.Cell) scene.Path {
	sides, open := boundary(cells, func(c flip.Cell) []side {
		x, y := c.Column-1, c.Row-1
		return []side{{x, y, 1, 0}, {x + 1, y, 0, 1}, {x + 1, y + 1, -1, 0}, {x, y + 1, 0, -1}}
	})
	ways := func(s side) []side {
		x, y := s.x+s.dx, s.y+s.dy
		return []side{{x, y, -s.dy, s.dx}, {x, y, s.dx, s.dy}, {x, y, s.dy, -s.dx}}
	}
	// Outer corners follow the round of a button, and inner ones are tight.
	return trace(sides, open, ways, []float64{0.5, 0.5, 0.3}, func(s side, share float64) scene.Point {
		return corner.Add(float64(s.x)+share*float64(s.dx), float64(s.y)+share*float64(s.dy))
	})
}

// hexOutline counts across in half cells, and down in thirds of a row.
func (p *Plan) hexOutline(cells []flip.Cell) scene.Path {
	steps := [][2]int{{1, 1}, {0, 2}, {-1, 1}, {-1, -1}, {0, -2}, {1, -1}}
	sides, open := boundary(cells, func(c flip.Cell) (all []side) {
		x, y := 2*(c.Column-1)-(c.Row-1), 3*(c.Row-1)-2
		for _, step := range steps {
			all = append(all, side{x, y, step[0], step[1]})
			x, y = x+step[0], y+step[1]
		}
		return all
	})
	ways := func(s side) []side {
		i := slices.Index(steps, [2]int{s.dx, s.dy})
		right, left := steps[(i+1)%6], steps[(i+5)%6]
		return []side{{s.x + s.dx, s.y + s.dy, right[0], right[1]}, {s.x + s.dx, s.y + s.dy, left[0], left[1]}}
	}
	return trace(sides, open, ways, []float64{0.2, 0.15}, func(s side, share float64) scene.Point {
		return p.first.Add((float64(s.x)+share*float64(s.dx))/2, (float64(s.y)+share*float64(s.dy))*HexRow/3)
	})
}
