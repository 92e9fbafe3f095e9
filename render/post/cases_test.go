package post

import (
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
)

// Each archive of testdata/generators holds the cases of one generator. Its comment gives the
// commands that build a site. Then come the files that every site has, and then the sites:
// each is a file named "site NAME", followed by files of its own. A site is a table:
//
//	base /blog
//	post content/POST.md
//	post content/POST/index.de.md [de] draft: false
//	- + ![](FIG.png)
//
// A post has a path, and may have the language that it comes out in, and front matter. Each
// other line is put in a small post of each kind, below a figure comment unless it has its own.
// Its marks say what happens there, and \n is a line break. A line that starts with ^ opens its post.
const (
	loads  = "+" // and refresh is quiet
	fails  = "-" // and refresh says so
	varies = "?" // it fails in some version or setting, and refresh says that it cannot tell
	noCase = "."
)

type caseSite struct {
	name                 string
	builds               []string
	static, output, base string
	files                map[string]string
	// blames are for errors that name no file: a word of the error, and a piece of the line that causes it.
	blames map[string]string
	cases  []*siteCase
}

type siteCase struct {
	id                       int
	post, lang, matter, line string
	want                     string
	problems                 []Problem
	embed                    string
}

func (c *siteCase) named(text string) string {
	return strings.NewReplacer("POST", fmt.Sprintf("post%04d", c.id), "FIG", fmt.Sprintf("fig%04d", c.id)).Replace(text)
}

func (c *siteCase) String() string {
	return fmt.Sprintf("%s (%s) with %q", c.named(c.post), c.matter, c.line)
}

// head is what the post has above the case's own line.
func (c *siteCase) head() string {
	head := "---\ntitle: A post\n" + c.matter + "\n---\n\n"
	if path.Ext(c.post) == ".astro" {
		head = ""
	}
	if !strings.HasPrefix(c.line, "^") {
		head += "Some words.\n\n"
	}
	// A bundler takes files with the same bytes for one, so each case has its own title.
	switch {
	case strings.Contains(c.line, "puzzlepress:"):
		return head
	case path.Ext(c.post) == ".mdx":
		return head + "{/* puzzlepress: glasses steps 2 --title FIG */}\n"
	}
	return head + "<!-- puzzlepress: glasses steps 2 --title FIG -->\n"
}

// mark is what refresh made of the case.
func (c *siteCase) mark() string {
	switch {
	case len(c.problems) == 0:
		return loads
	case strings.HasPrefix(c.problems[0].Message, "cannot tell"):
		return varies
	}
	return fails
}

func caseSites(t *testing.T) (sites []*caseSite) {
	names, _ := filepath.Glob("testdata/generators/*.txtar")
	if len(names) != len(generators) {
		t.Fatalf("%d generators have the cases %v", len(generators), names)
	}
	for _, name := range names {
		archive, err := txtar.ParseFile(name)
		blog{t}.must(err)
		common := &caseSite{files: map[string]string{}}
		site := common
		for _, file := range archive.Files {
			if own, ok := strings.CutPrefix(file.Name, "site "); ok {
				site = &caseSite{name: strings.TrimSuffix(filepath.Base(name), ".txtar") + "-" + own, files: maps.Clone(common.files)}
				site.readTable(string(archive.Comment) + string(file.Data))
				sites = append(sites, site)
			} else if string(file.Data) == "GUIDE\n" {
				site.files[file.Name] = templateInGuide(t, file.Name)
			} else {
				site.files[file.Name] = string(file.Data)
			}
		}
	}
	return sites
}

func (s *caseSite) readTable(table string) {
	var posts [][]string
	s.blames = map[string]string{}
	for line := range strings.Lines(table) {
		line = strings.ReplaceAll(strings.TrimSpace(line), `\n`, "\n")
		word, rest, _ := strings.Cut(line, " ")
		switch word {
		case "", "#":
		case "build":
			s.builds = append(s.builds, rest)
		case "only":
			s.builds = []string{rest}
		case "blame":
			sign, piece, _ := strings.Cut(rest, " ")
			s.blames[sign] = piece
		case "static":
			s.static = rest
		case "output":
			s.output = rest
		case "base":
			s.base = rest
		case "post":
			posts = append(posts, regexp.MustCompile(`(?s)(\S+) *(?:\[(\w+)\])? *(.*)`).FindStringSubmatch(rest))
		default:
			marks := strings.SplitN(line, " ", len(posts)+1)
			for i, post := range posts {
				if marks[i] != noCase {
					s.add(siteCase{post: post[1], lang: post[2], matter: post[3], line: marks[len(posts)], want: marks[i]})
				}
			}
		}
	}
}

func (s *caseSite) add(c siteCase) {
	c.id = len(s.cases)
	s.cases = append(s.cases, &c)
}

// refresh writes the site into a folder, and notes what refresh says of each case.
func (s *caseSite) refresh(t *testing.T, dir string, check bool) {
	b := blog{t}
	for name, text := range s.files {
		if !strings.Contains(name, "POST") {
			b.save(filepath.Join(dir, name), text)
		}
	}
	var posts []string
	for _, c := range s.cases {
		posts = append(posts, filepath.Join(dir, c.named(c.post)))
		b.save(posts[c.id], c.named(c.head()+strings.TrimPrefix(c.line, "^")+"\n\nThe end of POST.\n"))
		c.problems = nil
		for name, text := range s.files {
			if strings.Contains(name, "POST") && path.Dir(name) == path.Dir(c.post) {
				b.save(filepath.Join(dir, c.named(name)), text)
			}
		}
	}
	b.must(os.MkdirAll(filepath.Join(dir, s.static), 0o777))
	result, err := Refresh(t.Context(), posts, Options{Root: dir, Static: filepath.Join(dir, s.static), Check: check})
	b.must(err)
	for _, problem := range result.Problems {
		c := s.cases[slices.Index(posts, problem.File)]
		c.problems = append(c.problems, problem)
	}
	for _, c := range s.cases {
		if i := slices.IndexFunc(result.Images, func(i Image) bool { return strings.Contains(i.Embed, c.named("FIG")) }); i >= 0 {
			c.embed = result.Images[i].Embed
		}
		if c.mark() != c.want {
			t.Errorf("%v is marked %s, but refresh says %v", c, c.want, c.problems)
		}
	}
}

// takeAdvice adds a case for each line that refresh has offered.
func (s *caseSite) takeAdvice() {
	for _, c := range s.cases {
		advised := siteCase{post: c.post, lang: c.lang, matter: c.matter, want: loads}
		unnamed := strings.NewReplacer(c.named("POST"), "POST", c.named("FIG"), "FIG", c.named("glasses-steps-2-title-FIG"), "FIG")
		if c.embed != "" && c.want == loads {
			advised.line = unnamed.Replace(c.embed)
		}
		lines := strings.Split(c.line, "\n")
		for _, problem := range c.problems {
			if _, form, ok := strings.Cut(problem.Message, "is known to work: "); ok {
				advised.line = unnamed.Replace(form)
			} else if _, line, ok := strings.Cut(problem.Message, "\n"); ok {
				lines[max(problem.Line-1-strings.Count(c.head(), "\n"), 0)] = unnamed.Replace(line)
				advised.line = strings.Join(lines, "\n")
			}
		}
		same := func(other *siteCase) bool {
			return other.post == c.post && other.matter == c.matter && other.line == advised.line && other.want == loads
		}
		if advised.line != "" && !slices.ContainsFunc(s.cases, same) {
			s.add(advised)
		}
	}
}

// TestEveryCaseGetsItsMark needs no generator: TestRealBuilds shows that the marks are true.
func TestEveryCaseGetsItsMark(t *testing.T) {
	said := map[string]string{}
	for _, site := range caseSites(t) {
		dir := t.TempDir()
		site.refresh(t, dir, true)
		site.takeAdvice()
		site.refresh(t, dir, true)
		generator, _, _ := strings.Cut(site.name, "-")
		for _, c := range site.cases {
			said[generator] += fmt.Sprintln(c.problems)
		}
	}
	for _, g := range generators {
		for _, r := range slices.Concat(g.comments, g.images) {
			why := strings.ReplaceAll(regexp.QuoteMeta(r.why), "BASE", ".*")
			if !regexp.MustCompile(why).MatchString(said[strings.ToLower(g.name)]) {
				t.Errorf("no case shows that %s %s", g.name, r.why)
			}
		}
	}
}

// templateInGuide returns the block that follows a file's name in the guide.
func templateInGuide(t *testing.T, name string) string {
	block := regexp.MustCompile("(?s)`" + regexp.QuoteMeta(name) + "`.*?```\\w*\n(.*?)```").FindStringSubmatch(blog{t}.read("../../docs/blog.md"))
	if block == nil {
		t.Fatalf("the guide does not give %s", name)
	}
	return block[1]
}

func TestTheGuideRecommendsOnlyWhatIsBuilt(t *testing.T) {
	// Names, words and sizes are the author's own.
	own := regexp.MustCompile(`\b(?:FIG|ten|cross|chase|poster)\b|\[[^]]*\]| (?:alt|title|width|height|frameborder|loading)="[^"]*"|(?m:^ +)`)
	shape := func(form string) string { return own.ReplaceAllString(strings.TrimSpace(form), "") }
	built := map[string]bool{}
	for _, site := range caseSites(t) {
		generator, _, _ := strings.Cut(site.name, "-")
		for _, c := range site.cases {
			if c.want == loads {
				built[shape(c.line)], built[generator+shape(c.line)] = true, true
			}
		}
	}
	guide := blog{t}.read("../../docs/blog.md")
	underComments := regexp.MustCompile("(?ms)^<!-- puzzlepress:.*?\n(.*?)```").FindAllStringSubmatch(guide, -1)
	for _, form := range underComments {
		if !built[shape(form[1])] {
			t.Errorf("no site builds %s", form[1])
		}
	}
	for _, g := range generators {
		inRow := regexp.MustCompile("`((?:!?\\[|<|\\{[{%])[^`]*)`")
		var forms [][]string
		for _, row := range regexp.MustCompile(`(?m)^\| `+g.name+`\b.*`).FindAllString(guide, -1) {
			forms = append(forms, inRow.FindAllStringSubmatch(strings.ReplaceAll(row, `\|`, "|"), -1)...)
		}
		for _, form := range forms {
			if !built[strings.ToLower(g.name)+shape(form[1])] {
				t.Errorf("no site of %s builds %s", g.name, form[1])
			}
		}
		if len(forms) == 0 || len(underComments) == 0 {
			t.Errorf("the guide has no form for %s", g.name)
		}
	}
}
