package site

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"puzzlepress/internal/sitepath"
	"puzzlepress/internal/yamlfile"
	"puzzlepress/render/markdown"
)

// Withheld is a Markdown file that is not published, or a folder that another generator's settings list.
type Withheld struct {
	Name string // from the top of the site; a folder's ends in a slash
	Why  string // such as "a draft"
}

// Withheld returns what a build kept back without being told to in its own settings.
func (s *Site) Withheld() []Withheld {
	return slices.SortedFunc(slices.Values(s.withheld), func(a, b Withheld) int { return strings.Compare(a.Name, b.Name) })
}

// generatorOf returns the nearest generator whose settings speak of a folder of the site, or nil.
func (s *Site) generatorOf(dir string) *generator {
	g, known := s.generators[dir]
	if known || s.Source.OnDisk(dir) == "" {
		return g
	}
	g, err := generatorIn(s.Source.OnDisk(dir))
	switch {
	case g != nil:
	case dir == ".":
		g, err = generatorAbove(s.Source.OnDisk(dir))
	default:
		g = s.generatorOf(path.Dir(dir))
	}
	s.generators[dir], s.generatorErrors = g, append(s.generatorErrors, err)
	return g
}

func (s *Site) excludedByGenerator(name string, isDir bool) bool {
	g := s.generatorOf(path.Dir(name))
	if g == nil || !g.excludes(s.Source.OnDisk(name), isDir) || s.config.Include.listsByName(name, isDir) {
		return false
	}
	if isDir {
		name += "/"
	}
	if isDir || s.newPage(name) != nil {
		s.withheld = append(s.withheld, Withheld{name, "excluded in " + g.name + "'s settings"})
	}
	return true
}

// A candidate is a Markdown file that has been read, and may yet prove to be no page.
type candidate struct {
	*entry
	err    error    // in its front matter
	sheets []string // the files that it draws as sheets
	// imageless says that it has figures and names no image for them, which only a sheet may do.
	imageless bool
}

func (c *candidate) inspect() error {
	text, unreadable := c.site.Source.ReadText(c.source)
	front, body, _, err := parseFrontMatter(c.label(), text)
	c.front, c.err = front, cmp.Or(unreadable, err)
	c.draws = c.templated || strings.Contains(strings.ToLower(body), "puzzlepress")
	recipes := []string{c.front.Card.Text}
	if c.templated {
		recipes = append(recipes, body)
	}
	if c.draws && (strings.Contains(body, "sheet") || c.front.OfSheet) {
		figures, _ := markdown.ReadFigures(body, markdown.Markdown, 1)
		for _, figure := range figures {
			recipes = append(recipes, figure.Recipe)
		}
		c.imageless = markdown.MayBeSheet(figures)
	}
	for _, sheet := range markdown.SheetsIn(strings.Join(recipes, "\n")) {
		c.sheets = append(c.sheets, sitepath.Join(c.dir(), sheet))
	}
	return nil
}

// choosePages reads the Markdown files, and adds those that are pages.
func (s *Site) choosePages(found []*candidate) error {
	if err := each(s.Context, found, (*candidate).inspect); err != nil {
		return err
	}
	drawn, bundles := map[string]bool{}, map[string]bool{}
	for _, sheet := range markdown.SheetsIn(s.config.Card.Text) {
		drawn[sitepath.Join(".", sheet)] = true
	}
	// A folder's cascade must be known before its pages are judged, and an inner one must come after an outer one.
	byDepth := func(a, b *candidate) int { return strings.Count(a.name, "/") - strings.Count(b.name, "/") }
	for _, c := range slices.SortedStableFunc(slices.Values(found), byDepth) {
		for _, sheet := range c.sheets {
			drawn[sheet] = true
		}
		c.generator = s.generatorOf(c.dir())
		if c.generator != nil && c.generator.name == "Hugo" && c.err == nil && isSectionIndex(c.name) {
			c.generator.addSection(s.Source.OnDisk(c.source), c.front.all)
		}
		bundles[c.dir()] = bundles[c.dir()] || c.isIndex()
	}
	var problems []error
	now := time.Now()
	for _, c := range found {
		c.alsoSheet = c.name == "index" || slices.Contains(c.sheets, c.source) || s.config.Include.listsByName(c.source, false)
		why := cmp.Or(c.whyADraft(now), c.whyNotContent(bundles), c.whyASheet(drawn[c.source]), c.whyALibraryReadme())
		switch {
		case why != "":
			s.withheld = append(s.withheld, Withheld{c.source, why})
		case c.err != nil:
			problems = append(problems, c.err)
		default:
			problems = append(problems, s.addPage(c.entry))
		}
		c.front.all = yamlfile.Field{}
	}
	return gather(problems)
}

func (c *candidate) whyADraft(now time.Time) string {
	switch {
	case c.front.Draft:
		return "a draft"
	case c.generator != nil:
		return c.generator.withholds(c.site.Source.OnDisk(c.source), c.front.all, now)
	}
	return ""
}

// whyNotContent is for Markdown that lies where its generator makes no page of it. Bundles are the folders that have an index.md.
func (c *candidate) whyNotContent(bundles map[string]bool) string {
	if isSectionIndex(c.name) && path.Base(c.name) != "_index" {
		return "named with a leading _" // it was read only for its cascade
	}
	g, from := c.generator, c.site.Source
	if g == nil || c.templated || c.name == "index" || c.includedByName() {
		return ""
	}
	if !g.inContent(from.OnDisk(c.source)) {
		if slices.ContainsFunc(g.content, func(folder string) bool { return firstIn(folder, ".") != "" }) {
			return "outside " + g.name + "'s content"
		}
		return ""
	}
	if g.name != "Hugo" {
		return ""
	}
	dir := c.dir()
	if stem, _, _ := strings.Cut(path.Base(c.name), "."); stem == "index" { // or its translation, index.de.md
		dir = path.Dir(dir)
	}
	for ; dir != "."; dir = path.Dir(dir) {
		if name, inside := g.inside(from.OnDisk(dir)); bundles[dir] && inside && name != "." {
			return "part of a page bundle"
		}
	}
	return ""
}

// includedByName reports whether "include" names the file, or a folder above it, with no wildcard.
func (c *candidate) includedByName() bool {
	for name := c.source; name != "."; name = path.Dir(name) {
		if c.site.config.Include.listsByName(name, name != c.source) {
			return true
		}
	}
	return false
}

// whyALibraryReadme is for the README that comes with a copy of a library such as KaTeX.
func (c *candidate) whyALibraryReadme() string {
	if !strings.EqualFold(path.Base(c.name), "readme") || c.dir() == "." || c.site.config.Include.listsByName(c.source, false) {
		return ""
	}
	if slices.ContainsFunc(c.site.assets, func(name string) bool { return strings.HasSuffix(name, ".min.js") && path.Dir(name) == c.dir() }) {
		return "a library's README"
	}
	return ""
}

// whyASheet is for a file that a recipe draws. It may show only some of its pages, so the text is not published.
func (c *candidate) whyASheet(drawn bool) string {
	posted := slices.ContainsFunc([]string{"date", "author", "description", "layout", "tags"}, func(key string) bool {
		return under(c.front.all, key).Value.Line > 0
	})
	if c.imageless && c.front.OfSheet || !c.alsoSheet && (drawn || c.front.OfSheet && !posted) {
		return "a sheet"
	}
	return ""
}

// checkDrawnPages refuses a page that proves to be drawn as a sheet, by a recipe that a template computed.
func (s *Site) checkDrawnPages() error {
	var problems []error
	for _, p := range s.pages {
		if !p.alsoSheet && s.Pictures.HasRead(p.source) {
			problems = append(problems, fmt.Errorf(`%s:1: a figure draws this file, and all of it would be published as a page too; list it under "exclude" in %s, or under "include" if you want both`,
				p.label(), SettingsFile))
		}
	}
	return gather(problems)
}
