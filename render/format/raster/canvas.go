package raster

import (
	"encoding/binary"
	"image"
	"image/color"
	"math"

	"github.com/fogleman/gg"
	"github.com/golang/freetype/raster"
	"golang.org/x/image/math/fixed"

	"puzzlepress/render/scene"
)

const (
	// border is how many pixels are painted and dropped: gg smears shapes that lie
	// just outside an image into its first row and column.
	border = 2
	// flatness is how far, in pixels, a curve's chords may stray from it.
	flatness = 0.04
	// broad is the width in pixels past which a fill is mostly solid spans.
	broad = 48
)

// A canvas is a window on the picture, which gg paints. It can be moved and used again.
type canvas struct {
	// window is in the picture's pixels. The image is larger by the
	// border, and starts at (0, 0), as gg needs.
	window image.Rectangle
	image  image.RGBA
	// spans asks for a spanPen for every shape.
	spans bool
	held  pens
	// squeeze is how the window was narrowed, and spare the buffer that it is spread into.
	squeeze squeeze
	spare   []byte
}

// open moves the canvas to a window and fills it.
func (c *canvas) open(window image.Rectangle, background scene.Color) {
	c.move(window)
	fill := shadeOf(background).bytes()
	repeat(c.image.Pix, fill[:]...)
}

func (c *canvas) move(window image.Rectangle) {
	size := image.Rect(0, 0, window.Dx()+border, window.Dy()+border)
	if size != c.image.Rect {
		c.image = image.RGBA{Pix: resize(c.image.Pix, 4*size.Dx()*size.Dy()), Stride: 4 * size.Dx(), Rect: size}
		c.held = pens{}
	}
	c.window = window
}

// row returns the premultiplied pixels of row y of the picture, from x0 up to x1.
func (c *canvas) row(y, x0, x1 int) []byte {
	start := (y-c.window.Min.Y+border)*c.image.Stride + 4*(x0-c.window.Min.X+border)
	return c.image.Pix[start : start+4*(x1-x0)]
}

func (c *canvas) sees(b scene.Box) bool { return pixels(b).Overlaps(c.window) }

// draw paints an item from its outlines, with no sprites.
func (c *canvas) draw(item scene.Item, t scene.Transform) {
	switch item := item.(type) {
	case scene.Shape:
		if c.sees(t.Cover(item.Bounds())) {
			c.shape(item, t)
		}
	case scene.Text:
		for _, glyph := range item.Run.Glyphs {
			c.draw(scene.Shape{Path: scene.Outline(glyph), Fill: item.Color}, item.Place(glyph).Then(t))
		}
	case scene.Use:
		t = item.Transform.Then(t)
		for _, inner := range item.Group.Items {
			c.draw(inner, t)
		}
	case scene.Grid:
		for inner := range item.Items() {
			if use, ok := inner.(scene.Use); !ok || c.sees(use.Transform.Then(t).Cover(use.Group.Box())) {
				c.draw(inner, t)
			}
		}
	default:
		panic(scene.Unhandled(item))
	}
}

// pens are made when first wanted, for one size of image.
type pens struct{ gg, spans pen }

func (c *canvas) pen(spans bool) pen {
	if spans {
		if c.held.spans == nil {
			c.held.spans = newSpanPen(&c.image)
		}
		return c.held.spans
	}
	if c.held.gg == nil {
		c.held.gg = ggPen{gg.NewContextForRGBA(&c.image)}
	}
	return c.held.gg
}

type ggPen struct{ *gg.Context }

func (p ggPen) fill(color scene.Color) {
	p.NewSubPath() // or gg would copy the path to close it
	p.SetColor(rgba(color))
	p.Fill()
}

func (p ggPen) stroke(color scene.Color, width float64, closed bool) {
	p.SetLineCapRound()
	if closed {
		p.SetLineCapButt()
	}
	p.SetColor(rgba(color))
	p.SetLineWidth(width)
	p.Stroke()
}

func (c *canvas) shape(s scene.Shape, t scene.Transform) {
	if s.Fill.Visible {
		to := c.pen(c.spans || pixels(t.Cover(s.Bounds())).Dx() > broad)
		c.traceFill(to, s.Path, t)
		to.fill(s.Fill)
	}
	if s.Stroke.Visible && s.Width > 0 {
		to := c.pen(c.spans)
		to.stroke(s.Stroke, s.Width*t.Factor(), traceStroke(to, s.Path, t, c.local))
	}
}

// traceFill gives gg the outline, with the parts far above and below the window
// clamped: gg would walk every row of a poster-high edge for each band.
func (c *canvas) traceFill(pen pen, p scene.Path, t scene.Transform) {
	const reach = 64
	top, bottom := -float64(reach), float64(c.image.Rect.Dy()+reach)
	var first, last scene.Point
	lineTo := func(to scene.Point) {
		for _, end := range []scene.Point{last, to} {
			if y := min(max(end.Y, top), bottom); y != end.Y && (last.Y < y) != (to.Y < y) {
				x := last.Toward(to, (y-last.Y)/(to.Y-last.Y)).X
				if !c.spans {
					x = math.Trunc(x*64) / 64 // as gg does, so that either pen gives its pixels
				}
				pen.LineTo(x, y)
			}
		}
		pen.LineTo(to.X, min(max(to.Y, top), bottom))
		last = to
	}
	open := false
	p.Trace(t, flatness, func(at scene.Point, start bool) {
		at = c.local(at)
		if !start {
			lineTo(at)
			return
		}
		if open {
			lineTo(first)
		}
		first, last, open = at, at, true
		pen.MoveTo(at.X, min(max(at.Y, top), bottom))
	})
	if open {
		lineTo(first)
	}
}

// traceStroke gives a pen the line. It joins up tiny steps, which gg would drop one
// by one until none was left. gg cannot close a line either, and round ends that
// overlap leave a dark spot, so closed outlines start in mid-side with square ends.
func traceStroke(to liner, p scene.Path, t scene.Transform, local func(scene.Point) scene.Point) (closed bool) {
	const least = 0.2
	closed = allClosed(p)
	var last, seam scene.Point
	steps := 0
	endOutline := func() {
		if closed && steps > 0 {
			to.LineTo(seam.X, seam.Y)
		}
	}
	p.Trace(t, flatness, func(at scene.Point, start bool) {
		at = local(at)
		if start {
			endOutline()
			last, steps = at, 0
			return
		}
		if math.Abs(at.X-last.X)+math.Abs(at.Y-last.Y) < least {
			return
		}
		steps++
		if steps == 1 {
			seam = last
			if closed {
				seam = last.Toward(at, 0.5)
			}
			to.MoveTo(seam.X, seam.Y)
		}
		to.LineTo(at.X, at.Y)
		last = at
	})
	endOutline()
	return closed
}

func allClosed(p scene.Path) bool {
	for i, s := range p {
		if ends := i+1 == len(p) || p[i+1].Op == scene.OpMove; ends && s.Op != scene.OpClose {
			return false
		}
	}
	return true
}

// local converts a point to the image's coordinates. It rounds to gg's 64ths of a pixel
// before it shifts, so that a point rounds the same way in every band.
func (c *canvas) local(p scene.Point) scene.Point {
	return scene.Pt(
		scene.Round(p.X*64)/64-float64(c.window.Min.X-border),
		scene.Round(p.Y*64)/64-float64(c.window.Min.Y-border))
}

// pixels returns the pixels that a box touches.
func pixels(b scene.Box) image.Rectangle {
	return image.Rect(-int(scene.Ceil(-b.Min.X)), -int(scene.Ceil(-b.Min.Y)), int(scene.Ceil(b.Max.X)), int(scene.Ceil(b.Max.Y)))
}

func rgba(c scene.Color) color.RGBA {
	if !c.Visible {
		return color.RGBA{}
	}
	return color.RGBA{c.R, c.G, c.B, 0xff}
}

// resize returns a buffer of n bytes, which is b's own if that has room.
func resize(b []byte, n int) []byte {
	if cap(b) < n {
		return make([]byte, n)
	}
	return b[:n]
}

// repeat fills b with a pattern.
func repeat(b []byte, pattern ...byte) {
	for n := copy(b, pattern); n < len(b); {
		n += copy(b[n:], b[:n])
	}
}

// A liner takes the corners of a path.
type liner interface {
	MoveTo(x, y float64)
	LineTo(x, y float64)
}

// A pen fills or strokes the path that it has been given.
type pen interface {
	liner
	fill(scene.Color)
	stroke(color scene.Color, width float64, closed bool)
}

// A spanPen drives gg's own rasteriser, and gives the same pixels as gg, but
// copies the solid spans that gg would blend. That is ten times as fast for the
// broad shapes which a poster or an animation paints again and again.
type spanPen struct {
	line
	rasterizer raster.Rasterizer
	image      *image.RGBA
	color      shade
}

// A line is a path in 64ths of a pixel.
type line struct{ path raster.Path }

func toFixed(x, y float64) fixed.Point26_6 {
	return fixed.Point26_6{X: fixed.Int26_6(scene.Round(x * 64)), Y: fixed.Int26_6(scene.Round(y * 64))}
}

func (l *line) MoveTo(x, y float64) { l.path.Start(toFixed(x, y)) }
func (l *line) LineTo(x, y float64) { l.path.Add1(toFixed(x, y)) }

func (l *line) outline(to raster.Adder, width float64, closed bool) {
	ends := raster.RoundCapper
	if closed {
		ends = raster.ButtCapper
	}
	raster.Stroke(to, l.path, fixed.Int26_6(width*64), ends, raster.RoundJoiner)
}

func newSpanPen(img *image.RGBA) *spanPen {
	p := &spanPen{image: img}
	p.rasterizer.UseNonZeroWinding = true
	p.rasterizer.SetBounds(img.Rect.Dx(), img.Rect.Dy())
	return p
}

// fill needs outlines that end where they began.
func (p *spanPen) fill(color scene.Color) {
	p.rasterizer.AddPath(p.path)
	p.finish(color)
}

func (p *spanPen) stroke(color scene.Color, width float64, closed bool) {
	p.outline(&p.rasterizer, width, closed)
	p.finish(color)
}

func (p *spanPen) finish(color scene.Color) {
	p.color = shadeOf(color)
	p.rasterizer.Rasterize(p)
	p.rasterizer.Clear()
	p.path.Clear()
}

// Paint implements raster.Painter.
func (p *spanPen) Paint(spans []raster.Span, _ bool) {
	const solid = 0xffff
	color := p.color.bytes()
	for _, s := range spans {
		row := p.image.Pix[s.Y*p.image.Stride:][4*s.X0 : 4*s.X1]
		switch {
		case s.Alpha < solid:
			blend := func(old, ink byte) byte {
				return byte((uint32(old)*(solid-s.Alpha) + uint32(ink)*s.Alpha) / (0xff << 8))
			}
			for ; len(row) >= 4; row = row[4:] {
				row[0], row[1], row[2], row[3] = blend(row[0], color[0]), blend(row[1], color[1]), blend(row[2], color[2]), blend(row[3], color[3])
			}
		case len(row) > 64:
			repeat(row, color[:]...)
		default:
			for i := 0; i < len(row); i += 4 {
				binary.LittleEndian.PutUint32(row[i:], uint32(p.color))
			}
		}
	}
}
