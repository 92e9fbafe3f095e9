package sheet

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark/ast"
	gfm "github.com/yuin/goldmark/extension/ast"
	"golang.org/x/net/html"

	"puzzlepress/render/markdown"
)

// An inline gathers the text of one paragraph, heading, cell or caption.
type inline struct {
	*reader
	source *source
	line   int
	words  Text
	Emphasis
	// holdsBlocks is for a paragraph, which a figure or an instruction may interrupt.
	holdsBlocks bool
}

func (r *reader) text(s *source, n ast.Node, line int) Text {
	p := &inline{reader: r, source: s, line: line}
	p.children(n)
	return p.words.curled()
}

// flush ends the paragraph so far.
func (p *inline) flush() {
	if strings.TrimSpace(p.words.String()) != "" {
		p.add(Paragraph, p.line).Text = p.words.curled()
	}
	p.words = nil
}

func (p *inline) write(text string) {
	if strings.TrimSpace(text) != "" && p.holdsBlocks {
		p.waiting = nil
	}
	p.words = p.words.with(text, p.Emphasis)
}

func (p *inline) writeAsTyped(text string) {
	p.AsTyped = strings.Contains(text, "'")
	p.write(text)
	p.AsTyped = false
}

func (p *inline) children(parent ast.Node) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		p.node(n)
	}
}

func (p *inline) emphasised(flag *bool, set func()) {
	was := *flag
	*flag = true
	set()
	*flag = was
}

func (p *inline) node(node ast.Node) {
	line := max(p.line, p.source.lines.At(node.Pos()))
	switch n := node.(type) {
	case *ast.Text:
		p.plain(n)
	case *ast.Emphasis:
		p.emphasised([]*bool{&p.Italic, &p.Bold}[n.Level-1], func() { p.children(n) })
	case *ast.CodeSpan:
		p.emphasised(&p.Code, func() { p.children(n) })
	case *ast.AutoLink:
		p.writeAsTyped(string(n.Label(p.source.bytes)))
	case *ast.Link:
		// Paper has nothing to click, so an address on the web is written out.
		before := len(p.words.String())
		p.children(n)
		if address := markdown.Unescape(n.Destination); strings.Contains(address, "://") && p.words.String()[min(before, len(p.words.String())):] != address {
			p.writeAsTyped(" (" + address + ")")
		}
	case *ast.Image:
		caption := p.text(p.source, n, line)
		if len(n.Title) > 0 {
			caption = Text{{Text: Curl(markdown.Unescape(n.Title))}}
		}
		p.image(caption, line)
	case *ast.RawHTML:
		raw, start := markdown.RawText(n, p.source.bytes)
		p.html(raw, p.source.lines.At(start))
	case *markdown.Maths:
		p.maths(n, line)
	case *markdown.TemplateTag:
		p.write(strings.ReplaceAll(n.Typed, "\n", " "))
	case *markdown.Attributes:
		p.write(string(p.source.bytes[n.Start:n.Stop]))
	case *gfm.TaskCheckBox:
		p.next.Marker = map[bool]string{false: "☐", true: "☑"}[n.IsChecked]
	case *gfm.Strikethrough:
		p.fail(line, `a sheet cannot set struck text; write \~ for a tilde`)
	}
}

// maths sets a formula in the line, or if it is displayed in a paragraph, on a line of its own.
func (p *inline) maths(n *markdown.Maths, line int) {
	run := p.formula(p.source, n, line, p.Emphasis)
	if n.Display && p.holdsBlocks {
		p.flush()
		p.add(Display, line).Text = run
		return
	}
	if p.holdsBlocks {
		p.waiting = nil
	}
	p.words = append(p.words, run...)
}

func (p *inline) plain(n *ast.Text) {
	value := n.Segment.Value(p.source.bytes)
	switch {
	case n.IsRaw():
		p.write(strings.ReplaceAll(string(value), "\n", " "))
	case bytes.Contains(value, []byte("$$")):
		p.fail(p.source.lines.At(n.Segment.Start), `this $$ opens no formula; close it before any blank line, or write \$ for a plain dollar`)
	default:
		for i, part := range bytes.Split(value, []byte(`\'`)) {
			if i > 0 {
				p.writeAsTyped("'")
			}
			p.write(markdown.Unescape(part))
		}
	}
	if n.HardLineBreak() {
		p.write("\n")
	} else if n.SoftLineBreak() {
		p.write(" ")
	}
}

// html takes comments, and the few tags that stand for something that Markdown has no mark for.
func (p *inline) html(raw string, line int) {
	for tokens := html.NewTokenizer(strings.NewReader(raw)); tokens.Next() != html.ErrorToken; {
		written := string(tokens.Raw())
		token := tokens.Token()
		flag := map[string]*bool{
			"small": &p.Small, "sup": &p.Raised, "sub": &p.Lowered, "b": &p.Bold, "strong": &p.Bold, "i": &p.Italic, "em": &p.Italic,
		}[token.Data]
		switch {
		case token.Type == html.CommentToken:
			p.comment(written, line)
		case token.Type == html.TextToken && strings.HasPrefix(raw, "<!--"):
			// Markdown on a comment's own line is no HTML, whatever CommonMark says.
			p.markdown(markdown.Parse([]byte(strings.TrimLeft(written, " \t"))), line)
		case token.Type == html.TextToken:
			p.write(strings.ReplaceAll(token.Data, "\n", " "))
		case token.Data == "br":
			p.write("\n")
		case token.Data == "img":
			p.image(Text{}.with(Curl(markdown.Attribute(token, "alt")), Emphasis{}), line)
		case flag != nil:
			*flag = token.Type == html.StartTagToken
		default:
			p.fail(line, `a sheet cannot set the HTML tag <%s>; write \< for a plain <`, token.Data)
		}
		line += strings.Count(written, "\n")
	}
}

func (p *inline) image(caption Text, line int) {
	if p.waiting == nil || !p.holdsBlocks {
		p.fail(line, "a sheet draws only figures, and no figure comment comes before this image")
		return
	}
	p.waiting.Caption, p.waiting, p.figureEnd = caption, nil, line
}
