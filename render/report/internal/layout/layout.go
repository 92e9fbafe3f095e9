// Package layout wraps a page's content in the site's HTML template.
package layout

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"puzzlepress/internal/prose"
	"puzzlepress/render/markdown"
	"puzzlepress/render/report/internal/source"
	"puzzlepress/render/report/output"
	"puzzlepress/templates"
)

const (
	// Dir is the folder of a site whose files replace the built-in ones of the same names.
	Dir = "_layout"
	// Published is the folder of the output that stylesheets and scripts go to.
	Published = "puzzlepress"

	entry = "page.html"
	// folderList is added to the content, so that a site's own page.html shows it without asking.
	folderList = "folder-list.html"
)

// A Layout is the built-in templates, stylesheets and scripts, under a site's own.
type Layout struct {
	// Warnings start with their place.
	Warnings []string

	files     *output.Files
	from      map[string]origin // by name inside Dir
	templates []markdown.TemplateFile
	custom    bool // some template is the user's
}

type origin struct {
	folder *source.Folder
	name   string
}

// Load reads the templates, and publishes the other files in the site's Dir.
func Load(site *source.Folder, files *output.Files) (*Layout, error) {
	l := &Layout{files: files, from: map[string]origin{}}
	builtIn := source.Embedded(templates.FS(), "templates")
	for _, top := range []origin{{builtIn, "layout"}, {builtIn, "scripts"}, {site, Dir}} {
		names, err := top.folder.List(top.name, nil)
		if err != nil {
			return nil, err
		}
		if top.folder == site {
			l.checkNames(site, names)
		}
		for _, name := range names {
			l.from[strings.TrimPrefix(name, top.name+"/")] = origin{top.folder, name}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(l.from)) {
		var err error
		if from := l.from[name]; path.Ext(name) == ".html" {
			file := markdown.TemplateFile{Name: name, Start: source.Place{File: from.folder.Label(from.name), Line: 1}}
			file.Text, err = from.folder.ReadText(from.name)
			l.templates, l.custom = append(l.templates, file), l.custom || from.folder == site
		} else if from.folder == site {
			_, err = l.Asset(name)
		}
		if err != nil {
			return nil, err
		}
	}
	return l, nil
}

// checkNames warns of a file that was meant to replace a built-in one, and would change nothing.
func (l *Layout) checkNames(site *source.Folder, names []string) {
	known := append(slices.Sorted(maps.Keys(l.from)), "custom.css", "custom.js")
	var texts string
	for _, name := range names {
		if path.Ext(name) == ".html" {
			text, _ := site.ReadText(name) // Load reports the error
			texts += text
		}
	}
	for _, name := range names {
		own := strings.TrimPrefix(name, Dir+"/")
		if slices.Contains(known, own) || strings.Contains(texts, own) {
			continue
		}
		// A further script or stylesheet is for the function "use", so only a wrong case shows a slip.
		otherCase := slices.ContainsFunc(known, func(k string) bool { return strings.EqualFold(k, own) })
		if hint := prose.Suggest(own, known); hint != "" && (otherCase || output.IsHTML(own) || strings.HasPrefix(hint, `; did you mean "custom.`)) {
			l.Warnings = append(l.Warnings, site.Label(name)+" replaces no built-in file"+hint)
		}
	}
	for _, near := range []string{"_layouts", "_Layout"} {
		if len(names) == 0 && slices.ContainsFunc(known, func(k string) bool { return k != entry && site.Has(near+"/"+k) }) {
			l.Warnings = append(l.Warnings, site.Label(near)+` is not read; did you mean "`+Dir+`"?`)
		}
	}
}

// Has reports whether there is a file of this name, built in or the site's.
func (l *Layout) Has(name string) bool {
	_, ok := l.from[name]
	return ok
}

// Asset publishes a file, and returns its name in the output.
func (l *Layout) Asset(name string) (string, error) {
	from, ok := l.from[name]
	if !ok {
		return "", fmt.Errorf("there is no %s in %s or among the built-in files%s", name, Dir, prose.Suggest(name, slices.Sorted(maps.Keys(l.from))))
	}
	published := path.Join(Published, name)
	return published, l.files.AddCopy(published, from.folder.Label(from.name), output.Copy[fs.File](from.folder.Open, from.name))
}
