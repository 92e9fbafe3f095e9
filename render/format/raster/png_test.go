package raster

import (
	"bytes"
	"context"
	"errors"
	"hash/adler32"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"puzzlepress/render/format"
	"puzzlepress/render/scene"
	"puzzlepress/render/typeface"
	"puzzlepress/test/viewer"
)

func disc(fill scene.Color) *scene.Group {
	g := scene.NewGroup(20, 24)
	g.Add(scene.Shape{Path: scene.Circle(g.Center(), 7), Fill: fill, Stroke: scene.RGB(0x203040), Width: 2})
	return g
}

// mixedScene has every kind of item, across the edges of several bands.
func mixedScene(background scene.Color, colors int) *scene.Scene {
	root := scene.NewGroup(300, 700)
	grid := scene.Grid{At: scene.Pt(10, 200), Columns: 7, Symbols: []*scene.Group{disc(scene.RGB(0xcc2200)), disc(scene.RGB(0x0044cc))}}
	for i := range 70 {
		grid.Cells = append(grid.Cells, uint8(i%3%2))
	}
	root.Add(grid)
	root.Fill(scene.Polygon(scene.Pt(170, -90), scene.Pt(290, 20), scene.Pt(200, 890)), scene.RGB(0xcc2200))
	root.Label(scene.Text{Size: 30, Color: scene.RGB(0x203040), Run: typeface.Family{}.Set("Ωж 5×5", true)}, scene.Pt(10, 512), scene.Start)
	for i := range colors {
		root.Fill(scene.Rect(float64(10*(i%15)), float64(3*(i/15)), 10, 3), scene.RGB(uint32(i)*40503))
	}
	for i := range 4 {
		root.Place(grid.Symbols[0], 30.25*float64(i), 560.5)
	}
	return &scene.Scene{Root: root, Background: background}
}

func outputAt(s *scene.Scene, scale float64) scene.Output {
	return scene.Output{
		Width: int(s.Root.Width * scale), Height: int(s.Root.Height * scale), Scale: scale,
		Stamp: format.Stamp{Recipe: "a recipe"}.Encode(), Progress: func(int, int) {},
	}
}

// The reference is the whole scene on one canvas, with no bands, sprites or palette.
func TestPNGMatchesPlainPainting(t *testing.T) {
	white := scene.RGB(0xffffff)
	for name, c := range map[string]struct {
		scene   *scene.Scene
		scale   float64
		indexed bool
		// Cells that are not whole pixels are stretched or averaged, so only their overall look agrees.
		meanError float64
	}{
		"palette":            {mixedScene(white, 0), 1, true, 0.1},
		"palette with alpha": {mixedScene(scene.None, 0), 2, true, 0.1},
		"true colour":        {mixedScene(white, 600), 1, false, 0.1},
		"true with alpha":    {mixedScene(scene.None, 600), 1, false, 0.1},
		"stretched cells":    {mixedScene(white, 0), 1.37, true, 1.5},
		"mosaic":             {mixedScene(white, 0), 0.33, true, 0.8},
	} {
		t.Run(name, func(t *testing.T) {
			out := outputAt(c.scene, c.scale)
			var file bytes.Buffer
			if err := WritePNG(t.Context(), &file, c.scene, out); err != nil {
				t.Fatal(err)
			}
			if stamp, err := format.ReadStamp(bytes.NewReader(file.Bytes())); stamp.Encode() != out.Stamp {
				t.Errorf("stamp %q, %v", stamp, err)
			}
			got, err := png.Decode(&file)
			if err != nil {
				t.Fatal(err)
			}
			if _, indexed := got.(*image.Paletted); indexed != c.indexed {
				t.Errorf("decoded as %T", got)
			}
			var plain canvas
			plain.open(got.Bounds(), c.scene.Background)
			plain.draw(scene.Use{Group: c.scene.Root, Transform: scene.Scale(1)}, scene.Scale(c.scale))
			if mean := meanError(got, &plain); mean > c.meanError {
				t.Errorf("mean error %.2f levels", mean)
			}
		})
	}
}

func whole(s *scene.Scene, out scene.Output) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, out.Width, out.Height))
	p := newPlan(s, out, newHasher())
	for i := range p.bands() {
		c := p.painted(new(canvas), i)
		for y := c.window.Min.Y; y < c.window.Max.Y; y++ {
			copy(img.Pix[y*img.Stride:], c.row(y, 0, out.Width))
		}
	}
	return img
}

func meanError(got image.Image, want *canvas) float64 {
	total, size := 0, got.Bounds().Size()
	for y := range size.Y {
		for x := range size.X {
			c := color.RGBAModel.Convert(got.At(x, y)).(color.RGBA)
			for k, v := range [4]byte{c.R, c.G, c.B, c.A} {
				d := int(v) - int(want.row(y, x, x+1)[k])
				total += max(d, -d)
			}
		}
	}
	return float64(total) / float64(4*size.X*size.Y)
}

func TestAnEdgeIsUnbrokenAcrossBands(t *testing.T) {
	root := scene.NewGroup(40, 3000)
	root.Fill(scene.Rect(10.5, -5000, 20, 20000), scene.RGB(0))
	s := &scene.Scene{Root: root, Background: scene.RGB(0xffffff)}
	img := whole(s, outputAt(s, 1))
	for y := range 3000 {
		if edge := img.RGBAAt(10, y).R; edge < 126 || edge > 129 || img.RGBAAt(20, y).R != 0 || img.RGBAAt(5, y).R != 0xff {
			t.Fatalf("row %d is wrong", y)
		}
	}
}

func TestWritePNGStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	s := mixedScene(scene.None, 0)
	out := outputAt(s, 8)
	out.Progress = func(int, int) { cancel() }
	if err := WritePNG(ctx, io.Discard, s, out); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestJoinAdler32(t *testing.T) {
	data := make([]byte, 200_000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data)
	for _, cut := range []int{0, 1, 65521, 199_999, 200_000} {
		if got := joinAdler32(adler32.Checksum(data[:cut]), adler32.Checksum(data[cut:]), len(data)-cut); got != adler32.Checksum(data) {
			t.Errorf("cut at %d", cut)
		}
	}
}

func TestAnItemWithNoCaseIsNotDropped(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("the patch was passed over")
		}
	}()
	root := &scene.Group{Items: []scene.Item{scene.Patch{}}}
	newPlan(&scene.Scene{Root: root}, scene.Output{Width: 1, Height: 1, Scale: 1}, newHasher())
}

// A large picture is painted squeezed, from polygons, and its grids are copied onto the colour behind them.
func TestALargePictureMatchesPlainPainting(t *testing.T) {
	for _, background := range []scene.Color{scene.RGB(0xffffff), scene.None} {
		s := mixedScene(background, 0)
		s.Root.Items = append([]scene.Item{scene.Shape{Path: scene.RoundRect(4, 150, 160, 330, 20), Fill: scene.RGB(0xddeeff)}}, s.Root.Items...)
		s.Root.Add(scene.Shape{Path: scene.Circle(scene.Pt(290, 100), 80), Stroke: scene.RGB(0x203040), Width: 9})
		s.Root.Stroke(scene.Line(scene.Pt(-20, 690), scene.Pt(150, 620), scene.Pt(280, 620)), scene.RGB(0x0044cc), 14)
		out := outputAt(s, 4)
		if _, copied := newPlan(s, out, newHasher()).groundOf(1); !copied {
			t.Error("the grid on the panel is not copied")
		}
		var plain canvas
		plain.open(image.Rect(0, 0, out.Width, out.Height), background)
		plain.draw(scene.Use{Group: s.Root, Transform: scene.Scale(1)}, scene.Scale(out.Scale))
		want := image.NewRGBA(plain.window)
		for y := range out.Height {
			copy(want.Pix[y*want.Stride:], plain.row(y, 0, out.Width))
		}
		file := viewer.File(t, WritePNG, s, out)
		for name, got := range map[string]*image.RGBA{"palette": viewer.PNG(t, file), "true colour": whole(s, out)} {
			if levels, at := viewer.Unlikeness(got, want, 8); levels > 16 {
				t.Errorf("%s on %v is off by %d levels at %v", name, background, levels, at)
			}
		}
		const srgb, afterSRGB = 33, 46
		file = slices.Concat(file[:afterSRGB], file[srgb:]) // with a chunk twice, only the sum of the pixels can vouch for it
		if got, err := format.Examine(t.Context(), bytes.NewReader(file), int64(len(file))); got != format.Intact {
			t.Errorf("its condition is %d, with error %v", got, err)
		}
	}
}

func TestAJPEGIsOnePictureAcrossItsBands(t *testing.T) {
	s := mixedScene(scene.RGB(0xffffff), 0)
	out := outputAt(s, 3.37) // of over eight bands, whose last blocks are cut short
	out.Stamp = format.Stamp{Recipe: strings.Repeat("a long recipe ", 10_000)}.Encode()
	file := viewer.File(t, WriteJPEG, s, out)
	decoded, err := jpeg.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	got := image.NewRGBA(decoded.Bounds())
	draw.Draw(got, got.Rect, decoded, image.Point{}, draw.Src)
	if levels, at := viewer.Unlikeness(got, whole(s, out), 8); levels > 12 {
		t.Errorf("it is off by %d levels at %v", levels, at)
	}
	if stamp, err := format.ReadStamp(bytes.NewReader(file)); stamp.Encode() != out.Stamp {
		t.Errorf("the stamp has %d bytes, with error %v", len(stamp.Recipe), err)
	}
}

// The referee is image/jpeg, on noise of the strongest colours, which has the largest coefficients.
func TestAJPEGIsAsTrueAndAsSmallAsThatOfTheStandardEncoder(t *testing.T) {
	noise := &scene.Scene{Root: scene.NewGroup(75, 41), Background: scene.RGB(0xffffff)}
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 75 * 41 {
		noise.Root.Fill(scene.Rect(float64(i%75), float64(i/75), 1, 1), scene.RGB(random.Uint32()&0x010101*0xff))
	}
	for name, s := range map[string]*scene.Scene{"noise": noise, "shapes": mixedScene(scene.RGB(0x102030), 600)} {
		out := outputAt(s, 1)
		want := whole(s, out)
		squaredError := func(file []byte) (sum float64) {
			decoded, err := jpeg.Decode(bytes.NewReader(file))
			if err != nil {
				t.Fatal(err)
			}
			got := image.NewRGBA(decoded.Bounds())
			draw.Draw(got, got.Rect, decoded, image.Point{}, draw.Src)
			for i, level := range got.Pix {
				off := float64(level) - float64(want.Pix[i])
				sum += off * off
			}
			return sum
		}
		var standard bytes.Buffer
		if err := jpeg.Encode(&standard, want, &jpeg.Options{Quality: jpegQuality}); err != nil {
			t.Fatal(err)
		}
		ours := viewer.File(t, WriteJPEG, s, out)
		if got, most := squaredError(ours), 1.02*squaredError(standard.Bytes()); got > most {
			t.Errorf("%s: the error is %.0f, over %.0f", name, got, most)
		}
		if got, most := len(ours)-len(jpegHeader(out)), standard.Len()*103/100; got > most {
			t.Errorf("%s: it has %d bytes, over %d", name, got, most)
		}
	}
}
