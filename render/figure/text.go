package figure

import (
	"strings"

	"puzzlepress/render/scene"
	"puzzlepress/render/typeset"
)

const leading = 1.32

// A Style is how text looks.
type Style struct {
	Size  float64
	Color scene.Color
	Bold  bool
}

// Ink is the style of ordinary text.
func (c *Context) Ink(size float64) Style { return Style{Size: size, Color: c.Theme.Ink} }

// Muted is the style of secondary text.
func (c *Context) Muted(size float64) Style { return Style{Size: size, Color: c.Theme.Muted} }

// Strong is the style of headings and key numbers.
func (c *Context) Strong(size float64) Style { return Style{size, c.Theme.Ink, true} }

// In returns the style in another colour.
func (s Style) In(color scene.Color) Style {
	s.Color = color
	return s
}

// Text sets one line, for Group.Label.
func (c *Context) Text(text string, style Style) scene.Text {
	if !c.ShowsText() {
		text = ""
	}
	return scene.Text{Size: style.Size, Color: style.Color, Run: c.Fonts.Set(text, style.Bold)}
}

// Line returns one line of text in a box of its own.
func (c *Context) Line(text string, style Style) *scene.Group {
	if !c.ShowsText() {
		return scene.NewGroup(0, 0)
	}
	set := c.Text(text, style)
	line := scene.NewGroup(scene.Ceil(set.Width()), scene.Round(style.Size*leading))
	line.Label(set, scene.Pt(0, line.Height/2), scene.Start)
	return line
}

// Paragraph returns text wrapped to a width, or to the column if that is less, in a box no wider than its longest line.
func (c *Context) Paragraph(text string, style Style, width float64, align scene.Align) *scene.Group {
	var lines []*scene.Group
	for _, line := range c.Wrap(text, style, c.Room(width)) {
		lines = append(lines, c.Line(line, style))
	}
	return scene.Column(0, align, lines...)
}

// Wrap breaks text into as few lines as fit the width, and evens them out so
// that the last is not a lone word. A newline always breaks.
func (c *Context) Wrap(text string, style Style, width float64) (lines []string) {
	for paragraph := range strings.SplitSeq(text, "\n") {
		paragraph = strings.Join(strings.FieldsFunc(paragraph, func(r rune) bool { return r == ' ' || r == '\t' || r == '\r' }), " ")
		if paragraph == "" || !c.ShowsText() {
			lines = append(lines, "")
			continue
		}
		for _, line := range typeset.Plain(paragraph, c.Type(style)).Even(width, 0.5) {
			lines = append(lines, line.String())
		}
	}
	return lines
}

// Type returns a style as the typeset package takes it.
func (c *Context) Type(style Style) typeset.Type {
	return typeset.Type{Fonts: c.Fonts, Bold: style.Bold, Color: style.Color, Size: style.Size, Leading: leading}
}
