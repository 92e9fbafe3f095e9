package markdown

import (
	"bytes"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

func parserOf(syntax Syntax) parser.Parser {
	blocks := parser.DefaultBlockParsers()
	if syntax == MDX {
		// MDX has no indented code, and what is inside an element is still Markdown.
		blocks = []util.PrioritizedValue{
			util.Prioritized(parser.NewSetextHeadingParser(), 100),
			util.Prioritized(parser.NewThematicBreakParser(), 200),
			util.Prioritized(parser.NewListParser(), 300),
			util.Prioritized(parser.NewListItemParser(), 400),
			util.Prioritized(parser.NewATXHeadingParser(), 600),
			util.Prioritized(anyIndent{parser.NewFencedCodeBlockParser(), ""}, 700),
			util.Prioritized(parser.NewBlockquoteParser(), 800),
			util.Prioritized(anyIndent{parser.NewHTMLBlockParser(), "<!--"}, 900),
			util.Prioritized(anyIndent{parser.NewParagraphParser(), ""}, 1000),
		}
	}
	// The later paragraphs of a footnote are indented too, and are not code.
	blocks = append(blocks, util.Prioritized(extension.NewFootnoteBlockParser(), 999), util.Prioritized(Indented{Opens: openContainer}, 999))
	return parser.NewParser(
		parser.WithBlockParsers(blocks...),
		parser.WithInlineParsers(parser.DefaultInlineParsers()...),
		parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...),
	)
}

// openContainer starts an admonition, a tab or a definition (: text). The rest of the line is its first paragraph.
func openContainer(reader text.Reader) ast.Node {
	line, _ := reader.PeekLine()
	if !pattern().container.Match(line) {
		return nil
	}
	reader.Advance(len(line) - len(bytes.TrimLeft(line, " !?=:+")))
	return ast.NewBlockquote()
}

// anyIndent lets a block that starts with prefix be indented by any amount.
type anyIndent struct {
	parser.BlockParser
	prefix string
}

func (anyIndent) CanAcceptIndentedLine() bool { return true }

func (b anyIndent) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, position := reader.Position()
	offset := pc.BlockOffset()
	if bytes.HasPrefix(skipIndent(reader), []byte(b.prefix)) {
		pc.SetBlockOffset(0)
		if node, state := b.BlockParser.Open(parent, reader, pc); node != nil {
			return node, state
		}
	}
	reader.SetPosition(line, position)
	pc.SetBlockOffset(offset)
	return nil, parser.NoChildren
}

func (b anyIndent) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	skipIndent(reader)
	return b.BlockParser.Continue(node, reader, pc)
}

// skipIndent returns the rest of the line.
func skipIndent(reader text.Reader) []byte {
	line, _ := reader.PeekLine()
	if rest := bytes.TrimLeft(line, " \t"); len(rest) > 0 {
		reader.Advance(len(line) - len(rest))
		return rest
	}
	return line
}
