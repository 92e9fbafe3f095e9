package markdown

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"puzzlepress/internal/limit"
)

// KindCallout is the kind of a Callout.
var KindCallout = ast.NewNodeKind("Callout")

// A Callout is a note in a box. MkDocs writes "!!! note" over indented lines, and Docusaurus
// and Astro ":::note" down to ":::". Its first child is its title, which may be empty.
type Callout struct {
	ast.BaseBlock
	Class  string // such as "note" or "warning"; empty for a tab
	colons int    // in the line that ends it; 0 if its lines are indented
}

// NewCallout returns a callout with an empty title.
func NewCallout(class string) *Callout {
	c := &Callout{Class: strings.ToLower(class)}
	c.AppendChild(c, ast.NewTextBlock())
	return c
}

// Kind implements ast.Node.
func (*Callout) Kind() ast.NodeKind { return KindCallout }

// Dump implements ast.Node.
func (*Callout) Dump([]byte, int) {}

// Each pattern's groups are a mark, a class, and the ways to write a title.
type calloutPatterns struct{ indented, fenced *regexp.Regexp }

var calloutForms = sync.OnceValue(func() calloutPatterns {
	return calloutPatterns{
		indented: regexp.MustCompile(`^\s*(!!!|\?\?\?\+?|===[+!]?) +(?:([A-Za-z-]+)(?: inline(?: end)?)?)? *(?:"(.*)")?$`),
		fenced:   regexp.MustCompile(`^\s*(:{3,}) *([a-z]+) *(?:\[(.*)\]|(.*))$`),
	}
})

type calloutParser struct{ indentedParser }

func (calloutParser) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	line = util.TrimRightSpace(line)
	m := calloutForms().fenced.FindSubmatchIndex(line)
	fenced := m != nil
	if !fenced {
		m = calloutForms().indented.FindSubmatchIndex(line)
	}
	if m == nil || tooDeep(pc) {
		return nil, parser.NoChildren
	}
	node := NewCallout(string(line[max(m[4], 0):max(m[5], 0)]))
	if fenced {
		node.colons = m[3] - m[2]
	}
	lineStart := segment.Start - segment.Padding
	for title := range slices.Chunk(m[6:], 2) {
		if title[0] < title[1] {
			node.FirstChild().Lines().Append(text.NewSegment(lineStart+title[0], lineStart+title[1]))
		}
	}
	reader.AdvanceToEOL()
	return node, parser.HasChildren
}

func (p calloutParser) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	colons := node.(*Callout).colons
	if colons == 0 {
		return p.indentedParser.Continue(node, reader, pc)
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
		if inner, ok := open.Node.(*Callout); ok && inner.colons > 0 || open.Node.Kind() == ast.KindFencedCodeBlock {
			return open.Node == node
		}
	}
	return false
}

// tooDeep bounds nesting, which takes quadratic time. CheckLimits counts only quotes and lists.
func tooDeep(pc parser.Context) bool { return len(pc.OpenedBlocks()) > limit.MarkdownDepth }

// An indentedParser reads a block whose contents are indented by four spaces, and are not code. Other generators
// have more of those than a page does, such as a definition (: text), and a post may declare a figure in one.
type indentedParser struct{}

func (indentedParser) Trigger() []byte             { return []byte("!?=:") }
func (indentedParser) CanInterruptParagraph() bool { return true }
func (indentedParser) CanAcceptIndentedLine() bool { return false }

func (indentedParser) Close(ast.Node, text.Reader, parser.Context) {}

// Open leaves the rest of the line to be the block's first paragraph.
func (indentedParser) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, _ := reader.PeekLine()
	if !pattern().container.Match(line) || tooDeep(pc) {
		return nil, parser.NoChildren
	}
	reader.Advance(len(line) - len(bytes.TrimLeft(line, " !?=:+")))
	return ast.NewBlockquote(), parser.HasChildren
}

func (indentedParser) Continue(_ ast.Node, reader text.Reader, _ parser.Context) parser.State {
	if line, _ := reader.PeekLine(); !util.IsBlank(line) {
		position, padding := util.IndentPosition(line, reader.LineOffset(), 4)
		if position < 0 {
			return parser.Close
		}
		reader.AdvanceAndSetPadding(position, padding)
	}
	return parser.Continue | parser.HasChildren
}
