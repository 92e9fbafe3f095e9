package typeface

import (
	"fmt"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// CapHeight is the height of capitals and digits, by which labels are centred.
const CapHeight = 0.69

// A Family is the fonts that text is set in. The zero Family is the embedded Sans.
type Family struct {
	user, userBold *Face
	design         Design
	italic         bool
}

// WithFont returns a family that tries the given font before the embedded ones.
func WithFont(data []byte) (Family, error) {
	face, err := userFace(data)
	return Family{user: face}, err
}

// WithBold returns the family with a font to try first for bold text.
func (f Family) WithBold(data []byte) (Family, error) {
	var err error
	f.userBold, err = userFace(data)
	return f, err
}

type line struct {
	family Family
	text   string
	isBold bool
}

// recent holds short lines, since wrapping, charts and each variant of a figure set the same words again.
var recent struct {
	sync.Mutex
	runs map[line]Run
}

// Set lays out one line.
func (f Family) Set(text string, isBold bool) Run {
	const longest, most = 40, 4000
	if len(text) > longest || f.user != nil || f.userBold != nil { // a user's font is not to be kept in memory
		return f.set(text, isBold)
	}
	recent.Lock()
	defer recent.Unlock()
	key := line{f, text, isBold}
	run, known := recent.runs[key]
	if !known {
		if recent.runs == nil || len(recent.runs) == most {
			recent.runs = map[line]Run{}
		}
		run = f.set(text, isBold)
		recent.runs[key] = run
	}
	return run
}

func (f Family) set(text string, isBold bool) Run {
	text = norm.NFC.String(strings.ReplaceAll(text, "\u2029", " ")) // the shaper would stop at the end of a paragraph
	// A font for one script has digits and stops too, which would look odd among Latin letters from another.
	used := f
	if f.user != nil && f.user.lookup('a').id == 0 && !strings.ContainsFunc(text, f.needsUser) {
		used.user, used.userBold = nil, nil
	}
	run, missing := used.setInTurn(text, isBold)
	if missing != nil {
		run.err = f.lacks(missing[0])
	} else if strings.ContainsFunc(text, needsShaping) {
		return used.shape(text, isBold)
	}
	return run
}

// lacks says why a character cannot be drawn.
func (f Family) lacks(r rune) error {
	if f.user != nil && f.user.lookup(r).pictured {
		return fmt.Errorf("the font has %#U only as a picture in colour, and type is drawn from outlines; remove it, or give --font one in black and white, such as Noto Emoji", r)
	}
	return fmt.Errorf("no font has the character %#U; remove it, or name a font that has it with --font FILE", r)
}

func (f Family) needsUser(r rune) bool {
	return f.user.lookup(r).id != 0 && (unicode.IsLetter(r) || sans.load().lookup(r).id == 0)
}

// isUnseen reports whether a character only tells how others are set.
func isUnseen(r rune) bool {
	return r > unicode.MaxASCII && unicode.In(r, unicode.Cf, unicode.Variation_Selector) && !unicode.Is(unicode.Prepended_Concatenation_Mark, r)
}

// setInTurn sets each character after the one before, kerned, but for those that no font has.
func (f Family) setInTurn(text string, isBold bool) (run Run, missing []rune) {
	run = Run{Text: text, Glyphs: make([]Glyph, 0, len(text))}
	var last Glyph
	for _, r := range run.Text {
		if isUnseen(r) {
			continue
		}
		face, m := f.find(r, isBold)
		if m.id == 0 {
			missing = append(missing, r)
			continue
		}
		// Digits keep their common width, so that numbers line up.
		if face == last.Face && (!unicode.IsDigit(r) || !unicode.IsDigit(last.Rune)) {
			run.Width += face.kern(last.ID, m.id)
		}
		last = Glyph{Face: face, ID: m.id, Letter: Letter{r, run.Width, m.advance}}
		run.Glyphs = append(run.Glyphs, last)
		run.Width += m.advance
	}
	return run, missing
}

func (f Family) find(r rune, isBold bool) (*Face, metrics) {
	if unicode.IsControl(r) {
		return nil, metrics{}
	}
	// A user's font has no italic and no monospace, so emphasis and code keep ours where they can.
	if f.italic || f.design == Mono {
		if face := f.design.font(isBold, f.italic).load(); face.lookup(r).id != 0 {
			return face, face.lookup(r)
		}
	}
	if isBold && f.userBold != nil && f.userBold.lookup(r).id != 0 {
		return f.userBold, f.userBold.lookup(r)
	}
	if f.user != nil && f.user.lookup(r).id != 0 {
		return f.user, f.user.lookup(r)
	}
	for _, font := range []*embedded{f.design.font(isBold, f.italic), Sans.font(isBold, false)} {
		if m := font.load().lookup(r); m.id != 0 {
			return font.load(), m
		}
	}
	if r > 0xffff { // DejaVu's few emoji are not the pictures that anyone means by them
		return nil, metrics{}
	}
	return symbols.load(), symbols.load().lookup(r)
}
