package auzzle

import (
	"slices"
	"strconv"

	"puzzlepress/internal/message"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/auzzle"
)

const (
	braidMoves  = 10 // in a row, on the screen
	laneHeight  = 29.0
	layerGap    = 14.0
	braidTop    = 48.0
	braidLength = 526.0
	braidMargin = 20.0
	beadRadius  = 10.5
)

func laneY(slot auzzle.Slot) float64 {
	return braidTop + float64(slot)*laneHeight + float64(slot/4)*layerGap
}

// A strand follows one piece through a braid.
type strand struct {
	slot auzzle.Slot
	// bold is for a piece that ends somewhere new, or for all if none does.
	bold bool
	// bead is its code, which marks it after each move.
	bead  *scene.Group
	color scene.Color
}

// braid has a lane for each slot and a strand for each piece, in rows of at most so many moves.
// Its first move follows so many earlier ones.
func (p *painter) braid(s script, earlier, most int) *scene.Group {
	var home, moved []*strand
	effect := s.moves.Effect()
	nothingMoves := effect.Order() == 1
	for from, to := range effect {
		st := p.strand(s.start[from], auzzle.Slot(from), nothingMoves || to != auzzle.Slot(from))
		if st.bold {
			moved = append(moved, st)
		} else {
			home = append(home, st)
		}
	}
	strands := slices.Concat(home, moved) // the moved ones go on top
	names, left := p.laneNames()
	length := p.Room(left+braidLength+braidMargin) - left - braidMargin
	if p.Column > 0 {
		most = min(most, max(int(length/42), 1))
	}
	perRow := figure.EvenColumns(len(s.moves), most)
	pitch := min(scene.Round(length/float64(perRow)-0.5), 130)
	if p.Column == 0 {
		pitch = max(pitch, 66)
	}
	var rows []*scene.Group
	for some := range slices.Chunk(s.moves, perRow) {
		row := p.braidRow(strands, some, names, left, pitch)
		for i := range some {
			earlier++
			const beyond = 15 // so that a ring goes round the codes on either side, and not through them
			row.AddPlace(scene.Place{Kind: figure.StepPlace, ID: strconv.Itoa(earlier), Box: scene.BoxAt(left+float64(i)*pitch-beyond, 0, pitch+2*beyond, row.Height)})
		}
		rows = append(rows, row)
	}
	key := p.note(p.Say("auzzle.algorithm.bold"), rows[0].Width)
	if nothingMoves {
		key = nil
	}
	return scene.Column(10, scene.Middle, scene.Column(figure.Gap, scene.Start, rows...), key)
}

func (p *painter) strand(piece auzzle.Piece, from auzzle.Slot, bold bool) *strand {
	st := &strand{slot: from, bold: bold, bead: &scene.Group{}, color: p.Theme.Muted.Mix(p.Theme.Panel, 0.5)}
	bead, style := scene.Shape{Path: scene.Circle(scene.Point{}, beadRadius-1), Fill: p.Theme.Panel, Stroke: st.color, Width: 1.2}, p.Muted(figure.Small)
	if st.bold {
		st.color = p.mateColor(piece)
		bead = scene.Shape{Path: scene.Circle(scene.Point{}, beadRadius), Fill: st.color, Stroke: p.edge(st.color), Width: 1.2}
		style = p.Strong(figure.Small).In(p.Theme.TextOn(st.color))
		if p.Theme.Plain {
			st.color = p.Theme.Ink
		}
	}
	st.bead.Add(bead)
	st.bead.Label(p.Text(p.number(piece), style), scene.Point{}, scene.Middle)
	return st
}

// laneNames sets the names of the columns, or in a narrow column their initials, and returns where the lanes start.
func (p *painter) laneNames() (names [4]scene.Text, left float64) {
	if !p.Shows(figure.Headings) || !p.ShowsText() {
		return names, braidMargin
	}
	for column := range names {
		name := p.columnName(column)
		if p.Room(500) < 500 {
			name = p.Say("auzzle.column.short", message.Text("id", auzzle.Slot(column).Column()))
		}
		names[column] = p.Text(name, p.Muted(figure.Small))
		left = max(left, scene.Ceil(names[column].Width())+48)
	}
	return names, left
}

// braidRow draws some moves, and leaves each strand in the slot that they take it to.
func (p *painter) braidRow(strands []*strand, moves auzzle.Sequence, names [4]scene.Text, left, pitch float64) *scene.Group {
	g := scene.NewGroup(left+float64(len(moves))*pitch+braidMargin, laneY(7)+laneHeight/2+3)
	for layer, id := range []string{"auzzle.layer.top", "auzzle.layer.bottom"} {
		first := auzzle.Slot(4 * layer)
		g.Fill(scene.RoundRect(0, laneY(first)-laneHeight/2-3, g.Width, 4*laneHeight+6, 8), p.Theme.Panel)
		label := &scene.Group{}
		if p.Shows(figure.Headings) {
			label.Label(p.Text(p.Say(id), p.Strong(figure.Small)), scene.Point{}, scene.Middle)
		}
		g.Add(scene.Use{Group: label, Transform: scene.Turn(-quarter, scene.Point{}).Then(scene.Move(14, laneY(first)+1.5*laneHeight))})
	}
	for slot := range auzzle.Slot(8) {
		g.Label(names[slot%4], scene.Pt(left-18, laneY(slot)), scene.End)
	}
	beads := &scene.Group{}
	for _, st := range strands {
		beads.Place(st.bead, left, laneY(st.slot))
	}
	for i, move := range moves {
		x, effect := left+float64(i)*pitch, auzzle.Sequence{move}.Effect()
		g.Label(p.Text(typeset(move), p.Strong(22)), scene.Pt(x+pitch/2, 12), scene.Middle)
		for _, st := range strands {
			from, to := scene.Pt(x, laneY(st.slot)), scene.Pt(x+pitch, laneY(effect[st.slot]))
			// A half turn makes two swaps. One goes early and one late, or all four strands would meet.
			bend := 0.5
			if axis, _ := axisOf(move); axis == across {
				bend = 0.3 + 0.4*float64(min(st.slot, effect[st.slot])%2)
			}
			curve := scene.Line(from).CurveTo(from.Add(pitch*(bend+0.08), 0), to.Add(pitch*(bend-1.08), 0), to)
			width := 1.3
			if st.bold {
				width = 4
				g.Stroke(curve, p.Theme.Panel, width+4)
			}
			g.Stroke(curve, st.color, width)
			st.slot = effect[st.slot]
			beads.Place(st.bead, to.X, to.Y)
		}
	}
	g.Place(beads, 0, 0)
	return g
}
