package flip

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"puzzlepress/render/figure"
	"puzzlepress/render/puzzles/flip/arrange"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/flip"
)

// An entryLook is how a column's entries are painted.
type entryLook int

const (
	lightEntry entryLook = iota
	pressEntry
	// dimEntry is for a column that the board does not need.
	dimEntry
	entryLooks
)

// A matrixState is what one picture of a matrix shows.
type matrixState struct {
	entries flip.Matrix
	// looks has one for each column, and outlined lists the columns that are picked out.
	looks    []entryLook
	outlined []int
	// reduced says that rows are no longer lights. They then go by their pivots, where they have them.
	reduced bool
	pivots  []int
	// outlinedRows are picked out, and faintRows less so.
	outlinedRows, faintRows []int
	// moved says where some rows are drawn, as a row's number that need not be whole.
	moved map[int]float64
	// next, if not nil, is what the entries are turning into, and share how far they have got.
	next  flip.Matrix
	share float64
}

// dimUnless dims each of the first columns that is taken no times.
func (s matrixState) dimUnless(times []uint8) {
	for column, count := range times {
		if count == 0 {
			s.looks[column] = dimEntry
		}
	}
}

// A block is a stretch of a matrix's rows or columns that are one row of the board.
type block struct{ first, end int }

// blocksOfRows parts lights or buttons by their rows on the board. A board of one column is one block.
func blocksOfRows(cells []flip.Cell) (blocks []block) {
	for i, cell := range cells {
		if i == 0 || cell.Row != cells[i-1].Row {
			blocks = append(blocks, block{i, i})
		}
		blocks[len(blocks)-1].end++
	}
	if len(blocks) == len(cells) {
		return []block{{0, len(cells)}}
	}
	return blocks
}

// A matrixAxis is the lights or the buttons along a side of one pane of a matrix.
type matrixAxis struct {
	// cells is nil for the one column of a board.
	cells   []flip.Cell
	buttons bool
	blocks  []block
	// starts holds where each row or column starts. A column's is from the left of the picture.
	starts []float64
}

func newAxis(cells []flip.Cell, buttons bool) matrixAxis {
	if cells == nil {
		return matrixAxis{blocks: []block{{0, 1}}}
	}
	return matrixAxis{cells: cells, buttons: buttons, blocks: blocksOfRows(cells)}
}

// lay places the axis from a point on, and returns where it ends.
func (a *matrixAxis) lay(from, cell, gap float64) float64 {
	a.starts = nil
	for _, b := range a.blocks {
		for range b.end - b.first {
			a.starts = append(a.starts, from)
			from += cell
		}
		from += gap
	}
	return from - gap
}

// A matrixView draws the states of one matrix at one size. It is safe for concurrent use.
type matrixView struct {
	game *flip.Game
	plan *arrange.Plan
	// hasBoard says that the last column is a board.
	hasBoard bool
	form     string
	c        *figure.Context
	lampStyle
	cell, rim float64
	down      matrixAxis
	// panes are the matrix's own columns, and then any that stand beside it.
	panes []matrixAxis
	// columns holds where each column of all the panes starts.
	columns       []float64
	heads         matrixHeads
	width, height float64
	symbols       scene.Symbols[entryKey]
}

// leastNumeral is the smallest cell whose entry is written out.
const leastNumeral = 22

// newView lays out a form of the matrix with so many columns in all, for a side of about the given length.
func (f *Matrix) newView(c *figure.Context, form string, columns int, side float64) *matrixView {
	v := &matrixView{game: f.game, plan: f.plan, hasBoard: f.hasBoard(), form: form, c: c, lampStyle: lampStyle{palette: paletteOf(c.Theme), paper: c.Aspect > 0, states: 2}}
	lights, buttons := newAxis(f.game.Lights(), false), newAxis(f.game.Buttons(), true)
	v.down, v.panes = lights, []matrixAxis{buttons}
	if form == inverseForm {
		v.down, v.panes = buttons, []matrixAxis{lights}
	}
	if f.hasBoard() {
		v.panes = append(v.panes, newAxis(nil, false))
	} else if columns > len(buttons.cells) {
		v.panes = append(v.panes, lights)
	}
	longest := float64(max(columns, len(lights.cells)))
	v.cell = min(max(math.Floor(side/longest), min(leastRound, math.Floor(1.5*side/longest)), 1), 52)
	for v.layOut(); c.Room(v.width) < v.width && v.cell > 0.01; v.layOut() {
		if v.cell > 4 {
			v.cell--
		} else {
			v.cell *= 0.98
		}
	}
	return v
}

func (v *matrixView) layOut() {
	gap := scene.Round(0.24 * v.cell)
	if v.cell >= 2 {
		gap = max(gap, 1)
	}
	v.rim, v.heads = min(max(scene.Round(0.35*v.cell), 5), 12), v.chooseHeads()
	v.height = v.down.lay(v.heads.top+v.rim, v.cell, gap) + v.rim
	x := v.heads.left
	v.columns = nil
	for i := range v.panes {
		v.width = v.panes[i].lay(x+v.rim, v.cell, gap) + v.rim
		x = v.width + min(max(v.cell, 14), 28)
		v.columns = append(v.columns, v.panes[i].starts...)
	}
}

func (v *matrixView) box(first, end scene.Point) scene.Box {
	return scene.Box{Min: first, Max: end.Add(v.cell, v.cell)}
}

// span returns the box of some rows and columns.
func (v *matrixView) span(rows, columns block) scene.Box {
	return v.box(scene.Pt(v.columns[columns.first], v.down.starts[rows.first]), scene.Pt(v.columns[columns.end-1], v.down.starts[rows.end-1]))
}

func (v *matrixView) allRows() block { return block{0, len(v.down.starts)} }

func (v *matrixView) allColumns() block { return block{0, len(v.columns)} }

func (v *matrixView) draw(s matrixState) *scene.Group {
	g := scene.NewGroup(v.width, v.height)
	first := 0
	for i, pane := range v.panes {
		box := v.span(v.allRows(), block{first, first + len(pane.starts)}).Grow(v.rim)
		g.Add(slab(v.palette, box, min(v.rim+0.2*v.cell, box.Size().X/2)))
		for _, across := range pane.blocks {
			for _, down := range v.down.blocks {
				v.drawBlock(g, s, down, block{first + across.first, first + across.end})
			}
		}
		if i > 0 && v.hasBoard {
			v.drawEquals(g, scene.Pt((box.Min.X+v.columns[first-1]+v.cell+v.rim)/2, box.Center().Y))
		}
		first += len(pane.starts)
	}
	if v.placesEntries() {
		v.drawEntries(g, s)
	}
	v.drawOutlines(g, s)
	v.drawHeads(g, s)
	g.AddPlaces(v.places)
	return g
}

func (v *matrixView) drawEquals(g *scene.Group, at scene.Point) {
	arm := min(max(0.22*v.cell, 3.5), 7)
	g.Stroke(append(scene.Line(at.Add(-arm, -arm/2), at.Add(arm, -arm/2)), scene.Line(at.Add(-arm, arm/2), at.Add(arm, arm/2))...), v.Ink, arm/3)
}

// placesEntries reports whether entries are set one by one, so that they can move. A large matrix is grids of squares.
func (v *matrixView) placesEntries() bool {
	return max(len(v.down.starts), len(v.panes[0].starts)) <= maxAnimatedMatrixSide
}

// tile is the colour behind a block that is not all zeros.
func (v *matrixView) tile() scene.Color {
	if v.Plain {
		return v.Panel
	}
	return v.Board.Mix(v.Unlit, 0.5)
}

// drawBlock draws a block's tile if it holds anything, and the entries of a large matrix.
func (v *matrixView) drawBlock(g *scene.Group, s matrixState, rows, columns block) {
	shown := s.entries
	if s.next != nil && s.share > 0.5 {
		shown = s.next
	}
	box := v.span(rows, columns)
	filled := slices.ContainsFunc(shown[rows.first:rows.end], func(row []uint8) bool { return slices.Max(row[columns.first:columns.end]) > 0 })
	if v.placesEntries() {
		if filled {
			g.Fill(scene.RoundRect(box.Min.X, box.Min.Y, box.Size().X, box.Size().Y, 0.25*v.cell), v.tile())
		}
		return
	}
	if !filled {
		return
	}
	grid := scene.Grid{At: box.Min, Columns: columns.end - columns.first, Fill: v.tile()}
	for _, row := range shown[rows.first:rows.end] {
		for column := columns.first; column < columns.end; column++ {
			grid.Cells = append(grid.Cells, uint8(int(s.looks[column])*v.game.States())+row[column])
		}
	}
	for look := range entryLooks {
		for value := range v.game.States() {
			grid.Symbols = append(grid.Symbols, v.entry(look, uint8(value), 1))
		}
	}
	g.Add(grid)
}

func (v *matrixView) drawEntries(g *scene.Group, s matrixState) {
	for row, entries := range s.entries {
		y := v.rowTop(s, row)
		for column, value := range entries {
			level := 1.0
			if s.next != nil && s.next[row][column] != value {
				value, level = changingEntry(value, s.next[row][column], s.share)
			}
			if value > 0 || v.cell >= leastRound {
				g.Place(v.entry(s.looks[column], value, level), v.columns[column], y)
			}
		}
	}
}

// rowTop returns where a row is drawn.
func (v *matrixView) rowTop(s matrixState, row int) float64 {
	at, moved := s.moved[row]
	if !moved {
		return v.down.starts[row]
	}
	above := min(int(at), len(v.down.starts)-2)
	return v.down.starts[above] + (at-float64(above))*(v.down.starts[above+1]-v.down.starts[above])
}

// changingEntry returns the value to draw a share of the way from one to another, and how brightly.
func changingEntry(from, to uint8, share float64) (value uint8, level float64) {
	switch {
	case share <= 0:
		return from, 1
	case share >= 1:
		return to, 1
	case from == 0:
		return to, share
	case to == 0:
		return from, 1 - share
	case share < 0.5:
		return from, 1 - share
	}
	return to, share
}

type entryKey struct {
	look        entryLook
	value       uint8
	cell, level float64
}

func (v *matrixView) entry(look entryLook, value uint8, level float64) *scene.Group {
	if value == 0 {
		look = lightEntry
	}
	return v.symbols.Get(entryKey{look, value, v.cell, level}, func() *scene.Group { return v.drawEntry(look, value, v.cell, level, v.writesNumerals()) })
}

func (v *matrixView) writesNumerals() bool {
	return v.cell >= leastNumeral && v.c.ShowsText()
}

// drawEntry draws a zero as a speck, and any other entry as a lamp. With no numeral, a greater entry is a larger lamp.
func (v *matrixView) drawEntry(look entryLook, value uint8, cell, level float64, numeral bool) *scene.Group {
	g, style := scene.NewGroup(cell, cell), v.lampStyle
	style.Board = v.tile()
	if value == 0 {
		if cell >= leastRound {
			g.Fill(scene.Circle(g.Center(), max(0.05*cell, 0.7)), style.Board.Mix(v.TextOn(v.Board), 0.2))
		}
		return g
	}
	size := cell
	if !numeral {
		size *= 0.5 + 0.5*float64(value)/float64(v.game.States()-1)
	}
	face := v.paintEntry(g, style, look, size, level)
	if numeral && level > 0.5 {
		g.Label(v.c.Text(strconv.Itoa(int(value)), v.c.Strong(max(0.36*cell, figure.Least)).In(v.TextOn(face))), g.Center(), scene.Middle)
	}
	return g
}

// paintEntry paints a lamp of a size in the middle of a cell, and returns the colour of its face.
func (v *matrixView) paintEntry(g *scene.Group, style lampStyle, look entryLook, size, level float64) scene.Color {
	switch look {
	case pressEntry:
		style.Lit = v.Press
	case dimEntry:
		style.Lit = style.Board.Mix(v.TextOn(v.Board), 0.26)
	default:
	}
	face := style.Board.Mix(style.Lit, level)
	switch {
	case g.Width < leastRound:
		g.Fill(scene.Rect(0, 0, g.Width, g.Height), style.Board.Mix(face, size/g.Width))
	case v.Plain && look == pressEntry: // in ink, presses are square and lights are round
		g.Fill(scene.RoundRect((g.Width-0.76*size)/2, (g.Width-0.76*size)/2, 0.76*size, 0.76*size, 0.1*size), face)
	case v.Plain || look == dimEntry || size < 14:
		g.Fill(scene.Circle(g.Center(), 0.38*size), face)
	default:
		style.Unlit = style.Board
		put(g, lamp(style, size, level), g.Center())
	}
	return face
}

func (v *matrixView) drawOutlines(g *scene.Group, s matrixState) {
	width := min(max(v.cell/14, 1), 2.2)
	outline := func(box scene.Box, color scene.Color) {
		box = box.Grow(max(0, 1-v.cell/leastRound))
		g.Stroke(scene.RoundRect(box.Min.X, box.Min.Y, box.Size().X, box.Size().Y, min(box.Size().X, box.Size().Y, v.cell)/2), color, width)
	}
	bright := v.TextOn(v.Board)
	for _, row := range s.faintRows {
		outline(v.span(block{row, row + 1}, v.allColumns()), v.Board.Mix(bright, 0.45))
	}
	for _, row := range s.outlinedRows {
		box := v.span(block{row, row + 1}, v.allColumns())
		outline(scene.BoxAt(box.Min.X, v.rowTop(s, row), box.Size().X, v.cell), bright)
	}
	for _, columns := range runsOf(s.outlined, v.cell < 14) {
		outline(v.span(v.allRows(), columns), bright)
	}
}

// keys explain the sizes of lamps that have no numerals.
func (v *matrixView) keys() (keys []*scene.Group) {
	if v.game.States() == 2 || v.writesNumerals() || v.form == plainForm && !v.hasBoard {
		return nil
	}
	p, look := &plate{c: v.c, lampStyle: v.lampStyle}, lightEntry
	if v.form != plainForm {
		look = pressEntry
	}
	for value := 1; value < v.game.States(); value++ {
		symbol := v.drawEntry(look, uint8(value), v.cell, 1, false)
		keys = append(keys, p.key(strconv.Itoa(value), symbol.Scaled(p.keyCell()/v.cell)))
	}
	return keys
}

// places yields the entries as ROW,COLUMN, the rows and the columns, all counted from 1.
func (v *matrixView) places(yield func(scene.Place) bool) {
	more := true
	place := func(kind, id string, rows, columns block) {
		more = more && yield(scene.Place{Kind: kind, ID: id, Bare: kind == "figure.place.cell", Box: v.span(rows, columns), Behind: v.Board})
	}
	for row := 0; more && row < len(v.down.starts); row++ {
		for column := range v.columns {
			place("figure.place.cell", fmt.Sprint(row+1, ",", column+1), block{row, row + 1}, block{column, column + 1})
		}
		place("figure.place.row", strconv.Itoa(row+1), block{row, row + 1}, v.allColumns())
	}
	for column := range v.columns {
		place("figure.place.column", strconv.Itoa(column+1), v.allRows(), block{column, column + 1})
	}
}
