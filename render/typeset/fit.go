package typeset

import "puzzlepress/render/scene"

// A Room is where a title or a caption must fit.
type Room struct {
	Width, Height float64
	// Least is the size that type keeps if it can. Rather than go below it, a long word
	// is cut, and the text runs on as far as Most, if that is more than Height.
	Least, Most float64
	Align       scene.Align
}

// Fit sets text at its size, or at the largest below it that fits a room.
func Fit(text string, kind Type, room Room) *scene.Group {
	if text == "" {
		return scene.NewGroup(0, 0)
	}
	t := Plain(text, kind)
	scale := t.Scale(room)
	return t.Block(room.Width/scale, room.Align).Scaled(scale)
}

// Scale returns the share of its size, up to 1, at which the text fits a room.
// All lengths grow with the size, so one measuring serves every size that is tried.
func (t *Text) Scale(room Room) float64 {
	start, least := 1.0, min(1, room.Least/t.Type.Size)
	if narrowest := t.Narrowest(); narrowest > room.Width {
		start = max(room.Width/narrowest, least)
	}
	return Shrink(start, func(scale float64) bool {
		height := room.Height
		if scale*shrinkStep < least {
			height = max(height, room.Most)
		}
		return Height(t.Lines(room.Width/scale))*scale <= height+1e-6
	})
}

const shrinkStep = 0.97

// Shrink returns the largest scale, from start down, at which something that wraps fits.
func Shrink(start float64, fits func(scale float64) bool) float64 {
	scale := start
	for !fits(scale) && scale > 1e-4 {
		scale *= shrinkStep
	}
	return scale
}

// Numeral sets a number as large as fits a box. The result's box is that of the ink, which the eye aligns.
func Numeral(number string, kind Type, width, height float64) *scene.Group {
	text := kind.At(1).set(number)
	var ink scene.Box
	for _, glyph := range text.Run.Glyphs {
		ink = ink.Union(text.Place(glyph).Cover(scene.Outline(glyph).Bounds()))
	}
	across, capHeight := max(ink.Max.X-ink.Min.X, 0.1), kind.Fonts.CapHeight()
	text.Size = min(width/across, height/capHeight)
	text.At = scene.Pt(-ink.Min.X*text.Size, capHeight*text.Size)
	return &scene.Group{Width: across * text.Size, Height: capHeight * text.Size, Items: []scene.Item{text}}
}
