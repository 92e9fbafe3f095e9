package sheet

import (
	"math"
	"slices"

	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/render/typeset"
)

const (
	captionGap = 0.9 * em
	// leastCell is the narrowest that a figure is asked to lay itself out for.
	leastCell = 240.0
)

// A cell is a figure in a row.
type cell struct {
	*Figure
	caption *typeset.Text
	// natural is the figure in its own shape, and shown as it is laid out for the cell.
	natural, shown *figure.Drawing
	// room is what shown was laid out for.
	room Room
	// width and scale are as the cell was last set.
	width, scale float64
}

// rows returns the cells of each line of a row of figures.
func (l *layout) rows(e *element) [][]*cell {
	perLine := len(e.cells)
	if e.Count > 0 {
		perLine = e.Count
	}
	if l.narrow {
		perLine = 1
	}
	return slices.Collect(slices.Chunk(e.cells, perLine))
}

// naturalWidth returns the width of a cell that has all the room it wants.
func (c *cell) naturalWidth() float64 {
	return max(c.natural.Group.Width, min(c.caption.Widest(), leastCell), c.caption.WidestBox())
}

// foot returns the height that marks add under a cell's figure.
func (c *cell) foot() float64 { return c.scale * c.shown.Marked * c.shown.Group.Height }

// standLevel returns the height of a line of figures, and how much of it is for marks under them. There is none for those if it would be too tall.
func standLevel(cells []*cell, tallest float64) (height, foot float64) {
	body := 0.0
	for _, c := range cells {
		own := c.scale * c.shown.Group.Height
		height, body, foot = max(height, own), max(body, own-c.foot()), max(foot, c.foot())
	}
	if body+foot > tallest {
		return height, 0
	}
	return body + foot, foot
}

// setRow gives each figure its share of the width: an equal one in a grid, and
// otherwise one in proportion to its own width, so that all have one scale.
func (l *layout) setRow(e *element, width float64) (pieces []*piece) {
	tallest, largest := l.figureRoom(e)
	for _, cells := range l.rows(e) {
		wanted, captions := 0.0, 0.0
		for _, c := range cells {
			wanted += c.naturalWidth()
		}
		for _, c := range cells {
			c.width = min((width-gutter*float64(len(cells)-1))/wanted, largest) * c.naturalWidth()
			if len(cells) == 1 {
				c.width = width
			}
			if e.Count > 0 && !l.narrow {
				c.width = (width+gutter)/float64(e.Count) - gutter
			}
			if c.width < em {
				l.misfit(c.At.Errorf("this row has too many figures for its width; put <!-- across 4 --> above it"))
				return nil
			}
			g := c.shown.Group
			c.scale = min(c.width/g.Width, tallest/g.Height, largest)
			l.checkFormulas(c.At, c.caption, c.width)
			if lines := c.caption.Lines(min(c.width, measure)); len(lines) > 0 {
				captions = max(captions, captionGap+typeset.Height(lines))
			}
		}
		height, foot := standLevel(cells, tallest)
		gap := gutter
		if len(pieces) > 0 && e.Count == 1 && cells[0].Exercise > 0 {
			gap = 0.7 * em // exercises that stand one to a line read as a list
		}
		draw := func() *scene.Group { return l.drawLine(cells, height, foot, captions) }
		pieces = append(pieces, &piece{gap: gap, height: height + captions, cells: cells, draw: draw})
	}
	return pieces
}

// drawLine draws figures side by side, in the heights that standLevel gave, over their captions.
func (l *layout) drawLine(cells []*cell, height, foot, captions float64) *scene.Group {
	g, left := scene.NewGroup(0, height+captions), 0.0
	for _, c := range cells {
		picture, caption := c.shown.Group.Scaled(c.scale), c.caption.Block(min(c.width, measure), scene.Start)
		inset := 0.0
		if air := c.width - picture.Width; l.poster && len(cells) == 1 && air < 0.3*c.width {
			inset = air / 2 // a picture that all but fills its column looks lopsided if it is flush
		}
		top := height - picture.Height - max(foot-c.foot(), 0)
		if c.Exercise > 0 {
			top = 0 // their headings line up
		}
		g.Place(picture, left+inset, top)
		g.Place(caption, left, height+captionGap)
		g.Width = left + max(inset+picture.Width, caption.Width)
		left += c.width + gutter
	}
	return g
}

// figureRoom returns the greatest height and scale of a row's figures.
func (l *layout) figureRoom(e *element) (tallest, largest float64) {
	const underHeading = 9 * em
	if !l.poster {
		return max(l.height-underHeading, l.height/2), 1
	}
	growth := max(l.growth, e.growth)
	return smallFigure * math.Pow(max(1, l.height/smallFigure), growth), math.Pow(40, growth)
}

// drawNatural draws every figure in its own shape.
func (l *layout) drawNatural() {
	for _, e := range l.elements() {
		for _, c := range e.cells {
			c.natural = l.drawCell(c, Room{})
			if l.err != nil {
				return
			}
			c.shown = c.natural
		}
	}
}

// drawToFit lays a figure out again for its cell, if its labels would otherwise shrink too far.
func (l *layout) drawToFit() {
	least := l.pick(0.85, 0.7)
	if !l.sized {
		least = 1
	}
	for _, e := range l.elements() {
		tallest, _ := l.figureRoom(e)
		for _, c := range e.cells {
			if c.natural.Group.Width*least < c.width+0.5 || l.err != nil {
				continue
			}
			room := Room{Column: -scene.Ceil(-max(c.width/least, leastCell))}
			narrower := l.drawCell(c, room)
			if g := narrower.Group; min(c.width/g.Width, tallest/g.Height) > c.scale {
				c.shown, c.room = narrower, room
			}
		}
	}
}

// drawEnlarged draws again, with finer shades, the figures that a poster prints at many times their size.
func (l *layout) drawEnlarged() {
	const manyTimes = 3
	for _, e := range l.elements() {
		for _, c := range e.cells {
			if c.scale*l.zoom() > manyTimes && l.err == nil {
				c.room.Enlarged = true
				c.shown = l.drawCell(c, c.room)
			}
		}
	}
}

func (l *layout) drawCell(c *cell, room Room) *figure.Drawing {
	drawing, err := l.draw(c.Figure, room)
	if err != nil {
		l.fail(c.At, err)
		return c.natural
	}
	if l.poster {
		return trimmed(drawing)
	}
	return drawing
}

// trimmed returns a drawing without the air round it, which would grow with it and push it off the grid.
func trimmed(d *figure.Drawing) *figure.Drawing {
	ink := d.Group.Bounds()
	left, right := max(0, ink.Min.X), min(d.Group.Width, ink.Max.X)
	top, bottom := max(0, ink.Min.Y), min(d.Group.Height, ink.Max.Y)
	if right <= left || bottom <= top {
		return d
	}
	g := scene.NewGroup(right-left, bottom-top)
	g.Place(d.Group, -left, -top)
	below := d.Marked*d.Group.Height - (d.Group.Height - bottom)
	return &figure.Drawing{Words: d.Words, Group: g, Marked: max(below, 0) / g.Height}
}

// shownCaption returns a caption, unless --hide leaves it out.
func (l *layout) shownCaption(text Text) Text {
	if !l.c.ShowsText() || !l.c.Shows(figure.Captions) {
		return nil
	}
	return text
}
