package site

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/bmatcuk/doublestar/v4"
	"golang.org/x/text/unicode/norm"

	"puzzlepress/internal/yamlfile"
)

// A pattern names files as a line of .gitignore does. It ignores case, as the disks of macOS and Windows do.
type pattern struct {
	written  placedValue // the whole line, which may hold several
	glob     string      // from the top of the site
	negated  bool
	onlyDirs bool
}

// patterns are in the order written, and the last that matches a name decides.
type patterns []pattern

func fold(name string) string { return strings.ToLower(norm.NFC.String(name)) }

// windowsSlash finds a backslash that escapes nothing, and so parts folders.
var windowsSlash = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\\([\pL\pN_.]|\*\.|\*\*|$)`) })

// add takes one line, and reports whether it is well formed.
func (list *patterns) add(text string, written placedValue) bool {
	text = strings.Trim(strings.TrimSpace(text), "“”„‘’") // to YAML, curly quotes are part of the name
	if text == "" || text[0] == '#' {
		return true
	}
	p := pattern{written: written}
	text, p.negated = strings.CutPrefix(windowsSlash().ReplaceAllString(fold(text), "/$1"), "!")
	text, p.onlyDirs = strings.CutSuffix(text, "/")
	if strings.Contains(text, "/") {
		p.glob = strings.TrimPrefix(path.Clean(text), "/")
	} else {
		p.glob = "**/" + text
	}
	if strings.HasSuffix(p.glob, "/**") {
		p.glob += "/*" // what is in the folder, and not the folder
	}
	*list = append(*list, p)
	return doublestar.ValidatePattern(p.glob)
}

func (p pattern) matches(folded string, isDir bool) bool {
	return (isDir || !p.onlyDirs) && doublestar.MatchUnvalidated(p.glob, folded)
}

// decide returns what the last pattern that matches a name says of it, if there is one.
func (list patterns) decide(name string, isDir bool) (named, decided bool) {
	if len(list) == 0 {
		return false, false
	}
	name = fold(name)
	for _, p := range slices.Backward(list) {
		if p.matches(name, isDir) {
			return !p.negated, true
		}
	}
	return false, false
}

// names reports whether the patterns name a file or folder itself.
func (list patterns) names(name string, isDir bool) bool {
	named, _ := list.decide(name, isDir)
	return named
}

// covers reports whether the patterns name a file, or else the nearest folder above it that they speak of.
func (list patterns) covers(file string) bool {
	for name := file; name != "."; name = path.Dir(name) {
		if named, decided := list.decide(name, name != file); decided {
			return named
		}
	}
	return false
}

// listsByName reports whether a pattern with no wildcard at its end names a file or folder. Only that overrides a rule that keeps it back.
func (list patterns) listsByName(name string, isDir bool) bool {
	plain := slices.DeleteFunc(slices.Clone(list), func(p pattern) bool { return !p.negated && hasWildcard(path.Base(p.glob)) })
	return plain.names(name, isDir)
}

const wildcards = `*?[{\`

func hasWildcard(glob string) bool { return strings.ContainsAny(glob, wildcards) }

// spellsOut reports whether a pattern has a part for a hidden name, that starts as the name does. So * never brings in .env.
func (list patterns) spellsOut(base string) bool {
	base = fold(base)
	for _, p := range list {
		for part := range strings.SplitSeq(p.glob, "/") {
			if matched, _ := doublestar.Match(part, base); matched && !p.negated && part[0] == base[0] {
				return true
			}
		}
	}
	return false
}

// read takes a list of patterns, or lines of them. Commas part them too, as they do between brackets.
func (list *patterns) read(f yamlfile.Field) error {
	for _, item := range f.Items() {
		text, err := item.Text()
		if tag := item.Value.Tag; strings.HasPrefix(tag, "!") && !strings.HasPrefix(tag, "!!") {
			return item.Errorf("put a pattern that starts with ! in quotes: %q", tag)
		}
		wellFormed := err == nil
		for line := range strings.Lines(text) {
			for _, reading := range readingsOf(line) {
				wellFormed = wellFormed && list.add(reading, placedValue{strings.TrimSpace(line), item.Line})
			}
		}
		if !wellFormed {
			return item.Errorf(`%s takes a list of names or patterns, such as [drafts, "*.psd"]`, f.Key)
		}
	}
	return nil
}

// readingsOf returns a line, which may be one name with a comma in it, and then the parts between its commas.
func readingsOf(line string) []string {
	readings := []string{line}
	if !strings.Contains(line, ",") || strings.HasPrefix(strings.TrimSpace(line), "#") {
		return readings
	}
	start, depth := 0, 0
	for i, c := range line + "," {
		switch {
		case c == '{' || c == '[':
			depth++
		case c == '}' || c == ']':
			depth--
		case c == ',' && depth == 0:
			readings = append(readings, strings.Trim(line[start:i], " \n\"'"))
			start = i + 1
		}
	}
	return readings
}

// meantFor returns the one of a site's names that a pattern must have been meant for, or "". Top is the name of the site's own folder.
// A pattern that matches nothing is often right, since the file may come later, but one that nearly matches would publish a secret.
func (p pattern) meantFor(names []string, top string) string {
	return cmp.Or(p.nearName(names, top), p.nearWildcard(names))
}

// nearWildcard tries only swapped letters, since *.pyc and *.tmp are one letter from files that they are not meant for.
func (p pattern) nearWildcard(names []string) string {
	firstMatch := func(glob string) int {
		return slices.IndexFunc(names, func(name string) bool { return doublestar.MatchUnvalidated(glob, fold(name)) })
	}
	if !hasWildcard(strings.TrimPrefix(p.glob, "**/")) || firstMatch(p.glob) >= 0 {
		return ""
	}
	letters := []rune(p.glob)
	for i := range len(letters) - 1 {
		if !unicode.IsLetter(letters[i]) || !unicode.IsLetter(letters[i+1]) {
			continue
		}
		swapped := slices.Clone(letters)
		slices.Reverse(swapped[i : i+2])
		if found := firstMatch(string(swapped)); found >= 0 {
			return names[found]
		}
	}
	return ""
}

// nearName looks at the part of a pattern before its first wildcard.
func (p pattern) nearName(names []string, top string) string {
	literal, anywhere := strings.CutPrefix(p.glob, "**/")
	if wildcard := strings.IndexAny(literal, wildcards); wildcard >= 0 {
		literal = path.Dir(literal[:wildcard] + "*")
	}
	if literal == "." {
		return ""
	}
	_, insideTop, _ := strings.Cut("/"+literal, "/"+fold(top)+"/")
	stem, _ := strings.CutSuffix(literal, ".html")
	words, depth, meant := strings.Fields(literal), strings.Count(literal, "/"), ""
	for _, name := range names {
		folded := fold(name)
		parts := strings.Split(folded, "/")
		tail := path.Join(parts[max(len(parts)-1-depth, 0):]...)
		pageStem, _, isPage := pageName(tail)
		switch {
		case tail == literal && (anywhere || tail == folded), strings.HasSuffix(folded, fold(p.written.Text)) && strings.Contains(folded, ","):
			return ""
		case meant != "":
		case oneTypoApart(literal, tail), isPage && pageStem == stem, folded == insideTop:
			meant = name
		case tail == literal && depth > 0, len(words) > 1 && slices.Contains(words, tail):
			meant = name
		}
	}
	return meant
}
