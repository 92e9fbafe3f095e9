package typeface

import (
	"slices"

	"golang.org/x/image/font/sfnt"
)

// A Letter is a character, and the stretch of the baseline that it takes up.
type Letter struct {
	Rune     rune
	X, Width float64
}

// A Glyph is one shape of a run. In a shaped run it stands for no one letter, and has no Rune.
type Glyph struct {
	Letter
	Y    float64
	Face *Face
	ID   sfnt.GlyphIndex
}

// A Run is one line of text, set. Its glyphs are shared, and must not be changed.
type Run struct {
	Text   string
	Glyphs []Glyph
	Width  float64
	// Letters holds the characters of a shaped run, from left to right. Otherwise the glyphs do.
	Letters []Letter
	err     error
}

// Shaped reports whether the run's glyphs were joined, reordered or stacked by its fonts' rules.
func (r Run) Shaped() bool { return r.Letters != nil }

// Tracked returns the run with more room between its letters, or less. Joined letters are left alone.
func (r Run) Tracked(by float64) Run {
	if by == 0 || r.Shaped() {
		return r
	}
	r.Glyphs = slices.Clone(r.Glyphs)
	for i := range r.Glyphs {
		r.Glyphs[i].X += by * float64(i)
	}
	r.Width += by * float64(len(r.Glyphs))
	return r
}

// Err reports why the run could not be drawn in full, such as a character that no font has.
func (r Run) Err() error { return r.err }
