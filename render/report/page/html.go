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
)

type nodeKinds struct{ verbatim, display, block, picture, callout, attributes ast.NodeKind }

var kinds = sync.OnceValue(func() nodeKinds {
	kind := ast.NewNodeKind
	return nodeKinds{kind("Verbatim"), kind("Display"), kind("Block"), kind("Picture"), kind("Callout"), kind("Attributes")}
})

// HTML returns the text of the page's title, if it starts with one, and the rest. Call Resolve first.
func (d *Document) HTML() (title, body string) {
	if d.title != nil {
		title = d.headingText(d.title)
	}
	return title, d.render(d.root)
}

func (d *Document) render(n ast.Node) string {
	var out bytes.Buffer
	_ = d.engine.Renderer().Render(&out, d.src, n) // neither a buffer nor a node's renderer can fail
	return out.String()
}

func (d *Document) inner(n ast.Node) string {
	var out strings.Builder
	for child := n.FirstChild(); child != nil; child = child.NextSibling() {
		out.WriteString(d.render(child))
	}
	return out.String()
}

// A nodeRenderer writes our own nodes, and those of goldmark's that need more for a reader with a keyboard or a phone.
type nodeRenderer struct{ *Document }

func (r nodeRenderer) RegisterFuncs(reg renderer.NodeRendererFuncRegisterer) {
	whole := func(w util.BufWriter, _ []byte, n ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		_, err := w.WriteString(r.node(n))
		return ast.WalkSkipChildren, err
	}
	for _, kind := range []ast.NodeKind{
		kinds().verbatim, kinds().display, kinds().block, kinds().picture, kinds().callout, kinds().attributes,
		ast.KindHTMLBlock, ast.KindRawHTML, ast.KindHeading, ast.KindCodeBlock, ast.KindFencedCodeBlock,
		east.KindTable, east.KindTaskCheckBox,
	} {
		reg.Register(kind, whole)
	}
}

func (r nodeRenderer) node(n ast.Node) string {
	switch n := n.(type) {
	case *blockNode:
		return n.block.HTML(strings.TrimSpace(r.inner(n)))
	case *pictureNode:
		return n.block.PictureHTML()
	case *verbatim:
		return verbatimHTML(n)
	case *display:
		return `<div class="math display" tabindex="0">` + r.code(n) + "</div>\n"
	case *ast.Heading:
		return r.heading(n)
	case *ast.CodeBlock:
		return `<pre tabindex="0"><code>` + r.code(n) + "</code></pre>\n"
	case *callout:
		return r.callout(n)
	case *attributes:
		return anchor(n.id)
	case *ast.FencedCodeBlock:
		if r.fencedMaths(n) {
			return `<div class="math display" tabindex="0">$$` + "\n" + r.code(n) + "$$\n</div>\n"
		}
		class := ""
		if language := n.Language(r.src); len(language) > 0 {
			class = ` class="language-` + html.EscapeString(string(language)) + `"`
		}
		return `<pre tabindex="0"><code` + class + ">" + r.code(n) + "</code></pre>\n"
	case *east.Table:
		rows := strings.ReplaceAll(r.inner(n), "<th></th>", "<td></td>")
		label := r.page.Words.Say("site.plain-table")
		return `<div class="table">` + scroller(label) + "<table>\n" + rows + "</table>\n</div>\n" + r.page.CSVLink(r.written[n], label) + "</div>\n"
	case *east.TaskCheckBox:
		box := `<input type="checkbox" aria-label="` + html.EscapeString(r.page.Words.Say("site.done")) + `" disabled`
		if n.IsChecked {
			box += " checked"
		}
		return box + "> "
	}
	return r.written[n]
}

func (r nodeRenderer) code(n ast.Node) string {
	return string(util.EscapeHTML(n.Lines().Value(r.src)))
}

func (r nodeRenderer) heading(h *ast.Heading) string {
	if h == r.title {
		return ""
	}
	id, _ := h.AttributeString("id")
	level := string(rune('0' + h.Level))
	return "<h" + level + ` id="` + string(id.([]byte)) + `">` + r.headingText(h) + "</h" + level + ">\n"
}

func (d *Document) headingText(h *ast.Heading) string {
	if id := d.otherIDs[h]; id != "" {
		return anchor(id) + d.inner(h)
	}
	return d.inner(h)
}

func anchor(id string) string { return `<span id="` + id + `"></span>` }

func (r nodeRenderer) callout(c *callout) string {
	title := c.title
	if id := "site.callout." + c.kind; title == "" && slices.Contains(message.IDs(id), id) {
		title = r.page.Words.Say(id)
	} else if title == "" && c.kind != "" {
		title = strings.ToUpper(c.kind[:1]) + c.kind[1:]
	}
	return `<div class="callout" data-kind="` + c.kind + `" role="note">` + "\n" +
		`<p class="callout-title">` + html.EscapeString(title) + "</p>\n" + r.inner(c) + "</div>\n"
}

func verbatimHTML(v *verbatim) string {
	text := string(util.EscapeHTML([]byte(v.text)))
	switch {
	case v.display:
		return `<span class="math display" tabindex="0">` + text + "</span>"
	case v.maths:
		return `<span class="math">` + text + "</span>"
	}
	return text
}
