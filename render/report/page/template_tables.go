package page

import (
	"fmt"

	"puzzlepress/internal/csvfile"
	"puzzlepress/internal/message"
	"puzzlepress/internal/sitepath"
	"puzzlepress/render/markdown"
)

func table(page *Page, args []any) (*Block, error) {
	rows, err := markdown.Rows(args)
	if err != nil {
		return nil, err
	}
	var data tableData
	for i, row := range rows {
		values, _ := markdown.Items(row)
		_, typed := row.(markdown.TypedRow)
		var cells []tableCell
		for _, value := range values {
			if i == 0 {
				data.Header = append(data.Header, fmt.Sprint(value))
			}
			cells = append(cells, cell(value, typed, page.Words))
		}
		if i > 0 {
			data.Rows = append(data.Rows, cells)
		}
	}
	return page.Table(data)
}

func chart(page *Page, kind string, rows []any) (*Block, error) {
	recipe, err := markdown.ChartRecipe(kind, rows...)
	if err != nil {
		return nil, err
	}
	return page.Figure(recipe)
}

func cell(value any, typed bool, lang message.Language) tableCell {
	if c, ok := value.(tableCell); ok {
		return c
	}
	x, notNumber := markdown.Fraction(value)
	if notNumber != nil {
		return textCell(fmt.Sprint(value))
	}
	if typed {
		return typedNumberCell(fmt.Sprint(value))
	}
	places, _ := x.FloatPrec()
	plain, _ := markdown.Rounded(x, min(places, markdown.MaxPlaces))
	return numberCell(lang.Digits(plain), plain)
}

// readCSV returns the rows of a file beside the page.
func readCSV(page *Page, name string) ([]any, error) {
	name = sitepath.Join(page.Dir(), name)
	text, err := page.Source.ReadText(name)
	if err != nil {
		return nil, err
	}
	file, err := csvfile.Parse(page.Source.Label(name), text)
	if err != nil {
		return nil, err
	}
	rows := []any{newTypedRow(file.Header)}
	for _, row := range file.Rows {
		rows = append(rows, newTypedRow(row.Cells))
	}
	return rows, nil
}

func newTypedRow(cells []string) markdown.TypedRow {
	row := make(markdown.TypedRow, len(cells))
	for i, text := range cells {
		row[i] = scalar(text)
	}
	return row
}
