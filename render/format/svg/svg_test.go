package svg

import (
	"bytes"
	"image"
	"regexp"
	"testing"

	"puzzlepress/render/format/raster"
	"puzzlepress/render/scene"
	"puzzlepress/render/typeface"
	"puzzlepress/test/viewer"
)

func TestPathDataIsShort(t *testing.T) {
	pt := scene.Pt
	for want, path := range map[string]scene.Path{
		"m1 2h3v4h-3z":             scene.Rect(1, 2, 3, 4),
		"m.5.5l.25-.25 1 1.5.5.5":  scene.Line(pt(0.5, 0.5), pt(0.75, 0.25), pt(1.75, 1.75), pt(2.25, 2.25)),
		"m0 0q3 6 9 0c1 1 2 2 0 3": scene.Line(pt(0, 0)).QuadTo(pt(3, 6), pt(9, 0)).CurveTo(pt(10, 1), pt(11, 2), pt(9, 3)),
		"m1 1h1zm2 2m1 1":          scene.Polygon(pt(1, 1), pt(2, 1)).MoveTo(pt(3, 3)).MoveTo(pt(4, 4)),
		// Rounding each step by itself would end at .99.
		"m0 0h.33.34.33": scene.Line(pt(0, 0), pt(1.0/3, 0), pt(2.0/3, 0), pt(1, 0)),
	} {
		if got := string(appendPath(nil, path, 2)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestSymbolsAndGlyphsAreStoredOnce(t *testing.T) {
	symbol := scene.NewGroup(40, 20)
	symbol.Fill(scene.Circle(symbol.Center(), 9), scene.RGB(0xff0000))
	symbol.Label(scene.Text{Size: 10, Color: scene.RGB(0), Run: typeface.Family{}.Set("ab ba", false)}, symbol.Center(), scene.Middle)
	s := &scene.Scene{Root: scene.Row(0, scene.Start, symbol, symbol, symbol.Scaled(2))}
	if file := viewer.File(t, Write, s, viewer.Output(s, 1)); bytes.Count(file, []byte("<path")) != 3 {
		t.Errorf("want paths for a circle, an a and a b:\n%s", file)
	}

	other := viewer.Output(s, 1)
	other.Stamp = "another"
	id := regexp.MustCompile(`id="\w+"`)
	if bytes.Contains(viewer.File(t, Write, s, other), id.Find(viewer.File(t, Write, s, viewer.Output(s, 1)))) {
		t.Error("two figures share an id")
	}
}

// field returns a square grid of two symbols in broad wedges.
func field(side int, draw func(symbol *scene.Group, i int)) *scene.Scene {
	grid := scene.Grid{Columns: side, Cells: make([]uint8, side*side), Symbols: []*scene.Group{scene.NewGroup(4, 4), scene.NewGroup(4, 4)}}
	for i := range grid.Cells {
		if row, column := i/side, i%side; (column < row) != (column < side/3) {
			grid.Cells[i] = 1
		}
	}
	for i, symbol := range grid.Symbols {
		draw(symbol, i)
	}
	return &scene.Scene{Root: &scene.Group{Width: 4 * float64(side), Height: 4 * float64(side), Items: []scene.Item{grid}}, Background: scene.RGB(0xffffff)}
}

func TestAGridOfAnySizeIsSmallAndOpensInLibrsvg(t *testing.T) {
	for side, scale := range map[int]float64{30: 3, 141: 1, 142: 1, 1000: 0.25} {
		s := field(side, func(symbol *scene.Group, i int) {
			symbol.Fill(scene.Polygon(scene.Pt(0, 0), scene.Pt(4, 1), scene.Pt(1, 4)), scene.RGB(0xff<<(16*i)))
		})
		out := viewer.Output(s, scale)
		file, want := viewer.File(t, Write, s, out), viewer.PNG(t, viewer.File(t, raster.WritePNG, s, out))
		if len(file) > 500*side {
			t.Errorf("%d×%[1]d cells take %d bytes", side, len(file))
		}
		if levels, at := viewer.Unlikeness(viewer.SVG(t, file, want.Rect.Size()), want, 12); levels > 16 {
			t.Errorf("%d×%[1]d cells differ by %d levels at %v", side, levels, at)
		}
	}
}

func TestAFileOfOverTenMegabytesOpensInLibrsvg(t *testing.T) {
	s := field(1400, func(symbol *scene.Group, i int) { symbol.Fill(scene.Rect(0, 0, 4, 4), scene.RGB(0xff<<(16*i))) })
	cells := s.Root.Items[0].(scene.Grid).Cells
	for i := range cells {
		cells[i] = uint8(i+i/1400) % 2
	}
	file := viewer.File(t, Write, s, viewer.Output(s, 1))
	if mixed := viewer.SVG(t, file, image.Pt(3, 3)).RGBAAt(1, 1); len(file) < 11<<20 || mixed.G > 0 {
		t.Errorf("%d bytes come out as %v", len(file), mixed)
	}
}

func TestCellsThatTouchLeaveNoSeam(t *testing.T) {
	s := field(20, func(symbol *scene.Group, i int) { symbol.Fill(scene.Rect(0, 0, 4, 4), scene.RGB(0xff<<(16*i))) })
	want := viewer.PNG(t, viewer.File(t, raster.WritePNG, s, viewer.Output(s, 1.3)))
	got := viewer.SVG(t, viewer.File(t, Write, s, viewer.Output(s, 1.3)), want.Rect.Size())
	for i := 1; i < len(got.Pix); i += 4 {
		if green := got.Pix[i]; green > 0 {
			t.Fatalf("the white page shows between red and blue, at pixel %d", i/4)
		}
	}
}
