package page

import (
	"errors"
	"fmt"
	"html/template"
	"maps"
	"strconv"
	"strings"

	"puzzlepress/internal/csvfile"
	"puzzlepress/internal/limit"
	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/internal/sitepath"
	"puzzlepress/internal/words"
	"puzzlepress/render"
	"puzzlepress/render/figure"
	"puzzlepress/render/format/widget"
	"puzzlepress/render/markdown"
	"puzzlepress/render/puzzle"
	"puzzlepress/render/puzzles"
)

// generalFuncs returns the functions that know no puzzle. docs/template-functions.md describes each.
func generalFuncs(page *Page) template.FuncMap {
	funcs := markdown.TemplateFuncs(page.Words)
	maps.Copy(funcs, template.FuncMap{
		"figure":   captioned("a recipe in one string", page.Figure),
		"photo":    captioned("an image's address", page.Photo),
		"download": page.Download,
		"use":      func(names ...string) (string, error) { return "", page.Use(names...) },
		"ref":      ref,

		"table": func(rows ...any) (*Block, error) { return table(page, rows) },
		"chart": func(kind string, rows ...any) (*Block, error) { return chart(page, kind, rows) },
		"csv":   func(name string) ([]any, error) { return readCSV(page, name) },
		"code":  codeCell,

		"caption": func(text string, b *Block) *Block { b.Caption = text; return b },
		"alt":     func(text string, b *Block) *Block { b.Alt = text; return b },
		"wide":    func(b *Block) *Block { b.Wide = true; return b },
		"id":      setID,
		"width":   setWidth,
		"format":  setFormat,

		"text":  func(value any) string { return markdown.Escape(fmt.Sprint(value)) },
		"quote": func(value any) string { return words.Join([]string{fmt.Sprint(value)}) },
	})
	return funcs
}

// captioned lets a function that makes a block take its caption too.
func captioned(subject string, newBlock func(string) (*Block, error)) func(string, ...string) (*Block, error) {
	return func(text string, caption ...string) (*Block, error) {
		if len(caption) > 1 {
			return nil, fmt.Errorf("it takes %s, and then a caption", subject)
		}
		b, err := newBlock(text)
		if err == nil {
			b.Caption = strings.Join(caption, "")
		}
		return b, err
	}
}

// ref writes the empty link that a .md page uses for a cross-reference.
func ref(target string) string {
	if !strings.Contains(target, "#") {
		target = "#" + target
	}
	return "[](" + strings.ReplaceAll(target, " ", "%20") + ")"
}

func setID(id string, b *Block) (*Block, error) {
	if id == "" || slug(id) != id {
		return nil, fmt.Errorf("%q must be lower-case letters, digits and hyphens", id)
	}
	b.ID = id
	return b, nil
}

func setWidth(pixels int, b *Block) (*Block, error) {
	if pixels < 1 || pixels > limit.Side {
		return nil, fmt.Errorf("it takes from 1 to %s pixels", prose.Number(limit.Side))
	}
	b.Width = pixels
	return b, nil
}

func setFormat(name string, b *Block) (*Block, error) {
	format, err := render.FormatOf("figure." + name)
	if err != nil {
		return nil, fmt.Errorf("it takes svg, png, jpg, gif or apng, not %q", name)
	}
	b.Spec.Format = format
	return b, nil
}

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

// puzzleFuncs returns the functions that give a page the solvers' results and the puzzles' widgets.
func puzzleFuncs(page *Page) template.FuncMap {
	in := figure.Input{Ctx: page.Context, ReadFile: func(name string) ([]byte, error) {
		return page.Source.ReadBytes(sitepath.Join(page.Dir(), name), limit.TextFile)
	}, Warn: func(warning string) {
		page.Warn(page.At, warning)
	}}
	funcs := template.FuncMap{
		"tallyRows": puzzle.TallyRows,
		"mean":      func(places int, tally puzzle.Tally) (tableCell, error) { return mean(places, tally, page.Words) },
		"player":    func(figure *Block) (*Block, error) { return player(page, figure) },
	}
	for _, definition := range puzzles.All() {
		maps.Copy(funcs, definition.Funcs(puzzle.Page{Input: in, Lang: page.Words}))
		for name, build := range definition.Widgets {
			funcs[name] = func(args ...string) (*Block, error) {
				setting := puzzle.Setting{Input: in, Lang: page.Words, Light: page.Light, Dark: page.Dark}
				made, err := build(setting, args...)
				if err != nil {
					return nil, err
				}
				return page.Widget(made)
			}
		}
	}
	return funcs
}

// mean returns a tally's mean as a table cell, which keeps its trailing zeros.
func mean(places int, tally puzzle.Tally, lang message.Language) (tableCell, error) {
	const mostPlaces = 15
	if places < 0 || places > mostPlaces {
		return tableCell{}, fmt.Errorf("it takes from 0 to %d decimal places", mostPlaces)
	}
	text := strconv.FormatFloat(tally.Mean, 'f', places, 64)
	return numberCell(lang.Digits(text), text), nil
}

// player lets a reader step through the figure of a sequence.
func player(page *Page, figure *Block) (*Block, error) {
	if figure.Spec.Recipe == "" || len(figure.Widgets) > 0 {
		return nil, errors.New("it takes a plain figure, as in: figure RECIPE | player")
	}
	slides, err := page.slides(figure.Spec)
	if err != nil || len(slides) == 1 { // a solved puzzle has no steps to play
		return figure, err
	}
	made, err := widget.Player{Slides: slides, OverFigure: true}.Widget(page.Words)
	if err != nil {
		return nil, err
	}
	return figure, page.Attach(made, figure)
}
