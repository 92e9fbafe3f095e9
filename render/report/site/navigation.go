package site

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"unicode"
)

// maxMenu is the most pages in the menu. Every page repeats it, so a larger site lists its pages on the front page instead.
const maxMenu = 30

// arrange puts each page under its folder's index, and gives a folder that has
// none a page that lists it. A reader can then go from any page to any other.
func (s *Site) arrange() {
	for i := 0; i < len(s.pages); i++ { // the list grows as indexes are made
		p := s.pages[i]
		for dir := p.place(); dir != "." && p.parent == nil; {
			dir = path.Dir(dir)
			if !s.hasIndex(dir) && p.listed() {
				index := &entry{site: s, name: path.Join(dir, "index"), language: s.language}
				s.pages = append(s.pages, index)
				s.nameFiles(index)
			}
			p.parent = s.byFile[path.Join(dir, "index.html")]
		}
	}
	slices.SortStableFunc(s.pages, (*entry).compare)
	var tops []*entry
	for _, p := range s.pages {
		if p.parent == nil {
			tops = append(tops, p)
		} else {
			p.parent.children = append(p.parent.children, p)
		}
	}
	s.chooseMenu()
	s.pages = readingOrder(nil, tops)
	var last *entry
	for _, p := range s.pages {
		if p.listed() && p != s.home() {
			p.previous = last
			if last != nil {
				last.next = p
			}
			last = p
		}
	}
}

func readingOrder(order, pages []*entry) []*entry {
	for _, p := range pages {
		order = readingOrder(append(order, p), p.children)
	}
	return order
}

func (s *Site) home() *entry { return s.byFile["index.html"] }

func (p *entry) listed() bool { return p.front.Menu != unlisted && p.name != notFound }

// chooseMenu takes the pages that ask to be in it, and those at the top of the site if they are few enough.
func (s *Site) chooseMenu() {
	asks := func(p *entry) bool { return p.front.Menu == inMenu }
	for _, p := range s.pages {
		if asks(p) || p.listed() && p != s.home() && p.parent == s.home() {
			s.menu = append(s.menu, p)
		}
	}
	if len(s.menu) > maxMenu {
		s.menu, s.menuIsPartial = slices.DeleteFunc(s.menu, func(p *entry) bool { return !asks(p) }), true
	}
}

// compare orders pages: the front page, those with an order, and the rest by name.
func (p *entry) compare(other *entry) int {
	rank := func(p *entry) int {
		switch {
		case p.name == "index":
			return 0
		case p.front.Order != 0:
			return 1
		}
		return 2
	}
	return cmp.Or(rank(p)-rank(other), cmp.Compare(p.front.Order, other.front.Order),
		compareNames(strings.ToLower(p.place()), strings.ToLower(other.place())), strings.Compare(p.name, other.name))
}

// compareNames takes a run of digits as a number, so that part-2 comes before part-10.
func compareNames(a, b string) int {
	number := func(text string) (digits, rest string) {
		rest = strings.TrimLeft(text, "0123456789")
		return text[:len(text)-len(rest)], rest
	}
	for a != "" && b != "" {
		x, restA := number(a)
		y, restB := number(b)
		if x == "" || y == "" {
			x, y, restA, restB = a[:1], b[:1], a[1:], b[1:]
		} else {
			x, y = strings.TrimLeft(x, "0"), strings.TrimLeft(y, "0")
		}
		if order := cmp.Or(len(x)-len(y), strings.Compare(x, y)); order != 0 {
			return order
		}
		a, b = restA, restB
	}
	return len(a) - len(b)
}

// folderTitle makes "Field notes" of "field-notes".
func folderTitle(name string) string {
	words := []rune(cmp.Or(strings.TrimSpace(strings.NewReplacer("-", " ", "_", " ").Replace(name)), name))
	words[0] = unicode.ToTitle(words[0])
	return string(words)
}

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
