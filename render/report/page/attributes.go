package page

import (
	"bytes"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"puzzlepress/internal/limit"
)

// An attributes node is a list in braces after a heading, an image or a link,
// as Hugo, MkDocs and Pandoc write it: { #id width="300" }. Jekyll's starts with
// a colon and may stand anywhere. goldmark's own reader takes only headings, and no 50%.
// Classes and other keys are dropped, since they belong to another site's theme.
type attributes struct {
	ast.BaseInline
	id, width, height string
	start, stop       int
}

func (*attributes) Kind() ast.NodeKind { return kinds().attributes }
func (*attributes) Dump([]byte, int)   {}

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
	node := &attributes{start: segment.Start, stop: segment.Start + len(list)}
	for _, m := range attributeForms().one.FindAllStringSubmatch(string(list), -1) {
		switch value := m[4] + m[5] + m[6]; {
		case m[1] == "#":
			node.id = m[2]
		case m[3] == "width":
			node.width = value
		case m[3] == "height":
			node.height = value
		}
	}
	reader.Advance(len(list))
	return node
}

// takeAttributes moves each list from the tree to what it describes. One that gives some other text an id stays.
func (d *Document) takeAttributes() {
	for _, a := range all[*attributes](d.root) {
		parent, before := a.Parent(), a.PreviousSibling()
		alone := parent.ChildCount() == 1 && parent.Kind() == ast.KindParagraph
		var owner ast.Node
		switch {
		case before != nil && before.Kind() == ast.KindImage:
			owner = before
		case parent.Kind() == ast.KindHeading:
			owner = parent
			if words, ok := before.(*ast.Text); ok && a.NextSibling() == nil {
				words.Segment = words.Segment.TrimRightSpace(d.src)
			}
		case alone && parent.PreviousSibling() != nil && parent.PreviousSibling().Kind() == ast.KindHeading:
			owner = parent.PreviousSibling()
		}
		if a.id == "" || before != nil && owner == before {
			d.replace(a.start, a.stop, "")
		} else {
			d.replace(a.start, a.stop, markdownAnchor(a.id))
		}
		if owner == nil && a.id != "" {
			continue
		}
		if owner != nil && d.described[owner].id == "" {
			d.described[owner] = *a
		}
		if parent.RemoveChild(parent, a); alone {
			parent.Parent().RemoveChild(parent.Parent(), parent)
		}
	}
}

// pixels reads a length such as 300 or 300px, and returns 0 for any other.
func pixels(length string) int {
	n, _ := strconv.Atoi(strings.TrimSuffix(length, "px"))
	return min(max(n, 0), limit.Side)
}

// size returns the width and height attributes of an image whose own size, if known, is given.
func (a attributes) size(ownWidth, ownHeight int) (width, height string) {
	if share, ok := strings.CutSuffix(a.width, "%"); ok && pixels(share) > 0 {
		return a.width, ""
	}
	w, h := pixels(a.width), pixels(a.height)
	switch {
	case ownWidth <= 0 || ownHeight <= 0:
	case w > 0:
		h = otherSide(ownHeight, ownWidth, w)
	case h > 0:
		w = otherSide(ownWidth, ownHeight, h)
	default:
		w, h = ownWidth, ownHeight
	}
	if w > 0 {
		width = strconv.Itoa(w)
	}
	if h > 0 {
		height = strconv.Itoa(h)
	}
	return width, height
}
