package site

import (
	"cmp"
	"encoding/json"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/language"

	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/internal/sitepath"
	"puzzlepress/internal/textfile"
	"puzzlepress/render/report/output"
)

// A pageLanguage is what the key "lang" says: a tag, or a language file.
type pageLanguage struct {
	tag   string           // of the text, even if the catalogue lacks it
	words message.Language // English if the catalogue lacks it
	file  string           // from the top of the site
}

// readLanguage takes the key as it stands in a file of the folder dir.
func (s *Site) readLanguage(setting placedValue, dir, file string) (pageLanguage, error) {
	if extension := strings.ToLower(path.Ext(setting.Text)); extension != ".yaml" && extension != ".yml" {
		tag := strings.ReplaceAll(cmp.Or(setting.Text, "en"), "_", "-")
		parsed, err := language.Parse(tag)
		if err != nil {
			return pageLanguage{}, textfile.Place{File: file, Line: setting.Line}.Errorf("lang takes a tag such as en or pt-BR, or a language file, not %q%s", setting.Text, tagHint(tag))
		}
		// Browsers know "de", but not the longer codes "deu" and "ger".
		if first, _, _ := strings.Cut(tag, "-"); len(first) == 3 {
			tag = parsed.String()
		}
		words, _ := message.Named(tag)
		return pageLanguage{tag: tag, words: words}, nil
	}
	l := pageLanguage{file: sitepath.Join(dir, setting.Text)}
	text, err := s.Source.ReadText(l.file)
	if err != nil {
		return l, textfile.Place{File: file, Line: setting.Line}.Errorf("%w", err)
	}
	l.words, err = message.Parse(s.Source.Label(l.file), text)
	l.tag = l.words.Tag()
	return l, err
}

// tagHint suggests the tag of a built-in language for its name.
func tagHint(name string) string {
	names := map[string]string{"en": "english", "de": "german deutsch", "fr": "french français", "es": "spanish español"}
	for _, tag := range message.Names() {
		if prose.Suggest(name, strings.Fields(names[tag])) != "" {
			return fmt.Sprintf("; did you mean %q?", tag)
		}
	}
	return ""
}

// option returns the language as --lang names it in a recipe of the folder dir, or "" for English.
func (l pageLanguage) option(dir string) string {
	switch {
	case l.file != "":
		return "./" + sitepath.Relative(dir, l.file)
	case l.words.IsEnglish():
		return ""
	}
	return l.words.Tag()
}

// direction returns "rtl" for a language whose script runs from right to left, or else "".
func (l pageLanguage) direction() string {
	script, _ := language.Make(l.tag).Script()
	if slices.Contains(strings.Fields("Adlm Arab Hebr Mand Nkoo Rohg Samr Syrc Thaa"), script.String()) {
		return "rtl"
	}
	return ""
}

var drawnFile = sync.OnceValue(func() *regexp.Regexp {
	const ending = `\.(?i:a?png|svg|gif|pdf|jpe?g|html?)`
	return regexp.MustCompile(`[<"]([^<>"\n]+` + ending + `)[>"]|([^\s<>"'(=,]+` + ending + `)`)
})

// findSharedFiles notes the files that pages in different languages name. One
// file cannot follow them all, and this must be known before any is drawn.
func (s *Site) findSharedFiles() error {
	first := s.pages[0].language.option(".")
	if !slices.ContainsFunc(s.pages, func(p *entry) bool { return p.language.option(".") != first }) {
		return nil
	}
	s.Pictures.SharedFiles = map[string]bool{}
	languages := map[string]string{}
	for _, p := range s.pages {
		body, _, err := p.body()
		if err != nil {
			return err
		}
		for _, m := range drawnFile().FindAllStringSubmatch(body, -1) {
			name, own := sitepath.Join(p.dir(), sitepath.ParseAddress(m[1]+m[2]).Path), p.language.option(".")
			if other, named := languages[name]; named && other != own {
				s.Pictures.SharedFiles[name] = true
			}
			languages[name] = own
		}
	}
	return nil
}

// useScriptWords gives site.js its words, in a script so that a site's own page.html loads them too.
func (p *parsedEntry) useScriptWords() error {
	language := p.Words.Key()
	if name, made := p.site.scriptWords.Load(language); made {
		p.Scripts = append(p.Scripts, name.(string))
		return nil
	}
	const prefix = "site.script."
	words := map[string]string{}
	for _, id := range message.IDs(prefix) {
		words[strings.TrimPrefix(id, prefix)] = p.Words.Say(id)
	}
	text, _ := json.Marshal(words) // strings cannot fail
	script := []byte("window.puzzlepressSiteWords = " + string(text) + ";\n")
	name := layoutOutput + "/words-" + output.Hash(script)[:8] + ".js"
	p.Scripts = append(p.Scripts, name)
	p.site.scriptWords.Store(language, name)
	return p.Files.AddBytes(name, "the language", script)
}
