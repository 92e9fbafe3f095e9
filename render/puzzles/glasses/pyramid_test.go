package glasses_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"puzzlepress/render"
	"puzzlepress/render/figure"
	"puzzlepress/render/paper"
	"puzzlepress/render/scene"
	"puzzlepress/render/theme"
	"puzzlepress/test/golden"
	"puzzlepress/test/viewer"
)

func draw(t *testing.T, recipe string) *image.RGBA {
	t.Helper()
	return viewer.PNG(t, golden.Bytes(t, recipe, render.PNG))
}

// boxOf returns the box round the pixels that a test picks.
func boxOf(picture *image.RGBA, picked func(color.RGBA) bool) (box image.Rectangle) {
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if picked(picture.RGBAAt(x, y)) {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

func isGreen(c color.RGBA) bool { return int(c.G) > int(max(c.R, c.B))+40 }

// themeOption writes a theme file, and returns the option that names it.
func themeOption(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "theme.yaml")
	if err := os.WriteFile(path, []byte("version: 1\n"+text), 0o600); err != nil {
		t.Fatal(err)
	}
	return " --theme '" + path + "'"
}

// skippedBy returns the move that skips a glass of 42, counted from 0.
func skippedBy(order string, glass int) int {
	if order == "right" {
		return 42 - glass
	}
	return int(math.Abs(2*float64(glass) - 41)) // within one move, whichever side goes first
}

// regionContrast returns the contrast between the mean greys of the two regions of 42 glasses that fill a box.
func regionContrast(thumbnail *image.RGBA, box image.Rectangle, order string) float64 {
	var sum, count [2]int
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			row, glass := 43*(y-box.Min.Y)/box.Dy(), 42*(x-box.Min.X)/box.Dx()
			region := 0
			if row >= skippedBy(order, glass) {
				region = 1
			}
			sum[region] += int(color.GrayModel.Convert(thumbnail.At(x, y)).(color.Gray).Y)
			count[region]++
		}
	}
	grey := func(region int) scene.Color { return scene.RGB(0x010101 * uint32(sum[region]/count[region])) }
	return grey(0).Contrast(grey(1))
}

// The measure is of greys, so it holds for a reader who sees no colour.
func TestAThumbnailShowsTheTwoRegions(t *testing.T) {
	green := themeOption(t, "colors:\n  upright: lime\n  inverted: lime\n")
	for _, size := range []string{"--paper A2", "--canvas 1080x1080"} {
		for _, style := range paper.Styles() {
			poster := fmt.Sprintf("glasses pyramid 42 %s --style %s --width 200", size, style)
			box := boxOf(draw(t, poster+green), isGreen)
			if plain := regionContrast(draw(t, poster+" --backdrop never"), box, "right"); plain > 1.1 {
				t.Errorf("%s: the measure gives %.2f with no backdrop", poster, plain)
			}
			for _, name := range theme.Names() {
				for _, order := range []string{"right", "center"} {
					for _, look := range []string{"", " --flat"} {
						recipe := poster + " --theme " + name + " --order " + order + look
						contrast := regionContrast(draw(t, recipe), box, order)
						t.Logf("%.2f %s", contrast, recipe)
						if contrast < 2.5 {
							t.Errorf("%s: the regions have a contrast of %.2f", recipe, contrast)
						}
					}
				}
			}
		}
	}
}

func TestTheBackdropRunsIntoTheBleed(t *testing.T) {
	poster := draw(t, "glasses pyramid 12 --paper A4 --style edge --bleed 5mm --dpi 50")
	right, bottom := poster.Rect.Dx()-2, poster.Rect.Dy()-2
	for _, at := range []image.Point{{right, bottom / 2}, {right / 2, bottom}, {right, bottom}} {
		if c := poster.RGBAAt(at.X, at.Y); c.G > 64 {
			t.Errorf("the bleed is %v at %v", c, at)
		}
	}
	if c := poster.RGBAAt(right/2, 1); c.G != 0xff {
		t.Errorf("the bleed over the first row is %v", c)
	}
}

func TestFlatGlassesHaveExactlyTheThemesColours(t *testing.T) {
	own := themeOption(t, "colors:\n  upright: gold\n  inverted: navy\n")
	gold, navy := color.RGBA{0xff, 0xd7, 0, 0xff}, color.RGBA{0, 0, 0x80, 0xff}
	for _, recipe := range []string{
		"glasses pyramid 4", "glasses pyramid 4 --canvas 400x400", "glasses row 01", "glasses steps 2", "glasses steps 4 --step 1",
		"glasses map 3 --scale 3", "glasses poster --dpi 30", "glasses worksheet --page 1 --dpi 100",
	} {
		for _, want := range []color.RGBA{gold, navy} {
			count := func(recipe string) (pixels int) {
				picture := draw(t, recipe+own)
				for pixel := range slices.Chunk(picture.Pix, 4) {
					if bytes.Equal(pixel, []byte{want.R, want.G, want.B, want.A}) {
						pixels++
					}
				}
				return pixels
			}
			if flat, shaded := count(recipe+" --flat"), count(recipe); flat <= 2*shaded {
				t.Errorf("%s: %d pixels of %v when flat, and %d when shaded", recipe, flat, want, shaded)
			}
		}
	}
	if _, err := render.Parse("auzzle state 0152/6347 --flat"); err == nil || !strings.Contains(err.Error(), "no flat form") {
		t.Errorf("--flat on a figure with no flat form: %v", err)
	}
}

// glassesIn returns the size of the box round a picture's green glasses, and how many pixels they cover.
func glassesIn(picture *image.RGBA) (size image.Point, area int) {
	box := boxOf(picture, func(c color.RGBA) bool {
		if isGreen(c) {
			area++
		}
		return isGreen(c)
	})
	return box.Size(), area
}

func TestARowIsTheSameAloneAndInAMove(t *testing.T) {
	green := themeOption(t, "colors:\n  upright: lime\n  inverted: green\n")
	for _, row := range []string{"0110", "01101001", strings.Repeat("0110", 10)} {
		for _, column := range []string{"", " --column 343"} {
			steps := "glasses steps --flip 1 --start " + row + green + column
			size, area := glassesIn(draw(t, "glasses row "+row+green+column))
			for _, recipe := range []string{steps + " --steps 1 --hide after,cards", steps + " --step 0"} {
				gotSize, gotArea := glassesIn(draw(t, recipe))
				// Edges are smoothed a little differently from place to place.
				apart := gotSize.Sub(size)
				if max(apart.X, -apart.X, apart.Y, -apart.Y) > 1 || math.Abs(float64(gotArea-area)) > 0.05*float64(area) {
					t.Errorf("%s: its row is %v and covers %d pixels; alone it is %v and covers %d", recipe, gotSize, gotArea, size, area)
				}
			}
		}
	}
}

func TestTheFilmAddsARowAtATime(t *testing.T) {
	for step := range 5 {
		frame := draw(t, fmt.Sprint("glasses pyramid 4 --hide text --step ", step))
		still := draw(t, "glasses pyramid 4")
		for row := range 5 {
			for glass := range 4 {
				at := image.Pt(80*glass+40, 134*row+40)
				want := still.RGBAAt(at.X, at.Y)
				if row > step {
					want = color.RGBA{0xff, 0xff, 0xff, 0xff}
				}
				if got := frame.RGBAAt(at.X+figure.Gap, at.Y+figure.Gap); got != want {
					t.Errorf("after %d moves, glass %d of row %d is %v, want %v", step, glass+1, row, got, want)
				}
			}
		}
	}
}

func TestAPostersFilmEndsAsItsStill(t *testing.T) {
	for _, style := range paper.Styles() {
		recipe := "glasses pyramid 6 --canvas 300x400 --style " + style
		for _, more := range []string{"", " --mark step2 --dim 1 --numbers"} {
			if _, count := golden.Diff(draw(t, recipe+more+" --step 6"), draw(t, recipe+more), 0); count > 0 {
				t.Errorf("%s: %d pixels differ", recipe+more, count)
			}
		}
	}
}

func TestTheFilmOf42IsShortAndSmall(t *testing.T) {
	file := golden.Bytes(t, "glasses pyramid 42", render.GIF)
	film, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	hundredths := 0
	for _, delay := range film.Delay {
		hundredths += delay
	}
	if film.Config.Height > 1200 || hundredths > 2000 || len(file) > 1<<20 || len(film.Image) < 43 {
		t.Errorf("%d px high, %d frames, %d hundredths of a second, %d bytes", film.Config.Height, len(film.Image), hundredths, len(file))
	}
}

func TestTooLargeAFilmIsRefused(t *testing.T) {
	recipe, err := render.Parse("glasses pyramid 1100")
	if err != nil {
		t.Fatal(err)
	}
	if _, err := recipe.Draw(t.Context(), render.GIF, render.Source{}); err == nil || !strings.Contains(err.Error(), "--steps") {
		t.Errorf("got %v", err)
	}
}
