package markdown

import (
	"bytes"
	"regexp"
	"sync"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// KindAttributes is the kind of Attributes.
var KindAttributes = ast.NewNodeKind("Attributes")

// Attributes are a list in braces after a heading, an image or a link,
// as Hugo, MkDocs and Pandoc write it: { #id width="300" }. Jekyll's starts with
// a colon and may stand anywhere. goldmark's own reader takes only headings, and no 50%.
// Classes and other keys are dropped, since they belong to another site's theme.
type Attributes struct {
	ast.BaseInline
	ID, Width, Height string
	Start, Stop       int
}

// Kind implements ast.Node.
func (*Attributes) Kind() ast.NodeKind { return KindAttributes }

// Dump implements ast.Node.
func (*Attributes) Dump([]byte, int) {}

type attributePatterns struct{ list, one *regexp.Regexp }

var attributeForms = sync.OnceValue(func() attributePatterns {
	const one = `([#.])([\pL\pM\pN_][\pL\pM\pN_:.-]*|-[\w-]*)|([\w-]+)=(?:"([^"]*)"|'([^']*)'|([^\s"'{},]+))`
	return attributePatterns{regexp.MustCompile(`^\{:? *(?:(?:` + one + `)[ ,]*)+\}`), regexp.MustCompile(one)}
})

type attributesParser struct{}

func (attributesParser) Trigger() []byte { return []byte("{") }

func (attributesParser) Parse(parent ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	line, segment := reader.PeekLine()
	list := attributeForms().list.Find(line[:min(len(line), maxVerbatim)])
	if list == nil {
		return nil
	}
	before := parent.LastChild()
	attached := before != nil && (before.Kind() == ast.KindImage || before.Kind() == ast.KindLink)
	// A heading may well end in the set {x=1}.
	endsHeading := parent.Kind() == ast.KindHeading && len(bytes.TrimSpace(line)) == len(list) && bytes.ContainsAny(bytes.TrimLeft(list, "{ ")[:1], "#.")
	if !attached && !endsHeading && list[1] != ':' {
		return nil
	}
	node := &Attributes{Start: segment.Start, Stop: segment.Start + len(list)}
	for _, m := range attributeForms().one.FindAllStringSubmatch(string(list), -1) {
		switch value := m[4] + m[5] + m[6]; {
		case m[1] == "#":
			node.ID = m[2]
		case m[3] == "width":
			node.Width = value
		case m[3] == "height":
			node.Height = value
		}
	}
	reader.Advance(len(list))
	return node
}
