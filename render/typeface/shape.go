package typeface

import (
	"bytes"
	"errors"
	"slices"
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

var errUnshapable = errors.New("the font's rules for this script cannot be read; name another font with --font FILE")

// needsShaping reports whether a character may come out wrong if it is simply
// set after the one before. Shaping reads far more of a font, so most text skips it.
func needsShaping(r rune) bool {
	const firstMark, firstSyllable, lastSyllable = 0x300, '가', '힣'
	switch {
	case r < firstMark, r >= firstSyllable && r <= lastSyllable, unicode.Is(unicode.Variation_Selector, r):
		return false
	case unicode.In(r, unicode.Mark, unicode.Bidi_Control):
		return true
	}
	return !unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Common, unicode.Han, unicode.Hiragana, unicode.Katakana)
}

// shape sets a line by its fonts' own rules for joining, ordering and marks.
func (f Family) shape(line string, isBold bool) (run Run) {
	defer func() {
		if recover() != nil { // a damaged font
			run = Run{Text: line, err: errUnshapable}
		}
	}()
	run = Run{Text: line, Letters: []Letter{}}
	text := []rune(line)
	fonts := &fontChooser{family: f, isBold: isBold, faces: map[*font.Face]*Face{}}
	var segmenter shaping.Segmenter
	for _, s := range bidiRuns(text) {
		direction := di.DirectionLTR
		if s.rightToLeft() {
			direction = di.DirectionRTL
		}
		parts := segmenter.Split(shaping.Input{Text: text, RunStart: s.start, RunEnd: s.end, Direction: direction}, fonts)
		if s.rightToLeft() {
			slices.Reverse(parts)
		}
		for _, part := range parts {
			if part.Face == nil { // only spaces
				part.Face = fonts.ResolveFace(' ')
			}
			if part.Face == nil {
				return Run{Text: line, err: errUnshapable}
			}
			part.Direction = direction
			run.add(fonts.faces[part.Face], part)
		}
	}
	return run
}

// A fontChooser finds the font for each character of a line in turn.
type fontChooser struct {
	family Family
	isBold bool
	last   *Face
	faces  map[*font.Face]*Face
}

// ResolveFace implements shaping.Fontmap.
func (c *fontChooser) ResolveFace(r rune) *font.Face {
	if isUnseen(r) {
		r = ' '
	}
	// A mark can be placed only by the font of its letter.
	if c.last == nil || !unicode.IsMark(r) || c.last.lookup(r).id == 0 {
		c.last, _ = c.family.find(r, c.isBold)
	}
	rules := c.last.rules()
	c.faces[rules] = c.last
	return rules
}

// readRules returns nil for a font that the shaper cannot read.
func readRules(data []byte) *font.Face {
	loaders, err := opentype.NewLoaders(bytes.NewReader(data))
	if err != nil {
		return nil
	}
	parsed, err := font.NewFont(loaders[0])
	if err != nil {
		return nil
	}
	return font.NewFace(parsed)
}

// shape returns glyphs from left to right, with lengths in font units.
func (f *Face) shape(part shaping.Input) (glyphs []shaping.Glyph, err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	part.Size = fixed.I(int(f.em))
	glyphs = f.shaper.ShapeNoExtents(part).Glyphs
	for i, g := range glyphs {
		cluster := part.Text[g.TextIndex():][:g.RunesCount()]
		if g.GlyphID == 0 && slices.ContainsFunc(cluster, isUnseen) {
			glyphs[i].GlyphID, glyphs[i].Advance = font.EmptyGlyph, 0
		}
		if glyphs[i].GlyphID == font.EmptyGlyph {
			continue
		}
		if _, err := f.font.LoadGlyph(&f.buffer, sfnt.GlyphIndex(g.GlyphID), f.em, nil); err != nil || g.GlyphID == 0 {
			return nil, errUnshapable
		}
	}
	return glyphs, nil
}

// add sets a part that has one font, script and direction, to the right of the run so far.
func (r *Run) add(face *Face, part shaping.Input) {
	glyphs, err := face.shape(part)
	if err != nil {
		r.err = err
	}
	ems := func(v fixed.Int26_6) float64 { return float64(v) / 64 / float64(face.em) }
	for len(glyphs) > 0 {
		cluster, left := glyphs[:glyphs[0].GlyphsCount()], r.Width
		for _, g := range cluster {
			if g.GlyphID != font.EmptyGlyph {
				at := Letter{X: r.Width + ems(g.XOffset), Width: ems(g.Advance)}
				r.Glyphs = append(r.Glyphs, Glyph{Letter: at, Y: -ems(g.YOffset), Face: face, ID: sfnt.GlyphIndex(g.GlyphID)})
			}
			r.Width += ems(g.Advance)
		}
		// The characters that made a cluster share its width.
		letters := slices.DeleteFunc(slices.Clone(part.Text[cluster[0].TextIndex():][:cluster[0].RunesCount()]), isUnseen)
		if part.Direction == di.DirectionRTL {
			slices.Reverse(letters)
		}
		for i, letter := range letters {
			width := (r.Width - left) / float64(len(letters))
			r.Letters = append(r.Letters, Letter{letter, left + float64(i)*width, width})
		}
		glyphs = glyphs[len(cluster):]
	}
}
