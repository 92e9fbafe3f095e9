package page

import (
	"fmt"
	"maps"
	"strings"
	"text/template"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/prose"
	"puzzlepress/internal/words"
	"puzzlepress/render"
	"puzzlepress/render/markdown"
)

// generalFuncs returns the functions that know no puzzle. docs/template-functions.md describes each.
func generalFuncs(page *Page) template.FuncMap {
	funcs := markdown.TemplateFuncs(page.Words)
	maps.Copy(funcs, template.FuncMap{
		"figure":   captioned("a recipe in one string", page.Figure),
		"photo":    captioned("an image's address", page.Photo),
		"download": page.Download,
		"use":      func(names ...string) (string, error) { return "", page.Use(names...) },
		"ref":      ref,

		"table": func(rows ...any) (*Block, error) { return table(page, rows) },
		"chart": func(kind string, rows ...any) (*Block, error) { return chart(page, kind, rows) },
		"csv":   func(name string) ([]any, error) { return readCSV(page, name) },
		"code":  codeCell,

		"caption": func(text string, b *Block) *Block { b.Caption = text; return b },
		"alt":     func(text string, b *Block) *Block { b.Alt = text; return b },
		"wide":    func(b *Block) *Block { b.Wide = true; return b },
		"id":      setID,
		"width":   setWidth,
		"format":  setFormat,

		"text":  func(value any) string { return markdown.Escape(fmt.Sprint(value)) },
		"quote": func(value any) string { return words.Join([]string{fmt.Sprint(value)}) },
	})
	return funcs
}

// captioned lets a function that makes a block take its caption too.
func captioned(subject string, newBlock func(string) (*Block, error)) func(string, ...string) (*Block, error) {
	return func(text string, caption ...string) (*Block, error) {
		if len(caption) > 1 {
			return nil, fmt.Errorf("it takes %s, and then a caption", subject)
		}
		b, err := newBlock(text)
		if err == nil {
			b.Caption = strings.Join(caption, "")
		}
		return b, err
	}
}

// ref writes the empty link that a .md page uses for a cross-reference.
func ref(target string) string {
	if !strings.Contains(target, "#") {
		target = "#" + target
	}
	return "[](" + strings.ReplaceAll(target, " ", "%20") + ")"
}

func setID(id string, b *Block) (*Block, error) {
	if id == "" || slug(id) != id {
		return nil, fmt.Errorf("%q must be lower-case letters, digits and hyphens", id)
	}
	b.ID = id
	return b, nil
}

func setWidth(pixels int, b *Block) (*Block, error) {
	if pixels < 1 || pixels > limit.Side {
		return nil, fmt.Errorf("it takes from 1 to %s pixels", prose.Number(limit.Side))
	}
	b.Width = pixels
	return b, nil
}

func setFormat(name string, b *Block) (*Block, error) {
	format, err := render.FormatOf("figure." + name)
	if err != nil {
		return nil, fmt.Errorf("it takes svg, png, jpg, gif or apng, not %q", name)
	}
	b.Spec.Format = format
	return b, nil
}
