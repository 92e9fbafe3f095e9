package render_test

import (
	"bytes"
	"cmp"
	"context"
	"encoding/xml"
	"errors"
	"image"
	"image/color"
	"image/gif"
	"io"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"puzzlepress/render"
	"puzzlepress/render/puzzles"
	"puzzlepress/render/scene"
	"puzzlepress/render/theme"
	"puzzlepress/test/golden"
	"puzzlepress/test/viewer"
)

func allFormats() []render.Format {
	return []render.Format{render.PNG, render.SVG, render.PDF, render.GIF, render.APNG, render.JPEG}
}

// Pictures are alike if no square of this side, about a small letter, differs by more than so many levels.
const likeSide, likeLevels = 12, 20

func TestEveryFigureLooksAlikeInPNGSVGAndPDF(t *testing.T) {
	recipes := []string{
		"glasses steps 4 --transparent --theme dark",
		"glasses pyramid 4 --theme print --paper A5 --bleed 3mm --crop-marks --dpi 96",
		"glasses pyramid 4 --scale 1.5 --title '5×5 Erdős Ωμέγα Решение ✓' --caption 'لغز الكؤوس שָׁלוֹם'",
	}
	for _, figure := range render.Figures() {
		recipes = append(recipes, small(figure))
	}
	for _, recipe := range recipes {
		t.Run(recipe, func(t *testing.T) {
			t.Parallel()
			want := viewer.PNG(t, golden.Bytes(t, recipe, render.PNG))
			for format, got := range map[render.Format]*image.RGBA{
				render.SVG: viewer.SVG(t, golden.Bytes(t, recipe, render.SVG), want.Rect.Size()),
				render.PDF: viewer.PDF(t, golden.Bytes(t, recipe, render.PDF), 1, want.Rect.Size()),
			} {
				if levels, at := viewer.Unlikeness(got, want, likeSide); levels > likeLevels {
					t.Errorf("the %s differs from the PNG by %d levels at %v", format, levels, at)
				}
			}
		})
	}
}

func TestOneLostLetterIsNotAlike(t *testing.T) {
	paint := func(caption string) *image.RGBA {
		return viewer.PNG(t, golden.Bytes(t, "glasses pyramid 2 --caption "+caption, render.PNG))
	}
	if levels, _ := viewer.Unlikeness(paint("B"), paint("."), likeSide); levels <= likeLevels {
		t.Errorf("they differ by only %d levels", levels)
	}
}

func TestEveryFigureKeepsTheThemesColoursInAGIF(t *testing.T) {
	dark, _ := theme.Named("dark")
	// A shaded edge may chance on another puzzle's colour, which is then no paint of the picture.
	own := map[string]string{"glasses": " upright inverted ", "flip": " board lit press ", "auzzle": " in out "}
	for _, figure := range render.Figures() {
		colors := []scene.Color{dark.Background, dark.Ink, dark.Muted, dark.Accent}
		keys := cmp.Or(own[strings.Fields(figure.Name)[0]], own["glasses"]+own["flip"])
		for _, swatch := range puzzles.Colors() {
			if strings.Contains(keys, " "+swatch.Key+" ") {
				colors = append(colors, dark.Color(swatch))
			}
		}
		exact := map[color.RGBA]bool{}
		for _, c := range colors {
			exact[color.RGBA{c.R, c.G, c.B, 0xff}] = true
		}
		recipe := small(figure) + " --theme dark"
		if isSheet(figure) && paintsOf(golden.Picture(t, recipe, render.GIF)) > 256 {
			continue // no palette could keep them all exact
		}
		if figure.Animated {
			recipe += " --step 1"
		}
		got, err := gif.Decode(bytes.NewReader(golden.Bytes(t, recipe, render.GIF)))
		if err != nil {
			t.Fatalf("%s: %v", figure.Name, err)
		}
		want := viewer.PNG(t, golden.Bytes(t, recipe, render.APNG))
		for i := range len(want.Pix) / 4 {
			x, y := i%want.Rect.Dx(), i/want.Rect.Dx()
			if c := want.RGBAAt(x, y); got.At(x, y) != c && exact[c] {
				t.Fatalf("%s: (%d, %d) is %v, want %v", figure.Name, x, y, got.At(x, y), c)
			}
		}
	}
}

func paintsOf(p *render.Picture) int {
	all := map[scene.Color]bool{}
	groups, _ := p.Pages()[0].Root.Uses()
	for _, g := range groups {
		for _, item := range g.Items {
			if shape, ok := item.(scene.Shape); ok {
				all[shape.Fill], all[shape.Stroke] = true, true
			}
		}
	}
	return len(all)
}

func TestAwkwardTitlesStayText(t *testing.T) {
	for _, title := range []string{"5×5 Erdős Ωμέγα Решение ✓", `<b>&"]]>`, "{{.X}}", `) Tj \ ( %%EOF`, "AVATAR To fit", "שלום", "سلام"} {
		recipe := "glasses pyramid 6 --title '" + title + "'"
		pdf := golden.Bytes(t, recipe, render.PDF)
		if text := string(viewer.Run(t, pdf, "pdftotext", "-", "-")); !strings.Contains(text, title) {
			t.Errorf("the PDF of %q reads %q", title, text)
		}
		if info := string(viewer.Run(t, pdf, "pdfinfo", "-")); !strings.Contains(info, " "+title+"\n") {
			t.Errorf("the PDF of %q says\n%s", title, info)
		}

		var svg struct {
			Title string `xml:"title"`
			Desc  string `xml:"desc"`
		}
		file := golden.Bytes(t, recipe, render.SVG)
		if err := xml.Unmarshal(file, &svg); err != nil || svg.Title != title || svg.Desc != golden.Picture(t, recipe, render.SVG).Alt {
			t.Errorf("the SVG of %q says %+v, with error %v", title, svg, err)
		}
		var label bytes.Buffer
		if err := xml.EscapeText(&label, []byte(title)); err != nil || !bytes.Contains(file, []byte(`aria-label="`+label.String()+`"`)) {
			t.Errorf("the SVG of %q does not label its outlines", title)
		}
	}
}

func TestEveryFigureStandsAloneAsSVGAndPDF(t *testing.T) {
	outside := regexp.MustCompile(`<text|<style|<script|<image|font-family|var\(|href="[^#]`)
	for _, figure := range render.Figures() {
		recipe := figure.Example + " --title Findable"
		if found := outside.Find(golden.Bytes(t, recipe, render.SVG)); found != nil {
			t.Errorf("%s: the SVG holds %s", figure.Name, found)
		}
		pdf := golden.Bytes(t, recipe, render.PDF)
		if text := viewer.Run(t, pdf, "pdftotext", "-", "-"); !bytes.Contains(text, []byte("Findable")) {
			t.Errorf("%s: the PDF reads %q", figure.Name, text)
		}
		fonts := string(viewer.Run(t, pdf, "pdffonts", "-"))
		if embeddedSubsets := strings.Count(fonts, "yes yes yes"); embeddedSubsets == 0 || embeddedSubsets != strings.Count(fonts, "\n")-2 {
			t.Errorf("%s: the PDF's fonts are\n%s", figure.Name, fonts)
		}
	}
}

func TestAPosterHasItsSizeInSVGAndPDF(t *testing.T) {
	const recipe = "glasses pyramid 10 --paper A1 --bleed 3mm"
	if svg := golden.Bytes(t, recipe, render.SVG); !bytes.Contains(svg, []byte(`width="600mm" height="847mm"`)) {
		t.Errorf("the SVG starts %.200s", svg)
	}
	info := strings.Join(strings.Fields(string(viewer.Run(t, golden.Bytes(t, recipe, render.PDF), "pdfinfo", "-box", "-"))), " ")
	// In points, 3 mm is 8.50, and 594×841 mm is 1683.78×2383.94.
	for _, box := range []string{"MediaBox: 0.00 0.00 1700.79 2400.94", "BleedBox: 0.00 0.00 1700.79 2400.94", "TrimBox: 8.50 8.50 1692.28 2392.44"} {
		if !strings.Contains(info, box) {
			t.Errorf("no %s in %s", box, info)
		}
	}
}

func TestTileSplitsAPDF(t *testing.T) {
	if info := viewer.Run(t, golden.Bytes(t, "glasses pyramid 10 --paper A1 --tile A4", render.PDF), "pdfinfo", "-"); !regexp.MustCompile(`Pages: +15\n(?s).*\(A4\)`).Match(info) {
		t.Errorf("the PDF says\n%s", info)
	}
	_, err := mustParse(t, "glasses pyramid 10 --paper 4000x4000mm --dpi 30 --tile A5").Draw(t.Context(), render.PDF, render.Source{})
	if err == nil || !strings.Contains(err.Error(), "sheets; the limit is") {
		t.Errorf("too many sheets gave %v", err)
	}
}

func TestEveryFormatGivesItsStampBack(t *testing.T) {
	recipe := `glasses pyramid 2 --fps 3 --title 'Ωμέγα <b>&"]]>' --caption '` + strings.Repeat("long  words ", 40) + "'"
	for _, format := range allFormats() {
		want := render.Stamp{Recipe: mustParse(t, recipe).String(), Fingerprint: golden.Picture(t, recipe, format).Fingerprint()}
		file := golden.Bytes(t, recipe, format)
		if got, err := render.ReadStamp(bytes.NewReader(file)); err != nil || got != want {
			t.Errorf("%s: got %+v, with error %v", format, got, err)
		}
		// A file that is cut short has its whole stamp or none.
		for length := 0; length < min(len(file), 3000); length += 7 {
			if got, err := render.ReadStamp(bytes.NewReader(file[:length])); got != want && !errors.Is(err, render.ErrNoStamp) {
				t.Fatalf("%s cut to %d bytes: got %+v, with error %v", format, length, got, err)
			}
		}
	}
}

func TestOtherProgramsFilesHaveNoStamp(t *testing.T) {
	for _, file := range []string{
		`<?xml version="1.0" encoding="ISO-8859-1"?><svg xmlns="http://www.w3.org/2000/svg"><metadata>x</metadata></svg>`,
		"<!doctype html><p>Not found<br></p>", "%PDF-1.4\n1 0 obj\n<</Type/Catalog>>\nendobj\n",
		"GIF89a\x01\x00\x01\x00\x00\x00\x00\x21\xfe\x02hi\x00\x2c\x00",
	} {
		if _, err := render.ReadStamp(strings.NewReader(file)); !errors.Is(err, render.ErrNoStamp) {
			t.Errorf("%q: %v", file, err)
		}
	}
}

func FuzzReadStamp(f *testing.F) {
	for _, format := range append(allFormats(), render.HTML) {
		file := golden.Bytes(f, "glasses pyramid 2 --theme print --width 16 --fps 1", format)
		f.Add(file[:min(len(file), 1000)])
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		if stamp, err := render.ReadStamp(bytes.NewReader(file)); (err == nil) == (stamp.Recipe == "") {
			t.Errorf("got %+v, with error %v", stamp, err)
		}
	})
}

func TestEveryFormatGivesTheSameBytesOnAnyNumberOfCores(t *testing.T) {
	const recipe = "glasses pyramid 2 --fps 5 --paper A5 --bleed 3mm --dpi 30 --title 'Erdős ✓ שלום'"
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, format := range allFormats() {
		runtime.GOMAXPROCS(1)
		want := golden.Bytes(t, recipe, format)
		for _, cores := range []int{2, 3, 8} {
			runtime.GOMAXPROCS(cores)
			if !bytes.Equal(golden.Bytes(t, recipe, format), want) {
				t.Errorf("the %s differs on %d cores", format, cores)
			}
		}
	}
}

// A smallDisk is full after so many bytes.
type smallDisk int

var errDiskFull = errors.New("disk full")

func (d *smallDisk) Write(data []byte) (int, error) {
	if *d -= smallDisk(len(data)); *d < 0 {
		return 0, errDiskFull
	}
	return len(data), nil
}

func TestEveryFormatStopsOnAFullDiskOrWhenCancelled(t *testing.T) {
	const recipe = "glasses pyramid 2 --fps 10"
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, format := range allFormats() {
		picture, size := golden.Picture(t, recipe, format), smallDisk(len(golden.Bytes(t, recipe, format)))
		for _, disk := range []smallDisk{0, size / 2, size - 1} {
			if err := picture.Write(t.Context(), &disk, nil); !errors.Is(err, errDiskFull) {
				t.Errorf("%s on a full disk: %v", format, err)
			}
		}
		if err := picture.Write(cancelled, io.Discard, nil); !errors.Is(err, context.Canceled) {
			t.Errorf("%s when cancelled: %v", format, err)
		}
	}
}

func TestAJPEGHasItsPrintSizeAndRefusesWhatItCannotHold(t *testing.T) {
	for _, name := range []string{"a.jpg", "a.JPEG"} {
		if format, err := render.FormatOf(name); format != render.JPEG {
			t.Errorf("%s is %q, with error %v", name, format, err)
		}
	}
	if file := golden.Bytes(t, "glasses pyramid 2 --dpi 300", render.JPEG); !bytes.Contains(file[:20], []byte("JFIF\x00\x01\x02\x01\x01\x2c\x01\x2c")) {
		t.Errorf("the file starts %q", file[:20])
	}
	for options, want := range map[string]string{"--transparent": "cannot be transparent", "--width 30000": "65,500 pixels a side"} {
		if _, err := mustParse(t, "glasses pyramid 2 "+options).Draw(t.Context(), render.JPEG, render.Source{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", options, err)
		}
	}
}

func TestFilesDeclareSRGB(t *testing.T) {
	for format, marks := range map[render.Format][]string{
		render.PNG: {"sRGB"}, render.APNG: {"sRGB"}, render.JPEG: {"ICC_PROFILE", "sRGB"}, render.PDF: {"/OutputIntents", "/DefaultRGB", "/ICCBased"},
	} {
		for _, mark := range marks {
			if !bytes.Contains(golden.Bytes(t, "glasses pyramid 2 --fps 10 --width 120", format), []byte(mark)) {
				t.Errorf("the %s has no %s", format, mark)
			}
		}
	}
}

func TestAPictureTooLargeForViewersGetsAWarning(t *testing.T) {
	for format, warned := range map[render.Format]bool{render.PNG: true, render.SVG: true, render.PDF: false} {
		if got := golden.Picture(t, "glasses pyramid 300", format).Warnings; (len(got) == 1 && strings.Contains(got[0], "too large")) != warned {
			t.Errorf("%s: %q", format, got)
		}
		if got := golden.Picture(t, "glasses pyramid 42 --paper A0", format).Warnings; got != nil {
			t.Errorf("%s on A0: %q", format, got)
		}
	}
}
