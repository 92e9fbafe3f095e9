package page

import (
	"strconv"

	"go.yaml.in/yaml/v3"

	"puzzlepress/internal/yamlfile"
)

// Vars are the user's own values for templates: text, numbers, truth values, lists and further Vars.
type Vars map[string]any

// Read takes the values of a mapping.
func (v *Vars) Read(f yamlfile.Field) error {
	fields, err := f.Fields()
	if err != nil {
		return err
	}
	*v = Vars{}
	for _, field := range fields {
		(*v)[field.Key], err = varValue(field)
		if err != nil {
			return err
		}
	}
	return nil
}

func varValue(f yamlfile.Field) (any, error) {
	switch f.Value.Kind {
	case yaml.AliasNode:
		f.Value = f.Value.Alias
		return varValue(f)
	case yaml.MappingNode:
		var vars Vars
		err := vars.Read(f)
		return vars, err
	case yaml.SequenceNode:
		var list []any
		for _, node := range f.Value.Content {
			f.Value = node
			item, err := varValue(f)
			if err != nil {
				return nil, err
			}
			list = append(list, item)
		}
		return list, nil
	}
	text, err := f.Text()
	if f.Value.ShortTag() == "!!str" {
		return text, err
	}
	return scalar(text), err
}

// scalar returns text as a number or a truth value only if that prints the
// same again, so that the board 00100 and the version 1.10 stay as typed.
func scalar(text string) any {
	if n, err := strconv.Atoi(text); err == nil && strconv.Itoa(n) == text {
		return n
	}
	if x, err := strconv.ParseFloat(text, 64); err == nil && x-x == 0 && strconv.FormatFloat(x, 'g', -1, 64) == text {
		return x
	}
	if text == "true" || text == "false" {
		return text == "true"
	}
	return text
}
