package chart

import (
	"strings"

	xfont "golang.org/x/image/font"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"puzzlepress/internal/prose"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/render/typeface"
)

const leading = 1.2

// A textHandler is a text.Handler that measures in the figure's own type. A line's
// box is that of its capitals, so that gonum centres numbers on their ticks.
type textHandler struct{ c *figure.Context }

func (h textHandler) style(style figure.Style, across text.XAlignment, down text.YAlignment) text.Style {
	face := font.Font{Size: vg.Length(style.Size)}
	if style.Bold {
		face.Weight = xfont.WeightBold
	}
	return text.Style{Color: paint(style.Color), Font: face, XAlign: across, YAlign: down, Handler: h}
}

func styleOf(face font.Font) figure.Style {
	return figure.Style{Size: float64(face.Size), Bold: face.Weight == xfont.WeightBold}
}

// Cache is empty, as no font of gonum's is used.
func (textHandler) Cache() *font.Cache { return font.NewCache(nil) }

func (textHandler) Extents(face font.Font) font.Extents {
	return font.Extents{Ascent: face.Size * typeface.CapHeight, Height: face.Size * leading}
}

func (textHandler) Lines(text string) []string { return strings.Split(text, "\n") }

func (h textHandler) Box(line string, face font.Font) (width, height, depth vg.Length) {
	base, exponent := cutExponent(line)
	width = vg.Length(h.c.Text(base, styleOf(face)).Width())
	if exponent != "" {
		face := font.Font{Size: figure.Least, Weight: face.Weight}
		width += vg.Length(h.c.Text(exponent, styleOf(face)).Width())
	}
	return width, h.Extents(face).Ascent, 0
}

// cutExponent parts 10⁸⁵ into 10 and 85, to be raised by hand, as a font's own raised digits are too small to read.
func cutExponent(line string) (base, exponent string) {
	base, exponent = prose.CutExponent(line)
	if !strings.HasSuffix(base, "10") {
		return line, ""
	}
	return base, exponent
}

func (h textHandler) Draw(c vg.Canvas, text string, style text.Style, at vg.Point) {
	c.Push()
	defer c.Pop()
	c.SetColor(style.Color)
	c.Translate(at)
	c.Rotate(style.Rotation)
	extents := h.Extents(style.Font)
	baseline := style.Height(text)*vg.Length(1+style.YAlign) - extents.Ascent
	for _, line := range h.Lines(text) {
		if width, _, _ := h.Box(line, style.Font); width > 0 {
			base, exponent := cutExponent(line)
			at := vg.Point{X: width * vg.Length(style.XAlign), Y: baseline}
			c.FillString(font.Face{Font: style.Font}, at, base)
			if exponent != "" {
				width, _, _ = h.Box(base, style.Font)
				c.FillString(font.Face{Font: font.Font{Size: figure.Least, Weight: style.Font.Weight}}, at.Add(vg.Point{X: width, Y: 4}), exponent)
			}
		}
		baseline -= extents.Height
	}
}

// A label is text, and the box of its capitals.
type label struct {
	text  string
	style figure.Style
	box   vg.Rectangle
}

// newLabel measures text, which may have several lines.
func newLabel(c *figure.Context, words string, style figure.Style) label {
	if words == "" || !c.ShowsText() {
		return label{}
	}
	set := textHandler{c}.style(style, text.XLeft, text.YBottom)
	return label{words, style, vg.Rectangle{Max: vg.Point{X: set.Width(words), Y: set.Height(words)}}}
}

// at moves a label to a point, aligned by shares of its width and height: 0.5 centres it.
func (l label) at(point vg.Point, across, up vg.Length) label {
	size := l.box.Size()
	l.box.Min = point.Sub(vg.Point{X: size.X * across, Y: size.Y * up})
	l.box.Max = l.box.Min.Add(size)
	return l
}

func (l label) draw(c *figure.Context, on draw.Canvas) {
	if l.text != "" {
		on.FillText(textHandler{c}.style(l.style, text.XLeft, text.YBottom), l.box.Min, l.text)
	}
}

// wrapped measures text that is broken into lines no wider than a width.
func wrapped(c *figure.Context, words string, style figure.Style, width vg.Length) label {
	return newLabel(c, strings.Join(c.Wrap(words, style, max(float64(width), 1)), "\n"), style)
}

func (l label) lines() int { return strings.Count(l.text, "\n") + 1 }

// holdsWhole reports whether wrapping broke none of the words of a text.
func (l label) holdsWhole(words string) bool {
	return l.text == "" || len(strings.Fields(l.text)) == len(strings.Fields(words))
}

func whole(v vg.Length) vg.Length { return vg.Length(scene.Round(float64(v))) }

func box(left, bottom, right, top vg.Length) vg.Rectangle {
	return vg.Rectangle{Min: vg.Point{X: left, Y: bottom}, Max: vg.Point{X: right, Y: top}}
}

func grow(r vg.Rectangle, x, y vg.Length) vg.Rectangle {
	return box(r.Min.X-x, r.Min.Y-y, r.Max.X+x, r.Max.Y+y)
}

func union(a, b vg.Rectangle) vg.Rectangle {
	return box(min(a.Min.X, b.Min.X), min(a.Min.Y, b.Min.Y), max(a.Max.X, b.Max.X), max(a.Max.Y, b.Max.Y))
}

func overlap(a, b vg.Rectangle) bool {
	return a.Min.X < b.Max.X && b.Min.X < a.Max.X && a.Min.Y < b.Max.Y && b.Min.Y < a.Max.Y
}
