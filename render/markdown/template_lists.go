package markdown

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"puzzlepress/internal/limit"
)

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
