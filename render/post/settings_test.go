package post

import (
	"strings"
	"testing"
)

func TestSettingsInEveryLanguage(t *testing.T) {
	for _, test := range []struct{ extension, text string }{
		{".yml", "# baseURL: /old\nparams:\n  baseURL: /inner\nbaseURL: /blog # the folder\nparams: again\n"},
		{".yml", "folder: &f /blog\nbaseurl: *f"},
		{".toml", "title = 'a'\nbaseurl='/blog'\n[params]\nbaseURL = '/inner'"},
		{".json", "{\n\t\"title\": \"a\", \"baseURL\": \"/blog\"}"},
		{".js", "export default {\n  // baseUrl: '/old',\n  /*\n  baseUrl: '/older',\n  */ url: 'https://a.org',\n  baseUrl: \"/blog\", // the folder\n}"},
	} {
		var s settings
		s.read(test.text, test.extension, "")
		if got := s.get("baseURL"); got != "/blog" {
			t.Errorf("%q gives %q", test.text, got)
		}
	}
}

func TestAValueThatAScriptWorksOutIsNotGuessed(t *testing.T) {
	for _, value := range []string{"process.env.BASE", "live ? '/a' : '/'", "'/a' + name", "`/${name}`"} {
		var s settings
		s.read("export default {base: "+value+"}", ".mjs", "")
		if s.get("base") != "" || !s.holds("base="+computed) {
			t.Errorf("%s gives %q", value, s)
		}
	}
}

func FuzzSettings(f *testing.F) {
	f.Add("a: &a [b, *a]\nc: {d: 'e'}")
	f.Add("a.b = ['c', {d = true}]")
	f.Fuzz(func(t *testing.T, text string) {
		for _, extension := range []string{".yml", ".toml", ".js"} {
			var s settings
			s.read(text, extension, "")
			if len(s) > 2*len(text)+1 || strings.Count(text, "=")+strings.Count(text, ":") == 0 && extension == ".js" && len(s) > 0 {
				t.Errorf("%q gives %q", text, s)
			}
		}
	})
}
