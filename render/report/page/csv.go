package page

import (
	"strconv"

	east "github.com/yuin/goldmark/extension/ast"
)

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
