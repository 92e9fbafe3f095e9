package post

import (
	"cmp"
	"math"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"puzzlepress/render/markdown"
)

// A sitePost is a post, and the site that it lies in.
type sitePost struct {
	*site
	path      string
	syntax    markdown.Syntax
	hasMatter bool
	// settings are the site's, and then those of the front matter, under page/.
	settings settings
	given    givenFolders
}

// givenFolders are what the user says of a site.
type givenFolders struct {
	static  string
	aliases map[string]string
}

func (s *site) post(path string, syntax markdown.Syntax, matter markdown.FrontMatter, given givenFolders) sitePost {
	p := sitePost{site: s, path: path, syntax: syntax, hasMatter: matter.Fence != "", settings: slices.Clip(s.settings), given: given}
	extension := ".yaml"
	if matter.Fence == markdown.TOMLFence {
		extension = ".toml"
	}
	p.settings.read(matter.Text, extension, "page")
	return p
}

func (p sitePost) stem() string {
	return strings.TrimSuffix(filepath.Base(p.path), filepath.Ext(p.path))
}

// published is false of a README beside the site's settings, say.
func (p sitePost) published() bool { return p.postDirOf(p.path) != "" }

// lang returns the language that the post is in, such as "de-CH", or "" if nothing says.
func (p sitePost) lang(body string) string {
	if lang := cmp.Or(p.settings.get("page/lang"), p.settings.get("page/language"), p.settings.get("page/locale")); lang != "" {
		return lang
	}
	if p.syntax == markdown.HTML {
		if tag := pattern().htmlLang.FindStringSubmatch(body); tag != nil {
			return tag[1]
		}
	}
	if !p.published() {
		return ""
	}
	return cmp.Or(p.langByPlace(), p.ownLang())
}

// ownLang returns the site's own language.
func (s *site) ownLang() string { return cmp.Or(s.settings.first(s.langKeys), s.firstListedLang()) }

// firstListedLang is for a site that names no default. It has English, unless it lists only other languages.
func (s *site) firstListedLang() string {
	var langs []string
	for _, one := range s.settings {
		if path.Dir(one.key) == s.langTable {
			langs = append(langs, path.Base(one.key))
		}
	}
	if len(langs) == 0 || slices.Contains(langs, "en") {
		return "en"
	}
	weight := func(lang string) int {
		given, _ := strconv.Atoi(s.settings.get(path.Join(s.langTable, lang, "weight")))
		return cmp.Or(given, math.MaxInt) // one with none comes last
	}
	return slices.MinFunc(langs, func(a, b string) int { return cmp.Or(cmp.Compare(weight(a), weight(b)), cmp.Compare(a, b)) })
}

// isTranslation is true of index.de.md in an English site.
func (p sitePost) isTranslation() bool {
	suffix := strings.TrimPrefix(filepath.Ext(p.stem()), ".")
	return suffix != "" && suffix != p.ownLang() && suffix == p.langByPlace()
}

// langByPlace returns the language of a translation, which its name or its folder gives.
func (p sitePost) langByPlace() string {
	names := namesFrom(p.dir, p.path)
	whole := "/" + path.Join(names...)
	for _, name := range append([]string{strings.TrimPrefix(filepath.Ext(p.stem()), ".")}, names...) {
		marks := strings.Fields(strings.ReplaceAll(p.translations, "LANG", name))
		marked := slices.ContainsFunc(marks, func(mark string) bool { return strings.Contains(whole, mark) })
		if marked && pattern().language.MatchString(name) && p.settings.holds(strings.ReplaceAll(p.languages, "LANG", name)) {
			return name
		}
	}
	for _, one := range p.settings {
		if matches("languages/*/contentdir", one.key) && filepath.Join(p.dir, one.value) == p.postDirOf(p.path) {
			return path.Base(path.Dir(one.key))
		}
	}
	return ""
}
