package markdown

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/net/html"
)

// html reads a page, or a piece of a Markdown post, that starts on the given line.
// If embedded is not nil, it gets text that starts like a Markdown image.
func (p *pairer) html(text string, line int, embedded func(text string, line int)) {
	tokens := html.NewTokenizer(strings.NewReader(text))
	for {
		kind := tokens.Next()
		raw := string(tokens.Raw())
		switch kind {
		case html.ErrorToken:
			return
		case html.CommentToken:
			p.comment(raw, line)
		case html.TextToken:
			if p.code > 0 {
				p.account(raw, line)
			}
			p.htmlText(raw, line, embedded)
		case html.StartTagToken, html.SelfClosingTagToken:
			tag := tokens.Token()
			if tag.Data == "noscript" || kind == html.SelfClosingTagToken {
				tokens.NextIsNotRawText()
			}
			p.openTag(tag, line)
		case html.EndTagToken:
			p.closeTag(tokens.Token().Data)
		}
		line += strings.Count(raw, "\n")
	}
}

func (p *pairer) htmlText(text string, line int, embedded func(text string, line int)) {
	for p.waiting {
		rest := strings.TrimLeftFunc(text, unicode.IsSpace)
		if rest == "" {
			return
		}
		line += strings.Count(text[:len(text)-len(rest)], "\n")
		if n := p.templateTag(rest, line); n > 0 {
			text, line = rest[n:], line+strings.Count(rest[:n], "\n")
			continue
		}
		if embedded != nil && strings.HasPrefix(strings.TrimPrefix(rest, "["), "![") {
			embedded(rest, line)
		}
		p.words()
	}
}

func (p *pairer) openTag(tag html.Token, line int) {
	if isCode(tag.Data) && tag.Type == html.StartTagToken {
		p.code++
		p.end()
	}
	if isBlock(tag.Data) && tag.Type == html.StartTagToken && !p.inLine {
		p.wrappers = append(p.wrappers, wrapperOf(tag))
	}
	if !p.waiting {
		return
	}
	at := func(attribute string, form Form) Image {
		return Image{Line: line, Address: unmasked(tag, attribute), Form: form}
	}
	switch tag.Data {
	case "source":
		p.sources = append(p.sources, p.srcset(tag, Image{Line: line, Form: Tag, Variant: p.media(unmasked(tag, "media"))})...)
	case "img", "image", "embed": // MDX sites have an <Image> component
		p.image(at("src", Tag), unmasked(tag, "class")+" "+unmasked(tag, "classname"), p.srcset(tag, Image{Line: line, Form: Tag})...)
	case "iframe":
		frame := at("src", Tag)
		frame.Height = heightIn("height=" + unmasked(tag, "height") + ";" + unmasked(tag, "style"))
		p.image(frame, "")
	case "object":
		p.image(at("data", Tag), "")
	case "a":
		p.openLink(at("href", TagLink))
	}
}

func (p *pairer) closeTag(name string) {
	switch {
	case isCode(name):
		p.code = max(p.code-1, 0)
	case isBlock(name):
		p.wrappers = p.wrappers[:max(len(p.wrappers)-1, 0)]
	case name == "picture":
		p.end()
	case name == "a":
		p.link = nil
	}
}

func isCode(tag string) bool { return tag == "pre" || tag == "code" }

func isBlock(tag string) bool {
	return slices.Contains([]string{"figure", "div", "p", "center", "details", "section", "aside", "table"}, tag)
}

func wrapperOf(tag html.Token) Wrapper {
	if slices.ContainsFunc(tag.Attr, func(a html.Attribute) bool { return a.Key == "markdown" && a.Val != "0" }) {
		return MarkdownWrapper
	}
	return PlainWrapper
}

func unmasked(tag html.Token, key string) string {
	return strings.TrimSpace(unmask(Attribute(tag, key)))
}

// heightIn returns the last height in pixels that attributes or a style give, or 0.
func heightIn(text string) (pixels int) {
	for _, match := range pattern().height.FindAllStringSubmatch(text, -1) {
		if match[2] == "" || match[2] == "px" {
			pixels, _ = strconv.Atoi(match[1]) // it has few digits
		}
	}
	return pixels
}
