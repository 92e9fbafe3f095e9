// Package svg writes a scene as SVG that needs no font, script or other file.
package svg

import (
	"context"
	"encoding/xml"
	"fmt"
	"hash/crc32"
	"io"
	"strconv"
	"strings"
	"sync"

	"puzzlepress/render/format"
	"puzzlepress/render/scene"
)

// mostCells is how many cells are drawn as elements, beyond which they are
// patterns: a browser builds a tree for each use, and librsvg stops at 500,000.
const mostCells = 20_000

// buffers holds empty ones, which a site's hundreds of figures would otherwise each grow anew.
var buffers = sync.Pool{New: func() any { return new([]byte) }}

// Write writes a scene as SVG, sized in millimetres if it is on paper.
func Write(ctx context.Context, w io.Writer, s *scene.Scene, out scene.Output) error {
	return write(ctx, w, s, out, format.NewPlan(s.Root, mostCells), func(d *document) {
		d.background(s)
		d.items(d.plan.Root)
	})
}

// WriteLightAndDark writes two forms of one picture, of which a screen shows the one that its reader prefers.
// Paper, and a program that reads no style sheet, get the light one.
func WriteLightAndDark(ctx context.Context, w io.Writer, light, dark *scene.Scene, out scene.Output) error {
	both := new(scene.Group)
	both.Place(light.Root, 0, 0)
	both.Place(dark.Root, 0, 0)
	return write(ctx, w, light, out, format.NewPlan(both, 2*mostCells), func(d *document) {
		lightID, darkID := d.newID(), d.newID()
		d.put("<style>@media screen and (prefers-color-scheme:dark){#", lightID, "{display:none}#", darkID, "{display:inline}}</style>\n")
		form := func(i int, s *scene.Scene, attributes string) {
			d.put("<g ", attributes, ">\n")
			d.background(s)
			d.items(d.plan.Root.Items[i].(scene.Use).Group)
			d.put("</g>\n")
		}
		form(0, light, `id="`+lightID+`"`)
		form(1, dark, `id="`+darkID+`" display="none"`)
	})
}

// write puts a scene's size and words, and a plan's symbols, before the body.
func write(ctx context.Context, w io.Writer, s *scene.Scene, out scene.Output, plan *format.Plan, body func(*document)) error {
	buffer := buffers.Get().(*[]byte)
	d := &document{
		buffer: *buffer, ctx: ctx, w: &format.Checker{To: w, Text: true}, plan: plan,
		prefix: idPrefix(out.Stamp), glyphs: map[glyphKey]string{}, patterns: map[*scene.Group]string{},
	}
	d.head(s, out)
	d.defs()
	body(d)
	d.flush()
	d.put("<!-- ", d.w.Line("<!-- ", 0), " -->\n</svg>\n")
	d.flush()
	*buffer = d.buffer
	buffers.Put(buffer)
	out.Progress(1, 1)
	return d.err
}

// A document is an SVG file under way. It keeps its first error.
type document struct {
	ctx    context.Context
	w      *format.Checker
	buffer []byte
	err    error
	// written is how many bytes have left the buffer, and padded where the last padding ends.
	written, padded int

	// size is that of the view box.
	size     scene.Point
	plan     *format.Plan
	prefix   string
	ids      int
	glyphs   map[glyphKey]string
	patterns map[*scene.Group]string
}

func (d *document) put(parts ...string) {
	for _, part := range parts {
		d.buffer = append(d.buffer, part...)
	}
}

func (d *document) flush() {
	if d.err == nil {
		d.err = d.ctx.Err()
	}
	if d.err == nil {
		_, d.err = d.w.Write(d.buffer)
	}
	d.written, d.buffer = d.written+len(d.buffer), d.buffer[:0]
}

func (d *document) head(s *scene.Scene, out scene.Output) {
	size := scene.Pt(float64(out.Width)/out.Scale, float64(out.Height)/out.Scale)
	width, height := strconv.Itoa(out.Width), strconv.Itoa(out.Height)
	if !s.Trim.Empty() {
		const mm = 25.4 / scene.UnitsPerInch
		size = scene.Pt(s.Root.Width, s.Root.Height)
		width, height = format.Numbers(3, size.X*mm)+"mm", format.Numbers(3, size.Y*mm)+"mm"
	}
	// xlink:href is longer than href, but older drawing programs know no other.
	d.put(`<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="`, width, `" height="`, height,
		`" viewBox="0 0 `, format.Numbers(3, size.X, size.Y), `" stroke-linecap="round" stroke-linejoin="round"`)
	if out.Lang != "" {
		d.put(` xml:lang="`, escape(out.Lang), `"`)
	}
	d.put(">\n")
	d.put("<title>", escape(format.Title(s)), "</title>\n<desc>", escape(s.Alt), "</desc>\n")
	d.put(`<metadata class="`, format.StampName, `">`, escape(out.Stamp), "</metadata>\n")
	d.size = size
}

func (d *document) background(s *scene.Scene) {
	if s.Background.Visible {
		d.put(`<rect width="`, format.Numbers(3, d.size.X), `" height="`, format.Numbers(3, d.size.Y), `" fill="`, s.Background.String(), "\"/>\n")
	}
}

func (d *document) defs() {
	d.ids = len(d.plan.Symbols)
	d.put("<defs>\n")
	for _, symbol := range d.plan.Symbols {
		d.definePaints(symbol)
	}
	d.definePaints(d.plan.Root)
	for i, symbol := range d.plan.Symbols {
		d.put(`<g id="`, d.id(i), `">`)
		d.items(symbol)
		d.put("</g>\n")
	}
	d.put("</defs>\n")
}

// definePaints defines the glyphs and patterns that a group draws, but for those of its symbols.
func (d *document) definePaints(g *scene.Group) {
	for _, item := range g.Items {
		switch item := item.(type) {
		case scene.Text:
			d.defineGlyphs(item)
		case scene.Patch:
			d.definePattern(item.Texture)
		case scene.Use:
			if _, isSymbol := d.plan.Symbol(item.Group); !isSymbol {
				d.definePaints(item.Group)
			}
		}
	}
}

// idPrefix keeps apart the ids of figures that are pasted into one page.
func idPrefix(stamp string) string {
	sum := crc32.ChecksumIEEE([]byte(stamp))
	return fmt.Sprintf("%c%03s", 'a'+sum%26, strconv.FormatUint(uint64(sum/26%(36*36*36)), 36))
}

func (d *document) id(n int) string { return d.prefix + strconv.FormatInt(int64(n), 36) }

func (d *document) newID() string {
	d.ids++
	return d.id(d.ids - 1)
}

func escape(text string) string {
	var b strings.Builder
	_ = xml.EscapeText(&b, []byte(text)) // a Builder cannot fail
	return b.String()
}
