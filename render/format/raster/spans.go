package raster

import (
	"encoding/binary"
	"image"

	"github.com/golang/freetype/raster"
	"golang.org/x/image/math/fixed"

	"puzzlepress/render/scene"
)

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
