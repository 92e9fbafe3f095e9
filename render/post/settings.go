package post

import (
	"cmp"
	"regexp"
	"strings"
	"sync"
)

type patterns struct{ setting, list, comment, scoped, alias, language, htmlLang *regexp.Regexp }

var pattern = sync.OnceValue(func() *patterns {
	re := regexp.MustCompile
	return &patterns{
		setting: re(`(?m)(^|^[ \t]+|[{,][ \t]*)["']?(?:\w+\.)*(\w+)["']?[ \t]*[:=][ \t]*\[?[ \t]*(?:"([^"\n]*)"|'([^'\n]*)'|([^\s,#{}\[\]]*))`),
		list:    re(`(?m)^(\w+) *[:=](.*(?:\n(?:[ \t#\]-].*)?$)*)`),
		comment: re(`(?m)(?:^|\s)#.*`),
		// Jekyll's defaults hold for some pages only.
		scoped:   re(`(?m)^defaults:.*(?:\n(?:[ \t-].*)?$)*`),
		alias:    re(`"([@~$][^"*]*)/\*"\s*:\s*\[\s*"([^"*]*)\*"`),
		language: re(`\A[a-z]{2}(?:[-_][A-Za-z]{2,4})?\z`),
		htmlLang: re(`(?i)<html\s[^>]*?\blang=["']?([\w-]+)`),
	}
})

// settingsIn picks the plain values out of YAML, TOML, JSON or JavaScript, by their keys in lower case.
// No parser would do: three of these generators keep their settings in code, or in YAML with Python in it.
func settingsIn(text string, nested bool) map[string]string {
	top, all := map[string]string{}, map[string]string{}
	for _, match := range pattern().setting.FindAllStringSubmatch(text, -1) {
		key, value := strings.ToLower(match[2]), cmp.Or(match[3], match[4], match[5])
		if _, known := top[key]; match[1] == "" && !known {
			top[key], all[key] = value, value
		} else if _, known := all[key]; nested && !known {
			all[key] = value
		}
	}
	return all
}

// listIn returns the words under a key at the top of YAML or TOML, be they a list, a mapping or a block of text.
func listIn(text, key string) (words []string) {
	for _, match := range pattern().list.FindAllStringSubmatch(text, -1) {
		if match[1] == key {
			words = strings.FieldsFunc(pattern().comment.ReplaceAllString(match[2], ""), func(r rune) bool { return strings.ContainsRune(" \t\n,:[]{}\"'", r) })
		}
	}
	return words
}
