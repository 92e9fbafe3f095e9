package markdown

import (
	"bytes"
	"sync"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// A Tree is parsed Markdown: CommonMark with GitHub's tables, footnotes, task lists, strikethrough
// and bare links, and with the nodes Maths, MathsBlock, TemplateTag, Callout and Attributes.
type Tree struct {
	Root    ast.Node
	Source  []byte
	context parser.Context
}

// Parse reads a page or a sheet. Call CheckLimits first, since nothing can interrupt it.
func Parse(source []byte) Tree { return parseWith(ownParser(), source, parser.NewContext()) }

func parseWith(p parser.Parser, source []byte, context parser.Context) Tree {
	return Tree{p.Parse(text.NewReader(source), parser.WithContext(context)), source, context}
}

// GatherFootnotes moves the footnotes to the end, in the order of their use, and drops those that nothing uses.
func (t Tree) GatherFootnotes() {
	extension.NewFootnoteASTTransformer().Transform(t.Root.OwnerDocument(), text.NewReader(t.Source), t.context)
}

// NewRenderer returns what writes a Tree as HTML. Own must write the nodes of this package, and may take over any other.
func NewRenderer(own renderer.NodeRenderer) renderer.Renderer {
	r := goldmark.DefaultRenderer()
	r.AddOptions(renderer.WithNodeRenderers(
		util.Prioritized(own, 1),
		util.Prioritized(extension.NewTableHTMLRenderer(extension.WithTableCellAlignMethod(extension.TableCellAlignStyle)), 500),
		util.Prioritized(extension.NewStrikethroughHTMLRenderer(), 500),
		util.Prioritized(extension.NewFootnoteHTMLRenderer(), 500),
	))
	return r
}

// The parsers differ only in their blocks. Each is safe for concurrent use.
var (
	ownParser  = sync.OnceValue(func() parser.Parser { return newParser(parser.DefaultBlockParsers()) })
	postParser = sync.OnceValue(func() parser.Parser { return newParser(forPosts(parser.DefaultBlockParsers())) })
	mdxParser  = sync.OnceValue(func() parser.Parser { return newParser(forPosts(mdxBlocks())) })
)

func parserOf(syntax Syntax) parser.Parser {
	if syntax == MDX {
		return mdxParser()
	}
	return postParser()
}

func newParser(blocks []util.PrioritizedValue) parser.Parser {
	return parser.NewParser(
		withOwnBlocks(blocks),
		parser.WithInlineParsers(parser.DefaultInlineParsers()...),
		parser.WithInlineParsers(
			util.Prioritized(extension.NewTaskCheckBoxParser(), 0),
			util.Prioritized(extension.NewFootnoteParser(), 101),
			util.Prioritized(verbatimParser{}, 150),
			util.Prioritized(attributesParser{}, 160),
			util.Prioritized(extension.NewStrikethroughParser(), 500),
			util.Prioritized(extension.NewLinkifyParser(), 999),
		),
		parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...),
		parser.WithParagraphTransformers(util.Prioritized(extension.NewTableParagraphTransformer(), 200)),
		parser.WithASTTransformers(util.Prioritized(extension.NewTableASTTransformer(), 0)),
	)
}

func withOwnBlocks(blocks []util.PrioritizedValue) parser.Option {
	blocks = append(blocks,
		util.Prioritized(mathsBlockParser{}, 750),
		util.Prioritized(calloutParser{}, 760),
		util.Prioritized(extension.NewFootnoteBlockParser(), 999),
	)
	for i, b := range blocks {
		blocks[i].Value = outsideMaths{b.Value.(parser.BlockParser)}
	}
	return parser.WithBlockParsers(blocks...)
}

func forPosts(blocks []util.PrioritizedValue) []util.PrioritizedValue {
	return append(blocks, util.Prioritized(indentedParser{}, 990))
}

// mdxBlocks has no indented code, and what is inside an element is still Markdown.
func mdxBlocks() []util.PrioritizedValue {
	return []util.PrioritizedValue{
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
