package site

import (
	"cmp"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"puzzlepress/render/report/output"
	"puzzlepress/render/report/page"
)

// jekyllPosts is the one folder whose leading underscore does not hide it.
const jekyllPosts = "_posts"

// hidden reports whether a name is one that no site publishes unasked.
func hidden(name string) bool {
	base := path.Base(name)
	stem, _, _ := pageName(base)
	underscored := strings.HasPrefix(base, "_") && base != jekyllPosts && !isSectionIndex(stem)
	return name != "." && (underscored || page.Litter(base)) && !hostFiles().names(name, true)
}

// private reports whether the author has kept a name from being a page or an asset.
func (s *Site) private(name string, isDir bool) bool {
	if name == SettingsFile || name == LayoutDir || name == partialsDir || s.config.Exclude.names(name, isDir) {
		return true
	}
	return (hidden(name) || s.generatorFolder(name)) && !s.config.Include.spellsOut(path.Base(name))
}

// inHiddenPlace reports whether a file was listed only because "include" spells out a name in its path.
func (s *Site) inHiddenPlace(name string) bool {
	return name != "." && (hidden(name) || s.generatorFolder(name) || s.inHiddenPlace(path.Dir(name)))
}

// generatorFolder reports whether a name is a folder that Hugo or Jekyll keeps beside a site's content, and does not publish.
func (s *Site) generatorFolder(name string) bool {
	switch name {
	case "archetypes", "layouts", "themes", "public", "resources":
		return s.Source.Has("content") && slices.ContainsFunc([]string{"archetypes", "hugo.toml", "hugo.yaml", "hugo.yml"}, s.Source.Has)
	case "vendor/bundle":
		return s.Source.Has("Gemfile")
	}
	return false
}

// listSources returns the pages and assets. What any build wrote is neither.
func (s *Site) listSources() ([]string, error) {
	var outputs, seen []string
	names, err := s.Source.List(".", func(name string, isDir bool) bool {
		seen = append(seen, name)
		switch {
		case s.private(name, isDir):
		case name == s.options.Output, isDir && s.Source.Has(path.Join(name, output.ManifestFile)):
			outputs = append(outputs, name)
		case s.excludedByGenerator(name, isDir):
		default:
			return output.IsSingleFile(s.Source.Open, name)
		}
		return true
	})
	err = cmp.Or(err, gather(s.generatorErrors), s.checkPatterns(seen))
	slices.Sort(outputs)
	for _, name := range slices.Compact(outputs) {
		err = cmp.Or(err, s.checkOutput(name))
	}
	if top, _, _ := strings.Cut(s.options.Output, "/"); top == LayoutDir || top == partialsDir {
		return nil, fmt.Errorf("%s is part of the source; choose another output with -o", s.Source.Label(top))
	}
	return names, err
}

// checkPatterns refuses a pattern that just misses one of the names in the source.
func (s *Site) checkPatterns(names []string) error {
	var problems []error
	check := func(key string, list patterns) {
		for _, p := range list {
			meant := p.meantFor(names, filepath.Base(s.Source.OnDisk(".")))
			if _, decided := list.decide(meant, true); meant != "" && !decided {
				problems = append(problems, s.configPlace(p.written).Errorf("%s: in %q, a name matches nothing; did you mean %q? If not, take it out", key, p.written.Text, meant))
			}
		}
	}
	check("exclude", s.config.Exclude)
	check("include", s.config.Include)
	return gather(problems)
}

// checkOutput looks for the author's files in an output that lies in the source, where every build would pass over them.
func (s *Site) checkOutput(dir string) error {
	manifest, missing := s.Source.ReadBytes(path.Join(dir, output.ManifestFile), output.LongestManifest)
	ours, damaged := output.Listed(manifest)
	if missing == nil && damaged != nil {
		return nil //nolint:nilerr // nothing tells whose files they are
	}
	// What cannot be read there is no source either.
	theirs, _ := s.Source.List(dir, func(name string, isDir bool) bool {
		return ours[strings.TrimPrefix(name, dir+"/")] || s.private(name, isDir) || path.Base(name) == "CNAME"
	})
	theirs = slices.DeleteFunc(theirs, func(name string) bool { return output.IsSingleFile(s.Source.Open, name) })
	firstPage := slices.IndexFunc(theirs, func(name string) bool { return s.newPage(name) != nil })
	fresh := missing != nil
	if len(theirs) == 0 || firstPage < 0 && !fresh {
		return nil
	}
	first := s.Source.Label(theirs[max(firstPage, 0)])
	if dir == s.options.Output && (s.options.Force || fresh && firstPage >= 0 || theirs[0] == dir) {
		return fmt.Errorf("%s is part of the source, and the output %s would hide or replace it; choose another output with -o, or list it under \"exclude\"",
			first, s.Source.Label(dir))
	}
	s.warnings = append(s.warnings, fmt.Sprintf("%s is not read as a source, since %s is the output of a build; move it, or list it under \"exclude\"",
		first, s.Source.Label(dir)))
	return nil
}

func (s *Site) findPages() error {
	names, err := s.listSources()
	if err != nil {
		return err
	}
	var found []*candidate
	for _, name := range names {
		switch p := s.newPage(name); {
		case s.inHiddenPlace(name):
			if s.config.Include.covers(name) {
				s.assets = append(s.assets, name)
			}
		case p == nil:
			s.assets = append(s.assets, name)
		default:
			found = append(found, &candidate{entry: p})
		}
	}
	if err := s.choosePages(found); err != nil {
		return err
	}
	slices.Sort(s.assets)
	switch {
	case len(s.pages) > 0:
	case len(s.withheld) > 0:
		first := s.withheld[0]
		return fmt.Errorf("every page of %s is a draft, or is withheld for another reason; %s is %s", s.Source.Label("."), first.Name, first.Why)
	default:
		return fmt.Errorf("%s has no .md or .md.tmpl page; \"puzzlepress init\" writes a site to start from", s.Source.Label("."))
	}
	s.promoteIndexes()
	s.arrange()
	s.noteAliases()
	if home := s.home(); home != nil && home.source == "" && !s.options.Single {
		s.warnings = append(s.warnings, s.Source.Label(".")+" has no index.md, so its front page only lists the others")
	}
	return nil
}

func (s *Site) addPage(p *entry) (err error) {
	if other := s.byFile[p.name+".html"]; other != nil {
		return fmt.Errorf("%s:1: %s makes the same page; keep one of the two", p.label(), other.label())
	}
	if p.front.Lang.Text != "" {
		p.language, err = s.readLanguage(p.front.Lang, p.dir(), p.label())
		if err != nil {
			return err
		}
	}
	if inJekyllPosts(p.name) {
		p.front.Date = cmp.Or(p.front.Date, leadingDay(path.Base(p.name)))
	}
	s.pages = append(s.pages, p)
	s.byFile[p.source] = p
	s.nameFiles(p)
	return nil
}

func inJekyllPosts(name string) bool { return strings.Contains("/"+name, "/"+jekyllPosts+"/") }

func (s *Site) nameFiles(p *entry) { s.byFile[p.name+".html"], s.byFile[p.name+".md"] = p, p }

// hasIndex reports whether a folder has a front page, be it the author's own HTML.
func (s *Site) hasIndex(dir string) bool {
	name := path.Join(dir, "index.html")
	return s.byFile[name] != nil || s.isAsset(name)
}

// promoteIndexes makes Hugo's _index.md, or else GitHub's README.md, the index of a folder that has none.
func (s *Site) promoteIndexes() {
	for _, stand := range []string{"_index", "readme"} {
		s.pages = slices.DeleteFunc(s.pages, func(p *entry) bool {
			switch {
			case !strings.EqualFold(path.Base(p.name), stand):
			case !s.hasIndex(p.dir()):
				p.name = path.Join(p.dir(), "index")
				s.nameFiles(p)
			case stand == "_index":
				s.warnings = append(s.warnings, p.label()+" is left out, since its folder has an index already")
				for _, name := range []string{p.source, p.name + ".html", p.name + ".md"} {
					delete(s.byFile, name)
				}
				return true
			}
			return false
		})
	}
}
