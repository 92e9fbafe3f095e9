package pdf

import (
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"image"
	"io"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"codeberg.org/go-fonts/dejavu/dejavusans"
	"codeberg.org/go-fonts/latin-modern/lmroman10regular"
	"golang.org/x/image/font/gofont/goregular"

	"puzzlepress/render/format/raster"
	"puzzlepress/render/scene"
	"puzzlepress/render/typeface"
	"puzzlepress/test/viewer"
)

func lettered(family typeface.Family, text string) *scene.Scene {
	g := scene.NewGroup(400, 60)
	g.Label(scene.Text{Size: 30, Color: scene.RGB(0x204080), Run: family.Set(text, false)}, g.Center(), scene.Middle)
	return &scene.Scene{Root: g, Background: scene.RGB(0xffffff)}
}

func TestEveryObjectIsWhereTheTableSays(t *testing.T) {
	s := lettered(typeface.Family{}, "Flip ✓ שלום")
	file := viewer.File(t, Write, s, viewer.Output(s, 1))
	start, _ := strconv.Atoi(string(regexp.MustCompile(`startxref\n(\d+)\n%%EOF\n$`).FindSubmatch(file)[1]))
	entries := regexp.MustCompile(`(\d{10}) 00000 n \n`).FindAllSubmatch(file[start:], -1)
	if !bytes.HasPrefix(file[start:], fmt.Appendf(nil, "xref\n0 %d\n", len(entries)+1)) || len(entries) != bytes.Count(file, []byte("\nendobj\n")) {
		t.Fatalf("the table is\n%s", file[start:])
	}
	for i, entry := range entries {
		if offset, _ := strconv.Atoi(string(entry[1])); !bytes.HasPrefix(file[offset:], fmt.Appendf(nil, "%d 0 obj\n", i+1)) {
			t.Errorf("object %d is not at %d", i+1, offset)
		}
	}
}

func TestPageSize(t *testing.T) {
	for _, c := range []struct {
		width, scale, dpi float64
		want              string
	}{
		{960, 1, 0, "/MediaBox[0 0 720 72]/Res"},
		{960, 2, 0, "/MediaBox[0 0 1440 144]/Res"},
		{960, 2, 384, "/MediaBox[0 0 360 36]/Res"},
		{200 * 96, 1, 0, "/MediaBox[0 0 14400 72]/Res"},
		{500 * 96, 1, 0, "/MediaBox[0 0 12000 24]/UserUnit 3/Res"},
	} {
		s := &scene.Scene{Root: scene.NewGroup(c.width, 96)}
		out := viewer.Output(s, c.scale)
		out.DPI = c.dpi
		if file := viewer.File(t, Write, s, out); !bytes.Contains(file, []byte(c.want)) {
			t.Errorf("%+v:\n%s", c, file)
		}
	}
}

// collection wraps a font as a .ttc, in which tables are placed from the start of the file.
func collection(font []byte) []byte {
	const header = "ttcf\x00\x01\x00\x00\x00\x00\x00\x01\x00\x00\x00\x10"
	data := append([]byte(header), font...)
	for i := range int(binary.BigEndian.Uint16(font[4:])) {
		offset := data[len(header)+12+16*i+8:]
		binary.BigEndian.PutUint32(offset, binary.BigEndian.Uint32(offset)+uint32(len(header)))
	}
	return data
}

func TestTextInAnyFontShowsAndIsFound(t *testing.T) {
	for name, c := range map[string]struct {
		font     []byte
		text     string
		embedded bool
	}{
		"TrueType":     {goregular.TTF, "Erdős à Ωμέγα", true},
		"collection":   {collection(goregular.TTF), "Erdős à Ωμέγα", true},
		"CFF":          {lmroman10regular.TTF, "Erdős à Flip", false},
		"above U+FFFF": {dejavusans.TTF, "a𝔸b𝔹", true},
		"shaped":       {dejavusans.TTF, "سلام", false},
	} {
		before := bytes.Clone(c.font)
		family, err := typeface.WithFont(c.font)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		s := lettered(family, c.text)
		out := viewer.Output(s, 1)
		file, want := viewer.File(t, Write, s, out), viewer.PNG(t, viewer.File(t, raster.WritePNG, s, out))
		if bytes.Contains(file, []byte("+User")) != c.embedded || len(file) > 20_000 || !bytes.Equal(c.font, before) {
			t.Errorf("%s: want embedded to be %v, in a small file (%d bytes), with the font unharmed", name, c.embedded, len(file))
		}
		if levels, at := viewer.Unlikeness(viewer.PDF(t, file, 1, want.Rect.Size()), want, 12); levels > 16 {
			t.Errorf("%s: differs by %d levels at %v", name, levels, at)
		}
		if text := string(viewer.Run(t, file, "pdftotext", "-", "-")); !strings.Contains(text, c.text) {
			t.Errorf("%s: reads %q", name, text)
		}
	}
}

func FuzzDamagedFont(f *testing.F) {
	for offset := uint32(4); offset < 300; offset += 23 {
		f.Add(offset, uint16(0xff00))
	}
	f.Fuzz(func(t *testing.T, offset uint32, damage uint16) {
		font := bytes.Clone(goregular.TTF)
		binary.BigEndian.PutUint16(font[int(offset%uint32(len(font)-1)):], damage)
		family, err := typeface.WithFont(font)
		if err != nil {
			return
		}
		for _, text := range []string{"Erdős à", "Flip שלום"} {
			s := lettered(family, text)
			if file := viewer.File(t, Write, s, viewer.Output(s, 1)); !bytes.HasSuffix(file, []byte("%%EOF\n")) {
				t.Error("the file is cut short")
			}
		}
	})
}

// poster returns a scene of so many millimetres, with no two parts alike.
func poster(width, height float64) *scene.Scene {
	g, ring := scene.NewGroup(width*mm, height*mm), scene.NewGroup(0, 0)
	ring.Stroke(scene.Circle(scene.Point{}, 9*mm), scene.RGB(0x003080), 3*mm)
	for i := 0.0; i < 60; i++ {
		at := g.Center().Polar(2*i*mm, 2.4*i)
		g.Place(ring, at.X, at.Y)
	}
	return &scene.Scene{Root: g, Background: scene.RGB(0xffe080), Trim: g.Box()}
}

func TestTilesPasteBackIntoThePoster(t *testing.T) {
	// The poster falls on 2×3 sheets, in steps of 70 and 60 mm.
	const k = 4 // pixels to the millimetre
	s, sheet := poster(150, 190), scene.Pt(100*mm, 108*mm)
	out := viewer.Output(s, k/mm)
	file := viewer.File(t, func(ctx context.Context, w io.Writer, s *scene.Scene, out scene.Output) error {
		return WriteTiles(ctx, w, s, out, Tiles{Size: sheet})
	}, s, out)
	if forms := bytes.Count(file, []byte("/Subtype/Form")); forms != 2 || !bytes.Contains(file, []byte("/Count 6")) {
		t.Fatalf("want 6 pages that share a ring and a poster; there are %d forms", forms)
	}
	whole := viewer.PNG(t, viewer.File(t, raster.WritePNG, s, out))
	pages := strings.Split(string(viewer.Run(t, file, "pdftotext", "-", "-")), "\f")
	for i := range 6 {
		row, column := i/2, i%2
		page, window := viewer.PDF(t, file, i+1, image.Pt(100, 108).Mul(k)), image.Rect(10*k, 15*k, 90*k, 85*k)
		part := whole.SubImage(window.Sub(window.Min).Add(image.Pt(70*column, 60*row).Mul(k)))
		if levels, at := viewer.Unlikeness(page.SubImage(window).(*image.RGBA), part.(*image.RGBA), 12); levels > 24 {
			t.Errorf("sheet %d differs from its part of the poster by %d levels at %v", i+1, levels, at)
		}
		inked := func(x, y int) bool { return page.RGBAAt(k*x, k*y).A > 0 }
		// The sheets join 5 mm into the overlap, and the outer edges are cut too.
		if join := []int{85, 15}[column]; !inked(join, 10) || inked(50, 10) || inked(3, 50) {
			t.Errorf("sheet %d lacks its mark, or has ink in its margin", i+1)
		}
		if label := fmt.Sprintf("Sheet %d of 6: row %d, column %d", i+1, row+1, column+1); !strings.Contains(pages[i], label) {
			t.Errorf("sheet %d reads %q", i+1, pages[i])
		}
	}
}

func TestSheetsAreTurnedIfThatTakesFewer(t *testing.T) {
	a4 := scene.Pt(210*mm, 297*mm)
	for _, c := range []struct {
		width, height, columns, rows float64
		turned                       bool
	}{{594, 841, 3, 5, true}, {297, 420, 2, 2, false}, {190, 269, 1, 1, false}, {190.1, 269, 2, 1, false}, {5, 5, 1, 1, false}} {
		got, err := newTiling(scene.Pt(c.width*mm, c.height*mm), Tiles{Size: a4})
		if err != nil || got.columns != c.columns || got.rows != c.rows || (got.page != a4) != c.turned {
			t.Errorf("%+v: got %+v, with error %v", c, got, err)
		}
	}
	if _, err := newTiling(a4, Tiles{Size: scene.Pt(30*mm, 297*mm)}); err == nil {
		t.Error("a sheet that is all margin was accepted")
	}
}
