// Package golden compares figures with pictures that were looked at and kept.
// After a change on purpose, run the tests with UPDATE_GOLDEN=1 and look again.
package golden

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"puzzlepress/internal/atomicfile"
	"puzzlepress/render"
	"puzzlepress/test/viewer"
)

// Processors round differently, by a few levels in a pixel, and now and then an edge moves.
const (
	levels      = 24
	strayPixels = 12
)

// Check draws a recipe as a PNG and compares it with testdata/NAME.png.
// Call it from an external test package, as it imports render.
func Check(t *testing.T, name, recipe string) {
	t.Helper()
	path := filepath.Join("testdata", name+".png")
	data := Bytes(t, recipe, render.PNG)
	if os.Getenv("UPDATE_GOLDEN") != "" {
		save(t, path, data)
	}
	kept, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	got, want := viewer.PNG(t, data), viewer.PNG(t, kept)
	if got.Bounds() != want.Bounds() {
		t.Fatalf("%s: drew %v, want %v", recipe, got.Bounds().Size(), want.Bounds().Size())
	}
	if marked, count := Diff(got, want, levels); count > strayPixels {
		var diff bytes.Buffer
		if err := png.Encode(&diff, marked); err != nil {
			t.Fatal(err)
		}
		save(t, filepath.Join("testdata", name+".diff.png"), diff.Bytes())
		t.Errorf("%s: %d pixels differ from %s; see the .diff.png beside it", recipe, count, path)
	}
}

// Picture lays out a recipe. The files that it names start in the test's folder.
func Picture(t testing.TB, recipe string, format render.Format) *render.Picture {
	t.Helper()
	parsed, err := render.Parse(recipe)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := parsed.Draw(t.Context(), format, render.Source{ReadFile: os.ReadFile})
	if err != nil {
		t.Fatalf("%s: %v", recipe, err)
	}
	return picture
}

// Bytes returns the file that a recipe makes.
func Bytes(t testing.TB, recipe string, format render.Format) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := Picture(t, recipe, format).Write(t.Context(), &file, nil); err != nil {
		t.Fatalf("%s: %v", recipe, err)
	}
	return file.Bytes()
}

// Diff counts the pixels that differ by more than the tolerance in any channel,
// and marks them in red on a pale copy.
func Diff(a, b image.Image, tolerance uint32) (marked *image.RGBA, count int) {
	marked = image.NewRGBA(a.Bounds())
	apart := func(u, v uint32) bool { return max(u>>8, v>>8)-min(u>>8, v>>8) > tolerance }
	for y := range a.Bounds().Dy() {
		for x := range a.Bounds().Dx() {
			r1, g1, b1, a1 := a.At(x, y).RGBA()
			r2, g2, b2, a2 := b.At(x, y).RGBA()
			pale := uint8(192 + g1>>10)
			marked.SetRGBA(x, y, color.RGBA{pale, pale, pale, 0xff})
			if apart(r1, r2) || apart(g1, g2) || apart(b1, b2) || apart(a1, a2) {
				marked.SetRGBA(x, y, color.RGBA{R: 0xff, A: 0xff})
				count++
			}
		}
	}
	return marked, count
}

func save(t *testing.T, path string, data []byte) {
	t.Helper()
	if err := atomicfile.Write(path, atomicfile.Bytes(data)); err != nil {
		t.Fatal(err)
	}
}
