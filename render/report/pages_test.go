package report_test

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf16"
)

func TestLinksWorkUnderAnyPathAndAsFiles(t *testing.T) {
	f := built(t, files{
		"index.md":            "# Top\n\n[a](notes/) [b](notes/a%20b.md#lösung) [c](<notes/a b>) [d](/notes/index.html) [e][ref]\n\n[ref]: notes/sums.md.tmpl\n",
		"notes/index.md":      "# Notes\n\n[home](/) [up](../index.md) ![logo](/logo.svg?v=2)\n",
		"notes/a b.md":        "# A\n\n## Lösung\n\n## More\n\nText[^1]\n\n[^1]: See [](#lösung).\n",
		"notes/sums.md.tmpl":  `{{figure "glasses pyramid 2"}} [x]({{download "two.svg" "glasses pyramid 2"}}) {{table (list "a") (list 1)}}`,
		"logo.svg":            `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 20"/>`,
		"_layout/footer.html": `<a href="{{url "notes/"}}">notes</a>`,
	})
	f.checkLinks("http://localhost/blog/puzzles/")
	f.checkLinks("file:///home/someone/out/")
	has(t, f.read("index.md"), "[a](notes/index.md)", "[b](notes/a%20b.md#lösung)", "[c](<notes/a%20b.md>)", "[d](notes/index.md)", "[ref]: notes/sums.md\n")
	has(t, f.read("notes/index.md"), "[home](../index.md)", "![logo](../logo.svg?v=2)")
	has(t, f.read("notes/index.html"), `<img src="../logo.svg?v=2" alt="logo" width="30" height="20">`)
	has(t, f.read("notes/a b.md"), "[^1]: See [Lösung](#lösung).")
}

func TestMathsAndOtherGeneratorsTagsAreUntouched(t *testing.T) {
	const page = "# T\n\n" + `$\mathbb{Z}_{2} \to \mathbb{Z}_{2}$ and $a*b*c<d$ and \(x_1 * y_1\), R' "quoted" -- too.` + "\n\n" +
		`{{< figure src="a_b_c.png" >}} {% raw %} {{.X}}` + "\n\n> $$\n> a \\\\\n> - b\n> $$\n\nIt costs $5, *not* $10 \\[1\\].\n"
	f := built(t, files{"index.md": page})
	has(t, f.read("index.html"),
		`>\mathbb{Z}_{2} \to \mathbb{Z}_{2}</annotation>`, `>a*b*c&lt;d</annotation>`, `>x_1 * y_1</annotation>`, `R' &quot;quoted&quot; -- too`,
		`{{&lt; figure src=&quot;a_b_c.png&quot; &gt;}} {% raw %} {{.X}}`, ">$$\na \\\\\n- b\n$$\n</div>", "It costs $5, <em>not</em> $10 [1].")
	if got := f.read("index.md"); got != page {
		t.Errorf("the Markdown changed:\n%s", got)
	}
}

func TestPagesAsEditorsSaveThem(t *testing.T) {
	const clean = "# Lösung\n\nOne\ntwo.\n"
	wide := "\xff\xfe"
	for _, unit := range utf16.Encode([]rune(clean)) {
		wide += string([]byte{byte(unit), byte(unit >> 8)})
	}
	want := built(t, files{"index.md": clean}).output()
	for name, page := range map[string]string{
		"BOM":          "\ufeff" + clean,
		"CRLF":         strings.ReplaceAll(clean, "\n", "\r\n"),
		"UTF-16":       wide,
		"YAML":         "---\ntitle: Lösung\ntags: [a]\n---\n" + clean,
		"TOML":         "+++\ntitle = 'Lösung'\ndraft = false\n+++\n\n" + clean,
		"all together": "\ufeff--- \r\n---\r\n" + strings.ReplaceAll(clean, "\n", "\r\n"),
	} {
		t.Run(name, func(t *testing.T) { built(t, files{"index.md": page}).unchangedSince(want) })
	}
}

func TestNoBreakSpaceInAHeadingDrawsAWarning(t *testing.T) {
	warnings := newSite(t, files{"index.md": "# T\n\n##\u00a0Part\n"}).build().Warnings
	has(t, strings.Join(warnings, "\n"), "index.md:3: this is not a heading")
}

func TestHeadingIDs(t *testing.T) {
	f := built(t, files{"index.md": "# Решение\n\n# Lösung\n\n## Same\n\n## Same\n\n## Same 1\n\n## ?!\n\n## *Own* one {#same}\n\n## The set {}\n"})
	want := []string{"решение", "lösung", "same-1", "same-2", "same-1-1", "section", "same", "the-set-"}
	if got := attrs(f.read("index.html"), "id"); !slices.Equal(got, want) {
		t.Errorf("ids %q, want %q", got, want)
	}
	has(t, f.read("index.html"), "<em>Own</em> one</h2>")
	has(t, f.read("index.md"), `## *Own* one <a id="same"></a>`)
	f.checkLinks("file:///out/")
}

func TestUsersTextStaysText(t *testing.T) {
	f := built(t, files{
		"puzzlepress.yaml": "title: '<b>&\"]]>'\nvars: {x: '<b>*a*|[b](c) $d$'}\n",
		"index.md.tmpl":    "---\ntitle: '{{.X}} <b>'\n---\n{{text .Vars.x}}\n\n{{figure \"glasses pyramid 2\" | alt .Vars.x}}\n{{table (list .Vars.x) (list .Vars.x)}}",
	})
	page := f.read("index.html")
	has(t, page, "<title>{{.X}} &lt;b&gt; · &lt;b&gt;&amp;&#34;]]&gt;</title>", "<p>&lt;b&gt;*a*|[b](c) $d$</p>", "<td>&lt;b&gt;*a*|[b](c) $d$</td>")
	lacks(t, page, "<b>")

	// The portable Markdown says the same when it is read again.
	again := f.output()
	delete(again, "index.html")
	again["puzzlepress.yaml"] = "raw_html: true\nexclude: [puzzlepress]\n"
	delete(again, ".puzzlepress/manifest.json")
	page = built(t, again).read("index.html")
	has(t, page, "<p>&lt;b&gt;*a*|[b](c) $d$</p>", "<td>&lt;b&gt;*a*|[b](c) $d$</td>", ">{{.X}} &lt;b&gt;</h1>")
	lacks(t, page, "<b>")
}

func TestRawHTMLSetting(t *testing.T) {
	const page = "# T\n\n<!-- private -->\n\n<script>go()</script>\n\nA <a href=\"other.md\">link</a> and [another](javascript:go()).\n"
	f := newSite(t, files{"index.md": page, "other.md": "# Other\n"})
	has(t, strings.Join(f.build().Warnings, "\n"), "index.md:5: <script> is shown as text")
	has(t, f.read("index.html"), "&lt;script&gt;go()&lt;/script&gt;")
	lacks(t, f.read("index.html"), "<script>go", "private", `href="javascript`)

	f.write(f.Source, files{"puzzlepress.yaml": "raw_html: true\n"})
	f.build()
	has(t, f.read("index.html"), "<script>go()</script>", `<a href="other.html">link</a>`)
	lacks(t, f.read("index.html"), "private")

	f.write(f.Source, files{"other.md": "<div>\n<img src=\"gone.png\">\n</div>\n"})
	f.fails("other.md:2: missing file gone.png")
}

func TestTablesHaveSafeCSV(t *testing.T) {
	f := built(t, files{
		"index.md.tmpl": `{{table (list "N" "=Note") (list 40320 "=1+1") (list -3 "@x, y") (list 2.5 (code "-0/1")) | id "t" | caption "A *table*."}}` +
			"\n{{table (csv \"in.csv\")}}\n\n| a | b |\n|---|--:|\n| **+x** | é |\n",
		"in.csv": "\ufeffBoard;Presses\r\n00100;1200\r\n10100;2023\r\n;\r\n",
	})
	for name, want := range (files{
		"data/index-t.csv":       "N,'=Note\n40320,'=1+1\n-3,\"'@x, y\"\n2.5,'-0/1\n",
		"data/index-table-2.csv": "Board,Presses\n\"=\"\"00100\"\"\",1200\n\"=\"\"10100\"\"\",2023\n",
		"data/index-data-1.csv":  "\ufeffa,b\n'+x,é\n",
	}) {
		if got := f.read(name); got != want {
			t.Errorf("%s is %q, want %q", name, got, want)
		}
		has(t, f.read("index.html"), `href="`+name+`"`)
	}
	has(t, f.read("index.html"), `<td class="number">40,320</td>`, ">00100<", ">10100<", ">2023<", "Table 1.</span> A <em>table</em>.")
	has(t, f.read("index.md"), "| N | =Note |\n| --: | --- |\n| 40,320 | =1+1 |\n", "**Table 1.** A *table*. ([CSV](data/index-t.csv))\n\n| Board")
}

func TestTemplateFunctions(t *testing.T) {
	cases := [][2]string{
		{`number 40320`, "40,320"}, {`number -1234567`, "-1,234,567"}, {`number (mul 68719476736 68719476736)`, "4,722,366,482,869,645,213,696"},
		{`power 10 -43`, "10⁻⁴³"}, {`decimal 2 1.005`, "1.01"}, {`decimal 1 -0.01`, "0.0"}, {`percent 1 13326 53130`, "25.1%"},
		{`count 1 "press"`, "1 press"}, {`count 4 "press"`, "4 presses"}, {`div 7 2`, "3.5"}, {`add 1 (sub 5 2)`, "4"},
		{`join ", " (append (list 1) 2)`, "1, 2"}, {`quote "R T'"`, `"R T'"`}, {`text "1. *a*"`, `1\. \*a\*`},
		{`.Vars.board`, "00100"}, {`.Vars.v`, "1.10"}, {`glassesMoves (index (csv "n.csv") 1 0) 3`, "4"}, {`add .Vars.n 1`, "8"}, {`index .Vars.deep.list 1`, "1.10"}, {`.Site.Title`, "Site"}, {`template "note" 3`, "note 3"},
	}
	var source, want strings.Builder
	for _, c := range cases {
		source.WriteString("{{" + c[0] + "}}\n")
		want.WriteString(c[1] + "\n")
	}
	f := built(t, files{
		"puzzlepress.yaml": "title: Site\nvars: {board: 00100, n: 1, deep: {list: [a, 1.10]}}\n",
		"index.md.tmpl":    "+++\n[vars]\nn = 7\nv = 1.10\n+++\n" + source.String(),
		"n.csv":            "N\n4\n",
		"_partials/note":   "note {{.}}",
	})
	if got := f.read("index.md"); got != want.String() {
		t.Errorf("got\n%s\nwant\n%s", got, &want)
	}
}

func TestMenuAndWhatIsPublished(t *testing.T) {
	f := built(t, files{
		"puzzlepress.yaml": "exclude: [README.md, '*.psd']\ninclude: ['*']\n",
		"index.md":         "# Home\n", "a.md": "# A\n", "z.md": "---\norder: 1\nmenu: First\n---\n# Z\n",
		"hidden.md": "---\nmenu: false\n---\n# Hidden\n", "draft.md": "---\ndraft: true\n---\n[dead](nowhere)\n",
		"README.md": "x", "art/a.psd": "x", "_drafts/b.md": "x", ".env": "x", "a.md~": "x", "node_modules/x/y.md": "x", "art/kept.txt": "kept",
	})
	has(t, f.read("a.html"), "<a href=\"z.html\">First</a>\n<a href=\"a.html\" aria-current=\"page\">A</a>\n</nav>", `rel="prev" href="z.html"`)
	has(t, f.read("art/kept.txt")+f.read("hidden.md"), "kept# Hidden")
	for name := range f.output() {
		lacks(t, name, "draft", "README", ".psd", ".env", "~", "node_modules", ".yaml")
	}
}

func TestOverrides(t *testing.T) {
	f := built(t, files{
		"index.md": "# T\n\n$x$\n", "plain.md.tmpl": `{{use "game.js"}}`,
		"_layout/head.html": `{{if .Page.Maths}}<script src="{{url "tex/tex.js"}}"></script>{{end}}`, "tex/tex.js": "",
		"_layout/site.css": "p{}", "_layout/custom.css": "a{}", "_layout/game.js": "",
	})
	has(t, f.read("index.html"), `<script src="tex/tex.js">`, "formula.css\">\n<link rel=\"stylesheet\" href=\"puzzlepress/custom.css\">")
	lacks(t, f.read("index.html"), "game.js")
	has(t, f.read("plain.html"), `<script src="puzzlepress/game.js">`)
	lacks(t, f.read("plain.html"), "tex.js")
	if got := f.read("puzzlepress/site.css"); got != "p{}" {
		t.Errorf("site.css is not the site's own: %.40q", got)
	}
}
