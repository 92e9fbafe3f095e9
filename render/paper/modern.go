package paper

import (
	"unicode/utf8"

	"puzzlepress/render/scene"
	"puzzlepress/render/typeface"
	"puzzlepress/render/typeset"
)

// The modern style is flush left in a heavy grotesque, with the result as a huge numeral.
const (
	modernMargin = 0.05
	modernGap    = 0.04
	// The least room for the headline and for the notes, above and below the picture or beside it.
	modernHead, modernFoot     = 0.2, 0.115
	modernNarrow, modernColumn = 0.2, 0.37
	numeralGap                 = 0.025
	modernRule, underRule      = 0.004, 0.022
	notesType                  = 0.0175
	leastHeadline              = 0.02
	// leastNotes is the height, of about six lines, at which notes are worth a column beside the picture.
	leastNotes = 0.13
)

func modernAspect(width, height float64) float64 {
	width, height = width-2*modernMargin, height-2*modernMargin
	if width > height {
		return (width - modernColumn - modernGap) / height
	}
	return width / (height - modernHead - modernFoot - 2*modernGap)
}

func (p *poster) modern() {
	const m, gap = modernMargin, modernGap
	width, height := p.width-2*m, p.height-2*m
	between := p.fit(width, height-modernHead-modernFoot-2*gap)
	corner := p.fit(width-modernNarrow-gap, height-modernHead-gap)
	beside := p.fit(width-modernColumn-gap, height)
	// A picture that leaves a strip bare beside it gives up a little size, so that the notes can stand there.
	leavesStrip := between.X < 0.88*width && corner.X > 0.85*between.X
	strip := min(width-corner.X-numeralGap, 0.34)
	switch {
	case beside.X > max(between.X, corner.X):
		column := min(width-beside.X-gap*1.5, 0.72)
		if p.numeralInNotes() {
			column = width - beside.X - gap*1.5 // the title can fill any width
		}
		notes := p.ruledNotes(column, 0.3, 0.26)
		p.group.Place(p.result(column, height-spaced(notes, 2*gap), 0), m, m)
		p.group.Place(notes, m, m+height-notes.Height)
		p.picture(m+width-beside.X, m+height-beside.Y, beside)
	case (corner.X > between.X || leavesStrip) && p.notes(p.text(typeface.Grotesque, notesType), strip, corner.Y).Height > leastNotes:
		notes := p.ruledNotes(strip, 0.7*corner.Y, min(0.2, 0.15*corner.Y))
		p.group.Place(p.result(width, height-corner.Y-gap, width-corner.X), m, m)
		p.group.Place(notes, m, m+height-corner.Y)
		p.picture(m+width-corner.X, m+height-corner.Y, corner)
	default:
		notes := p.footNotes(width)
		foot := height - spaced(notes, gap)
		head := p.result(width, max(modernHead, foot-between.Y-1.5*gap), 0)
		size, left := p.fit(width, foot-spaced(head, gap)), m
		if size.X < 0.88*width {
			left = (p.width - size.X) / 2 // flush left, it would leave a column empty
		}
		p.group.Place(head, m, m)
		p.group.Place(notes, m, m+height-notes.Height)
		p.picture(left, m+foot-size.Y, size)
	}
}

func (p *poster) modernNotes(width, height float64) *scene.Group {
	const fewWords = 60 // characters
	size := notesType
	if utf8.RuneCountInString(p.words.About+p.words.Caption) < fewWords {
		size = 0.026
	}
	return p.notes(p.text(typeface.Grotesque, size), width, height)
}

// numeralInNotes reports whether the numeral stands apart from the title. The author's own title would read on from it.
func (p *poster) numeralInNotes() bool { return p.ownTitle && p.words.Result.Number != "" }

func (p *poster) numeral(width, height float64) *scene.Group {
	kind := p.headline(typeface.Black, 1).In(p.c.Theme.Accent)
	kind.Tracking = -0.04
	return typeset.Numeral(p.words.Result.Number, kind, max(width, 0), max(height, 0))
}

func (p *poster) unit(size, width, height float64) *scene.Group {
	kind := p.headline(typeface.Black, size).In(p.c.Theme.Accent)
	return typeset.Fit(p.words.Result.Unit, kind, typeset.Room{Width: width, Height: height, Least: leastHeadline})
}

// ruledNotes sets the notes in a column under a rule, after a numeral of up to the given height if it goes there.
func (p *poster) ruledNotes(width, height, numeralHeight float64) *scene.Group {
	g := scene.NewGroup(width, 0)
	if p.numeralInNotes() {
		numeral, unit := p.numeral(width, numeralHeight), p.unit(0.045, width, numeralHeight/2)
		g.Place(numeral, 0, 0)
		g.Place(unit, 0, numeral.Height+0.02)
		g.Height = numeral.Height + spaced(unit, 0.02)
	}
	if notes := p.modernNotes(width, height-underRule); notes.Height > 0 {
		top := spaced(g, 0.035)
		g.Place(notes, 0, top)
		g.Height = top + notes.Height
	}
	return p.ruled(g)
}

// footNotes sets the notes across the foot under a rule, after the numeral if it goes there.
func (p *poster) footNotes(width float64) *scene.Group {
	const height = modernFoot - underRule
	g, left := scene.NewGroup(width, 0), 0.0
	if p.numeralInNotes() {
		numeral, unit := p.numeral(0.22*width, 0.85*height), p.unit(0.04, 0.2*width, 0.85*height)
		g.Height = max(numeral.Height, unit.Height)
		g.Place(numeral, 0, 0)
		g.Place(unit, numeral.Width+0.018, g.Height-unit.Height)
		left = numeral.Width + unit.Width + 0.06
	}
	notes := p.modernNotes(width-left, height)
	g.Height = max(g.Height, notes.Height)
	g.Place(notes, left, g.Height-notes.Height)
	return p.ruled(g)
}

func (p *poster) ruled(notes *scene.Group) *scene.Group {
	g := scene.NewGroup(notes.Width, spaced(notes, underRule))
	if notes.Height > 0 {
		g.Fill(scene.Rect(0, 0, g.Width, modernRule), p.c.Theme.Ink)
		g.Place(notes, 0, underRule)
	}
	return g
}

// result sets the numeral, its unit and the title in a box. The words go beside
// the numeral or under it, whichever leaves it larger. With no numeral there, the title fills the box.
// Words beside it start at the axis, which is the picture's left edge, if they would start near that anyway.
func (p *poster) result(width, height, axis float64) *scene.Group {
	const gap, leastText = numeralGap, 0.34
	title := func(kind typeset.Type, width, height float64) *scene.Group {
		return typeset.Fit(p.words.Title, kind, typeset.Room{Width: width, Height: height, Least: leastHeadline})
	}
	if p.numeralInNotes() || p.words.Result.Number == "" {
		const tails = 0.02
		kind := p.headline(typeface.Black, 0.17)
		if !p.numeralInNotes() {
			kind.Color = p.c.Theme.Accent
		}
		g := title(kind, width, height-tails)
		g.Height = spaced(g, tails)
		return g
	}
	large := p.headline(typeface.Black, 0.062)
	unit, name := p.unit(large.Size, width, 0.11), title(large, width, min(0.25, height/3))
	under := spaced(unit, gap) + spaced(name, 2*gap)
	numeral := p.numeral(width, min(height-under, 0.62))
	g := scene.NewGroup(width, numeral.Height+under)

	if left := p.numeral(width-leastText-gap, min(height, 0.62)); left.Height > numeral.Height {
		x := left.Width + gap
		g.Height = max(left.Height, modernHead)
		if axis > 0.78*x && axis < 1.3*x {
			x, left = axis, p.numeral(axis-gap, height)
			g.Height = max(left.Height, 0.75*modernHead)
		}
		// The unit comes first, so that it is read with its number.
		unit = p.unit(0.085, width-x, 0.36*g.Height)
		name = title(large, width-x, g.Height-spaced(unit, 1.5*gap))
		g.Place(left, 0, 0)
		g.Place(unit, x, 0)
		g.Place(name, x, g.Height-name.Height)
		return g
	}
	g.Place(numeral, 0, 0)
	g.Place(unit, 0, numeral.Height+gap)
	g.Place(name, 0, g.Height-name.Height)
	return g
}
