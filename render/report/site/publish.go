package site

import (
	"cmp"
	"fmt"
	"io"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/sitepath"
	"puzzlepress/render/report/output"
	"puzzlepress/render/report/page"
)

// This file holds the one rule for the files that are not pages: each is copied only if something published
// leads to it, or a host looks for it, or it lies in static/, or the setting "include" names it.

const staticDir = "static"

// hostFiles are what hosts, browsers and search engines ask for by name.
var hostFiles = sync.OnceValue(func() (list patterns) {
	const names = `index.html 404.html CNAME .nojekyll .well-known/ _headers _redirects
		robots.txt humans.txt ads.txt app-ads.txt security.txt sitemap.xml BingSiteAuth.xml google????????????????.html
		favicon*.{ico,png,svg} apple-touch-icon*.png site.webmanifest`
	for name := range strings.FieldsSeq(names) {
		list.add("/"+name, placedValue{})
	}
	return list
})

// A wantList gathers the files that the site leads to, while its pages are written in parallel.
type wantList struct {
	mu      sync.Mutex
	wanted  map[string]bool
	waiting []string // not yet copied
}

func (l *wantList) add(name string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !l.wanted[name] {
		l.wanted[name] = true
		l.waiting = append(l.waiting, name)
	}
}

func (s *Site) isAsset(name string) bool {
	_, found := slices.BinarySearch(s.assets, name)
	return found
}

// want marks a file to be copied, if it is one of the author's.
func (s *Site) want(name string) {
	if s.isAsset(name) {
		s.copies.add(name)
	}
}

// wantAddresses marks the files that some addresses lead to from a folder, be they written with the site's base URL.
func (s *Site) wantAddresses(dir string, addresses ...string) {
	_, base, _ := strings.Cut(s.config.BaseURL, "//")
	basePath := strings.TrimLeftFunc(base, func(r rune) bool { return r != '/' })
	for _, written := range addresses {
		if _, afterScheme, _ := strings.Cut(written, "//"); base != "" && strings.HasPrefix(afterScheme, base) {
			written = "/" + afterScheme[len(base):]
		} else if base != "" && strings.HasPrefix(written, basePath) {
			written = "/" + written[len(basePath):]
		}
		if address := sitepath.ParseAddress(written); address.Path != "" {
			name, _ := s.find(sitepath.Join(dir, address.Path))
			s.want(name)
		}
	}
}

// wantUnlinked marks the files that are published though nothing leads to them.
func (s *Site) wantUnlinked() {
	withPages := map[string]bool{}
	for _, p := range s.pages {
		withPages[path.Join(p.dir(), "index.html")] = true
	}
	for _, name := range s.assets {
		if strings.HasPrefix(name, staticDir+"/") || hostFiles().covers(name) || withPages[name] || s.config.Include.covers(name) {
			s.want(name)
		}
	}
}

// copyWanted copies the files that are marked, and then those that they lead to.
func (s *Site) copyWanted() error {
	if !s.options.Single { // one file has no place for them
		s.wantUnlinked()
	}
	for _, name := range s.layout.own {
		if err := s.follow(path.Join(LayoutDir, name), path.Join(layoutOutput, name)); err != nil {
			return err
		}
	}
	for len(s.copies.waiting) > 0 {
		names := slices.Sorted(slices.Values(s.copies.waiting))
		s.copies.waiting = nil
		if err := each(s.Context, names, s.copyAsset); err != nil {
			return err
		}
	}
	return nil
}

func (s *Site) copyAsset(name string) error {
	label := s.Source.Label(name)
	err := cmp.Or(copyFile(s.Source, name, s.Files, name), s.follow(name, name))
	if err != nil && !strings.Contains(err.Error(), label+":") {
		return fmt.Errorf("%s: %w", label, err)
	}
	return err
}

// follow marks the files that one of the author's leads to, from where it is published.
func (s *Site) follow(name, published string) error {
	addressesIn := scannerFor(name)
	if addressesIn == nil {
		return nil
	}
	data, err := s.Source.ReadBytes(name, limit.SiteFile)
	s.wantAddresses(path.Dir(published), addressesIn(string(data))...)
	return err
}

// copyFile publishes a file as it is, but for the place where a photo or a video was taken.
func copyFile(from *page.Source, name string, to *output.Files, published string) error {
	return to.AddCopy(published, from.Label(name), func(w io.Writer) error {
		file, err := from.Open(name)
		if err != nil {
			return err
		}
		defer file.Close()
		return copyWithoutPosition(w, file)
	})
}

// LeftOut returns the files of the source that nothing leads to. Call it once the site is finished.
func (s *Site) LeftOut() []string {
	return slices.DeleteFunc(slices.Clone(s.assets), func(name string) bool { return s.copies.wanted[name] })
}

// madeName matches the files that a build names after their contents, and the built-in scripts and styles.
var madeName = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:figures|data)/[^/]*-[0-9a-f]{8}\.\w+$|^` + layoutOutput + `/`)
})

// Unpublished returns those of the files gone from the output that someone may miss. The others come and go with every edit.
func (s *Site) Unpublished(gone []string) []string {
	return slices.DeleteFunc(slices.Clone(gone), func(name string) bool {
		own := s.Source.Has(name) || s.Source.Has(path.Join(LayoutDir, strings.TrimPrefix(name, layoutOutput+"/")))
		return madeName().MatchString(name) && !own
	})
}
