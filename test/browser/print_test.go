package browser

import (
	"bytes"
	"image/color"
	"image/png"
	"os/exec"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"puzzlepress/internal/testtool"
)

// printed returns what one of poppler's programs makes of the page on A4.
func (b *tab) printed(program string, args ...string) []byte {
	b.Helper()
	command := exec.Command(testtool.Need(b.T, program), args...)
	pdf, err := chromedp.Call(b.ctx, page.PrintToPDF, page.PrintToPDFParams{PaperWidth: 8.27, PaperHeight: 11.69})
	must(b.T, err)
	command.Stdin = bytes.NewReader(pdf.Data)
	out, err := command.Output()
	must(b.T, err)
	return out
}

func TestPaperGetsEverythingAndIsLight(t *testing.T) {
	b := files{"index.md.tmpl": "# Paper\n" + fourGlasses + "\n" + wideTable + "\n$$\nx=" + strings.Repeat("a_1+", 60) + "\\text{omega}\n$$\n"}.open(t, phone)
	b.emulate(phone, "") // printing then chooses the medium
	b.await(`performance.getEntriesByName(document.querySelector("picture img").src).length > 0`)
	text := string(b.printed("pdftotext", "-", "-"))
	for _, want := range []string{"7,000,101", "7,000,114", "omega", "Made with puzzlepress"} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in:\n%s", want, text)
		}
	}
	b.printsGlassesOnWhite()
}

func TestADarkSitePrintsLight(t *testing.T) {
	b := files{"puzzlepress.yaml": "theme: club.yaml", "club.yaml": "base: dark", "index.md.tmpl": "# Paper\n" + fourGlasses}.open(t, phone)
	b.emulate(phone, "")
	b.await(`performance.getEntriesByName(new URL(document.querySelector("source[media=print]").srcset, location).href).length > 0`)
	b.printsGlassesOnWhite()
}

func (b *tab) printsGlassesOnWhite() {
	b.Helper()
	sheet, err := png.Decode(bytes.NewReader(b.printed("pdftoppm", "-png", "-r", "20", "-singlefile", "-")))
	must(b.T, err)
	dark, red := 0, 0
	for y := range sheet.Bounds().Dy() {
		for x := range sheet.Bounds().Dx() {
			if c := color.RGBAModel.Convert(sheet.At(x, y)).(color.RGBA); max(c.R, c.G, c.B) < 48 {
				dark++
			} else if c.R/2 > c.B {
				red++
			}
		}
	}
	if dark > 100 || red < 100 {
		b.Errorf("%d pixels are dark and %d red; want glasses on white", dark, red)
	}
}

func TestAnEmbeddedWidgetPrintsAsItStands(t *testing.T) {
	b := openPost(t, desktop, "flip board 010/111/010 --theme club.yaml", "auzzle coach")
	b.emulate(desktop, "")
	count := func() (pink, blue int) {
		sheet, err := png.Decode(bytes.NewReader(b.printed("pdftoppm", "-png", "-r", "40", "-singlefile", "-")))
		must(t, err)
		for y := range sheet.Bounds().Dy() {
			for x := range sheet.Bounds().Dx() {
				c := color.RGBAModel.Convert(sheet.At(x, y)).(color.RGBA)
				if c.R > 200 && c.G < 100 && c.B > 100 {
					pink++
				} else if c.B > 150 && c.R < 60 {
					blue++
				}
			}
		}
		return pink, blue
	}
	lit, pulledIn := count()
	eval[bool](b, `frames[0].document.querySelector("button.lit").click() ?? frames[1].document.querySelector(".pieces button").click() ?? true`)
	litAfter, pulledInAfter := count()
	if lit < 200 || litAfter == lit || pulledInAfter < pulledIn+20 {
		t.Errorf("lit lights take %d pixels and then %d, and magnets that are pulled in %d and then %d", lit, litAfter, pulledIn, pulledInAfter)
	}
}
