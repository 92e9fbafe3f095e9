package site

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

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
		if text = strings.TrimSpace(text); text != "" {
			*into = text
		}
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
		if *into = strings.EqualFold(word, second); err == nil && !*into && !strings.EqualFold(word, first) {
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

// oneTypoFrom returns the known key that differs from a key in one letter, or by two letters swapped.
func oneTypoFrom(key string, known keys) string {
	for _, meant := range slices.Sorted(maps.Keys(known)) {
		if len(key) > len(meant)+1 {
			continue
		}
		for i := range len(meant) - 1 {
			if key == meant[:i]+meant[i+1:i+2]+meant[i:i+1]+meant[i+2:] {
				return meant
			}
		}
		if levenshtein.ComputeDistance(key, meant) == 1 {
			return meant
		}
	}
	return ""
}
