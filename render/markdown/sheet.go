package markdown

import (
	"slices"
	"strings"
)

// MayBeSheet reports whether a file has figures and none has an image file, as in a sheet.
// Such a file is a sheet, and no post, if its front matter says so or a post draws it.
func MayBeSheet(figures []Figure) bool {
	hasPath := func(i Image) bool { return i.Address != "" }
	return len(figures) > 0 && !slices.ContainsFunc(figures, func(f Figure) bool { return slices.ContainsFunc(f.Images, hasPath) })
}

// OfSheet reports whether the front matter gives a sheet's paper, columns or kind.
func (m FrontMatter) OfSheet() bool {
	for line := range strings.Lines(m.Text) {
		key, value, _ := strings.Cut(line, ":")
		if key == "paper" || key == "columns" || key == "kind" && (strings.Contains(value, "poster") || strings.Contains(value, "handout")) {
			return true
		}
	}
	return false
}

// SheetsIn returns the files that the recipes in some text draw as sheets: the first @FILE on a line after the word "sheet".
func SheetsIn(text string) (files []string) {
	for _, rest := range strings.Split(text, "sheet ")[1:] {
		rest, _, _ = strings.Cut(rest, "\n")
		before, after, named := strings.Cut(rest, "@")
		if !named {
			continue
		}
		name, ends := strings.TrimLeft(after, `"'\`), " \t\"'`"
		if name != after || strings.TrimRight(before, `"'`) != before {
			ends = "\"'`" // a name in quotes may have spaces
		}
		if end := strings.IndexAny(name, ends); end >= 0 {
			name = name[:end]
		}
		files = append(files, strings.TrimSuffix(strings.TrimSuffix(name, `\`), "-->"))
	}
	return files
}
