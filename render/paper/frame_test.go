package paper

import (
	"math"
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

func FuzzSizes(f *testing.F) {
	f.Add("18×24in")
	f.Add(".125in")
	f.Fuzz(func(t *testing.T, text string) {
		var p Paper
		var l Length
		if p.UnmarshalText([]byte(text)) == nil && (p.Width <= 0 || p.Height <= 0) || l.UnmarshalText([]byte(text)) == nil && l < 0 {
			t.Errorf("%q gave %v, %v", text, p, l)
		}
	})
}

func TestLongTextIsNeverClippedOrOverlapped(t *testing.T) {
	light, _ := theme.Named("light")
	c := &figure.Context{Theme: light}
	for _, text := range []string{strings.Repeat("Wide words ", 19), strings.Repeat("W", 200), strings.Repeat("a\n", 900)} {
		for _, l := range []Layout{{}, {Card: true}, {Paper: Paper{400, 600}}, {Paper: Paper{400, 2000}, Landscape: true}, {Paper: Paper{400, 700}, Landscape: true}} {
			l.Title, l.Caption = &text, &text
			drawing := scene.NewGroup(100, 50)
			s := New(c, l, &figure.Drawing{Group: drawing}).Show(drawing)
			var boxes []scene.Box
			for _, item := range s.Root.Items {
				use := item.(scene.Use)
				box := use.Transform.Cover(use.Group.Box())
				if box.Union(s.Root.Box()) != s.Root.Box() || box.Max.Y <= box.Min.Y {
					t.Errorf("%.10q: %v is off the page %v", text, box, s.Root.Box())
				}
				for _, other := range boxes {
					if box.Min.X < other.Max.X && other.Min.X < box.Max.X && box.Min.Y < other.Max.Y && other.Min.Y < box.Max.Y {
						t.Errorf("%.10q: %v overlaps %v", text, box, other)
					}
				}
				boxes = append(boxes, box)
			}
		}
	}
}

func TestASquareFigureFillsTheHeightOfAWideSheet(t *testing.T) {
	light, _ := theme.Named("light")
	c := &figure.Context{Theme: light}
	shown := func(l Layout, drawing *scene.Group) (title, picture scene.Box) {
		d := &figure.Drawing{Words: figure.Words{Title: "A title", Caption: "A caption."}, Group: drawing}
		items := New(c, l, d).Show(drawing).Root.Items
		first, last := items[0].(scene.Use), items[len(items)-1].(scene.Use)
		return first.Transform.Cover(first.Group.Box()), last.Transform.Cover(drawing.Box())
	}
	upright, wide := Layout{Paper: Paper{1000, 1414}}, Layout{Paper: Paper{1000, 1414}, Landscape: true}
	if title, picture := shown(wide, scene.NewGroup(50, 50)); title.Max.X > picture.Min.X || math.Abs(picture.Max.Y-picture.Min.Y-860) > 1e-6 {
		t.Errorf("on a wide sheet, the title is at %v and a square figure at %v", title, picture)
	}
	if title, picture := shown(wide, scene.NewGroup(100, 50)); title.Max.Y > picture.Min.Y {
		t.Errorf("on a wide sheet, the title is at %v and a wide figure at %v", title, picture)
	}
	if title, picture := shown(upright, scene.NewGroup(10, 100)); title.Max.Y > picture.Min.Y {
		t.Errorf("on an upright sheet, the title is at %v and a tall figure at %v", title, picture)
	}
}
