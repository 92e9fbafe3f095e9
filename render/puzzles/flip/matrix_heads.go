package flip

import (
	"math"
	"strconv"

	"puzzlepress/internal/message"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/flip"
)

// matrixHeads is what ties a matrix's rows and columns to the board. Where there is room, each has a tiny board
// with its light or button marked; with less, each block has one with its row marked; and otherwise they have numbers.
type matrixHeads struct {
	// top and left are the room that they take, titles included.
	top, left float64
	// dot is the size of a light on a tiny board, or 0 for numbers.
	dot     float64
	byBlock bool
}

const (
	// titleRoom is the room for the title of an axis, and headGap that between a head and the plate.
	titleRoom, headGap = 26.0, 6.0
	leastDot           = 3.4
)

func (v *matrixView) chooseHeads() (h matrixHeads) {
	longest, narrowest := max(v.plan.Width, v.plan.Height), math.Inf(1)
	for _, b := range v.down.blocks {
		narrowest = min(narrowest, float64(b.end-b.first)*v.cell)
	}
	ofLine, ofBlock := min((v.cell-3)/longest, 11), min((narrowest-4)/longest, 44/longest, 6)
	switch {
	case !v.c.Shows(labelsPart):
	case v.plan.Free() || v.plan.Apart || ofLine < leastDot && (ofBlock < 2.4 || len(v.down.blocks) == 1):
		if v.c.ShowsText() {
			h.top, h.left = 20, scene.Ceil(v.c.Text(strconv.Itoa(v.lastNumber()), v.c.Muted(figure.Small)).Width())+headGap+2
		}
	case ofLine >= leastDot:
		h.dot = ofLine
	default:
		h.dot, h.byBlock = ofBlock, true
	}
	if h.dot > 0 {
		h.top, h.left = scene.Ceil(h.dot*v.plan.Height+2)+headGap, scene.Ceil(h.dot*v.plan.Width+2)+headGap
	}
	if v.c.ShowsText() {
		h.top, h.left = h.top+titleRoom, h.left+titleRoom
	}
	return h
}

// lastNumber is the greatest number on a head: that of a row of the board, or of a light in a single row.
func (v *matrixView) lastNumber() int {
	if len(v.down.blocks) > 1 {
		return v.game.Size().Rows
	}
	return len(v.down.cells)
}

// tinyBoard draws the board with some lights marked in a colour.
func (v *matrixView) tinyBoard(color scene.Color, marked ...flip.Cell) *scene.Group {
	dot := v.heads.dot
	dots := func(cells []flip.Cell, radius float64) (path scene.Path) {
		for _, cell := range cells {
			at := v.plan.Light(cell)
			path = append(path, scene.Circle(scene.Pt(1+at.X*dot, 1+at.Y*dot), radius*dot)...)
		}
		return path
	}
	g := scene.NewGroup(v.plan.Width*dot+2, v.plan.Height*dot+2)
	g.Place(v.symbols.Get(entryKey{look: entryLooks}, func() *scene.Group {
		blank := scene.NewGroup(g.Width, g.Height)
		if !v.Plain {
			blank.Fill(scene.RoundRect(0, 0, g.Width, g.Height, 0.7*dot), v.Board)
			blank.Fill(dots(v.game.Lights(), 0.3), v.Unlit.Mix(v.TextOn(v.Board), 0.08))
		} else {
			blank.Fill(dots(v.game.Lights(), 0.24), v.Rule)
		}
		return blank
	}), 0, 0)
	if marked != nil {
		g.Fill(dots(marked, 0.5), color)
	}
	return g
}

// A head is one tiny board or number, and the row or column at whose middle it stands.
type head struct {
	*scene.Group
	at float64
}

func (v *matrixView) headsOf(a matrixAxis) (heads []head) {
	color, blocks := v.Lit, a.blocks
	if a.buttons {
		color = v.Press
	}
	if !v.heads.byBlock && (v.heads.dot > 0 || len(blocks) == 1) {
		blocks = nil
		for i := range a.cells {
			blocks = append(blocks, block{i, i + 1})
		}
	}
	style, last := v.c.Muted(figure.Small), math.Inf(-1)
	room := max(v.c.Text(strconv.Itoa(max(len(blocks), v.lastNumber())), style).Width()+4, 16)
	every := figure.Every(float64(len(a.cells))*v.cell/float64(max(len(blocks), 1)), room)
	for _, b := range blocks {
		at, number := (a.starts[b.first]+a.starts[b.end-1]+v.cell)/2, b.first+1
		if len(a.blocks) > 1 {
			number = a.cells[b.first].Row
		}
		if v.heads.dot > 0 {
			heads = append(heads, head{v.tinyBoard(color, a.cells[b.first:b.end]...), at})
		} else if number%every == 0 && at-last >= room {
			heads, last = append(heads, head{v.c.Line(strconv.Itoa(number), style), at}), at
		}
	}
	return heads
}

// pivotHeads marks each row that has a pivot with that pivot's button.
func (v *matrixView) pivotHeads(pivots []int) (heads []head) {
	for row := 0; row < len(pivots) && v.heads.dot > 0 && !v.heads.byBlock; row++ {
		heads = append(heads, head{v.tinyBoard(v.Press, v.panes[0].cells[pivots[row]]), v.down.starts[row] + v.cell/2})
	}
	return heads
}

func (v *matrixView) drawHeads(g *scene.Group, s matrixState) {
	if v.c.Shows(labelsPart) {
		for _, pane := range v.panes {
			for _, h := range v.columnHeads(pane) {
				g.Place(h.Group, min(h.at-h.Width/2, g.Width-h.Width), v.heads.top-headGap-h.Height+min(h.Height, 2))
			}
		}
		heads := v.pivotHeads(s.pivots)
		if !s.reduced {
			heads = v.headsOf(v.down)
		}
		for _, h := range heads {
			g.Place(h.Group, v.heads.left-headGap-h.Width, min(h.at-h.Height/2, g.Height-h.Height))
		}
	}
	if v.c.ShowsText() {
		v.drawTitles(g, s)
	}
}

func (v *matrixView) columnHeads(pane matrixAxis) []head {
	if pane.cells == nil {
		return nil
	}
	return v.headsOf(pane)
}

func (v *matrixView) drawTitles(g *scene.Group, s matrixState) {
	title := func(a matrixAxis) *scene.Group {
		byRow := v.heads.dot == 0 && len(a.blocks) > 1 && v.c.Shows(labelsPart)
		return v.c.Line(v.c.Say("flip.matrix.axis", message.Flag("buttons", a.buttons), message.Flag("rows", byRow)), v.c.Ink(figure.Body))
	}
	// centred returns where a title starts, so that it lies by the middle of an axis and inside the picture.
	centred := func(from, to, length, room float64) float64 {
		return scene.Round(max(min((from+to+v.cell-length)/2, room-length), 0))
	}
	for _, pane := range v.panes {
		if pane.cells != nil {
			across := title(pane)
			g.Place(across, centred(pane.starts[0], pane.starts[len(pane.starts)-1], across.Width, g.Width), 0)
			g.Width = max(g.Width, across.Width)
		}
	}
	down, last := title(v.down), len(v.down.starts)-1
	if s.reduced {
		down, last = v.c.Line(v.c.Say("flip.matrix.pivots", message.Int("rank", len(s.pivots))), v.c.Ink(figure.Body)), max(len(s.pivots)-1, 0)
		if v.heads.left > titleRoom && len(s.pivots) > 0 && (v.heads.dot == 0 || v.heads.byBlock) {
			top, bottom, x := v.down.starts[0], v.down.starts[last]+v.cell, v.heads.left-headGap
			g.Stroke(scene.Line(scene.Pt(x, top), scene.Pt(x-5, top), scene.Pt(x-5, bottom), scene.Pt(x, bottom)), v.Muted, 1.5)
		}
	}
	y := centred(v.down.starts[0], v.down.starts[last], down.Width, g.Height) + down.Width
	x := 0.0
	if s.reduced && (v.heads.dot == 0 || v.heads.byBlock) {
		x = max(v.heads.left-titleRoom-headGap-5, 0)
	}
	g.Add(scene.Use{Group: down, Transform: scene.Turn(-math.Pi/2, scene.Point{}).Then(scene.Move(x, y))})
}

// numberColumns writes the numbers of some columns under them. Thin ones that lie side by side share a range.
func (v *matrixView) numberColumns(g *scene.Group, columns []int) {
	if len(columns) == 0 || !v.c.Shows(labelsPart) || !v.c.ShowsText() {
		return
	}
	const gap = 4
	style, taken := v.c.Strong(figure.Small), math.Inf(-1)
	thin := v.c.Text(strconv.Itoa(len(v.columns)), style).Width()+gap > v.cell
	for _, run := range runsOf(columns, thin) {
		text := strconv.Itoa(run.first + 1)
		if run.end > run.first+1 {
			text += "–" + strconv.Itoa(run.end)
		}
		number := v.c.Text(text, style)
		left := min(v.span(v.allRows(), run).Center().X-number.Width()/2, g.Width-number.Width())
		if left >= taken {
			g.Label(number, scene.Pt(left, v.height+12), scene.Start)
			taken = left + number.Width() + gap/2
		}
	}
	g.Height += 20
}

// runsOf gives each of some rising columns a block. If joined, neighbours share one.
func runsOf(columns []int, joined bool) (runs []block) {
	for _, column := range columns {
		if !joined || len(runs) == 0 || runs[len(runs)-1].end != column {
			runs = append(runs, block{column, column})
		}
		runs[len(runs)-1].end++
	}
	return runs
}
