package page

import (
	"bytes"
	"cmp"
	"slices"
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
