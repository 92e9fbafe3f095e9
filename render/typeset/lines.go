package typeset

import (
	"math"
	"slices"
	"strings"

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
	open := false
	var last word
	for _, w := range t.cut(t.words, width) {
		if open && lines[len(lines)-1].Width+last.space+w.width+t.hyphen(w) > width+1e-6 {
			line := &lines[len(lines)-1]
			line.Width, line.hyphenated, open = line.Width+t.hyphen(last), t.hyphen(last) > 0, false
		}
		if open {
			lines[len(lines)-1].Width += last.space + w.width
			lines[len(lines)-1].end = w.end
		} else {
			lines = append(lines, Line{Width: w.width, text: t, start: w.start, end: w.end})
		}
		open, last = !w.endsLine, w
	}
	return lines
}

// hyphen returns the width that a word gains by ending a line.
func (t *Text) hyphen(w word) float64 {
	if w.end == w.start || t.runes[w.end-1] != softHyphen {
		return 0
	}
	return t.spans[w.end-1].Type.set("-").Width()
}

// cut returns the words, but each that no line could hold as its parts, or failing that as its letters.
func (t *Text) cut(words []word, width float64) (all []word) {
	tooWide := func(w word) bool { return w.width > width+1e-6 && w.end > w.start }
	if !slices.ContainsFunc(words, tooWide) {
		return words
	}
	for _, w := range words {
		switch {
		case !tooWide(w):
			all = append(all, w)
		case w.parts != nil:
			all = append(all, t.cut(w.parts, width)...)
		default:
			all = append(all, t.letters(w)...)
		}
	}
	return all
}

func (t *Text) letters(w word) (letters []word) {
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
	lines, least := t.Lines(width), width*share
	for _, w := range t.words {
		least = max(least, w.width+t.hyphen(w))
	}
	for narrower := width * 0.97; len(lines) > 1 && narrower > least; narrower *= 0.97 {
		even := t.Lines(narrower)
		if len(even) > len(lines) {
			break
		}
		lines = even
	}
	return lines
}

// Widest returns the width that the text takes if only its newlines break it.
func (t *Text) Widest() (width float64) {
	for _, line := range t.Lines(math.Inf(1)) {
		width = max(width, line.Width)
	}
	return width
}

// String returns what a line of plain text shows.
func (l Line) String() string {
	shown := strings.ReplaceAll(string(l.text.runes[l.start:l.end]), string(softHyphen), "")
	if l.hyphenated {
		return shown + "-"
	}
	return shown
}

// extra returns the room that a line's boxes need above its capitals and below its baseline.
// Like accents and tails, they may hang a little way out.
func (l Line) extra() (above, below float64) {
	kind := l.text.Type
	for _, span := range l.text.spans[l.start:l.end] {
		if box := span.Box; box != nil {
			hang := max(0.45*kind.LineGap(), 0.25*kind.Size)
			above, below = max(above, box.Ascent-kind.Cap()-hang), max(below, box.Group.Height-box.Ascent-hang)
		}
	}
	return above, below
}

// Baseline returns how far the baseline lies below the top of the line's box.
func (l Line) Baseline() float64 {
	above, _ := l.extra()
	return above + l.text.Type.Cap()
}

// Height returns the height of the line's box.
func (l Line) Height() float64 {
	above, below := l.extra()
	return above + l.text.Type.Cap() + below
}

// Draw returns the line, aligned in a box of the given width from the side that its script starts on.
func (l Line) Draw(width float64, align scene.Align) *scene.Group {
	t := l.text
	runs := t.runs(l.start, l.end)
	if l.hyphenated {
		runs = append(runs, run{text: t.spans[l.end-1].Type.set("-")})
	}
	if t.RightToLeft() {
		slices.Reverse(runs)
		align = scene.End - align
	}
	g, x, baseline := scene.NewGroup(width, l.Height()), (width-l.Width)*float64(align), l.Baseline()
	if t.Type.Flush && align == scene.Start && len(runs) > 0 && len(runs[0].text.Run.Glyphs) > 0 {
		x -= runs[0].text.Size * scene.Outline(runs[0].text.Run.Glyphs[0]).Bounds().Min.X
	}
	for _, r := range runs {
		if r.box != nil {
			g.Place(r.box.Group, x, baseline-r.box.Ascent)
		} else {
			r.text.At = r.text.At.Add(x, baseline)
			g.Add(r.text)
		}
		x += r.width()
	}
	return g
}

// Height returns the height of lines that stand one under another.
func Height(lines []Line) (height float64) {
	for i, line := range lines {
		if i > 0 {
			height += line.text.Type.LineGap()
		}
		height += line.Height()
	}
	return height
}

// Drop returns how far a tall box lowers the text of the first line.
func Drop(lines []Line) float64 {
	if len(lines) == 0 {
		return 0
	}
	above, _ := lines[0].extra()
	return above
}

// Stack draws lines one under another, in a box as wide as the longest, or as the given width if that is more.
func Stack(lines []Line, width float64, align scene.Align) *scene.Group {
	g := scene.NewGroup(width, 0)
	for _, line := range lines {
		g.Width = max(g.Width, line.Width)
	}
	for i, line := range lines {
		if i > 0 {
			g.Height += line.text.Type.LineGap()
		}
		g.Place(line.Draw(g.Width, align), 0, g.Height)
		g.Height += line.Height()
	}
	return g
}

// Block returns the text in even lines, in a box no wider than the longest.
func (t *Text) Block(width float64, align scene.Align) *scene.Group {
	return Stack(t.Even(width, 0.6), 0, align)
}
