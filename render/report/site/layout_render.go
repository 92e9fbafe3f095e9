package site

import (
	"bytes"
	"context"
	"html/template"
	"maps"
	"slices"
	text "text/template"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/message"
	"puzzlepress/internal/textfile"
	"puzzlepress/render/markdown"
)

// A pageWrapper is the layout's templates, parsed. It wraps one page at a time, since its functions speak of that page.
type pageWrapper struct {
	set *template.Template
	// rehearsal runs the author's templates as plain text first, since a guard's marks would mislead the HTML escaper.
	rehearsal *text.Template
	guard     *markdown.Guard
	room      discard

	words message.Language
	url   func(name string) (string, error)
}

// takeWrapper returns an idle wrapper, or else a new one. Parsing takes longer than wrapping a page does.
func (l *layout) takeWrapper(ctx context.Context) (*pageWrapper, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if last := len(l.idle) - 1; last >= 0 {
		w := l.idle[last]
		l.idle = l.idle[:last]
		return w, nil
	}
	w := &pageWrapper{}
	funcs := markdown.BoundedFuncs()
	funcs["url"] = func(name string) (string, error) { return w.url(name) }
	funcs["say"] = func(id string, pairs ...any) (string, error) { return markdown.Say(w.words)(id, pairs...) }
	if l.custom {
		plain, err := markdown.ParseTemplates(l.templates, funcs)
		if err != nil {
			return nil, err
		}
		w.rehearsal, w.guard = plain, markdown.NewGuard(ctx, l.templates, &w.room)
	}
	w.set = template.New("").Option("missingkey=error").Funcs(funcs)
	for _, file := range l.templates {
		if _, err := w.set.New(file.Name).Parse(file.Text); err != nil {
			return nil, markdown.ExplainTemplateError(err, l.templates, nil)
		}
	}
	return w, nil
}

// render returns a whole page. The template function "url" calls url.
func (l *layout) render(ctx context.Context, data layoutData, words message.Language, url func(name string) (string, error)) ([]byte, error) {
	w, err := l.takeWrapper(ctx)
	if err != nil {
		return nil, err
	}
	w.words, w.url = words, url
	known := slices.Sorted(maps.Keys(data.Vars))
	run := func(name string) ([]byte, error) {
		if w.rehearsal != nil {
			w.room = discard(2*len(data.Page.Content) + limit.PageText)
			if err := w.guard.Run(w.rehearsal, name, data, known); err != nil {
				return nil, err
			}
		}
		const usualFrame = 4 << 10
		out := bytes.NewBuffer(make([]byte, 0, len(data.Page.Content)+usualFrame))
		if err := w.set.ExecuteTemplate(out, name, data); err != nil {
			return nil, markdown.ExplainTemplateError(err, l.templates, known)
		}
		return out.Bytes(), nil
	}
	if len(data.Page.Pages) > 0 {
		list, err := run(folderList)
		if err != nil {
			return nil, err
		}
		data.Page.Content += template.HTML(list)
	}
	whole, err := run(pageTemplate)
	if err != nil {
		return nil, err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.idle = append(l.idle, w)
	return whole, nil
}

// A discard is the number of bytes that may still be written to it.
type discard int

func (*discard) Step(textfile.Place, bool) {}

func (d *discard) Write(p []byte) (int, error) {
	*d -= discard(len(p))
	if *d < 0 {
		return 0, markdown.ErrTooLong
	}
	return len(p), nil
}
