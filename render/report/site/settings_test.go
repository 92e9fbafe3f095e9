package site

import (
	"strings"
	"testing"
)

func FuzzPage(f *testing.F) {
	f.Add("---\ntitle: a\nvars: {a: [1, &x {b: 2}, *x]}\n---\nbody")
	f.Add("+++\ndate = 2020-01-02T03:04:05Z\n[vars]\na = [1, {b = 2.5}]\n+++\nbody")
	f.Add("\n{\n  \"title\": \"a\"\n}\nbody")
	f.Fuzz(func(t *testing.T, text string) {
		_, body, line, err := parseFrontMatter("p.md", text)
		switch {
		case err != nil && !strings.HasPrefix(err.Error(), "p.md:"):
			t.Errorf("the error has no place: %v", err)
		case err == nil && body != "" && strings.SplitN(text, "\n", line)[line-1] != body:
			t.Errorf("the body %q does not start on line %d", body, line)
		}
	})
}

func FuzzSite(f *testing.F) {
	f.Add("title: a\nbase_url: https://example.org/a\nexclude: [a, '*.b']\nraw_html: true\nvars:\n  a: 007\n")
	f.Fuzz(func(t *testing.T, text string) {
		site, err := parseSettings(SettingsFile, text)
		if err != nil && !strings.HasPrefix(err.Error(), SettingsFile+":") {
			t.Errorf("the error has no place: %v", err)
		}
		for _, p := range site.Exclude {
			if err == nil && p.meantFor([]string{"a"}, "site") != "" && p.glob == "**/a" {
				t.Errorf("%q matches, and is taken for a slip", p.written.Text)
			}
		}
		if site.BaseURL != "" && !strings.HasSuffix(site.BaseURL, "/") {
			t.Errorf("the base URL is %q", site.BaseURL)
		}
	})
}
