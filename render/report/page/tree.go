package page

import (
	"iter"
	"strings"

	"github.com/yuin/goldmark/ast"

	"puzzlepress/render/formula"
	"puzzlepress/render/markdown"
)

// all returns the nodes of one type under root, in order, so that the caller may change the tree.
// It leaves out words, emphasis and code spans, which are most of a tree.
func all[T ast.Node](root ast.Node) (found []T) {
	var visit func(ast.Node)
	visit = func(n ast.Node) {
		switch n.(type) {
		case *ast.Text, *ast.CodeSpan:
			return
		case *ast.Emphasis:
		default:
			if match, ok := n.(T); ok {
				found = append(found, match)
			}
		}
		for child := n.FirstChild(); child != nil; child = child.NextSibling() {
			visit(child)
		}
	}
	visit(root)
	return found
}

// everyNode yields a node and all under it, in order.
func everyNode(root ast.Node) iter.Seq[ast.Node] {
	return func(yield func(ast.Node) bool) {
		_ = ast.Walk(root, func(n ast.Node, entering bool) (ast.WalkStatus, error) { // the walker returns no error
			if entering && !yield(n) {
				return ast.WalkStop, nil
			}
			return ast.WalkContinue, nil
		})
	}
}

// plainText returns what a node says, without its markup.
func (d *Document) plainText(root ast.Node) string { return d.textWith(root, d.formulas) }

// typedText is plainText with every formula as its TeX. Ids are made from it, as other generators make them.
func (d *Document) typedText(root ast.Node) string { return d.textWith(root, nil) }

func (d *Document) textWith(root ast.Node, formulas map[ast.Node]*formula.Formula) string {
	var b strings.Builder
	for n := range everyNode(root) {
		switch n := n.(type) {
		case *ast.Text:
			value := n.Value(d.src)
			if n.IsRaw() {
				b.Write(value)
			} else {
				b.WriteString(markdown.Unescape(value))
			}
			if n.SoftLineBreak() || n.HardLineBreak() {
				b.WriteByte(' ')
			}
		case *ast.String:
			b.Write(n.Value)
		case *ast.AutoLink:
			b.Write(n.Label(d.src))
		case *markdown.Maths:
			if f := formulas[n]; f != nil {
				b.WriteString(f.String())
			} else {
				b.WriteString(n.Typed)
			}
		case *markdown.TemplateTag:
			b.WriteString(n.Typed)
		case *ast.RawHTML:
			if text, _ := d.rawText(n); !d.options.RawHTML && !strings.HasPrefix(text, "<!--") {
				b.WriteString(text)
			}
		}
	}
	return strings.Join(strings.Fields(b.String()), " ")
}

func remove(n ast.Node) {
	parent := n.Parent()
	if parent == nil {
		return
	}
	parent.RemoveChild(parent, n)
	if parent.Kind() == ast.KindParagraph && !parent.HasChildren() {
		remove(parent)
	}
}

// plain returns a node for text that is not Markdown.
func plain(text string) ast.Node {
	node := ast.NewString([]byte(text))
	node.SetRaw(true)
	return node
}

func adopt(parent, from ast.Node) {
	for from.FirstChild() != nil {
		parent.AppendChild(parent, from.FirstChild())
	}
}

func children(parent ast.Node) (nodes []ast.Node) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		nodes = append(nodes, n)
	}
	return nodes
}
