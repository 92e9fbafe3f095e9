package post

import (
	"cmp"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"puzzlepress/internal/project"
)

// A site is the folder that a generator works in. The zero site is one that we know nothing of.
type site struct {
	generator
	dir      string
	settings settings
	read     func(path string) string

	staticDir  string            // is copied to the top of the site
	staticDirs []string          // that, and any others like it
	postDirs   []string          // hold the posts that it publishes
	base       string            // its own folder on its host, such as /blog; or "", or computed
	aliases    map[string]string // such as "@" for the folder src
	// confirmed says that the generator is no guess from one name that other tools use too.
	confirmed bool
}

// A siteFinder finds the sites of one project, and is safe for concurrent use.
type siteFinder struct {
	root string
	read func(path string) string // returns the text of a file, or ""

	mu    sync.Mutex
	sites map[string]*site
}

// siteOf returns the nearest site that holds a folder.
func (f *siteFinder) siteOf(dir string) *site {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.sites == nil {
		f.sites = map[string]*site{}
	}
	return f.find(dir)
}

func (f *siteFinder) find(dir string) *site {
	if known := f.sites[dir]; known != nil {
		return known
	}
	found := &site{}
	if i := slices.IndexFunc(generators, func(g generator) bool { return g.isIn(dir) }); i >= 0 {
		found = f.open(generators[i], dir)
	} else if dir != f.root && project.Inside(f.root, dir) {
		found = f.find(filepath.Dir(dir))
		if found.name == "" && filepath.Base(dir) == "_posts" { // Jekyll needs no settings file
			found = f.open(jekyll, filepath.Dir(dir))
		}
	}
	f.sites[dir] = found
	return found
}

func (g generator) isIn(dir string) bool {
	return holdsAny(dir, g.configs) || holdsAny(dir, g.shared) && holdsAny(dir, g.beside)
}

func holdsAny(dir, names string) bool {
	return slices.ContainsFunc(strings.Fields(names), func(name string) bool {
		_, err := os.Lstat(filepath.Join(dir, name))
		return err == nil
	})
}

// namesFrom returns the parts of the way from a folder to a path.
func namesFrom(dir, path string) []string {
	name, _ := filepath.Rel(dir, path) // "" outside a site
	return strings.Split(name, string(filepath.Separator))
}

func (f *siteFinder) open(g generator, dir string) *site {
	s := &site{generator: g, dir: dir, read: f.read, aliases: map[string]string{}}
	s.confirmed = g.isIn(dir) && (g.beside == "" || holdsAny(dir, g.beside))
	s.readSettings()
	s.staticDirs, s.postDirs = s.folders(g.static), s.folders(g.posts)
	s.staticDir = s.staticDirs[0]
	s.base = baseOf(s.settings.first(g.baseKeys))
	if g.alias != "" {
		s.aliases[g.alias] = dir
	}
	for _, name := range []string{"jsconfig.json", "tsconfig.json"} {
		text := f.read(filepath.Join(dir, name))
		var options settings
		options.addScript(text) // this JSON has comments
		for _, alias := range pattern().alias.FindAllStringSubmatch(text, -1) {
			s.aliases[alias[1]] = filepath.Join(dir, options.get("baseUrl"), alias[2])
		}
	}
	return s
}

// baseOf returns the folder in a site's address.
func baseOf(address string) string {
	if address == computed {
		return computed
	}
	parsed, err := url.Parse(address)
	if err != nil || strings.Trim(parsed.Path, "/.") == "" {
		return ""
	}
	return "/" + strings.Trim(parsed.Path, "/")
}

// readSettings reads the folders of settings, which win, and then the first of the files that is there.
func (s *site) readSettings() {
	for folder := range strings.FieldsSeq(s.configFolders) {
		parts, _ := os.ReadDir(filepath.Join(s.dir, folder)) // most sites have none
		for _, part := range parts {
			// languages.toml holds what is under languages.
			extension := filepath.Ext(part.Name())
			prefix := strings.ReplaceAll(strings.TrimSuffix(part.Name(), extension), ".", "/")
			if prefix == "hugo" || prefix == "config" {
				prefix = ""
			}
			s.settings.read(s.read(filepath.Join(s.dir, folder, part.Name())), extension, prefix)
		}
	}
	for name := range strings.FieldsSeq(s.configs + " " + s.shared) {
		if text := s.read(filepath.Join(s.dir, name)); text != "" {
			s.settings.read(text, filepath.Ext(name), "")
			return
		}
	}
}

func (s *site) folders(f folder) (dirs []string) {
	names := s.settings.values(f.key)
	if len(names) == 0 {
		names = strings.Fields(f.usual)
	}
	for key := range strings.FieldsSeq(f.more) {
		names = append(names, s.settings.values(key)...)
	}
	for _, name := range names {
		dir := project.Join(s.dir, name)
		resolved, _ := project.Real(dir) // as the files that we compare with it are
		dirs = append(dirs, cmp.Or(resolved, dir))
	}
	return dirs
}

// postDirOf returns the innermost folder of posts that holds a file, or "".
func (s *site) postDirOf(file string) (dir string) {
	for _, other := range s.postDirs {
		if len(other) > len(dir) && project.Inside(other, file) {
			dir = other
		}
	}
	return dir
}

// readsLoosely reports whether a post goes to a parser that takes more for an image than CommonMark does.
func (s *site) readsLoosely(post string) bool { return s.lenient && s.postDirOf(post) != "" }

// passedOver reports whether a file or folder holds no posts of the user's own: it is
// hidden, or a tool fetched or generated it.
func passedOver(path string) bool {
	// A site that puzzlepress built has a list of its files, which only a build may change.
	if holdsAny(path, ".puzzlepress") {
		return true
	}
	dir, name := filepath.Split(path)
	switch name {
	case ".github":
		return false
	case "node_modules", "bower_components", "_site", "_book", "_build", "_vendor", "__pycache__":
		return true
	// The rest could as well be sections of a blog, so they count only beside their tool's file.
	case "public", "resources", "dist", "build":
		if holdsAny(dir, "package.json") {
			return true
		}
	case "vendor":
		return holdsAny(dir, "Gemfile go.mod composer.json")
	}
	writes := func(g generator) bool { return slices.Contains(strings.Fields(g.output), name) && g.isIn(dir) }
	return strings.HasPrefix(name, ".") || slices.ContainsFunc(generators, writes)
}
