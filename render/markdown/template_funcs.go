package markdown

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"text/template"

	"puzzlepress/internal/csvfile"
	"puzzlepress/internal/limit"
	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/internal/words"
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

// Items returns the elements of a list of any type.
func Items(list any) ([]any, bool) {
	if all, ok := list.([]any); ok {
		return all, true
	}
	v := reflect.ValueOf(list)
	if v.Kind() != reflect.Slice && v.Kind() != reflect.Array {
		return nil, false
	}
	all := make([]any, v.Len())
	for i := range all {
		all[i] = v.Index(i).Interface()
	}
	return all, true
}

func appendItems(list any, further ...any) ([]any, error) {
	all, ok := Items(list)
	if !ok {
		return nil, errors.New("its first argument must be a list")
	}
	all = slices.Concat(all, further)
	if room := limit.PageText; !fits(all, &room) {
		return nil, ErrTooLong
	}
	return all, nil
}

func join(separator string, list any) (string, error) {
	all, ok := Items(list)
	if !ok {
		return "", errors.New("it takes a separator and then a list")
	}
	if room := limit.PageText - len(all)*len(separator); !fits(all, &room) {
		return "", ErrTooLong
	}
	texts := make([]string, len(all))
	for i, item := range all {
		texts[i] = fmt.Sprint(item)
	}
	return strings.Join(texts, separator), nil
}

// Rows takes rows, or one list of them, and returns them once it knows that each is a list.
func Rows(rows []any) ([]any, error) {
	if room := limit.PageText; !fits(rows, &room) {
		return nil, ErrTooLong
	}
	if len(rows) == 1 {
		if inner, ok := Items(rows[0]); ok && len(inner) > 0 {
			if _, nested := Items(inner[0]); nested {
				rows = inner
			}
		}
	}
	for i, row := range rows {
		if _, ok := Items(row); !ok {
			return nil, fmt.Errorf(`row %d is not a list; write it as (list "a" "b")`, i+1)
		}
	}
	return rows, nil
}

// Say returns the template function "say", which fills in a message from pairs of a name and its value.
func Say(lang message.Language) func(id string, pairs ...any) (string, error) {
	return func(id string, pairs ...any) (string, error) {
		if !isMessage(id) {
			return "", fmt.Errorf("unknown message %q%s", id, prose.Suggest(id, message.IDs("")))
		}
		if len(pairs)%2 == 1 {
			return "", errors.New("it takes a message's id, and then pairs of a name and a value")
		}
		var args []message.Arg
		for pair := range slices.Chunk(pairs, 2) {
			switch name, value := fmt.Sprint(pair[0]), reflect.ValueOf(pair[1]); {
			case value.CanInt():
				args = append(args, message.Int(name, value.Int()))
			case value.CanUint():
				args = append(args, message.Int(name, value.Uint()))
			default:
				args = append(args, message.Text(name, fmt.Sprint(pair[1])))
			}
		}
		return lang.Say(id, args...), nil
	}
}

// knownMessages saves a search of the catalogue for each word of each page's layout.
var knownMessages sync.Map

func isMessage(id string) bool {
	if _, known := knownMessages.Load(id); known {
		return true
	}
	found := slices.Contains(message.IDs(id), id)
	if found {
		knownMessages.Store(id, true)
	}
	return found
}

// A TypedRow is a row of a CSV file. Templates can do sums with its numbers,
// but tables and charts take them as they were typed, since 2023 may be a year or a board.
type TypedRow []any

// ChartRecipe returns the recipe of a chart, such as "bars --log", with its rows inside it.
func ChartRecipe(kind string, rows ...any) (string, error) {
	options, err := words.Split(kind)
	if err != nil || len(options) == 0 || options[0] != "bars" && options[0] != "lines" || len(rows) == 0 {
		return "", errors.New(`it takes "bars" or "lines", with any options, and then the rows`)
	}
	rows, err = Rows(rows)
	if err != nil {
		return "", err
	} else if len(rows) < 2 {
		return "", errors.New("it takes a row of headings, and at least one more")
	}
	lines, needsMark := make([]string, len(rows)), false
	for i, row := range rows {
		values, _ := Items(row)
		cells := make([]string, len(values))
		_, typed := row.(TypedRow)
		for k, value := range values {
			cells[k] = chartCell(value)
			_, isText := value.(string)
			needsMark = needsMark || !typed && !isText && csvfile.ReadsTwoWays(cells[k])
		}
		lines[i] = strings.Join(cells, ",")
	}
	if needsMark && !strings.Contains(kind, "--decimal-mark") {
		options = append(options, "--decimal-mark", "point") // a computed 1.234 is that in any language
	}
	return words.Join(slices.Concat([]string{"chart", options[0], strings.Join(lines, " / ")}, options[1:])), nil
}

func chartCell(value any) string {
	text := fmt.Sprint(value)
	switch value := value.(type) {
	case float64:
		text = strconv.FormatFloat(value, 'f', -1, 64)
	case interface{ Plain() string }:
		text = value.Plain()
	}
	return csvfile.InRecipe(text)
}
