package markdown

import (
	"strings"
)

// Escape turns text into Markdown that reads as that text, on one line.
func Escape(text string) string {
	var b strings.Builder
	text = strings.Join(strings.Fields(text), " ")
	digits := len(text) - len(strings.TrimLeft(text, "0123456789"))
	for i, r := range text {
		rest := text[i+1:]
		startsList := i == digits && (rest == "" || rest[0] == ' ') && (i > 0 && (r == '.' || r == ')') || i == 0 && (r == '-' || r == '+'))
		startsRule := i == 0 && strings.HasPrefix(text, "--")
		startsCallout := i == 0 && strings.ContainsRune("!?=:", r) && strings.HasPrefix(rest, string(r))
		switch {
		case r == '[':
			b.WriteString("&#91;") // a backslash here would open TeX maths
			continue
		case startsList, startsRule, startsCallout, strings.ContainsRune("\\`*_]<>&|~$#{", r):
			b.WriteByte('\\')
		}
		b.WriteRune(r)
	}
	return b.String()
}
