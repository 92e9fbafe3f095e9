package site

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"puzzlepress/internal/sitepath"
	"puzzlepress/render/markdown"
	"puzzlepress/render/report/output"
)

// jekyllPosts is the one folder whose leading underscore does not hide it.
const jekyllPosts = "_posts"

// private reports whether the author has kept a name from being a page or an asset.
func (s *Site) private(name string) bool {
	base := path.Base(name)
	stem, _, _ := pageName(base)
	return strings.HasPrefix(base, "_") && base != jekyllPosts && stem != "_index" || name == SettingsFile ||
		s.config.Excludes(name) || s.machinery(name)
}

// machinery reports whether a name is a folder that Hugo or Jekyll keeps beside a site's content, and does not publish.
func (s *Site) machinery(name string) bool {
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
	var outputs []string
	names, err := s.Source.List(".", func(name string) bool {
		switch {
		case s.private(name):
		case name == s.options.Output, s.Source.Has(path.Join(name, output.ManifestFile)):
			outputs = append(outputs, name)
		default:
			return output.IsSingleFile(s.Source.Open, name)
		}
		return true
	})
	slices.Sort(outputs)
	for _, name := range slices.Compact(outputs) {
		err = cmp.Or(err, s.checkOutput(name))
	}
	if top, _, _ := strings.Cut(s.options.Output, "/"); top == LayoutDir || top == partialsDir {
		return nil, fmt.Errorf("%s is part of the source; choose another output with -o", s.Source.Label(top))
	}
	return names, err
}

// checkOutput looks for the author's files in an output that lies in the source, where every build would pass over them.
func (s *Site) checkOutput(dir string) error {
	manifest, missing := s.Source.ReadBytes(path.Join(dir, output.ManifestFile), output.LongestManifest)
	ours, damaged := output.Listed(manifest)
	if missing == nil && damaged != nil {
		return nil //nolint:nilerr // nothing tells whose files they are
	}
	// What cannot be read there is no source either.
	theirs, _ := s.Source.List(dir, func(name string) bool {
		return ours[strings.TrimPrefix(name, dir+"/")] || s.private(name) || path.Base(name) == "CNAME"
	})
	theirs = slices.DeleteFunc(theirs, func(name string) bool { return output.IsSingleFile(s.Source.Open, name) })
	page := slices.IndexFunc(theirs, func(name string) bool { return s.newPage(name) != nil })
	fresh := missing != nil
	if len(theirs) == 0 || page < 0 && !fresh {
		return nil
	}
	first := s.Source.Label(theirs[max(page, 0)])
	if dir == s.options.Output && (s.options.Force || fresh && page >= 0 || theirs[0] == dir) {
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
	var problems []error
	drafts := false
	var pages []*entry
	drawn, commented := map[string]bool{}, map[string]bool{}
	for _, name := range names {
		p, body := s.newPage(name), ""
		if p == nil {
			s.assets = append(s.assets, name)
		} else if p.front, body, _, err = p.read(); err != nil {
			problems = append(problems, err)
		} else if p.front.Draft {
			drafts = true
		} else {
			pages, commented[name] = append(pages, p), strings.Contains(body, "<!--")
		}
		for _, sheet := range markdown.SheetsIn(body) {
			drawn[sitepath.Join(p.dir(), sheet)] = true
		}
	}
	for _, p := range pages {
		if !commented[p.source] || !p.isSheet(drawn[p.source]) {
			problems = append(problems, s.addPage(p))
		}
	}
	if err := gather(problems); err != nil {
		return err
	}
	if len(s.pages) == 0 && drafts {
		return fmt.Errorf("every page of %s is a draft; remove \"draft: true\" from one", s.Source.Label("."))
	} else if len(s.pages) == 0 {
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

// isSheet reports whether a file is a sheet, which a recipe draws, and no page of the site.
func (p *entry) isSheet(drawn bool) bool {
	text, _ := p.site.Source.ReadText(p.source) // it has been read once
	matter, body, line := markdown.SplitFrontMatter(text)
	if !drawn && !matter.OfSheet() {
		return false
	}
	figures, _ := markdown.ReadFigures(body, markdown.Markdown, line)
	return markdown.MayBeSheet(figures)
}

func (s *Site) addPage(p *entry) (err error) {
	if other := s.byFile[p.name+".html"]; other != nil {
		return fmt.Errorf("%s:1: %s makes the same page; keep one of the two", p.label(), other.label())
	}
	if p.front.Lang.Text != "" {
		if p.language, err = s.readLanguage(p.front.Lang, p.dir(), p.label()); err != nil {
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
	return s.byFile[name] != nil || slices.Contains(s.assets, name)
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
