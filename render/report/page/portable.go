package page

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/util"
	"golang.org/x/net/html"

	"puzzlepress/render/markdown"
)

// An edit replaces part of the source in the portable Markdown.
type edit struct {
	start, stop int
	text        func() string // called once the pictures are drawn
}

// Markdown returns the page for any Markdown reader. It is the source, but for
// what only puzzlepress would understand. Call Resolve first.
func (d *Document) Markdown() []byte {
	slices.SortStableFunc(d.edits, func(a, b edit) int { return cmp.Or(a.start-b.start, a.stop-b.stop) })
	var out []byte
	done := 0
	for _, e := range d.edits {
		if e.start >= done { // links that share a definition each edit it
			out = append(append(out, d.src[done:e.start]...), e.text()...)
			done = e.stop
		}
	}
	out = append(out, d.src[done:]...)
	return append(bytes.Trim(out, "\n"), '\n')
}

func (d *Document) replace(start, stop int, text string) {
	d.edits = append(d.edits, edit{start, stop, func() string { return text }})
}

// lineAround returns the start and the end of the line that holds an offset.
func (d *Document) lineAround(offset int) (start, stop int) {
	start = bytes.LastIndexByte(d.src[:offset], '\n') + 1
	if length := bytes.IndexByte(d.src[offset:], '\n'); length >= 0 {
		return start, offset + length
	}
	return start, len(d.src)
}

// indentAt returns what keeps a new line in the same lists and quotes as an offset.
func (d *Document) indentAt(offset int) string {
	start, _ := d.lineAround(offset)
	indent, _ := indentAfter(string(d.src[start:offset]))
	return indent
}

// replaceDestination edits a destination where it was written, be that in the
// link or in a definition. goldmark keeps no position for it, but slices it from the source.
func (d *Document) replaceDestination(destination []byte, text string) {
	start := cap(d.src) - cap(destination)
	if len(destination) > 0 && start >= 0 && start < len(d.src) && &d.src[start] == &destination[0] {
		d.replace(start, start+len(destination), text)
	}
}

func (d *Document) blankLine(offset int) bool {
	start, stop := d.lineAround(offset)
	return len(bytes.Trim(d.src[start:stop], "> \t")) == 0
}

// The portable Markdown is published too, so it must not hold what the HTML keeps from readers:
// comments, and the footnotes and link definitions that nothing uses, as in "[//]: # (a note)".

// dropComments also gathers the rest of the page's own HTML.
func (d *Document) dropComments() {
	if !bytes.Contains(d.src, []byte("<")) {
		return
	}
	var own strings.Builder
	for _, n := range all[ast.Node](d.root) {
		for _, t := range d.tags(n) {
			switch {
			case t.Type != html.CommentToken || !strings.HasPrefix(t.raw, "<!--"):
				own.WriteString(t.raw)
			case !strings.HasPrefix(t.raw, markdown.PlacedMark):
				text, _ := d.rawText(n)
				if n.Type() == ast.TypeBlock && strings.TrimSpace(text) == strings.TrimSpace(t.raw) {
					d.dropBlock(n, t.start, t.stop)
				} else {
					d.drop(t.start, t.stop)
				}
			}
		}
	}
	d.OwnHTML = own.String()
}

// brokenComment matches the start of a comment, also with the dash that an editor makes of two hyphens.
var brokenComment = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`<!(?:--|[–—])`) })

// refuseBrokenComments finds a comment that Markdown has taken for text, which readers would see.
func (d *Document) refuseBrokenComments() {
	starts := brokenComment().FindAllIndex(d.src, -1)
	if starts == nil {
		return
	}
	for n := range everyNode(d.root) {
		text, ok := n.(*ast.Text)
		if !ok || text.IsRaw() {
			continue
		}
		next, _ := slices.BinarySearchFunc(starts, text.Segment.Start, func(start []int, offset int) int { return start[0] - offset })
		if next == len(starts) || starts[next][0] >= text.Segment.Stop {
			continue
		}
		if at := starts[next][0]; at == 0 || d.src[at-1] != '\\' {
			d.fail(d.text.PlaceOf(at), `readers would see this comment: write it from <!-- to -->, and start it on a line of its own if it holds a blank line; to show it, write \<`)
		}
	}
}

func (d *Document) dropUnusedFootnotes() {
	if !bytes.Contains(d.src, []byte("[^")) {
		return
	}
	for _, footnote := range all[*east.Footnote](d.root) {
		if footnote.Index >= 0 {
			continue
		}
		last := footnote.Pos()
		for _, n := range all[ast.Node](footnote) {
			if n.Type() == ast.TypeBlock && n.Lines().Len() > 0 {
				last = max(last, n.Lines().At(n.Lines().Len()-1).Start)
			}
		}
		// What closes a block, such as a fence, is in no node's lines.
		_, stop := d.lineAround(last)
		for bytes.HasPrefix(d.src[stop:], []byte("\n    ")) || bytes.HasPrefix(d.src[stop:], []byte("\n\t")) {
			_, stop = d.lineAround(stop + 1)
		}
		d.drop(footnote.Pos(), stop)
	}
}

func (d *Document) dropUnusedDefinitions() {
	if !bytes.Contains(d.src, []byte("]:")) {
		return
	}
	used := map[string]bool{}
	for _, n := range all[ast.Node](d.root) {
		if link, ok := n.(*ast.Link); ok && link.Reference != nil {
			used[util.ToLinkReference(link.Reference.Value)] = true
		} else if image, ok := n.(*ast.Image); ok && image.Reference != nil {
			used[util.ToLinkReference(image.Reference.Value)] = true
		}
	}
	for _, definition := range all[*ast.LinkReferenceDefinition](d.root) {
		if !used[util.ToLinkReference(definition.Label)] {
			d.dropBlock(definition, definition.Pos(), definition.Lines().At(definition.Lines().Len()-1).Stop)
		}
	}
}

// dropBlock leaves something in the place of a block that alone keeps its neighbours apart.
func (d *Document) dropBlock(n ast.Node, start, stop int) {
	before, after := n.PreviousSibling(), n.NextSibling()
	lineStart, _ := d.lineAround(start)
	_, lineStop := d.lineAround(stop)
	switch {
	case before == nil || after == nil:
		d.drop(start, stop)
	case before.Kind() == ast.KindList && (after.Kind() == ast.KindList || after.Kind() == ast.KindCodeBlock):
		d.replace(start, stop, "<!-- -->")
	case lineStart > 0 && lineStop < len(d.src) && !d.blankLine(lineStart-1) && !d.blankLine(lineStop+1):
		d.replace(start, stop, "")
	default:
		d.drop(start, stop)
	}
}

// drop takes text out of the portable Markdown, with its lines if it has them to itself.
func (d *Document) drop(start, stop int) {
	lineStart, _ := d.lineAround(start)
	_, lineStop := d.lineAround(stop)
	switch {
	case len(bytes.TrimSpace(d.src[stop:lineStop])) > 0:
	case len(bytes.Trim(d.src[lineStart:start], "> \t")) > 0:
		start, stop = len(bytes.TrimRight(d.src[:start], " ")), lineStop // two spaces left at the end would break the line
	default:
		start, stop = max(lineStart-1, 0), lineStop
		if lineStart > 0 && stop < len(d.src) && d.blankLine(lineStart-1) && d.blankLine(stop+1) {
			_, stop = d.lineAround(stop + 1)
		}
	}
	d.replace(start, stop, "")
}
