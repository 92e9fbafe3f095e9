package site

import (
	"net/url"
	"path"
	"slices"
	"strings"

	"puzzlepress/internal/sitepath"
)

// servedFromTop lists the folders whose files other generators serve from the top of a site.
const servedFromTop = "content docs src/pages src/content static public"

// find returns the file that a name means, with its page if it is one, or "" for none.
func (s *Site) find(name string) (string, *entry) {
	for _, candidate := range []string{name, name + ".html", path.Join(name, "index.html")} {
		if p := s.byFile[candidate]; p != nil {
			return candidate, p
		}
		if _, ok := slices.BinarySearch(s.linkable, candidate); ok {
			return candidate, nil
		}
	}
	return "", nil
}

// follow is find for a path in a page. What would be dead here may be where
// another generator would have put the file, and then it leads to that file.
func (p *entry) follow(written string) (string, *entry) {
	names := p.readings(written)
	for _, name := range names {
		if found, other := p.site.find(name); found != "" {
			return found, other
		}
	}
	for _, name := range names {
		if other := p.site.aliases[strings.TrimSuffix(name, ".html")]; other != nil {
			return other.name + ".html", other
		}
	}
	return "", nil
}

// readings returns the names that a path may mean, our own reading first.
func (p *entry) readings(written string) []string {
	names := []string{sitepath.Join(p.dir(), written)}
	switch first, rest, _ := strings.Cut(written, "/"); first {
	case "":
		if base, err := url.Parse(p.site.config.BaseURL); err == nil && base.Path != "" && strings.HasPrefix(written, base.Path) {
			rest = strings.TrimPrefix(written, base.Path)
			names = append(names, path.Clean(rest))
		}
		for top := range strings.FieldsSeq(servedFromTop) {
			names = append(names, path.Join(top, rest))
		}
		if inside, ok := strings.CutPrefix(rest, "docs/"); ok { // the source is Docusaurus's folder of that name
			names = append(names, path.Clean(inside))
		}
	case "@site":
		names = append(names, path.Clean(rest))
	case "@", "~":
		names = append(names, path.Join("src", rest))
	case "..":
		// Hugo and MkDocs serve a.md as a/, so a link to its neighbour b is ../b/.
		if _, _, isSource := pageName(written); !isSource && !p.isIndex() {
			names = append(names, path.Join(p.name, written))
		}
	}
	return names
}

// noteAliases records the addresses that other generators give the pages.
func (s *Site) noteAliases() {
	s.aliases = map[string]*entry{}
	for _, p := range slices.Backward(s.pages) {
		base := path.Base(p.place())
		if day := leadingDay(base); day != "" {
			dated := strings.ReplaceAll(day, "-", "/") + "/" + strings.TrimLeft(base[len(day):], "-")
			s.aliases[dated], s.aliases[path.Join(path.Dir(p.place()), dated)] = p, p
		}
		// Docusaurus drops the numbers that order its files: 02-rules.md is rules.
		parts := strings.Split(p.place(), "/")
		for i, part := range parts {
			if rest := strings.TrimLeft(part, "0123456789"); rest != part && len(rest) > 1 && strings.ContainsAny(rest[:1], "-_") {
				parts[i] = rest[1:]
			}
		}
		s.aliases[path.Join(parts...)] = p
		for _, address := range p.front.Addresses {
			s.aliases[strings.TrimSuffix(sitepath.Join(path.Dir(p.place()), address), ".html")] = p
		}
	}
}

// findPage returns the address of the page that Hugo's ref or Jekyll's
// post_url names: by a path, or by its name alone if only one page has that.
func (p *parsedEntry) findPage(name string) string {
	stem := name
	if cut, _, ok := pageName(name); ok {
		stem = cut
	}
	for _, name := range slices.Concat(p.readings(stem), p.readings("/"+stem)) {
		for _, file := range []string{name + ".html", path.Join(name, "index.html")} {
			if other := p.site.byFile[file]; other != nil {
				return p.URL(other.name + ".md")
			}
		}
	}
	var named []*entry
	for _, other := range p.site.pages {
		if path.Base(other.place()) == path.Base(stem) {
			named = append(named, other)
		}
	}
	if len(named) == 1 {
		return p.URL(named[0].name + ".md")
	}
	return sitepath.URL(".", name)
}
