package render_test

import (
	"bytes"
	"errors"
	"io/fs"
	"runtime"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"puzzlepress/render"
	"puzzlepress/test/golden"
	"puzzlepress/test/viewer"
)

func TestEveryFigureDescribesItselfInEveryThemeAndLayout(t *testing.T) {
	for _, figure := range render.Figures() {
		for _, p := range figure.Parameters() {
			if p.Help == "" {
				t.Errorf("%s: %s has no help", figure.Name, p.Name)
			}
		}
		for _, options := range []string{"--theme dark", "--theme print --paper A1 --landscape", "--card"} {
			if picture := golden.Picture(t, figure.Example+" "+options, render.PNG); len(picture.Alt) < 30 || picture.Title == "" {
				t.Errorf("%s %s: title %q, alt %q", figure.Example, options, picture.Title, picture.Alt)
			}
		}
	}
}

func TestFiguresDrawnAtOnceMatchThoseDrawnOnOneCore(t *testing.T) {
	figures := render.Figures()
	const options = " --title 'Erdős ✓' --width 400"
	together := make([][]byte, len(figures))
	var all sync.WaitGroup
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(5))
	for i, figure := range figures {
		all.Go(func() { together[i] = golden.Bytes(t, figure.Example+options, render.PNG) })
	}
	all.Wait()
	runtime.GOMAXPROCS(1)
	for i, figure := range figures {
		if !bytes.Equal(together[i], golden.Bytes(t, figure.Example+options, render.PNG)) {
			t.Errorf("%s differs", figure.Name)
		}
	}
}

func TestDrawRefuses(t *testing.T) {
	for line, want := range map[string]string{
		"glasses pyramid 41":                      "no solution: each move turns 40 glasses, an even number",
		"glasses pyramid 4 --title 漢":             "U+6F22 '漢'; remove it, or name a font that has it with --font",
		"glasses pyramid 4 --caption 😀":           "U+1F600",
		"glasses pyramid 4 --theme drak":          `did you mean "dark"?`,
		"glasses pyramid 4 --theme t.yaml":        "cannot read files",
		"glasses pyramid 2000":                    "the limit is 200,000 a side",
		"glasses pyramid 1400":                    "the limit is 10,000,000,000 in all",
		"glasses pyramid 4 --paper A0 --dpi 9600": "the limit is",
		"glasses table --step 1":                  "not a sequence",
		"glasses steps 4 --step 5":                "from 0 to 4",
	} {
		_, err := mustParse(t, line).Draw(t.Context(), render.PNG, render.Source{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", line, err, want)
		}
		if errors.Is(err, render.ErrUnsolvable) != strings.HasPrefix(want, "no solution") {
			t.Errorf("%s: wrong kind of error", line)
		}
	}
}

func TestACaptionReplacesAFiguresOwnNote(t *testing.T) {
	height := func(line string) int {
		picture, err := mustParse(t, line).Draw(t.Context(), render.PNG, render.Source{})
		if err != nil {
			t.Fatal(err)
		}
		return picture.Height
	}
	if noted, bare := height("flip table"), height(`flip table --caption ""`); bare >= noted {
		t.Errorf("the figure is %d px high with its note, and %d without", noted, bare)
	}
}

func TestA1WithBleed(t *testing.T) {
	if p := golden.Picture(t, "glasses pyramid 42 --paper A1 --bleed 3mm", render.PNG); p.Width != 7087 || p.Height != 10004 || p.Warnings != nil {
		t.Errorf("%d×%d, %v", p.Width, p.Height, p.Warnings)
	}
	const perMetre11811 = "pHYs\x00\x00\x2e\x23\x00\x00\x2e\x23\x01"
	if !bytes.Contains(golden.Bytes(t, "glasses pyramid 4 --paper 2x2in", render.PNG), []byte(perMetre11811)) {
		t.Error("no print size of 300 dpi")
	}
}

func TestTheBackgroundFillsTheBleed(t *testing.T) {
	img := viewer.PNG(t, golden.Bytes(t, "glasses pyramid 4 --paper A5 --bleed 10mm --dpi 25.4 --theme dark --crop-marks", render.PNG))
	dark := func(x, y int) bool { _, g, _, _ := img.At(x, y).RGBA(); return g < 0x4000 }
	// A pixel is a millimetre, and the border for the marks is 9 wide.
	if img.Bounds().Dx() != 148+2*19 || dark(8, 100) || !dark(9, 100) {
		t.Errorf("wrong border or bleed in %v", img.Bounds())
	}
}

func TestSmallTypeIsWarnedOf(t *testing.T) {
	if p := golden.Picture(t, "glasses table --size 60 --paper A5", render.PNG); len(p.Warnings) != 1 || !strings.Contains(p.Warnings[0], "too small") {
		t.Errorf("got %v", p.Warnings)
	}
}

func TestFingerprintFollowsTheDrawingAlone(t *testing.T) {
	fingerprint := func(options, theme string) string {
		files := fstest.MapFS{"t.yaml": {Data: []byte(theme)}}
		picture, err := mustParse(t, "glasses pyramid 4 "+options).Draw(t.Context(), render.PNG,
			render.Source{ReadFile: func(name string) ([]byte, error) { return fs.ReadFile(files, name) }})
		if err != nil {
			t.Fatal(err)
		}
		return picture.Fingerprint()
	}
	plain := fingerprint("", "")
	if fingerprint("--order right --fps 10 --theme t.yaml", "\ufeff# nothing\r\nbase: light\r\n") != plain {
		t.Error("the same drawing has another fingerprint")
	}
	for _, options := range []string{"--order left", "--scale 2", "--dpi 300", "--transparent", "--title x", "--theme t.yaml"} {
		if fingerprint(options, "colors: {upright: teal}") == plain {
			t.Errorf("%s leaves the fingerprint alone", options)
		}
	}
}
