package page

import (
	"strconv"
	"strings"

	"puzzlepress/render/markdown"
)

// Markdown returns the block in portable Markdown, as the text before its caption and the text after.
func (b *Block) Markdown(captioned bool) (before, after string) {
	var parts []string
	if b.Drawn() {
		parts = append(parts, "!["+markdown.Escape(b.AltText())+"]("+b.page.URL(b.figure().Portable)+")")
	}
	if b.Photo != nil {
		parts = append(parts, "!["+markdown.Escape(b.Alt)+"]("+strings.ReplaceAll(b.Photo.Portable, " ", "%20")+")")
	}
	if b.data != nil {
		parts = append(parts, b.data.markdown())
		after = " ([CSV](" + b.csv + "))"
	}
	for _, widget := range b.Widgets {
		if text := strings.TrimSpace(widget.Markdown); text != "" {
			parts = append(parts, text)
		}
	}
	if b.Kind != plainKind || captioned {
		parts = append(parts, b.MarkdownLabel())
	}
	return strings.Join(parts, "\n\n"), after
}

// MarkdownLabel starts a caption, and is what cross-references lead to.
func (b *Block) MarkdownLabel() string {
	if b.Kind == plainKind {
		return markdownAnchor(b.ID)
	}
	return markdownAnchor(b.ID) + "**" + markdown.Escape(b.Label()) + ".**"
}

// markdownAnchor returns the only form of link target that every Markdown reader knows.
func markdownAnchor(id string) string { return `<a id="` + id + `"></a>` }

func (d tableData) markdown() string {
	var out strings.Builder
	line := func(cell func(column int) string) {
		for column := range d.Header {
			out.WriteString("| " + cell(column) + " ")
		}
		out.WriteString("|\n")
	}
	line(func(column int) string { return markdown.Escape(d.Header[column]) })
	line(func(column int) string {
		if d.numeric(column) {
			return "--:"
		}
		return "---"
	})
	for _, row := range d.Rows {
		line(func(column int) string { return row[column].markdown() })
	}
	return strings.TrimSuffix(out.String(), "\n")
}

func (c tableCell) markdown() string {
	if c.code && c.text != "" && !strings.ContainsAny(c.text, "`|\n") {
		return "`" + c.text + "`"
	}
	return markdown.Escape(c.text)
}

// A printed block reaches the Markdown parser as its caption between two
// comments, so that links in the caption are checked like any others.
const (
	blockOpen  = markdown.PlacedMark + " "
	blockClose = markdown.PlacedMark + "-end-->"
	// captionMark keeps a caption such as "1. Start" from being read as a list.
	captionMark = ":"
)

// Lines returns what stands for the block while its page is parsed.
func (b *Block) Lines() []string {
	lines := []string{blockOpen + strconv.Itoa(b.index) + "-->"}
	if caption := strings.Join(strings.Fields(b.Caption), " "); caption != "" {
		lines = append(lines, captionMark+" "+caption)
	}
	return append(lines, blockClose)
}

// indentAfter returns what the next line must start with to stay in the same quotes
// and lists as a line that starts with lead. It reports false if lead holds text.
func indentAfter(lead string) (indent string, bare bool) {
	var out strings.Builder
	for lead != "" {
		digits := len(lead) - len(strings.TrimLeft(lead, "0123456789"))
		rest := lead[digits:]
		switch {
		case strings.ContainsAny(lead[:1], " \t>"):
			out.WriteByte(lead[0])
			lead = lead[1:]
		case len(rest) >= 2 && rest[1] == ' ' && (digits > 0 && strings.ContainsAny(rest[:1], ".)") || digits == 0 && strings.ContainsAny(rest[:1], "-+*")):
			out.WriteString(strings.Repeat(" ", digits+1))
			lead = rest[1:]
		default:
			return out.String(), false
		}
	}
	return out.String(), true
}
