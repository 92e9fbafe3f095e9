package report_test

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"puzzlepress/internal/limit"
	"puzzlepress/render/report"
)

func TestTheOutputNeverHidesOrReplacesASource(t *testing.T) {
	f := newSite(t, files{"index.md": "# Home\n", "guide.md": "# Other\n", "docs/guide.md": "# Guide\n", "art/a.txt": "a", "own.html": "mine", "_layout/a.css": ""})
	top := &fixture{t, report.Options{Output: f.Source}}
	before := top.output()
	for _, f.Force = range []bool{false, true} {
		for name, want := range (files{"docs": "docs/guide.md is part of the source", "_layout": "_layout is part of the source", "own.html": "own.html is part of the source"}) {
			f.Output, f.SingleFile = filepath.Join(f.Source, name), name == "own.html"
			f.fails(want)
			top.unchangedSince(before)
		}
	}
	f.Output, f.SingleFile = filepath.Join(f.Source, "art"), false
	f.fails("art/a.txt is part of the source")
	f.Force = false
	has(t, strings.Join(f.build().Warnings, "\n"), "a.txt is not read as a source")

	f.write(f.Source, files{"art/late.md": "# Late\n"})
	f.Output = t.TempDir()
	has(t, strings.Join(f.build().Warnings, "\n"), "late.md is not read as a source")
}

func TestAnEarlierSingleFileIsNeverPublished(t *testing.T) {
	f := newSite(t, files{"index.md": "# Home\n", "a.md": "Secret"})
	out := f.Output
	for _, name := range []string{"book.html", "book.html", "one"} {
		f.Output, f.SingleFile = filepath.Join(f.Source, name), true
		f.build()
	}
	f.write(f.Source, files{"a.md": "---\ndraft: true\n---\nSecret", "edited.htm": strings.ReplaceAll(f.read("index.html"), "\n", "\r\n") + "<p>More"})
	f.Output, f.SingleFile = out, false
	f.build()
	for _, text := range f.output() {
		lacks(t, text, "Secret")
	}
}

func TestAnOutputNamedLikeAnotherKindOfFileIsRefused(t *testing.T) {
	f := newSite(t, files{"index.md": ""})
	f.Output += ".pdf"
	for _, f.SingleFile = range []bool{true, false} {
		f.fails("cannot write a .pdf file")
	}
	if _, err := os.Stat(f.Output); err == nil {
		t.Error("it was written")
	}
	f.Output += "/"
	f.build()
}

func TestMisnamedOverridesDrawAWarning(t *testing.T) {
	f := newSite(t, files{"index.md": "", "_layout/Footer.html": "", "_layout/costum.css": "", "_layout/heads.html": "", "_layout/head.html": `{{template "heads.html"}}`})
	warnings := strings.Join(f.build().Warnings, "\n")
	has(t, warnings, `Footer.html replaces no built-in file; did you mean "footer.html"?`, `"custom.css"?`)
	lacks(t, warnings, "heads.html")
}

func TestThePageForMissingAddressesWorksAtAnyDepth(t *testing.T) {
	f := newSite(t, files{"index.md": "# Home\n", "404.md": "[home](index.md) [here](#top)"})
	has(t, strings.Join(f.build().Warnings, "\n"), "404.md:1: set base_url")
	f.BaseURL = "https://example.org/blog/"
	f.build()
	has(t, f.read("404.html"), `href="/blog/puzzlepress/site.css"`, `<a href="/blog/index.html">home`, `href="#top"`, `src="/blog/puzzlepress/site.js"`)
	lacks(t, f.read("index.html"), "404")
}

func TestPhotos(t *testing.T) {
	var photo bytes.Buffer
	if err := jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 40, 20)), nil); err != nil {
		t.Fatal(err)
	}
	const quarterTurn = "\xff\xe1\x00\x22Exif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	f := built(t, files{
		"toy.jpg":       photo.String()[:2] + quarterTurn + photo.String()[2:],
		"index.md":      "![Plain](toy.jpg)\n\n![A drum](/toy.jpg){#fig-toy width=10}\nMy *toy*.\n\nSee [](#fig-toy).\n",
		"sub/b.md.tmpl": `{{figure "glasses pyramid 2"}} {{photo "../toy.jpg" "Mine." | alt "A drum"}}`,
	})
	has(t, f.read("index.html"), `alt="Plain" width="20" height="40"`, `<figure id="fig-toy"`, `alt="A drum" width="10" height="20"`,
		"Figure 1.</span> My <em>toy</em>.", `"#fig-toy">Figure 1<`)
	has(t, f.read("index.md"), "![A drum](toy.jpg)\n\n<a id=\"fig-toy\"></a>**Figure 1.** My *toy*.")
	has(t, f.read("sub/b.md"), "![A drum](../toy.jpg)", "**Figure 2.** Mine.")
	f.checkLinks("file:///out/")
}

func TestPortableTagsStartAtThePage(t *testing.T) {
	f := built(t, files{"sub/p.md": "<!-- puzzlepress: glasses pyramid 2 -->\n<img src=\"/figures/z.png\" srcset='/sub/z2.png 2x' alt=\"a\">\n"})
	has(t, f.read("sub/p.md"), `<img src="../figures/z.png" srcset='z2.png 2x' alt="a">`)
}

// TestALargeSiteReadsAsASmallOne has more text than a build keeps parsed between its two passes.
func TestALargeSiteReadsAsASmallOne(t *testing.T) {
	page := "# A\n\n[](b.md#fig-a) {{table (list 1)}}\n\n<!-- puzzlepress: glasses pyramid 2 -->\n![](a.png)\n\n<b>"
	sources := files{"index.md": "", "a.md.tmpl": page, "b.md.tmpl": page}
	want := built(t, sources).read("a.html")
	sources["a.md.tmpl"] += "\n\n<!-- " + strings.Repeat("padding ", 100_000) + "-->"
	f := newSite(t, sources)
	if result := f.build(); f.read("a.html") != want || result.Figures != 2 || len(result.Warnings) != 2 {
		t.Errorf("%+v:\n%s\nwant\n%s", result, f.read("a.html"), want)
	}
}

// Its bytes an operation should stay under twice the download's.
func BenchmarkASingleFileWithALargeDownload(b *testing.B) {
	source := b.TempDir()
	for name, data := range map[string][]byte{"index.md": []byte("[a](a.zip)"), "a.zip": make([]byte, 24<<20)} {
		if err := os.WriteFile(filepath.Join(source, name), data, 0o600); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportAllocs()
	for b.Loop() {
		if _, err := report.Build(b.Context(), report.Options{Source: source, Output: b.TempDir(), SingleFile: true}); err != nil {
			b.Fatal(err)
		}
	}
}

func TestASingleFileHoldsALargeDownload(t *testing.T) {
	const size = 24 << 20
	f := newSite(t, files{"index.md": "[a](a.zip)", "a.zip": ""})
	f.SingleFile = true
	f.must(os.Truncate(filepath.Join(f.Source, "a.zip"), size))
	f.build()
	if n := len(f.read("index.html")); n < size*4/3 {
		t.Errorf("the file has only %d bytes", n)
	}
	f.must(os.Truncate(filepath.Join(f.Source, "a.zip"), limit.SiteInMemory+1))
	f.fails(fmt.Sprintf("the limit of %d MB", limit.SiteInMemory>>20))
}

func TestTranslationsMayShareAFile(t *testing.T) {
	const c = "<!-- puzzlepress: glasses pyramid 2 -->\n"
	page := c + "![](a.svg)\n\n[b]({{download \"b.svg\" \"glasses pyramid 2\"}})\n\n"
	f := built(t, files{"index.md.tmpl": page, "de.md.tmpl": "---\nlang: de\n---\n" + page + c + "![](own.svg)"})
	lacks(t, f.recipe("a.svg")+f.recipe("b.svg"), "lang")
	has(t, f.recipe("own.svg"), "lang")
	has(t, f.recipe(f.shown("de.html")[0]), "lang")
}

func TestNumbersFollowThePagesLanguage(t *testing.T) {
	const page = `{{number 1234567}} {{percent 1 1 3}} {{decimal 2 -1.5}} {{decimal 1 -0.01}} {{count 1000 "Zug"}}` + "\n\n" + `{{table (list "a") (list 1234.5)}}`
	f := built(t, files{"index.md.tmpl": page, "de.md.tmpl": "---\nlang: de\n---\n" + page})
	has(t, f.read("index.html"), "1,234,567 33.3% -1.50 0.0 1,000 ", ">1,234.5<")
	has(t, f.read("de.html"), "1.234.567 33,3\u00a0% -1,50 0,0 1.000 ", ">1.234,5<")
	has(t, f.read("data/de-table-1.csv"), "1234.5")
}

func TestReasonsAreInThePagesLanguage(t *testing.T) {
	for call, want := range map[string][2]string{
		`(glassesSolve "5").Reason`:                          {"each move turns", "Es gibt keine Lösung"},
		`(flipSolve "10000/00000/00000/00000/00000").Reason`: {"every press", "Jeder Zug schaltet"},
		`(flipSolve "000/000/000 --goal on").Reason`:         {"only lit buttons", "wie das Ziel es verlangt;"},
		`(auzzleSolve "0000/0001").Reason`:                   {"piece 0 is", "Teil 0"},
		`(auzzleAnalyze "--pieces 00000001").WhyNotIn`:       {"piece 0 is", "Teil 0"},
		`(auzzleSequence "R").Effect`:                        {"swaps top", "tausch"},
	} {
		page := "{{" + call + "}};"
		f := built(t, files{"index.md.tmpl": page, "de.md.tmpl": "---\nlang: de\n---\n" + page})
		has(t, f.read("index.md"), want[0])
		has(t, f.read("de.md"), want[1])
	}
}

func TestASingleFileHasNoPageForMissingAddresses(t *testing.T) {
	f := newSite(t, files{"index.md": "# Home\n\n[lost](404.md)", "404.md": "# Not found\n", "a.md": "# A\n"})
	f.SingleFile = true
	if result := f.build(); result.Pages != 2 {
		t.Errorf("it has %d pages", result.Pages)
	}
	lacks(t, f.read("index.html"), "Not found")
	has(t, f.read("index.html"), `<a href="#home">lost`)
}

func TestOnesOwnFooterKeepsTheLinksBackAndOn(t *testing.T) {
	for _, footer := range []string{"<footer>Mine</footer>", `<footer>Mine {{with .Page.Next}}<a rel="next" href="{{.URL}}">On</a>{{end}}</footer>`} {
		page := built(t, files{"index.md": "", "a.md": "", "b.md": "", "_layout/footer.html": footer}).read("a.html")
		if strings.Count(page, `rel="next"`) != 1 || !strings.Contains(page, "Mine") {
			t.Errorf("with %s:\n%s", footer, page)
		}
	}
}

func BenchmarkASiteOfText(b *testing.B) {
	source := b.TempDir()
	paragraph := strings.Repeat("A press turns *five* lights, and `01110` is **one** row of a board. ", 7) + "\n\n"
	const pages = 1000
	for i := range pages {
		text := fmt.Sprintf("# Page %d\n\nRead [on](%d.md#part).\n\n%s", i, (i+1)%pages, strings.Repeat("## Part\n\n"+paragraph+paragraph+"- one\n- two\n\n", 5))
		if err := os.WriteFile(filepath.Join(source, fmt.Sprint(i, ".md")), []byte(text), 0o600); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportAllocs()
	for b.Loop() {
		if _, err := report.Build(b.Context(), report.Options{Source: source, Output: b.TempDir()}); err != nil {
			b.Fatal(err)
		}
	}
}
