package post

import (
	"cmp"
	"flag"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"puzzlepress/render/markdown"
)

var tools = flag.String("generators", "", "build the cases in real generators, which are installed in this `folder`")

var figureFile = regexp.MustCompile(`FIG[\w@%-]*\.\w+`)

// complaint is a generator's output from its first error on. What comes before names posts too.
var complaint = regexp.MustCompile(`(?s)(?:ERROR|NotFound\]|Build failed|Error:|Exception:|FATAL).*`)

// TestRealBuilds checks the mark of every case, and every line that refresh offers, in each version of its generator.
func TestRealBuilds(t *testing.T) {
	if *tools == "" {
		t.Skip(".ci/generators/run runs this")
	}
	for _, site := range caseSites(t) {
		t.Run(site.name, func(t *testing.T) {
			t.Parallel()
			// Node looks for packages in the folders above a site.
			dir := filepath.Join(*tools, "sites", site.name)
			blog{t}.must(os.RemoveAll(dir))
			site.refresh(t, dir, true)
			site.takeAdvice()
			failed := map[*siteCase]bool{}
			for _, command := range site.builds {
				blog{t}.must(os.RemoveAll(dir))
				site.refresh(t, dir, false)
				site.check(t, dir, command, failed)
			}
			for _, c := range site.cases {
				if c.want == varies && !failed[c] {
					t.Errorf("%v is marked ?, but loads in every version", c)
				}
			}
			t.Logf("%d cases", len(site.cases))
		})
	}
}

func (s *caseSite) check(t *testing.T, dir, command string, failed map[*siteCase]bool) {
	s.supplyUndrawn(blog{t}, dir)
	stopped := s.build(t, dir, command)
	pages := s.pages(blog{t}, dir)
	for _, c := range s.cases {
		fault := "it stops the build"
		if !slices.Contains(stopped, c) {
			fault = s.faultOf(blog{t}, dir, c, pages[c.named("POST")])
		}
		switch {
		case c.want == loads && fault != "":
			t.Errorf("%s: %v is marked +, but %s", command, c, fault)
		case c.want == fails && fault == "":
			t.Errorf("%s: %v is marked -, but loads", command, c)
		case fault != "":
			failed[c] = true
		}
	}
}

// supplyUndrawn puts a file where refresh refused to, so that only the generator can keep it from readers.
func (s *caseSite) supplyUndrawn(b blog, dir string) {
	for _, c := range s.cases {
		address := regexp.MustCompile(`[^\s("]*FIG\.png`).FindString(c.line)
		if address == "" || len(c.problems) == 0 || c.problems[0].Warning {
			continue
		}
		from := path.Dir(c.post)
		if path.IsAbs(address) {
			from = s.static
		}
		b.save(filepath.Join(dir, c.named(path.Join(from, strings.TrimPrefix(address, s.base)))), "a picture")
	}
}

// build runs a generator until it succeeds, and returns the cases that had to be taken out.
func (s *caseSite) build(t *testing.T, dir, line string) (stopped []*siteCase) {
	words := strings.Fields(line)
	for i := range words {
		words[i] = strings.ReplaceAll(words[i], "TOOLS", *tools)
	}
	for {
		command := exec.CommandContext(t.Context(), words[0], words[1:]...)
		command.Dir = dir
		out, err := command.CombinedOutput()
		if err == nil {
			return stopped
		}
		culprits := s.namedIn(string(out), "FIG", stopped)
		if len(culprits) == 0 {
			culprits = s.namedIn(string(out), "POST", stopped)
		}
		if len(culprits) == 0 {
			culprits = s.blamedBy(string(out), stopped)
		}
		if len(culprits) == 0 {
			t.Fatalf("%s: %v\n%s", line, err, out)
		}
		t.Logf("%v stopped the build: %.200q", culprits, complaint.Find(out))
		for _, c := range culprits {
			blog{t}.must(os.Remove(filepath.Join(dir, c.named(c.post))))
			blog{t}.must(os.RemoveAll(s.sourceOf(blog{t}, dir, c.named("FIG.html")))) // it may be taken for a page
		}
		stopped = append(stopped, culprits...)
	}
}

// namedIn returns the cases whose figure or post a generator's error names, but for some.
func (s *caseSite) namedIn(output, name string, but []*siteCase) (cases []*siteCase) {
	output = complaint.FindString(output)
	for _, c := range s.cases {
		if strings.Contains(output, c.named(name)) && !slices.Contains(but, c) {
			cases = append(cases, c)
		}
	}
	return cases
}

// blamedBy is namedIn for an error that names nothing.
func (s *caseSite) blamedBy(output string, but []*siteCase) (cases []*siteCase) {
	for sign, piece := range s.blames {
		for _, c := range s.cases {
			if strings.Contains(output, sign) && strings.Contains(c.line, piece) && !slices.Contains(but, c) {
				cases = append(cases, c)
			}
		}
	}
	return cases
}

// pages returns the built page of each post.
func (s *caseSite) pages(b blog, dir string) map[string]string {
	pages, end := map[string]string{}, regexp.MustCompile(`The end of (post\d+)`)
	b.must(fs.WalkDir(os.DirFS(filepath.Join(dir, s.output)), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && path.Ext(name) == ".html" {
			if found := end.FindStringSubmatch(b.read(filepath.Join(dir, s.output, name))); found != nil {
				pages[found[1]] = name
			}
		}
		return err
	}))
	return pages
}

// faultOf says what a reader of a built page would find wrong, or is "".
func (s *caseSite) faultOf(b blog, dir string, c *siteCase, page string) string {
	if page == "" {
		b.Errorf("%v has no page", c)
		return "it has no page"
	}
	text := b.read(filepath.Join(dir, s.output, page))
	if strings.Contains(regexp.MustCompile(`(?s)<!--.*?-->`).ReplaceAllString(text, ""), "puzzlepress:") {
		return "its comment shows"
	}
	if regexp.MustCompile(`<img[^>]* src="[^"]*\.(?:pdf|html)"`).MatchString(text) {
		return "no browser shows that file as an image"
	}
	addresses := addressesIn(text, c.named("FIG"))
	files := figureFile.FindAllString(c.line, -1)
	if len(addresses) < len(files) {
		return fmt.Sprintf("its page has only the addresses %q", addresses)
	}
	for _, address := range addresses {
		if strings.HasPrefix(address, "data:image/") {
			continue
		}
		target, err := (&url.URL{Scheme: "https", Host: "example.org", Path: s.base + "/" + page}).Parse(address)
		if err != nil || target.Host != "example.org" {
			return address + " is no address in the site"
		}
		name, inside := strings.CutPrefix(target.Path, s.base+"/")
		served, err := os.ReadFile(filepath.Join(dir, s.output, name))
		switch {
		case !inside || err != nil || name == page:
			return address + " is not found"
		case path.Ext(name) == ".html" && !s.isOurs(b, dir, c.named("FIG.html"), string(served)):
			return address + " is not the widget as it was drawn"
		}
	}
	if c.lang != "" {
		return s.faultOfLanguage(b, dir, c, text)
	}
	return ""
}

// sourceOf returns the file that refresh drew, given its bare name.
func (s *caseSite) sourceOf(b blog, dir, name string) (source string) {
	b.must(filepath.WalkDir(dir, func(file string, entry fs.DirEntry, err error) error {
		if file == filepath.Join(dir, s.output) {
			return fs.SkipDir
		}
		if err == nil && entry.Name() == name {
			source = file
		}
		return err
	}))
	return source
}

// isOurs lets a generator add its name to a widget's head, and nothing else.
func (s *caseSite) isOurs(b blog, dir, name, served string) bool {
	source := s.sourceOf(b, dir, name)
	return source != "" && regexp.MustCompile(`<meta name="generator"[^>]*>`).ReplaceAllString(served, "") == b.read(source)
}

func (s *caseSite) faultOfLanguage(b blog, dir string, c *siteCase, page string) string {
	figure := cmp.Or(langOf(b.recipe(s.sourceOf(b, dir, c.named(figureFile.FindString(c.line))))), "en")
	if !regexp.MustCompile(`<html[^>]* lang="?`+c.lang).MatchString(page) || !strings.HasPrefix(figure, c.lang) {
		return fmt.Sprintf("its figure is in %s, and its page has %s", figure, regexp.MustCompile(`<html[^>]*>`).FindString(page))
	}
	return ""
}

// addressesIn returns what a page embeds, and its links to a figure.
func addressesIn(page, figure string) (addresses []string) {
	tokens := html.NewTokenizer(strings.NewReader(page))
	for tokens.Next() != html.ErrorToken {
		tag := tokens.Token()
		for _, a := range tag.Attr {
			if a.Key == "data" {
				a.Key = "src"
			}
			if tag.Data != "script" && (a.Key != "href" || strings.Contains(a.Val, figure)) {
				markdown.MapAddresses(a, func(address string) string {
					addresses = append(addresses, address)
					return address
				})
			}
		}
	}
	return addresses
}
