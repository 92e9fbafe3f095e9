package auzzle

import (
	"math"
	"slices"

	"puzzlepress/internal/message"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/auzzle"
)

const (
	tileGap     = 5.0
	columnPitch = faceWidth + tileGap
	stripWidth  = 4*columnPitch - tileGap
	// leastCode is the smallest type, in px, for the code of a piece.
	leastCode = 11.0
)

// tile returns a face laid flat.
func (p *painter) tile(f face) *scene.Group {
	return p.tiles.Get(f, func() *scene.Group {
		g := p.plate(f.color, f.roll, nil)
		for mark := range p.markCount() {
			g.Place(p.flatMarks.Get(wrapping{face: f.only(mark), mark: mark}, func() *scene.Group {
				flat := &scene.Group{}
				addFlat(flat, f.roll, p.mark(f, mark))
				return flat
			}), 0, 0)
		}
		return g
	})
}

// plate draws marks on a flat piece.
func (p *painter) plate(color scene.Color, roll float64, marks []scene.Shape) *scene.Group {
	g := scene.NewGroup(faceWidth, faceHeight)
	// The edge is a fill, since PDF viewers thicken the thin lines of a small strip.
	g.Fill(scene.RoundRect(0, 0, faceWidth, faceHeight, 7.6), p.edge(color))
	g.Fill(scene.RoundRect(1.2, 1.2, faceWidth-2.4, faceHeight-2.4, 6.4), color)
	addFlat(g, roll, marks)
	return g
}

func addFlat(g *scene.Group, roll float64, marks []scene.Shape) {
	for _, mark := range marks {
		mark.Path = mark.Path.Transformed(onPlate(roll))
		g.Add(mark)
	}
}

// onPlate takes a face's coordinates to a plate's.
func onPlate(roll float64) scene.Transform {
	return scene.Move(faceWidth/2, faceHeight).Then(scene.Turn(roll*math.Pi, scene.Pt(faceWidth/2, faceHeight/2)))
}

// strip is the puzzle unrolled to a given width. The slots stay where they are
// during a move, and show their new pieces as it ends.
func (p *painter) strip(o pose, width float64) *scene.Group {
	after := o.state.Apply(o.move)
	small := p.show == showMates && p.codeSize(slices.Max(o.state[:]))*width/stripWidth < leastCode
	var columns []*scene.Group
	for column := range auzzle.Slot(4) {
		var tiles []*scene.Group
		for _, slot := range []auzzle.Slot{column, column + 4} {
			f, next := p.faceAt(o.state, slot), p.faceAt(after, slot)
			if f.badge && o.clicked() {
				f = next
			}
			f.small = small
			if o.faded[slot] {
				f.color = p.faded(f.color)
			}
			tiles = append(tiles, p.tile(f.toward(next, o.click())))
		}
		columns = append(columns, scene.Column(2, scene.Start, tiles...))
	}
	g := scene.Row(tileGap, scene.Start, columns...)
	var boxes [8]scene.Box
	for slot := range boxes {
		boxes[slot] = scene.BoxAt(float64(slot%4)*columnPitch, float64(slot/4)*(faceHeight+2), faceWidth, faceHeight)
	}
	p.placePieces(g, o.shown(), boxes, [8]scene.Path{})
	return g.Scaled(width / stripWidth)
}

// alongStrip sets a label for each column of a strip.
func alongStrip(width, height float64, label func(g *scene.Group, column int, at scene.Point)) *scene.Group {
	g := scene.NewGroup(width, height)
	for column := range 4 {
		label(g, column, scene.Pt((float64(column)*columnPitch+faceWidth/2)*width/stripWidth, height/2))
	}
	return g
}

// columnNames heads a strip: in full, on two lines, or with initials, as there is room.
func (p *painter) columnNames(width float64) *scene.Group {
	if !p.Shows(figure.Headings) || !p.ShowsText() {
		return nil
	}
	return p.names.Get(width, func() *scene.Group {
		room, style := width/4-8, p.Muted(figure.Small)
		if width < 400 {
			style.Size = 12
		}
		var lines [4][]string
		most, fits := 1, width >= 280
		for column := range lines {
			lines[column] = p.Wrap(p.columnName(column), style, room)
			most, fits = max(most, len(lines[column])), fits && len(lines[column]) <= 2
		}
		for column := 0; column < 4 && !fits; column++ {
			most, lines[column] = 1, []string{p.Say("auzzle.column.short", message.Text("id", auzzle.Slot(column).Column()))}
		}
		return alongStrip(width, 3+15*float64(most), func(g *scene.Group, column int, at scene.Point) {
			for i, line := range lines[column] {
				g.Label(p.Text(line, style), at.Add(0, 15*(float64(i)-float64(len(lines[column])-1)/2)), scene.Middle)
			}
		})
	})
}

// reading is the view in digits, to go under a strip. Pairs are boxed.
func (p *painter) reading(state auzzle.State, width, size float64) *scene.Group {
	if !p.Shows(figure.Numbers) || !p.ShowsText() {
		return nil
	}
	view := p.puzzle.View(state)
	return alongStrip(width, size+6, func(g *scene.Group, column int, at scene.Point) {
		text := p.Text(auzzle.Piece(view.Columns[column]).Polarities(view.Bits), p.Muted(size))
		if view.Paired(column) {
			text = p.Text(text.Run.Text, p.Strong(size).In(p.Theme.TextOn(p.Theme.In)))
			box := min(text.Width()+size*0.7, width/4-1)
			g.Fill(scene.RoundRect(at.X-box/2, 0, box, g.Height, 5), p.Theme.In)
		}
		g.Label(text, at, scene.Middle)
	})
}

// unrolled is a strip with its columns named above and read below.
func (p *painter) unrolled(o pose, width float64) *scene.Group {
	return scene.Column(5, scene.Start, p.columnNames(width), p.strip(o, width), p.reading(o.shown(), width, figure.Body))
}
