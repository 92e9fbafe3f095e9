package site

import (
	"cmp"
	"errors"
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

// keptText is how many bytes of Markdown may wait, parsed, for their turn to be written. A tree takes some thirty times as much.
const keptText = 512 << 10

// A parsedEntry is a page's tree, with its figures drawn. It is large, and is dropped once it is written.
type parsedEntry struct {
	page.Page
	*entry
	start textfile.Place // of the body
	size  int            // of its Markdown
	doc   *page.Document

	heading, content string          // HTML
	linked           map[*entry]bool // the pages that its text links to
}

// survey parses the page when it, or another, first needs to know what is in it. The tree is kept until the page
// is written, so that most pages are parsed once and yet a large site is never in memory whole.
func (p *entry) survey() error {
	p.surveyed.Do(func() {
		parsed, err := p.parse()
		if err != nil {
			p.err = err
			return
		}
		p.outline, p.figures, p.foreign = parsed.doc.Outline, parsed.doc.Figures(), parsed.doc.Foreign
		p.declared, p.downloads, p.warnings = parsed.Declared, parsed.Downloads, parsed.Warnings
		if p.due.Load() || p.site.keptBytes.Load() < keptText {
			p.site.keptBytes.Add(int64(parsed.size))
			p.kept = parsed
		}
	})
	return p.err
}

// surveyedOutline is empty for a page that has a mistake, which that page reports.
func (p *entry) surveyedOutline() page.Outline {
	_ = p.survey()
	return p.outline
}

// withLinks returns the page as HTML, with its links resolved.
func (p *entry) withLinks() (*parsedEntry, error) {
	p.due.Store(true)
	err := p.survey()
	parsed := p.kept
	if parsed != nil {
		p.kept = nil
		p.site.keptBytes.Add(-int64(parsed.size))
	} else if err == nil {
		parsed, err = p.parse()
	}
	if err != nil {
		return nil, err
	}
	err = parsed.link()
	p.warnings = parsed.Warnings
	return parsed, err
}

// parse takes the page as far as it can go without the text of the others.
func (p *entry) parse() (*parsedEntry, error) {
	body, start, err := p.body()
	if err != nil {
		return nil, err
	}
	made := &parsedEntry{Page: page.Page{Shared: p.site.Shared, Name: p.name, At: start, Styles: []string{themeSheet}}, entry: p, start: start}
	made.Words, made.Lang = p.language.words, p.language.option(p.dir())
	if err := cmp.Or(made.useScriptWords(), made.Use("site.css", "site.js")); err != nil {
		return nil, err
	}
	text, err := made.markdown(body)
	if err == nil {
		made.size = len(text.Bytes())
		mdx := strings.HasSuffix(strings.ToLower(p.source), ".mdx") || p.generator != nil && p.generator.name == "Docusaurus"
		made.doc, err = page.Parse(&made.Page, text, page.Options{RawHTML: p.site.config.RawHTML, MDX: mdx, FindPage: made.findPage})
	}
	if err != nil {
		return nil, errors.Join(made.Wait(), err)
	}
	if made.doc.Title == "" {
		made.heading, err = made.TitleHTML(p.front.Title, textfile.Place{File: start.File, Line: 1})
	}
	// The user's own rules and scripts come last, so that they win.
	for _, name := range []string{"custom.css", "custom.js"} {
		if p.site.layout.Has(name) {
			err = errors.Join(err, made.Use(name))
		}
	}
	return made, cmp.Or(made.Wait(), err)
}

func (p *parsedEntry) markdown(body string) (*page.Text, error) {
	if !p.templated {
		text := new(page.Text)
		text.AddMade(p.start, "")
		text.AddWritten(p.start, body)
		return text, nil
	}
	data := page.TemplateData{
		Site: p.site.data(),
		Page: page.FrontData{Title: p.front.Title, Description: p.front.Description, Author: p.front.Author, Date: p.front.Date},
		Vars: p.vars(),
	}
	// The slash keeps the page's name apart from every partial's.
	file := markdown.TemplateFile{Name: "/" + strings.ReplaceAll(p.source, "%", "_"), Start: p.start, Text: body}
	return page.Expand(&p.Page, file, p.site.partials, data)
}
