package paper

import (
	"math"
	"strings"

	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/render/typeface"
	"puzzlepress/render/typeset"
)

// A poster is a figure and its words on paper or a canvas, while a style arranges them. Its lengths
// are shares of the short side, from the top left corner, so that one design serves every size.
type poster struct {
	c             *figure.Context
	width, height float64
	// bleed is how far colour must run past the paper's edge.
	bleed float64
	// legible is the smallest type that reads on a canvas. It is 0 on paper.
	legible float64
	words   figure.Words
	// ownTitle and ownCaption say that the recipe gives them.
	ownTitle, ownCaption bool
	drawing              *figure.Drawing
	group                *scene.Group
	// place takes the drawing to the poster.
	place scene.Transform
}

func (f *Frame) poster(c *figure.Context, l Layout, d *figure.Drawing) {
	size, short := l.Size()
	p := &poster{
		c: c, width: size.X / short, height: size.Y / short, bleed: float64(l.Bleed) / short,
		words: posterWords(l, d.Words), ownTitle: l.Title != nil, ownCaption: l.Caption != nil, drawing: d,
	}
	p.group = scene.NewGroup(p.width, p.height)
	if l.Canvas.Given() {
		p.legible = min(figure.Small/short, 0.03)
	}
	switch l.Style {
	case Gallery:
		p.gallery()
	case Modern:
		p.modern()
	case Edge:
		p.edge()
	default:
		p.classic()
	}
	corner := l.Trimmed().Min
	toSize := scene.Scale(short).Then(scene.Move(corner.X, corner.Y))
	f.blank.Root.Add(flattened(p.group, toSize)...)
	f.place = p.place.Then(toSize)
}

// posterWords returns a figure's words as the recipe changes them, with nothing said twice.
func posterWords(l Layout, words figure.Words) figure.Words {
	if l.Style != Classic {
		words.Caption = runOn(words.Caption)
	}
	if l.Style == Modern && l.Title == nil && words.Puzzle != "" && hasWord(words.Title, words.Result.Number) {
		words.Title = words.Puzzle // the numeral says what the title would
	}
	words.Title, words.Caption = or(l.Title, words.Title), or(l.Caption, words.Caption)
	if words.Puzzle == words.Title {
		words.Puzzle = ""
	}
	if l.Caption != nil {
		words.Puzzle, words.About = "", ""
	}
	if words.Title == "" {
		words.Result = figure.Result{}
	}
	return words
}

// runOn joins the lines of a figure's own caption. It gives each sentence one, which is ragged unless it is centred.
func runOn(caption string) string { return strings.ReplaceAll(caption, "\n", " ") }

func hasWord(text, word string) bool {
	spaced := func(s string) string { return " " + strings.Join(strings.Fields(s), " ") + " " }
	return word != "" && strings.Contains(spaced(text), spaced(word))
}

// flattened returns a group's shapes and text at their size on paper. A
// fingerprint rounds lengths, and would not see a change in a share of the paper.
func flattened(g *scene.Group, t scene.Transform) (items []scene.Item) {
	for _, item := range g.Items {
		switch item := item.(type) {
		case scene.Use:
			items = append(items, flattened(item.Group, item.Transform.Then(t))...)
		case scene.Shape:
			item.Path, item.Width = item.Path.Transformed(t), item.Width*t.Factor()
			items = append(items, item)
		case scene.Text:
			at := t.Apply(item.At)
			item.At, item.Size = at, item.Size*t.Factor()
			if math.Abs(t.B) < 1e-9 {
				items = append(items, item)
				continue
			}
			items = append(items, scene.Use{Group: &scene.Group{Items: []scene.Item{item}}, Transform: scene.Turn(math.Atan2(t.B, t.A), at)})
		}
	}
	return items
}

// field paints a rectangle, into the bleed if it lies on the paper's edge.
func (p *poster) field(x, y, width, height float64, color scene.Color) {
	p.group.Fill(p.bled(x, y, width, height), color)
}

// bled returns a rectangle, with the sides that lie on the paper's edge carried into the bleed.
func (p *poster) bled(x, y, width, height float64) scene.Path {
	out := func(at, edge, by float64) float64 {
		if at > edge-1e-6 && at < edge+1e-6 {
			return at + by
		}
		return at
	}
	left, top := out(x, 0, -p.bleed), out(y, 0, -p.bleed)
	return scene.Rect(left, top, out(x+width, p.width, p.bleed)-left, out(y+height, p.height, p.bleed)-top)
}

// fit returns the size of the drawing when it is as large as a box allows.
func (p *poster) fit(width, height float64) scene.Point {
	g := p.drawing.Group
	scale := max(0, min(width/g.Width, height/g.Height))
	return scene.Pt(scale*g.Width, scale*g.Height)
}

// picture puts the drawing at a place and a size that fit gave.
func (p *poster) picture(x, y float64, size scene.Point) {
	p.place = scene.Scale(size.X / p.drawing.Group.Width).Then(scene.Move(x, y))
}

// text returns a type for running text.
func (p *poster) text(design typeface.Design, size float64) typeset.Type {
	return typeset.Type{Fonts: p.c.Fonts.In(design), Color: p.c.Theme.Ink, Size: max(size, p.legible), Leading: 1.36}
}

// headline returns a bold type that is set close, as large type must be.
func (p *poster) headline(design typeface.Design, size float64) typeset.Type {
	return typeset.Type{Fonts: p.c.Fonts.In(design), Bold: true, Flush: true, Color: p.c.Theme.Ink, Size: size, Leading: 1.02, Tracking: -0.022}
}

// notes sets what the puzzle is, under its name, and then the caption. They
// stand side by side in a box that is wide enough for two columns.
func (p *poster) notes(kind typeset.Type, width, height float64) *scene.Group {
	const gutter, longestLine = 2.0, 30.0 // in ems
	bold := kind
	bold.Bold = true
	var texts []*typeset.Text
	if p.words.About != "" {
		texts = append(texts, typeset.New(kind, typeset.Span{Text: strings.TrimLeft(p.words.Puzzle+"\n", "\n"), Type: bold}, typeset.Span{Text: p.words.About, Type: kind}))
	}
	if p.words.Caption != "" {
		texts = append(texts, typeset.Plain(p.words.Caption, kind))
	}
	set := func(scale float64) *scene.Group {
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
		return g.Scaled(scale)
	}
	return set(typeset.Shrink(1, func(scale float64) bool { return set(scale).Height <= height }))
}
