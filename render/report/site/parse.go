package site

import (
	"cmp"
	"errors"
	"strings"

	"puzzlepress/internal/textfile"
	"puzzlepress/render/markdown"
	"puzzlepress/render/report/page"
)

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
