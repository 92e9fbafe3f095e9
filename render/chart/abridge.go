package chart

import (
	"slices"
	"strings"

	"puzzlepress/internal/csvfile"
)

// abridged returns the words that redraw a chart whose rows are in its recipe, without the columns that it leaves out.
// It returns nil if there are none of those.
func (r *reading) abridged() []string {
	kept := r.columnsThat(func(column int) bool { return column == r.by || column == r.group || slices.Contains(r.drawn, column) })
	if strings.HasPrefix(r.Data, "@") || len(kept) == len(r.csv.Header) {
		return nil
	}
	lines := make([][]string, 1+len(r.csv.Rows))
	for _, column := range kept {
		lines[0] = append(lines[0], csvfile.InRecipe(r.heading(column)))
		for row, cell := range r.cells(column) {
			if cell == "" && slices.Contains(r.drawn, column) {
				cell = "NA" // an empty row would be left out
			}
			lines[1+row] = append(lines[1+row], csvfile.InRecipe(cell))
		}
	}
	rows := make([]string, len(lines))
	for i, cells := range lines {
		rows[i] = strings.Join(cells, ",")
	}
	words := []string{strings.Join(rows, " / ")}
	if r.DecimalMark == nil && r.unlessPoints == nil && r.csv.Evidence(kept).Either != nil {
		words = append(words, "--decimal-mark", string(r.mark)) // what proved it may be left out
	}
	return words
}
