package site

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"puzzlepress/render/format/widget"
)

// packFrom is how many bytes of spare pictures are worth needing a script for.
const packFrom = 1 << 20

// packSpares packs the SVGs that a page can be read without, if there are enough of them: dark and narrow variants, and slides.
func (in inliner) packSpares(page string) string {
	var pack widget.Pack
	numbers := map[string]int{} // by file name
	size, templatesOpen := 0, 0
	packed := rewrite(page, func(t *html.Token) string {
		address := attr(t, "srcset")
		switch {
		case t.Data == "template" && t.Type == html.EndTagToken:
			templatesOpen--
		case t.Data == "template":
			templatesOpen++
		case t.Data == "img" && templatesOpen > 0 && address == nil:
			address = attr(t, "src")
		case t.Data != "source", slices.Contains(t.Attr, html.Attribute{Key: "media", Val: "print"}): // printing waits for no script
			address = nil
		}
		if address == nil {
			return ""
		}
		name, data, ok := in.file(".", address.Val)
		if !ok || path.Ext(name) != ".svg" || !widget.Packable(data) {
			return ""
		}
		address.Val = widget.Blank
		if t.Data == "source" {
			address.Val = "" // the browser then shows the plain picture
		}
		if _, known := numbers[name]; !known {
			numbers[name] = pack.Add(data)
		}
		size += len(data)
		t.Attr = append(t.Attr, html.Attribute{Key: "data-packed", Val: strconv.Itoa(numbers[name])})
		return ""
	})
	if size < packFrom {
		return page
	}
	end := strings.LastIndex(packed, "</body>")
	if end < 0 {
		end = len(packed)
	}
	return packed[:end] + pack.Script() + packed[end:]
}
