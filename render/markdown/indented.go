package markdown

import (
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"puzzlepress/internal/limit"
)

// Indented parses a block whose contents are indented by four spaces and are
// not code, such as an admonition (!!! note) or a tab (=== "Tab").
type Indented struct {
	// Opens returns the node that the reader's line starts, having read past its marks, or else nil.
	Opens func(reader text.Reader) ast.Node
}

// Trigger implements parser.BlockParser.
func (Indented) Trigger() []byte { return []byte("!?=:") }

// CanInterruptParagraph implements parser.BlockParser.
func (Indented) CanInterruptParagraph() bool { return true }

// CanAcceptIndentedLine implements parser.BlockParser.
func (Indented) CanAcceptIndentedLine() bool { return false }

// Close implements parser.BlockParser.
func (Indented) Close(ast.Node, text.Reader, parser.Context) {}

// Open implements parser.BlockParser.
func (b Indented) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	// Nesting takes quadratic time, and CheckLimits counts only quotes and lists.
	if len(pc.OpenedBlocks()) > limit.MarkdownDepth {
		return nil, parser.NoChildren
	}
	return b.Opens(reader), parser.HasChildren
}

// Continue implements parser.BlockParser.
func (Indented) Continue(_ ast.Node, reader text.Reader, _ parser.Context) parser.State {
	if line, _ := reader.PeekLine(); !util.IsBlank(line) {
		position, padding := util.IndentPosition(line, reader.LineOffset(), 4)
		if position < 0 {
			return parser.Close
		}
		reader.AdvanceAndSetPadding(position, padding)
	}
	return parser.Continue | parser.HasChildren
}
