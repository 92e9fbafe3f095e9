package markdown

import (
	"encoding/json"
	"errors"
	"strings"
)

// What closes each kind of front matter.
const (
	YAMLFence = "---"
	TOMLFence = "+++"
	JSONFence = "}" // Hugo's; a YAML parser reads it too
)

// FrontMatter is the settings that a post starts with.
type FrontMatter struct {
	Fence string // "" if there is none
	Text  string // with blank lines above it, so that a parser's line numbers are the file's
	Open  bool   // it is never closed, so the body is the whole post
}

// SplitFrontMatter also returns the body, and the line on which that starts.
func SplitFrontMatter(text string) (matter FrontMatter, body string, line int) {
	top := strings.TrimLeft(text, " \t\n")
	if inside, braced := strings.CutPrefix(top, "{"); braced && strings.HasPrefix(strings.TrimLeft(inside, " \t\n"), `"`) {
		return splitJSON(text)
	}
	first, rest, _ := strings.Cut(top, "\n")
	fence := strings.TrimRight(first, " \t")
	// No setting starts as a comment or an image does, so --- above those is a rule.
	if next := strings.TrimSpace(rest); fence != YAMLFence && fence != TOMLFence || strings.HasPrefix(next, "<") || strings.HasPrefix(next, "![") {
		return FrontMatter{}, text, 1
	}
	start, end := len(text)-len(rest), len(text)-len(rest)
	for row := range strings.Lines(rest) {
		if mark := strings.TrimRight(row, " \t\n"); mark == fence || fence == YAMLFence && mark == "..." {
			matter = FrontMatter{Fence: fence, Text: lineBreaks(text[:start]) + text[start:end]}
			return matter, text[end+len(row):], strings.Count(matter.Text, "\n") + 2
		}
		end += len(row)
	}
	return FrontMatter{Fence: fence, Open: true}, text, 1
}

// splitJSON takes an object that ends its line. Words after it make it the start of a paragraph.
func splitJSON(text string) (matter FrontMatter, body string, line int) {
	decoder := json.NewDecoder(strings.NewReader(text))
	var object json.RawMessage
	if decoder.Decode(&object) != nil {
		return FrontMatter{Fence: JSONFence, Open: true}, text, 1
	}
	matter = FrontMatter{Fence: JSONFence, Text: strings.ReplaceAll(text[:decoder.InputOffset()], "\t", " ")}
	after, body, _ := strings.Cut(text[len(matter.Text):], "\n")
	if strings.TrimSpace(after) != "" {
		return FrontMatter{}, text, 1
	}
	return matter, body, strings.Count(matter.Text, "\n") + 2
}

// Err returns the mistake of front matter whose end cannot be found.
func (m FrontMatter) Err() error {
	switch {
	case !m.Open:
		return nil
	case m.Fence == JSONFence:
		return errors.New("the front matter starts as JSON does, but is not JSON; check its commas, quotes and braces")
	}
	return errors.New("the front matter is never closed; end it with a line of " + m.Fence)
}

// Mistakes warns of each figure comment in the front matter, where none is read.
func (m FrontMatter) Mistakes() (mistakes []Mistake) {
	for line := range lookalikes(m.Text, 1) {
		mistakes = append(mistakes, Mistake{Line: line, Message: "this comment is passed over: it is in the front matter", Unsure: true})
	}
	return mistakes
}
