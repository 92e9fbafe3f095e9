package page

import (
	"bytes"
	"html"
	"slices"
	"strings"
	"sync"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/util"

	"puzzlepress/internal/message"
	"puzzlepress/render/markdown"
)

// HTML returns the text of the page's title, if it starts with one, and the rest. Call Resolve first.
func (d *Document) HTML() (title, body string) {
	if d.title != nil {
		title = d.headingText(d.title)
	}
	return title, d.render(d.root)
}

// An htmlWriter gathers a document's HTML. It tells the renderer, which all pages share, whose nodes those are.
type htmlWriter struct {
	bytes.Buffer
	document *Document
}

func (*htmlWriter) Buffered() int { return 0 }
func (*htmlWriter) Flush() error  { return nil }

func (d *Document) render(nodes ...ast.Node) string {
	out := &htmlWriter{document: d}
	for _, n := range nodes {
		_ = htmlRenderer().Render(out, d.src, n) // neither a buffer nor a node's renderer can fail
	}
	return out.String()
}

func (d *Document) inner(n ast.Node) string { return d.render(children(n)...) }

var htmlRenderer = sync.OnceValue(func() renderer.Renderer { return markdown.NewRenderer(nodeRenderer{}) })

// A nodeRenderer writes our own nodes, and those of goldmark's that need more for a reader with a keyboard or a phone.
type nodeRenderer struct{}

func (nodeRenderer) RegisterFuncs(reg renderer.NodeRendererFuncRegisterer) {
	whole := func(w util.BufWriter, _ []byte, n ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		_, err := w.WriteString(w.(*htmlWriter).document.nodeHTML(n))
		return ast.WalkSkipChildren, err
	}
	for _, kind := range []ast.NodeKind{
		kindBlock, kindPicture,
		markdown.KindMaths, markdown.KindMathsBlock, markdown.KindTemplateTag, markdown.KindCallout, markdown.KindAttributes,
		ast.KindHTMLBlock, ast.KindRawHTML, ast.KindHeading, ast.KindCodeBlock, ast.KindFencedCodeBlock,
		east.KindTable, east.KindTaskCheckBox,
	} {
		reg.Register(kind, whole)
	}
}

func (d *Document) nodeHTML(n ast.Node) string {
	if markdown.IsMaths(n, d.src) {
		return d.mathsHTML(n)
	}
	switch n := n.(type) {
	case *blockNode:
		return n.block.HTML(strings.TrimSpace(d.inner(n)))
	case *pictureNode:
		return n.block.PictureHTML()
	case *markdown.TemplateTag:
		return string(util.EscapeHTML([]byte(n.Typed)))
	case *ast.Heading:
		return d.heading(n)
	case *ast.CodeBlock:
		return `<pre tabindex="0"><code>` + d.code(n) + "</code></pre>\n"
	case *markdown.Callout:
		return d.callout(n)
	case *markdown.Attributes:
		return anchor(n.ID)
	case *ast.FencedCodeBlock:
		class := ""
		if language := n.Language(d.src); len(language) > 0 {
			class = ` class="language-` + html.EscapeString(string(language)) + `"`
		}
		return `<pre tabindex="0"><code` + class + ">" + d.code(n) + "</code></pre>\n"
	case *east.Table:
		rows := strings.ReplaceAll(d.inner(n), "<th></th>", "<td></td>")
		label := d.page.Words.Say("site.plain-table")
		return `<div class="table">` + scroller(label) + "<table>\n" + rows + "</table>\n</div>\n" + d.page.CSVLink(d.written[n], label) + "</div>\n"
	case *east.TaskCheckBox:
		box := `<input type="checkbox" aria-label="` + html.EscapeString(d.page.Words.Say("site.done")) + `" disabled`
		if n.IsChecked {
			box += " checked"
		}
		return box + "> "
	}
	return d.written[n]
}

func (d *Document) code(n ast.Node) string {
	return string(util.EscapeHTML(n.Lines().Value(d.src)))
}

func (d *Document) heading(h *ast.Heading) string {
	if h == d.title {
		return ""
	}
	id, _ := h.AttributeString("id")
	level := string(rune('0' + h.Level))
	return "<h" + level + ` id="` + string(id.([]byte)) + `">` + d.headingText(h) + "</h" + level + ">\n"
}

func (d *Document) headingText(h *ast.Heading) string {
	if id := d.otherIDs[h]; id != "" {
		return anchor(id) + d.inner(h)
	}
	return d.inner(h)
}

func anchor(id string) string { return `<span id="` + id + `"></span>` }

func (d *Document) callout(c *markdown.Callout) string {
	title := strings.TrimSpace(d.inner(c.FirstChild()))
	id := "site.callout." + c.Class
	if title == "" && slices.Contains(message.IDs(id), id) {
		title = html.EscapeString(d.page.Words.Say(id))
	} else if title == "" && c.Class != "" {
		title = strings.ToUpper(c.Class[:1]) + c.Class[1:]
	}
	return `<div class="callout" data-kind="` + c.Class + `" role="note">` + "\n" +
		`<p class="callout-title">` + title + "</p>\n" + d.render(children(c)[1:]...) + "</div>\n"
}
