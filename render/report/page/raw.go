package page

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/yuin/goldmark/ast"
	"golang.org/x/net/html"

	"puzzlepress/internal/sitepath"
	"puzzlepress/internal/textfile"
	"puzzlepress/render/markdown"
)

// A tag is one token of raw HTML: a tag, a comment or the text between.
type tag struct {
	html.Token
	raw string
	at  textfile.Place
	// start and stop are its offsets in the Markdown.
	start, stop int
}

func (t tag) opens(name string) bool {
	return t.Data == name && (t.Type == html.StartTagToken || t.Type == html.SelfClosingTagToken)
}

func (d *Document) rawText(n ast.Node) (text string, start int) { return markdown.RawText(n, d.src) }

func (d *Document) tags(n ast.Node) []tag {
	lines := markdown.Segments(n)
	if len(lines) == 0 {
		return nil
	}
	text, _ := d.rawText(n)
	// offsetOf turns an offset in text into one in the Markdown, whose lines may start with ">". Offsets must come in order.
	passed := 0
	offsetOf := func(at int) int {
		for len(lines) > 1 && at-passed >= lines[0].Stop-lines[0].Start {
			passed, lines = passed+lines[0].Stop-lines[0].Start, lines[1:]
		}
		return lines[0].Start + at - passed
	}
	var tags []tag
	tokenizer := html.NewTokenizer(strings.NewReader(text))
	for done := 0; ; {
		kind := tokenizer.Next()
		t := tag{raw: string(tokenizer.Raw()), start: offsetOf(done)}
		t.at = d.text.PlaceOf(t.start)
		if kind == html.ErrorToken { // the end, perhaps in the middle of a tag
			t.Token = html.Token{Type: html.TextToken, Data: t.raw}
			return append(tags, t)
		}
		t.Token = tokenizer.Token()
		t.stop = offsetOf(done+max(len(strings.TrimRight(t.raw, "\n"))-1, 0)) + 1
		tags = append(tags, t)
		done += len(t.raw)
	}
}

// startRawFromPage makes the portable Markdown's tags load files by paths from the page, where they start at the top of the site.
func (d *Document) startRawFromPage() {
	if d.OwnHTML == "" {
		return
	}
	for _, n := range all[ast.Node](d.root) {
		for _, line := range markdown.Segments(n) {
			for _, m := range loadingAttribute().FindAllSubmatchIndex(d.src[line.Start:line.Stop], -1) {
				key, start, stop := string(d.src[line.Start+m[2]:line.Start+m[3]]), line.Start+m[4], line.Start+m[5]
				written, changed := string(d.src[start:stop]), false
				value := markdown.MapAddresses(html.Attribute{Key: strings.ToLower(key), Val: strings.Trim(written, `"'`)}, func(address string) string {
					if !strings.HasPrefix(address, "/") || sitepath.ParseAddress(address).Remote {
						return address
					}
					changed = true
					return sitepath.Relative(sitepath.URL(".", d.page.Dir()), address[1:])
				})
				if changed {
					d.replace(start, stop, strings.Replace(written, strings.Trim(written, `"'`), value, 1))
				}
			}
		}
	}
}

var loadingAttribute = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)(?:^|\s)(src|srcset|poster)\s*=\s*("[^"]*"|'[^']*'|[^\s"'>]+)`)
})

// rawIDs returns the ids that a page's own HTML gives.
func (d *Document) rawIDs() (ids []string) {
	for _, n := range all[ast.Node](d.root) {
		for _, t := range d.tags(n) {
			ids = append(ids, markdown.Targets(t.Token)...)
		}
	}
	return ids
}

// resolveRaw decides what is written for raw HTML: itself with its addresses resolved, or its text.
func (d *Document) resolveRaw(n ast.Node, site Resolver) string {
	var out strings.Builder
	for _, t := range d.tags(n) {
		switch {
		case t.Type == html.CommentToken && strings.HasPrefix(t.raw, "<!--"):
		case d.options.RawHTML:
			out.WriteString(d.resolveTag(t, site))
		default:
			if t.Type == html.StartTagToken || t.Type == html.SelfClosingTagToken {
				d.warnOfHTML(t)
			}
			out.WriteString(html.EscapeString(t.raw))
		}
	}
	text := strings.TrimSpace(out.String())
	if !d.options.RawHTML && n.Kind() == ast.KindHTMLBlock && text != "" {
		return "<p>" + text + "</p>\n"
	}
	if text == "" {
		return ""
	}
	return out.String()
}

func (d *Document) warnOfHTML(t tag) {
	const advice = ` is shown as text; set "raw_html: true" in puzzlepress.yaml to let HTML through`
	if !slices.ContainsFunc(d.page.Warnings, func(w string) bool { return strings.HasSuffix(w, advice) }) {
		d.page.Warn(t.at, "<"+t.Data+">"+advice)
	}
}

func (d *Document) resolveTag(t tag, site Resolver) string {
	changed := false
	for i, a := range t.Attr {
		t.Attr[i].Val = markdown.MapAddresses(a, func(address string) string {
			return d.resolve(site, Link{Address: address, At: t.at, Loaded: a.Key != "href"}).HTML
		})
		changed = changed || t.Attr[i].Val != a.Val
	}
	if changed {
		return t.String()
	}
	return t.raw
}
