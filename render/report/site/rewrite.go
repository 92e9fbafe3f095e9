package site

import (
	"slices"
	"strings"

	"golang.org/x/net/html"

	"puzzlepress/render/markdown"
)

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
