package post

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"puzzlepress/render/markdown"
)

// A Post is a file of a site.
type sitePost struct {
	*site
	Path   string
	HTML   bool // it is not Markdown
	mdx    bool
	matter map[string]string // the settings of its front matter; nil if it has none
	nested map[string]string // those at any depth
}

// Post returns a file of the site.
func (s *site) post(path string, syntax markdown.Syntax, matter markdown.FrontMatter) sitePost {
	p := sitePost{site: s, Path: path, HTML: syntax == markdown.HTML, mdx: syntax == markdown.MDX}
	if matter.Fence != "" {
		p.matter, p.nested = settingsIn(matter.Text, matter.Fence == markdown.JSONFence), settingsIn(matter.Text, true) // JSON indents every key
	}
	return p
}

func (p sitePost) stem() string {
	return strings.TrimSuffix(filepath.Base(p.Path), filepath.Ext(p.Path))
}

// isIndex is true of _index.md and index.de.md too.
func (p sitePost) isIndex() bool {
	name, _, _ := strings.Cut(strings.TrimPrefix(p.stem(), "_"), ".")
	return name == "index"
}

func (p sitePost) folderNames() []string { return namesFrom(p.dir, filepath.Dir(p.Path)) }

func (p sitePost) inPosts() bool {
	return slices.ContainsFunc(p.folderNames(), func(name string) bool { return name == "_posts" || name == "_drafts" })
}

// published is false of a README beside the site's settings, say.
func (p sitePost) published() bool { return p.name != "" && p.amongPosts(p.Path) }

// Lang returns the language that the post is in, such as "de-CH", or "" if nothing says.
func (p sitePost) Lang(body string) string {
	if lang := cmp.Or(p.matter["lang"], p.matter["language"], p.matter["locale"]); lang != "" {
		return lang
	}
	if p.HTML {
		if tag := pattern().htmlLang.FindStringSubmatch(body); tag != nil {
			return tag[1]
		}
	}
	if !p.published() {
		return ""
	}
	// A translation is a.de.md, or lies in a folder de, and the settings list its language.
	if strings.Contains(p.config, "languages") || strings.Contains(p.config, "locales") || holdsAny(p.dir, "config/_default") {
		for _, name := range append([]string{strings.TrimPrefix(filepath.Ext(p.stem()), ".")}, p.folderNames()...) {
			if pattern().language.MatchString(name) && regexp.MustCompile(`\b`+name+`\b`).MatchString(p.config) {
				return name
			}
		}
	}
	for key := range strings.FieldsSeq(p.langKeys) {
		if lang := p.setting(key); lang != "" {
			return lang
		}
	}
	return ""
}
