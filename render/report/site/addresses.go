package site

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/net/html"

	"puzzlepress/render/markdown"
)

// scannerFor returns what finds the addresses in a kind of file, or nil for a kind that leads to no other file.
func scannerFor(name string) func(text string) []string {
	switch strings.ToLower(path.Ext(name)) {
	case ".html", ".htm", ".xhtml", ".svg":
		return addressesInHTML
	case ".css":
		return addressesInCSS
	case ".js", ".mjs":
		return addressesInScript
	case ".webmanifest":
		return func(text string) []string { return groupsOf(addressForms().icon, text) }
	}
	return nil
}

// Each pattern's groups are the ways to write an address. A comment matches with none, so that what it holds is passed over.
type addressPatterns struct{ css, module, icon *regexp.Regexp }

var addressForms = sync.OnceValue(func() addressPatterns {
	const (
		comment = `/\*(?s:.*?)\*/`
		quoted  = `(?:"([^"\n]*)"|'([^'\n]*)')`
	)
	return addressPatterns{
		// The last form is a candidate of an image-set.
		css:    regexp.MustCompile(`(?i)` + comment + `|url\(\s*(?:` + quoted + `|([^"')\s]*))\s*\)|@import\s*` + quoted + `|` + quoted + `\s+(?:[\d.]+x|type\()`),
		module: regexp.MustCompile(`(?m)^\s*(?://.*|` + comment + `)|\b(?:from|import)\s*\(?` + quoted),
		icon:   regexp.MustCompile(`"src"\s*:\s*` + quoted),
	}
})

func groupsOf(form *regexp.Regexp, text string) (addresses []string) {
	for _, match := range form.FindAllStringSubmatch(text, -1) {
		addresses = append(addresses, strings.Join(match[1:], ""))
	}
	return addresses
}

func addressesInCSS(text string) []string { return groupsOf(addressForms().css, text) }

// addressesInScript finds the modules that a script imports. What else it fetches is known only when it runs.
func addressesInScript(text string) []string { return groupsOf(addressForms().module, text) }

func addressesInHTML(text string) (addresses []string) {
	if text == "" {
		return nil
	}
	tokens, open := html.NewTokenizer(strings.NewReader(text)), ""
	for tokens.Next() != html.ErrorToken {
		token := tokens.Token()
		switch {
		case token.Type == html.StartTagToken || token.Type == html.SelfClosingTagToken:
			open = token.Data
			if open == "noscript" || token.Type == html.SelfClosingTagToken {
				tokens.NextIsNotRawText()
			}
			addresses = append(addresses, addressesInTag(token)...)
		case token.Type != html.TextToken:
			open = ""
		case open == "style":
			addresses = append(addresses, addressesInCSS(token.Data)...)
		case open == "script":
			addresses = append(addresses, addressesInScript(token.Data)...)
		}
	}
	return addresses
}

func addressesInTag(tag html.Token) (addresses []string) {
	for _, a := range tag.Attr {
		switch a.Key {
		case "href", "xlink:href", "src", "data-src", "poster", "data", "background":
			addresses = append(addresses, a.Val)
		case "srcset", "data-srcset", "imagesrcset":
			for _, candidate := range markdown.Candidates(a.Val) {
				addresses = append(addresses, candidate.Address)
			}
		case "style":
			addresses = append(addresses, addressesInCSS(a.Val)...)
		case "content":
			property := markdown.Attribute(tag, "property") + markdown.Attribute(tag, "name")
			if slices.Contains([]string{"og:image", "og:image:url", "og:video", "og:audio", "twitter:image"}, property) {
				addresses = append(addresses, a.Val)
			} else if _, target, ok := strings.Cut(a.Val, "="); ok && strings.EqualFold(markdown.Attribute(tag, "http-equiv"), "refresh") {
				addresses = append(addresses, strings.Trim(target, `"' `))
			}
		}
	}
	return addresses
}

// readdress passes each address in HTML through change.
func readdress(text string, change func(address string) string) string {
	return rewrite(text, func(t *html.Token) string {
		for i, a := range t.Attr {
			t.Attr[i].Val = markdown.MapAddresses(a, change)
		}
		return ""
	})
}

// rewrite passes each tag to change, which edits it or returns other HTML in its place.
func rewrite(text string, change func(*html.Token) (replacement string)) string {
	var out strings.Builder
	tokenizer := html.NewTokenizer(strings.NewReader(text))
	for {
		kind := tokenizer.Next()
		raw := string(tokenizer.Raw())
		if kind == html.ErrorToken {
			return out.String() + raw
		}
		if kind == html.StartTagToken || kind == html.EndTagToken || kind == html.SelfClosingTagToken {
			token := tokenizer.Token()
			before := slices.Clone(token.Attr)
			if replacement := change(&token); replacement != "" {
				raw = replacement
			} else if !slices.Equal(before, token.Attr) {
				raw = token.String()
			}
		}
		out.WriteString(raw)
	}
}

func attr(t *html.Token, key string) *html.Attribute {
	if i := slices.IndexFunc(t.Attr, func(a html.Attribute) bool { return a.Key == key }); i >= 0 {
		return &t.Attr[i]
	}
	return nil
}
