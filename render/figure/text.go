package figure

import (
	"strings"
	"unicode"

	"github.com/go-text/typesetting/segmenter"

	"puzzlepress/render/scene"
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
func (c *Context) Wrap(text string, style Style, width float64) []string {
	var all []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		words := c.measure(paragraph, style, width)
		space := c.Text(" ", style).Width()
		lines := fill(words, space, width)
		for narrower := width * 0.97; len(lines) > 1 && narrower > width/2; narrower *= 0.97 {
			even := fill(words, space, narrower)
			if len(even) > len(lines) {
				break
			}
			lines = even
		}
		all = append(all, lines...)
	}
	return all
}

type word struct {
	text  string
	width float64
	// joined is for a part of a word that was too long for a line.
	joined bool
}

// measure splits text at spaces, so that a board or a hyphenated name stays whole. A word
// wider than a line breaks where Unicode allows, and failing that between its characters.
func (c *Context) measure(text string, style Style, width float64) (words []word) {
	add := func(text string, joined, always bool) bool {
		w := c.Text(text, style).Width()
		if always = always || w <= width+1e-6; always {
			words = append(words, word{text, w, joined})
		}
		return always
	}
	var parts, characters segmenter.Segmenter
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return unicode.IsSpace(r) && r != '\u00a0' }) {
		if add(field, false, false) {
			continue
		}
		parts.Init([]rune(field))
		for lines := parts.LineIterator(); lines.Next(); {
			if part := lines.Line(); !add(string(part.Text), part.Offset > 0, false) {
				characters.Init(part.Text)
				for each := characters.GraphemeIterator(); each.Next(); {
					add(string(each.Grapheme().Text), part.Offset+each.Grapheme().Offset > 0, true)
				}
			}
		}
	}
	return words
}

func fill(words []word, space, width float64) []string {
	lines, used := []string{""}, 0.0
	for i, w := range words {
		glue, gap := " ", space
		if w.joined || i == 0 {
			glue, gap = "", 0
		}
		if i > 0 && w.width > 0 && used+gap+w.width > width+1e-6 {
			lines, used = append(lines, w.text), w.width
			continue
		}
		lines[len(lines)-1] += glue + w.text
		used += gap + w.width
	}
	return lines
}
