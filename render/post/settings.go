package post

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/bmatcuk/doublestar/v4"
	"github.com/pelletier/go-toml/v2"
	"go.yaml.in/yaml/v3"
)

// A setting has a key in lower case, such as languages/de/contentdir. Each item
// of a list has the list's key, and a mapping is there with no value.
type setting struct{ key, value string }

// settings are a site's, or a post's front matter. Of two with one key, the first counts.
type settings []setting

// computed is the value of a setting that only the generator can work out.
const computed = "\x00"

// deepestSetting is deeper than any key that the table of generators names.
const deepestSetting = 6

// values returns those of the keys that match a pattern such as languages/*/contentDir.
func (s settings) values(pattern string) (values []string) {
	pattern = strings.ToLower(pattern)
	for _, one := range s {
		if matches(pattern, one.key) && one.value != "" && one.value != computed {
			values = append(values, one.value)
		}
	}
	return values
}

func (s settings) get(key string) string { return cmp.Or(s.values(key)...) }

// first returns the value, even an empty or a computed one, of the first of some keys that is there.
func (s settings) first(keys string) string {
	for key := range strings.FieldsSeq(strings.ToLower(keys)) {
		if i := slices.IndexFunc(s, func(one setting) bool { return matches(key, one.key) }); i >= 0 {
			return s[i].value
		}
	}
	return ""
}

// holds reports whether any of some conditions is met. Each is a key that
// must be there, or key=pattern, and spaces part them.
func (s settings) holds(conditions string) bool {
	for condition := range strings.FieldsSeq(strings.ToLower(conditions)) {
		key, value, valued := strings.Cut(condition, "=")
		met := func(one setting) bool {
			return matches(key, one.key) && (!valued || matches(value, strings.ToLower(one.value)))
		}
		if slices.ContainsFunc(s, met) {
			return true
		}
	}
	return false
}

func matches(pattern, name string) bool {
	matched, _ := doublestar.Match(pattern, name) // a bad pattern matches nothing
	return matched
}

// read adds the settings of a file with the given extension, with their keys under a prefix.
// Text that does not parse gives none: the generator will refuse it too.
func (s *settings) read(text, extension, prefix string) {
	switch extension {
	case ".toml":
		var table map[string]any
		if toml.Unmarshal([]byte(text), &table) == nil {
			s.addTOML(prefix, table)
		}
	case ".yaml", ".yml", ".json":
		var document yaml.Node // a node, since MkDocs has Python's tags and Jekyll allows a key twice
		if yaml.Unmarshal([]byte(strings.ReplaceAll(text, "\t", " ")), &document) == nil {
			s.addYAML(prefix, &document)
		}
	default:
		s.addScript(text)
	}
}

func under(prefix, key string) string {
	return strings.TrimPrefix(prefix+"/"+strings.ToLower(key), "/")
}

func (s *settings) addTOML(key string, value any) {
	if strings.Count(key, "/") > deepestSetting {
		return
	}
	switch value := value.(type) {
	case string, bool, int64:
		*s = append(*s, setting{key, fmt.Sprint(value)})
	case []any:
		for _, item := range value {
			s.addTOML(key, item)
		}
	case map[string]any:
		*s = append(*s, setting{key: key})
		for _, name := range slices.Sorted(maps.Keys(value)) {
			s.addTOML(under(key, name), value[name])
		}
	}
}

func (s *settings) addYAML(key string, node *yaml.Node) {
	switch {
	case strings.Count(key, "/") > deepestSetting:
	case node.Tag == "!ENV":
		*s = append(*s, setting{key, computed})
	case node.Tag == "!!null":
		*s = append(*s, setting{key: key})
	case node.Kind == yaml.MappingNode:
		*s = append(*s, setting{key: key})
		for pair := range slices.Chunk(node.Content, 2) {
			s.addYAML(under(key, pair[0].Value), pair[1])
		}
	case node.Alias != nil: // only a plain value is followed, so a file cannot grow
		*s = append(*s, setting{key, node.Alias.Value})
	case node.Kind == yaml.ScalarNode:
		*s = append(*s, setting{key, node.Value})
	default:
		for _, item := range node.Content {
			s.addYAML(key, item)
		}
	}
}

type patterns struct{ comment, setting, text, alias, htmlLang, language, addsBase, unslashed, noProse *regexp.Regexp }

var pattern = sync.OnceValue(func() *patterns {
	const text = `"[^"\n]*"|'[^'\n]*'|\x60[^\x60$]*\x60`
	re := regexp.MustCompile
	return &patterns{
		comment:   re(`(?m)(?:^|\s)(?://.*|/\*(?s:.*?)\*/)`),
		setting:   re(`(?m)([\w-]+)["']?\s*[:=]\s*(?:(\{)|(\[(?:` + text + `|[\s,])*\]|` + text + `|true|false)[ \t]*(?:[,;}]|$))?`),
		text:      re(text),
		alias:     re(`"([@~$][^"*]*)/\*"\s*:\s*\[\s*"([^"*]*)\*"`),
		htmlLang:  re(`(?i)<html\s[^>]*?\blang=["']?([\w-]+)`),
		language:  re(`\A[a-z]{2}(?:[-_][A-Za-z]{2,4})?\z`),
		addsBase:  re(`site\.baseurl|site\.github\.url|relative_url|absolute_url|useBaseUrl|\{%-?\s*link\b`),
		noProse:   re(`\A(?:\s|# .*|.+\n=+|import .*|export .*|:::.*|<[^>]*>|\x60{3}[^\x60]*\x60{3})*\z`),
		unslashed: re(`\A\{\{(?:[^}]*\}\}[^/{]|\s*["'][^/][^|]*\|\s*prepend)`),
	}
})

// addScript takes the plain values out of JavaScript, which only running it would truly read. Its keys have no prefixes.
func (s *settings) addScript(text string) {
	for _, match := range pattern().setting.FindAllStringSubmatch(pattern().comment.ReplaceAllString(text, ""), -1) {
		key, object, value := strings.ToLower(match[1]), match[2], match[3]
		switch {
		case object != "":
			*s = append(*s, setting{key: key})
		case value == "true", value == "false", value == "":
			*s = append(*s, setting{key, cmp.Or(value, computed)})
		}
		for _, quoted := range pattern().text.FindAllString(value, -1) {
			*s = append(*s, setting{key, quoted[1 : len(quoted)-1]})
		}
	}
}
