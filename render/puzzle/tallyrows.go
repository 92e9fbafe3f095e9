package puzzle

import (
	"errors"
	"fmt"
	"slices"
)

// TallyRows sets tallies side by side as the rows of a table or chart. It takes the heading
// of the first column, and then a heading and a tally for each further one.
func TallyRows(heading string, columns ...any) ([]any, error) {
	if len(columns) == 0 || len(columns)%2 != 0 {
		return nil, errors.New("it takes a heading, and then a heading and a tally for each column")
	}
	headings, most := []any{heading}, 0
	var tallies []Tally
	for pair := range slices.Chunk(columns, 2) {
		tally, ok := pair[1].(Tally)
		if !ok {
			return nil, fmt.Errorf("column %d is not a tally, such as the .Depths of an analysis", len(headings)+1)
		}
		headings, tallies, most = append(headings, pair[0]), append(tallies, tally), max(most, tally.Most)
	}
	rows := []any{headings}
	for i := range most + 1 {
		row, empty := []any{i}, true
		for _, tally := range tallies {
			if i < len(tally.Counts) && tally.Counts[i] != int64(0) {
				row, empty = append(row, tally.Counts[i]), false
			} else {
				row = append(row, "")
			}
		}
		if !empty {
			rows = append(rows, row)
		}
	}
	return rows, nil
}
