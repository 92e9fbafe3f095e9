package page

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// An Outline is what other pages need to know of a page.
type Outline struct {
	// Title is the text of the level-1 heading that the page starts with, if it does.
	Title string
	// Labels has the id of each heading, figure, table and anchor.
	Labels map[string]Label
}

// A Label is what a link with no text reads.
type Label struct {
	Text     string
	Numbered bool // it is a figure's or a table's
}

// ID returns the id that a link means. Generators differ in what they keep of a
// heading's accents and punctuation, so an unknown id means the one that has the same letters and digits.
func (o Outline) ID(written string) string {
	wanted := skeleton(written)
	if _, known := o.Labels[written]; known || wanted == "" || written == "top" {
		return written
	}
	found := written
	for id := range o.Labels {
		if skeleton(id) != wanted {
			continue
		}
		if found != written {
			return written
		}
		found = id
	}
	return found
}

// skeleton reduces an id to its letters and digits. It keeps a gap between two digits, since step-1-2 is not step-12.
func skeleton(id string) string {
	var kept strings.Builder
	afterDigit, gap := false, false
	for _, r := range norm.NFKD.String(id) {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			gap = gap || r == '-'
			continue
		}
		if gap && afterDigit && unicode.IsDigit(r) {
			kept.WriteByte('-')
		}
		kept.WriteRune(unicode.ToLower(r))
		afterDigit, gap = unicode.IsDigit(r), false
	}
	return kept.String()
}
