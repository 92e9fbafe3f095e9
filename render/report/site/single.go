package site

import (
	"cmp"
	"fmt"
	"html"
	"html/template"
	"io"
	"slices"
	"strings"

	"puzzlepress/internal/sitepath"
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
