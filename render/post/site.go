package post

import (
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// A Site is the folder that a generator works in. The zero Site is one that we know nothing of.
type site struct {
	generator
	dir    string
	config string // the text of all its settings files
	// Static is the folder that is copied to the top of the site, or "".
	Static   string
	base     string // the site's own folder on its host, such as /blog, or ""
	settings map[string]string
	aliases  map[string]string // such as "@" for the folder src
	// excluded and included are patterns for the names of files.
	excluded, included []string
	// confirmed says that the generator is no guess from one name that other tools use too.
	confirmed bool
}

// A Finder finds the sites of one project, and is safe for concurrent use.
type siteFinder struct {
	Root string
	// Read returns the text of a settings file, or "".
	Read func(path string) string

	mu    sync.Mutex
	sites map[string]*site
}

// SiteOf returns the nearest site that holds a folder.
func (f *siteFinder) SiteOf(dir string) *site {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.sites == nil {
		f.sites = map[string]*site{}
	}
	return f.find(dir)
}

func (f *siteFinder) find(dir string) *site {
	if site := f.sites[dir]; site != nil {
		return site
	}
	found, all := &site{}, table()
	if i := slices.IndexFunc(all, func(g generator) bool { return g.isIn(dir) }); i >= 0 {
		found = f.open(all[i], dir)
	} else if dir != f.Root && within(f.Root, dir) {
		// Jekyll needs no settings file.
		if found = f.find(filepath.Dir(dir)); found.name == "" && filepath.Base(dir) == "_posts" {
			found = f.open(all[slices.IndexFunc(all, func(g generator) bool { return g.name == "Jekyll" })], filepath.Dir(dir))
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

func within(dir, path string) bool {
	name, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(name)
}

// namesFrom returns the parts of the way from a folder to a path.
func namesFrom(dir, path string) []string {
	name, _ := filepath.Rel(dir, path) // "" outside a site
	return strings.Split(name, string(filepath.Separator))
}

func (f *siteFinder) open(g generator, dir string) *site {
	s := &site{generator: g, dir: dir, aliases: map[string]string{}}
	for name := range strings.FieldsSeq(g.configs + " " + g.shared) {
		path := filepath.Join(dir, name)
		s.config += f.Read(path) + "\n"
		parts, _ := os.ReadDir(path) // Hugo's settings may be a folder
		for _, part := range parts {
			s.config += f.Read(filepath.Join(path, part.Name())) + "\n"
		}
	}
	s.settings = settingsIn(pattern().scoped.ReplaceAllString(s.config, ""), true)
	s.Static = s.folders(g.static)[0]
	if address, err := url.Parse(s.setting(g.baseKey)); err == nil && strings.Trim(address.Path, "/.") != "" {
		s.base = "/" + strings.Trim(address.Path, "/")
	}
	s.confirmed = g.isIn(dir) && (g.beside == "" || holdsAny(dir, g.beside))
	s.excluded = append(strings.Fields(g.excludes), listIn(s.config, g.excludeKey)...)
	for key := range strings.FieldsSeq(g.includeKeys) {
		s.included = append(s.included, listIn(s.config, key)...)
	}
	for _, pattern := range s.excluded {
		if name, excepted := strings.CutPrefix(pattern, "!"); excepted {
			s.included = append(s.included, name)
		}
	}
	if g.alias != "" {
		s.aliases[g.alias] = dir
	}
	for _, name := range []string{"jsconfig.json", "tsconfig.json"} {
		text := f.Read(filepath.Join(dir, name))
		for _, alias := range pattern().alias.FindAllStringSubmatch(text, -1) {
			s.aliases[alias[1]] = filepath.Join(dir, settingsIn(text, true)["baseurl"], alias[2])
		}
	}
	return s
}

func (s *site) folders(f folder) (dirs []string) {
	names := strings.Fields(f.usual)
	if name := s.setting(f.key); name != "" {
		names = []string{name}
	}
	for _, name := range names {
		dirs = append(dirs, filepath.Join(s.dir, name))
	}
	return dirs
}

func (s *site) amongPosts(file string) bool {
	return slices.ContainsFunc(s.folders(s.posts), func(dir string) bool { return within(dir, file) })
}

func (s *site) setting(key string) string { return s.settings[strings.ToLower(key)] }

func (s *site) is(key, value string) bool { return strings.EqualFold(s.setting(key), value) }

func (s *site) chirpy() bool { return strings.Contains(strings.ToLower(s.config), "chirpy") }
