// Package typeface sets text in the embedded fonts, or a user's own, and gives
// the outlines of its glyphs. Lengths are in ems, and y grows downwards.
package typeface

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"sync"

	shapingfont "github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// A Face is one font file. It is safe for concurrent use.
type Face struct {
	// Name is the same for the same font on every machine, and for no other font.
	Name string
	Data []byte

	font *sfnt.Font
	em   fixed.Int26_6 // the size at which sfnt's lengths are font units
	// colored says that the font holds pictures in colour, as one of emoji does.
	colored bool
	// rules is the font as the shaper reads it, or nil if it cannot.
	rules func() *shapingfont.Face

	mu       sync.Mutex
	buffer   sfnt.Buffer
	glyphs   map[rune]metrics
	kerns    map[[2]sfnt.GlyphIndex]float64
	outlines map[sfnt.GlyphIndex]sfnt.Segments
	shaper   shaping.HarfbuzzShaper
}

type metrics struct {
	id      sfnt.GlyphIndex
	advance float64
	// pictured says that the font has the character only in colour, with no outline.
	pictured bool
}

func newFace(name string, data []byte) (*Face, error) {
	collection, err := sfnt.ParseCollection(data)
	if err != nil {
		return nil, err
	}
	parsed, err := collection.Font(0)
	if err != nil {
		return nil, err
	}
	return &Face{
		Name: name, Data: data, font: parsed, em: fixed.Int26_6(parsed.UnitsPerEm()), glyphs: map[rune]metrics{},
		kerns:    map[[2]sfnt.GlyphIndex]float64{},
		outlines: map[sfnt.GlyphIndex]sfnt.Segments{},
		rules:    sync.OnceValue(func() *shapingfont.Face { return readRules(data) }),
	}, nil
}

// userFace reads a font file, or the first font of a collection.
func userFace(data []byte) (*Face, error) {
	loaders, err := opentype.NewLoaders(bytes.NewReader(data))
	if err != nil {
		return nil, errors.New("not a TrueType or OpenType font (.ttf, .otf or .ttc)")
	}
	single, err := repacked(loaders[0])
	if err != nil {
		return nil, fmt.Errorf("the font is damaged or cut short: %w", err)
	}
	face, err := newFace(fmt.Sprintf("User%08x", crc32.ChecksumIEEE(data)), single)
	if err != nil {
		return nil, fmt.Errorf("the font has no outlines that can be read: %w", err)
	}
	face.colored = slices.ContainsFunc([]string{"CBDT", "sbix", "COLR", "SVG "}, func(tag string) bool { return loaders[0].HasTable(opentype.MustNewTag(tag)) })
	return face, nil
}

// repacked writes a font with each table at a multiple of four bytes, which sfnt demands and not every font keeps to.
func repacked(font *opentype.Loader) ([]byte, error) {
	const header, record, lengthAt = 12, 16, 12
	var tables []opentype.Table
	var lengths []int
	for _, tag := range font.Tables() {
		content, err := font.RawTable(tag)
		if err != nil {
			return nil, err
		}
		lengths = append(lengths, len(content))
		tables = append(tables, opentype.Table{Tag: tag, Content: append(content, make([]byte, -len(content)&3)...)})
	}
	data := opentype.WriteTTF(tables)
	for i, length := range lengths {
		binary.BigEndian.PutUint32(data[header+i*record+lengthAt:], uint32(length))
	}
	if font.HasTable(opentype.MustNewTag("CFF ")) {
		copy(data, "OTTO")
	}
	return data, nil
}

// lookup gives id 0 for a character that the face cannot draw.
func (f *Face) lookup(r rune) metrics {
	f.mu.Lock()
	defer f.mu.Unlock()
	m, ok := f.glyphs[r]
	if ok {
		return m
	}
	if id, err := f.font.GlyphIndex(&f.buffer, r); err == nil && id != 0 {
		advance, err := f.font.GlyphAdvance(&f.buffer, id, f.em, font.HintingNone)
		outline, outlineErr := f.font.LoadGlyph(&f.buffer, id, f.em, nil)
		if f.colored && len(outline) == 0 {
			m.pictured = true
		} else if err == nil && outlineErr == nil {
			m = metrics{id: id, advance: float64(advance) / float64(f.em)}
		}
	}
	f.glyphs[r] = m
	return m
}

func (f *Face) kern(left, right sfnt.GlyphIndex) float64 {
	f.mu.Lock()
	defer f.mu.Unlock()
	pair := [2]sfnt.GlyphIndex{left, right}
	kern, known := f.kerns[pair]
	if !known {
		if units, err := f.font.Kern(&f.buffer, left, right, f.em, font.HintingNone); err == nil {
			kern = float64(units) / float64(f.em)
		}
		f.kerns[pair] = kern
	}
	return kern
}

// Outline returns a glyph's contours, which are shared, and the length of an em in their units.
func (f *Face) Outline(id sfnt.GlyphIndex) (contours sfnt.Segments, em float64) {
	f.mu.Lock()
	defer f.mu.Unlock()
	contours, known := f.outlines[id]
	if !known {
		loaded, _ := f.font.LoadGlyph(&f.buffer, id, f.em, nil) // it loaded when it was set
		contours = slices.Clone(loaded)
		f.outlines[id] = contours
	}
	return contours, float64(f.em)
}
