package markdown

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"puzzlepress/internal/words"
)

// ChartRecipe returns the recipe of a chart, such as "bars --log", with its rows inside it.
func ChartRecipe(kind string, rows ...any) (string, error) {
	options, err := words.Split(kind)
	if err != nil || len(options) == 0 || options[0] != "bars" && options[0] != "lines" || len(rows) == 0 {
		return "", errors.New(`it takes "bars" or "lines", with any options, and then the rows`)
	}
	if rows, err = Rows(rows); err != nil {
		return "", err
	} else if len(rows) < 2 {
		return "", errors.New("it takes a row of headings, and at least one more")
	}
	lines := make([]string, len(rows))
	for i, row := range rows {
		values, _ := Items(row)
		cells := make([]string, len(values))
		for k, value := range values {
			cells[k] = chartCell(value)
		}
		lines[i] = strings.Join(cells, ",")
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
	// Quotes also keep the first cell from being read as an option or a file's name.
	if text = strings.Join(strings.Fields(text), " "); strings.ContainsAny(text, `,;"/@`) || strings.HasPrefix(text, "-") {
		return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	return text
}
