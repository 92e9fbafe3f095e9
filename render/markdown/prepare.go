package markdown

import (
	"regexp"
	"strings"
)

// prepare makes a post fit for a plain parser, and leaves every line on its number.
func (p *pairer) prepare(text string, syntax Syntax) string {
	if !strings.Contains(text, "{") {
		return text
	}
	if strings.Contains(text, "highlight") || strings.Contains(text, "endcodeblock") {
		text = p.replace(text, pattern().highlight, func(code []string, line int) string {
			p.account(code[0], line)
			return "code" + lineBreaks(code[0])
		})
	}
	if strings.Contains(text, "endcomment") {
		text = pattern().commentedOut.ReplaceAllStringFunc(text, func(hidden string) string {
			// A lookalike stays on its line as plain text, so that a fence round it still makes it an example.
			var b strings.Builder
			done := 0
			for line := range lookalikes(hidden, 0) {
				b.WriteString(strings.Repeat("\n", line-done) + "%%" + keyword + ":")
				done = line
			}
			return "code" + b.String() + lineBreaks(hidden)[done:]
		})
	}
	// Docusaurus reads .md files as MDX too.
	if syntax == MDX || syntax == Markdown && pattern().jsFigure.MatchString(text) {
		text = p.replace(text, pattern().jsComment, func(parts []string, line int) string {
			opening, inside, closing := parts[1], parts[2], parts[3]
			if strings.HasSuffix(opening, "**") {
				inside = pattern().jsMargin.ReplaceAllLiteralString(inside, "\n")
			}
			p.scripts[line] = true
			return "<!--" + lineBreaks(opening) + inside + lineBreaks(closing) + "-->"
		})
		text = pattern().jsxValue.ReplaceAllStringFunc(text, mask)
	}
	return pattern().tag.ReplaceAllStringFunc(text, mask)
}

// replace gives with each match, its groups, and the line on which it starts.
func (p *pairer) replace(text string, re *regexp.Regexp, with func(parts []string, line int) string) string {
	var b strings.Builder
	done, line := 0, p.firstLine
	for _, at := range re.FindAllStringIndex(text, -1) {
		before, match := text[done:at[0]], text[at[0]:at[1]]
		line += strings.Count(before, "\n")
		b.WriteString(before + with(re.FindStringSubmatch(match), line))
		done, line = at[1], line+strings.Count(match, "\n")
	}
	return b.String() + text[done:]
}

func lineBreaks(text string) string {
	return strings.Repeat("\n", strings.Count(text, "\n"))
}

// In a template tag these would end an address or an attribute, so they pass the
// parsers as Unicode's noncharacters, which are set aside for such use.
const (
	masked    = " \t\"'<>(),"
	firstMask = '\ufdd0'
)

func mask(tag string) string {
	if strings.Contains(tag, "<!--") || strings.Contains(tag, "-->") {
		return tag
	}
	return strings.Map(func(r rune) rune {
		if i := strings.IndexRune(masked, r); i >= 0 {
			return firstMask + rune(i)
		}
		return r
	}, tag)
}

func unmask(text string) string {
	return strings.Map(func(r rune) rune {
		if i := int(r - firstMask); 0 <= i && i < len(masked) {
			return rune(masked[i])
		}
		return r
	}, text)
}
