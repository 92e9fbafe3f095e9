package markdown

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"puzzlepress/internal/csvfile"
	"puzzlepress/internal/words"
)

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
