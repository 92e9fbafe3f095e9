package pdf

import (
	"fmt"

	"puzzlepress/render/format"
	"puzzlepress/render/scene"
	"puzzlepress/render/typeface"
)

// outlineEm is the size at which the outline of a glyph is stored.
const outlineEm = 1000

type glyphKey struct {
	face *typeface.Face
	id   uint16
}

// A piece is one character as it is set in a line.
type piece struct {
	font *font
	code int
	// x and width are in thousandths of an em.
	x, width int64
	hidden   bool
}

// text sets a line in subset fonts. What no subset can draw is drawn as
// outlines, under hidden text that keeps it searchable.
func (c *content) text(t scene.Text, place scene.Transform) {
	if len(t.Run.Glyphs) == 0 || !t.Color.Visible {
		return
	}
	c.ink = c.ink.Union(place.Cover(t.Bounds()))
	c.setColor("rg", &c.fill, t.Color)
	var pieces []piece
	for _, glyph := range t.Run.Glyphs {
		if t.Run.Shaped() {
			c.outline(glyph, t.Place(glyph).Then(place))
		} else if s, ok := c.d.fonts.visible(glyph); ok {
			pieces = append(pieces, s)
		} else {
			c.outline(glyph, t.Place(glyph).Then(place))
			pieces = append(pieces, c.d.fonts.hidden(glyph.Letter))
		}
	}
	for _, letter := range t.Run.Letters {
		pieces = append(pieces, c.d.fonts.hidden(letter))
	}
	c.data = append(c.data, "BT "...)
	// PDF draws text for a y that grows upwards, so the text matrix flips it.
	upright := scene.Transform{A: t.Size, D: -t.Size, E: t.At.X, F: t.At.Y}
	c.data = append(format.AppendMatrix(c.data, c.decimals, upright.Then(place)), " Tm"...)
	c.show(pieces)
	c.data = append(c.data, " ET\n"...)
}

func (c *content) show(pieces []piece) {
	var pen int64
	for len(pieces) > 0 {
		first := pieces[0]
		r := first.font.reference(&c.d.file)
		c.fonts[r] = true
		c.name(r)
		c.data = append(c.data, " 1 Tf"...)
		if first.hidden {
			c.data = append(c.data, " 3 Tr"...)
		}
		c.data = append(c.data, "[<"...)
		for ; len(pieces) > 0 && pieces[0].font == first.font && pieces[0].hidden == first.hidden; pieces = pieces[1:] {
			s := pieces[0]
			if s.x != pen {
				c.data = fmt.Appendf(c.data, ">%d<", pen-s.x)
			}
			c.data = fmt.Appendf(c.data, "%04X", s.code)
			pen = s.x + s.width
		}
		c.data = append(c.data, ">]TJ"...)
		if first.hidden {
			c.data = append(c.data, " 0 Tr"...)
		}
	}
}

// outline draws a glyph from a form, which takes the colour of the text round it.
func (c *content) outline(glyph typeface.Glyph, t scene.Transform) {
	key := glyphKey{glyph.Face, uint16(glyph.ID)}
	f, ok := c.d.outlines[key]
	if !ok {
		path := scene.Outline(glyph).Transformed(scene.Scale(outlineEm))
		shape := c.d.newContent(1)
		shape.ink = path.Bounds()
		shape.path(path, "f")
		f = shape.form()
		c.d.outlines[key] = f
	}
	c.place(f, scene.Scale(1.0/outlineEm).Then(t))
}
