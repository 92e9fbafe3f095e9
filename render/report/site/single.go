package site

import (
	"cmp"
	"fmt"
	"html/template"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"puzzlepress/internal/sitepath"
	"puzzlepress/render/markdown"
)

// shownAs returns the page that a link to this one opens. A single file has no lists of folders, and no missing addresses.
func (p *entry) shownAs() *entry {
	if !p.site.options.Single {
		return p
	}
	for p.source == "" {
		p = p.children[0]
	}
	if p.name == notFound {
		return p.site.chapters()[0]
	}
	return p
}

// chapters returns the pages of a single file.
func (s *Site) chapters() []*entry {
	pages := s.written()
	if len(pages) == 1 {
		return pages
	}
	return slices.DeleteFunc(pages, func(p *entry) bool { return p.name == notFound })
}

// Single checks every page's links, and returns what writes the whole site as
// one self-contained page, with the files that read gives inside it.
func (s *Site) Single(read func(name string) ([]byte, bool)) (func(io.Writer) error, error) {
	pages := s.chapters()
	parsed := make([]*parsedEntry, len(pages))
	err := s.finish(pages, func(p *parsedEntry) error {
		p.doc.DropTree()
		parsed[slices.Index(pages, p.entry)] = p
		return nil
	})
	if err != nil {
		return nil, err
	}
	chapters := make([]chapter, len(parsed))
	for i, p := range parsed {
		own := p.layoutData().Page
		chapters[i] = chapter{Name: p.Name + ".html", ID: own.ID, Heading: string(own.Heading), Content: p.content}
		if own.Lang != parsed[0].language.tag {
			marks := fmt.Sprintf(`lang="%s" dir="%s"`, html.EscapeString(own.Lang), cmp.Or(own.Direction, "ltr"))
			chapters[i].Heading, chapters[i].Content = "<span "+marks+">"+chapters[i].Heading+"</span>", "<div "+marks+">\n"+p.content+"</div>\n"
		}
		if i > 0 && (p.front.Author != "" || own.Date != "" || own.Author != parsed[0].layoutData().Page.Author) {
			chapters[i].Byline = strings.Trim(own.Author+" · "+own.Date, " ·")
		}
	}
	book := bind(chapters)

	// The first page speaks for the whole, from the top of the site.
	front := *parsed[0]
	front.Name, front.Styles, front.Scripts = "index", nil, nil
	var contents []navLink
	maths := false
	for i, p := range parsed {
		front.Styles, front.Scripts = merge(front.Styles, p.Styles), merge(front.Scripts, p.Scripts)
		maths = maths || p.doc.Maths
		entry := navLink{Text: p.title(), URL: "#" + book.ID(i, "")}
		for _, link := range p.contents() {
			entry.Children = append(entry.Children, navLink{Text: link.Text, URL: "#" + book.ID(i, link.URL[1:])})
		}
		contents = append(contents, entry)
	}
	data := front.layoutData()
	data.Page.ID, data.Page.Maths = book.ID(0, ""), maths
	data.Page.Heading, data.Page.Content = template.HTML(book.Heading), template.HTML(book.Content)
	if len(parsed) > 1 {
		data.Page.Contents = contents
	}
	whole, err := front.wrap(data, func(name string) (string, error) {
		address, err := front.layoutURL(name)
		if id, ok := book.Start(sitepath.ParseAddress(address).Path); ok {
			address = "#" + id
		}
		return address, err
	})
	if err != nil {
		return nil, err
	}
	if err := s.copyWanted(); err != nil {
		return nil, err
	}
	return inline(whole, read), nil
}

// merge adds the names that a list lacks, and keeps the site's custom file last.
func merge(list, more []string) []string {
	for _, name := range more {
		if strings.HasPrefix(name, layoutOutput+"/custom.") {
			list = slices.DeleteFunc(list, func(other string) bool { return other == name })
		}
		if !slices.Contains(list, name) {
			list = append(list, name)
		}
	}
	return list
}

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
