package render_test

import (
	"bytes"
	"image"
	"regexp"
	"strings"
	"testing"

	"puzzlepress/render"
	"puzzlepress/test/golden"
)

func TestEveryFigureFillsACanvasExactly(t *testing.T) {
	sizes := []image.Point{{1920, 1080}, {1080, 1080}, {1080, 1920}}
	for i, figure := range render.Figures() {
		size := sizes[i%len(sizes)]
		line := figure.Example + " --canvas " + strings.NewReplacer("(", "", ",", "x", ")", "").Replace(size.String()) + " --style " + figure.Styles()[i%4]
		var picture *render.Picture
		if isSheet(figure) {
			picture = files{}.must(t, line)
		} else {
			picture = checkPoster(t, line)
		}
		if image.Pt(picture.Width, picture.Height) != size || !picture.Pages()[0].Trim.Empty() {
			t.Errorf("%s is %d×%d, trimmed to %v", line, picture.Width, picture.Height, picture.Pages()[0].Trim)
		}
	}
}

func TestACanvasHasNoPrintSize(t *testing.T) {
	const line = "glasses steps 2 --canvas 320x180 --fps 2"
	for _, format := range []render.Format{render.PNG, render.APNG, render.GIF} {
		file := golden.Bytes(t, line, format)
		config, _, err := image.DecodeConfig(bytes.NewReader(file))
		if err != nil || config.Width != 320 || config.Height != 180 || bytes.Contains(file, []byte("pHYs")) {
			t.Errorf("the %s is %d×%d, or has a print size: %v", format, config.Width, config.Height, err)
		}
	}
	if svg := golden.Bytes(t, line, render.SVG); !bytes.Contains(svg, []byte(`width="320" height="180"`)) {
		t.Errorf("the SVG starts %.200s", svg)
	}
	warnings := strings.Join(golden.Picture(t, "flip chase random --canvas 200x200", render.PNG).Warnings, " ")
	if !strings.Contains(warnings, "larger --canvas") || regexp.MustCompile(`print|\bpt\b|dpi`).MatchString(warnings) {
		t.Errorf("a small canvas has the warnings %q", warnings)
	}
}

func TestACanvasAndPaperReplaceEachOther(t *testing.T) {
	for _, test := range []struct{ recipe, more, want string }{
		{"--paper A1 --style edge --landscape --bleed 3mm --width 400", "--canvas=800x600", "--style edge --canvas 800x600"},
		{"--canvas 800x600 --style edge", "--paper=A1", "--style edge --paper A1"},
		{"--canvas 800x600 --style edge --flip 3", "--unset=canvas", "--flip 3"},
	} {
		recipe, err := render.Parse("glasses pyramid 4 " + test.recipe)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := recipe.With(test.more); err != nil || got.String() != "glasses pyramid 4 "+test.want {
			t.Errorf("%s with %s: got %v, %v", test.recipe, test.more, got, err)
		}
	}
	for _, other := range []string{"--paper A4", "--card", "--landscape", "--bleed 3mm", "--crop-marks", "--tile A4"} {
		for _, figure := range []string{"glasses pyramid 4", "glasses poster"} {
			if _, err := (files{}).draw(t, figure+" --canvas 800x600 "+other, render.PDF); err == nil || !strings.Contains(err.Error(), "--canvas") {
				t.Errorf("%s with %s: got %v", figure, other, err)
			}
		}
	}
}
