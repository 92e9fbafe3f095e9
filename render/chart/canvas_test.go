package chart

import (
	"math"
	"testing"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"

	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
)

func TestCanvasKeepsToTheRulesOfVG(t *testing.T) {
	g := scene.NewGroup(100, 100)
	c := newCanvas(&figure.Context{}, g)
	c.SetColor(nil)
	c.Push()
	c.Translate(vg.Point{X: 50, Y: 10})
	c.Rotate(math.Pi / 2) // anticlockwise, with y upwards
	c.Scale(2, 2)
	c.Fill(box(0, 0, 10, 5).Path())
	c.FillString(font.Face{Font: font.Font{Size: 10}}, vg.Point{}, "upwards")
	c.Pop()
	var curves vg.Path
	curves.Arc(vg.Point{X: 20, Y: 20}, 10, 0, math.Pi/2)
	curves.QuadTo(vg.Point{X: 15, Y: 30}, vg.Point{X: 10, Y: 30})
	curves.CubeTo(vg.Point{X: 10, Y: 25}, vg.Point{X: 10, Y: 25}, vg.Point{X: 10, Y: 20})
	c.SetLineDash([]vg.Length{2}, 0)
	c.Stroke(curves)

	near := func(got, want scene.Box) bool { return got.Min.Distance(want.Min)+got.Max.Distance(want.Max) < 1 }
	if got := g.Items[0].Bounds(); !near(got, scene.Box{Min: scene.Pt(40, 70), Max: scene.Pt(50, 90)}) {
		t.Errorf("the rectangle is at %v", got)
	}
	if got := g.Items[1].Bounds(); got.Min.Y > 20 || got.Max.X > 61 {
		t.Errorf("the text is at %v", got)
	}
	dashes := g.Items[2].(scene.Shape)
	if got := dashes.Path.Bounds(); len(dashes.Path) < 18 || dashes.Width != 1 || !near(got, scene.Box{Min: scene.Pt(10, 70), Max: scene.Pt(30, 80)}) {
		t.Errorf("%d segments, %v wide, at %v", len(dashes.Path), dashes.Width, got)
	}
}
