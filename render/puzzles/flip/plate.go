package flip

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"puzzlepress/render/figure"
	"puzzlepress/render/puzzles/flip/arrange"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/flip"
)

// The parts that most figures have, beside the common ones.
const (
	boardsPart = "boards"
	// labelsPart is the words under each board.
	labelsPart = "labels"
)

// A plate draws the boards of one game at one size. It holds the symbols that they share.
type plate struct {
	c    *figure.Context
	plan *arrange.Plan
	game *flip.Game
	lampStyle
	cell float64
	// room is the width that a board and its label may take.
	room float64
	// back is all that lies behind the buttons, and corner is where the plan starts on it.
	back   *scene.Group
	corner scene.Point
	// numbers are those of the rows and columns. They are on the back too.
	numbers *scene.Group
	lamps   []*scene.Group
	keycap  *scene.Group
	marks
}

// A fit says how large to draw a board.
type fit struct {
	// side is the length to aim for, within the least and the most for a cell.
	side, least, most float64
	// numbered asks for the numbers of the rows and columns.
	numbered bool
	// across is how many boards should stand side by side in a column, if that leaves them legible.
	across int
}

var (
	alone   = fit{side: 400, least: 1, most: 88, numbered: true}
	inPanel = fit{side: 100, least: 10, most: 64, across: 3}
	inGroup = fit{side: 150, least: 2, most: 64, across: 2}
)

func newPlate(c *figure.Context, plan *arrange.Plan, f fit) *plate {
	p := &plate{c: c, plan: plan, game: plan.Game, room: math.Inf(1)}
	p.lampStyle = lampStyle{paletteOf(c.Theme), c.Aspect > 0, plan.Kind == flip.HexCells, plan.Game.States()}
	if f == inPanel && c.Aspect > 0 && !c.Styled {
		f.side *= 1.3 // paper can take smaller type
	}
	longest := max(plan.Width, plan.Height)
	if f.numbered {
		f.side = max(f.side, min(f.side*longest/8, 660))
	}
	if !plan.Rectangle() || p.states > 2 {
		f.least = max(f.least, min(p.legible(), math.Floor(900/longest)))
	}
	f.numbered = f.numbered && !plan.Free() && c.Shows(figure.Numbers) && c.ShowsText()
	p.cell = min(max(scene.Round(f.side/longest), f.least), f.most)
	if c.Column > 0 {
		p.fitColumn(f)
	}
	p.layBack(f.numbered)
	p.lamps, p.marks, p.keycap = lamps(p.lampStyle, p.cell), newMarks(p.lampStyle, p.cell), keycap(p.lampStyle, p.cell)
	return p
}

// legible returns the smallest cell in which the game's lights can be told apart.
func (p *plate) legible() float64 {
	written := p.plan.Free() || p.plan.Apart
	switch {
	case written && p.states > 2:
		return 36
	case written || p.states > 4:
		return leastWritten
	case p.states > 2:
		return 20
	case p.hex:
		return 16
	case p.plan.Kind == flip.CubeNet:
		return 11
	}
	return 10
}

// fitColumn shrinks the cells until some boards fit side by side.
func (p *plate) fitColumn(f fit) {
	wanted := p.cell
	for across := max(f.across, 1); across > 0; across-- {
		p.room = math.Floor((p.c.Column - gapOf(p.c)*float64(across-1)) / float64(across))
		p.cell = min(wanted, math.Ceil(p.room/p.plan.Width))
		for p.cell > 0.01 && p.plan.Width*p.cell+2*(p.rim()+p.margin(f.numbered).X) > p.room {
			if p.cell > 4 {
				p.cell--
			} else {
				p.cell *= 0.99
			}
		}
		if p.cell >= min(wanted, p.legible()) {
			return
		}
	}
}

// point returns where a point of the plan lies.
func (p *plate) point(at scene.Point) scene.Point { return p.corner.Add(at.X*p.cell, at.Y*p.cell) }

func (p *plate) box(b scene.Box) scene.Box {
	return scene.Box{Min: p.point(b.Min), Max: p.point(b.Max)}
}

func (p *plate) light(c flip.Cell) scene.Point { return p.point(p.plan.Light(c)) }

func (p *plate) button(c flip.Cell) scene.Point { return p.point(p.plan.Button(c)) }

// board draws a board at rest, with no numbers on its lights.
func (p *plate) board(b flip.Board) *scene.Group { return p.draw(b.State, p.lamps) }

// named draws a board at rest, with the numbers of its lights if they go by them.
func (p *plate) named(b flip.Board) *scene.Group {
	g := p.board(b)
	p.nameLights(g, b)
	return g
}

// chosen returns an unlit lamp, and then a symbol for a button that is chosen once, twice and so on.
func (p *plate) chosen() []*scene.Group {
	symbols := []*scene.Group{p.lamps[0]}
	for times := 1; times < p.states; times++ {
		symbols = append(symbols, chosenButton(p.lampStyle, p.cell, times))
	}
	return symbols
}

// pressSets draws sets of presses on a dark board.
func (p *plate) pressSets(sets ...flip.Board) (drawn []*scene.Group) {
	symbols := p.chosen()
	for _, set := range sets {
		if !p.plan.Apart {
			drawn = append(drawn, p.draw(set.State, symbols))
			continue
		}
		g := p.named(p.game.Blank())
		for _, button := range set.Cells() {
			g.Fill(scene.Circle(p.button(button), 0.45*p.cell), p.Board)
			put(g, symbols[set.State(button)], p.button(button))
		}
		drawn = append(drawn, g)
	}
	return drawn
}

// draw gives each light one of some symbols.
func (p *plate) draw(symbolOf func(light flip.Cell) int, symbols []*scene.Group) *scene.Group {
	// A grid snaps its cells to pixels, which on a small board would show against the marks on it.
	const mostPlaced = 144
	if p.plan.Rectangle() && p.game.Size().Lights() > mostPlaced {
		return p.grid(p.cells(symbolOf), symbols)
	}
	g := p.blank()
	for _, light := range p.game.Lights() {
		put(g, symbols[symbolOf(light)], p.light(light))
	}
	if p.plan.Apart {
		for _, button := range p.game.Buttons() {
			put(g, p.keycap, p.button(button))
		}
	}
	return g
}

func (p *plate) blank() *scene.Group {
	g := scene.NewGroup(p.back.Width, p.back.Height)
	g.Place(p.back, 0, 0)
	g.AddPlaces(p.places)
	return g
}

// cells lists the symbols of a rectangle, row by row.
func (p *plate) cells(symbolOf func(light flip.Cell) int) []uint8 {
	size := p.game.Size()
	cells := make([]uint8, size.Lights())
	for i := range cells {
		cells[i] = uint8(symbolOf(flip.Cell{Row: i/size.Columns + 1, Column: i%size.Columns + 1}))
	}
	return cells
}

func (p *plate) grid(cells []uint8, symbols []*scene.Group) *scene.Group {
	g, grid := p.blank(), scene.Grid{At: p.corner, Columns: p.game.Size().Columns, Cells: cells, Symbols: symbols}
	if p.c.Shows(platePart) {
		grid.Fill = p.Board
	}
	g.Add(grid)
	return g
}

// put centres a symbol on a point.
func put(g, symbol *scene.Group, at scene.Point) {
	g.Place(symbol, at.X-symbol.Width/2, at.Y-symbol.Height/2)
}

// shown returns a board, or what is left of it when boards are hidden.
func (p *plate) shown(board *scene.Group) *scene.Group {
	if p.c.Shows(boardsPart) {
		return board
	}
	return p.numbers
}

// label sets text to go under a board.
func (p *plate) label(text string, style figure.Style) *scene.Group {
	return p.c.Paragraph(text, style, min(max(p.back.Width, 200), p.room), scene.Middle)
}

// labelled sets labels under a board.
func (p *plate) labelled(board *scene.Group, labels ...*scene.Group) *scene.Group {
	return scene.Column(6, scene.Middle, p.shown(board), p.c.Part(labelsPart, scene.Column(0, scene.Middle, labels...)))
}

// layNumbers numbers the rows and columns, or every fifth or tenth of many.
func (p *plate) layNumbers(margin scene.Point) {
	size, style := p.game.Size(), p.c.Muted(figure.Body)
	longest := max(size.Rows, size.Columns)
	widest := p.c.Text(strconv.Itoa(longest), style).Width()
	every := 1
	for _, every = range []int{1, 5, 10, 20, 50, 100, 200, 500, 1000} {
		if float64(every)*p.cell >= max(widest+8, 20)+float64(min(every-1, 1))*20 {
			break
		}
	}
	if every > 1 && p.c.Column > 0 && p.cell >= max(widest*figure.Least/figure.Body+4, 15) {
		every, style.Size = 1, figure.Least
	}
	p.numbers = scene.NewGroup(p.back.Width, p.back.Height)
	for n := every; n <= longest; n += every {
		number, at := p.c.Text(strconv.Itoa(n), style), p.light(flip.Cell{Row: n, Column: n})
		if p.hex {
			p.numberHexagons(number, n)
			continue
		}
		if n <= size.Columns {
			p.numbers.Label(number, scene.Pt(min(at.X, p.back.Width-number.Width()/2), 7), scene.Middle)
		}
		if n <= size.Rows {
			p.numbers.Label(number, scene.Pt(margin.X-p.wrapRoom().X-8, min(at.Y, p.back.Height-6)), scene.End)
		}
	}
	p.back.Place(p.numbers, 0, 0)
}

// numberHexagons sets a number before the first light of its row, and of its column, which slants.
func (p *plate) numberHexagons(number scene.Text, n int) {
	lights, off := p.game.Lights(), p.cell/2+p.rim()
	if i := slices.IndexFunc(lights, func(c flip.Cell) bool { return c.Column == n }); i >= 0 {
		p.numbers.Label(number, p.light(lights[i]).Polar(off+p.wrapRoom().Y+12, -math.Pi/3), scene.Middle)
	}
	if i := slices.IndexFunc(lights, func(c flip.Cell) bool { return c.Row == n }); i >= 0 {
		p.numbers.Label(number, p.light(lights[i]).Add(-off-p.wrapRoom().X-6, 0), scene.End)
	}
}

func columnNumbers(p *plate) *scene.Group {
	if !p.c.Shows(figure.Numbers) || !p.c.ShowsText() {
		return scene.NewGroup(0, 0)
	}
	g, style, columns := scene.NewGroup(p.back.Width, 16), p.c.Muted(figure.Small), p.game.Size().Columns
	every := figure.Every(p.cell, p.c.Text(strconv.Itoa(columns), style).Width()+2)
	for column := every; column <= columns; column += every {
		number := p.c.Text(strconv.Itoa(column), style)
		g.Label(number, scene.Pt(min(p.light(flip.Cell{Row: 1, Column: column}).X, g.Width-number.Width()/2), 7), scene.Middle)
	}
	return g
}

// nameLights writes each light's number on it, if it goes by one. A grid has its margins for that.
func (p *plate) nameLights(g *scene.Group, b flip.Board) {
	if p.plan.Free() && p.cell >= leastWritten && p.c.Shows(figure.Numbers) {
		for _, light := range p.game.Lights() {
			p.writeOnLight(g, light, b.State(light), strconv.Itoa(light.Column))
		}
	}
}

// writeOnLight puts numbers on a light, or on a tag under its pips.
func (p *plate) writeOnLight(g *scene.Group, light flip.Cell, state int, numbers ...string) {
	if p.states == 2 {
		p.write(g, p.light(light), p.colorOf(state), numbers...)
		return
	}
	if !p.c.ShowsText() {
		return
	}
	text := p.c.Text(strings.Join(numbers, ","), p.c.Strong(max(0.2*p.cell, figure.Least)).In(p.TextOn(p.Board)))
	text.Size *= min(1, (p.cell-4)/text.Width())
	height, width := 1.25*text.Size, text.Width()+0.6*text.Size
	at := p.light(light).Add(0, 0.22*p.cell+height/2)
	g.Add(scene.Shape{Path: scene.RoundRect(at.X-width/2, at.Y-height/2, width, height, height/2), Fill: p.Board, Stroke: p.Board.Mix(text.Color, 0.4), Width: hairline(p.cell)})
	g.Label(text, at, scene.Middle)
}

// write puts numbers on a button of a colour, in as many lines as lets them be largest.
func (p *plate) write(g *scene.Group, at scene.Point, under scene.Color, numbers ...string) {
	style := p.c.Strong(1).In(p.TextOn(under))
	var lines []string
	size := 0.0
	for each := len(numbers); each > 0; each-- {
		var try []string
		widest := 0.0
		for some := range slices.Chunk(numbers, each) {
			try = append(try, strings.Join(some, ","))
			widest = max(widest, p.c.Text(try[len(try)-1], style).Width())
		}
		diagonal := scene.Point{}.Distance(scene.Pt(widest, float64(len(try))-0.3))
		if fits := min(1.8*bulb*p.cell/diagonal, max(0.3*p.cell, min(0.48*p.cell, figure.Body))); fits > size*1.001 {
			lines, size = try, fits
		}
	}
	style.Size = size
	for i, line := range lines {
		g.Label(p.c.Text(line, style), at.Add(0, size*(float64(i)-float64(len(lines)-1)/2)), scene.Middle)
	}
}

// leastWritten is the smallest cell that holds a number of two digits.
const leastWritten = 25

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
