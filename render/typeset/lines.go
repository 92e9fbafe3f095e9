package typeset

import (
	"slices"

	"github.com/go-text/typesetting/segmenter"

	"puzzlepress/render/scene"
)

// A Line is a part of a Text that fits a width.
type Line struct {
	Width      float64
	text       *Text
	start, end int
	hyphenated bool
}

// Lines breaks the text into as few lines as fit. Only a word that is longer than a line is cut.
func (t *Text) Lines(width float64) (lines []Line) {
	open, space := false, 0.0
	var last word
	for _, whole := range t.words {
		for _, w := range t.cut(whole, width) {
			if open && lines[len(lines)-1].Width+space+w.width+t.hyphen(w) > width+1e-6 {
				line := &lines[len(lines)-1]
				line.Width, line.hyphenated, open = line.Width+t.hyphen(last), t.hyphen(last) > 0, false
			}
			if !open {
				lines, space = append(lines, Line{text: t, start: w.start}), 0
			}
			line := &lines[len(lines)-1]
			line.Width, line.end = line.Width+space+w.width, w.end
			open, space, last = !w.endsLine, w.space, w
		}
	}
	return lines
}

// hyphen returns the width that a word gains by ending a line.
func (t *Text) hyphen(w word) float64 {
	if w.end == w.start || t.runes[w.end-1] != softHyphen {
		return 0
	}
	return t.types[w.end-1].set("-").Width()
}

// cut returns a word as it is, or as its letters if no line could hold it.
func (t *Text) cut(w word, width float64) (letters []word) {
	if w.width <= width+1e-6 || w.end == w.start {
		return []word{w}
	}
	var breaks segmenter.Segmenter
	breaks.Init(t.runes[w.start:w.end])
	for all := breaks.GraphemeIterator(); all.Next(); {
		start := w.start + all.Grapheme().Offset
		end := start + len(all.Grapheme().Text)
		letters = append(letters, word{start: start, end: end, width: t.width(start, end)})
	}
	letters[len(letters)-1].space, letters[len(letters)-1].endsLine = w.space, w.endsLine
	return letters
}

// Even breaks the text as Lines does, and then narrows it, down to a share of
// the width, for as long as that adds no line. So the last is not a lone word.
func (t *Text) Even(width, share float64) []Line {
	lines, least := t.Lines(width), max(width*share, t.Narrowest())
	for narrower := width * 0.97; len(lines) > 1 && narrower > least; narrower *= 0.97 {
		even := t.Lines(narrower)
		if len(even) > len(lines) {
			break
		}
		lines = even
	}
	return lines
}

// Draw returns the line, aligned in a box of the given width from the side that its script starts on.
func (l Line) Draw(width float64, align scene.Align) *scene.Group {
	t := l.text
	runs := t.runs(l.start, l.end)
	if l.hyphenated {
		runs = append(runs, t.types[l.end-1].set("-"))
	}
	if t.RightToLeft() {
		slices.Reverse(runs)
		align = scene.End - align
	}
	g, x := scene.NewGroup(width, t.Type.Cap()), (width-l.Width)*float64(align)
	if t.Type.Flush && align == scene.Start && len(runs) > 0 && len(runs[0].Run.Glyphs) > 0 {
		x -= runs[0].Size * scene.Outline(runs[0].Run.Glyphs[0]).Bounds().Min.X
	}
	for _, run := range runs {
		run.At = run.At.Add(x, g.Height)
		g.Add(run)
		x += run.Width()
	}
	return g
}

// Block returns the text in even lines, in a box no wider than the longest.
func (t *Text) Block(width float64) *scene.Group {
	g, lines := scene.NewGroup(0, 0), t.Even(width, 0.6)
	for _, line := range lines {
		g.Width = max(g.Width, line.Width)
	}
	for i, line := range lines {
		g.Height = t.Height(i + 1)
		g.Place(line.Draw(g.Width, scene.Start), 0, g.Height-t.Type.Cap())
	}
	return g
}

// Height returns the height of so many lines of the text.
func (t *Text) Height(lines int) float64 {
	return max(0, float64(lines)*t.Type.Size*t.Type.Leading-t.Type.LineGap())
}

// Fit sets text at its size, or at the largest below it that fits a box. It
// cuts a long word only if keeping it whole would take type under the least size.
func Fit(text string, kind Type, width, height, least float64) *scene.Group {
	if text == "" {
		return scene.NewGroup(0, 0)
	}
	// All lengths grow with the size, so one measuring serves every size that is tried.
	t, scale := Plain(text, kind), 1.0
	if narrowest := t.Narrowest(); narrowest > width {
		scale = max(width/narrowest, min(1, least/kind.Size))
	}
	for t.Height(len(t.Lines(width/scale)))*scale > height+1e-6 && scale > 1e-4 {
		scale *= 0.97
	}
	return t.Block(width / scale).Scaled(scale)
}

// Numeral sets a number as large as fits a box. The result's box is that of the ink, which the eye aligns.
func Numeral(number string, kind Type, width, height float64) *scene.Group {
	text := kind.At(1).set(number)
	var ink scene.Box
	for _, glyph := range text.Run.Glyphs {
		ink = ink.Union(text.Place(glyph).Cover(scene.Outline(glyph).Bounds()))
	}
	across, capHeight := max(ink.Max.X-ink.Min.X, 0.1), kind.Fonts.CapHeight()
	text.Size = min(width/across, height/capHeight)
	text.At = scene.Pt(-ink.Min.X*text.Size, capHeight*text.Size)
	return &scene.Group{Width: across * text.Size, Height: capHeight * text.Size, Items: []scene.Item{text}}
}
