// Package typeset breaks text into lines, and fits it to a room. All text that wraps, in a
// figure, round a poster or on a sheet, goes through it.
//
// A line's box runs from the top of its capitals to its baseline, so that type lines up
// with pictures and rules; accents and tails hang outside it.
package typeset

import (
	"strings"
	"unicode"

	"github.com/go-text/typesetting/segmenter"
	"golang.org/x/text/unicode/bidi"

	"puzzlepress/render/scene"
	"puzzlepress/render/typeface"
)

const (
	softHyphen     = '\u00ad'
	zeroWidthSpace = '\u200b'
	// boxLetter stands for a Box among the characters, so that lines break round it as they do round a letter.
	boxLetter = 'x'
)

// A Type is how text looks.
type Type struct {
	Fonts typeface.Family
	Bold  bool
	// Flush starts each line at its ink. The room beside a first letter shows, in a headline.
	Flush bool
	Color scene.Color
	Size  float64
	// Leading is from baseline to baseline, Tracking is added between letters,
	// and Rise lifts the baseline. All are in ems.
	Leading, Tracking, Rise float64
}

// Cap returns the height of the type's capitals.
func (t Type) Cap() float64 { return t.Size * t.Fonts.CapHeight() }

// LineGap returns the room between the boxes of two lines.
func (t Type) LineGap() float64 { return t.Size*t.Leading - t.Cap() }

// At returns the type at another size.
func (t Type) At(size float64) Type {
	t.Size = size
	return t
}

// In returns the type in another colour.
func (t Type) In(color scene.Color) Type {
	t.Color = color
	return t
}

func (t Type) set(text string) scene.Text {
	return scene.Text{Size: t.Size, Color: t.Color, Run: t.Fonts.Set(text, t.Bold).Tracked(t.Tracking)}
}

// A Span is a stretch of text in one type. A newline in it always breaks the line.
type Span struct {
	Text string
	Type Type
	// Box, if there is one, is drawn in place of the text, which then only describes it.
	Box *Box
}

// A Box is a drawing that stands in a line as a letter does, such as a formula. It is never cut or shrunk,
// so its line may be wider than was asked for. A line grows to hold one that is tall.
type Box struct {
	// Group's width and height are those of the box.
	Group *scene.Group
	// Ascent is how far the baseline lies below the top of the group.
	Ascent float64
}

// A Text is a paragraph that is measured once, to be broken into lines at any width.
type Text struct {
	// Type gives the height of its lines.
	Type  Type
	runes []rune
	// spans holds the span of each character.
	spans []*Span
	words []word
	plain string
	err   error
}

// A word is runes[start:end], and the space after it. A line may end after any word.
type word struct {
	start, end   int
	width, space float64
	endsLine     bool
	// parts are those of a word such as front-left, which is parted only if no line could hold it whole.
	parts []word
}

// Plain returns a text that is all in one type.
func Plain(text string, t Type) *Text { return New(t, Span{Text: text, Type: t}) }

// New measures a paragraph, and finds where its lines may break.
func New(base Type, spans ...Span) *Text {
	t := &Text{Type: base}
	var plain strings.Builder
	for _, span := range spans {
		text := strings.ReplaceAll(strings.ReplaceAll(span.Text, "\t", " "), "\r\n", "\n")
		plain.WriteString(text)
		if span.Box != nil {
			text = string(boxLetter)
		}
		for _, r := range text {
			t.runes, t.spans = append(t.runes, r), append(t.spans, &span)
		}
	}
	t.plain = plain.String()
	t.findWords()
	return t
}

// findWords splits the text where Unicode allows a line to break.
func (t *Text) findWords() {
	var breaks segmenter.Segmenter
	breaks.Init(t.runes)
	var parts []word
	for lines := breaks.LineIterator(); lines.Next(); {
		line := lines.Line()
		next := line.Offset + len(line.Text)
		w := word{start: line.Offset, end: next, endsLine: line.IsMandatoryBreak}
		for w.end > w.start && isSpace(t.runes[w.end-1]) {
			w.end--
		}
		w.width = t.width(w.start, w.end)
		if !w.endsLine {
			w.space = t.width(w.end, next)
		}
		if w.end == next && next < len(t.runes) && holdTogether(t.runes[next-1], t.runes[next]) {
			parts = append(parts, w)
			continue
		}
		if parts != nil {
			parts = append(parts, w)
			w.parts, w.start = parts, parts[0].start
			parts = nil
			w.width = t.width(w.start, w.end)
		}
		t.words = append(t.words, w)
	}
}

func isSpace(r rune) bool { return unicode.IsSpace(r) && r != '\u00a0' && r != '\u202f' }

// holdTogether reports whether two characters belong to one word, though Unicode allows a break between them.
// So a hyphenated name, a board and an address stay whole. Chinese and Japanese have no spaces to break at.
func holdTogether(before, after rune) bool {
	const firstIdeographic = '\u2e80'
	return before != softHyphen && before != zeroWidthSpace && before != '—' && max(before, after) < firstIdeographic
}

// A run is text in one type, or a box.
type run struct {
	text scene.Text
	box  *Box
}

func (r run) width() float64 {
	if r.box != nil {
		return r.box.Group.Width
	}
	return r.text.Width()
}

// runs sets runes[start:end], a run for each span.
func (t *Text) runs(start, end int) (runs []run) {
	for start < end {
		span, next := t.spans[start], start
		for next < end && t.spans[next] == span {
			next++
		}
		r := run{box: span.Box}
		if r.box == nil {
			r.text = span.Type.set(strings.ReplaceAll(string(t.runes[start:next]), string(softHyphen), ""))
			r.text.At.Y = -span.Type.Rise * span.Type.Size
		}
		runs, start = append(runs, r), next
	}
	return runs
}

func (t *Text) width(start, end int) (width float64) {
	for _, r := range t.runs(start, end) {
		width += r.width()
		if t.err == nil {
			t.err = r.text.Run.Err()
		}
	}
	return width
}

// Err reports a character that no font has.
func (t *Text) Err() error { return t.err }

// String returns the words, without their type.
func (t *Text) String() string { return t.plain }

// Narrowest returns the least width at which no line ends between two letters.
func (t *Text) Narrowest() (width float64) {
	for _, w := range t.words {
		if w.parts == nil {
			width = max(width, w.width+t.hyphen(w))
		}
		for _, part := range w.parts {
			width = max(width, part.width+t.hyphen(part))
		}
	}
	return width
}

// WidestBox returns the width of the widest of the text's boxes, which no line can be narrower than.
func (t *Text) WidestBox() (width float64) {
	for _, span := range t.spans {
		if span.Box != nil {
			width = max(width, span.Box.Group.Width)
		}
	}
	return width
}

// RightToLeft reports whether the paragraph's first letter is of a script that runs that way.
func (t *Text) RightToLeft() bool {
	for i, r := range t.runes {
		if unicode.IsLetter(r) && t.spans[i].Box == nil {
			properties, _ := bidi.LookupRune(r)
			return properties.Class() == bidi.R || properties.Class() == bidi.AL
		}
	}
	return false
}
