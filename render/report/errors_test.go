package report_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"puzzlepress/internal/limit"
)

func TestMistakesNameTheirPlaceAndChangeNothing(t *testing.T) {
	const four = "<!-- puzzlepress: glasses pyramid 4 -->\n"
	cases := []struct{ name, text, want string }{
		{"p.md", "---\ntitle: x\n---\n\n<!-- puzzlepress: glasses pyramd 4 -->\n![](a.png)", `p.md:5: `},
		{"p.md", "\n" + four + "Text\n![](a.png)", "p.md:2: this figure comment has no image"},
		{"p.md", four + "![](https://example.org/a.png)", "p.md:1: "},
		{"p.md", "Text\n<!– puzzlepress: glasses pyramid 4 –>", "p.md:2: this figure comment starts with a dash"},
		{"p.md", four + "![](../a.png)", "p.md:1: ../a.png lies outside"},
		{"p.md", four + "![](a.pdf)", "p.md:1: a page cannot show a PDF"},
		{"p.md", four + "![](.puzzlepress/a.png)", "cannot be the name of a file"},
		{"p.md", four + "![](a.png)\n\n<!-- puzzlepress: glasses pyramid 2 -->\n![](a.png)", "a.png is also made by p.md:"},
		{"p.md", "<!-- puzzlepress: glasses pyramid 4 --theme ../t.yaml -->\n![](a.png)", "outside the site's folder"},
		{"p.md", "one\ntwo [x](indx.md)", `p.md:2: dead link indx.md: the site has no indx.md; did you mean "index.md"?`},
		{"p.md", "\n[x](index.md#hom)", `p.md:2: dead link index.md#hom: index.md has no heading, figure or table with the id "hom"; did you mean "home"?`},
		{"p.md", "[x](Index.md)", "p.md:1: dead link"},
		{"p.md", "| a |\n|---|\n| ![x](gone.png) |", "p.md:3: missing file gone.png"},
		{"p.md", "## A {#x}\n## B {#x}", `p.md:2: the id "x" is already used at p.md:1`},
		{"p.md", "---\n\norder: first\n---\n", `p.md:3: order must be a number`},
		{"p.md", "+++\ntags = [1]\ndraft = 'maybe'\n+++\n", `p.md:3: draft must be true or false`},
		{"p.md", "+++\n\ntitle = x\n+++\n", "p.md:3: bad TOML"},
		{"p.md", "---\ntitle: x\n", "p.md:1: the front matter is never closed"},
		{"p.md", "---\ncard: glasses\n---\n", "p.md:2: "},
		{"p.md", "ok\ncaf\xe9", "p.md: line 2 is not UTF-8"},
		{"p.md", "\n" + strings.Repeat("> - ", 5000) + "x", "p.md:2: quotes and lists nest deeper"},
		{"p.md", "<!-- puzlepress: glasses pyramid 4 -->\n![](a.png)", `p.md:1: this comment is passed over`},
		{"p.md", "---\ntitle: a\n---\n\n" + strings.Repeat("[a](", 40000), "p.md:5: this line has more links"},
		{"p.md", "# A\n\n" + strings.Repeat("|a", 3000) + "\n" + strings.Repeat("|-", 3000) + "\n" + strings.Repeat("a\n", 3000), "p.md:3: the tables so far"},
		{"p.md", strings.Repeat("x", limit.PageText+1), "p.md: larger than the limit"},
		{"index.md.tmpl", "x", "makes the same page"},
		{"index.html", "x", "index.html: index.html is also made by index.md"},

		{"p.md.tmpl", "---\n---\n{{range 30}}line\n\n{{end -}}\n\n[x](gone.md)", "p.md.tmpl:7: dead link gone.md"},
		{"p.md.tmpl", "{{range 9}}\n{{end}}{{/* a\nb */}}{{figure \"glasses pyramid 3x\"}}", "p.md.tmpl:3: "},
		{"p.md.tmpl", "\n\n{{figure \"glasses pyramid 2\" \"[x](gone)\"}}", "p.md.tmpl:3: dead link gone"},
		{"p.md.tmpl", "\n{{download \"a.bmp\" \"glasses pyramid 2\"}}", "p.md.tmpl:2: "},
		{"p.md.tmpl", "\n{{ref \"nothing\"}}", "p.md.tmpl:2: dead link #nothing"},
		{"p.md.tmpl", "---\n---\n{{figur 1}}", `p.md.tmpl:3: function "figur" not defined; did you mean "figure"?`},
		{"p.md.tmpl", "---\nvars: {size: 1}\n---\n{{.Vars.sise}}", `p.md.tmpl:4: there is no variable "sise"; did you mean "size"?`},
		{"p.md.tmpl", "\n{{div 1 0}}", "p.md.tmpl:2: div: division by zero"},
		{"p.md.tmpl", "\n{{number 1\n\n\n", "p.md.tmpl:2: unclosed action"},
		{"p.md.tmpl", `{{table (list "a" "b") (list 1)}}`, "p.md.tmpl:1: table: row 1 under the headings has 1 cell, but there are 2 headings"},
		{"p.md.tmpl", "```\n{{figure \"glasses pyramid 2\"}}\n```", "p.md.tmpl:2: a figure or table cannot stand in code"},
		{"p.md.tmpl", `{{csv "../secret.csv"}}`, "outside the site's folder"},
		{"p.md.tmpl", "\n{{range 1000000000000}}{{end}}", "p.md.tmpl:2: the template runs longer than the limit"},
		{"p.md.tmpl", "{{range 100000}}" + strings.Repeat("x", 1000) + "{{end}}", "p.md.tmpl:1: the template writes more than the limit"},
		{"p.md.tmpl", `{{$x := "x"}}{{range 64}}{{$x = print $x $x}}{{end}}`, "more than the limit"},
		{"p.md.tmpl", `{{$x := list 1}}{{range 64}}{{$x = list $x $x}}{{end}}{{$x}}`, "more than the limit"},
		{"p.md.tmpl", "{{define \"a\"}}\n{{template \"a\"}}{{end}}{{template \"a\"}}", "p.md.tmpl:2: templates call each other deeper"},
		{"p.md.tmpl", strings.Repeat("{{if 1}}", 200) + strings.Repeat("{{end}}", 200), "p.md.tmpl:1: actions nest deeper"},
		{"p.md.tmpl", strings.Repeat("{{if 1}}", 100_000), "more actions than the limit"},
		{"p.md.tmpl", `{{range 3000}}{{table (list "a")}}{{end}}`, "more figures, tables and downloads than the limit"},

		{"puzzlepress.yaml", "title: x\nbaseurl: y", `puzzlepress.yaml:2: unknown key "baseurl"; did you mean "base_url"?`},
		{"puzzlepress.yaml", "base_url: example.org", "puzzlepress.yaml:1: the base URL"},
		{"puzzlepress.yaml", "\ntheme: drak", "puzzlepress.yaml:2: "},
		{"puzzlepress.yaml", "figures: gif", "puzzlepress.yaml:1: figures must be svg or png"},
		{"puzzlepress.yml", "title: x", "rename it to puzzlepress.yaml"},
		{"_layout/head.html", "\n{{url \"gone.js\"}}", "_layout/head.html:2: url: the site has no gone.js"},
		{"_layout/head.html", "\n{{.Page.Titel}}", "_layout/head.html:2: can't evaluate field Titel"},
		{"_layout/head.html", `{{template "head.html" .}}`, "_layout/head.html:1: templates call each other deeper"},
	}
	f := built(t, files{"index.md": "# Home\n"})
	before := f.output()
	for _, c := range cases {
		t.Run(c.want, func(t *testing.T) {
			f := &fixture{t, f.Options}
			f.write(f.Source, files{c.name: c.text})
			defer os.Remove(filepath.Join(f.Source, c.name))
			f.fails(c.want)
			f.unchangedSince(before)
		})
	}
}

func TestEveryMistakeIsListed(t *testing.T) {
	f := newSite(t, files{"a.md": "[x](one)\n[x](#two)\n", "b.md.tmpl": `{{template "p"}}`, "_partials/p": "\n\n[x](three)"})
	f.fails("a.md:1: dead link one", "a.md:2: dead link #two", "_partials/p:3: dead link three")
	if _, err := os.Stat(f.Output); err == nil {
		t.Error("a failed first build left its output folder")
	}
}

func TestASiteOfDraftsSaysSo(t *testing.T) {
	newSite(t, files{"index.md": "---\ndraft: true\n---\n"}).fails("is a draft")
}

func TestLinksCannotLeaveTheSite(t *testing.T) {
	for name, page := range (files{
		"asset.txt":   "",
		"_theme.yaml": "<!-- puzzlepress: glasses pyramid 2 --theme _theme.yaml -->\n![](a.png)",
		"other.md":    "",
	}) {
		f := newSite(t, files{"index.md": page, "../secret": "background: '#123456'\n"})
		f.symlink(filepath.Join("..", "secret"), filepath.Join(f.Source, name))
		f.fails(name + ": it is a link that leads outside the site's folder")
	}

	f := newSite(t, files{"index.md": "[x](alias.txt)", "real.txt": "real"})
	f.symlink(filepath.Join(f.Source, "real.txt"), filepath.Join(f.Source, "alias.txt"))
	f.build()
	has(t, f.read("alias.txt"), "real")
	f.symlink(".", filepath.Join(f.Source, "loop"))
	f.fails("loop: it is a link to a folder that holds it")
}
