package svg

import (
	"fmt"
	"strings"
	"sync"

	"puzzlepress/render/format"
	"puzzlepress/render/scene"
	"puzzlepress/render/typeface"
)

const (
	// em is the size at which glyphs are stored: that of most fonts, whose points are then whole numbers.
	em = 2048
	// tile is the side of a pattern in cells. librsvg drops a pattern that is smaller than a pixel.
	tile = 8
)

func (d *document) items(g *scene.Group) {
	decimals := d.plan.Decimals(g)
	for _, item := range g.Items {
		switch item := item.(type) {
		case scene.Shape:
			d.shape(item, decimals)
		case scene.Text:
			d.text(item, decimals)
		case scene.Use:
			d.use(d.plan.Unwrap(item), decimals)
		case scene.Patch:
			d.patch(item, decimals)
		default:
			panic(scene.Unhandled(item))
		}
		if len(d.buffer) > 32<<10 {
			d.flush()
		}
		if d.err != nil {
			return
		}
	}
}

func (d *document) shape(s scene.Shape, decimals int) {
	if len(s.Path) == 0 {
		return
	}
	d.put(`<path fill="`, s.Fill.String(), `"`)
	if s.Stroke.Visible && s.Width > 0 {
		d.put(` stroke="`, s.Stroke.String(), `" stroke-width="`, format.Numbers(decimals, s.Width), `"`)
	}
	d.put(` d="`)
	d.buffer = appendPath(d.buffer, s.Path, decimals)
	d.put("\"/>\n")
}

func (d *document) use(u scene.Use, decimals int) {
	if len(u.Group.Items) == 0 {
		return
	}
	index, isSymbol := d.plan.Symbol(u.Group)
	t := u.Transform
	switch {
	case isSymbol && format.IsMove(t):
		d.useAt(d.id(index), t.E, t.F, decimals)
	case isSymbol:
		d.put(`<use xlink:href="#`, d.id(index), `"`)
		d.transform(t, decimals)
		d.put("/>")
	default:
		d.put("<g")
		d.transform(t, decimals)
		d.put(">")
		d.items(u.Group)
		d.put("</g>\n")
	}
}

func (d *document) useAt(id string, x, y float64, decimals int) {
	d.put(`<use xlink:href="#`, id)
	if n := format.Fixed(x, decimals); n != 0 {
		d.buffer = format.AppendFixed(append(d.buffer, `" x="`...), n, decimals)
	}
	if n := format.Fixed(y, decimals); n != 0 {
		d.buffer = format.AppendFixed(append(d.buffer, `" y="`...), n, decimals)
	}
	d.put(`"/>`)
}

func (d *document) transform(t scene.Transform, decimals int) {
	if format.IsMove(t) {
		d.buffer = format.Append(append(d.buffer, ` transform="translate(`...), decimals, t.E, t.F)
	} else {
		d.buffer = format.AppendMatrix(append(d.buffer, ` transform="matrix(`...), decimals, t)
	}
	d.put(`)"`)
}

type glyphKey struct {
	face *typeface.Face
	id   uint16
}

func keyOf(glyph typeface.Glyph) glyphKey { return glyphKey{glyph.Face, uint16(glyph.ID)} }

// A namedGlyph is the same each time that its font is read, and keeps no font in memory.
type namedGlyph struct {
	font string
	id   uint16
}

// glyphPaths holds the path data of each namedGlyph, since a site's figures share their letters.
var glyphPaths sync.Map

func glyphData(glyph typeface.Glyph) string {
	key := namedGlyph{glyph.Face.Name, uint16(glyph.ID)}
	data, known := glyphPaths.Load(key)
	if !known {
		data = PathData(scene.Outline(glyph).Transformed(scene.Scale(em)), 0)
		glyphPaths.Store(key, data)
	}
	return data.(string)
}

// defineGlyphs gives each new glyph an id, which is "" for one with no ink.
func (d *document) defineGlyphs(t scene.Text) {
	for _, glyph := range t.Run.Glyphs {
		if _, ok := d.glyphs[keyOf(glyph)]; ok {
			continue
		}
		id := ""
		if data := glyphData(glyph); data != "" {
			id = d.newID()
			d.put(`<path id="`, id, `" d="`, data, "\"/>\n")
		}
		d.glyphs[keyOf(glyph)] = id
	}
}

// text draws outlines, under a label that gives their words to a screen reader.
func (d *document) text(t scene.Text, decimals int) {
	if len(t.Run.Glyphs) == 0 {
		return
	}
	d.put(`<g role="img" aria-label="`, escape(t.Run.Text), `" fill="`, t.Color.String(), `"`)
	d.transform(scene.Scale(t.Size/em).Then(scene.Move(t.At.X, t.At.Y)), decimals)
	d.put(">")
	for _, glyph := range t.Run.Glyphs {
		if id := d.glyphs[keyOf(glyph)]; id != "" {
			d.useAt(id, glyph.X*em, glyph.Y*em, 0)
		}
	}
	d.put("</g>\n")
}

// definePattern defines a pattern in which the texture fills each unit square.
func (d *document) definePattern(texture *scene.Group) {
	if texture == nil || d.patterns[texture] != "" {
		return
	}
	index, _ := d.plan.Symbol(texture)
	pattern, row := d.newID(), d.newID()
	d.patterns[texture] = pattern
	d.put(`<g id="`, row, `">`)
	for i := range tile {
		d.useAt(d.id(index), float64(i)*texture.Width, 0, 3)
	}
	d.put("</g>\n", fmt.Sprintf(`<pattern id="%s" patternUnits="userSpaceOnUse" width="%d" height="%[2]d" viewBox="0 0 %s" preserveAspectRatio="none">`,
		pattern, tile, format.Numbers(3, tile*texture.Width, tile*texture.Height)))
	for i := range tile {
		d.useAt(row, 0, float64(i)*texture.Height, 3)
	}
	d.put("</pattern>\n")
}

func (d *document) patch(p scene.Patch, decimals int) {
	paint := p.Fill.String()
	if p.Texture != nil {
		paint = "url(#" + d.patterns[p.Texture] + ")"
	}
	d.put(`<path fill="`, paint, `"`)
	d.transform(p.Place, decimals)
	d.put(` d="`)
	d.buffer = appendBlocks(d.buffer, p.Blocks)
	d.put("\"/>\n")
	// libxml2 fails once its buffer passes 10 MB, and empties it only when a 4,000-byte
	// read ends between tags. 4,096 spaces after each megabyte guarantee such a read.
	if d.written+len(d.buffer) > d.padded+1<<20 {
		d.put(strings.Repeat(" ", 4096))
		d.padded = d.written + len(d.buffer)
	}
}
