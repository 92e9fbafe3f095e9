package markdown

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"strings"
	"text/template"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/message"
)

// ErrTooLong stops a template that runs away.
var ErrTooLong = fmt.Errorf("the template writes more than the limit of %d MB", limit.PageText>>20)

// TemplateFuncs returns the functions that every template has. docs/template-functions.md describes each.
func TemplateFuncs(lang message.Language) template.FuncMap {
	funcs := numberFuncs(lang)
	maps.Copy(funcs, BoundedFuncs())
	funcs["claim"], funcs["chart"], funcs["append"], funcs["join"] = claim, ChartRecipe, appendItems, join
	funcs["list"] = func(items ...any) ([]any, error) { return appendItems([]any{}, items...) }
	return funcs
}

// BoundedFuncs replaces the standard functions that could double a string until memory ran out.
func BoundedFuncs() template.FuncMap {
	bounded := func(f func(...any) string) func(...any) (string, error) {
		return func(args ...any) (string, error) { return withinLimit(args, func() string { return f(args...) }) }
	}
	return template.FuncMap{
		"print":    bounded(fmt.Sprint),
		"println":  bounded(fmt.Sprintln),
		"html":     bounded(template.HTMLEscaper),
		"js":       bounded(template.JSEscaper),
		"urlquery": bounded(template.URLQueryEscaper),
		"printf": func(format string, args ...any) (string, error) {
			if strings.Count(format, "%") > maxVerbs {
				return "", fmt.Errorf("the format has more than %d verbs", maxVerbs)
			}
			return withinLimit(args, func() string { return fmt.Sprintf(format, args...) })
		},
	}
}

// maxVerbs bounds one printf, where each verb can pad to a megabyte or repeat an argument.
const maxVerbs = 64

func withinLimit(args []any, text func() string) (string, error) {
	if room := limit.PageText; !fits(args, &room) {
		return "", ErrTooLong
	}
	result := text()
	if len(result) > limit.PageText {
		return "", ErrTooLong
	}
	return result, nil
}

// fits takes the printed size of a value from room, and reports whether any is left.
func fits(value any, room *int) bool {
	*room--
	if text, ok := value.(string); ok {
		*room -= len(text)
	} else if list := reflect.ValueOf(value); list.Kind() == reflect.Slice && list.Type().Elem().Kind() == reflect.Interface {
		for i := 0; i < list.Len() && *room >= 0; i++ {
			fits(list.Index(i).Interface(), room)
		}
	}
	return *room >= 0
}

// claim fails the build unless the results bear out a sentence that rests on them.
func claim(sentence string, facts ...bool) (string, error) {
	if len(facts) == 0 {
		return "", errors.New("it takes a sentence, and then the conditions that make it true")
	}
	for i, holds := range facts {
		if !holds {
			return "", fmt.Errorf("it is not true that %s: condition %d fails", sentence, i+1)
		}
	}
	return "", nil
}
