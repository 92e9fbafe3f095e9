// Package viewer lets tests see SVG and PDF files as librsvg and poppler do.
package viewer

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"io"
	"os/exec"
	"strconv"
	"testing"

	"golang.org/x/image/draw"

	"puzzlepress/internal/testtool"
	"puzzlepress/render/scene"
)

// Run gives a file to a program and returns its output. A complaint fails the test.
func Run(t testing.TB, file []byte, program string, args ...string) []byte {
	t.Helper()
	var complaints bytes.Buffer
	cmd := exec.CommandContext(t.Context(), testtool.Need(t, program), args...)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(file), &complaints
	output, err := cmd.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%s: %v\n%s", program, err, &complaints)
	}
	return output
}

// SVG paints an SVG at a size in pixels.
func SVG(t testing.TB, file []byte, size image.Point) *image.RGBA {
	t.Helper()
	return PNG(t, Run(t, file, "rsvg-convert", "-w", strconv.Itoa(size.X), "-h", strconv.Itoa(size.Y)))
}

// PDF paints a page of a PDF, counted from 1, at a size in pixels. Bare paper is clear.
func PDF(t testing.TB, file []byte, page int, size image.Point) *image.RGBA {
	t.Helper()
	// Poppler widens thin lines to a pixel and snaps type to pixels, so it paints at twice the size.
	large := PNG(t, Run(t, file, "pdftocairo", "-png", "-transp", "-singlefile", "-f", strconv.Itoa(page),
		"-scale-to-x", strconv.Itoa(2*size.X), "-scale-to-y", strconv.Itoa(2*size.Y), "-", "-"))
	img := image.NewRGBA(image.Rectangle{Max: size})
	draw.ApproxBiLinear.Scale(img, img.Rect, large, large.Rect, draw.Src, nil)
	return img
}

// PNG decodes a PNG.
func PNG(t testing.TB, file []byte) *image.RGBA {
	t.Helper()
	decoded, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	img := image.NewRGBA(decoded.Bounds())
	draw.Draw(img, img.Rect, decoded, image.Point{}, draw.Src)
	return img
}

// Unlikeness returns the most that two pictures differ, in levels of 255, in the
// mean of any channel over a square of the given side, and where. Programs place
// edges a little differently, which evens out; a missing letter does not.
func Unlikeness(a, b *image.RGBA, side int) (most int, at image.Point) {
	if a.Rect.Size() != b.Rect.Size() {
		return 255, image.Point{}
	}
	size := a.Rect.Size()
	for top := 0; top+side <= size.Y; top += side / 2 {
		for left := 0; left+side <= size.X; left += side / 2 {
			var sums [4]int
			for y := top; y < top+side; y++ {
				rowA, rowB := a.Pix[y*a.Stride+4*left:][:4*side], b.Pix[y*b.Stride+4*left:][:4*side]
				for i := range rowA {
					sums[i&3] += int(rowA[i]) - int(rowB[i])
				}
			}
			for _, sum := range sums {
				if mean := max(sum, -sum) / (side * side); mean > most {
					most, at = mean, image.Pt(left, top)
				}
			}
		}
	}
	return most, at
}

// Output returns the output of a scene at a scale, with a stamp.
func Output(s *scene.Scene, scale float64) scene.Output {
	return scene.Output{
		Width: int(scene.Round(s.Root.Width * scale)), Height: int(scene.Round(s.Root.Height * scale)), Scale: scale,
		Stamp: "a stamp", Progress: func(int, int) {},
	}
}

// File returns what a back end writes for a scene.
func File(t testing.TB, write func(context.Context, io.Writer, *scene.Scene, scene.Output) error, s *scene.Scene, out scene.Output) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := write(t.Context(), &file, s, out); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}
