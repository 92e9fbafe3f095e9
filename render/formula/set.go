package formula

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/go-text/typesetting/font"
	"golang.org/x/image/font/sfnt"

	"puzzlepress/render/scene"
	"puzzlepress/render/typeface"
	"puzzlepress/render/typeset"
)

// A setter lays a tree out by TeX's rules, with the lengths that the maths face gives.
type setter struct {
	*mathsFont
	// around is the type of the text round the formula, and size the formula's own.
	around typeset.Type
	size   float64
	err    error
}

// Set lays the formula out beside text of a type. A line may break between the spans that it
// returns: as in TeX, after a relation or a binary operator that no brace or bracket holds.
// Its error names a character of \text that no font has.
func (f *Formula) Set(around typeset.Type) ([]typeset.Span, error) {
	// The capitals of the two faces are made one height.
	size := around.Size * around.Fonts.CapHeight() / typeface.Family{}.In(typeface.Serif).CapHeight()
	st := &setter{mathsFont: maths(), around: around, size: size}
	s := style{display: f.display}
	gaps, classes := f.root.gaps(s), f.root.classes()
	var spans []typeset.Span
	var piece box
	open := 0
	for i, n := range f.root {
		piece.then(st.node(n, s))
		piece.width += st.mu(gaps[i+1], s)
		switch classes[i] {
		case opening:
			open++
		case closing:
			open = max(open-1, 0)
		case relation, binary:
			if open == 0 && gaps[i+1] > 0 {
				spans = append(spans, typeset.Span{Box: piece.draw(around.Color), Type: around}, typeset.Span{Text: "\u200b", Type: around})
				piece = box{}
			}
		default:
		}
	}
	return append(spans, typeset.Span{Text: f.String(), Box: piece.draw(around.Color), Type: around}), st.err
}

// em returns the size of type in a style.
func (st *setter) em(s style) float64 {
	return st.size * float64([]int16{100, st.ScriptPercent, st.ScriptScriptPercent}[s.level]) / 100
}

func (st *setter) mu(count float64, s style) float64 { return count * st.em(s) / 18 }

func (st *setter) of(l length, s style) float64 { return l.ems() * st.em(s) }

func (st *setter) node(n node, s style) box {
	switch n := n.(type) {
	case group:
		return st.row(n, s)
	case letter:
		return st.letter(n.char, n.alphabet, s)
	case number:
		return st.word(n.digits, n.alphabet, s)
	case name:
		return st.word(n.word, upright, s)
	case sign:
		return st.sign(n, s)
	case text:
		return st.text(string(n), s)
	case space:
		return box{width: st.mu(n.mu(s), s)}
	case scripted:
		return st.scripted(n, s)
	case fraction:
		return st.fraction(n, s)
	case radical:
		return st.radical(n, s)
	case fenced:
		return st.fenced(n, s)
	case middle:
		return box{} // the fence puts it in, once it knows its height
	case enlarged:
		return st.bracket(n.char, n.height*st.size, style{})
	case accented:
		return st.accented(n, s)
	case ruled:
		return st.ruled(n, s)
	case restyled:
		return st.row(n.body, style{display: n.display})
	case table:
		return st.table(n)
	}
	panic(fmt.Sprintf("no layout for a %T", n))
}

func (st *setter) row(g group, s style) box {
	if len(g) == 1 {
		return st.node(g[0], s)
	}
	return st.spaced(g, st.each(g, s), s)
}

func (st *setter) each(g group, s style) []box {
	boxes := make([]box, len(g))
	for i, n := range g {
		boxes[i] = st.node(n, s)
	}
	return boxes
}

// spaced joins the boxes of a row's nodes.
func (st *setter) spaced(g group, boxes []box, s style) box {
	var row box
	for i, gap := range g.gaps(s)[:len(g)] {
		row.width += st.mu(gap, s)
		row.then(boxes[i])
	}
	return row
}

// glyph returns one glyph, which a search of the text finds as the given character.
func (st *setter) glyph(id font.GID, char rune, s style) box {
	m, em := st.measure(id), st.em(s)
	glyph := typeface.Glyph{Letter: typeface.Letter{Rune: char, Width: m.advance}, Face: st.outlines, ID: sfnt.GlyphIndex(id)}
	run := typeface.Run{Text: string(char), Glyphs: []typeface.Glyph{glyph}, Width: m.advance}
	return box{
		width: m.advance * em, ascent: m.ascent * em, descent: m.descent * em, slant: m.slant * em, crown: m.crown * em,
		texts: []scene.Text{{Size: em, Run: run}},
	}
}

func (st *setter) letter(char rune, a alphabet, s style) box {
	b := st.glyph(st.glyphOf(a.shape(char), s.level), char, s)
	if a == upright {
		b.slant = 0
	}
	b.width += b.slant
	b.lone = true
	return b
}

func (st *setter) word(word string, a alphabet, s style) box {
	var b box
	for _, char := range word {
		b.then(st.glyph(st.glyphOf(a.shape(char), s.level), char, s))
	}
	b.lone = true
	return b
}

func (st *setter) sign(n sign, s style) box {
	if n.kind != operator {
		return st.letter(n.char, upright, s)
	}
	height := 0.0
	if s.display {
		height = min(float64(st.DisplayOperatorMinHeight)/unitsPerEm, 1.3) * st.em(s) // the face's own choice suits only an integral
	}
	return st.onAxis(st.tall(n.char, height, s), s)
}

func (st *setter) text(words string, s style) box {
	t := scene.Text{Size: st.around.Size * st.em(s) / st.size, Run: st.around.Fonts.Set(words, st.around.Bold)}
	st.err = cmp.Or(st.err, t.Run.Err())
	b := box{width: t.Width(), crown: t.Width() / 2, texts: []scene.Text{t}}
	for _, glyph := range t.Run.Glyphs {
		ink := scene.Outline(glyph).Transformed(t.Place(glyph)).Bounds()
		b.ascent, b.descent = max(b.ascent, -ink.Min.Y), max(b.descent, ink.Max.Y)
	}
	return b
}

// onAxis centres a box on the height of a minus sign.
func (st *setter) onAxis(inner box, s style) box {
	var b box
	b.add(inner, 0, st.of(st.Axis, s)-(inner.ascent-inner.descent)/2)
	b.slant = inner.slant
	return b
}

// reaches compares two lengths so that a tie falls the same way on every processor.
func reaches(have, want float64) bool { return scene.Ceil(1000*(want-have)) <= 0 }

// tall returns the smallest form of a character that has a height, or builds one from parts.
func (st *setter) tall(char rune, height float64, s style) box {
	em := st.em(s)
	forms, parts := st.sizesOf(st.glyphOf(char, 0), false)
	for _, form := range forms {
		if reaches(form.extent*em, height) {
			return st.glyph(form.id, char, s)
		}
	}
	if parts == nil {
		return st.glyph(forms[len(forms)-1].id, char, s)
	}
	used, extent := partsFor(parts, height/em, st.overlap())
	overlap := (extent - height/em) / float64(len(used)-1)
	var b box
	rise := 0.0
	for _, part := range used {
		piece := st.glyph(part.id, char, s)
		b.add(piece, 0, rise+piece.descent)
		rise += (part.extent - overlap) * em
	}
	return b
}

// partsFor repeats those parts that may repeat until all reach a height. It returns them, and their height with no overlap.
func partsFor(parts []size, height, overlap float64) (used []size, extent float64) {
	for times := 1; ; times++ {
		used, extent = nil, 0
		for _, part := range parts {
			count := 1
			if part.repeats {
				count = times
			}
			used = append(used, slices.Repeat([]size{part}, count)...)
			extent += float64(count) * part.extent
		}
		if len(used) > 1 && reaches(extent-overlap*float64(len(used)-1), height) {
			return used, extent
		}
	}
}

// noBracket is the room, in ems, that TeX leaves for a bracket that is not there.
const noBracket = 0.12

func (st *setter) bracket(char rune, height float64, s style) box {
	if char == 0 {
		return box{width: noBracket * st.em(s)}
	}
	b := st.onAxis(st.tall(char, height, s), s)
	b.slant = 0
	return b
}

func (st *setter) fenced(n fenced, s style) box {
	boxes := st.each(n.body, s)
	axis, reach := st.of(st.Axis, s), 0.0
	for _, b := range boxes {
		reach = max(reach, b.ascent-axis, b.descent+axis)
	}
	// TeX lets a bracket fall short by a tenth, or by half an em.
	height := max(2*reach*0.901, 2*reach-st.em(s)/2)
	for i, inside := range n.body {
		if bar, ok := inside.(middle); ok {
			boxes[i] = st.bracket(rune(bar), height, s)
		}
	}
	b := st.bracket(n.open, height, s)
	b.then(st.spaced(n.body, boxes, s))
	b.then(st.bracket(n.close, height, s))
	return b
}
