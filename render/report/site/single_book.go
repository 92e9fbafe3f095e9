package site

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"puzzlepress/internal/sitepath"
	"puzzlepress/render/markdown"
)

// A chapter is a page of the site. Heading and Content are HTML.
type chapter struct{ Name, ID, Heading, Byline, Content string }

// A book is every chapter in a row. Links between them lead to ids, and other
// addresses start at the top of the site.
type book struct {
	Heading string // of the first chapter, which the layout prints
	Content string

	chapters []chapter
	ids      []map[string]string // what each chapter's ids became; "" is its start
}

// bind joins chapters. An id keeps its name unless an earlier chapter has it.
func bind(chapters []chapter) *book {
	b := &book{chapters: chapters}
	taken := map[string]bool{}
	for i, c := range chapters {
		ids := map[string]string{}
		freeName := func(id string) string {
			name := id
			for taken[name] {
				name += "-" + strconv.Itoa(i+1)
			}
			taken[name] = true
			return name
		}
		ids[""] = freeName(cmp.Or(c.ID, "page-"+strconv.Itoa(i+1)))
		ids[c.ID] = ids[""]
		rewrite(c.Heading+c.Content, func(t *html.Token) string {
			if id := attr(t, "id"); id != nil && ids[id.Val] == "" {
				ids[id.Val] = freeName(id.Val)
			}
			return ""
		})
		b.ids = append(b.ids, ids)
	}
	var content strings.Builder
	for i, c := range chapters {
		heading := b.relink(i, c.Heading)
		if i == 0 {
			b.Heading = heading
		} else {
			content.WriteString(`<h1 class="chapter" id="` + html.EscapeString(b.ID(i, "")) + `">` + heading + "</h1>\n")
		}
		if c.Byline != "" {
			content.WriteString(`<p class="byline">` + html.EscapeString(c.Byline) + "</p>\n")
		}
		content.WriteString(b.relink(i, c.Content))
	}
	b.Content = content.String()
	return b
}

// ID returns what an id of a chapter is called in the book. The empty id is the chapter's start.
func (b *book) ID(chapter int, id string) string { return cmp.Or(b.ids[chapter][id], id) }

// Start returns the id that the page of a name starts at.
func (b *book) Start(name string) (string, bool) {
	if i := b.index(name); i >= 0 {
		return b.ID(i, ""), true
	}
	return "", false
}

func (b *book) index(name string) int {
	return slices.IndexFunc(b.chapters, func(c chapter) bool { return c.Name == name })
}

func (b *book) relink(chapter int, text string) string {
	figure := ""
	return rewrite(text, func(t *html.Token) string {
		for i, a := range t.Attr {
			switch a.Key {
			case "id", "for", "aria-labelledby", "aria-describedby", "aria-controls":
				ids := strings.Fields(a.Val)
				for j, id := range ids {
					ids[j] = b.ID(chapter, id)
				}
				t.Attr[i].Val = strings.Join(ids, " ")
			default:
				t.Attr[i].Val = markdown.MapAddresses(a, func(address string) string { return b.address(chapter, address) })
			}
		}
		if id := attr(t, "id"); id != nil {
			figure = id.Val
		}
		// A browser will not open a data: address, and the script enlarges the image without one.
		if class, href := attr(t, "class"), attr(t, "href"); class != nil && href != nil && class.Val == "zoom" {
			href.Val = "#" + figure
		}
		return ""
	})
}

func (b *book) address(chapter int, text string) string {
	address := sitepath.ParseAddress(text)
	if address.Remote {
		return text
	}
	if address.Path != "" {
		name := sitepath.Join(path.Dir(b.chapters[chapter].Name), address.Path)
		chapter = b.index(name)
		if chapter < 0 {
			return sitepath.URL(".", name)
		}
	}
	return "#" + b.ID(chapter, address.Fragment)
}
