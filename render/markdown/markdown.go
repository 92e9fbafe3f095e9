package markdown

import (
	"strings"

	"github.com/yuin/goldmark/ast"
	gfm "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// document is a Markdown text being walked.
type document struct {
	*pairer
	syntax   Syntax
	parser   parser.Parser
	context  parser.Context // holds the link definitions
	source   string
	bytes    []byte // the same
	lines    Lines
	done     int // text before this offset is part of a template tag already read
	embedded bool
}

func (p *pairer) markdown(source string, syntax Syntax, line int) {
	d := &document{pairer: p, syntax: syntax, parser: parserOf(syntax), context: parser.NewContext()}
	d.read(source, line)
}

func (d *document) read(source string, line int) {
	d.walk(parseWith(d.parser, []byte(source), d.context), line)
}

func (d *document) walk(tree Tree, line int) {
	d.source, d.bytes = string(tree.Source), tree.Source
	d.lines = LinesOf(d.bytes, line)
	_ = ast.Walk(tree.Root, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if entering {
			return d.enter(node), nil
		}
		d.leave(node)
		return ast.WalkContinue, nil
	})
}

func (d *document) enter(node ast.Node) ast.WalkStatus {
	switch n := node.(type) {
	case *ast.HTMLBlock, *ast.RawHTML:
		raw, start := RawText(n, d.bytes)
		if strings.HasPrefix(strings.TrimSpace(raw), PlacedMark) {
			d.words()
		} else if raw != "" {
			d.inLine = n.Kind() == ast.KindRawHTML
			d.html(raw, d.lines.At(start), d.embed)
		}
	case *ast.Image:
		classes := ""
		if next := n.NextSibling(); next != nil && next.Pos() >= 0 && d.waiting {
			for word := range strings.FieldsSeq(strings.Trim(leadingTag(d.source[next.Pos():]), "{:}")) {
				if strings.HasPrefix(word, ".") {
					classes += strings.ReplaceAll(word, ".", " ")
				}
			}
		}
		d.image(Image{Line: d.lines.At(n.Pos()), Address: unmask(Unescape(n.Destination)), ByReference: n.Reference != nil}, classes)
		return ast.WalkSkipChildren
	case *ast.Link:
		d.openLink(Image{Line: d.lines.At(n.Pos()), Address: unmask(Unescape(n.Destination)), Form: MarkdownLink, ByReference: n.Reference != nil})
	case *ast.Text:
		d.text(n.Segment)
	case *TemplateTag:
		d.text(text.NewSegment(n.Pos(), n.Pos()+len(n.Typed)))
	case *ast.FencedCodeBlock:
		if lines := n.Lines(); lines.Len() > 0 {
			d.shownAsCode(lines.At(0).Start, lines.At(lines.Len()-1).Stop)
		}
		d.words()
	case *ast.CodeSpan:
		if first, ok := n.FirstChild().(*ast.Text); ok {
			d.shownAsCode(first.Segment.Start, n.LastChild().(*ast.Text).Segment.Stop)
		}
		d.words()
		return ast.WalkSkipChildren
	case *Callout:
		d.words()
	case *ast.CodeBlock, *ast.AutoLink, *ast.ThematicBreak, *Maths, *MathsBlock, *gfm.FootnoteLink:
		d.words()
		return ast.WalkSkipChildren
	}
	return ast.WalkContinue
}

func (d *document) shownAsCode(start, stop int) { d.account(d.source[start:stop], d.lines.At(start)) }

func (d *document) leave(node ast.Node) {
	switch node.(type) {
	case *ast.Link:
		d.link = nil
	case *gfm.TableCell:
		d.code = 0
	case *ast.Paragraph, *ast.TextBlock, *ast.Heading:
		// Prose that mentions <code> without closing it must not hide the rest of the post.
		d.code = 0
	}
}

// embed reads a Markdown image inside raw HTML, or on a comment's own line.
// CommonMark shows that as text, but kramdown and MDX show the image.
func (d *document) embed(source string, line int) {
	if d.embedded {
		return
	}
	if d.syntax == Markdown && !d.figures[len(d.figures)-1].Script {
		d.warnOfLoose(line, "start it on a new line, with a blank line after any HTML tag")
	}
	context := borrowedLinks{parser.NewContext(), d.context}
	(&document{pairer: d.pairer, parser: d.parser, context: context, embedded: true}).read(source, line)
}

// borrowedLinks lets a piece of a post use the link definitions of the whole.
type borrowedLinks struct {
	parser.Context
	whole parser.Context
}

func (c borrowedLinks) Reference(label string) (parser.Reference, bool) {
	return c.whole.Reference(label)
}

func (d *document) text(segment text.Segment) {
	if d.code > 0 {
		d.shownAsCode(segment.Start, segment.Stop)
		return
	}
	for at := segment.Start; at < segment.Stop; at++ {
		// goldmark cuts text at punctuation, so look past the end of the piece.
		rest := d.source[at:]
		switch {
		case at < d.done, rest[0] == ' ', rest[0] == '\t':
		case strings.HasPrefix(rest, "<!") && (at == 0 || d.source[at-1] != '\\'):
			d.strayComment(rest, d.lines.At(at))
		case d.waiting && d.twin == "" && strings.HasPrefix(rest, "!["):
			d.strayImage(rest, d.lines.At(at))
		case d.waiting:
			d.done = at + d.templateTag(rest, d.lines.At(at))
			if d.done == at {
				d.words()
			}
		}
	}
}

// strayComment takes text that starts like a comment, and was not read as one.
func (d *document) strayComment(rest string, line int) {
	const enough = 80
	start, _, _ := strings.Cut(rest[:min(len(rest), enough)], ">")
	if _, ok := recipeOf(start); ok || dashed(start) {
		d.comment(start, line)
	}
	d.words()
}

// strayImage takes text that starts like an image, and was not read as one.
func (d *document) strayImage(rest string, line int) {
	if loose := pattern().looseImage.FindStringSubmatch(rest); loose != nil { // kramdown allows spaces
		d.warnOfLoose(line, "write each space in its path as %20")
		d.image(Image{Line: line, Address: unmask(Unescape([]byte(loose[1])))}, "")
		return
	}
	d.mistake(line, "this is not read as an image; check its brackets, and that its reference is defined")
	d.figures, d.waiting, d.typo = d.figures[:len(d.figures)-1], false, ""
	d.end()
}
