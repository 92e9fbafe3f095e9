package site

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"path"
	"slices"
	"strings"

	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/internal/sitepath"
	"puzzlepress/render/report/page"
)

// maxSuggestions is the most names that are searched for what a dead link may have meant.
const maxSuggestions = 2000

// A fragment is a link to an id, which is checked once every page is HTML.
type fragment struct {
	link   page.Link
	target *entry
	id     string
}

// A deadLink is a mistake that the setting dead_links can make a warning.
type deadLink struct{ error }

func (p *parsedEntry) link() error {
	p.linked = map[*entry]bool{}
	err := p.doc.Resolve(p.resolve)
	heading, content := p.doc.HTML()
	p.heading, p.content = cmp.Or(heading, p.heading), content
	p.site.wantAddresses(p.Dir(), addressesInHTML(p.doc.OwnHTML)...)
	// The outline has the author's ids. These are those of footnotes and widgets; text cannot look like one, since its quotes are escaped.
	p.ids = map[string]bool{"top": true}
	for _, rest := range strings.Split(p.heading+p.content, ` id="`)[1:] {
		id, _, _ := strings.Cut(rest, `"`)
		if _, known := p.outline.Labels[id]; !known {
			p.ids[strings.Clone(id)] = true
		}
	}
	return err
}

func (p *entry) checkFragments() error {
	var problems []error
	for _, f := range p.fragments {
		if f.target.ids == nil || f.target.ids[f.id] { // a page that failed has said why
			continue
		}
		hint := prose.Suggest(f.id, slices.Sorted(maps.Keys(f.target.outline.Labels)))
		err := f.link.At.Errorf("dead link %s: %s has no heading, figure or table with the id %q%s", f.link.Address, f.target.name+".md", f.id, hint)
		if p.site.config.WarnOfDeadLinks {
			p.warnings = append(p.warnings, err.Error())
		} else {
			problems = append(problems, deadLink{err})
		}
	}
	return errors.Join(problems...)
}

// resolve makes an address relative and names a file in full, so that it works
// under any path and with no server.
func (p *parsedEntry) resolve(link page.Link) (page.Target, error) {
	address := sitepath.ParseAddress(link.Address)
	target := page.Target{HTML: link.Address, Markdown: link.Address, Label: link.Address}
	if address.Remote {
		p.site.wantAddresses(p.Dir(), link.Address)
		if link.Loaded && !strings.HasPrefix(link.Address, "data:") {
			p.Warn(link.At, "readers will fetch "+link.Address+" from another host")
		}
		return target, nil
	}
	name, other := "", p.entry
	if address.Path != "" {
		name, other = p.follow(address.Path)
		if name == "" {
			return target, p.dead(link, address)
		}
	}
	id := address.Fragment
	if other != nil && id != "" {
		id = other.surveyedOutline().ID(id)
	}
	tail := address.Query
	if id != "" {
		tail += "#" + (&url.URL{Fragment: id}).EscapedFragment()
	}
	switch {
	case address.Path == "":
		if id != address.Fragment {
			target.HTML, target.Markdown = tail, tail
		}
	case other == nil:
		p.site.want(name)
		target.HTML, target.Label = p.URL(name)+tail, path.Base(name)
		target.Download = p.site.downloads[name]
		if link.Loaded {
			target.Width, target.Height = photoSize(p.Source, name)
		}
	default:
		name, p.linked[other] = other.name+".md", true
		target.HTML = p.URL(other.shownAs().name+".html") + tail
	}
	if address.Path != "" && (address.Path != sitepath.Relative(p.Dir(), name) || id != address.Fragment) {
		target.Markdown = p.URL(name) + tail
	}
	if other == nil {
		return target, nil
	}
	return p.resolveInPage(link, other, id, target)
}

func (p *parsedEntry) resolveInPage(link page.Link, other *entry, id string, target page.Target) (page.Target, error) {
	if id == "" {
		if link.Empty {
			target.Label = other.title()
		}
		return target, nil
	}
	label, known := other.outline.Labels[id]
	switch {
	case !known:
		p.fragments = append(p.fragments, fragment{link, other, id})
	case label.Text == "" && link.Empty:
		return target, fmt.Errorf("%s has no number to refer to; give the link some text", link.Address)
	case label.Numbered && other != p.entry: // each page counts from 1
		target.Label = p.Words.Say("site.on-page", message.Text("label", label.Text), message.Text("page", other.title()))
	default:
		target.Label = label.Text
	}
	return target, nil
}

// dead returns the error of a link to no file, unless the site would rather have a warning.
func (p *parsedEntry) dead(link page.Link, address sitepath.Address) error {
	name := sitepath.Join(p.Dir(), address.Path)
	reason := "the site has no " + name
	withheld := slices.IndexFunc(p.site.withheld, func(w Withheld) bool { return w.Name == name })
	switch {
	case sitepath.Outside(name):
		reason = "it leads outside the site's folder"
	case withheld >= 0:
		reason = p.site.withheld[withheld].Name + " is not published: it is " + p.site.withheld[withheld].Why
	case p.Source.Has(name):
		reason = name + " is not published: it is excluded, named with a leading _ or dot, a folder with no page, or the output of a build"
	case len(p.site.byFile)+len(p.site.linkable) <= maxSuggestions:
		known := slices.Concat(slices.Sorted(maps.Keys(p.site.byFile)), p.site.linkable)
		for i, name := range known {
			known[i] = sitepath.Relative(p.Dir(), name)
		}
		reason += prose.Suggest(address.Path, known)
	}
	problem := "dead link " + link.Address + ": " + reason
	if link.Loaded {
		problem = "missing file " + link.Address + ": " + reason
	}
	if p.site.config.WarnOfDeadLinks {
		p.Warn(link.At, problem)
		return nil
	}
	return deadLink{errors.New(problem)}
}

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
