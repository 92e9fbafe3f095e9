package markdown

import (
	"bufio"
	"bytes"
	"html"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	goldhtml "github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"
)

// Lines converts between the offsets in a text and the numbers of its lines.
type Lines struct {
	first  int
	starts []int
}

// LinesOf indexes a text that starts on the given line.
func LinesOf(source []byte, first int) Lines {
	l := Lines{first: first, starts: []int{0}}
	for i, c := range source {
		if c == '\n' {
			l.starts = append(l.starts, i+1)
		}
	}
	return l
}

// At returns the line that holds an offset.
func (l Lines) At(offset int) int {
	started, _ := slices.BinarySearch(l.starts[1:], offset+1)
	return l.first + started
}

// Start returns the offset at which a line starts.
func (l Lines) Start(line int) int { return l.starts[line-l.first] }

// Segments returns the lines of an HTML block or an inline tag, without the quote marks and indents round them.
func Segments(n ast.Node) []text.Segment {
	switch n := n.(type) {
	case *ast.RawHTML:
		return n.Segments.Sliced(0, n.Segments.Len())
	case *ast.HTMLBlock:
		lines := slices.Clone(n.Lines().Sliced(0, n.Lines().Len()))
		if n.HasClosure() {
			lines = append(lines, n.ClosureLine)
		}
		return lines
	}
	return nil
}

// RawText joins a node's Segments, and returns the offset of the first.
func RawText(n ast.Node, source []byte) (text string, start int) {
	var b strings.Builder
	for i, line := range Segments(n) {
		if i == 0 {
			start = line.Start
		}
		b.Write(source[line.Start:line.Stop])
	}
	return b.String(), start
}

// Unescape resolves the backslash escapes and entities that goldmark leaves in
// an image's Destination. An HTML tokenizer's attributes do not need it.
func Unescape(destination []byte) string {
	if !bytes.ContainsAny(destination, `\&`) {
		return string(destination)
	}
	// goldmark's writer resolves both in one pass, so that what one yields is never read as the other.
	var escaped strings.Builder
	w := bufio.NewWriterSize(&escaped, len(destination))
	goldhtml.DefaultWriter.Write(w, destination)
	_ = w.Flush() // a Builder cannot fail
	return html.UnescapeString(escaped.String())
}
