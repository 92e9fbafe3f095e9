package markdown

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"puzzlepress/internal/limit"
	"puzzlepress/render/formula"
)

// Hugo's passthrough extension does not do here: it takes "$5 and $10" for
// maths, and lets a line such as "- x" inside $$ start a list.

// maxVerbatim bounds the search for a closing delimiter, which each $ would otherwise take to the paragraph's end.
const maxVerbatim = 2000

// The kinds of the nodes in which Markdown means nothing.
var (
	KindMaths       = ast.NewNodeKind("Maths")
	KindMathsBlock  = ast.NewNodeKind("MathsBlock")
	KindTemplateTag = ast.NewNodeKind("TemplateTag")
)

// Maths is TeX in a line of text.
type Maths struct {
	ast.BaseInline
	Typed   string // with its delimiters
	Display bool
	// Loose, if it is not empty, makes this a plain dollar sign. It is the text that the dollar seems meant to open.
	Loose string
}

// A MathsBlock is TeX between delimiters that have lines of their own. Its Lines include them.
type MathsBlock struct {
	ast.BaseBlock
	closer string
}

// A TemplateTag is another generator's {{ … }} or {% … %}.
type TemplateTag struct {
	ast.BaseInline
	Typed string
}

// Kind implements ast.Node.
func (*Maths) Kind() ast.NodeKind { return KindMaths }

// Dump implements ast.Node.
func (*Maths) Dump([]byte, int) {}

// Kind implements ast.Node.
func (*MathsBlock) Kind() ast.NodeKind { return KindMathsBlock }

// Dump implements ast.Node.
func (*MathsBlock) Dump([]byte, int) {}

// IsRaw implements ast.Node.
func (*MathsBlock) IsRaw() bool { return true }

// Kind implements ast.Node.
func (*TemplateTag) Kind() ast.NodeKind { return KindTemplateTag }

// Dump implements ast.Node.
func (*TemplateTag) Dump([]byte, int) {}

type delimiters struct {
	open, close    string
	maths, display bool
}

func delimitersAt(line []byte) (delimiters, bool) {
	for _, d := range [...]delimiters{
		{"$$", "$$", true, true},
		{"$", "$", true, false},
		{`\(`, `\)`, true, false},
		{`\[`, `\]`, true, true},
		{"{{", "}}", false, false},
		{"{%", "%}", false, false},
	} {
		if bytes.HasPrefix(line, []byte(d.open)) {
			return d, true
		}
	}
	return delimiters{}, false
}

// end returns the length of the span that starts text, or 0 if it is never closed.
func (d delimiters) end(text string) int {
	for i := len(d.open); i < len(text); i++ {
		if strings.HasPrefix(text[i:], d.close) {
			end := i + len(d.close)
			// Pandoc's rule for a lone dollar: no space just inside, and no digit just after.
			price := util.IsSpace(text[1]) || util.IsSpace(text[i-1]) || end < len(text) && util.IsNumeric(text[end])
			if i == len(d.open) || d.open == "$" && price {
				return 0
			}
			return end
		}
		if d.maths && text[i] == '`' {
			return 0
		}
		if text[i] == '\\' {
			i++
		}
	}
	return 0
}

// bracketedMaths tells \[x^2\] from the escaped brackets of \[1\] and \[sic\]: it has a space just inside, or a sign of TeX.
var bracketedMaths = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\\\[\s|[\^=]|\\[a-zA-Z]|[^\\][_{]|[\w)]\s*[+<>]\s*[\w(]|\b[a-zA-Z]\s*[-*/(]\s*(?:[a-zA-Z]\b|\d)`)
})

// looseDollars finds a command of TeX between two dollars.
var looseDollars = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("^[$][^$`]*\\\\[a-zA-Z]{2}[^$`]*[$]") })

// IsMaths reports whether a node is TeX, in a line, in a block or in GitHub's code fence.
func IsMaths(n ast.Node, source []byte) bool {
	if fence, ok := n.(*ast.FencedCodeBlock); ok {
		return string(fence.Language(source)) == "math"
	}
	return n.Kind() == KindMaths || n.Kind() == KindMathsBlock
}

// ReadFormula parses a node for which IsMaths is true. With an error, it says how many lines into the node the cause lies.
func ReadFormula(n ast.Node, source []byte) (f *formula.Formula, line int, err error) {
	switch n := n.(type) {
	case *Maths:
		if n.Loose != "" {
			return nil, 0, fmt.Errorf(`"%.60s" holds TeX but is not a formula, which has no space just inside its dollars and no digit just after them; write \$ for a plain dollar`, n.Loose)
		}
		d, _ := delimitersAt([]byte(n.Typed))
		f, err = formula.Parse(n.Typed[len(d.open):len(n.Typed)-len(d.close)], n.Display)
	case *MathsBlock:
		typed := strings.TrimSpace(string(n.Lines().Value(source)))
		tex, closed := strings.CutSuffix(typed[len(n.closer):], n.closer) // its opener is as long
		if !closed {
			return nil, 0, fmt.Errorf("this formula needs a %s to end it, last on its line and before any blank line", n.closer)
		}
		f, err = formula.Parse(tex, true)
	default:
		f, err = formula.Parse("\n"+string(n.Lines().Value(source)), true) // the fence takes a line
	}
	if cause, ok := errors.AsType[*formula.Error](err); ok {
		line = cause.Line
	}
	return f, line, err
}

// outsideMaths keeps a line such as "+ c" from starting a block, where its paragraph has opened TeX that a later line closes.
type outsideMaths struct{ parser.BlockParser }

func (b outsideMaths) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	if paragraph, ok := pc.LastOpenedBlock().Node.(*ast.Paragraph); ok && paragraph.Parent() == parent && paragraph.Lines().Len() > 0 {
		src := reader.Source()
		_, here := reader.Position()
		before := src[max(paragraph.Lines().At(0).Start, here.Start-maxVerbatim):here.Start]
		ahead, _, _ := bytes.Cut(src[here.Start:min(here.Start+maxVerbatim, len(src))], []byte("\n\n"))
		if insideMaths(before, ahead) {
			return nil, parser.NoChildren
		}
	}
	return b.BlockParser.Open(parent, reader, pc)
}

func insideMaths(before, ahead []byte) bool {
	if !bytes.Contains(before, []byte("$$")) && !bytes.Contains(before, []byte(`\[`)) {
		return false
	}
	for i := 0; i < len(before); i++ {
		switch d, ok := delimitersAt(before[i:]); {
		case before[i] == '`':
			i += bytes.IndexByte(before[i+1:], '`') + 1
		case ok && d.display:
			length := bytes.Index(before[i+len(d.open):], []byte(d.close))
			if length < 0 {
				// With an even number ahead, the next $$ opens an equation of its own.
				return bytes.Contains(ahead, []byte(d.close)) && (d.open != d.close || bytes.Count(ahead, []byte(d.close))%2 == 1)
			}
			i += len(d.open) + length + len(d.close) - 1
		}
	}
	return false
}

// A verbatimParser reads Maths and TemplateTags.
type verbatimParser struct{}

func (verbatimParser) Trigger() []byte { return []byte(`$\{`) }

func (verbatimParser) Parse(_ ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	line, _ := reader.PeekLine()
	d, ok := delimitersAt(line)
	if !ok {
		return nil
	}
	ahead := peek(reader, maxVerbatim)
	// A large matrix is longer than that. An opener that stands so alone is rare, so it can afford a longer search.
	if d.maths && len(ahead) >= maxVerbatim && !bytes.Contains(ahead[len(d.open):], []byte(d.open)) {
		ahead = peek(reader, 10*limit.Formula)
	}
	end := d.end(string(ahead))
	if end == 0 && d.open == "$" && looseDollars().Match(ahead) {
		reader.Advance(1)
		return &Maths{Typed: "$", Loose: string(looseDollars().Find(ahead))}
	}
	if end == 0 || d.open == `\[` && !bracketedMaths().Match(ahead[:end]) {
		return nil
	}
	reader.Advance(end)
	if !d.maths {
		return &TemplateTag{Typed: string(ahead[:end])}
	}
	return &Maths{Typed: string(ahead[:end]), Display: d.display}
}

// peek returns about so many bytes of the rest of a paragraph.
func peek(reader text.Reader, size int) []byte {
	row, position := reader.Position()
	defer reader.SetPosition(row, position)
	var ahead []byte
	for line, _ := reader.PeekLine(); line != nil && len(ahead) < size; line, _ = reader.PeekLine() {
		ahead = append(ahead, line[:min(len(line), size)]...)
		reader.AdvanceLine()
	}
	return ahead
}

type mathsBlockParser struct{}

func (mathsBlockParser) Trigger() []byte             { return []byte(`$\`) }
func (mathsBlockParser) CanInterruptParagraph() bool { return true }
func (mathsBlockParser) CanAcceptIndentedLine() bool { return false }

func (mathsBlockParser) Close(ast.Node, text.Reader, parser.Context) {}

func (mathsBlockParser) Open(_ ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	node := &MathsBlock{}
	switch string(bytes.TrimSpace(line)) {
	case "$$":
		node.closer = "$$"
	case `\[`:
		node.closer = `\]`
	default:
		return nil, parser.NoChildren
	}
	node.Lines().Append(segment)
	reader.AdvanceToEOL()
	return node, parser.NoChildren
}

func (mathsBlockParser) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	line, segment := reader.PeekLine()
	if util.IsBlank(line) {
		return parser.Close // TeX allows none, and an unclosed $$ must not swallow the page
	}
	node.Lines().Append(segment)
	reader.AdvanceToEOL()
	if bytes.Contains(line, []byte(node.(*MathsBlock).closer)) {
		return parser.Close
	}
	return parser.Continue | parser.NoChildren
}
