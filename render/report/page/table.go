package page

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"

	east "github.com/yuin/goldmark/extension/ast"

	"puzzlepress/internal/csvfile"
	"puzzlepress/internal/prose"
)

// tableData is the contents of a table. Every row has a cell for each heading.
type tableData struct {
	Header []string
	Rows   [][]tableCell
}

// A tableCell is plain text, never Markdown. The zero tableCell is blank.
type tableCell struct {
	text    string // for people
	value   string // for spreadsheets
	numeric bool
	code    bool
}

// textCell returns a cell of words.
func textCell(text string) tableCell { return tableCell{text: text, value: csvfile.Protect(text)} }

// codeCell returns a cell in fixed-width type, for a board or a move sequence.
func codeCell(text string) tableCell {
	return tableCell{text: text, value: csvfile.Protect(text), code: true}
}

// numberCell returns a right-aligned cell that shows text, such as "25.1%", and has value in its CSV.
func numberCell(text, value string) tableCell {
	return tableCell{text: text, value: value, numeric: true}
}

// typedNumberCell returns a right-aligned cell for digits that someone typed, which may be no quantity.
func typedNumberCell(text string) tableCell { return numberCell(text, csvfile.Protect(text)) }

// Plain returns what a chart draws for the cell.
func (c tableCell) Plain() string {
	if c.numeric {
		return c.value
	}
	return c.text
}

func (d tableData) check() error {
	if len(d.Header) == 0 {
		return errors.New("a table needs a row of headings")
	}
	for i, row := range d.Rows {
		if len(row) != len(d.Header) {
			return fmt.Errorf("row %d under the headings has %s, but there are %s",
				i+1, prose.Count(len(row), "cell"), prose.Count(len(d.Header), "heading"))
		}
	}
	return nil
}

// numeric reports whether a column is set to the right, as one with any number in it is.
func (d tableData) numeric(column int) bool {
	return slices.ContainsFunc(d.Rows, func(row []tableCell) bool { return row[column].numeric })
}

// AddCSV writes the data of the table with the given id, and returns the file's address.
func (p *Page) AddCSV(id string, data tableData) (string, error) {
	name := path.Join("data", p.Name+"-"+id+".csv")
	return p.URL(name), p.Files.AddBytes(name, p.At.File, data.csv())
}

func (d tableData) csv() []byte {
	records := make([][]string, len(d.Rows)+1)
	for _, heading := range d.Header {
		records[0] = append(records[0], csvfile.Protect(heading))
	}
	for i, row := range d.Rows {
		for _, cell := range row {
			records[i+1] = append(records[i+1], cell.value)
		}
	}
	return csvfile.Bytes(records)
}

// addCSVs gives each table that was written in Markdown its CSV file.
func (d *Document) addCSVs() {
	for i, table := range all[*east.Table](d.root) {
		var data tableData
		for row := table.FirstChild(); row != nil; row = row.NextSibling() {
			var cells []tableCell
			for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
				text := d.plainText(cell)
				if row == table.FirstChild() {
					data.Header = append(data.Header, text)
				}
				cells = append(cells, textCell(text))
			}
			data.Rows = append(data.Rows, cells)
		}
		data.Rows = data.Rows[1:]
		address, err := d.page.AddCSV(d.unique("data-"+strconv.Itoa(i+1), d.place(table)), data)
		if err != nil {
			d.fail(d.place(table), "%w", err)
		}
		d.written[table] = address
	}
}
