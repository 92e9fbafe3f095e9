package flip

import (
	"puzzlepress/render/format/svg"
	"puzzlepress/render/puzzle"
	"puzzlepress/render/puzzles/flip/arrange"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/flip"
)

const (
	// The most pixels that a cell takes, and that a board takes across and down.
	cellPixels, widestPixels, tallestPixels = 64, 600, 480
	// numberPixels is the room for numbers above and to the left, in game.css.
	numberPixels = 20
	// echoBand is the room, in cells, for the lights of the opposite edge on a board that wraps.
	echoBand = 0.42
)

// A plan is where everything lies, as game-board.js describes it.
type plan struct {
	Width   float64     `json:"width"`
	Height  float64     `json:"height"`
	Pixels  float64     `json:"pixels"`
	Rows    int         `json:"rows"`
	Lights  []spot      `json:"lights"`
	Buttons []spot      `json:"buttons,omitempty"`
	Free    bool        `json:"free,omitempty"`
	Shapes  []shape     `json:"shapes"`
	Echoes  []echo      `json:"echoes,omitempty"`
	Numbers []cssNumber `json:"numbers,omitempty"`

	// corner is where the game's own arrangement starts, inside the rim.
	corner scene.Point
}

type point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

type spot struct {
	point
	Row    int `json:"row"`
	Column int `json:"column"`
}

type echo struct {
	point
	Light int `json:"light"`
}

type cssNumber struct {
	point
	Side   string `json:"side"`
	Number int    `json:"number"`
}

type shape struct {
	Name   string  `json:"name"`
	Path   string  `json:"path"`
	Stroke float64 `json:"stroke"`
}

func hundredths(length float64) float64 { return scene.Round(length*100) / 100 }

func (p *plan) at(where scene.Point) point {
	return point{hundredths(where.X + p.corner.X), hundredths(where.Y + p.corner.Y)}
}

func (p *plan) draw(name string, path scene.Path, stroke float64) {
	if len(path) > 0 {
		p.Shapes = append(p.Shapes, shape{name, svg.PathData(path.Transformed(scene.Move(p.corner.X, p.corner.Y)), 2), stroke})
	}
}

func planOf(a *arrange.Plan, numbered bool) plan {
	game := a.Game
	plate, rim := a.Plate()
	var band scene.Point
	if a.WrapsAcross {
		band.X = echoBand
	}
	if a.WrapsDown {
		band.Y = echoBand
	}
	if a.WrapsAcross || a.WrapsDown {
		plate = scene.RoundRect(-band.X, -band.Y, a.Width+2*band.X, a.Height+2*band.Y, 0.3)
	}
	p := plan{Rows: game.Size().Rows, Free: a.Free(), corner: band.Add(rim, rim)}
	p.Width, p.Height = hundredths(a.Width+2*p.corner.X), hundredths(a.Height+2*p.corner.Y)
	p.Pixels = scene.Round(p.Width * min(cellPixels, widestPixels/p.Width, tallestPixels/p.Height))
	if a.Kind == flip.CubeNet {
		p.draw("folds", a.Folds(1), 0.035)
	}
	p.draw("plate", plate, 2*rim)
	var near, far scene.Path
	for _, wire := range a.Wires {
		line := scene.Line(a.Button(wire.Button), a.Light(wire.Light))
		if wire.Far {
			far = append(far, line...)
		} else {
			near = append(near, line...)
		}
	}
	p.draw("far", far, 0.04)
	p.draw("wires", near, 0.06)
	for _, light := range game.Lights() {
		p.Lights = append(p.Lights, spot{p.at(a.Light(light)), light.Row, light.Column})
	}
	if a.Apart {
		for _, button := range game.Buttons() {
			p.Buttons = append(p.Buttons, spot{p.at(a.Button(button)), button.Row, button.Column})
		}
	}
	p.wrap(a)
	if numbered && !a.Free() {
		p.number(a)
	}
	return p
}

// wrap shows the lights of each joined edge again, beyond a seam at the opposite one.
func (p *plan) wrap(a *arrange.Plan) {
	const beyond = 0.8 // of the way to where the next cell would be
	size := a.Game.Size()
	var seams scene.Path
	add := func(light int, edge flip.Cell, down, across int) {
		from, to := a.Light(edge), a.Light(flip.Cell{Row: edge.Row + down, Column: edge.Column + across})
		p.Echoes = append(p.Echoes, echo{p.at(from.Toward(to, beyond)), light})
		middle, x, y := from.Toward(to, 0.52), (to.Y-from.Y)*0.44, (from.X-to.X)*0.44
		seams = append(seams, scene.Line(middle.Add(x, y), middle.Add(-x, -y))...)
	}
	for i, light := range a.Game.Lights() {
		if a.WrapsAcross && light.Column == 1 {
			add(i, flip.Cell{Row: light.Row, Column: size.Columns}, 0, 1)
		}
		if a.WrapsAcross && light.Column == size.Columns {
			add(i, flip.Cell{Row: light.Row, Column: 1}, 0, -1)
		}
		if a.WrapsDown && light.Row == 1 {
			add(i, flip.Cell{Row: size.Rows, Column: light.Column}, 1, 0)
		}
		if a.WrapsDown && light.Row == size.Rows {
			add(i, flip.Cell{Row: 1, Column: light.Column}, -1, 0)
		}
	}
	p.draw("seam", seams, 0.025)
}

// number sets the numbers of rows and columns along the edges, or where hexagons slant, before the first light of each.
// The back of an upright cube lies out of line with its rows and columns, so it has numbers of its own.
func (p *plan) number(a *arrange.Plan) {
	type line struct {
		side   string
		number int
		turned bool
	}
	numbered := map[line]bool{}
	add := func(l line, at point) {
		if !numbered[l] {
			numbered[l] = true
			p.Numbers = append(p.Numbers, cssNumber{at, l.side, l.number})
		}
	}
	for i, light := range a.Game.Lights() {
		left, top, turned := point{0, p.Lights[i].Y}, point{p.Lights[i].X, 0}, a.Turned(light)
		switch {
		case a.Kind == flip.HexCells && p.Echoes == nil:
			left, top = p.at(a.Light(light).Add(-0.62, 0)), p.at(a.Light(light).Add(0.42, -0.54))
		case turned:
			left.X = p.at(a.Light(light).Add(0.5-float64(a.Faces[0].Side), 0)).X - arrange.ShapedRim
			top.Y = p.Height
		}
		add(line{"row", light.Row, turned}, left)
		if turned {
			add(line{"column-below", light.Column, turned}, top)
		} else {
			add(line{"column", light.Column, turned}, top)
		}
	}
}

func (p *plan) size(s puzzle.Setting, controls int) puzzle.Size {
	margin := 0
	if p.Numbers != nil {
		margin = numberPixels
	}
	return s.SizeOf(p.Pixels, p.Pixels*p.Height/p.Width, margin, controls)
}
