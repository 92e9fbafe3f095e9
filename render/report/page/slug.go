package page

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// slug makes a heading's id. It is GitHub's for most headings, so that links work in the portable Markdown too.
func slug(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return '-'
		case r == '-' || r == '_' || unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark):
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFC.String(strings.TrimSpace(text)))
}

// gitHubSlug differs from slug where GitHub drops more: the likes of ³ and ½, and any space but the plain one.
func gitHubSlug(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ' || r == '-':
			return '-'
		case unicode.In(r, unicode.Letter, unicode.Mark, unicode.Nd, unicode.Nl, unicode.Pc):
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFC.String(text))
}
