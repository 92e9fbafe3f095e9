package post

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"puzzlepress/render/markdown"
)

// Unseen is why readers will not see an image. The zero Unseen means that they will.
type unseen struct {
	Why     string
	Address string // that would work, or ""
	// NeedsStatic says that the cure is a site path, or another --static.
	NeedsStatic bool
	// Sure says that the file will not be in the site at all, so no theme can mend its address.
	Sure bool
}

// Unseen checks an image that is to be drawn to a file.
func (p sitePost) Unseen(image markdown.Image, file string) unseen {
	name, err := p.sitePath(image)
	if err != nil || !p.published() {
		return unseen{}
	}
	var u unseen
	switch {
	case p.dropsHTML != nil && image.Form.IsTag() && !p.HTML && p.dropsHTML(p) != "":
		u.Why = "drops HTML tags from Markdown; " + p.dropsHTML(p)
	case aliasOf(name) != "" && (computed(image) || !image.Form.IsTag()):
	case path.IsAbs(name):
		u = p.unseenFromTop(image, name, file)
	default:
		u = p.unseenFromPost(image, name, file)
	}
	if u.Why != "" {
		u.Why = p.name + " " + u.Why
		u.NeedsStatic = u.NeedsStatic || strings.IndexAny(u.Address, "/{") == 0
	}
	return u
}

func (p sitePost) unseenFromPost(image markdown.Image, name, file string) unseen {
	if lost := p.loses(image.Form, name); lost != "" && !computed(image) && !p.climbs(image, name) {
		return unseen{Why: lost, Address: p.Address(image.Form, name)}
	}
	if !p.amongPosts(file) && !p.bundles {
		return unseen{Why: "publishes nothing from that folder", Address: p.Address(image.Form, path.Base(name)), Sure: p.ignores(file)}
	}
	if p.withholds != nil && p.withholds(p) != "" && within(filepath.Dir(p.Path), file) {
		return unseen{Why: p.withholds(p), Address: cmp.Or(p.prefix, p.base) + p.figures + path.Base(name)}
	}
	// A page that is left out itself has no readers.
	if why := p.leavesOut(file); why != "" && p.leavesOut(p.Path) == "" {
		return unseen{Why: why}
	}
	return unseen{}
}

func (p sitePost) unseenFromTop(image markdown.Image, name, file string) unseen {
	if !within(p.Static, file) && !strings.Contains(p.config, "mounts") && !within(p.folders(p.posts)[0], file) {
		return unseen{Why: "starts a site path in another folder than --static names", NeedsStatic: true, Sure: p.ignores(file)}
	}
	if why := p.leavesOut(file); why != "" {
		return unseen{Why: why, Address: p.Address(image.Form, path.Base(name)), Sure: p.confirmed && !p.inOutput(file)}
	}
	if p.base != "" && !computed(image) && !p.hasBase(image, name) && !p.addsBase(p, image.Form) && p.matter["media_subpath"] == "" {
		return unseen{Why: "serves this site from " + p.base + "/, and the path does not start there", Address: cmp.Or(p.prefix, p.base) + name}
	}
	return unseen{}
}

// ignores reports whether a file lies in a folder that neither the generator, a theme nor the settings know of.
func (s *site) ignores(file string) bool {
	top := namesFrom(s.dir, file)[0]
	known := s.inOutput(file) || slices.Contains(strings.Fields(s.themes), top) || strings.Contains(s.config, top)
	return s.confirmed && !known && !within(s.Static, file) && !s.amongPosts(file)
}

// inOutput is true of a file that is added to a site once it has been built.
func (s *site) inOutput(file string) bool {
	return slices.Contains(strings.Fields(s.output), namesFrom(s.dir, file)[0])
}

// leavesOut says why the generator passes over a file among the posts, or is "".
func (s *site) leavesOut(file string) string {
	if !s.amongPosts(file) {
		return ""
	}
	names := namesFrom(s.folders(s.posts)[0], file)
	for i, name := range names {
		listed := func(pattern string) bool {
			whole, _ := path.Match(strings.Trim(pattern, "/"), path.Join(names[:i+1]...)) // a bad pattern matches nothing
			last, _ := path.Match(strings.Trim(pattern, "/"), name)
			return whole || last && s.excludesAnywhere && !strings.HasPrefix(pattern, "/")
		}
		switch {
		case s.keeps(name):
			return ""
		case strings.IndexAny(name, s.hides) == 0:
			return "does not publish a name that starts with " + name[:1]
		case slices.ContainsFunc(s.excluded, listed):
			return "is set to exclude " + path.Join(names[:i+1]...)
		}
	}
	return ""
}

// keeps reports whether the settings ask for a name all the same, as Jekyll's include and collections and MkDocs's ! do.
func (s *site) keeps(name string) bool {
	return slices.ContainsFunc(s.included, func(listed string) bool {
		kept, _ := path.Match(path.Base(listed), name)
		return kept || "_"+listed == name
	})
}

func (p sitePost) loses(form markdown.Form, name string) string {
	if p.losesWidget != "" && strings.HasPrefix(strings.ToLower(path.Ext(name)), ".htm") {
		return p.losesWidget
	}
	return p.lost(p, form)
}

// ShowsComment says why readers will see a figure's comment, or is "".
func (p sitePost) ShowsComment(figure markdown.Figure) string {
	switch {
	case !p.published() || p.HTML:
	case figure.Script && !p.mdx && !p.scripts:
		return p.name + " shows readers a {/* comment in a .md file; write <!-- puzzlepress: … -->"
	case p.showsComment != nil && p.showsComment(figure) != "":
		return p.name + " " + p.showsComment(figure)
	}
	return ""
}
