package formula

import (
	"bytes"
	bigendian "encoding/binary"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"

	"puzzlepress/render/typeface"
)

// A mathsFont is the embedded maths face with its MATH table, which no library that we link reads.
// The table is laid out as the OpenType specification says, and is compiled in, so nothing in it is checked.
type mathsFont struct {
	constants
	outlines *typeface.Face
	// mu guards face, which keeps caches.
	mu   sync.Mutex
	face *font.Face
	// smaller holds each glyph's forms for scripts, which are sturdier.
	smaller             []tables.AlternateSubs
	glyphInfo, variants subtable
}

// unitsPerEm is that of the face.
const unitsPerEm = 1000

// A length is one of the table's values, with an offset to corrections for screens that we do not use.
type length struct {
	Units int16
	_     uint16
}

func (l length) ems() float64 { return float64(l.Units) / unitsPerEm }

// constants are in the order of the table. Blanks stand for those that we do not use.
type constants struct {
	ScriptPercent, ScriptScriptPercent               int16
	_, DisplayOperatorMinHeight                      uint16
	_, Axis, AccentBase, _                           length
	SubDown, SubTopMax, SubDropMin                   length
	SupUp, SupUpCramped, SupBottomMin, SupDropMax    length
	SubSupGap, SupBottomMaxWithSub, SpaceAfterScript length
	UpperLimitGap, UpperLimitRise                    length
	LowerLimitGap, LowerLimitDrop                    length
	StackUp, StackDown, StackGap                     bySize
	_                                                [4]length
	NumeratorUp, DenominatorDown, NumeratorGap       bySize
	FractionRule                                     length
	DenominatorGap                                   bySize
	_                                                [2]length
	OverbarGap, OverbarRule, OverbarAbove            length
	UnderbarGap, UnderbarRule, UnderbarBelow         length
	RadicalGap                                       bySize
	RadicalRule, RadicalAbove                        length
	BeforeIndex, AfterIndex                          length
	IndexRaisePercent                                int16
}

// A bySize is a length in text, and the same in a display.
type bySize struct{ Text, Display length }

func (b bySize) in(s style) length {
	if s.display {
		return b.Display
	}
	return b.Text
}

// A subtable runs from its own start, which its offsets count from, to the end of the table.
type subtable []byte

// word returns the 16 bits at an index.
func (t subtable) word(index int) int { return int(bigendian.BigEndian.Uint16(t[2*index:])) }

// follow returns the subtable that the offset at an index leads to.
func (t subtable) follow(index int) subtable { return t[t.word(index):] }

// find returns a glyph's place in a subtable that lists glyphs.
func (t subtable) find(id font.GID) (int, bool) {
	coverage, _, _ := tables.ParseCoverage(t)
	return coverage.Index(tables.GlyphID(id))
}

// lengthOf looks a glyph up in a subtable that gives some glyphs a length.
func (t subtable) lengthOf(id font.GID) (ems float64, listed bool) {
	i, listed := t.follow(0).find(id)
	if !listed {
		return 0, false
	}
	return float64(int16(t.word(2+2*i))) / unitsPerEm, true
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err) // the font is compiled in
	}
	return value
}

var maths = sync.OnceValue(func() *mathsFont {
	f := &mathsFont{outlines: typeface.Maths()}
	loader := must(opentype.NewLoader(bytes.NewReader(f.outlines.Data)))
	f.face = font.NewFace(must(font.NewFont(loader)))
	table := subtable(must(loader.RawTable(opentype.MustNewTag("MATH"))))
	must(bigendian.Decode(table.follow(2), bigendian.BigEndian, &f.constants))
	f.glyphInfo, f.variants = table.follow(3), table.follow(4)

	feature, _ := f.face.GSUB.FindFeatureIndex(opentype.MustNewTag("ssty"))
	for _, lookup := range f.face.GSUB.Features[feature].LookupListIndices {
		for _, rules := range f.face.GSUB.Lookups[lookup].Subtables {
			if alternates, ok := rules.(tables.AlternateSubs); ok {
				f.smaller = append(f.smaller, alternates)
			}
		}
	}
	return f
})

// glyphOf returns a character's glyph, in its form for a level of script.
func (f *mathsFont) glyphOf(char rune, level int) font.GID {
	f.mu.Lock()
	defer f.mu.Unlock()
	id, _ := f.face.NominalGlyph(char)
	for _, alternates := range f.smaller {
		if i, ok := alternates.Coverage.Index(tables.GlyphID(id)); ok && level > 0 {
			forms := alternates.AlternateSets[i].AlternateGlyphIDs
			return font.GID(forms[min(level, len(forms))-1])
		}
	}
	return id
}

// A measure is a glyph's size, in ems.
type measure struct {
	advance, ascent, descent float64
	// left and right bound its ink.
	left, right float64
	// slant is how far it leans out at the top, and crown where an accent stands on it.
	slant, crown float64
}

func (f *mathsFont) measure(id font.GID) measure {
	f.mu.Lock()
	defer f.mu.Unlock()
	ems := func(units float32) float64 { return float64(units) / unitsPerEm }
	ink, _ := f.face.GlyphExtents(id)
	m := measure{
		advance: ems(f.face.HorizontalAdvance(id)), ascent: ems(ink.YBearing), descent: -ems(ink.YBearing + ink.Height),
		left: ems(ink.XBearing), right: ems(ink.XBearing + ink.Width),
	}
	m.slant, _ = f.glyphInfo.follow(0).lengthOf(id)
	crown, listed := f.glyphInfo.follow(1).lengthOf(id)
	m.crown = crown
	if !listed {
		m.crown = (m.left + m.right) / 2
	}
	return m
}

// A size is a larger form of a glyph, or a part to build one from.
type size struct {
	id font.GID
	// extent is its height, or its width for a glyph that grows sideways.
	extent  float64
	repeats bool
}

// sizesOf returns a glyph's forms from the smallest, and from the bottom up the parts of a taller one still.
func (f *mathsFont) sizesOf(id font.GID, sideways bool) (forms, parts []size) {
	const upward, across, upwardCount, constructions = 1, 2, 3, 5
	coverage, first := upward, constructions
	if sideways {
		coverage, first = across, constructions+f.variants.word(upwardCount)
	}
	i, listed := f.variants.follow(coverage).find(id)
	if !listed {
		return []size{{id: id}}, nil
	}
	construction := f.variants.follow(first + i)
	for n := range construction.word(1) {
		forms = append(forms, size{id: font.GID(construction.word(2 + 2*n)), extent: float64(construction.word(3+2*n)) / unitsPerEm})
	}
	if construction.word(0) == 0 {
		return forms, nil
	}
	assembly := construction.follow(0)
	for n := range assembly.word(2) {
		part := assembly[6+10*n:]
		parts = append(parts, size{id: font.GID(part.word(0)), extent: float64(part.word(3)) / unitsPerEm, repeats: part.word(4)&1 != 0})
	}
	return forms, parts
}

// overlap is the least by which the parts of a tall glyph must cover each other.
func (f *mathsFont) overlap() float64 { return float64(f.variants.word(0)) / unitsPerEm }
