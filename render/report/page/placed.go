package page

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark/ast"
)

var (
	kindBlock   = ast.NewNodeKind("Block")
	kindPicture = ast.NewNodeKind("Picture")
)

// A blockNode is a figure, a table or a widget. Its children are its caption.
type blockNode struct {
	ast.BaseBlock
	block *Block
}

// A pictureNode is a declared image that stands in a line of text, and so has no number.
type pictureNode struct {
	ast.BaseInline
	block *Block
}

func (*blockNode) Kind() ast.NodeKind   { return kindBlock }
func (*blockNode) Dump([]byte, int)     {}
func (*pictureNode) Kind() ast.NodeKind { return kindPicture }
func (*pictureNode) Dump([]byte, int)   {}

// findPlaced turns the lines that a template wrote for each block into a node.
func (d *Document) findPlaced() {
	found := map[int]bool{}
	for _, open := range all[*ast.HTMLBlock](d.root) {
		text, start := d.rawText(open)
		index, ok := strings.CutPrefix(strings.TrimSpace(text), blockOpen)
		if b := d.page.Block(strings.TrimSuffix(index, "-->")); ok && b != nil && d.takePlaced(open, b) {
			found[start+strings.Index(text, blockOpen)] = true
		}
	}
	for offset := 0; ; offset++ {
		next := bytes.Index(d.src[offset:], []byte(blockOpen))
		if next < 0 {
			return
		}
		offset += next
		if !found[offset] {
			d.fail(d.text.PlaceOf(offset), "a figure or table cannot stand in code or HTML; do not indent it, and leave a blank line above it")
		}
	}
}

func (d *Document) takePlaced(open *ast.HTMLBlock, b *Block) bool {
	parent, node := open.Parent(), &blockNode{block: b}
	caption, closing := ast.Node(nil), open.NextSibling()
	if closing != nil && closing.Kind() != ast.KindHTMLBlock {
		caption, closing = closing, closing.NextSibling()
	}
	if closing == nil || parent == nil {
		return false
	}
	if text, _ := d.rawText(closing); strings.TrimSpace(text) != blockClose {
		return false
	}
	start := open.Pos()
	_, captionStart := d.lineAround(start)
	captionStop := captionStart
	if caption != nil {
		mark, ok := caption.FirstChild().(*ast.Text)
		if !ok {
			return false
		}
		mark.Segment.Start = min(mark.Segment.Start+len(captionMark), mark.Segment.Stop)
		captionStart = mark.Segment.Start
		_, captionStop = d.lineAround(captionStart)
		adopt(node, caption)
		parent.RemoveChild(parent, caption)
	}
	_, stop := d.lineAround(closing.Pos())
	d.rewritePlaced(b, edit{start: start, stop: captionStart}, edit{start: captionStop, stop: stop})
	node.SetPos(start)
	parent.RemoveChild(parent, closing)
	parent.ReplaceChild(parent, open, node)
	return true
}

// rewritePlaced puts a block's Markdown round its caption, with a blank line on either side.
func (d *Document) rewritePlaced(b *Block, before, after edit) {
	newline := "\n" + d.indentAt(before.start)
	captioned := before.stop != after.start
	var above, below string
	start, _ := d.lineAround(before.start)
	startsItem := "\n"+string(d.src[start:before.start]) != newline
	if start > 0 && !d.blankLine(start-1) && !startsItem && !bytes.HasSuffix(d.src[:start-1], []byte(blockClose)) {
		above = "\n"
	}
	if after.stop < len(d.src) && !d.blankLine(after.stop+1) {
		below = strings.TrimRight(newline, " ")
	}
	before.text = func() string {
		text, _ := b.Markdown(captioned)
		return strings.ReplaceAll(above+text, "\n", newline)
	}
	after.text = func() string {
		_, text := b.Markdown(captioned)
		return text + below
	}
	d.edits = append(d.edits, before, after)
}
