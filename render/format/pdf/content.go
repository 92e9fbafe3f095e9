package pdf

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"puzzlepress/render/format"
	"puzzlepress/render/scene"
	"puzzlepress/render/typeface"
)

// A form is a drawing that is stored once: a form XObject.
type form struct {
	ref ref
	ink scene.Box
}

// A content is the drawing operators of a page or a form.
type content struct {
	d        *document
	data     []byte
	decimals int
	ink      scene.Box

	fill, stroke scene.Color
	width        float64
	forms, fonts map[ref]bool
}

func (d *document) newContent(decimals int) *content {
	return &content{d: d, decimals: decimals, forms: map[ref]bool{}, fonts: map[ref]bool{}}
}

// form stores the content. Its box clips, so it has room to spare.
func (c *content) form() form {
	if c.ink.Empty() {
		return form{}
	}
	entries := "/Type/XObject/Subtype/Form/BBox" + rectangle(c.ink.Grow(2+c.ink.Min.Distance(c.ink.Max)/20)) + c.resources()
	return form{c.d.stream(entries, c.data), c.ink}
}

// resources names each object after its own number.
func (c *content) resources() string {
	list := func(kind string, refs map[ref]bool) []byte {
		if len(refs) == 0 {
			return nil
		}
		text := []byte(kind + "<<")
		for _, r := range slices.Sorted(maps.Keys(refs)) {
			text = fmt.Appendf(text, "/R%d %v", int(r), r)
		}
		return append(text, ">>"...)
	}
	return fmt.Sprintf("/Resources<</ColorSpace<</DefaultRGB %v>>%s%s>>", c.d.colors, list("/XObject", c.forms), list("/Font", c.fonts))
}

func (c *content) op(name string, decimals int, operands ...float64) {
	c.data = append(append(append(format.Append(c.data, decimals, operands...), ' '), name...), '\n')
}

func (c *content) name(r ref) {
	c.data = strconv.AppendInt(append(c.data, "/R"...), int64(r), 10)
}

// save starts a part with a transform of its own, which Q ends.
func (c *content) save(t scene.Transform) {
	c.data = append(format.AppendMatrix(append(c.data, "q "...), c.decimals, t), " cm"...)
}

// setColor rounds up a little, since some viewers round down on the way back to 8 bits.
func (c *content) setColor(op string, current *scene.Color, color scene.Color) {
	if *current != color {
		*current = color
		level := func(v uint8) float64 { return scene.Ceil(float64(v)/255*1e4) / 1e4 }
		c.op(op, 4, level(color.R), level(color.G), level(color.B))
	}
}

// items draws a group. Groups that are not symbols are merged into it, since
// PDF allows only 28 transforms inside one another.
func (c *content) items(g *scene.Group, t scene.Transform) {
	for _, item := range g.Items {
		switch item := item.(type) {
		case scene.Shape:
			c.shape(item, t)
		case scene.Text:
			c.text(item, t)
		case scene.Patch:
			c.patch(item, t)
		case scene.Use:
			if index, isSymbol := c.d.plan.Symbol(item.Group); isSymbol {
				c.place(c.d.symbols[index], item.Transform.Then(t))
			} else {
				c.items(item.Group, item.Transform.Then(t))
			}
		default:
			panic(scene.Unhandled(item))
		}
	}
}

func (c *content) place(f form, t scene.Transform) {
	if f.ink.Empty() {
		return
	}
	c.ink = c.ink.Union(t.Cover(f.ink))
	c.forms[f.ref] = true
	c.save(t)
	c.name(f.ref)
	c.data = append(c.data, " Do Q\n"...)
}

func (c *content) shape(s scene.Shape, t scene.Transform) {
	stroked := s.Stroke.Visible && s.Width > 0
	if len(s.Path) == 0 || !stroked && !s.Fill.Visible {
		return
	}
	paint := "S"
	if s.Fill.Visible {
		c.setColor("rg", &c.fill, s.Fill)
		paint = "B"
	}
	if stroked {
		c.setColor("RG", &c.stroke, s.Stroke)
		c.setWidth(s.Width * t.Factor())
	} else {
		paint = "f"
	}
	c.ink = c.ink.Union(t.Cover(s.Bounds()))
	c.path(s.Path.Transformed(t), paint)
}

func (c *content) setWidth(width float64) {
	if c.width == 0 {
		c.data = append(c.data, "1 J 1 j\n"...) // round ends and corners
	}
	if c.width != width {
		c.width = width
		c.op("w", c.decimals+1, width)
	}
}

func (c *content) path(p scene.Path, paint string) {
	for _, s := range p {
		switch s.Op {
		case scene.OpMove:
			c.op("m", c.decimals, s.To.X, s.To.Y)
		case scene.OpLine:
			c.op("l", c.decimals, s.To.X, s.To.Y)
		case scene.OpCurve:
			c.op("c", c.decimals, s.C1.X, s.C1.Y, s.C2.X, s.C2.Y, s.To.X, s.To.Y)
		case scene.OpClose:
			c.data = append(c.data, "h "...)
		}
	}
	c.data = append(append(c.data, paint...), '\n')
}

func (c *content) patch(p scene.Patch, t scene.Transform) {
	c.ink = c.ink.Union(t.Cover(p.Bounds()))
	c.setColor("rg", &c.fill, p.Fill)
	c.save(p.Place.Then(t))
	c.data = append(c.data, '\n')
	for _, b := range p.Blocks {
		c.op("re", 0, float64(b.Column), float64(b.Row), float64(b.Columns), float64(b.Rows))
	}
	c.data = append(c.data, "f Q\n"...)
}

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
