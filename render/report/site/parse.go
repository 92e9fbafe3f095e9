package site

import (
	"cmp"
	"errors"
	"strings"

	"puzzlepress/internal/textfile"
	"puzzlepress/render/markdown"
	"puzzlepress/render/report/page"
)

// keptText is how many bytes of Markdown stay parsed between the two passes. A tree takes some thirty times as much.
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

// survey is the first pass: it notes what other pages need to know of this one.
func (p *entry) survey() error {
	parsed, err := p.parse()
	if err != nil {
		return err
	}
	p.outline, p.declared, p.downloads, p.warnings = parsed.doc.Outline, parsed.Declared, parsed.Downloads, parsed.Warnings
	p.figures = parsed.doc.Figures()
	if p.site.surveyed.Add(int64(parsed.size)) <= keptText {
		p.kept = parsed
	}
	return nil
}

// withLinks starts the second pass: it returns the page as HTML, with its links resolved.
func (p *entry) withLinks() (parsed *parsedEntry, err error) {
	if parsed, p.kept = p.kept, nil; parsed == nil {
		if parsed, err = p.parse(); err != nil {
			return nil, err
		}
	}
	err = parsed.link()
	p.warnings = parsed.Warnings
	return parsed, err
}

// parse takes the page as far as it can go without the text of the others.
func (p *entry) parse() (*parsedEntry, error) {
	_, body, start, err := p.read()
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
		mdx := strings.HasSuffix(strings.ToLower(p.source), ".mdx")
		made.doc, err = page.Parse(&made.Page, text, page.Options{RawHTML: p.site.config.RawHTML, MDX: mdx, FindPage: made.findPage})
	}
	if err != nil {
		return nil, errors.Join(made.Wait(), err)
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
