package page

import (
	"regexp"
	"sync"

	"github.com/yuin/goldmark/ast"

	"puzzlepress/render/markdown"
)

var quotedCallout = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\s*\[!([A-Za-z]+)\][-+]?(?: +|\s*$)`) })

// findQuotedCallouts makes a callout of each quotation that starts as GitHub's "> [!NOTE]" does. The rest of that line is its title.
func (d *Document) findQuotedCallouts() {
	for _, quote := range all[*ast.Blockquote](d.root) {
		first, ok := quote.FirstChild().(*ast.Paragraph)
		if !ok || first.Lines().Len() == 0 {
			continue
		}
		line := first.Lines().At(0)
		m := quotedCallout().FindSubmatch(d.src[line.Start:line.Stop])
		if m == nil {
			continue
		}
		callout := markdown.NewCallout(string(m[1]))
		title, titleStart := callout.FirstChild(), line.Start+len(m[0])
		for n := first.FirstChild(); n != nil && n.Pos() < line.Stop; n = first.FirstChild() {
			title.AppendChild(title, n)
			if text, ok := n.(*ast.Text); ok {
				text.Segment.Start = min(max(text.Segment.Start, titleStart), text.Segment.Stop)
			}
		}
		if !first.HasChildren() {
			quote.RemoveChild(quote, first)
		}
		adopt(callout, quote)
		quote.Parent().ReplaceChild(quote.Parent(), quote, callout)
	}
}
