package formula

import (
	"strings"

	"puzzlepress/render/scene"
	"puzzlepress/render/typeface"
	"puzzlepress/render/typeset"
)

// A box is a part of a formula that is laid out, in scene units. Its baseline starts at 0, 0.
type box struct {
	width, ascent, descent float64
	// slant is the part of its width that only its top needs, and crown is where an accent stands.
	slant, crown float64
	// lone is for one plain glyph, whose scripts stand at fixed heights.
	lone  bool
	texts []scene.Text
	rules []scene.Box
}

// add puts another box at x, with its baseline raised.
func (b *box) add(other box, x, rise float64) {
	for _, t := range other.texts {
		t.At = t.At.Add(x, -rise)
		b.texts = append(b.texts, t)
	}
	for _, r := range other.rules {
		b.rules = append(b.rules, scene.Box{Min: r.Min.Add(x, -rise), Max: r.Max.Add(x, -rise)})
	}
	b.width = max(b.width, x+other.width)
	b.ascent = max(b.ascent, other.ascent+rise)
	b.descent = max(b.descent, other.descent-rise)
	b.crown = b.width / 2
}

// then puts another box after this one. Its width may be negative.
func (b *box) then(other box) {
	end := b.width + other.width
	b.add(other, b.width, 0)
	b.width = end
}

// centre puts another box in the middle of a width.
func (b *box) centre(other box, width, rise float64) { b.add(other, (width-other.width)/2, rise) }

func (b box) height() float64 { return b.ascent + b.descent }

// rule returns a bar that stands on the baseline.
func rule(width, thickness float64) box {
	return box{width: width, ascent: thickness, rules: []scene.Box{{Min: scene.Pt(0, -thickness), Max: scene.Pt(width, 0)}}}
}

// draw returns the box as it stands in a line of text.
func (b box) draw(color scene.Color) *typeset.Box {
	g := scene.NewGroup(max(b.width, 0), b.height())
	for _, t := range joined(b.texts) {
		t.At, t.Color = t.At.Add(0, b.ascent), color
		g.Add(t)
	}
	for _, r := range b.rules {
		g.Fill(scene.Rect(r.Min.X, r.Min.Y+b.ascent, r.Max.X-r.Min.X, r.Max.Y-r.Min.Y), color)
	}
	return &typeset.Box{Group: g, Ascent: b.ascent}
}

// joined makes one run of the glyphs that follow each other on a baseline, so that a PDF's text can be searched.
func joined(texts []scene.Text) []scene.Text {
	var all []scene.Text
	for len(texts) > 0 {
		first, count := texts[0], 1
		for count < len(texts) && first.Run.IsMaths() && texts[count].Run.IsMaths() && texts[count].Size == first.Size && texts[count].At.Y == first.At.Y {
			count++
		}
		if count > 1 {
			first.Run = runOf(texts[:count])
		}
		all, texts = append(all, first), texts[count:]
	}
	return all
}

func runOf(texts []scene.Text) typeface.Run {
	var run typeface.Run
	var letters strings.Builder
	for _, t := range texts {
		glyph := t.Run.Glyphs[0]
		glyph.X = (t.At.X - texts[0].At.X) / t.Size
		run.Glyphs = append(run.Glyphs, glyph)
		run.Width = max(run.Width, glyph.X+glyph.Width)
		letters.WriteString(t.Run.Text)
	}
	run.Text = letters.String()
	return run
}
