package pdf

import (
	"bytes"
	"encoding/binary"
	"maps"
	"slices"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"puzzlepress/render/scene"
	"puzzlepress/render/typeface"
)

// A subset is a TrueType font with only the glyphs that a document needs.
type subset struct {
	name string
	data []byte
	ids  map[rune]uint16
	// box holds every glyph, in thousandths of an em with y upwards.
	box scene.Box
}

// cut returns a subset with as many of the glyphs as come out unchanged, or nil
// for a font that fpdf cannot cut: CFF, a collection, or one that makes it panic.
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
