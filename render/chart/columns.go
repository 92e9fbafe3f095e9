package chart

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"puzzlepress/internal/csvfile"
	"puzzlepress/internal/words"
)

// column finds the one that an option names.
func (r *reading) column(option, heading string) (int, error) {
	if heading == "" {
		return none, nil
	}
	found := r.columnsThat(func(column int) bool { return r.heading(column) == oneLine(heading) })
	if found == nil {
		found = r.columnsThat(func(column int) bool { return strings.EqualFold(r.heading(column), oneLine(heading)) })
	}
	switch len(found) {
	case 0:
		return none, fmt.Errorf("%s %s: %s has no such column; its headings are %.400q", option, heading, r.file, r.csv.Header)
	case 1:
		return found[0], nil
	}
	return none, fmt.Errorf("%s %s: columns %d and %d of %s both have that heading; rename one", option, heading, found[0]+1, found[1]+1, r.file)
}

func (r *reading) columnsThat(test func(column int) bool) (columns []int) {
	for column := range r.csv.Header {
		if test(column) {
			columns = append(columns, column)
		}
	}
	return columns
}

// option writes an option that names a column, as it would be typed.
func (r *reading) option(name string, column int) string {
	return words.Join([]string{name, r.heading(column)})
}

// chooseColumns settles those of the labels, the groups and the values.
func (r *reading) chooseColumns() (err error) {
	if err := r.findNamedColumns(); err != nil {
		return err
	}
	others := r.columnsThat(func(column int) bool { return column != r.group })
	if r.by == none {
		r.by, err = r.usualLabels(others)
		if err != nil {
			return err
		}
	}
	if r.drawn != nil {
		return nil
	}
	for _, column := range others {
		switch {
		case column == r.by:
		case !r.isWords(column) || len(others) <= 2:
			r.drawn = append(r.drawn, column)
		case r.heading(column) != "" || strings.Join(r.cells(column), "") != "":
			r.warn(fmt.Sprintf("%s: the column %.40q has no numbers, so it is left out; --by labels the rows with it, and --series names those to draw",
				r.file, r.heading(column)))
		}
	}
	if r.drawn == nil {
		return fmt.Errorf("%s has no column of numbers beside its labels", r.file)
	}
	return nil
}

func (r *reading) findNamedColumns() error {
	by, byErr := r.column("--by", r.By)
	group, groupErr := r.column("--group-by", r.GroupBy)
	if err := cmp.Or(byErr, groupErr); err != nil {
		return err
	}
	r.by, r.group = by, group
	for _, heading := range r.Series {
		column, err := r.column("--series", heading)
		if err != nil {
			return err
		}
		if column != none {
			r.drawn = append(r.drawn, column)
		}
	}
	if group != none && (group == by || slices.Contains(r.drawn, group)) {
		return fmt.Errorf("--group-by %s: that column cannot give the labels or the values too", r.GroupBy)
	}
	return nil
}

// usualLabels returns the first of the columns, unless that holds values.
func (r *reading) usualLabels(columns []int) (int, error) {
	if len(columns) < 2 || slices.Contains(r.drawn, columns[0]) {
		return none, nil
	}
	first := columns[0]
	if r.drawn != nil || !r.csv.Numeric(first) {
		return first, nil
	}
	if len(columns) == 2 && r.isWords(columns[1]) {
		return columns[1], nil
	}
	if len(r.csv.Rows) > 1 || r.group != none || len(r.columnsThat(r.csv.Numeric)) < 3 {
		return first, nil
	}
	// One row of numbers is a series under its labels, unless it starts with a year.
	row := r.csv.Rows[0]
	switch {
	case slices.Contains([]string{"year", "jahr", "année", "año"}, strings.ToLower(r.heading(first))):
		return first, nil
	case isYear(row.Cells[first]):
		return none, r.errorf(row.Line, "%s could be the year of this row, or a value to draw; give %s for the first, or --series with each heading for the second",
			row.Cells[first], r.option("--by", first))
	}
	return none, nil
}

// isWords reports whether a column has no digit under its heading.
func (r *reading) isWords(column int) bool {
	return !slices.ContainsFunc(r.csv.Rows, func(row csvfile.Row) bool { return strings.ContainsFunc(row.Cells[column], unicode.IsDigit) })
}

func isYear(text string) bool {
	year, err := strconv.Atoi(text)
	return err == nil && len(text) == 4 && year >= 1800 && year < 2200
}

// checkHeadings refuses a first row that may be values to draw.
func (r *reading) checkHeadings() error {
	named := r.By != "" || r.GroupBy != "" || r.Series != nil
	if named || slices.ContainsFunc(r.drawn, r.isHeadedByWords) || r.labelsAreHeaded() || r.yearsHeadColumns() {
		return nil
	}
	option := r.option("--series", r.drawn[0])
	if r.by != none && r.heading(r.by) != "" {
		option = r.option("--by", r.by)
	}
	return r.errorf(r.csv.HeaderLine, "%q could be a heading or a value; if the first row is values, add a row of headings above it, and if it is headings, give %s",
		r.heading(r.drawn[0]), option)
}

func (r *reading) isHeadedByWords(column int) bool {
	return !csvfile.IsMissing(r.heading(column)) && !csvfile.IsNumber(r.heading(column))
}

// labelsAreHeaded reports whether the top of the labels' column cannot be a label: it alone is empty, or it is a word over numbers or dates.
func (r *reading) labelsAreHeaded() bool {
	if r.by == none {
		return false
	}
	if r.heading(r.by) == "" {
		return !slices.Contains(r.cells(r.by), "")
	}
	return !strings.ContainsFunc(r.heading(r.by), unicode.IsDigit) && r.isScale(r.by)
}

// isScale reports whether a column is all numbers, or all dates.
func (r *reading) isScale(column int) bool {
	return r.csv.Numeric(column) || readDates(r.cells(column)) != nil
}

// yearsHeadColumns reports whether the headings are several years in order, which stand out from
// the values under them: either by their size, or by being three or more in a run.
func (r *reading) yearsHeadColumns() bool {
	var years []float64
	alike, all := 0, 0
	for _, column := range r.drawn {
		if !isYear(r.heading(column)) {
			return false
		}
		year := csvfile.Point.Read(r.heading(column))
		years = append(years, year)
		for _, cell := range r.cells(column) {
			if x := csvfile.Point.Read(cell); x >= year/2 && x <= year*2 {
				alike++
			}
			all++
		}
	}
	if len(years) < 2 || !steady(years) {
		return false
	}
	inRun := len(years) > 2 && slices.Max(years)-slices.Min(years) == float64(len(years)-1)
	return inRun || 2*alike < all
}
