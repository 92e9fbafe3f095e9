package site

import (
	"cmp"
	"maps"
	"path"
	"strings"

	"puzzlepress/internal/textfile"
	"puzzlepress/render/report/page"
)

// A entry is the little that a build keeps of each page from start to end. Its text and tree are in a parsedPage.
type entry struct {
	site      *Site
	name      string // its path in the output, with no extension: "notes/flip"
	source    string // empty for the list that stands in for a folder's missing index
	templated bool
	front     frontMatter
	language  pageLanguage

	parent         *entry
	children       []*entry
	previous, next *entry

	outline   page.Outline
	figures   int
	declared  []string // the images that its figure comments name
	downloads []string
	warnings  []string
	kept      *parsedEntry // saves a small site from being parsed twice

	ids       map[string]bool
	fragments []fragment
}

// newPage returns nil for a file that is not a page.
func (s *Site) newPage(name string) *entry {
	if stem, templated, ok := pageName(name); ok {
		return &entry{site: s, name: stem, source: name, templated: templated, language: s.language}
	}
	return nil
}

func pageName(file string) (name string, templated, ok bool) {
	stem, templated := cutExtension(file, ".tmpl")
	for _, extension := range []string{".md", ".markdown", ".mdx"} {
		if name, ok := cutExtension(stem, extension); ok {
			return name, templated, true
		}
	}
	return "", false, false
}

func cutExtension(name, extension string) (string, bool) {
	if own := path.Ext(name); strings.EqualFold(own, extension) {
		return strings.TrimSuffix(name, own), true
	}
	return name, false
}

// read returns the page's front matter, and its body with the place where that starts.
func (p *entry) read() (front frontMatter, body string, start textfile.Place, err error) {
	start = textfile.Place{File: p.label(), Line: 1}
	if p.source == "" {
		return p.front, "", start, nil
	}
	text, err := p.site.Source.ReadText(p.source)
	if err == nil {
		front, body, start.Line, err = parseFrontMatter(start.File, text)
	}
	return front, body, start, err
}

// label names the page in a message.
func (p *entry) label() string { return p.site.Source.Label(cmp.Or(p.source, p.dir())) }

func (p *entry) dir() string { return path.Dir(p.name) }

func (p *entry) isIndex() bool { return path.Base(p.name) == "index" }

// place is the page's name, or its folder's if it is the index.
func (p *entry) place() string {
	if p.isIndex() {
		return p.dir()
	}
	return p.name
}

func (p *entry) title() string {
	name := path.Base(p.place())
	if name == "." {
		name = cmp.Or(p.site.config.Title, p.language.words.Say("site.contents"))
	} else if p.source == "" {
		name = folderTitle(name)
	}
	return cmp.Or(p.front.Title, p.outline.Title, name)
}

func (p *entry) vars() page.Vars {
	vars := page.Vars{}
	maps.Copy(vars, p.site.config.Vars)
	maps.Copy(vars, p.front.Vars)
	return vars
}
