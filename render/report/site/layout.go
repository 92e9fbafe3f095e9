package site

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"puzzlepress/internal/prose"
	"puzzlepress/internal/textfile"
	"puzzlepress/render/markdown"
	"puzzlepress/render/report/output"
	"puzzlepress/render/report/page"
	"puzzlepress/templates"
)

const (
	// LayoutDir is the folder of a site whose files replace the built-in ones of the same names.
	LayoutDir = "_layout"
	// layoutOutput is the folder of the output that stylesheets and scripts go to.
	layoutOutput = "puzzlepress"

	pageTemplate = "page.html"
	footer       = "footer.html"
	pager        = "pager.html"
	// folderList is added to the content, so that a site's own page.html shows it without asking.
	folderList = "folder-list.html"
)

// A layout is the built-in templates, stylesheets and scripts, under a site's own.
type layout struct {
	warnings  []string // each starts with its place
	files     *output.Files
	from      map[string]origin // by name inside LayoutDir
	templates []markdown.TemplateFile
	custom    bool     // some template is the author's
	own       []string // the author's other files

	published sync.Map // the name of each asset that is in the output
	mu        sync.Mutex
	idle      []*pageWrapper
}

type origin struct {
	folder *page.Source
	name   string
}

// loadLayout reads the templates, and publishes the other files in the site's LayoutDir.
func loadLayout(site *page.Source, files *output.Files, exclude patterns) (*layout, error) {
	l := &layout{files: files, from: map[string]origin{}}
	builtIn := page.EmbeddedSource(templates.FS(), "templates")
	for _, top := range []origin{{builtIn, "layout"}, {builtIn, "scripts"}, {site, LayoutDir}} {
		names, err := top.folder.List(top.name, page.SkipLitter)
		if err != nil {
			return nil, err
		}
		if top.folder == site {
			names = slices.DeleteFunc(names, func(name string) bool { return path.Ext(name) != ".html" && exclude.covers(name) })
			l.checkNames(site, names)
		}
		for _, name := range names {
			l.from[strings.TrimPrefix(name, top.name+"/")] = origin{top.folder, name}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(l.from)) {
		var err error
		from := l.from[name]
		if path.Ext(name) == ".html" {
			file := markdown.TemplateFile{Name: name, Start: textfile.Place{File: from.folder.Label(from.name), Line: 1}}
			file.Text, err = from.folder.ReadText(from.name)
			l.templates, l.custom = append(l.templates, file), l.custom || from.folder == site
		} else if from.folder == site {
			l.own = append(l.own, name)
			_, err = l.Asset(name)
		}
		if err != nil {
			return nil, err
		}
	}
	l.keepPager(site)
	return l, nil
}

// keepPager adds the Previous and Next links above the author's own footer, unless one of their templates shows them.
func (l *layout) keepPager(site *page.Source) {
	for _, file := range l.templates {
		has := func(text string) bool { return strings.Contains(file.Text, text) }
		if l.from[file.Name].folder == site && file.Name != pager && slices.ContainsFunc([]string{".Previous", ".Next", pager}, has) {
			return
		}
	}
	for i, file := range l.templates {
		if l.from[file.Name].folder == site && file.Name == footer {
			l.templates[i].Text = `{{if or .Page.Previous .Page.Next}}<div class="colophon">{{template "` + pager + `" .}}</div>{{end}}` + file.Text
		}
	}
}

// checkNames warns of a file that was meant to replace a built-in one, and would change nothing.
func (l *layout) checkNames(site *page.Source, names []string) {
	known := append(slices.Sorted(maps.Keys(l.from)), "custom.css", "custom.js")
	var texts string
	for _, name := range names {
		if path.Ext(name) == ".html" {
			text, _ := site.ReadText(name) // loadLayout reports the error
			texts += text
		}
	}
	for _, name := range names {
		own := strings.TrimPrefix(name, LayoutDir+"/")
		if slices.Contains(known, own) || strings.Contains(texts, own) {
			continue
		}
		// A further script or stylesheet is for the function "use", so only a wrong case shows a mistake.
		otherCase := slices.ContainsFunc(known, func(k string) bool { return strings.EqualFold(k, own) })
		if hint := prose.Suggest(own, known); hint != "" && (otherCase || output.IsHTML(own) || strings.HasPrefix(hint, `; did you mean "custom.`)) {
			l.warnings = append(l.warnings, site.Label(name)+" replaces no built-in file"+hint)
		}
	}
	for _, near := range []string{"_layouts", "_Layout"} {
		if len(names) == 0 && slices.ContainsFunc(known, func(k string) bool { return k != pageTemplate && site.Has(near+"/"+k) }) {
			l.warnings = append(l.warnings, site.Label(near)+` is not read; did you mean "`+LayoutDir+`"?`)
		}
	}
}

// Has reports whether there is a file of this name, built in or the site's.
func (l *layout) Has(name string) bool {
	_, ok := l.from[name]
	return ok
}

// Asset publishes a file, and returns its name in the output.
func (l *layout) Asset(name string) (string, error) {
	from, ok := l.from[name]
	if !ok {
		return "", fmt.Errorf("there is no %s in %s or among the built-in files%s", name, LayoutDir, prose.Suggest(name, slices.Sorted(maps.Keys(l.from))))
	}
	published := path.Join(layoutOutput, name)
	if _, done := l.published.Load(name); done {
		return published, nil
	}
	err := copyFile(from.folder, from.name, l.files, published)
	if err == nil {
		l.published.Store(name, true)
	}
	return published, err
}
