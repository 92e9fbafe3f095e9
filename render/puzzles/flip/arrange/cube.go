package arrange

import (
	"math"
	"slices"

	"puzzlepress/render/scene"
	"puzzlepress/solvers/flip"
)

// Upright returns a cube's net three faces wide and four high, for a narrow screen.
// Only the back moves: from the far right to the foot, where it lies upside down.
func (p *Plan) Upright() *Plan {
	upright := *p
	upright.upright, upright.Width, upright.Height = true, p.Height, p.Width
	return &upright
}

// Turned reports whether a light is on the back of an upright net.
func (p *Plan) Turned(c flip.Cell) bool { return p.upright && c.Column > 3*p.Faces[0].Side }

// onNet returns how far a cube's light lies from cell (1,1).
func (p *Plan) onNet(c flip.Cell) (x, y float64) {
	side, row, column := p.Faces[0].Side, c.Row-1, c.Column-1
	if p.Turned(c) {
		row, column = 5*side-1-row, 5*side-1-column
	}
	return float64(column) + FaceGap*float64(column/side), float64(row) + FaceGap*float64(row/side)
}

// Face returns the box of a face of a cube.
func (p *Plan) Face(f flip.Face) scene.Box {
	opposite := flip.Cell{Row: f.Corner.Row + f.Side - 1, Column: f.Corner.Column + f.Side - 1}
	return p.Cell(p.Light(f.Corner)).Union(p.Cell(p.Light(opposite)))
}

// Folds joins, across the four corners round the front, the rows and columns that meet when the net is folded.
// It joins one in every so many.
func (p *Plan) Folds(every int) (arcs scene.Path) {
	front := p.Faces[slices.IndexFunc(p.Faces, func(f flip.Face) bool { return f.Name == "front" })]
	box := p.Face(front).Grow(FaceGap)
	for quarter, corner := range []scene.Point{box.Max, {X: box.Min.X, Y: box.Max.Y}, box.Min, {X: box.Max.X, Y: box.Min.Y}} {
		for i := 0; i < front.Side; i += every {
			radius, start := float64(i)+0.5, float64(quarter)*math.Pi/2
			arcs = arcs.MoveTo(corner.Polar(radius, start).Polar(FaceGap, start-math.Pi/2)).
				Arc(corner, radius, radius, start, math.Pi/2).LineTo(corner.Polar(radius, start+math.Pi/2).Polar(FaceGap, start+math.Pi))
		}
	}
	return arcs
}
