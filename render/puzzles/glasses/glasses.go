// Package glasses gives the glasses puzzle its commands, figures and template functions.
package glasses

import (
	"embed"

	"puzzlepress/internal/console"
	"puzzlepress/render/atlas"
	"puzzlepress/render/figure"
	"puzzlepress/render/puzzle"
)

//go:embed messages
var messages embed.FS

// Definition returns the puzzle's line in the list of puzzles.
func Definition() puzzle.Definition {
	return puzzle.Definition{
		Name: "glasses",
		Commands: []console.Command{
			{Verb: "solve", Options: new(solveCmd), Help: "Turn N glasses over, K at a time."},
			{Verb: "analyze", Options: new(analyzeCmd), Help: "The fewest moves for every N and K."},
			atlas.Command[mapSource]("Every row and move, as a graph."),
		},
		Figures:  figures(),
		Colors:   Colors,
		Messages: messages,
		Funcs:    funcs,
		Widgets:  map[string]puzzle.WidgetFunc{"glassesGame": glassesGame},
	}
}

func figures() []figure.Entry {
	all := []figure.Entry{
		figure.List[Pyramid]("pyramid", "10", "The whole solution, a row for each move"),
		figure.List[Rows]("row", "1110", "Any rows of glasses, as they stand"),
		figure.List[Steps]("steps", "4", "Each move: the glasses, those about to turn, and the result"),
		figure.List[Table]("table", "--size 16", "The fewest moves by N and K, as a heat map"),
		atlas.Figure[mapSource]("4 --group none --path 0000", "Every row of glasses, and the moves that lead to the goal"),
		puzzle.Explainer("glasses"),
		figure.List[Exercise](figure.ExerciseName, "01000 --flip 2 --number 1", "One puzzle of a worksheet, with blank rows, or its answer"),
		figure.List[Legend]("legend", "", "A worksheet's key to drawing glasses"),
		figure.List[Worksheet]("worksheet", "--page 1", "Puzzles with blank rows to fill in, then their answers; a PDF holds every page"),
	}
	for i := range all {
		all[i].TakesFlat = true
	}
	return all
}
