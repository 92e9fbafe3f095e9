package page

import (
	"math/rand/v2"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"puzzlepress/internal/textfile"
	"puzzlepress/render/markdown"
	"puzzlepress/render/report/output"
	"puzzlepress/templates"
)

// convert takes a template through to both forms. Every link leads somewhere.
func convert(t *testing.T, template string) (page, portable string, err error) {
	from, files := EmbeddedSource(templates.FS(), ""), output.NewFiles(output.NewMemory(nil))
	p := &Page{Name: "p", Shared: Shared{
		Context: t.Context(), Source: from, Files: files, Pictures: NewPictures(t.Context(), from, files, PictureStyle{}),
		Asset: func(name string) (string, error) { return name, nil },
	}}
	defer p.Pictures.Wait()
	text, err := Expand(p, markdown.TemplateFile{Name: "p", Start: textfile.Place{File: "p", Line: 1}, Text: template}, nil, TemplateData{})
	if err != nil {
		return "", "", err
	}
	doc, err := Parse(p, text, Options{MDX: true, FindPage: func(string) string { return "found.md" }})
	if err == nil {
		err = p.Wait()
	}
	if err == nil {
		err = doc.Resolve(func(Link) (Target, error) { return Target{HTML: "h", Markdown: "m", Label: "label"}, nil })
	}
	if err != nil {
		return "", "", err
	}
	title, body := doc.HTML()
	return title + body, string(doc.Markdown()), nil
}

func FuzzPage(f *testing.F) {
	f.Add("# A {#b}\n\n[](x) ![a][r] <b onclick=x>\n\n[r]: <y> 't'\n\n| a |\n|-|\n| $x$ |\n\n- [x] a[^1]\n\n[^1]: \\(b\\)")
	f.Add("> 1. {{table (list \"a\") (list 1) | caption \"[](x)\"}} b\n\n$$\n<script>\n$$")
	f.Add("<!-- puzzlepress: glasses pyramid 2 -->\n![](a.svg 't') b\n\n<!-- puzzlepress: glasses pyramid 2 -->\n<p><img src=b.svg></p>")
	f.Add("!!! note \"a\"\n    b { #c }\n\n:::tip\n![a](b){#fig-a width=50%}\n:::\n\n> [!NOTE] a\n> b $$\n> + c $$ {/* d */}")
	f.Fuzz(func(t *testing.T, template string) {
		template, err := textfile.Decode([]byte(template))
		if err != nil {
			t.Skip()
		}
		checkPage(t, template)
	})
}

// TestMixedPieces reaches the nestings that a fuzzer's bytes seldom do.
func TestMixedPieces(t *testing.T) {
	pieces := []string{
		"\n", "\n", "\n\n", "> ", "- ", "1. ", "  ", "\t", "# ", " {#a}", "\n===\n", "text", "*", "`", "$", "$$", "|a|b|\n|-|-|\n|", "[", "]", "](x)", "[](x)", "![](y)",
		"[^1]", "[^1]: ", "[r]", "[r]: z", "<b onclick=x>", "<script>", "<div>", "<!--", "-->", "- [x] ", `{{table (list "a") (list 1)}}`,
		`{{table (list "a") | caption "*[](x)* $"}}`, "<!-- puzzlepress: glasses pyramid 2 -->", "![](a.svg)", "<img src=a.svg>",
		"<!-- puzzlepress: glasses pyramid 2 -->\n![](a.svg)",
		"!!! note\n    ", ":::tip\n", ":::\n", "> [!NOTE]\n> ", "{: #b .c}", "![a](y){#fig-y width=9}", `\[`, `\]`, "{/*", "*/}", `[a]({{"{{< ref x >}}"}})`,
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 1500 {
		var template strings.Builder
		for range 1 + random.IntN(10) {
			template.WriteString(pieces[random.IntN(len(pieces))])
		}
		checkPage(t, template.String())
		if t.Failed() {
			t.Fatalf("in %q", &template)
		}
	}
}

func checkPage(t *testing.T, template string) {
	page, portable, err := convert(t, template)
	if err != nil && !strings.HasPrefix(err.Error(), "p:") {
		t.Errorf("the error has no place: %v", err)
	}
	tokenizer := html.NewTokenizer(strings.NewReader(page))
	for tokenizer.Next() != html.ErrorToken {
		token := tokenizer.Token()
		for _, a := range token.Attr {
			if strings.HasPrefix(a.Key, "on") {
				t.Errorf("a handler got through: %s", page)
			}
		}
		if token.Type == html.StartTagToken && token.Data == "script" {
			t.Errorf("a script got through: %s", page)
		}
	}
	if strings.Contains(page+portable, blockOpen) {
		t.Errorf("a block's marker is left in:\n%s\n%s", page, portable)
	}
}

func FuzzEscape(f *testing.F) {
	for _, seed := range []string{"1. a", "- *b* [c](d) ![e] <f> &amp; `g` $h$ \\(i\\) {{j}} ~~k~~", "# a", "---", "12) a", "+", "[ a ]", "!!! note", `=== "a"`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		text, err := textfile.Decode([]byte(text))
		want := strings.Join(strings.Fields(text), " ")
		if err != nil || strings.ContainsAny(want, "@:") || strings.Contains(want, "www.") { // bare links stay links
			t.Skip()
		}
		page, _, err := convert(t, markdown.Escape(text))
		if got := html.UnescapeString(strings.TrimSuffix(strings.TrimPrefix(page, "<p>"), "</p>\n")); err != nil || got != want {
			t.Errorf("%q reads as %q (%v)", want, got, err)
		}
	})
}
