package post

import (
	"strings"
	"testing"
)

func TestSettingsInEveryLanguage(t *testing.T) {
	for _, text := range []string{
		"# baseURL: /old\nparams:\n  baseURL: /inner\nbaseURL: /blog # the folder\n",
		"title = 'a'\nbaseurl='/blog'",
		`{"title": "a", "baseURL": "/blog"}`,
		"export default {\n  // baseUrl: '/old',\n  baseUrl: \"/blog\",\n}",
	} {
		if got := settingsIn(text, true)["baseurl"]; got != "/blog" {
			t.Errorf("%q gives %q", text, got)
		}
	}
}

func FuzzSettings(f *testing.F) {
	f.Add("a: [b]\n  c.d = 'e' {\"f\": \"g\"}")
	f.Fuzz(func(t *testing.T, text string) {
		for key, value := range settingsIn(text, true) {
			if key == "" || strings.Contains(value, "\n") || !strings.Contains(text, value) {
				t.Errorf("%q gives %q: %q", text, key, value)
			}
		}
	})
}
