package browser

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"puzzlepress/render/report"
)

// files are a site's sources, by slash path.
type files map[string]string

const (
	fourGlasses = "\n<!-- puzzlepress: glasses pyramid 4 -->\n![](four.png)\n"
	// wideTable has fourteen columns, whose cells run from 7,000,101 to 7,000,114.
	wideTable = `{{$head := list "Board"}}{{$row := list "First"}}{{range $i := 14}}{{$head = append $head (print "Depth " $i)}}` +
		`{{$row = append $row (add 7000101 $i)}}{{end}}{{table $head $row}}` + "\n"
)

// write puts the files in a new folder, which it returns.
func (f files) write(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range f {
		path := filepath.Join(dir, filepath.FromSlash(name))
		must(t, os.MkdirAll(filepath.Dir(path), 0o777))
		must(t, os.WriteFile(path, []byte(text), 0o666))
	}
	return dir
}

func (f files) build(t *testing.T, options report.Options) string {
	t.Helper()
	options.Source, options.Output = f.write(t), t.TempDir()
	build(t, options)
	return options.Output
}

func (f files) open(t *testing.T, r reader) *tab {
	t.Helper()
	return open(t, served(t, f.build(t, report.Options{}))+"index.html", r)
}

// follow clicks a link, and waits for the page of a title.
func (b *tab) follow(selector, title string) {
	b.Helper()
	address := eval[string](b, `{ const link = document.querySelector(%q); link.checkVisibility() ? link.href : "" }`, selector)
	if address == "" {
		b.Fatalf("%s is hidden", selector)
	}
	b.do(chromedp.Navigate(address))
	b.wantText("h1", title)
}

func (b *tab) style(selector, property string) string {
	b.Helper()
	return eval[string](b, `getComputedStyle(document.querySelector(%q)).getPropertyValue(%q)`, selector, property)
}

func TestBackClosesAnEnlargedFigure(t *testing.T) {
	b := files{"index.md": "# Home\n", "a.md": "# Article\n" + fourGlasses}.open(t, phone)
	b.follow(".masthead nav a", "Article")
	if hint := eval[string](b, `getComputedStyle(document.querySelector(".zoom"), "::after").content`); hint != `"Enlarge"` {
		t.Errorf("the figure's hint is %s", hint)
	}
	for _, leave := range []string{"history.back()", `document.querySelector("dialog button").click()`} {
		b.click(".zoom")
		b.wantVisible("dialog img", true)
		eval[bool](b, "%s, true", leave)
		// With its step gone from the history, the next Back leaves the article.
		b.await(`!document.querySelector("dialog") && !history.state`)
		b.wantText("h1", "Article")
	}
}

func TestADownloadIsSaved(t *testing.T) {
	b := files{"index.md.tmpl": `[Download the picture as PNG]({{download "four.png" "glasses pyramid 4"}})`}.open(t, desktop)
	dir := t.TempDir()
	_, err := chromedp.Call(b.ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: dir})
	must(t, err)
	b.click("article a")
	for saved := false; !saved; {
		if !eval[bool](b, `new Promise((done) => setTimeout(done, 20, location.pathname.endsWith("/")))`) {
			t.Fatal("the picture was opened")
		}
		_, missing := os.Stat(filepath.Join(dir, "four.png"))
		saved = missing == nil
	}
}

func TestEveryPageCanBeReached(t *testing.T) {
	site := files{"index.md": "# Home\n", "notes/deep/a.md": "# Deep page\n"}
	var want []string
	for i := 1; i <= 10; i++ {
		site[fmt.Sprintf("part-%d.md", i)], want = fmt.Sprintf("# Part %d\n", i), append(want, fmt.Sprintf("Part %d", i))
	}
	b := site.open(t, phone)
	b.click(".menu summary")
	b.inspect()
	b.audit("html")
	if got := eval[[]string](b, `[...document.querySelectorAll(".menu a")].filter((a) => a.checkVisibility()).map((a) => a.text)`); !slices.Equal(got, append([]string{"Notes"}, want...)) {
		t.Errorf("the menu is %q", got)
	}
	b.follow(".menu a", "Notes")
	b.follow(".folder a", "Deep")
	b.audit("html")
	b.follow(".folder a", "Deep page")
	b.follow(`[rel="next"]`, "Part 1")
	b.follow(`[rel="prev"]`, "Deep page")
	b.follow(".above a", "Notes")

	for i := 11; i <= 31; i++ {
		site[fmt.Sprintf("part-%d.md", i)] = "---\ntitle: Part\n---\n"
	}
	b = site.open(t, phone)
	b.follow(".folder li:nth-child(11) a", "Part 10")
	b.follow(".masthead nav a", "Home")
}

func TestThePageForMissingAddresses(t *testing.T) {
	dir := files{"index.md": "# Home\n", "404.md": "# Lost\n"}.build(t, report.Options{BaseURL: "https://example.org/blog/"})
	host := http.NewServeMux()
	host.Handle("/blog/", http.StripPrefix("/blog/", http.FileServer(http.Dir(dir))))
	host.HandleFunc("/blog/a/", func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, filepath.Join(dir, "404.html")) })
	server := httptest.NewServer(host)
	defer server.Close()
	b := open(t, server.URL+"/blog/", desktop)
	b.do(chromedp.Navigate(server.URL + "/blog/a/b/c"))
	if display := b.style(".masthead", "display"); display != "flex" {
		t.Errorf("the page has no style: its masthead is %s", display)
	}
	b.follow(".home", "Home")
}

func TestAThemeFileColoursThePage(t *testing.T) {
	for theme, paper := range map[string]string{
		"base: dark\ncolors: {background: '#10261c', accent: '#7be0a8', lit: '#00ff88'}": "rgb(16, 38, 28)",
		"colors: {background: '#301040', lit: '#00ff88'}":                                "rgb(48, 16, 64)", // and ink that cannot be read on it
	} {
		b := files{"puzzlepress.yaml": "theme: club.yaml", "club.yaml": theme, "index.md": "# Club\n\n[A link](#top), `code`.\n" + fourGlasses}.open(t, desktop)
		if got, lit := b.style("body", "background-color"), b.style("body", "--theme-lit"); got != paper || lit != "#00ff88" {
			t.Errorf("the page is %s, with lights of %s", got, lit)
		}
		b.audit("html")
		b.emulate(desktop, "print")
		if got := b.style("body", "background-color"); got != "rgb(255, 255, 255)" {
			t.Errorf("on paper the page is %s", got)
		}
	}
}

func TestTheLanguageSetsWordsAndDirection(t *testing.T) {
	b := files{
		"puzzlepress.yaml": "lang: he", "index.md.tmpl": "# חידות\n\nשלום `R T'`\n\n" + wideTable,
		"a.md":     "---\nlang: de\n---\n# Gläser\n" + fourGlasses,
		"b.md":     "---\nlang: _it.yaml\n---\n# Bicchieri\n" + fourGlasses,
		"_it.yaml": "language: it\nmessages:\n  site.figure: Fig. <{number}>",
	}.open(t, phone)
	if page, code := b.style("article p", "direction"), b.style("code", "direction"); page != "rtl" || code != "ltr" || eval[string](b, "document.dir") != "rtl" {
		t.Errorf("the text runs %s, and code %s", page, code)
	}
	b.inspect()
	b.follow(".masthead nav a", "Gläser")
	b.wantText("figcaption", "Abbildung 1.")
	b.wantText(`[rel="next"]`, "Weiter")
	b.click(".zoom")
	b.wantText("dialog button", "Schließen")
	b.follow(`[rel="next"]`, "Bicchieri")
	b.wantText(`[lang="it"] figcaption`, "Fig. <1>.")
}

func TestWideTablesAndCodeShowThatTheyScroll(t *testing.T) {
	cells := func(text string) string { return "\n" + strings.Repeat("| "+text+" ", 5) + "|" }
	b := files{"index.md.tmpl": wideTable + `{{table (list "a") (list 1)}}` + "\n" + cells("Day | Note") + cells("- | -") + cells("2024-05-01 | A note of a good few words") +
		"\n\n```\nshort\n```\n\n```\n" + strings.Repeat("long ", 30) + "\n```\n"}.open(t, phone)
	b.await(`document.querySelector("#table-1 .scroll-hint")?.checkVisibility()`)
	b.wantVisible("#table-2 .scroll-hint", false)
	if got := eval[[]bool](b, `[...document.querySelectorAll("pre")].map((code) => code.previousElementSibling.matches(".scroll-hint"))`); !slices.Equal(got, []bool{false, true}) {
		t.Errorf("the short code and the long have hints: %v", got)
	}
	b.inEachFont(func() {
		b.inspect()
		lines := eval[[]int](b, `[...[...document.querySelectorAll("tr")].at(-1).cells].map((cell) => {
			const text = new Range();
			text.selectNodeContents(cell);
			return text.getClientRects().length;
		})`)
		if len(lines) != 10 || lines[0] != 1 || lines[1] > 3 {
			t.Errorf("the dates and the notes take these lines: %v", lines)
		}
	})
	if left := eval[float64](b, `document.querySelector(".scroll").scrollLeft = 500, document.querySelector("td").getBoundingClientRect().left`); left < 0 {
		t.Errorf("the first column has scrolled to %v", left)
	}
	b.audit("html")
}

func TestASingleFileKeepsItsPagesApart(t *testing.T) {
	dir := files{
		"puzzlepress.yaml": "author: Host",
		"index.md":         "# Home\n\n[](#fig-four) and [](guest.md#fig-four)\n" + fourGlasses,
		"guest.md":         "---\nauthor: Guest\nlang: he\ndate: 2026-03-04\n---\n# Visit\n" + fourGlasses,
	}.build(t, report.Options{SingleFile: true})
	b := open(t, onDisk(dir)+"index.html", desktop)
	b.wantText("article p", "Figure 1 and Figure 1 in “Visit”")
	b.wantText(".title .byline", "Host")
	b.wantText(".chapter + .byline", "Guest · 2026-03-04")
	b.click("article p a + a")
	b.await(`document.querySelector(".chapter ~ [dir=rtl] figure:target") !== null`)
}

func TestTheFrontPageOpensOnAllThreePuzzles(t *testing.T) {
	b := open(t, onDisk(builtIn(t))+"index.html", desktop)
	for _, r := range []reader{desktop, phone} {
		b.emulate(r, "screen")
		got := eval[[]string](b, `[...document.querySelectorAll("article a:has(img), article a[href$='#poster']")]
			.filter((a) => a.getBoundingClientRect().bottom < 600).map((a) => a.getAttribute("href"))`)
		if want := []string{"glasses.html", "flip.html", "auzzle.html", "glasses.html#poster", "flip.html#poster", "auzzle.html#poster"}; !slices.Equal(got, want) {
			t.Errorf("at %d px the first screen leads to %q", r.width, got)
		}
	}
}

func TestTheReportAsOneFile(t *testing.T) {
	name := build(t, report.Options{Output: filepath.Join(t.TempDir(), "all.html"), SingleFile: true})
	if info, err := os.Stat(name); err != nil || info.Size() >= 6_000_000 {
		t.Errorf("it is not under 6 MB: %+v, %v", info, err)
	}
	b := open(t, onDisk(filepath.Dir(name))+"all.html", phone)
	b.await(`!document.querySelector("[data-packed]")`)
	wantScheme(b, "dark")
	b.inspect()
	b.click(".player .next")
	if src := eval[string](b, `new Promise((done) => setTimeout(done, 100)).then(() => document.querySelector(".player .shown img").src)`); !strings.Contains(src, "viewBox") {
		t.Errorf("a slide is %.100s", src)
	}
	b.emulate(smallest, "screen")
	b.inEachFont(b.inspect)
}
