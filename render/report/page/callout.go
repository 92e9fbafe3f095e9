package page

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"puzzlepress/render/markdown"
)

// A callout is a note in a box. GitHub writes "> [!NOTE]", MkDocs "!!! note"
// over indented lines, and Docusaurus and Astro ":::note" down to ":::".
type callout struct {
	ast.BaseBlock
	kind, title string
	colons      int // in the line that ends it; 0 if its lines are indented
}

func (*callout) Kind() ast.NodeKind { return kinds().callout }
func (*callout) Dump([]byte, int)   {}

// Each pattern's groups are a mark, a kind and a title.
type calloutPatterns struct{ quoted, indented, fenced *regexp.Regexp }

var calloutForms = sync.OnceValue(func() calloutPatterns {
	return calloutPatterns{
		quoted:   regexp.MustCompile(`^(\[!)([A-Za-z]+)\][-+]?(?: +(.*))?$`),
		indented: regexp.MustCompile(`^(!!!|\?\?\?\+?|===[+!]?) +(?:([A-Za-z-]+)(?: inline(?: end)?)?)? *(?:"(.*)")?$`),
		fenced:   regexp.MustCompile(`^(:{3,}) *([a-z]+) *\[?(.*?)\]?$`),
	}
})

func openCallout(reader text.Reader) ast.Node {
	line, _ := reader.PeekLine()
	line = bytes.TrimSpace(line)
	node := &callout{}
	m := calloutForms().fenced.FindSubmatch(line)
	if m != nil {
		node.colons = len(m[1])
	} else if m = calloutForms().indented.FindSubmatch(line); m == nil {
		return nil
	}
	node.kind, node.title = strings.ToLower(string(m[2])), markdown.Unescape(m[3])
	reader.AdvanceToEOL()
	return node
}

// A calloutParser also reads the callouts that end at a line of colons.
type calloutParser struct{ markdown.Indented }

func (p calloutParser) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	colons := node.(*callout).colons
	if colons == 0 {
		return p.Indented.Continue(node, reader, pc)
	}
	line, _ := reader.PeekLine()
	if mark := bytes.TrimSpace(line); len(mark) >= colons && len(bytes.Trim(mark, ":")) == 0 && innermost(node, pc) {
		reader.AdvanceToEOL()
		return parser.Close
	}
	return parser.Continue | parser.HasChildren
}

// innermost reports whether a line of colons is a callout's own, and not that of another, or of code, inside it.
func innermost(node ast.Node, pc parser.Context) bool {
	for _, open := range slices.Backward(pc.OpenedBlocks()) {
		if inner, ok := open.Node.(*callout); ok && inner.colons > 0 || open.Node.Kind() == ast.KindFencedCodeBlock {
			return open.Node == node
		}
	}
	return false
}

// findQuotedCallouts makes a callout of each quotation whose first line names one.
func (d *Document) findQuotedCallouts() {
	for _, quote := range all[*ast.Blockquote](d.root) {
		first, ok := quote.FirstChild().(*ast.Paragraph)
		if !ok || first.Lines().Len() == 0 {
			continue
		}
		line := first.Lines().At(0)
		m := calloutForms().quoted.FindSubmatch(bytes.TrimSpace(line.Value(d.src)))
		if m == nil {
			continue
		}
		opening := ast.NewParagraph()
		for n := first.FirstChild(); n != nil; n = first.FirstChild() {
			opening.AppendChild(opening, n)
			if text, ok := n.(*ast.Text); ok && (text.SoftLineBreak() || text.HardLineBreak()) {
				break
			}
		}
		if !first.HasChildren() {
			quote.RemoveChild(quote, first)
		}
		_, title, _ := strings.Cut(d.plainText(opening), " ")
		node := &callout{kind: strings.ToLower(string(m[2])), title: title}
		adopt(node, quote)
		quote.Parent().ReplaceChild(quote.Parent(), quote, node)
	}
}
