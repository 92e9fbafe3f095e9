package site

import (
	"cmp"
	"maps"
	"path"
	"strings"
	"sync"
	"sync/atomic"

	"puzzlepress/internal/textfile"
	"puzzlepress/render/markdown"
	"puzzlepress/render/report/page"
)

// An entry is the little that a build keeps of each page from start to end. Its text and tree are in a parsedEntry.
type entry struct {
	site      *Site
	name      string // its path in the output, with no extension: "notes/flip"
	source    string // empty for the list that stands in for a folder's missing index
	templated bool
	front     frontMatter
	language  pageLanguage
	generator *generator // whose folder it lies in, or nil
	draws     bool       // it may make files that other pages link to
	alsoSheet bool       // it stays a page though a recipe draws it

	parent         *entry
	children       []*entry
	previous, next *entry

	due atomic.Bool // its turn to be written has come

	// What survey finds.
	surveyed  sync.Once
	err       error
	outline   page.Outline
	figures   int
	declared  []string // the images that its figure comments name
	downloads []string
	foreign   []page.Foreign
	warnings  []string
	kept      *parsedEntry // until it is written, if there is room

	ids       map[string]bool // those that its outline lacks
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

// body is read again each time, so that a large site's text is not all in memory.
func (p *entry) body() (body string, start textfile.Place, err error) {
	start = textfile.Place{File: p.label(), Line: 1}
	if p.source == "" {
		return "", start, nil
	}
	text, err := p.site.Source.ReadText(p.source)
	_, body, start.Line = markdown.SplitFrontMatter(text)
	return body, start, err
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
	if p.front.Title != "" {
		return page.PlainTitle(p.front.Title)
	}
	name := path.Base(p.place())
	if name == "." {
		name = cmp.Or(p.site.config.Title, p.language.words.Say("site.contents"))
	} else if p.source == "" {
		name = folderTitle(name)
	}
	return cmp.Or(p.surveyedOutline().Title, name)
}

func (p *entry) vars() page.Vars {
	vars := page.Vars{}
	maps.Copy(vars, p.site.config.Vars)
	maps.Copy(vars, p.front.Vars)
	return vars
}
