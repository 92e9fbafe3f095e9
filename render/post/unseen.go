package post

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"puzzlepress/internal/project"
	"puzzlepress/render/markdown"
)

// unseen is why readers will not see an image. The zero value means that they will.
type unseen struct {
	row
	wrongStatic bool // the cure is another --static
	// absent says that the file will not be in the site at all, so no theme can mend its address.
	absent bool
}

// isAddressed reports whether nothing is wrong that another address would mend.
func (u unseen) isAddressed() bool { return u.why == "" || u.cured }

// unseen checks an image that is to be drawn to a file.
func (p sitePost) unseen(image markdown.Image, file string) unseen {
	name, err := p.pathIn(image)
	// A page that is left out itself has no readers.
	if err != nil || !p.published() || p.leavesOut(p.path, false) != "" {
		return unseen{}
	}
	t := p.imageTraits(image, name) | p.fileTraits(file)
	if p.mediaFolder() != "" {
		t &^= noBase
	}
	fromTop := t&sitePath != 0
	if fromTop && !p.isStatic(file) {
		why := "starts a site path in another folder than --static names"
		return unseen{row: row{why: why, cured: true}, wrongStatic: true, absent: p.ignores(file)}
	}
	found := p.firstRow(p.images, t)
	if found.why != "" && !fromTop && !found.cured {
		return unseen{row: found, absent: found == notAPost && p.ignores(file)}
	}
	if why := p.leavesOut(file, fromTop); why != "" {
		return unseen{row: row{why: why}, absent: fromTop && p.confirmed && !p.inOutput(file)}
	}
	return unseen{row: found}
}

func (p sitePost) firstRow(rows []row, t traits) row {
	for _, r := range rows {
		if r.when.metBy(t, p.settings) {
			return r
		}
	}
	return row{}
}

// shownComment says why readers will see a figure's comment, given the lines of the body up to its first.
func (p sitePost) shownComment(figure markdown.Figure, lines []string) string {
	if !p.published() || p.syntax == markdown.HTML {
		return ""
	}
	switch found := p.firstRow(p.comments, p.commentTraits(figure, lines)); {
	case found.why == "":
		return ""
	case found.unsure:
		return "cannot tell whether readers will see this comment: " + p.says(found)
	default:
		return p.says(found)
	}
}

func (s *site) says(r row) string {
	base := s.base
	if base == computed {
		base = "the site's folder"
	}
	return s.name + " " + strings.ReplaceAll(r.why, "BASE", base)
}

// isStatic reports whether a file lies where a site path may lead.
func (s *site) isStatic(file string) bool {
	holds := func(dir string) bool { return project.Inside(dir, file) }
	return slices.ContainsFunc(s.staticDirs, holds)
}

// ignores reports whether a file lies in a folder that neither the generator, a theme nor the settings know of.
func (s *site) ignores(file string) bool {
	top := namesFrom(s.dir, file)[0]
	named := slices.ContainsFunc(s.settings, func(one setting) bool { return strings.Contains(one.value, top) })
	known := named || s.inOutput(file) || slices.Contains(strings.Fields(s.themes), top)
	return s.confirmed && !known && !s.isStatic(file) && s.postDirOf(file) == ""
}

// inOutput is true of a file that is added to a site once it has been built.
func (s *site) inOutput(file string) bool {
	return slices.Contains(strings.Fields(s.output), namesFrom(s.dir, file)[0])
}

// leavesOut says why the generator passes over a file among the posts, or is "".
// No site path leads into _posts, though the posts in it are published.
func (p sitePost) leavesOut(file string, fromTop bool) string {
	dir := p.postDirOf(file)
	if dir == "" {
		return ""
	}
	excluded, included := p.listed(p.excludes, p.excludeKeys), p.listed("", p.includeKeys)
	for _, pattern := range excluded {
		if name, excepted := strings.CutPrefix(pattern, "!"); excepted {
			included = append(included, name)
		}
	}
	names := namesFrom(dir, file)
	for i, name := range names {
		way := path.Join(names[:i+1]...)
		keeps := func(pattern string) bool {
			return matches(pattern, name) || matches(pattern, way) || matches(pattern, path.Join(names...))
		}
		excludes := func(pattern string) bool { return p.excludedBy(pattern, way) }
		switch {
		case slices.ContainsFunc(included, keeps):
			return ""
		case !fromTop && p.holdsPosts(name) && project.Inside(filepath.Join(dir, way), p.path):
		case strings.IndexAny(name, p.hides) == 0:
			return "does not publish a name that starts with " + name[:1]
		case slices.ContainsFunc(excluded, excludes):
			return "is set to exclude " + way
		}
	}
	return ""
}

// holdsPosts is true of _posts, and of the folders of Jekyll's other collections.
func (s *site) holdsPosts(folder string) bool {
	name, ok := strings.CutPrefix(folder, "_")
	return ok && (name == "posts" || name == "drafts" || s.settings.holds("collections/"+name+" collections="+name))
}

// listed returns some usual patterns, and those under some keys, be they a list or a block of text.
func (s *site) listed(usual, keys string) []string {
	patterns := strings.Fields(usual)
	for key := range strings.FieldsSeq(keys) {
		for _, value := range s.settings.values(key) {
			for line := range strings.Lines(value) {
				patterns = append(patterns, strings.TrimSpace(line))
			}
		}
	}
	return patterns
}

func (s *site) excludedBy(pattern, way string) bool {
	pattern, anchored := strings.CutPrefix(strings.TrimSuffix(pattern, "/"), "/")
	if s.excludesAnywhere && !anchored || s.excludesByStart && strings.HasPrefix(pattern, "*") {
		pattern = "**/" + pattern
	}
	return matches(pattern, way) || s.excludesByStart && pattern != "" && strings.HasPrefix(way, pattern)
}
