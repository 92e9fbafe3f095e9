package paper

import (
	"math"
	"strings"

	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
)

// Crop marks start clear of the bleed, in a border that is cut away.
const (
	markClearance = 2 * millimetre
	markLength    = 6 * millimetre
	markWidth     = 0.3 * point
)

// Sheet returns the paper the way up that it is used, and its short side.
func (l Layout) Sheet() (paper Paper, short float64) {
	if paper = l.Paper; l.Landscape {
		paper = paper.Landscape()
	}
	return paper, min(paper.Width, paper.Height)
}

// Blank returns a sheet of the layout's paper, with its bleed and crop marks. Its Trim is the paper.
func (l Layout) Blank(c *figure.Context) *scene.Scene {
	paper, _ := l.Sheet()
	border := float64(l.Bleed)
	if l.CropMarks {
		border += markClearance + markLength + millimetre
	}
	s := &scene.Scene{Root: scene.NewGroup(paper.Width+2*border, paper.Height+2*border)}
	if !l.Transparent {
		s.Background = c.Theme.Background
	}
	s.Trim = s.Root.Box().Grow(-border)
	s.Bleed = s.Trim.Grow(float64(l.Bleed))
	if l.CropMarks {
		cropMarks(s)
	}
	return s
}

// posterAspect guesses at the text, since a figure words its own only once it is drawn.
func (l Layout) posterAspect() float64 {
	paper, short := l.Sheet()
	width, height := paper.Width/short, paper.Height/short
	switch l.Style {
	case Gallery:
		return galleryAspect(width, height)
	case Modern:
		return modernAspect(width, height)
	case Edge:
		return edgeAspect(width, height)
	default:
		return l.classicAspect()
	}
}

func (p *Page) poster(c *figure.Context, l Layout, d *figure.Drawing) {
	blank := l.Blank(c)
	blank.Title, blank.Alt = p.blank.Title, p.blank.Alt
	p.blank = *blank
	if l.Style == Classic {
		p.classic(c, l, or(l.Title, d.Title), or(l.Caption, d.Caption), d.Group)
		return
	}
	paper, short := l.Sheet()
	v := &canvas{c: c, width: paper.Width / short, height: paper.Height / short, bleed: float64(l.Bleed) / short, words: d.Words, drawing: d}
	v.group = scene.NewGroup(v.width, v.height)
	v.words.Title, v.words.Caption = or(l.Title, d.Title), or(l.Caption, strings.ReplaceAll(d.Caption, "\n", " "))
	if l.Style == Modern && l.Title == nil && d.Puzzle != "" && hasWord(d.Title, d.Result.Number) {
		// The numeral says what the title would.
		v.words.Title, v.words.Puzzle = d.Puzzle, ""
	}
	if v.words.Puzzle == v.words.Title {
		v.words.Puzzle = ""
	}
	if l.Caption != nil {
		v.words.Puzzle, v.words.About = "", ""
	}
	if v.words.Title == "" {
		v.words.Result = figure.Result{}
	}
	switch l.Style {
	case Gallery:
		v.gallery()
	case Modern:
		v.modern()
	default:
		v.edge()
	}
	onPaper := scene.Scale(short).Then(scene.Move(blank.Trim.Min.X, blank.Trim.Min.Y))
	p.blank.Root.Add(flattened(v.group, onPaper)...)
	p.place = v.place.Then(onPaper)
}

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
