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
