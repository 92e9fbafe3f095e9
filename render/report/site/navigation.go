package site

import (
	"cmp"
	"slices"
)

// addNavigation gives a page its links to the others: the menu, the folders above, the previous and next pages, and its folder's pages.
func (p *parsedEntry) addNavigation(data *layoutData) {
	home := p.site.home()
	if home != nil {
		data.Page.Home = p.URL("index.html")
		if p.site.menuIsPartial {
			data.Page.AllPages = data.Page.Home
		}
	}
	for _, other := range p.site.menu {
		link := p.linkTo(other)
		link.Text = cmp.Or(other.front.MenuName, link.Text)
		data.Menu = append(data.Menu, *link)
	}
	for above := p.parent; above != nil && above != home; above = above.parent {
		data.Page.Above = slices.Insert(data.Page.Above, 0, *p.linkTo(above))
	}
	data.Page.Previous, data.Page.Next = p.linkTo(p.previous), p.linkTo(p.next)
	for _, child := range p.folderPages() {
		data.Page.Pages = append(data.Page.Pages, *p.linkTo(child))
	}
}

func (p *parsedEntry) linkTo(other *entry) *navLink {
	if other == nil {
		return nil
	}
	return &navLink{
		Text: other.title(), URL: p.URL(other.name + ".html"), Current: other == p.entry,
		Date: other.front.Date, Description: other.front.Description,
	}
}

// folderPages returns the pages that an index lists: none, if its own text or the menu leads to them all.
func (p *parsedEntry) folderPages() []*entry {
	pages := slices.DeleteFunc(slices.Clone(p.children), func(child *entry) bool { return !child.listed() })
	missed := func(child *entry) bool { return !p.linked[child] && !slices.Contains(p.site.menu, child) }
	if p.source == "" || slices.ContainsFunc(pages, missed) {
		return pages
	}
	return nil
}
