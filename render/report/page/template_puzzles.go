package page

import (
	"errors"
	"fmt"
	"html/template"
	"maps"
	"strconv"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/message"
	"puzzlepress/internal/sitepath"
	"puzzlepress/render/figure"
	"puzzlepress/render/format/widget"
	"puzzlepress/render/puzzle"
	"puzzlepress/render/puzzles"
)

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
	slides, err := page.Slides(figure.Spec)
	if err != nil || len(slides) == 1 { // a solved puzzle has no steps to play
		return figure, err
	}
	made, err := widget.Player{Slides: slides, OverFigure: true}.Widget(page.Words)
	if err != nil {
		return nil, err
	}
	return figure, page.Attach(made, figure)
}
