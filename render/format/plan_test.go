package format

import (
	"flag"
	"math"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"puzzlepress/render/scene"
)

func TestNumbersAreShortAndReadBack(t *testing.T) {
	if got := Numbers(2, 0, -0.001, 0.05, -0.5, 100, 12.345, 1e9); got != "0 0 .05 -.5 100 12.35 1000000000" {
		t.Errorf("got %s", got)
	}
	for decimals := range matrixDecimals + 1 {
		for v := -30.0; v < 30; v += 0.0137 {
			text := Numbers(decimals, v)
			if got, err := strconv.ParseFloat(text, 64); err != nil || math.Abs(got-v) > 0.501*math.Pow10(-decimals) || strings.Contains(text, "e") {
				t.Fatalf("%v to %d decimals is %s", v, decimals, text)
			}
		}
	}
}

// A cell is what is painted in a square of a grid: the last fill, and the colours of the shapes on that.
type cell struct {
	background scene.Color
	marks      string
}

// paint replays a plan of a grid whose cells are 2×3.
func paint(g *scene.Group, t scene.Transform, cells map[scene.Point]cell) {
	for _, item := range g.Items {
		switch item := item.(type) {
		case scene.Use:
			paint(item.Group, item.Transform.Then(t), cells)
		case scene.Shape:
			c := cells[scene.Pt(t.E, t.F)]
			c.marks += item.Fill.String()
			cells[scene.Pt(t.E, t.F)] = c
		case scene.Patch:
			for _, b := range item.Blocks {
				for i := range b.Rows * b.Columns {
					at := item.Place.Then(t).Apply(scene.Pt(float64(b.Column+i%b.Columns), float64(b.Row+i/b.Columns)))
					if item.Texture != nil {
						paint(item.Texture, scene.Move(at.X, at.Y), cells)
					} else {
						cells[at] = cell{background: item.Fill}
					}
				}
			}
		}
	}
}

func TestAPlanPaintsEveryCellOfAGrid(t *testing.T) {
	red, blue, green := scene.RGB(0xff0000), scene.RGB(0xff), scene.RGB(0xff00)
	looks := []cell{{background: red}, {background: blue}, {blue, green.String()}, {marks: green.String()}, {}}
	symbols := make([]*scene.Group, len(looks))
	for i, look := range looks {
		symbols[i] = scene.NewGroup(2, 3)
		if look.background.Visible {
			symbols[i].Fill(scene.Rect(0, 0, 2, 3), look.background)
		}
		if look.marks != "" {
			symbols[i].Fill(scene.Circle(scene.Pt(1, 1), 1), green)
		}
	}
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		columns, rows := rapid.IntRange(1, 70).Draw(t, "columns"), rapid.SampledFrom([]int{1, 2, 7, 66}).Draw(t, "rows")
		kinds := rapid.SliceOfN(rapid.Uint8Range(0, 4), 1, 4).Draw(t, "kinds")
		grid := scene.Grid{
			At: scene.Pt(5, 7), Columns: columns, Symbols: symbols,
			Cells: rapid.SliceOfN(rapid.SampledFrom(kinds), rows*columns, rows*columns).Draw(t, "cells"),
			Fill:  rapid.SampledFrom([]scene.Color{scene.None, red, green}).Draw(t, "fill"),
		}
		got := map[scene.Point]cell{}
		paint(NewPlan(&scene.Group{Items: []scene.Item{grid}}, rapid.SampledFrom([]int{0, NoTextures}).Draw(t, "most")).Root, scene.Scale(1), got)
		for i, symbol := range grid.Cells {
			at, want := grid.Corner(i/columns, i%columns), looks[symbol]
			if !want.background.Visible {
				want.background = grid.Fill
			}
			if got[at] != want {
				t.Fatalf("cell %d is %v, want %v", i, got[at], want)
			}
			delete(got, at)
		}
		if len(got) > 0 {
			t.Fatalf("painted outside the grid: %v", got)
		}
	})
}

func TestALongPatchIsSplitWithAnOverlap(t *testing.T) {
	const side = 301
	grid := scene.Grid{Columns: side, Cells: make([]uint8, side*side)}
	for i := range grid.Cells {
		grid.Cells[i] = uint8(i % 2)
	}
	patches, lastRow := cover(scene.Patch{}, grid, 1), int32(0)
	for _, patch := range patches {
		blocks := patch.(scene.Patch).Blocks
		if blocks[0].Row != lastRow || len(blocks) > mostBlocks+2*side {
			t.Errorf("%d blocks start at row %d, after row %d", len(blocks), blocks[0].Row, lastRow)
		}
		lastRow = blocks[len(blocks)-1].Row
	}
	if len(patches) < 2 || lastRow != side-1 {
		t.Errorf("%d patches end at row %d", len(patches), lastRow)
	}
}

func TestAnEnlargedGroupGetsMoreDecimals(t *testing.T) {
	dot := scene.NewGroup(1, 1)
	dot.Fill(scene.Circle(dot.Center(), 0.5), scene.RGB(0))
	if p := NewPlan(scene.Row(0, scene.Start, dot, dot.Scaled(100)), NoTextures); len(p.Symbols) != 1 || p.Decimals(p.Symbols[0]) != 4 || p.Decimals(p.Root) != 2 {
		t.Errorf("%d symbols, with %d decimals at the root", len(p.Symbols), p.Decimals(p.Root))
	}
}
