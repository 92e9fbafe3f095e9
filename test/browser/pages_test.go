package browser

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"puzzlepress/render/report"
)

var pages = []string{"index", "glasses", "flip", "auzzle"}

func TestEveryPageForEveryReader(t *testing.T) {
	dir := builtIn(t)
	homes := map[string]string{"served": served(t, dir), "file": onDisk(dir)}
	for _, page := range pages {
		for how, home := range homes {
			t.Run(page+"/"+how, func(t *testing.T) {
				b := open(t, home+page+".html", desktop)
				for _, r := range []reader{desktop, {width: 375, scheme: "light"}, phone, {width: 1280, scheme: "dark"}} {
					t.Logf("at %d px, %s", r.width, r.scheme)
					b.emulate(r, "screen")
					wantScheme(b, r.scheme)
					b.inspect()
					// Audits are slow, so each reader has one: the light ones served, the dark ones as a file.
					if (how == "served") == (r.scheme == "light") {
						b.audit("html")
					}
				}
				b.wantVisible(".live", page != "index")
				b.wantVisible(".coach-absent", false)
				if how == "file" {
					b.emulate(smallest, "screen")
					b.inEachFont(func() { b.inspect(); b.wantNothingCutOff() })
					b.emulate(onPaper, "print")
					b.inEachFont(b.inspect)
					b.wantNothingToPress()
				}
			})
		}
	}
}

// wantScheme checks that the page and all its figures follow the reader.
func wantScheme(b *tab, scheme string) {
	b.Helper()
	b.await(`(() => {
		const images = [...document.querySelectorAll("picture img")];
		images.forEach((image) => (image.loading = "eager"));
		const dark = images.map((image) => {
			const shown = [...image.parentElement.querySelectorAll("source")].find((source) => matchMedia(source.media).matches);
			const loaded = image.complete && image.currentSrc === (shown ? new URL(shown.srcset, location).href : image.src);
			return loaded ? (shown?.media.includes("dark") ?? false) : null;
		});
		dark.push(getComputedStyle(document.body).backgroundColor !== "rgb(255, 255, 255)");
		return images.length > 0 && dark.every((is) => is === %t);
	})()`, scheme == "dark")
}

// wantNothingToPress checks that paper gets no controls, and one picture or widget in each figure.
func (b *tab) wantNothingToPress() {
	b.Helper()
	if shown := eval[string](b, `[...document.querySelectorAll(".controls, .choices, .link, .player")].filter((e) => e.checkVisibility()).map((e) => e.className).join()`); shown != "" {
		b.Errorf("paper gets %s", shown)
	}
	if wrong := eval[string](b, `[...document.querySelectorAll("figure:has(> .zoom)")]
		.filter((figure) => [...figure.querySelectorAll(".zoom, .live")].filter((e) => e.checkVisibility()).length !== 1).map((figure) => figure.id).join()`); wrong != "" {
		b.Errorf("these figures print twice, or not at all: %s", wrong)
	}
}

// wantStills checks that every figure shows its picture, and no controls.
func wantStills(b *tab) {
	b.Helper()
	if n := eval[int](b, `[...document.querySelectorAll(".live")].filter((e) => e.checkVisibility()).length`); n > 0 {
		b.Errorf("%d sets of controls show, and can do nothing", n)
	}
	if n := eval[int](b, `[...document.querySelectorAll("figure > .zoom")].filter((e) => !e.checkVisibility()).length`); n > 0 {
		b.Errorf("%d figures have no picture", n)
	}
}

const everyWidget = fourSteps + `{{flipGame "010/111/010"}} {{auzzleCoach}}`

func TestAPageReadsWithNoScript(t *testing.T) {
	b := open(t, ownSite(t, everyWidget), reader{width: 375, scheme: "light", noScript: true})
	wantStills(b)
	b.wantVisible(".coach-absent", true)
}

func TestAFigureEnlarges(t *testing.T) {
	b := open(t, onDisk(builtIn(t))+"index.html", phone)
	b.click("#flip .zoom")
	b.wantVisible("dialog img", true)
	b.click("dialog button")
	b.wantVisible("dialog img", false)
}

func TestTheSingleFileNeedsNothingElse(t *testing.T) {
	dir := t.TempDir()
	build(t, report.Options{Source: source(t, everyWidget), Output: filepath.Join(dir, "all.html"), SingleFile: true})
	b := open(t, onDisk(dir)+"all.html", desktop)
	b.inspect()
	b.click(".player .next")
	b.wantText(".player .counter", "1 done")
	b.click(".game .lit")
	b.wantText(".game .score", "1 press ")
	b.click(".coach .see")
	b.wantText(".coach .message", "cannot show")
}

func TestTheStarterSite(t *testing.T) {
	dir := t.TempDir()
	_, err := report.Init(dir, report.InitOptions{})
	must(t, err)
	home := served(t, build(t, report.Options{Source: dir, Output: t.TempDir()}))
	for _, page := range []string{"index.html", "moves.html"} {
		b := open(t, home+page, phone)
		b.inspect()
		b.audit("html")
	}
}

// TestTheChecksCanFail shows that a clean result above means something.
func TestTheChecksCanFail(t *testing.T) {
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	defer other.Close()
	dir := t.TempDir()
	page := `<!doctype html><img src="gone.png"><div style="width: 200vw">Wide</div>
		<script src="` + other.URL + `/other.js"></script><script>console.error("oh"); missing()</script>`
	must(t, os.WriteFile(filepath.Join(dir, "bad.html"), []byte(page), 0o666))

	b := open(t, served(t, dir)+"bad.html", phone)
	b.inspect()
	b.Cleanup(func() { b.takeProblems() }) // should the audit skip, or the browser ask late for an icon
	b.audit("html")
	found := strings.Join(b.takeProblems(), "\n")
	for _, want := range []string{
		"failed request: 404", "broken image", "scrolls sideways", "request outside the site: " + other.URL,
		"console.error", "exception", "axe: image-alt",
	} {
		if !strings.Contains(found, want) {
			t.Errorf("no %q in:\n%s", want, found)
		}
	}
}
