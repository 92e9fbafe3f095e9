package page

import (
	"bytes"
	"errors"
	"maps"
	"slices"
	"strings"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/textfile"
	"puzzlepress/render/markdown"
)

// TemplateData is the dot of a page's template.
type TemplateData struct {
	Site SiteData
	Page FrontData
	Vars Vars
}

// SiteData is what templates see of the settings.
type SiteData struct{ Title, Description, Author, BaseURL string }

// FrontData is what templates see of the front matter.
type FrontData struct{ Title, Description, Author, Date string }

// Expand executes main, which may call the partials, with every template function.
func Expand(page *Page, main markdown.TemplateFile, partials []markdown.TemplateFile, data TemplateData) (*Text, error) {
	funcs := generalFuncs(page)
	maps.Copy(funcs, puzzleFuncs(page))
	files := append(slices.Clone(partials), main)
	set, err := markdown.ParseTemplates(files, funcs)
	if err != nil {
		return nil, err
	}
	out := &pageWriter{page: page, text: new(Text), placed: map[*Block]bool{}}
	return out.text, markdown.NewGuard(page.Context, files, out).Run(set, main.Name, data, slices.Sorted(maps.Keys(data.Vars)))
}

// A pageWriter turns a template's output into Markdown, with each block on lines of its own.
type pageWriter struct {
	page    *Page
	text    *Text
	written bool
	newline string // what must come next, unless a line break does: a block has just ended
	placed  map[*Block]bool
}

func (w *pageWriter) Step(at textfile.Place, written bool) { w.page.At, w.written = at, written }

func (w *pageWriter) Write(p []byte) (int, error) {
	if len(w.text.Bytes())+len(p) > limit.PageText {
		return 0, markdown.ErrTooLong
	}
	// Text and the indexes of blocks alternate between the marks.
	for i, part := range strings.Split(strings.ToValidUTF8(string(p), "\ufffd"), tokenMark) {
		if i%2 == 0 {
			w.add(part)
		} else if err := w.place(w.page.Block(part)); err != nil {
			return 0, err
		}
	}
	return len(p), nil
}

func (w *pageWriter) add(text string) {
	if w.newline != "" {
		text = strings.TrimLeft(text, " \t")
		if text == "" {
			return
		}
		if text[0] != '\n' {
			w.text.AddMade(w.page.At, w.newline)
		}
		w.newline = ""
	}
	if w.written {
		w.text.AddWritten(w.page.At, text)
	} else if text != "" {
		w.text.AddMade(w.page.At, text)
	}
}

func (w *pageWriter) place(b *Block) error {
	if b == nil {
		return errors.New("the template writes a zero byte")
	}
	if w.placed[b] {
		return errors.New("this figure or table is already on the page")
	}
	w.placed[b] = true
	body := w.text.Bytes()
	indent, bare := indentAfter(string(body[bytes.LastIndexByte(body, '\n')+1:]))
	w.newline = "\n" + indent
	if !bare {
		w.text.AddMade(w.page.At, w.newline)
	}
	w.text.AddMade(w.page.At, strings.Join(b.Lines(), w.newline))
	b.Start()
	return nil
}
