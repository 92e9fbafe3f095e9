package sheet

import (
	"math"
	"slices"
	"strings"

	"puzzlepress/render/scene"
)

// A poster's size of type is given by the length of its short side in units: the more, the smaller.
const (
	largestType, easyType, smallestType = 430.0, 780.0, 6000.0
	// smallFigure is the height of a poster's figures until its text is easy to read.
	smallFigure = 320.0
)

// fits sets the sheet, and reports whether it has no more pages than its page breaks ask for.
func (l *layout) fits() bool {
	if l.ctx.Err() != nil {
		return false
	}
	wanted := 1
	for _, b := range l.bands {
		if b.newPage != nil {
			wanted++
		}
	}
	return len(l.paginate()) == wanted && l.misfits == nil
}

// furthest tries a change from 0 to 1, and leaves it as far along as fits. It must fit at 0.
func (l *layout) furthest(change func(t float64)) (whole bool) {
	fitsWith := func(t float64) bool {
		change(t)
		return l.fits() && !l.uneven
	}
	if fitsWith(1) {
		return true
	}
	low, high := 0.0, 1.0
	for range 10 {
		middle := (low + high) / 2
		if fitsWith(middle) {
			low = middle
		} else {
			high = middle
		}
	}
	change(low)
	return false
}

// sideFor returns the short side, in units, at which the narrowest column is so many ems wide.
func (l *layout) sideFor(ems float64) (side float64) {
	for _, b := range l.bands {
		width := (ems*em+gutter)*float64(b.total())/float64(slices.Min(b.shares)) - gutter
		side = max(side, width*l.side/l.width)
	}
	return side
}

// easySide returns the short side at which the type is easy to read.
func (l *layout) easySide(smallest float64) float64 {
	return min(smallest, max(easyType, l.sideFor(18)))
}

// grow enlarges the type until it is easy to read, then the figures until they
// fill their columns, then the type again. It starts from the given short side.
func (l *layout) grow(smallest float64) (fits bool) {
	between := func(from, to float64) func(float64) {
		return func(t float64) { l.resize(from * math.Pow(to/from, t)) }
	}
	var rows []*element
	for _, e := range l.elements() {
		e.growth = 0
		if len(e.cells) > 0 {
			rows = append(rows, e)
		}
	}
	l.growth = 0
	l.resize(smallest)
	if !l.fits() {
		return false
	}
	easy, largest := l.easySide(smallest), min(smallest, max(largestType, l.sideFor(14)))
	if l.furthest(between(smallest, easy)) && l.furthest(func(t float64) { l.growth = t }) {
		l.furthest(between(easy, largest))
	}
	// One full column stops all the figures, though others may have room.
	const mostRows = 24
	for _, e := range rows[:min(len(rows), mostRows)] {
		l.furthest(func(t float64) { e.growth = t })
	}
	return l.fits()
}

// spare returns the height that the fullest page has left.
func (l *layout) spare() float64 {
	spare := l.height
	for _, p := range l.paginate() {
		spare = min(spare, l.height-p.height)
	}
	return spare
}

// filled returns the share of the fullest page that its columns take up.
func (l *layout) filled() (most float64) {
	for _, p := range l.paginate() {
		height := 0.0
		for _, s := range p.strips {
			height += s.gap
			for _, column := range s.columns {
				height += heightOf(column) / float64(len(s.columns))
			}
		}
		most = max(most, height/l.height)
	}
	return most
}

// spanned returns a poster again with its one row of figures across the columns, if that fills a page that was largely empty.
func (l *layout) spanned(job Job, smallest float64) *layout {
	doc, rows := *job.Document, 0
	doc.Blocks = slices.Clone(doc.Blocks)
	for i, b := range doc.Blocks {
		switch b.Kind {
		case Row:
			doc.Blocks[i], rows = new(*b), rows+1
			doc.Blocks[i].Spans = true
		case Columns, NewColumn:
			return l // the author has arranged it
		default:
		}
	}
	if rows != 1 || len(doc.Columns) == 1 || l.filled() > 0.75 {
		return l
	}
	promoteOpening(doc.Blocks)
	job.Document = &doc
	if wide := newLayout(job, true); wide.fillPage(smallest) && wide.filled() > l.filled() {
		return wide
	}
	return l
}

// promoteOpening makes a poster's only paragraph, if it is short, its opening sentence, across the columns.
func promoteOpening(blocks []*Block) {
	const short = 240
	isParagraph := func(b *Block) bool { return b.Kind == Paragraph }
	i := slices.IndexFunc(blocks, isParagraph)
	if i < 0 || slices.ContainsFunc(blocks[i+1:], isParagraph) || blocks[i].Depth > 0 || len([]rune(blocks[i].Text.String())) > short {
		return
	}
	blocks[i] = new(*blocks[i])
	blocks[i].Quoted, blocks[i].Spans = true, true
}

// fillPage makes a poster of the sheet, if it fits with type of at least the given size.
func (l *layout) fillPage(smallest float64) (fits bool) {
	if !l.grow(smallest) {
		return false
	}
	l.drawToFit()
	if !l.grow(smallest) {
		return false
	}
	// Figures that leave much of the page empty, or to type larger than it need be, may have panels to stack.
	grown := l.side
	l.resize(max(grown, l.easySide(smallest)))
	spare := l.spare()
	if spare < 0.12*l.height {
		l.resize(grown)
		return true
	}
	for _, e := range l.elements() {
		for _, c := range e.cells {
			l.drawTaller(c, spare)
		}
	}
	return l.grow(smallest)
}

// drawTaller lays a figure out for its cell and the spare height, if that makes it much larger.
func (l *layout) drawTaller(c *cell, spare float64) {
	shape := c.shown.Group
	room := Room{Aspect: max(0.01, scene.Round(100*c.width/(c.scale*shape.Height+spare))/100)}
	taller := l.drawCell(c, room)
	// Areas are compared, since the two may draw their panels at different sizes.
	g := taller.Group
	scale := min(c.width/g.Width, c.width/room.Aspect/g.Height)
	if scale*scale*g.Width*g.Height < 1.2*c.scale*c.scale*shape.Width*shape.Height {
		return
	}
	c.shown, c.room = taller, room
	// A figure that is laid out for a shape leaves its note to the caption.
	if note := strings.TrimSpace(strings.TrimPrefix(taller.Caption, c.natural.Caption)); note != "" {
		text := l.shownCaption(c.Caption)
		if len(text) > 0 {
			note = "\n" + note
		}
		c.caption, _ = l.set(append(slices.Clone(text), Run{Text: note}), l.caption()) // the page is proofread for a missing character
	}
}
