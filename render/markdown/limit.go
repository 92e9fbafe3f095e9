package markdown

import (
	"fmt"
	"strings"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/prose"
)

// CheckLimits refuses Markdown on which goldmark would take quadratic time or memory. The line counts from 1.
func CheckLimits(text string) (line int, err error) {
	for row := range strings.Lines(text) {
		line++
		markers := row[:len(row)-len(strings.TrimLeft(row, " \t>-*+0123456789.)"))]
		depth := 0
		for _, marker := range []string{">", "- ", "* ", "+ ", ". ", ") "} {
			depth += strings.Count(strings.ReplaceAll(markers, "\t", " "), marker)
		}
		if depth > limit.MarkdownDepth {
			return line, fmt.Errorf("quotes and lists nest deeper than the limit of %d", limit.MarkdownDepth)
		}
		if strings.Count(row, "](")+strings.Count(row, "]:") > limit.MarkdownLinks {
			return line, fmt.Errorf("this line has more links than the limit of %s", prose.Number(limit.MarkdownLinks))
		}
	}
	return checkParagraphs(text)
}
