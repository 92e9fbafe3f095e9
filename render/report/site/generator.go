package site

import (
	"cmp"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/bmatcuk/doublestar/v4"
	"golang.org/x/text/language"

	"puzzlepress/internal/textfile"
	"puzzlepress/internal/yamlfile"
)

// A generator is what another generator's settings say of the files that it withholds. Its paths are on disk.
type generator struct {
	name     string
	dir      string   // holds its settings
	content  []string // the folders whose Markdown it publishes
	excluded patterns // from the first of those
	ignored  []*regexp.Regexp
	defaults []defaults // the nearest last

	// datedIn is part of the path of each page that waits for its date, or "" if none does.
	datedIn string
	expires bool
	zone    *time.Location
	// language is that of a Hugo page whose name gives none.
	language string
}

// defaults are front matter that a generator gives to some pages: Hugo's cascade, and Jekyll's defaults.
type defaults struct {
	values  yamlfile.Field
	applies func(file string) bool
}

// A generatorKind is a row of the table. Names in a list are parted by spaces.
type generatorKind struct {
	name     string
	settings string // the first that exists is read
	beside   string // if any are listed, one must exist too
	content  string // unless the settings say otherwise
	read     func(*generator, yamlfile.Field)
}

func generatorKinds() []generatorKind {
	const hugo = "hugo.toml hugo.yaml hugo.yml hugo.json config/_default/hugo.toml config/_default/hugo.yaml config/_default/config.toml config/_default/config.yaml"
	return []generatorKind{
		{"Hugo", hugo, "", "content", (*generator).readHugo},
		{"Hugo", "config.toml config.yaml config.yml config.json", "content archetypes", "content", (*generator).readHugo},
		{"Hexo", "_config.yml", "source/_posts scaffolds", "source", (*generator).readHexo},
		{"Jekyll", "_config.yml _config.yaml _config.toml", "", ".", (*generator).readJekyll},
		{"MkDocs", "mkdocs.yml mkdocs.yaml", "", "docs", (*generator).readMkDocs},
		// The settings of these two are programs, which we do not run.
		{"Docusaurus", "docusaurus.config.js docusaurus.config.ts docusaurus.config.mjs docusaurus.config.cjs", "", "docs blog src i18n versioned_docs", nil},
		{"Astro", "astro.config.mjs astro.config.js astro.config.ts astro.config.mts astro.config.cjs", "", "src", nil},
	}
}

func firstIn(dir, names string) string {
	for name := range strings.FieldsSeq(names) {
		if _, err := os.Stat(filepath.Join(dir, name)); err == nil {
			return filepath.Join(dir, name)
		}
	}
	return ""
}

// generatorIn returns the generator whose settings lie in a folder, or nil.
func generatorIn(dir string) (*generator, error) {
	for _, kind := range generatorKinds() {
		file := firstIn(dir, kind.settings)
		if file == "" || kind.beside != "" && firstIn(dir, kind.beside) == "" {
			continue
		}
		g := &generator{name: kind.name, dir: dir, zone: time.Local}
		g.setContent(strings.Fields(kind.content)...)
		if kind.read == nil {
			return g, nil
		}
		settings, err := readForeignSettings(file)
		if err != nil {
			return g, fmt.Errorf("%w; we need that file to tell what %s withholds", err, g.name)
		}
		kind.read(g, settings)
		return g, nil
	}
	return nil, nil
}

// generatorAbove returns the generator among whose content a folder lies, or nil.
func generatorAbove(dir string) (*generator, error) {
	const deepest = 3 // as src/content/blog is
	above := dir
	for range deepest {
		above = filepath.Dir(above)
		if g, err := generatorIn(above); g != nil && g.inContent(dir) {
			return g, err
		}
	}
	return nil, nil
}

func readForeignSettings(file string) (yamlfile.Field, error) {
	text, err := textfile.Read(file)
	switch {
	case err != nil:
		return yamlfile.Field{}, err
	case filepath.Ext(file) == ".toml":
		return parseTOML(file, text)
	case filepath.Ext(file) == ".json":
		text = strings.ReplaceAll(text, "\t", " ")
	}
	return yamlfile.Parse(file, text)
}

// setContent keeps the folders that it has, if given none.
func (g *generator) setContent(folders ...string) {
	if len(folders) > 0 {
		g.content = nil
	}
	for _, folder := range folders {
		g.content = append(g.content, filepath.Join(g.dir, folder))
	}
}

func (g *generator) setZone(name string) {
	if zone, err := time.LoadLocation(name); err == nil && name != "" {
		g.zone = zone
	}
}

func (g *generator) exclude(lines ...string) {
	for _, line := range lines {
		g.excluded.add(line, placedValue{}) // one that is not well formed matches nothing
	}
}

// inside returns a path's slash path from the content folder that holds it.
func (g *generator) inside(file string) (string, bool) {
	for _, folder := range g.content {
		if name, err := filepath.Rel(folder, file); err == nil && filepath.IsLocal(name) {
			return filepath.ToSlash(name), true
		}
	}
	return "", false
}

func (g *generator) inContent(file string) bool {
	_, ok := g.inside(file)
	return ok
}

func (g *generator) readHugo(settings yamlfile.Field) {
	folders := []string{cmp.Or(textUnder(settings, "contentDir"), "content")}
	languages, _ := under(settings, "languages").Fields() // what is no mapping has none
	for _, language := range languages {
		folders = append(textsOf(under(language, "contentDir")), folders...)
	}
	for _, mount := range under(settings, "module", "mounts").Items() {
		if strings.HasPrefix(textUnder(mount, "target"), "content") {
			folders = append(folders, textUnder(mount, "source"))
		}
	}
	g.setContent(folders...)
	for _, expression := range textsOf(under(settings, "ignoreFiles")) {
		if ignored, err := regexp.Compile(expression); err == nil {
			g.ignored = append(g.ignored, ignored)
		}
	}
	if !isTrue(textUnder(settings, "buildFuture")) {
		g.datedIn = "/"
	}
	g.expires = !isTrue(textUnder(settings, "buildExpired"))
	g.setZone(cmp.Or(textUnder(settings, "timeZone"), "UTC"))
	g.language = fold(cmp.Or(textUnder(settings, "defaultContentLanguage"), "en"))
	g.addCascade(under(settings, "cascade"), g.inContent)
}

// isSectionIndex reports whether a page's name is Hugo's _index, or a translation's, such as _index.de.
func isSectionIndex(name string) bool {
	stem, _, _ := strings.Cut(path.Base(name), ".")
	return stem == "_index"
}

// languageOf returns the language that a file's name gives, as post.de.md does, or else the site's.
func (g *generator) languageOf(file string) string {
	stem, _, _ := pageName(fold(filepath.Base(file)))
	tag := strings.TrimPrefix(path.Ext(stem), ".")
	if _, err := language.Parse(tag); err != nil {
		return g.language
	}
	return tag
}

// addSection takes what the index of a section says of the pages under it.
func (g *generator) addSection(index string, front yamlfile.Field) {
	within := func(file string) bool {
		own := g.languageOf(index)
		return strings.HasPrefix(file, filepath.Dir(index)+string(filepath.Separator)) && (own == g.language || own == g.languageOf(file))
	}
	// Older versions of Hugo withhold all of a section whose index is a draft.
	if isTrue(textUnder(front, "draft")) {
		g.defaults = append(g.defaults, defaults{front, within})
	}
	g.addCascade(under(front, "cascade"), within)
}

// addCascade gives front matter to the pages within reach. Of a target's conditions we test the path and the kind, and take the others to hold.
func (g *generator) addCascade(cascade yamlfile.Field, within func(file string) bool) {
	for _, values := range slices.Backward(cascade.Items()) {
		matches := func(key, text string) bool {
			glob := cmp.Or(textUnder(values, "target", key), textUnder(values, "_target", key), "**")
			matched, malformed := doublestar.Match(acrossFolders(fold(glob), "**"), text)
			return matched || malformed != nil
		}
		applies := func(file string) bool {
			name, _ := g.inside(file)
			stem, _, _ := pageName(fold(name))
			stem = strings.TrimSuffix(stem, "."+g.languageOf(file))
			kind := "page"
			if stem == "_index" {
				kind = "home"
			} else if path.Base(stem) == "_index" {
				kind = "section"
			}
			address := strings.TrimSuffix(strings.TrimSuffix("/"+stem, "/_index"), "/index")
			return within(file) && matches("path", cmp.Or(address, "/")) && matches("kind", kind)
		}
		g.defaults = append(g.defaults, defaults{under(values, "params"), applies}, defaults{values, applies})
	}
}

// acrossFolders rewrites a wildcard that matches slashes too, wherever it stands, as doublestar has to have it.
func acrossFolders(glob, wildcard string) string {
	return strings.ReplaceAll(glob, wildcard, "{*,*/**/*}")
}

func (g *generator) readJekyll(settings yamlfile.Field) {
	g.setContent(textsOf(under(settings, "source"))...)
	// Jekyll takes an entry as the start of a path, and its * matches slashes.
	glob := func(entry string) string {
		entry = "/" + strings.TrimPrefix(entry, "/")
		switch {
		case strings.Contains(entry, "*"):
			return acrossFolders(strings.ReplaceAll(entry, "**", "*"), "*")
		case strings.HasSuffix(entry, "/"):
			return entry
		}
		return entry + "*"
	}
	g.exclude("/gemfiles/", "/vendor/bundle/", "/vendor/cache/", "/vendor/gems/", "/vendor/ruby/")
	for _, entry := range textsOf(under(settings, "exclude")) {
		g.exclude(glob(entry))
	}
	for _, entry := range textsOf(under(settings, "include")) {
		g.exclude("!" + entry)
	}
	if !isTrue(textUnder(settings, "future")) {
		g.datedIn = "/" + jekyllPosts + "/"
	}
	g.setZone(textUnder(settings, "timezone"))
	scopes := under(settings, "defaults").Items()
	slices.SortStableFunc(scopes, func(a, b yamlfile.Field) int {
		return len(textUnder(a, "scope", "path")) - len(textUnder(b, "scope", "path"))
	})
	for _, scoped := range scopes {
		folder, kind := strings.Trim(textUnder(scoped, "scope", "path"), "/"), textUnder(scoped, "scope", "type")
		var scope patterns
		scope.add("/"+cmp.Or(folder, "*"), placedValue{})
		g.defaults = append(g.defaults, defaults{under(scoped, "values"), func(file string) bool {
			name, _ := g.inside(file)
			isPost := inJekyllPosts(name)
			return scope.covers(name) && (kind == "" || kind == "posts" && isPost || kind == "pages" && !isPost)
		}})
	}
}

func (g *generator) readHexo(settings yamlfile.Field) {
	g.setContent(textsOf(under(settings, "source_dir"))...)
	g.exclude(slices.Concat(textsOf(under(settings, "exclude")), textsOf(under(settings, "ignore")))...)
	if isFalse(textUnder(settings, "future")) {
		g.datedIn = "/" + jekyllPosts + "/"
	}
	g.setZone(textUnder(settings, "timezone"))
}

func (g *generator) readMkDocs(settings yamlfile.Field) {
	g.setContent(textsOf(under(settings, "docs_dir"))...)
	g.exclude("/templates/")
	for _, key := range []string{"exclude_docs", "draft_docs"} {
		for line := range strings.Lines(textUnder(settings, key)) {
			line, _, _ = strings.Cut(line, " #")
			g.exclude(line)
		}
	}
	for _, plugin := range under(settings, "plugins").Items() {
		if isTrue(textUnder(plugin, "blog", "draft_if_future_date")) {
			g.datedIn = "/posts/"
		}
	}
}

// excludes reports whether the settings list a file or a folder.
func (g *generator) excludes(file string, isDir bool) bool {
	name, ok := g.inside(file)
	ignores := func(ignored *regexp.Regexp) bool { return ignored.MatchString(filepath.ToSlash(file)) }
	return ok && name != "." && (g.excluded.names(name, isDir) || slices.ContainsFunc(g.ignored, ignores))
}

// postName matches the day that starts the name of a post.
var postName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\d{2,4}-\d\d?-\d\d?-`) })

// withholds says why the generator would not publish a page with this front matter now, or is "".
func (g *generator) withholds(file string, front yamlfile.Field, now time.Time) string {
	sources := []yamlfile.Field{front}
	for _, d := range slices.Backward(g.defaults) {
		if d.applies(file) {
			sources = append(sources, d.values)
		}
	}
	value := func(keys ...string) string {
		for _, source := range sources {
			if text := textUnder(source, keys...); text != "" {
				return text
			}
		}
		return ""
	}
	date := cmp.Or(value("date"), value("date", "created"))
	dayInName := strings.TrimSuffix(postName().FindString(filepath.Base(file)), "-")
	if g.name != "Hugo" {
		date = cmp.Or(date, dayInName)
	} else if _, isSwitch := truth(value("published")); isSwitch {
		date = cmp.Or(value("publishDate"), value("pubDate"), date)
	} else {
		date = cmp.Or(value("publishDate"), value("pubDate"), value("published"), date)
	}
	render := cmp.Or(value("build", "render"), value("_build", "render"))
	expiry := g.timeOf(cmp.Or(value("expiryDate"), value("unpublishDate")))
	switch {
	case isTrue(value("draft")), isFalse(value("published")):
		return "a draft"
	case g.datedIn != "" && strings.Contains(filepath.ToSlash(file), g.datedIn) && g.timeOf(date).After(now):
		return "dated in the future"
	case g.name == "Jekyll" && inJekyllPosts(filepath.ToSlash(file)) && dayInName == "":
		return "a post with no date in its name"
	case g.expires && !expiry.IsZero() && expiry.Before(now):
		return "expired"
	case g.name == "Hugo" && (isTrue(value("headless")) || render == "never" || render == "link" || isFalse(render)):
		return "not rendered by Hugo"
	}
	return ""
}

// timeOf returns the zero time for text that is no date.
func (g *generator) timeOf(text string) time.Time {
	for _, layout := range []string{
		time.RFC3339, "2006-01-02T15:04:05", "2006-1-2 15:04:05Z07:00", "2006-1-2 15:04:05 Z07:00", "2006-1-2 15:04:05 Z0700", "2006-1-2 15:04:05",
		"2006-1-2 15:04", "2006-1-2", "2006/1/2 15:04:05", "2006/1/2", "2 Jan 2006", "Jan 2, 2006", "January 2, 2006", time.RFC1123Z,
	} {
		if moment, err := time.ParseInLocation(layout, text, g.zone); err == nil {
			return moment
		}
	}
	day, _ := time.ParseInLocation(time.DateOnly, leadingDay(text), g.zone)
	return day
}
