package paper

import (
	"math"

	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
)

// Crop marks start clear of the bleed, in a border that is cut away.
const (
	markClearance = 2 * millimetre
	markLength    = 6 * millimetre
	markWidth     = 0.3 * point
)

// Blank returns the layout's canvas, or its paper with the bleed and crop marks, with nothing on it.
func (l Layout) Blank(c *figure.Context) *scene.Scene {
	size, _ := l.Size()
	s := &scene.Scene{Root: scene.NewGroup(size.X+2*l.border(), size.Y+2*l.border())}
	if !l.Transparent {
		s.Background = c.Theme.Background
	}
	if l.Paper.Given() {
		s.Trim, s.Bleed = l.Trimmed(), l.Trimmed().Grow(float64(l.Bleed))
	}
	if l.Paper.Given() && l.CropMarks {
		cropMarks(s)
	}
	return s
}

// border returns the width of what is cut away.
func (l Layout) border() float64 {
	if l.CropMarks {
		return float64(l.Bleed) + markClearance + markLength + millimetre
	}
	return float64(l.Bleed)
}

// Trimmed returns the part of Blank that is left once it is cut. That is all of a canvas.
func (l Layout) Trimmed() scene.Box {
	size, _ := l.Size()
	return scene.BoxAt(l.border(), l.border(), size.X, size.Y)
}

// cropMarks leaves the border as bare paper, where black marks show on any theme.
func cropMarks(s *scene.Scene) {
	white := scene.RGB(0xffffff)
	trim, bleed := s.Trim, s.Bleed
	if s.Background.Visible && s.Background != white {
		s.Root.Fill(scene.Rect(bleed.Min.X, bleed.Min.Y, bleed.Max.X-bleed.Min.X, bleed.Max.Y-bleed.Min.Y), s.Background)
		s.Background = white
	}
	start := trim.Min.X - bleed.Min.X + markClearance
	for _, x := range []float64{trim.Min.X, trim.Max.X} {
		for _, y := range []float64{trim.Min.Y, trim.Max.Y} {
			corner := scene.Pt(x, y)
			dx, dy := math.Copysign(1, x-s.Root.Width/2), math.Copysign(1, y-s.Root.Height/2)
			s.Root.Stroke(scene.Line(corner.Add(dx*start, 0), corner.Add(dx*(start+markLength), 0)), scene.RGB(0), markWidth)
			s.Root.Stroke(scene.Line(corner.Add(0, dy*start), corner.Add(0, dy*(start+markLength))), scene.RGB(0), markWidth)
		}
	}
}
