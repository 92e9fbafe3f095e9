package paper

import (
	"math"
	"slices"
	"strings"
	"testing"

	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/render/theme"
)

func TestPaperSizes(t *testing.T) {
	for text, want := range map[string][2]float64{
		"A1": {594, 841}, "B2": {500, 707}, "a1": {594, 841}, "Letter": {215.9, 279.4}, "500X700mm": {500, 700},
		"18×24in": {457.2, 609.6}, "50cm x 70.5cm": {500, 705},
	} {
		var p Paper
		if err := p.UnmarshalText([]byte(text)); err != nil || math.Hypot(p.Width/millimetre-want[0], p.Height/millimetre-want[1]) > 1e-6 {
			t.Errorf("%s: got %v, %v", text, p, err)
		}
	}
	for _, text := range []string{"", "A9", "500x700", "0x0mm", "1e3x5mm", "99999x100mm"} {
		if err := new(Paper).UnmarshalText([]byte(text)); err == nil {
			t.Errorf("read %q", text)
		}
	}
}

func TestCanvasSizes(t *testing.T) {
	for _, text := range []string{"1920x1080", "1920 × 1080", "1920X1080px"} {
		var c Canvas
		if err := c.UnmarshalText([]byte(text)); err != nil || c != (Canvas{1920, 1080}) {
			t.Errorf("%s: got %v, %v", text, c, err)
		}
	}
	for text, want := range map[string]string{"A4": "--paper", "50x70cm": "--paper", "16:9": "in pixels", "16x9": "from 100", "99999x500": "from 100"} {
		if err := new(Canvas).UnmarshalText([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}

// boxesOn returns the box of each line of text, and of the drawing.
func boxesOn(g *scene.Group, t scene.Transform, drawing *scene.Group) (boxes []scene.Box) {
	if g == drawing {
		return []scene.Box{t.Cover(g.Box())}
	}
	for _, item := range g.Items {
		switch item := item.(type) {
		case scene.Use:
			boxes = append(boxes, boxesOn(item.Group, item.Transform.Then(t), drawing)...)
		case scene.Text:
			boxes = append(boxes, t.Cover(scene.Box{Min: item.At.Add(0, -0.7*item.Size), Max: item.At.Add(item.Width(), 0)}))
		}
	}
	return boxes
}

func FuzzSizes(f *testing.F) {
	f.Add("18×24in")
	f.Add(".125in")
	f.Fuzz(func(t *testing.T, text string) {
		var p Paper
		var l Length
		var c Canvas
		if c.UnmarshalText([]byte(text)) == nil && min(c.Width, c.Height) <= 0 {
			t.Errorf("%q gave %v", text, c)
		}
		if p.UnmarshalText([]byte(text)) == nil && (p.Width <= 0 || p.Height <= 0) || l.UnmarshalText([]byte(text)) == nil && l < 0 {
			t.Errorf("%q gave %v, %v", text, p, l)
		}
	})
}

func TestLongTextIsNeverClippedOrOverlapped(t *testing.T) {
	light, _ := theme.Named("light")
	c := &figure.Context{Theme: light}
	for _, text := range []string{strings.Repeat("Wide words ", 19), strings.Repeat("W", 200), strings.Repeat("a\n", 900)} {
		for _, l := range []Layout{{}, {Card: true}, {Canvas: Canvas{300, 300}}, {Paper: Paper{400, 600}}, {Paper: Paper{400, 2000}, Landscape: true}, {Paper: Paper{400, 700}, Landscape: true}} {
			l.Title, l.Caption = &text, &text
			drawing := scene.NewGroup(100, 50)
			s := New(c, l, &figure.Drawing{Group: drawing}).Show(drawing)
			boxes := boxesOn(s.Root, scene.Scale(1), drawing)
			for i, box := range boxes {
				if room := s.Root.Box().Grow(1e-6); box.Union(room) != room || box.Max.Y <= box.Min.Y {
					t.Errorf("%.10q: %v is outside %v", text, box, room)
				}
				if slices.ContainsFunc(boxes[:i], box.Touches) {
					t.Errorf("%.10q: %v overlaps something", text, box)
				}
			}
		}
	}
}

func TestASquareFigureFillsTheHeightOfWidePaper(t *testing.T) {
	light, _ := theme.Named("light")
	c := &figure.Context{Theme: light}
	shown := func(l Layout, drawing *scene.Group) (title, picture scene.Box) {
		d := &figure.Drawing{Words: figure.Words{Title: "A title", Caption: "A caption."}, Group: drawing}
		boxes := boxesOn(New(c, l, d).Show(drawing).Root, scene.Scale(1), drawing)
		return boxes[0], boxes[len(boxes)-1]
	}
	upright, wide := Layout{Paper: Paper{1000, 1414}}, Layout{Paper: Paper{1000, 1414}, Landscape: true}
	if title, picture := shown(wide, scene.NewGroup(50, 50)); title.Max.X > picture.Min.X || math.Abs(picture.Max.Y-picture.Min.Y-860) > 1e-6 {
		t.Errorf("on wide paper, the title is at %v and a square figure at %v", title, picture)
	}
	if title, picture := shown(wide, scene.NewGroup(100, 50)); title.Max.Y > picture.Min.Y {
		t.Errorf("on wide paper, the title is at %v and a wide figure at %v", title, picture)
	}
	if title, picture := shown(upright, scene.NewGroup(10, 100)); title.Max.Y > picture.Min.Y {
		t.Errorf("on upright paper, the title is at %v and a tall figure at %v", title, picture)
	}
}
