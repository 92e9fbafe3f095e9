package paper

import (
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
	modernRule                 = 0.004
)

func modernAspect(width, height float64) float64 {
	width, height = width-2*modernMargin, height-2*modernMargin
	if width > height {
		return (width - modernColumn - modernGap) / height
	}
	return width / (height - modernHead - modernFoot - 2*modernGap)
}

func (v *canvas) modern() {
	const m, gap = modernMargin, modernGap
	width, height := v.width-2*m, v.height-2*m
	between := v.fit(width, height-modernHead-modernFoot-2*gap)
	corner := v.fit(width-modernNarrow-gap, height-modernHead-gap)
	beside := v.fit(width-modernColumn-gap, height)
	// A picture that leaves a strip bare beside it gives up a little size, so that the notes can stand there.
	leavesStrip := between.X < 0.88*width && corner.X > 0.85*between.X && v.words.About+v.words.Caption != ""
	switch {
	case beside.X > max(between.X, corner.X):
		column := min(width-beside.X-gap*1.5, 0.72)
		notes := v.ruledNotes(column, 0.3)
		v.group.Place(v.result(column, height-spaced(notes, 2*gap), 0), m, m)
		v.group.Place(notes, m, m+height-notes.Height)
		v.picture(m+width-beside.X, m+height-beside.Y, beside)
	case corner.X > between.X || leavesStrip:
		notes := v.ruledNotes(min(width-corner.X-numeralGap, 0.34), corner.Y)
		v.group.Place(v.result(width, height-corner.Y-gap, width-corner.X), m, m)
		v.group.Place(notes, m, m+height-corner.Y)
		v.picture(m+width-corner.X, m+height-corner.Y, corner)
	default:
		notes := v.ruledNotes(width, modernFoot)
		foot := height - spaced(notes, gap)
		head := v.result(width, max(modernHead, foot-between.Y-1.5*gap), 0)
		size := v.fit(width, foot-spaced(head, gap))
		v.group.Place(head, m, m)
		v.group.Place(notes, m, m+height-notes.Height)
		v.picture(m, m+foot-size.Y, size)
	}
}

func (v *canvas) ruledNotes(width, height float64) *scene.Group {
	const above = 0.022
	notes := v.notes(v.text(typeface.Grotesque, 0.0175), width, height-above)
	g := scene.NewGroup(width, spaced(notes, above))
	if notes.Height > 0 {
		g.Fill(scene.Rect(0, 0, width, modernRule), v.c.Theme.Ink)
		g.Place(notes, 0, above)
	}
	return g
}

// result sets the numeral, its unit and the title in a box. The words go beside
// the numeral or under it, whichever leaves it larger. With no numeral, the title fills the box.
// Words beside it start at the axis, which is the picture's left edge, if they would start near that anyway.
func (v *canvas) result(width, height, axis float64) *scene.Group {
	const gap, leastText, leastType = numeralGap, 0.34, 0.02
	words, accent := v.words, v.c.Theme.Accent
	if words.Result.Number == "" {
		return typeset.Fit(words.Title, v.headline(typeface.Black, 0.17).In(accent), typeset.Room{Width: width, Height: height - 0.02, Least: leastType})
	}
	huge, large := v.headline(typeface.Black, 1).In(accent), v.headline(typeface.Black, 0.062)
	huge.Tracking = -0.04
	unit := typeset.Fit(words.Result.Unit, large.In(accent), typeset.Room{Width: width, Height: 0.11, Least: leastType})
	title := typeset.Fit(words.Title, large, typeset.Room{Width: width, Height: min(0.25, height/3), Least: leastType})
	under := spaced(unit, gap) + spaced(title, 2*gap)
	numeral := typeset.Numeral(words.Result.Number, huge, width, max(0, min(height-under, 0.62)))
	g := scene.NewGroup(width, numeral.Height+under)

	if left := typeset.Numeral(words.Result.Number, huge, max(0, width-leastText-gap), min(height, 0.62)); left.Height > numeral.Height {
		x := left.Width + gap
		g.Height = max(left.Height, modernHead)
		if axis > 0.78*x && axis < 1.3*x {
			x, left = axis, typeset.Numeral(words.Result.Number, huge, axis-gap, height)
			g.Height = max(left.Height, 0.75*modernHead)
		}
		unit = typeset.Fit(words.Result.Unit, large.At(0.085).In(accent), typeset.Room{Width: width - x, Height: 0.36 * g.Height, Least: leastType})
		g.Place(left, 0, 0)
		// The unit comes first, so that it is read with its number.
		title = typeset.Fit(words.Title, large, typeset.Room{Width: width - x, Height: g.Height - spaced(unit, 1.5*gap), Least: leastType})
		g.Place(unit, x, 0)
		g.Place(title, x, g.Height-title.Height)
		return g
	}
	g.Place(numeral, 0, 0)
	g.Place(unit, 0, numeral.Height+gap)
	g.Place(title, 0, g.Height-title.Height)
	return g
}
