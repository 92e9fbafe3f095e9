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

// Render returns a whole page. The template function "url" calls address.
func (l *layout) Render(ctx context.Context, data layoutData, words message.Language, address func(name string) (string, error)) ([]byte, error) {
	funcs := markdown.BoundedFuncs()
	funcs["url"], funcs["say"] = address, markdown.Say(words)
	known := slices.Concat([]string{"say", "url"}, slices.Sorted(maps.Keys(data.Vars)))
	if l.custom {
		if err := l.rehearse(ctx, data, funcs, known); err != nil {
			return nil, err
		}
	}
	set := template.New("").Option("missingkey=error").Funcs(funcs)
	for _, file := range l.templates {
		if _, err := set.New(file.Name).Parse(file.Text); err != nil {
			return nil, markdown.ExplainTemplateError(err, l.templates, known)
		}
	}
	var out bytes.Buffer
	if len(data.Page.Pages) > 0 {
		if err := set.ExecuteTemplate(&out, folderList, data); err != nil {
			return nil, markdown.ExplainTemplateError(err, l.templates, known)
		}
		data.Page.Content += template.HTML(out.String())
		out.Reset()
	}
	if err := set.ExecuteTemplate(&out, pageTemplate, data); err != nil {
		return nil, markdown.ExplainTemplateError(err, l.templates, known)
	}
	return out.Bytes(), nil
}

// rehearse runs the user's templates as plain text under a guard, whose marks would mislead the HTML escaper.
func (l *layout) rehearse(ctx context.Context, data layoutData, funcs text.FuncMap, known []string) error {
	for _, name := range []string{folderList, pageTemplate} {
		set, err := markdown.ParseTemplates(l.templates, funcs)
		if err != nil {
			return err
		}
		room := discard(2*len(data.Page.Content) + limit.PageText)
		if err := markdown.NewGuard(ctx, l.templates, &room).Run(set, name, data, known); err != nil {
			return err
		}
	}
	return nil
}

// A discard is the number of bytes that may still be written to it.
type discard int

func (*discard) Step(textfile.Place, bool) {}

func (d *discard) Write(p []byte) (int, error) {
	if *d -= discard(len(p)); *d < 0 {
		return 0, markdown.ErrTooLong
	}
	return len(p), nil
}
