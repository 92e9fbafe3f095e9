package report_test

import (
	"strings"
	"testing"
)

const dot = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 600 400"/>`

// TestOtherGeneratorsFolders builds a site as the users of each generator write one.
func TestOtherGeneratorsFolders(t *testing.T) {
	type wants map[string][]string
	for name, site := range map[string]struct {
		sources files
		wants   wants
	}{
		"Hugo": {files{
			"hugo.toml":               "title = 'Blog'\n",
			"archetypes/default.md":   "---\ntitle: \"{{ replace .Name \"-\" \" \" }}\"\ndate: {{ .Date }}\ndraft: true\n---\n",
			"static/images/a.svg":     dot,
			"content/_index.md":       "---\nTitle: Blog\ncascade: {type: post}\n---\nRead [this](/posts/first-steps/#a-b) or [that]({{< ref \"second\" >}}).\n",
			"content/about.md":        "+++\ntitle = 'About'\n[menu.main]\nname = 'Me'\nweight = 10\n[[resources]]\nsrc = 'a'\n+++\n`[x]({{< ref \"gone\" >}})`\n",
			"content/posts/_index.md": "---\ntitle: Posts\nmenu: main\n---\n",
			"content/posts/first.md": "---\ntitle: First\nslug: first-steps\ndate: 2026-03-04T23:30:00-08:00\nauthor: [A, B]\nShowToc: true\nmathjax: true\n" +
				"series: [x]\nimage: a.png\ncover:\n  image: a.png\n---\n<!--more-->\n## A & B\n\n![a](/images/a.svg) [on](../second/) [x]({{< relref \"/about.md\" >}})\n",
			"content/secret.md":             "{\"title\": \"S\", \"draft\": true}\n[dead](nowhere)\n",
			"content/posts/second/index.md": "{\n\t\"title\": \"Second\"\n}\n{{< figure src=\"/images/a.svg\"\n  alt=\"A dot\" caption=`A *dot*` width=300 >}}\n",
		}, wants{
			"content/index.html":              {`href="posts/first.html#a--b"`, `<a href="posts/second/index.html">that`, ">Me</a>", ">Posts</a>"},
			"content/index.md":                {"[that](posts/second/index.md)"},
			"content/posts/second/index.html": {"<h1>Second</h1>", `a.svg" alt="A dot" width="300" height="200">` + "\nA <em>dot</em>"},
			"content/about.html":              {"{{&lt; ref"},
			"content/posts/first.html":        {">A, B · 2026-03-04<", `src="../../static/images/a.svg"`, `<a href="second/index.html">on`, `href="../about.html"`},
		}},
		"Jekyll": {files{
			"_config.yml": "title: Blog\n", "_layouts/post.html": "{{ content }}", "assets/a.svg": dot,
			"index.markdown": "---\nlayout: home\n---\n[a]({% post_url 2026-03-04-flip %}) [b]({{ site.baseurl }}{% link about.md %}) [c](/me/) [d](/2026/03/04/flip.html)\n",
			"about.md":       "---\npermalink: /me/\nmenu: False\nauthor:\n  name: Ada\n---\n## Own\n{: #mine .big}\n\nText\n{: .notice}\n\n* TOC\n{:toc}\n\nEnd\n",
			"_posts/2026-03-04-flip.md": "---\ntitle: Flip\ncategories: a b\n---\n![a]({{ \"/assets/a.svg\" | relative_url }}){: width=\"50%\"}\n" +
				"![b]({{ site.baseurl }}/assets/a.svg) [c](https://example.org/){:target=\"_blank\"}\n\n{% highlight ruby linenos %}\n# *a*\n{% endhighlight %}\n",
			"_posts/2026-03-05-no.md": "---\npublished: false\n---\n[dead](nowhere)\n",
		}, wants{
			"index.html":                  {`flip.html">a<`, `"about.html">b<`, `"about.html">c<`, `flip.html">d<`},
			"about.html":                  {`<h2 id="mine">Own</h2>` + "\n<p>Text\n</p>\n<p>End</p>", ">Ada<"},
			"_posts/2026-03-04-flip.html": {">2026-03-04<", `alt="a" width="50%">`, `<img src="../assets/a.svg" alt="b"`, "c</a></p>", `language-ruby"># *a*`},
		}},
		"MkDocs": {files{
			"a.svg": dot,
			"index.md": "---\nhide: [toc]\n---\n# Home\n\n## Lösung\n\n## A { #id }\n\n![x](a.svg){ width=\"300\" } [go](#losung){ .md-button }\n\n" +
				"!!! Warning \"Mind *this*\"\n\n    One.\n\n    - Two\n\n=== \"Tab\"\n    Three.\n\nAfter.\n",
		}, wants{
			"index.html": {`<h2 id="id">A</h2>`, `width="300" height="200">`, `<a href="#l%C3%B6sung">go</a></p>`,
				"Mind <em>this</em></p>\n<p>One.</p>\n<ul>\n<li>Two</li>\n</ul>\n</div>", "Tab</p>\n<p>Three.</p>\n</div>\n<p>After.</p>"},
			"index.md": {"![x](a.svg) [go]", `## A <a id="id"></a>`},
		}},
		"Docusaurus": {files{
			"static/a.svg": dot, "docs/_category_.json": "{}",
			"docs/02-rules.md": "---\nsidebar_position: 1.5\nauthors: [{name: Ada}, bob]\n---\n# Rules\n\n::::tip[Try it]\n\n:::note\n```\n:::\n```\n:::\n\n::::\n\nAfter.\n",
			"docs/intro.mdx":   "import Tabs from '@theme/Tabs';\nimport {\n  A,\n} from './a';\n\n# Intro\n\n{/* secret */}\n\n[rules](./rules) ![a](@site/static/a.svg)\n",
		}, wants{
			"docs/02-rules.html": {">Ada, bob<", "Try it</p>", "Note</p>\n<pre tabindex=\"0\"><code>:::\n</code></pre>\n</div>\n</div>\n<p>After."},
			"docs/intro.html":    {"<title>Intro", "<article>\n<p><a href=\"02-rules.html\">rules</a>", `src="../static/a.svg"`},
		}},
		"Astro": {files{
			"public/a.svg": dot, "src/assets/b.svg": dot,
			"src/content/blog/one.md": "---\ntitle: One\npubDate: 'Jul 08 2026'\nheroImage: /a.svg\n---\n![a](/a.svg) ![b](~/assets/b.svg) [up](/blog/)\n",
		}, wants{"src/content/blog/one.html": {">Jul 08 2026<", `src="../../../public/a.svg"`, `src="../../assets/b.svg"`, `"index.html">up`}}},
		"GitHub": {files{
			"a.svg": dot, "docs/README.md": "# Docs\n\n[up](../README.md)\n",
			"README.md": "# Home\n\n[a](docs) [b](#all-2-boards) [c](#all-2³⁶-boards) ![see [this](gone)](a.svg)\n\n## All 2³⁶ boards\n\n" +
				"> [!NOTE]\n> Mind *this*.\n\n```math\na^2\n```\n",
		}, wants{
			"index.html": {`"docs/index.html">a<`, `<h2 id="all-2³⁶-boards"><span id="all-2-boards"></span>`, `alt="see this"`,
				"Note</p>\n<p>Mind <em>this</em>.</p>\n</div>", ">a^2</annotation>"},
			"docs/index.md": {"[up](../index.md)"},
		}},
	} {
		t.Run(name, func(t *testing.T) {
			f := newSite(t, site.sources)
			for _, warning := range f.build().Warnings {
				has(t, warning, "has no index.md")
			}
			f.checkLinks("file:///out/")
			for page, parts := range site.wants {
				has(t, f.read(page), parts...)
				lacks(t, f.read(page), ">main<", ">False<", "secret", "import ", "{:", "[!")
			}
		})
	}
}

func TestAKeyOneTypoFromOursDrawsAWarning(t *testing.T) {
	f := newSite(t, files{"index.md": "---\n\ntitel: x\ncover: y\n---\n", "a.md": "+++\ndraft = false\ndat = 1\n+++\n"})
	warnings := strings.Join(f.build().Warnings, "\n")
	has(t, warnings, `index.md:3: the key "titel" is ignored; did you mean "title"?`, `a.md:3: the key "dat"`)
	lacks(t, warnings, "cover")
}

func TestDeadLinksCanBeWarnings(t *testing.T) {
	f := newSite(t, files{"index.md": "[a](gone.md)\n[b](#gone)\n![c](gone.png)\n"})
	f.fails("index.md:1: dead link", "index.md:2: dead link", "index.md:3: missing file", "dead_links: warn")
	f.write(f.Source, files{"puzzlepress.yaml": "dead_links: warn"})
	has(t, strings.Join(f.build().Warnings, "\n"), "index.md:1: dead link", "index.md:2: dead link", "index.md:3: missing file")
	has(t, f.read("index.html"), `<a href="gone.md">a</a>`)
}

func TestJekyllsRawTagsGoAndBareEquationsAreKept(t *testing.T) {
	const equation = "\\begin{align}\na &= b \\\\\nc &= d\n\\end{align}"
	page := "# T\n\n{% raw %}\n```\n{{ x }}\n```\n{% endraw %}\n\nSay {% raw %}`{{y}}`{% endraw %} or `{% raw %}`.\n\n" + equation + "\n\n$$\n" + equation + "\n$$\n"
	html := built(t, files{"index.md": page}).read("index.html")
	has(t, html, "{{ x }}", "Say <code>{{y}}</code> or <code>{% raw %}</code>.")
	for text, want := range map[string]int{"endraw": 0, "<p>{%": 0, "b \\\\\nc": 2, "$$": 4} {
		if got := strings.Count(html, text); got != want {
			t.Errorf("%q is there %d times, want %d:\n%s", text, got, want, html)
		}
	}
}

func TestACalloutsTitleIsMarkdown(t *testing.T) {
	for _, callout := range []string{
		"!!! note \"Why $n^2$ *[b](b.md)*[^a]\"\n    Body.", "- ???+ note \"Why $n^2$ *[b](b.md)*[^a]\"\n      Body.", "=== \"Why $n^2$ *[b](b.md)*[^a]\"\n\tBody.",
		":::tip[Why $n^2$ *[b](b.md)*[^a]]\nBody.\n:::", ":::tip Why $n^2$ *[b](b.md)*[^a]\nBody.\n:::", "> [!NOTE] Why $n^2$ *[b](b.md)*[^a]\n> Body.",
	} {
		page := built(t, files{"index.md": callout + "\n\n[^a]: The footnote.\n", "b.md": ""}).read("index.html")
		has(t, page, `<p class="callout-title">Why <`, `<em><a href="b.html">b</a></em><sup id="fnref:1">`, "</sup></p>\n<p>Body.</p>", "The footnote.")
	}
}

func TestSyntaxThatIsShownAsTypedIsNamedOnce(t *testing.T) {
	const snippet = "```py\n--8<-- \"x.py\"\n```\n"
	f := newSite(t, files{"index.md": "author: Ada\n\n" + snippet + snippet, "a.md": "--8<-- \"x.py\"\n\n{{< youtube a >}}", "b.md": "`{{ a }}` Note: `--8<--`"})
	warnings := f.build().Warnings
	has(t, strings.Join(warnings, "\n"), `index.md:1: "author: Ada" is shown as typed`, `index.md:4: "--8<-- \"x.py\"" is shown`, "likewise on 1 other page", `a.md:3: "{{< youtube a >}}"`)
	if len(warnings) != 3 {
		t.Errorf("the warnings are %q", warnings)
	}
}

func TestFrontMatterMergesAndNamesALanguageByItsTag(t *testing.T) {
	f := built(t, files{
		"index.md": "---\nbase: &base {title: Merged, author: Ada}\n<<: *base\nauthor: Bob\n---\n",
		"a.md":     "---\nx: &x {draft: true}\ny: &y {<<: *x}\n<<: [*y, {draft: false}]\n---\n",
	})
	has(t, f.read("index.html"), "<h1>Merged</h1>", ">Bob<")
	f.published("", "a.html")
	newSite(t, files{"index.md": "---\nlang: german\n---\n"}).fails("index.md:2:", `did you mean "de"?`)
	newSite(t, files{"index.md": "", "puzzlepress.yaml": "lang: Español"}).fails("puzzlepress.yaml:1:", `did you mean "es"?`)
}

func TestALanguagesLongerCodeIsWrittenAsBrowsersKnowIt(t *testing.T) {
	for typed, want := range map[string]string{"deu": "de", "ger": "de", "fra-CA": "fr-CA", "gsw": "gsw"} {
		has(t, built(t, files{"index.md": "", "puzzlepress.yaml": "lang: " + typed}).read("index.html"), `<html lang="`+want+`"`)
	}
}
