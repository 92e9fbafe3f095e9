package paper

import (
	"strings"

	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/render/typeface"
	"puzzlepress/render/typeset"
)

// A canvas is a poster under way. Its lengths are shares of the paper's short
// side, from the top left corner, so that one design serves every size.
type canvas struct {
	c             *figure.Context
	width, height float64
	// bleed is how far colour must run past the paper's edge.
	bleed   float64
	words   figure.Words
	drawing *figure.Drawing
	group   *scene.Group
	// place takes the drawing to the canvas.
	place scene.Transform
}

// field paints a rectangle, and carries the sides that lie on the paper's edge into the bleed.
func (v *canvas) field(x, y, width, height float64, color scene.Color) {
	out := func(at, edge, by float64) float64 {
		if at > edge-1e-6 && at < edge+1e-6 {
			return at + by
		}
		return at
	}
	left, top := out(x, 0, -v.bleed), out(y, 0, -v.bleed)
	v.group.Fill(scene.Rect(left, top, out(x+width, v.width, v.bleed)-left, out(y+height, v.height, v.bleed)-top), color)
}

// fit returns the size of the drawing when it is as large as a box allows.
func (v *canvas) fit(width, height float64) scene.Point {
	g := v.drawing.Group
	scale := max(0, min(width/g.Width, height/g.Height))
	return scene.Pt(scale*g.Width, scale*g.Height)
}

// picture puts the drawing at a place and a size that fit gave.
func (v *canvas) picture(x, y float64, size scene.Point) {
	v.place = scene.Scale(size.X / v.drawing.Group.Width).Then(scene.Move(x, y))
}

// text returns a type for running text.
func (v *canvas) text(design typeface.Design, size float64) typeset.Type {
	return typeset.Type{Fonts: v.c.Fonts.In(design), Color: v.c.Theme.Ink, Size: size, Leading: 1.36}
}

// headline returns a bold type that is set close, as large type must be.
func (v *canvas) headline(design typeface.Design, size float64) typeset.Type {
	return typeset.Type{Fonts: v.c.Fonts.In(design), Bold: true, Flush: true, Color: v.c.Theme.Ink, Size: size, Leading: 1.02, Tracking: -0.022}
}

// notes sets what the puzzle is, under its name, and then the caption. They
// stand side by side in a box that is wide enough for two columns.
func (v *canvas) notes(kind typeset.Type, width, height float64) *scene.Group {
	const gutter, longestLine = 2.0, 30.0 // in ems
	bold := kind
	bold.Bold = true
	var texts []*typeset.Text
	if v.words.About != "" {
		texts = append(texts, typeset.New(kind, typeset.Span{Text: strings.TrimLeft(v.words.Puzzle+"\n", "\n"), Type: bold}, typeset.Span{Text: v.words.About, Type: kind}))
	}
	if v.words.Caption != "" {
		texts = append(texts, typeset.Plain(v.words.Caption, kind))
	}
	for scale := 1.0; ; scale *= 0.96 {
		g, ems := scene.NewGroup(width/scale, 0), width/scale/kind.Size
		for i, text := range texts {
			x, y, column := 0.0, spaced(g, 1.9*kind.Size), min(ems, longestLine)
			if ems > 1.3*longestLine && len(texts) > 1 {
				x, y, column = float64(i)*(ems+gutter)/2*kind.Size, 0, (ems-gutter)/2
			}
			block := text.Block(column*kind.Size, scene.Start)
			g.Place(block, x, y)
			g.Height = max(g.Height, y+block.Height)
		}
		if g.Height*scale <= height || scale < 1e-3 {
			return g.Scaled(scale)
		}
	}
}
