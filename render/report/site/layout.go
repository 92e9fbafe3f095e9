package site

import (
	"bytes"
	"context"
	"fmt"
	"html/template"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
	text "text/template"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/message"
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

// layoutData is the dot of a layout template.
type layoutData struct {
	Site page.SiteData
	Page pageView
	Vars page.Vars
	Menu []navLink
}

// pageView is what a layout sees of one page. Its addresses are relative to the page.
type pageView struct {
	Title, Description, Author, Date, Lang string

	Heading         template.HTML // the title, with its markup
	ID              string        // of the heading
	Content         template.HTML
	Contents        []navLink
	Scheme          string // "light" or "dark" when the site's theme fixes it
	Direction       string // "rtl" if its language runs from right to left
	Maths           bool
	URL             string // absolute, or empty with no base URL
	Card, CardAlt   string // the link preview's image
	Home, Markdown  string
	Icon            string
	Previous, Next  *navLink
	Above           []navLink // the indexes of its folders, outermost first
	Pages           []navLink // in its folder, if it lists them
	AllPages        string    // where the pages are listed, when the menu cannot hold them
	Styles, Scripts []string
}

// A navLink is an entry in a menu or in a page's contents.
type navLink struct {
	Text, URL string
	Current   bool
	Children  []navLink
	// Date and Description are those in a page's front matter.
	Date, Description string
}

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
