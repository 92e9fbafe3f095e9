package pdf

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"puzzlepress/render/format"
	"puzzlepress/render/scene"
	"puzzlepress/render/typeface"
)

// fonts are the subsets that a document is set in.
type fonts struct {
	// glyphs is all that the document needs of each face.
	glyphs map[*typeface.Face]map[rune]typeface.Glyph
	// byFace holds nil for a face that cannot be cut down.
	byFace map[*typeface.Face]*font
	// hiddenFont is the font of hidden text, in which every character has the same glyph.
	hiddenFont *font
	all        []*font
}

// A font is a subset, and a code for each character that has been set in it.
type font struct {
	*subset
	ref        ref
	characters []character
	codes      map[character]int
}

type character struct {
	text  rune
	glyph uint16
	width int64
}

func newFonts(root *scene.Group) *fonts {
	f := &fonts{glyphs: map[*typeface.Face]map[rune]typeface.Glyph{}, byFace: map[*typeface.Face]*font{}}
	groups, _ := root.Uses()
	for _, g := range groups {
		for _, item := range g.Items {
			if text, ok := item.(scene.Text); ok && !text.Run.Shaped() {
				f.need(text.Run.Glyphs)
			}
		}
	}
	return f
}

func (f *fonts) need(glyphs []typeface.Glyph) {
	for _, glyph := range glyphs {
		if f.glyphs[glyph.Face] == nil {
			f.glyphs[glyph.Face] = map[rune]typeface.Glyph{}
		}
		f.glyphs[glyph.Face][glyph.Rune] = glyph
	}
}

func (f *fonts) add(s *subset) *font {
	if s == nil {
		return nil
	}
	// Code 0 means a missing character.
	added := &font{subset: s, characters: []character{{}}, codes: map[character]int{}}
	f.all = append(f.all, added)
	return added
}

// visible sets a glyph in the subset of its face, if that has it.
func (f *fonts) visible(glyph typeface.Glyph) (piece, bool) {
	font, tried := f.byFace[glyph.Face]
	if !tried {
		font = f.add(cut(glyph.Face, f.glyphs[glyph.Face]))
		f.byFace[glyph.Face] = font
	}
	if font == nil || font.ids[glyph.Rune] == 0 {
		return piece{}, false
	}
	return font.set(glyph.Letter, font.ids[glyph.Rune]), true
}

// hidden sets any letter, to be found but not seen.
func (f *fonts) hidden(letter typeface.Letter) piece {
	const shape = 'H'
	if f.hiddenFont == nil {
		glyph := typeface.Family{}.Set(string(shape), false).Glyphs[0]
		f.hiddenFont = f.add(cut(glyph.Face, map[rune]typeface.Glyph{shape: glyph}))
	}
	s := f.hiddenFont.set(letter, f.hiddenFont.ids[shape])
	s.hidden = true
	return s
}

func (f *font) set(letter typeface.Letter, glyph uint16) piece {
	c := character{letter.Rune, glyph, format.Fixed(letter.Width, 3)}
	if f.codes[c] == 0 {
		f.codes[c] = len(f.characters)
		f.characters = append(f.characters, c)
	}
	return piece{font: f, code: f.codes[c], x: format.Fixed(letter.X, 3), width: c.width}
}

func (f *font) reference(out *file) ref {
	if f.ref == 0 {
		f.ref = out.reserve()
	}
	return f.ref
}

func (f *fonts) write(out *file) {
	for _, font := range f.all {
		if font.ref != 0 {
			font.write(out)
		}
	}
}

func (f *font) write(out *file) {
	var widths, glyphs []byte
	for _, c := range f.characters {
		widths = fmt.Appendf(widths, " %d", c.width)
		glyphs = binary.BigEndian.AppendUint16(glyphs, c.glyph)
	}
	name := f.tag() + "+" + f.name
	descriptor := out.object("<</Type/FontDescriptor/FontName/%s/Flags 4/FontBBox%s/ItalicAngle 0/Ascent 905/Descent -212/CapHeight %d/StemV 80/FontFile2 %v>>",
		name, rectangle(f.box), format.Fixed(typeface.CapHeight, 3), out.stream(fmt.Sprintf("/Length1 %d", len(f.data)), f.data))
	descendant := out.object("<</Type/Font/Subtype/CIDFontType2/BaseFont/%s/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"+
		"/FontDescriptor %v/W[0[%s]]/CIDToGIDMap %v>>", name, descriptor, widths, out.stream("", glyphs))
	out.define(f.ref, "<</Type/Font/Subtype/Type0/BaseFont/%s/Encoding/Identity-H/DescendantFonts[%v]/ToUnicode %v>>",
		name, descendant, out.stream("", f.toUnicode()))
}

// tag returns the six capitals that tell this subset from others of its font.
func (f *font) tag() string {
	tag, sum := make([]byte, 6), crc32.ChecksumIEEE(f.data)
	for i := range tag {
		tag[i], sum = 'A'+byte(sum%26), sum/26
	}
	return string(tag)
}

// toUnicode returns the table by which codes are searched and copied.
func (f *font) toUnicode() []byte {
	table := []byte("/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n" +
		"/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def\n/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n" +
		"1 begincodespacerange\n<0000> <FFFF>\nendcodespacerange\n")
	for section := range slices.Chunk(f.characters[1:], 100) { // the most that one may hold
		table = fmt.Appendf(table, "%d beginbfchar\n", len(section))
		for _, c := range section {
			table = fmt.Appendf(table, "<%04X> <%s>\n", f.codes[c], hex(string(c.text)))
		}
		table = append(table, "endbfchar\n"...)
	}
	return append(table, "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend"...)
}

// A subset is a TrueType font with only the glyphs that a document needs.
type subset struct {
	name string
	data []byte
	ids  map[rune]uint16
	// box holds every glyph, in thousandths of an em with y upwards.
	box scene.Box
}

// cut returns a subset with as many of the glyphs as come out unchanged, or nil
// for a font that fpdf cannot cut: CFF, or one that makes it panic.
func cut(face *typeface.Face, glyphs map[rune]typeface.Glyph) (s *subset) {
	defer func() {
		if recover() != nil {
			s = nil
		}
	}()
	if !cuttable(face.Data) {
		return nil
	}
	runes := slices.DeleteFunc(slices.Sorted(maps.Keys(glyphs)), func(r rune) bool { return r >= 0xffff })
	// fpdf writes into the font that it is given.
	s = &subset{name: face.Name, data: fpdf.UTF8CutFont(bytes.Clone(face.Data), string(runes)), ids: map[rune]uint16{}}
	parsed, err := sfnt.Parse(s.data)
	if err != nil {
		return nil
	}
	var buffer sfnt.Buffer
	for _, r := range runes {
		want, em := face.Outline(glyphs[r].ID)
		id, _ := parsed.GlyphIndex(&buffer, r) // 0 is "missing" here too
		if got, err := parsed.LoadGlyph(&buffer, id, fixed.Int26_6(em), nil); err == nil && slices.Equal(got, want) {
			s.ids[r] = uint16(id)
			s.box = s.box.Union(scene.Transform{A: 1000, D: -1000}.Cover(scene.Outline(glyphs[r]).Bounds()))
		}
	}
	return s
}

// cuttable rules out the fonts about which fpdf would complain on standard output.
func cuttable(data []byte) bool {
	u16, u32 := binary.BigEndian.Uint16, binary.BigEndian.Uint32
	tables := map[string][]byte{}
	if u32(data) == 0x00010000 {
		for record := range slices.Chunk(data[12:][:16*int(u16(data[4:]))], 16) {
			tables[string(record[:4])] = data[u32(record[8:]):]
		}
	}
	cmap := tables["cmap"]
	if tables["glyf"] == nil || u16(tables["head"][50:]) > 1 {
		return false
	}
	for record := range slices.Chunk(cmap[4:][:8*int(u16(cmap[2:]))], 8) {
		const windowsUnicode, segmented = 3<<16 | 1, 4
		if (u16(record) == 0 || u32(record) == windowsUnicode) && u16(cmap[u32(record[4:]):]) == segmented {
			return true
		}
	}
	return false
}
