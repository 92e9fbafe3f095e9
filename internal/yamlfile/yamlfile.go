// Package yamlfile reads users' YAML strictly, with errors that name the line.
package yamlfile

import (
	"cmp"
	"errors"
	"io"
	"regexp"
	"slices"
	"sort"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/prose"
	"puzzlepress/internal/textfile"
)

// A Field is one key of a mapping, with its value.
type Field struct {
	Key   string
	Line  int
	Value *yaml.Node
	file  string
}

var linePrefix = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^yaml: (?:unmarshal errors:\s+)?(?:line \d+: )?`) })

// Parse returns the top of a document, as a field with no key. Errors, here
// and from the field's methods, start with "file:line:".
func Parse(file, text string) (Field, error) {
	var doc, second yaml.Node
	decoder := yaml.NewDecoder(strings.NewReader(text))
	top := Field{Line: 1, Value: &yaml.Node{Kind: yaml.MappingNode}, file: file}
	if err := decoder.Decode(&doc); errors.Is(err, io.EOF) {
		return top, nil
	} else if err != nil {
		return top, top.fromLibrary(err, text)
	}
	if err := decoder.Decode(&second); err == nil && !isNull(second.Content[0]) {
		return top, textfile.Place{File: file, Line: second.Line}.Errorf("a second YAML document starts here; keep to one")
	} else if err != nil && !errors.Is(err, io.EOF) {
		return top, top.fromLibrary(err, text)
	}
	top.Value = doc.Content[0]
	budget := limit.YAMLNodes
	if err := top.measure(top.Value, 1, &budget); err != nil {
		return top, err
	}
	return top, top.merge(top.Value)
}

// merge replaces each "<<" key with the keys of the mappings that it names. A mapping's own keys win, and then the earlier mapping's.
func (f Field) merge(node *yaml.Node) error {
	// An anchor comes before its aliases, so what they name is merged already.
	for _, child := range node.Content {
		if err := f.merge(child); err != nil {
			return err
		}
	}
	if node.Kind != yaml.MappingNode {
		return nil
	}
	var own []*yaml.Node
	var merged []Field
	has := map[string]bool{}
	for pair := range slices.Chunk(node.Content, 2) {
		if pair[0].Tag == "!!merge" {
			merged = append(merged, Field{Value: cmp.Or(pair[1].Alias, pair[1]), Line: pair[0].Line, file: f.file}.Items()...)
		} else {
			own, has[pair[0].Value] = append(own, pair...), true
		}
	}
	for _, mapping := range merged {
		if mapping.Value.Kind != yaml.MappingNode {
			return mapping.Errorf(`<< takes lines of "key: value", or an alias of them`)
		}
		for pair := range slices.Chunk(mapping.Value.Content, 2) {
			if !has[pair[0].Value] {
				own, has[pair[0].Value] = append(own, pair...), true
			}
		}
	}
	node.Content = own
	return nil
}

// WithoutComments returns a document that says the same, and holds nothing else.
func WithoutComments(file, text string) (string, error) {
	top, err := Parse(file, text)
	if err != nil {
		return "", err
	}
	data, err := yaml.Marshal(bare(top.Value))
	if strings.Count(string(data), "#") == strings.Count(text, "#") {
		return text, err // it has none, and keeps its layout
	}
	return string(data), err
}

// bare returns a copy of a node with no comments, and with its aliases written out.
func bare(node *yaml.Node) *yaml.Node {
	node = cmp.Or(node.Alias, node)
	copied := &yaml.Node{Kind: node.Kind, Style: node.Style, Tag: node.Tag, Value: node.Value}
	for _, child := range node.Content {
		copied.Content = append(copied.Content, bare(child))
	}
	return copied
}

// measure follows aliases too, which can make a small file endless.
func (f Field) measure(node *yaml.Node, depth int, budget *int) error {
	f.Line = node.Line
	if depth > limit.YAMLDepth {
		return f.Errorf("nested deeper than the limit of %d levels", limit.YAMLDepth)
	}
	if *budget--; *budget < 0 {
		return f.Errorf("more values than the limit of %s", prose.Number(limit.YAMLNodes))
	}
	children := node.Content
	if node.Alias != nil {
		children = []*yaml.Node{node.Alias}
	}
	for _, child := range children {
		if err := f.measure(child, depth+1, budget); err != nil {
			return err
		}
	}
	return nil
}

// Fields returns the keys under f in order. It refuses a repeated key and,
// when any known keys are given, every other.
func (f Field) Fields(known ...string) ([]Field, error) {
	if isNull(f.Value) {
		return nil, nil
	}
	if f.Value.Kind != yaml.MappingNode {
		return nil, f.Errorf(`expected lines of "key: value", with a space after the colon`)
	}
	var fields []Field
	seen := map[string]int{}
	for pair := range slices.Chunk(f.Value.Content, 2) {
		field := Field{Key: pair[0].Value, Line: pair[0].Line, Value: pair[1], file: f.file}
		if field.Value.Alias != nil {
			field.Value = field.Value.Alias
		}
		if line, ok := seen[field.Key]; ok {
			return nil, field.Errorf("%q is already set on line %d", field.Key, line)
		}
		if len(known) > 0 && !slices.Contains(known, field.Key) {
			return nil, field.Errorf("unknown key %q%s", field.Key, prose.Expected(field.Key, known))
		}
		seen[field.Key] = field.Line
		fields = append(fields, field)
	}
	return fields, nil
}

// Items returns the items of a list. Any other value is a list of one.
func (f Field) Items() []Field {
	if f.Value.Kind != yaml.SequenceNode {
		return []Field{f}
	}
	items := make([]Field, len(f.Value.Content))
	for i, node := range f.Value.Content {
		items[i] = Field{Key: f.Key, Line: node.Line, Value: cmp.Or(node.Alias, node), file: f.file}
	}
	return items
}

// Text returns a single value as it was written, so that 007 and "no" stay text.
func (f Field) Text() (string, error) {
	if f.Value.Kind != yaml.ScalarNode {
		return "", f.Errorf("%s takes a single value", f.Key)
	}
	if isNull(f.Value) {
		return "", nil
	}
	return f.Value.Value, nil
}

// Bool returns a value that must be true or false.
func (f Field) Bool() (bool, error) {
	var value bool
	if isNull(f.Value) || f.Value.Decode(&value) != nil {
		return false, f.Errorf("%s must be true or false", f.Key)
	}
	return value, nil
}

// Errorf returns an error placed at the field's line.
func (f Field) Errorf(format string, args ...any) error {
	return textfile.Place{File: f.file, Line: f.Line}.Errorf(format, args...)
}

func (f Field) fromLibrary(err error, text string) error {
	message := linePrefix().ReplaceAllString(err.Error(), "")
	f.Line = failingLine(text)
	return f.Errorf("bad YAML: %s%s", message, likelyCause(message, text))
}

// failingLine returns how few lines of a text fail as the whole does. The
// library names the line where the surrounding mapping starts, not the mistake's own.
func failingLine(text string) int {
	failure := func(lines []string) string {
		// After a blank first line, the library's messages name the same line however the text is cut.
		decoder := yaml.NewDecoder(strings.NewReader("\n" + strings.Join(lines, "")))
		for {
			if err := decoder.Decode(new(yaml.Node)); err != nil {
				return err.Error()
			}
		}
	}
	lines := slices.Collect(strings.Lines(text))
	whole := failure(lines)
	return 1 + sort.Search(len(lines)-1, func(i int) bool { return failure(lines[:i+1]) == whole })
}

func likelyCause(message, text string) string {
	switch {
	case strings.HasPrefix(strings.TrimSpace(text), "```"):
		return " (remove the ``` lines round it)"
	case strings.Contains(text, ":\u00a0") || strings.Contains(text, "\n\u00a0"):
		return " (the file has a no-break space after a colon or in an indent; type a plain space)"
	case strings.Contains(message, "cannot start any token"):
		return " (indent with spaces, not tabs, and quote a value that starts with @ or %)"
	case strings.Contains(message, "expected alphabetic or numeric"), strings.Contains(message, "unknown anchor"):
		return " (quote a value that starts with * or &)"
	case strings.Contains(message, "mapping values are not allowed"):
		return " (quote a value that holds a colon, and put a space after each key's colon)"
	}
	return ""
}

func isNull(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.Tag == "!!null" }
