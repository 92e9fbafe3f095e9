package page

import (
	"maps"
	"slices"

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
