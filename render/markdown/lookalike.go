package markdown

import (
	"iter"
	"strings"
)

// lookalikes yields whatever starts like a figure comment, in any tool's
// spelling of a comment: its line, and that line's text up to the keyword.
func lookalikes(text string, line int) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		const longestLead = 200
		done, lineStart := 0, 0
		for colon := 0; ; colon++ {
			next := strings.IndexByte(text[colon:], ':')
			if next < 0 {
				return
			}
			colon += next
			at := len(strings.TrimRight(text[:colon], " \t")) - len(keyword)
			if at < done || !strings.EqualFold(text[at:at+len(keyword)], keyword) {
				continue
			}
			// The keyword's line is the one that no rewriting of the opening moves.
			if passed := text[done:at]; strings.Contains(passed, "\n") {
				line += strings.Count(passed, "\n")
				lineStart = done + strings.LastIndexByte(passed, '\n') + 1
			}
			done = at
			lead := text[max(at-longestLead, 0):at]
			opens := strings.HasSuffix(lead, "<!-- ") || pattern().opening.MatchString(lead)
			if opens && !yield(line, text[max(at-longestLead, lineStart):at]) {
				return
			}
		}
	}
}

// account notes that the lookalikes in a piece of the post are dealt with: read, refused, or shown as code.
func (p *pairer) account(text string, line int) {
	for line := range lookalikes(unmask(text), line) {
		p.accounted[line]++
	}
}

// warnOfUnread warns of every other lookalike, whose image would go stale unseen.
func (p *pairer) warnOfUnread(text string, syntax Syntax) {
	for line, lead := range lookalikes(text, p.firstLine) {
		p.accounted[line]--
		if p.accounted[line] >= 0 {
			continue
		}
		why := "write it as <!-- puzzlepress: … -->, outside any other comment or element; to show it as an example, put it in a code fence"
		switch {
		case strings.Contains(lead, "/_") || strings.Contains(lead, `/\*`):
			p.mistake(line, "this comment is passed over: a formatter such as Prettier has changed its asterisks; write {/* puzzlepress: … */}, and name the file .mdx so that they stay")
			continue
		case syntax == MDX:
			why = strings.Replace(why, "<!-- puzzlepress: … -->", "{/* puzzlepress: … */}", 1)
		case syntax == Markdown && (strings.HasPrefix(lead, "    ") || strings.HasPrefix(lead, "\t")):
			why = "its indent makes it code; take the indent away, or put it in a code fence if it is an example"
		}
		p.warn(line, "this comment is passed over: "+why)
	}
}
