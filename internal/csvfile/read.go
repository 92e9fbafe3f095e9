// Package csvfile reads tables as spreadsheets of any country save them, and
// writes tables that a spreadsheet opens unchanged.
package csvfile

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"puzzlepress/internal/prose"
	"puzzlepress/internal/textfile"
)

// A Table is a file's cells as typed, without the spaces round them. Every row has a cell for each heading.
type Table struct {
	Header []string
	Rows   []Row
	// HeaderLine is the line of the headings, and Separator what parts the cells.
	HeaderLine int
	Separator  rune

	file string
}

// A Row is the cells that start on one line of the file.
type Row struct {
	Line  int
	Cells []string
	// EmptyAbove counts the rows of empty cells that were left out just above it. A blank line is no row.
	EmptyAbove int
}

// Parse reads decoded text whose first row holds the headings. Cells may be
// parted by commas, semicolons or tabs. Empty rows, and empty columns at either
// side, are left out. Errors start with "file:line:".
func Parse(file, text string) (Table, error) {
	t := Table{file: file}
	first, rest, _ := strings.Cut(text, "\n")
	if named, ok := strings.CutPrefix(strings.Trim(first, `"`), "sep="); ok && len(named) == 1 {
		t.Separator, text = rune(named[0]), "\n"+rest
	} else {
		t.Separator = separatorOf(text)
	}
	rows, err := readRows(text, t.Separator, len(text))
	if placed, ok := errors.AsType[*csv.ParseError](err); ok {
		return t, t.at(placed.StartLine).Errorf(`%w; put a cell that holds a " in quotes, and write that " twice`, placed.Err)
	} else if err != nil {
		return t, t.at(1).Errorf("%w", err)
	}
	if len(rows) == 0 {
		return t, t.at(1).Errorf("the file has no rows")
	}
	if err := t.checkShape(rows); err != nil {
		return t, err
	}
	trimMargins(rows)
	if len(rows) > 1 && titled(rows[0].Cells, rows[1].Cells) {
		return t, t.titleError(rows[0])
	}
	t.Header, t.HeaderLine, t.Rows = rows[0].Cells, rows[0].Line, rows[1:]
	return t, nil
}

func (t Table) at(line int) textfile.Place { return textfile.Place{File: t.file, Line: line} }

// separatorOf returns the separator that parts the first rows most evenly.
// The comma comes last, since the others' files have commas in their numbers.
func separatorOf(text string) rune {
	const sample = 20
	best, most := ',', 0
	for _, separator := range "\t;," {
		rows, _ := readRows(text, separator, sample) // the rows before a mistake tell enough
		alike := map[int]int{}
		for _, row := range rows {
			n := len(row.Cells)
			alike[n]++
			if n > 1 && alike[n] > most {
				best, most = separator, alike[n]
			}
		}
		// A heading with no separator, over cells that hold one, is a single column.
		if best == separator && separator != ',' && len(rows[0].Cells) == 1 && most < len(rows)-1 {
			best, most = ',', 0
		}
	}
	return best
}

func readRows(text string, separator rune, most int) ([]Row, error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.TrimLeadingSpace, reader.FieldsPerRecord = separator, separator != '\t', -1
	var rows []Row
	empty := 0
	for len(rows) < most {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return rows, err
		}
		for i, cell := range cells {
			cells[i] = unprotect(strings.TrimSpace(cell))
		}
		if filled(cells) == 0 {
			empty++
			continue
		}
		line, _ := reader.FieldPos(0)
		rows = append(rows, Row{Line: line, Cells: cells, EmptyAbove: empty})
		empty = 0
	}
	return rows, nil
}

// filled counts the cells up to the last that is not empty.
func filled(cells []string) int {
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return len(cells)
}

// checkShape gives every row the width of the first, where only empty cells differ.
func (t Table) checkShape(rows []Row) error {
	width, named := len(rows[0].Cells), filled(rows[0].Cells)
	for i, row := range rows {
		switch {
		case width == 1 && filled(row.Cells) > 1 && !slices.ContainsFunc(row.Cells, IsNumber):
			return t.titleError(rows[0])
		case filled(row.Cells) > width, len(row.Cells) < named:
			return t.at(row.Line).Errorf("this row has %s, but line %d has %s; quote a cell that holds %q",
				prose.Count(len(row.Cells), "cell"), rows[0].Line, prose.Count(width, "heading"), string(t.Separator))
		}
		rows[i].Cells = append(row.Cells, make([]string, max(width-len(row.Cells), 0))...)[:width]
	}
	return nil
}

func trimMargins(rows []Row) {
	start, end := len(rows[0].Cells), 0
	for _, row := range rows {
		start = min(start, slices.IndexFunc(row.Cells, func(cell string) bool { return cell != "" }))
		end = max(end, filled(row.Cells))
	}
	for i := range rows {
		rows[i].Cells = rows[i].Cells[start:end]
	}
}

// titled reports whether the first row is one cell, over a row of words that could be the headings.
func titled(first, second []string) bool {
	return filled(first) == 1 && filled(second) > 1 && !slices.ContainsFunc(second, IsNumber)
}

func (t Table) titleError(row Row) error {
	return t.at(row.Line).Errorf("%.40q looks like a title; remove it, so that the first row holds a heading for each column", row.Cells[0])
}
