package site

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"go.yaml.in/yaml/v3"

	"puzzlepress/internal/yamlfile"
)

// keys says how to read each key that a mapping may have.
type keys map[string]func(yamlfile.Field) error

func readKeys(top yamlfile.Field, known keys) error {
	fields, err := top.Fields(slices.Sorted(maps.Keys(known))...)
	problems := []error{err}
	for _, field := range fields {
		problems = append(problems, known[field.Key](field))
	}
	return errors.Join(problems...)
}

func textKey(into *string) func(yamlfile.Field) error {
	return func(f yamlfile.Field) error {
		text, err := f.Text()
		*into = cmp.Or(strings.TrimSpace(text), *into)
		return err
	}
}

func placedKey(into *placedValue) func(yamlfile.Field) error {
	return func(f yamlfile.Field) error {
		into.Line = f.Line
		return textKey(&into.Text)(f)
	}
}

func boolKey(into *bool) func(yamlfile.Field) error {
	return func(f yamlfile.Field) (err error) {
		*into, err = f.Bool()
		return err
	}
}

// eitherKey reads one of two words, and notes whether it was the second.
func eitherKey(into *bool, first, second string) func(yamlfile.Field) error {
	return func(f yamlfile.Field) error {
		word, err := f.Text()
		*into = strings.EqualFold(word, second)
		if err == nil && !*into && !strings.EqualFold(word, first) {
			return f.Errorf("%s must be %s or %s, not %q", f.Key, first, second, word)
		}
		return err
	}
}

// when reads a truth value, which may be quoted or left blank, and acts on one of the two.
func when(value bool, act func()) func(yamlfile.Field) error {
	return func(f yamlfile.Field) error {
		text, err := f.Text()
		if err != nil || text == "" {
			return err
		}
		got, ok := truth(text)
		if !ok {
			return f.Errorf("%s must be true or false", f.Key)
		}
		if got == value {
			act()
		}
		return nil
	}
}

func truth(text string) (value, ok bool) {
	switch strings.ToLower(text) {
	case "true", "yes", "on", "y":
		return true, true
	case "false", "no", "off", "n":
		return false, true
	}
	return false, false
}

// oneTypoFrom returns the first of the known words that is one typo from a word, or "".
func oneTypoFrom(word string, known []string) string {
	if i := slices.IndexFunc(known, func(meant string) bool { return oneTypoApart(word, meant) }); i >= 0 {
		return known[i]
	}
	return ""
}

// oneTypoApart reports whether two words differ in one letter, or by two letters swapped.
func oneTypoApart(word, meant string) bool {
	if max(len(word)-len(meant), len(meant)-len(word)) > utf8.UTFMax {
		return false
	}
	switch levenshtein.ComputeDistance(word, meant) {
	case 1:
		return true
	case 2:
		letters := []rune(meant)
		for i := range len(letters) - 1 {
			swapped := slices.Clone(letters)
			slices.Reverse(swapped[i : i+2])
			if string(swapped) == word {
				return true
			}
		}
	}
	return false
}

// under returns the value at the end of some keys, in any case. It is blank if there is none.
// Other generators let a repeated key's last value count, so this does too.
func under(f yamlfile.Field, keys ...string) yamlfile.Field {
	for _, key := range keys {
		mapping := f.Value
		f.Key, f.Value = key, &yaml.Node{Kind: yaml.ScalarNode}
		for i := 0; mapping.Kind == yaml.MappingNode && i+1 < len(mapping.Content); i += 2 {
			if name, value := mapping.Content[i], mapping.Content[i+1]; strings.EqualFold(name.Value, key) {
				f.Line, f.Value = name.Line, cmp.Or(value.Alias, value)
			}
		}
	}
	return f
}

// textUnder returns the text at the end of some keys, or "".
func textUnder(f yamlfile.Field, keys ...string) string {
	text, _ := under(f, keys...).Text() // a list or a mapping has none
	return strings.TrimSpace(text)
}

// textsOf returns the items of a list, or a single value, without the blanks.
func textsOf(f yamlfile.Field) (texts []string) {
	for _, item := range f.Items() {
		if text := textUnder(item); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

func isTrue(text string) bool {
	value, _ := truth(text)
	return value
}

func isFalse(text string) bool {
	value, ok := truth(text)
	return ok && !value
}
