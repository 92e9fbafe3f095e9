// Package puzzles is the one list of puzzles. Each folder under it holds all that there is to one, but its solver.
package puzzles

import (
	"slices"
	"strings"

	"puzzlepress/internal/message"
	"puzzlepress/render/atlas"
	"puzzlepress/render/chart"
	"puzzlepress/render/figure"
	"puzzlepress/render/puzzle"
	"puzzlepress/render/puzzles/auzzle"
	"puzzlepress/render/puzzles/flip"
	"puzzlepress/render/puzzles/glasses"
	"puzzlepress/render/theme"
	"puzzlepress/templates"
)

func init() {
	add(glasses.Definition())
	add(flip.Definition())
	add(auzzle.Definition())
	message.Add("poster", templates.Sheets())
}

var all []puzzle.Definition

// All returns the puzzles in the order that help and `list` show them.
func All() []puzzle.Definition { return all }

func add(d puzzle.Definition) {
	for i := range d.Figures {
		entry := &d.Figures[i]
		entry.Name = d.Name + " " + entry.Name
		entry.Example = strings.TrimSpace(entry.Name + " " + entry.Example)
	}
	if d.Messages != nil {
		message.Add(d.Name, d.Messages)
	}
	all = append(all, d)
}

// Figures returns the figures of every puzzle, and then those that belong to none.
func Figures() (figures []figure.Entry) {
	for _, d := range all {
		figures = append(figures, d.Figures...)
	}
	figures = append(figures, chart.Figures()...)
	return append(figures, figure.List[puzzle.UserSheet]("sheet", "sheet example", "Your own Markdown and figures, as a poster, a handout or one picture"))
}

// Colors returns the colours of every puzzle, and of charts.
func Colors() (colors []theme.Swatch) {
	for _, d := range all {
		colors = append(colors, d.Colors...)
	}
	return slices.Concat(colors, chart.Colors(), atlas.Colors)
}
