package markdown

import (
	"strings"
	"unicode"

	"puzzlepress/internal/prose"
)

const keyword = "puzzlepress"

// recipeOf reports whether a comment declares a figure, and returns its recipe,
// which may be empty. The text may keep its <!-- and -->. Each line break, with
// the indentation round it, counts as one space.
func recipeOf(text string) (recipe string, ok bool) {
	name, rest, ok := strings.Cut(inner(text), ":")
	if !ok || !strings.EqualFold(strings.TrimSpace(name), keyword) {
		return "", false
	}
	var lines []string
	for line := range strings.Lines(rest) {
		line = strings.TrimSpace(line)
		if line != "" {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, " "), true
}

// nearMiss says what is wrong with a comment that is almost a figure comment,
// and returns "" for any other. Passing over one in silence would leave its
// image stale for good.
func nearMiss(text string) string {
	text = inner(text)
	end := strings.IndexFunc(text, func(r rune) bool { return r == ':' || unicode.IsSpace(r) })
	if _, ok := recipeOf(text); ok || end < 0 {
		return ""
	}
	name := text[:end]
	switch {
	case strings.EqualFold(name, keyword):
		return `this comment is passed over: a figure comment has a colon, "puzzlepress:"`
	case text[end] == ':':
		if hint := prose.Suggest(name, []string{keyword}); hint != "" {
			return "this comment is passed over: it starts with " + name + hint
		}
	}
	return ""
}

// dashed reports whether text starts with a figure comment whose opening hyphens
// an editor has turned into a dash, which leaves it as ordinary text.
func dashed(text string) bool {
	after, ok := strings.CutPrefix(text, "<!")
	rest := strings.TrimLeft(after, "-–—−")
	return ok && strings.ContainsAny(after[:len(after)-len(rest)], "–—−") && strings.HasPrefix(strings.ToLower(strings.TrimSpace(rest)), keyword)
}

// inner strips the delimiters, and the third hyphen that Pandoc's users add to each.
func inner(text string) string {
	text = strings.TrimSpace(text)
	text = strings.TrimSuffix(strings.TrimPrefix(text, "<!--"), "-->")
	if rest, ok := strings.CutPrefix(text, "-"); ok {
		text = rest
		if rest, ok := strings.CutSuffix(text, " -"); ok {
			text = rest
		}
	}
	return strings.TrimSpace(text)
}
