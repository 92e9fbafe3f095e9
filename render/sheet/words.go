package sheet

import (
	"slices"
	"strings"

	"puzzlepress/render/figure"
)

// pieces returns all that is on the page, in reading order.
func (p *page) pieces() (all []*piece) {
	for _, s := range p.strips {
		all = append(all, slices.Concat(s.columns...)...)
	}
	return all
}

// title returns the page's first heading of the top level, or "".
func (p *page) title() string {
	for _, piece := range p.pieces() {
		if e := piece.of; e.isTitle() {
			return oneLine(e.Text.String())
		}
	}
	return ""
}

// words describes a page by what is on it alone, since another page may hold the answers.
// Its alt text is its start, with what the figures there show.
func (p *page) words() figure.Words {
	const enough = 700
	words := figure.Words{Title: p.title()}
	for rest := p.pieces(); len(rest) > 0; {
		e, count := rest[0].of, 1
		for count < len(rest) && rest[count].of == e {
			count++
		}
		for _, passage := range e.passages(rest[:count]) {
			if len(words.Alt) <= enough {
				words.Alt += " " + passage
			}
		}
		if words.Title == "" && len(rest[0].cells) > 0 {
			words.Title = rest[0].cells[0].natural.Title
		}
		rest = rest[count:]
	}
	words.Alt = oneLine(words.Alt)
	return words
}

// passages returns what some of an element's pieces say.
func (e *element) passages(pieces []*piece) (all []string) {
	text := e.Text.String()
	if e.Kind == Heading && !strings.ContainsAny(text, ".?!") {
		return []string{text + "."}
	}
	if text != "" && len(pieces) == e.pieceCount {
		return []string{text}
	}
	for _, p := range pieces {
		if p.says != nil {
			all = append(all, p.says())
		}
		for _, c := range p.cells {
			all = append(all, c.natural.Alt)
		}
	}
	return all
}

// oneLine closes up white space, and drops the underscores that make a line to write on.
func oneLine(text string) string {
	isRule := func(word string) bool { return strings.Trim(word, "_") == "" }
	return strings.Join(slices.DeleteFunc(strings.Fields(text), isRule), " ")
}
