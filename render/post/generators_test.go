package post

import (
	"os"
	"path"
	"strings"
	"testing"

	"puzzlepress/render"
)

// The cases in testdata/generators say whether readers see an image. These say which file it is, and what the message is.
func TestEachGeneratorsAddresses(t *testing.T) {
	const (
		c      = "<!-- puzzlepress: glasses pyramid 2 -->\n"
		paths  = "{\n // aliases\n \"compilerOptions\": {\"baseUrl\": \"src\", \"paths\": {\"@/*\": [\"./*\"], \"~/*\": [\"lib/*\"],}}}"
		chirpy = "---\nmedia_subpath: '/assets/p/'\n---\n" + c
	)
	for _, test := range []struct {
		config, settings, post, text string
		options                      Options
		want                         []string
	}{
		{"docusaurus.config.js", "  baseUrl: '/d/',", "docs/a.md", c + `<img src="a.png" />`, Options{},
			[]string{"docs/a.png", "give --static static; use this line:\n" + `<img src="/d/figures/a.png" />`}},
		{"notes.txt", "", "docs/a.md", c + "![](@site/static/a.png)", Options{}, []string{"--alias '@site=DIR'"}},
		{"notes.txt", "", "docs/a.md", c + "![](@site/static/a.png)", Options{Static: "static"}, []string{"missing static/a.png"}},
		{"astro.config.mjs", "", "src/a.md", c + "![](@/assets/a.png)", Options{}, []string{"--alias '@=DIR'"}},
		{"astro.config.mjs", "", "src/a.md", c + "![](~/assets/a.png)", Options{Aliases: map[string]string{"~": "src"}}, []string{"missing src/assets/a.png"}},
		{"astro.config.mjs tsconfig.json", paths, "src/a.md", c + "![](@/a.png)\n" + c + "![](~/a.png)", Options{}, []string{"missing src/a.png", "missing src/lib/a.png"}},
		{"astro.config.mjs", "", "src/a.md", c + "[Print](a.pdf)", Options{}, []string{"src/a.pdf", "--static public; use this line:\n[Print](/figures/a.pdf)"}},
		{"notes.txt", "", "a.md", c + "![](./@/a.png)\n" + c + "![](@2x.png)", Options{}, []string{"missing @/a.png", "missing @2x.png"}},

		{"_config.yml", "", "_posts/a.md", chirpy + "![](a.png)", Options{}, []string{"/assets/p/a.png is a path from the top of the site; name that folder with --static ."}},
		{"_config.yml", "baseurl: /b", "_posts/a.md", chirpy + "![](a.png)\n" + c + "![](/b.png)", Options{Static: "."}, []string{"missing assets/p/a.png", "missing assets/p/b.png"}},
		{"_config.yml", "", "_posts/a.md", "---\nmedia_subpath: https://example.org/p\n---\n" + c + "![](a.png)", Options{Static: "."}, []string{"remote URL"}},
		{"_config.yml", "", "_posts/a.md", c + `{% include figure.liquid path="assets/a.png" %}`, Options{Static: "."}, []string{"missing assets/a.png"}},
		{"_config.yml", "", "_posts/a.md", c + "![](/_posts/a.png)", Options{Static: "."}, []string{"a.md:2: readers will not see /_posts/a.png: Jekyll does not publish a name that starts with _"}},
		{"_config.yml", "", "a.md", c + "![](/_static/a.png)", Options{Static: "."}, []string{"missing _static/a.png", "warning"}}, // it may be Jupyter Book
		{"_config.yml _site/a.html", "", "_posts/a.md", c + "![](/a.png)", Options{Static: "_site"}, []string{"missing _site/a.png", "warning"}},
		{"_config.yml", "include: [_pics]", "_posts/a.md", c + "![](/_pics/a.png)", Options{Static: "."}, []string{"missing _pics/a.png"}},
		{"_config.yml", "collections:\n  notes:\n    output: true", "_notes/a.md", c + "![](a.png)", Options{}, []string{"missing _notes/a.png"}},
		{"_config.yml", "exclude:\n- drafts/ # not figures\n- '*.svg'\ntitle: A", "_posts/a.md", c + "![](/drafts/a.png)\n" + c + "![](/figures/a.png)", Options{Static: "."},
			[]string{"missing figures/a.png", "a.md:2: readers will not see /drafts/a.png: Jekyll is set to exclude drafts"}},
		{"_config.yml", "exclude: [notes]", "notes/a.md", c + "![](a.png)", Options{}, []string{"missing notes/a.png"}},
		{"notes.txt", "", "_posts/a.md", c + "![](/_a.png)", Options{Static: "."}, []string{"missing _a.png", "warning"}},
		{"_config.yml", "permalink: pretty", "README.md", c + "![](a.png)", Options{}, []string{"missing a.png"}},
		{"notes.txt", "", "_posts/a.md", c + "![](a.png)", Options{}, []string{"_posts/a.png", "Jekyll does not publish"}},

		{"hugo.yml", "", "content/a.md", c + "![](/a.png)", Options{}, []string{"--static static"}},
		{"config.yml", "staticDir: [files]", "content/a.md", c + "![](/a.png)", Options{}, []string{"--static files"}},
		{"hugo.toml", "", "content/a.md", c + "![](/a.png)", Options{Static: "."}, []string{"a.md:2: readers will not see /a.png: Hugo starts a site path in another folder than --static names; give --static static"}},
		{"hugo.toml assets/a.css", "", "content/a.md", c + "![](/a.png)", Options{Static: "assets"}, []string{"missing assets/a.png", "warning"}}, // a hook may take it
		{"hugo.toml", "staticDir = 'files'", "content/a.md", c + "![](/a.png)", Options{Static: "files"}, []string{"missing files/a.png"}},        // git keeps no empty folder
		{"hugo.toml", "", "content/a/index.md", c + "![](.a.png)", Options{}, []string{".a.png", "starts with ."}},
		{"hugo.toml", "", "README.md", c + `<img src="a.png">`, Options{}, []string{"missing a.png"}},
		{"mkdocs.yml", "docs_dir: d", "d/a.md", c + "![](../a.png)", Options{}, []string{"a.md:2: readers will not see ../a.png: MkDocs publishes nothing from that folder"}},
		{"notes.txt", "", "a.md", "---\ncolumns: 2\n---\n" + c + "![](a.png)\n" + c + "![]()", Options{}, []string{"a.png", "a.md:6: the image has no path"}},
		{"notes.txt", "", "a.md", "---\nnote: " + c + "---\n", Options{}, []string{"a.md:2: warning: this comment is passed over: it is in the front matter"}},
	} {
		t.Run(test.config, func(t *testing.T) {
			b := newBlog(t)
			for name := range strings.FieldsSeq(test.config) {
				b.save(name, test.settings)
			}
			b.must(os.Mkdir("static", 0o777))
			b.save(test.post, test.text+"\n")
			test.options.Check = true
			b.expect(test.post, test.options, test.want...)
		})
	}
}

func (b blog) recipe(name string) string {
	b.Helper()
	stamp, err := render.ReadStamp(strings.NewReader(b.read(name)))
	b.must(err)
	return stamp.Recipe
}

func TestThePostsLanguageIsTheDefault(t *testing.T) {
	const two, languages = "glasses pyramid 2", "defaultContentLanguage = 'fr'\n[languages.de]\n[languages.it]"
	for _, test := range []struct{ config, settings, post, head, own, want string }{
		{"notes.txt", "", "a.md", "---\nlang: de_CH # Swiss\n---\n", "", " --lang de-CH"},
		{"notes.txt", "", "a.md", "+++\nlanguage = 'es'\n+++\n", " --lang fr", " --lang fr"},
		{"notes.txt", "", "a.md", "---\nseries:\n  lang: de\n---\n", "", ""},
		{"notes.txt", "", "a.md", "{\n  \"lang\": \"de\"\n}\n", "", " --lang de"},
		{"notes.txt", "", "de/a.md", "", "", ""},
		{"notes.txt", "", "a.html", `<html class="a" lang="fr">`, "", " --lang fr"},
		{"hugo.toml", "languageCode = 'de-de'", "content/index.md", "", "", " --lang de-de"},
		{"hugo.toml", "languageCode = 'de-de'", "content/index.md", "---\nlang: en-GB\n---\n", "", ""},
		{"hugo.toml", "languageCode = 'de-de'", "README.md", "", "", ""},
		{"hugo.toml", languages, "content/a/index.md", "", "", " --lang fr"},
		{"hugo.toml", languages, "content/a/index.de.md", "", "", " --lang de"},
		{"hugo.toml", languages, "content/a/index.it.md", "", "", ""},
		{"_config.yml", "defaults:\n- scope: {path: de}\n  values:\n    lang: de\ntitle: A", "a.md", "", "", ""},
		{"mkdocs.yml", "theme:\n  language: es", "docs/a.md", "", "", " --lang es"},
		{"docusaurus.config.js", "i18n: {defaultLocale: 'en', locales: ['en', 'fr']}", "i18n/fr/docs/a.md", "", "", " --lang fr"},
	} {
		b := newBlog(t)
		b.save(test.config, test.settings)
		b.save(test.post, test.head+"<!-- puzzlepress: "+two+test.own+" -->\n<img src=a.svg>\n")
		_, err := Refresh(t.Context(), []string{"."}, Options{})
		b.must(err)
		name := path.Join(path.Dir(test.post), "a.svg")
		if got := b.recipe(name); got != two+test.want {
			t.Errorf("%+v draws %s", test, got)
		}
		b.expect(name, Options{}, "fresh")
	}
}
