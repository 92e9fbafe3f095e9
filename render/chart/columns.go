package chart

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"puzzlepress/internal/csvfile"
)

// columns returns the column of labels, and those to draw.
func (s *spreadsheet) columns(warn func(string)) (by int, drawn []int, err error) {
	header := s.csv.Header
	find := func(option, heading string) (int, error) {
		if i := slices.IndexFunc(header, func(h string) bool { return strings.EqualFold(oneLine(h), oneLine(heading)) }); i >= 0 {
			return i, nil
		}
		return 0, fmt.Errorf("%s %s: %s has no such column; its headings are %.400q", option, heading, s.file, header)
	}
	for _, heading := range s.Series {
		column, err := find("--series", heading)
		if err != nil {
			return 0, nil, err
		}
		drawn = append(drawn, column)
	}
	switch {
	case s.By != "":
		if by, err = find("--by", s.By); err != nil {
			return 0, nil, err
		}
	case len(header) == 1 || slices.Contains(drawn, 0) || len(s.csv.Rows) == 1 && len(header) > 2 && s.csv.Numeric(0):
		by = noLabels
	}
	if drawn != nil {
		return by, drawn, nil
	}
	if len(header) == 2 && s.By == "" && s.csv.Numeric(0) && s.isWords(1) {
		by = 1
	}
	for column, heading := range header {
		switch {
		case column == by:
		case !s.isWords(column) || len(header) <= 2:
			drawn = append(drawn, column)
		case heading != "" || slices.ContainsFunc(s.csv.Rows, func(row csvfile.Row) bool { return row.Cells[column] != "" }):
			warn(fmt.Sprintf("%s: the column %.40q has no numbers, so it is left out; --by labels the rows with it, and --series names those to draw", s.file, heading))
		}
	}
	if drawn == nil {
		return 0, nil, fmt.Errorf("%s has no column of numbers beside its labels", s.file)
	}
	return by, drawn, s.checkHeadings(drawn)
}

// isWords reports whether a column has no digit under its heading.
func (s *spreadsheet) isWords(column int) bool {
	return !slices.ContainsFunc(s.csv.Rows, func(row csvfile.Row) bool { return strings.ContainsFunc(row.Cells[column], unicode.IsDigit) })
}

// checkHeadings refuses a first row that may be numbers to draw. Years may head columns.
func (s *spreadsheet) checkHeadings(drawn []int) error {
	number, year := regexp.MustCompile(`^[-−+]?[\d.,\s']*\d\s*%?$`), regexp.MustCompile(`^(1[89]|2[01])\d\d$`)
	header := s.csv.Header
	years := !number.MatchString(header[0])
	for _, column := range drawn {
		if !number.MatchString(header[column]) {
			return nil
		}
		years = years && year.MatchString(header[column])
	}
	if years {
		return nil
	}
	return s.errorf(1, "%q could be a heading or a value; add a row of headings above it, or if it is one, name the columns to draw, as in --series %[1]q", header[drawn[0]])
}
