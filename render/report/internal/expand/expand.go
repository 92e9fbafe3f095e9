// Package expand runs a page's Go template, and keeps track of which line of
// the source each part of the Markdown came from.
package expand

import (
	"maps"
	"slices"

	"puzzlepress/render/markdown"
	"puzzlepress/render/report/internal/block"
	"puzzlepress/render/report/internal/config"
	"puzzlepress/render/report/internal/source"
)

// Data is the dot of a page's template.
type Data struct {
	Site SiteData
	Page PageData
	Vars config.Vars
}

// SiteData is what templates see of the settings.
type SiteData struct{ Title, Description, Author, BaseURL string }

// PageData is what templates see of the front matter.
type PageData struct{ Title, Description, Author, Date string }

// Run executes main, which may call the partials, with every template function.
func Run(page *block.Page, main markdown.TemplateFile, partials []markdown.TemplateFile, data Data) (*source.Text, error) {
	funcs := builtIn(page)
	maps.Copy(funcs, puzzleFuncs(page))
	files := append(slices.Clone(partials), main)
	set, err := markdown.ParseTemplates(files, funcs)
	if err != nil {
		return nil, err
	}
	out := &pageWriter{page: page, text: new(source.Text), placed: map[*block.Block]bool{}}
	return out.text, markdown.NewGuard(page.Context, files, out).Run(set, main.Name, data, slices.Sorted(maps.Keys(data.Vars)))
}
