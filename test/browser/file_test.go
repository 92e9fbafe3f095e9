package browser

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"puzzlepress/internal/message"
	"puzzlepress/render"
)

// ownFiles are those that the recipes of these tests may name.
var ownFiles = map[string]string{
	"club.yaml":  "base: dark\ncolors: {background: '#102010', lit: '#ff0080', upright: '#ff0080', out: '#ff0080'}\n",
	"list.yaml":  "lights: 5\nbuttons: [[4],[2,4],[3,5],[1,2],[1,3,4],[1,2,3,4]]\nstates: 4\ngoal: \"01200\"\n",
	"frame.yaml": "cells: 1111/1001/1111\nstencil: 010/111/010\npress: lit\n",
	"graph.yaml": "edges: [[1,2],[2,3],[3,4],[4,1],[4,5],[5,6]]\nstates: 6\n",
	"lean.yaml":  "size: 4x4\nstencil: 000/011/110\npress: unlit\ngoal: 1001/0110/0000/1111\n",
}

// drawHTML draws a recipe into a folder, under a name.
func drawHTML(t *testing.T, dir, name, line string) *render.Picture {
	t.Helper()
	recipe, err := render.Parse(line)
	must(t, err)
	picture, err := recipe.Draw(t.Context(), render.HTML, render.Source{ReadFile: func(name string) ([]byte, error) { return []byte(ownFiles[name]), nil }})
	must(t, err)
	var file bytes.Buffer
	must(t, picture.Write(t.Context(), &file, nil))
	must(t, os.WriteFile(filepath.Join(dir, name), file.Bytes(), 0o666))
	return picture
}

// openHTML opens a recipe's file, which fails the test if it asks for any other.
func openHTML(t *testing.T, line string, r reader) (*tab, *render.Picture) {
	t.Helper()
	needChromium(t)
	dir := t.TempDir()
	picture := drawHTML(t, dir, "widget.html", line)
	b := open(t, onDisk(dir)+"widget.html", r)
	b.await(`performance.getEntriesByType("resource").length === 0 && !document.querySelector("[data-packed]")`)
	b.wantVisible(".live", true)
	return b, picture
}

// openPost opens a blog's page that has each recipe in a frame.
func openPost(t *testing.T, r reader, recipes ...string) *tab {
	t.Helper()
	needChromium(t)
	dir := t.TempDir()
	post := `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">`
	for i, recipe := range recipes {
		name := fmt.Sprintf("%d.html", i)
		post += fmt.Sprintf(`<iframe src="%s" width="320" height="%d" style="border: 0"></iframe>`, name, drawHTML(t, dir, name, recipe).Height)
	}
	must(t, os.WriteFile(filepath.Join(dir, "post.html"), []byte(post), 0o666))
	return open(t, served(t, dir)+"post.html", r)
}

func TestAWidgetFitsTheHeightThatItTells(t *testing.T) {
	const slack = 150 // a widget keeps room for its longest message, and for a wider phone
	for i, c := range []struct{ recipe, longest string }{
		{"flip board 10000/00000/00000/00000/00000", ".hint"},
		{"flip board 10000/00000/00000/00000/00000 --states 3 --press any --title Three --caption 'A caption that is too long for one line of a phone.'", ".hint"},
		{"flip board random --game cube", ".own"},
		{"flip board all-on 010/111/010 --label Long --label Short", ".hint"},
		{"flip board random --game orbix-2 --width 200", ".hint"},
		{"flip board random --size 20x3 --shape torus", ".hint"},
		{"glasses row 000 0000000000000 --flip 2", ".hint"},
		{"flip board all-on --game orbix-2", ".own, .solve"},
		{"glasses row 00000", ".shelf button"},
		{"auzzle coach --bits 4", ".pieces button, .see"},
		{"glasses steps 12 --title Twelve", ".next"},
		{"auzzle solution 0173/2456", ".next"},
	} {
		line := c.recipe + " --lang " + message.Names()[(i+1)%4]
		t.Run(line, func(t *testing.T) {
			b, picture := openHTML(t, line, phone)
			eval[bool](b, `(%q.split(",").forEach((part) => document.querySelector(part).click()), true)`, c.longest)
			for width, want := range map[int64]int{320: picture.PhoneHeight, 430: picture.PhoneHeight, 480: picture.Height, 520: picture.Height, 700: picture.DesktopHeight, 1280: picture.DesktopHeight} {
				b.do(chromedp.EmulateViewport(width, 100))
				b.await(`innerWidth === %d`, width)
				eval[bool](b, `new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done(true))))`)
				fits := func() {
					b.inspect()
					b.wantNothingCutOff()
					if got := eval[int](b, `document.documentElement.scrollHeight`); got > want || (width == 430 || width == 700) && got < want-slack {
						t.Errorf("at %d px it is %d px high, and tells %d", width, got, want)
					}
				}
				fits()
				if width == 320 {
					b.inEachFont(fits)
				}
			}
			if lost := eval[string](b, `(document.querySelector("main").innerText.match(/undefined|NaN|[{}]/) ?? [""])[0]`); lost != "" {
				t.Errorf("its text has %q", lost)
			}
			b.audit("main")
		})
	}
}

func TestAWidgetFollowsTheReaderOrItsTheme(t *testing.T) {
	const background = `getComputedStyle(document.documentElement).backgroundColor`
	const white, black, green, pink = "rgb(255, 255, 255)", "rgb(20, 23, 31)", "rgb(16, 32, 16)", "rgb(255, 0, 128)"
	for recipe, own := range map[string]string{
		"flip board all-on": `getComputedStyle(document.querySelector("button.lit"), "::after").backgroundColor`,
		"glasses row 0000":  `getComputedStyle(document.querySelector(".wall")).fill`,
		"auzzle coach":      `getComputedStyle(document.querySelector(".pieces i")).backgroundColor`,
	} {
		b, _ := openHTML(t, recipe, desktop)
		b.await(`%s === %q`, background, white)
		b.emulate(phone, "screen")
		b.await(`%s === %q`, background, black)
		b, _ = openHTML(t, recipe+" --theme club.yaml", desktop)
		b.await(`%s === %q && %s === %q`, background, green, own, pink)
	}
}

func TestAPlayerInAFileHasItsRecipesSlides(t *testing.T) {
	b, _ := openHTML(t, `glasses steps 6 --steps 3-5 --mark "step4/2:Schau her" --lang de`, desktop)
	wantSlide := func(text string, narrow, dark bool) {
		t.Helper()
		b.await(`(() => {
			const image = document.querySelector(".shown img");
			const svg = decodeURIComponent(image?.currentSrc ?? "");
			return image?.complete && svg.includes(%q) && image.naturalWidth <= 343 === %v && svg.includes('fill="#14171f"') === %v;
		})()`, text, narrow, dark)
	}
	wantSlide("Zug 3 von 6", false, false)
	b.click(".next")
	wantSlide("Schau her", false, false)
	b.wantText(".counter", "1 gemacht")
	b.emulate(phone, "screen")
	wantSlide("Schau her", true, true)
	if steps := eval[string](b, `document.querySelector("input").max`); steps != "3" {
		t.Errorf("it has %s steps", steps)
	}
}
