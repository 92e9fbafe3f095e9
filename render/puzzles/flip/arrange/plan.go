// Package arrange says where the lights and buttons of any game lie, for figures and playable boards alike.
package arrange

import (
	"cmp"
	"math"
	"slices"

	"puzzlepress/render/scene"
	"puzzlepress/solvers/flip"
)

const (
	// HexRow is the distance between rows of hexagons, which stand on a corner.
	HexRow = 0.8660254037844386
	// FaceGap parts the faces of a cube's net.
	FaceGap = 0.42
	// ShapedRim is how far a plate that follows its cells reaches past them.
	ShapedRim = 0.12
	// listPitch is the distance between the lights of a list, and between buttons that stand apart.
	listPitch = 1.25
	// listRow is how many of them make a row.
	listRow = 10
	// underButton is the room for the number under a button that stands apart.
	underButton = 0.55
)

// A Plan is a game laid flat. Its unit is a cell, the room that one light takes, and y grows downwards.
type Plan struct {
	Game *flip.Game
	flip.Layout
	// Width and Height hold every cell.
	Width, Height float64
	// Apart says that the buttons are drawn under the lights, and not on them.
	Apart bool
	// Wires are the edges of a graph, or join the buttons of a short list to their lights.
	Wires []Wire

	// lights is nil where a light's row and column give its place.
	lights, buttons []scene.Point
	// first is the middle of cell (1,1).
	first scene.Point
	holes bool
	// solid says that the lights lie on a ball.
	solid bool
	// upright says that a cube's back lies under its other faces.
	upright bool
	// tray holds the buttons that stand apart.
	tray scene.Box
}

// A Wire joins a button to a light. A far one runs behind a solid.
type Wire struct {
	Button, Light flip.Cell
	Far           bool
}

// Of returns the plan of a game, which is the same on every machine.
func Of(game *flip.Game) *Plan {
	p := &Plan{Game: game, Layout: game.Layout(), Apart: !game.ButtonsAreLights(), first: scene.Pt(0.5, 0.5)}
	switch {
	case p.Positions != nil:
		p.layPositions()
	case p.Kind == flip.Graph:
		p.layGraph()
	case p.Kind == flip.ButtonList:
		p.Apart = true
		p.lights, p.Width, p.Height = rows(game.Size().Columns, listPitch)
	default:
		p.layCells()
	}
	if p.Apart {
		p.layButtons()
	}
	return p
}

// Free reports whether the lights go by their numbers, as those of a graph do, and not by row and column.
func (p *Plan) Free() bool { return p.lights != nil }

// Rectangle reports whether the plan is only square cells, with no hole.
func (p *Plan) Rectangle() bool { return p.Kind == flip.SquareCells && !p.holes && !p.Apart }

// Light returns the middle of a light.
func (p *Plan) Light(c flip.Cell) scene.Point {
	if p.Free() {
		return p.lights[c.Column-1]
	}
	x, y := float64(c.Column-1), float64(c.Row-1)
	switch p.Kind {
	case flip.HexCells:
		x, y = x-y/2, y*HexRow
	case flip.CubeNet:
		x, y = p.onNet(c)
	default:
	}
	return p.first.Add(x, y)
}

// Button returns the middle of a button.
func (p *Plan) Button(c flip.Cell) scene.Point {
	if p.Apart {
		return p.buttons[c.Column-1]
	}
	return p.Light(c)
}

// Cell returns the box of the cell round a middle.
func (p *Plan) Cell(middle scene.Point) scene.Box {
	half := 0.5
	if p.Kind == flip.HexCells {
		half /= HexRow
	}
	return scene.Box{Min: middle.Add(-0.5, -half), Max: middle.Add(0.5, half)}
}

// Plate returns what lies behind the lights and buttons: fill the path, and widen it by the rim with a round stroke.
func (p *Plan) Plate() (outline scene.Path, rim float64) {
	rounded := func(b scene.Box) scene.Path { return scene.RoundRect(b.Min.X, b.Min.Y, b.Size().X, b.Size().Y, 0.3) }
	switch {
	case p.solid && !p.Apart:
		return scene.Circle(scene.Pt(p.Width/2, p.Height/2), p.Width/2), 0.22
	case p.Free() || p.Rectangle():
		return rounded(scene.BoxAt(0, 0, p.Width, p.Height)), 0.22
	case p.Kind == flip.CubeNet:
		for _, face := range p.Faces {
			outline = append(outline, rounded(p.Face(face))...)
		}
	default:
		outline = p.Outline(p.Game.Lights())
	}
	if p.Apart {
		outline = append(outline, rounded(p.tray)...)
	}
	return outline, ShapedRim
}

func (p *Plan) layCells() {
	size := p.Game.Size()
	// Only a game of its own design can have holes, and the others may be too large to list.
	if p.Game.Rules().Shape != flip.Custom {
		p.Width, p.Height = float64(size.Columns), float64(size.Rows)
		return
	}
	lights := p.Game.Lights()
	p.holes = len(lights) < size.Lights()
	var all scene.Box
	for _, light := range lights {
		all = all.Union(p.Cell(p.Light(light)))
	}
	if p.Kind == flip.SquareCells { // an empty row keeps its number
		all = scene.BoxAt(0, 0, float64(size.Columns), float64(size.Rows))
	}
	p.first, p.Width, p.Height = p.first.Add(-all.Min.X, -all.Min.Y), all.Size().X, all.Size().Y
}

// rows sets points in rows of even length.
func rows(count int, rowPitch float64) (points []scene.Point, width, height float64) {
	lines := (count + listRow - 1) / listRow
	each := (count + lines - 1) / lines
	if count > listRow*listRow {
		each = listRow * int(math.Ceil(math.Sqrt(float64(count))/listRow))
	}
	for i := range count {
		points = append(points, scene.Pt(0.5+listPitch*float64(i%each), 0.5+rowPitch*float64(i/each)))
	}
	return points, 1 + listPitch*float64(each-1), points[count-1].Y + 0.5
}

func shift(points []scene.Point, dx, dy float64) {
	for i := range points {
		points[i] = points[i].Add(dx, dy)
	}
}

// layButtons sets the buttons under the lights. Where each make one row, wires show what toggles what.
func (p *Plan) layButtons() {
	buttons := p.Game.Buttons()
	points, width, height := rows(len(buttons), listPitch+underButton)
	gap := 0.6
	if p.Kind == flip.ButtonList && p.Positions == nil && max(len(p.lights), len(buttons)) <= listRow {
		gap = 0.9 + 0.08*max(width, p.Width)
		for _, button := range buttons {
			for _, light := range p.Game.Toggles(button) {
				p.Wires = append(p.Wires, Wire{Button: button, Light: light})
			}
		}
	}
	whole := max(width, p.Width)
	shift(p.lights, (whole-p.Width)/2, 0)
	p.first.X += (whole - p.Width) / 2
	p.tray = scene.BoxAt((whole-width)/2, p.Height+gap, width, height+underButton)
	shift(points, p.tray.Min.X, p.tray.Min.Y)
	p.buttons, p.Width, p.Height = points, whole, p.tray.Max.Y
}

// layPositions scales the positions of a game's file.
func (p *Plan) layPositions() {
	largest := math.SmallestNonzeroFloat64
	for _, at := range p.Positions {
		largest = max(largest, math.Abs(at.X), math.Abs(at.Y))
	}
	for _, at := range p.Positions {
		p.lights = append(p.lights, scene.Pt(at.X/largest, at.Y/largest))
		p.solid = p.solid || at.Near != p.Positions[0].Near
	}
	p.Width, p.Height = spread(p.lights, p.numberedEdges())
	if p.solid {
		middle, radius := scene.Pt(p.Width/2, p.Height/2), 0.0
		for _, at := range p.lights {
			radius = max(radius, at.Distance(middle)+0.55)
		}
		shift(p.lights, radius-middle.X, radius-middle.Y)
		p.Width, p.Height = 2*radius, 2*radius
	}
	nearest, farthest := math.Inf(-1), math.Inf(1)
	for _, at := range p.Positions {
		nearest, farthest = max(nearest, at.Near), min(farthest, at.Near)
	}
	for _, edge := range p.Edges {
		near := (p.Positions[edge[0].Column-1].Near + p.Positions[edge[1].Column-1].Near) / 2
		p.Wires = append(p.Wires, Wire{edge[0], edge[1], near-farthest < 0.47*(nearest-farthest)})
	}
}

func (p *Plan) numberedEdges() (edges [][2]int) {
	for _, edge := range p.Edges {
		edges = append(edges, [2]int{edge[0].Column - 1, edge[1].Column - 1})
	}
	return edges
}

// spread scales points so that their lights keep apart and their edges show, and moves them to the origin.
func spread(points []scene.Point, edges [][2]int) (width, height float64) {
	const leastApart, usualEdge, widest = 1.11, 1.8, 400
	lengths := []float64{}
	for _, edge := range edges {
		if length := distance(points[edge[0]], points[edge[1]]); length > 0 {
			lengths = append(lengths, length)
		}
	}
	scale := leastApart / closest(points)
	slices.Sort(lengths)
	if len(lengths) > 0 {
		scale = max(scale, usualEdge/lengths[len(lengths)/2])
	}
	low, size := extent(points)
	scale = min(scale, widest/max(size.X, size.Y))
	for i, at := range points {
		points[i] = scene.Pt(0.5+settled((at.X-low.X)*scale), 0.5+settled((at.Y-low.Y)*scale))
	}
	return 1 + settled(size.X*scale), 1 + settled(size.Y*scale)
}

// closest returns the least distance between two points that differ.
func closest(points []scene.Point) float64 {
	least := math.Inf(1)
	for i, a := range points {
		for _, b := range points[:i] {
			if d := distance(a, b); d > 0 {
				least = min(least, d)
			}
		}
	}
	return least
}

func extent(points []scene.Point) (low, size scene.Point) {
	low, high := points[0], points[0]
	for _, at := range points {
		low, high = scene.Pt(min(low.X, at.X), min(low.Y, at.Y)), scene.Pt(max(high.X, at.X), max(high.Y, at.Y))
	}
	return low, high.Add(-low.X, -low.Y)
}

// MiddleFirst lists the buttons by their distance from the middle.
func (p *Plan) MiddleFirst() []flip.Cell {
	buttons, middle := p.Game.Buttons(), scene.Pt(p.Width/2, p.Height/2)
	far := func(button flip.Cell) float64 { return scene.Round(100 * p.Button(button).Distance(middle)) }
	slices.SortStableFunc(buttons, func(a, b flip.Cell) int { return cmp.Compare(far(a), far(b)) })
	return buttons
}
