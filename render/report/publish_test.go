package report_test

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/jpeg"
	"image/png"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// published checks which of the source's files, other than pages, are in the output.
func (f *fixture) published(want, unwanted string) {
	f.Helper()
	output := f.output()
	for name := range strings.FieldsSeq(want) {
		if _, ok := output[name]; !ok {
			f.Errorf("%s is not published", name)
		}
	}
	for name := range strings.FieldsSeq(unwanted) {
		if _, ok := output[name]; ok {
			f.Errorf("%s is published", name)
		}
	}
}

func (f *fixture) nowhere(secrets ...string) {
	f.Helper()
	for name, text := range f.output() {
		for _, secret := range secrets {
			if strings.Contains(text, secret) {
				f.Errorf("%q is in %s:\n%.2000s", secret, name, text)
			}
		}
	}
}

// with adds an empty file of each name.
func (all files) with(names string) files {
	for name := range strings.FieldsSeq(names) {
		all[name] = ""
	}
	return all
}

func TestAFileThatNothingLeadsToIsLeftOut(t *testing.T) {
	const private = "a.qmd draft.png hidden.png old.md.bak prod.env server.key sub/favicon.ico t.csv unused.pdf"
	sources := files{
		"index.md": "<!-- puzzlepress: chart bars @t.csv -->\n![](chart.png)\n\n<!-- ![](hidden.png) -->\n`[k](server.key)` [a](a.pdf)\n\n[u]: unused.pdf\n",
		"draft.md": "---\ndraft: true\n---\n![](draft.png)",
	}.with(private + " a.pdf chart.png")
	sources["t.csv"] = "Name,Score\nA,1\nB,2\n"
	f := newSite(t, sources)
	for _, f.SingleFile = range []bool{false, true} {
		f.Output = t.TempDir()
		result := f.build()
		if got := strings.Join(result.LeftOut, " "); got != private || len(result.Withheld) != 1 {
			t.Errorf("left out %s, and withheld %v", got, result.Withheld)
		}
		f.published("index.html", private)
	}
}

func TestWhatTheSiteLeadsToIsPublished(t *testing.T) {
	const led = "a.png own/bg.png own/b.png own/c@2x.png own/f.woff2 own/set.png own/mod.js own/inner.png in-md.png far.pdf logo.png layout-bg.png og.png " +
		"k/fonts/k.woff2 robots.txt CNAME favicon.ico .well-known/x .nojekyll _redirects static/any.bin icon-192.png"
	const unled = "own/commented.png own/alt.key k/unused.js static/.env favicon.psd _private/a.png"
	f := built(t, files{
		"puzzlepress.yaml": "base_url: https://example.org/p/",
		"index.md":         "![](a.png) [own](own/) <img src=in-md.png> [far](https://example.org/p/far.pdf)",
		"own/index.html": `<link rel=stylesheet href=s.css><p style="background: url('bg.png')" title=alt.key><!-- <img src=commented.png> -->` +
			`<img srcset="b.png 1x, /p/own/c@2x.png 2x"><script type=module src=main.js></script><object data=d.svg></object><img src=../_private/a.png>`,
		"own/s.css":          `@import "t.css"; /* url(commented.png) */ a { background: image-set("set.png" 1x) }`,
		"own/t.css":          `@import url(s.css); @font-face { src: URL(f.woff2?v=1#x) }`,
		"own/main.js":        `import { a } from "./mod.js";`,
		"own/d.svg":          `<svg><image xlink:href="inner.png"/></svg>`,
		"site.webmanifest":   `{"icons": [{"src": "icon-192.png"}]}`,
		"k/k.css":            `@font-face{src:url(fonts/k.woff2)}`,
		"_layout/head.html":  `<link rel="stylesheet" href="{{url "k/k.css"}}"><link rel=icon href="/p/logo.png"><meta property="og:image" content="{{.Site.BaseURL}}og.png">`,
		"_layout/custom.css": `body { background: url(../layout-bg.png) }`,
	}.with(led+" "+unled))
	f.published(led, unled)
}

func TestIncludeAndExclude(t *testing.T) {
	const all = "a.key deep/b.KEY keep.key drafts/c.txt deep/drafts/d.txt deep/.env .htaccess _data/e.json robots.txt static/f.txt _layout/g.psd"
	for settings, want := range map[string]string{
		"":                                     "robots.txt static/f.txt puzzlepress/g.psd",
		"include: ['*']":                       "a.key deep/b.KEY keep.key drafts/c.txt deep/drafts/d.txt robots.txt static/f.txt puzzlepress/g.psd",
		"include: [deep/, '!drafts']":          "deep/b.KEY robots.txt static/f.txt puzzlepress/g.psd",
		"include: [.htaccess, '_data/*.json']": ".htaccess _data/e.json robots.txt static/f.txt puzzlepress/g.psd",
		"include: ['*']\nexclude: ['**/*.key', '!keep.key', Drafts, robots.txt, static, '*.psd']": "keep.key",
		"include: ['*']\nexclude: drafts, a.key, '*.{txt,psd}'":                                   "deep/b.KEY keep.key",
		"include: ['*']\nexclude: |\n  # old\n  /drafts/\n  *.key\n  _layout\n  ./static/**":      "deep/drafts/d.txt robots.txt",
		"include: ['*.txt']\nexclude: [deep\\drafts, not-yet]":                                    "drafts/c.txt robots.txt static/f.txt puzzlepress/g.psd",
	} {
		output := built(t, files{"puzzlepress.yaml": settings, "index.md": ""}.with(all)).output()
		for name := range strings.FieldsSeq(strings.Replace(all, "_layout", "puzzlepress", 1)) {
			if _, got := output[name]; got != slices.Contains(strings.Fields(want), name) {
				t.Errorf("with %q, that %s is published is %v", settings, name, got)
			}
		}
	}
}

func TestAPatternThatJustMissesIsRefused(t *testing.T) {
	for pattern, meant := range map[string]string{
		"[drafs]": "drafts", "[darfts/]": "drafts", "['drafs/*.md']": "drafts", "[notes]": "sub/notes.md", "[sub/notes.html]": "sub/notes.md",
		"[site/drafts]": "drafts", "drafts a.key": "a.key", "[old/b.md]": "sub/old/b.md",
		"['*.kye']": "a.key", "['*/odl/*.md']": "sub/old/b.md", "['ntoes*']": "sub/notes.md",
	} {
		sources := files{"puzzlepress.yaml": "title: a\nexclude: " + pattern}.with("index.md drafts/a.md sub/notes.md sub/old/b.md a.key")
		newSite(t, sources).fails("puzzlepress.yaml:2: exclude: in ", `did you mean "`+meant+`"?`)
	}
	newSite(t, files{"index.md": "", "puzzlepress.yaml": "exclude:\n  - !keep.md"}).fails("in quotes")
	newSite(t, files{"index.md": "", "puzzlepress.yaml": "exclude: *.key"}).fails("quote a value that starts with *")
	built(t, files{"index.md": "", "a.md": "", "puzzlepress.yaml": "exclude: [“a.md”]"}).published("", "a.html")
	built(t, files{"puzzlepress.yaml": "exclude: [draft, drafts, drafts/b.md, 'x, a.txt', '*.tmp', '*.tx']", "x, a.txt": ""}.with("index.md drafts/a.md b.txt"))
	for _, name := range []string{"puzzlepress.yaml.txt", ".puzzlepress.yml", "puzlepress.yaml"} {
		newSite(t, files{}.with("index.md "+name)).fails(name + ": rename it")
	}
}

func TestABuildNamesWhatItNoLongerPublishes(t *testing.T) {
	f := built(t, files{"index.md.tmpl": `[a](a.pdf) {{figure "glasses pyramid 2"}}`}.with("a.pdf b.md"))
	f.write(f.Source, files{"index.md.tmpl": "", "b.md": "---\ndraft: true\n---\n"})
	if got := strings.Join(f.build().Unpublished, " "); got != "a.pdf b.html b.md" {
		t.Errorf("it names %q", got)
	}
}

func TestADraftThatIsMistypedIsRefused(t *testing.T) {
	for _, text := range []string{
		"---\ndarft: true\n---\n", "---\nDrafts: yes\n---\n", "+++\npublised = false\n+++\n", "---\npublish: false\n---\n", "---\nstatus: Draft\n---\n",
		"title: A\ndraft: true\n\nText", "<!-- a -->\n---\ndraft: true\n---\n", "—\ndraft: true\n—\n",
		"---\nisDraft: true\n---\n", "---\ndratf: 1\n---\n", "---\ndarft: ture\n---\n", "---\nis_published: false\n---\n", "---\nvisibility: private\n---\n",
		"# A\n\n---\ndraft: true\n---\n", "title: A\ntags:\n  - b\ndraft: true\n",
	} {
		newSite(t, files{"index.md": "", "a.md": text}).fails("a.md:", "would be published")
	}
	built(t, files{"index.md": "---\ncraft: origami\n---\nWrite\n\n    draft: true\n"})
}

func TestThePortableMarkdownHoldsNothingThatThePageHides(t *testing.T) {
	for text, want := range map[string]string{
		"a\n\n<!-- secret -->\n\nb":                                        "a\n\nb",
		"a\n<!-- secret\n\nsecret -->\nb":                                  "a\n\nb",
		"<!-- secret -->\n# a <!-- secret -->\nb <!-- secret --> c":        "# a\nb  c",
		"> a\n>\n> <!-- secret\n> secret -->\n>\n> b":                      "> a\n>\n> b",
		"- a\n\n<!-- secret -->\n\n- b":                                    "- a\n\n<!-- -->\n\n- b",
		"<div>\n  <!-- secret -->\n  a\n</div>":                            "<div>\n  a\n</div>",
		"| a |\n|-|\n| b <!-- secret --> |":                                "| a |\n|-|\n| b  |",
		"a\n\n<!-- secret":                                                 "a",
		"`<!-- a -->`\n\n```\n<!-- b -->\n```":                             "`<!-- a -->`\n\n```\n<!-- b -->\n```",
		"[a][B] [c]\n\n[//]: # (secret)\n\n[b]: #top\n[c]: #top":           "[a][B] [c]\n\n[b]: #top\n[c]: #top",
		"a[^1]\n\n[^2]: secret\n\n    ```\n    secret\n    ```\n\n[^1]: b": "a[^1]\n\n[^1]: b",
		"a {% comment %}secret{% endcomment %}b":                           "a b",
	} {
		f := built(t, files{"index.md": text})
		if got := f.read("index.md"); got != want+"\n" {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
		f.nowhere("secret")
	}
}

func TestACommentThatReadersWouldSeeIsRefused(t *testing.T) {
	for _, text := range []string{"a <!-- b\n\nc -->", "a <!-- b ->", "<!— b —>", "# a <!-- b\nc -->", "| a |\n|-|\n| <!-- b | c --> |"} {
		newSite(t, files{"index.md": text}).fails("index.md:", "readers would see this comment")
	}
	built(t, files{"index.md": "\\<!-- a, `<!-- b`, &lt;!-- c\n\n    <!-- d"})
}

func TestWhatAnotherGeneratorWithholdsIsWithheld(t *testing.T) {
	matter := func(lines string) string { return "---\n" + lines + "\n---\n" }
	for name, site := range map[string]struct {
		sources        files
		withheld, from string
	}{
		"alone": {files{"a.md": matter("date: 2999-01-01")}, "", ""},
		"Hugo": {files{
			"hugo.toml":               "ignoreFiles = ['\\.notes\\.md$']\n[[cascade]]\ndraft = true\n[cascade.target]\npath = '/lab/**'\n",
			"content/future.md":       matter("date: 2999-01-01T10:00:00+02:00"),
			"content/later.md":        "+++\ndate = 2020-01-01\npublishDate = 2999-01-01\n+++\n",
			"content/expired.md":      matter("expiryDate: 2001-01-01"),
			"content/past.md":         matter("date: 2001-01-01\nexpiryDate: 2999-01-01"),
			"content/parts/index.md":  matter("headless: true"),
			"content/wip/_index.md":   matter("cascade: {draft: true}"),
			"content/wip/ready.md":    matter("draft: false"),
			"content/never/_index.md": matter("build: {render: always}\ncascade:\n  - _build: {render: never}"),
		}.with("README.md content/a.notes.md content/lab/a.md content/labs.md content/wip/deep/a.md content/never/a.md content/post/index.md content/post/aside.md"),
			"README.md content/a.notes.md content/expired.md content/future.md content/lab/a.md content/later.md content/never/a.md content/parts/index.md " +
				"content/post/aside.md content/wip/_index.md content/wip/deep/a.md", ""},
		"Hugo's sections": {files{
			"hugo.toml":              "",
			"content/a/_index.de.md": matter("cascade: {draft: true}"),
			"content/b/_index.md":    matter("cascade: {params: {draft: true}}"),
			"content/c/_index.md":    matter("draft: true"),
			"content/d.md":           matter("published: 2999-01-01"),
		}.with("content/a/x.md content/a/x.de.md content/b/x.md content/c/x.md"),
			"content/a/_index.de.md content/a/x.de.md content/b/_index.md content/b/x.md content/c/_index.md content/c/x.md content/d.md", ""},
		"Jekyll's own rules": {files{"_config.yml": "exclude: [a.md, b.md]", "puzzlepress.yaml": "include: ['*', b.md]"}.
			with("a.md b.md _posts/2999-1-1-a.md _posts/idea.md vendor/gems/a.md"), "_posts/2999-1-1-a.md _posts/idea.md a.md vendor/gems/", ""},
		"Hugo, told to":  {files{"hugo.yaml": "buildFuture: true", "content/a.md": matter("date: 2999-01-01")}, "", ""},
		"Hugo's content": {files{"config.toml": "", "content/a.md": matter("date: 2999-01-01"), "content/b.md": ""}, "a.md", "content"},
		"Jekyll": {files{
			"_config.yml":            "title: a\ntitle: b\nexclude: [TODO.md, notes/, '*.wip.md']\ndefaults:\n  - scope: {path: lab}\n    values: {published: false}\n",
			"_posts/2001-01-01-b.md": matter("date: 2999-01-01 10:00:00 +0100"),
			"event.md":               matter("date: 2999-01-01"),
		}.with("TODO.md notes/a.md lab/a.md x/y.wip.md _posts/2999-01-01-a.md _posts/2001-01-01-c.md"),
			"TODO.md _posts/2001-01-01-b.md _posts/2999-01-01-a.md lab/a.md notes/ x/y.wip.md", ""},
		"Hexo": {files{"_config.yml": "future: false", "scaffolds/post.md": matter("title: {{ title }}"), "source/_posts/a.md": matter("date: 2999/01/01 10:00:00")}.
			with("source/_posts/b.md"), "scaffolds/post.md source/_posts/a.md", ""},
		"MkDocs": {files{"mkdocs.yml": "x: !!python/name:a.b\nexclude_docs: |\n  *_wip.md  # not yet\n  !ok_wip.md\ndraft_docs: drafts/\n"}.
			with("docs/index.md docs/a_wip.md docs/ok_wip.md docs/drafts/a.md docs/templates/a.md"), "a_wip.md drafts/ templates/", "docs"},
	} {
		t.Run(name, func(t *testing.T) {
			f := newSite(t, site.sources)
			f.Source = filepath.Join(f.Source, site.from)
			var names []string
			for _, withheld := range f.build().Withheld {
				names = append(names, withheld.Name)
			}
			if got := strings.Join(names, " "); got != site.withheld {
				t.Errorf("withheld %s\nwant     %s", got, site.withheld)
			}
			f.published("", site.withheld)
		})
	}
	newSite(t, files{"index.md": "", "mkdocs.yml": "a: b: c"}).fails("mkdocs.yml:1: bad YAML", "what MkDocs withholds")
}

func TestASheetThatAPageDrawsIsNoPage(t *testing.T) {
	const quiz = "# Quiz\n\nWhy?\n\n<!-- page -->\n\nBecause of zebras.\n"
	for name, text := range (files{
		"a.md":      "<!-- puzzlepress: sheet @quiz.md --page 1 -->\n![Quiz](q.svg)",
		"b.md":      "<!-- puzzlepress: sheet --page 1\n  @/quiz.md -->\n![Quiz](q.svg)",
		"c.md.tmpl": `{{figure "sheet @quiz.md --page 1"}}`,
		"d.md":      "---\ndraft: true\n---\n<!-- puzzlepress: sheet @quiz.md -->\n![Quiz](q.svg)",
	}) {
		built(t, files{"index.md": "", name: text, "quiz.md": quiz}).published("index.html", "quiz.html quiz.md")
	}
	built(t, files{"index.md": "", "quiz.md": "---\nkind: handout\n---\n" + quiz}).published("", "quiz.html")
	for _, wide := range []string{"['*']", "['*.md']", "[class/]"} {
		built(t, files{"index.md.tmpl": `{{figure "sheet @class/quiz.md --page 1"}}`, "class/quiz.md": quiz, "puzzlepress.yaml": "include: " + wide}).published("", "class/quiz.html")
	}
	built(t, files{"index.md": "Run `draw sheet @quiz.md`.", "quiz.md": "---\npaper: a.pdf\ndate: 2020-01-01\n---\n"}).published("quiz.html", "")

	f := newSite(t, files{"index.md.tmpl": `{{figure (print "sheet @" "quiz" ".md --page 1")}}`, "quiz.md": quiz})
	f.fails("quiz.md:1: a figure draws this file")
	f.write(f.Source, files{"puzzlepress.yaml": "include: [quiz.md]"})
	f.build()
	f.published("quiz.html", "")
}

// exifWithPosition has a quarter turn, and a latitude whose bytes spell LATITUDE.
const exifWithPosition = "MM\x00*\x00\x00\x00\x08\x00\x02" +
	"\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00" + "\x88\x25\x00\x04\x00\x00\x00\x01\x00\x00\x00\x26" + "\x00\x00\x00\x00" +
	"\x00\x01" + "\x00\x02\x00\x05\x00\x00\x00\x03\x00\x00\x00\x38" + "\x00\x00\x00\x00" + "LATITUDELATITUDELATITUDE"

func TestAPhotoLosesItsPositionAndNothingElse(t *testing.T) {
	const xmp = `<rdf:RDF><rdf:Description exif:GPSLatitude="LATITUDE" dc:creator="Ada"><exif:GPSLongitude>LATITUDE</exif:GPSLongitude></rdf:Description></rdf:RDF>`
	pixels := image.NewGray(image.Rect(0, 0, 40, 20))
	var plainJPEG, plainPNG bytes.Buffer
	if err := errors.Join(jpeg.Encode(&plainJPEG, pixels, nil), png.Encode(&plainPNG, pixels)); err != nil {
		t.Fatal(err)
	}
	segment := func(body string) string {
		return string(binary.BigEndian.AppendUint16([]byte("\xff\xe1"), uint16(len(body)+2))) + body
	}
	chunk := func(body string) string {
		start := binary.BigEndian.AppendUint32(nil, uint32(len(body)-4))
		return string(binary.BigEndian.AppendUint32(append(start, body...), crc32.ChecksumIEEE([]byte(body))))
	}
	j, p := plainJPEG.String(), plainPNG.String()
	photo := j[:2] + segment("Exif\x00\x00"+exifWithPosition) + segment("http://ns.adobe.com/xap/1.0/\x00"+xmp) + j[2:]
	f := built(t, files{
		"index.md": "![](a.JPG) [b](b.png) ![](plain.jpg)", "a.JPG": photo, "static/c.jpg": photo, "static/no-extension": photo, "_layout/d.jpg": photo, "plain.jpg": j,
		"b.png": p[:33] + chunk("eXIf"+exifWithPosition) + chunk("tEXtexif:GPSLatitude\x00LATITUDE") + p[33:],
	})
	f.nowhere("LATITUDE")
	has(t, f.read("a.JPG"), `dc:creator="Ada"`, "\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00", j[2:])
	has(t, f.read("index.html"), `width="20" height="40"`)
	if _, err := png.Decode(strings.NewReader(f.read("b.png"))); err != nil || f.read("plain.jpg") != j {
		t.Errorf("an image is damaged: %v", err)
	}
	f.Output, f.SingleFile = t.TempDir(), true
	f.build()
	lacks(t, f.read("index.html"), base64.StdEncoding.EncodeToString([]byte(photo)))
}

func TestAVideoLosesItsPositionAndNothingElse(t *testing.T) {
	box := func(kind, body string) string {
		return string(binary.BigEndian.AppendUint32(nil, uint32(8+len(body)))) + kind + body
	}
	start := box("ftyp", "isom") + box("mdat", "frames +1.0+2.0")
	video := start + box("moov", box("udta", box("\xa9xyz", "\x00\x12\x15\xc7+48.8577+002.2950/")+box("loci", "\x00\x00\x00\x00LATITUDE")+box("name", "Ada")))
	f := built(t, files{"index.md": "[a](a.mp4) [b](moving.jpg)", "a.mp4": video, "moving.jpg": "\xff\xd8\xff\xd9" + video})
	f.nowhere("48.8577", "002.2950", "LATITUDE")
	if got := f.read("a.mp4"); len(got) != len(video) || !strings.HasPrefix(got, start) || !strings.HasSuffix(got, "Ada") {
		t.Errorf("the video became %q", got)
	}
}

func TestACopyOfKaTeXPublishesWhatTheLayoutLoads(t *testing.T) {
	f := built(t, files{
		"index.md": `$\unknown$`, "katex/README.md": "[dead](CONTRIBUTING.md)", "katex/katex.min.css": "@font-face{src:url(fonts/a.woff2)}",
		"_layout/head.html": `{{if .Page.Maths}}<link rel="stylesheet" href="{{url "katex/katex.min.css"}}"><script src="{{url "katex/katex.min.js"}}"></script>{{end}}`,
	}.with("katex/katex.min.js katex/katex.js katex/fonts/a.woff2"))
	f.published("katex/katex.min.js katex/katex.min.css katex/fonts/a.woff2", "katex/katex.js katex/index.html")
}

func TestABaseURLHoldsNoPassword(t *testing.T) {
	newSite(t, files{"index.md": "", "puzzlepress.yaml": "base_url: https://ada:token@example.org/"}).fails("puzzlepress.yaml:1:", "password")
}
