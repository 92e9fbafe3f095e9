// Package typeset sets paragraphs of mixed type, flush left. A line's box runs
// from the top of its capitals to its baseline, so that type lines up with
// pictures and rules; accents and tails hang outside it.
package typeset

import (
	"strings"
	"unicode"

	"github.com/go-text/typesetting/segmenter"
	"golang.org/x/text/unicode/bidi"

	"puzzlepress/render/scene"
	"puzzlepress/render/typeface"
)

const softHyphen = '\u00ad'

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
}

// A Text is a paragraph that is measured once, to be broken into lines at any width.
type Text struct {
	// Type gives the height of its lines.
	Type  Type
	runes []rune
	// types holds the type of each character.
	types []*Type
	words []word
	err   error
}

// A word is runes[start:end], and the space after it. A line may end after any word.
type word struct {
	start, end   int
	width, space float64
	endsLine     bool
}

// Plain returns a text that is all in one type.
func Plain(text string, t Type) *Text { return New(t, Span{text, t}) }

// New measures a paragraph, and finds where Unicode allows its lines to break.
func New(base Type, spans ...Span) *Text {
	t := &Text{Type: base}
	for _, span := range spans {
		for _, r := range strings.NewReplacer("\t", " ", "\r\n", "\n").Replace(span.Text) {
			t.runes, t.types = append(t.runes, r), append(t.types, &span.Type)
		}
	}
	var breaks segmenter.Segmenter
	breaks.Init(t.runes)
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
		t.words = append(t.words, w)
	}
	return t
}

func isSpace(r rune) bool { return unicode.IsSpace(r) && r != '\u00a0' && r != '\u202f' }

// runs sets runes[start:end], a run for each change of type.
func (t *Text) runs(start, end int) (runs []scene.Text) {
	for start < end {
		kind, next := t.types[start], start
		for next < end && t.types[next] == kind {
			next++
		}
		run := kind.set(strings.ReplaceAll(string(t.runes[start:next]), string(softHyphen), ""))
		run.At.Y = -kind.Rise * kind.Size
		runs, start = append(runs, run), next
	}
	return runs
}

func (t *Text) width(start, end int) (width float64) {
	for _, run := range t.runs(start, end) {
		if width += run.Width(); t.err == nil {
			t.err = run.Run.Err()
		}
	}
	return width
}

// Err reports a character that no font has.
func (t *Text) Err() error { return t.err }

// String returns the words, without their type.
func (t *Text) String() string { return string(t.runes) }

// Narrowest returns the least width that breaks no word.
func (t *Text) Narrowest() (width float64) {
	for _, w := range t.words {
		width = max(width, w.width+t.hyphen(w))
	}
	return width
}

// RightToLeft reports whether the paragraph's first letter is of a script that runs that way.
func (t *Text) RightToLeft() bool {
	for _, r := range t.runes {
		if unicode.IsLetter(r) {
			properties, _ := bidi.LookupRune(r)
			return properties.Class() == bidi.R || properties.Class() == bidi.AL
		}
	}
	return false
}
