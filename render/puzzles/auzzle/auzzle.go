// Package auzzle gives Auzzle its commands, figures, template functions and widget.
//
// A piece's face is drawn once, flat. The strip lays the eight faces side by
// side, and the barrel wraps them round a solid.
package auzzle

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
		Name: "auzzle",
		Commands: []console.Command{
			{Verb: "solve", Options: new(solveCmd), Help: "Pull in every magnet of an Auzzle."},
			{Verb: "analyze", Options: new(analyzeCmd), Help: "Positions, methods, piece sets and move sequences."},
			{Verb: "coach", Options: new(coachCmd), Help: "Solve a real Auzzle: type what you see, and be told the next move."},
			atlas.Command[mapSource]("Every position and move, as a graph."),
		},
		Figures: []figure.Entry{
			figure.List[State]("state", "0152/6347", "Any states, round and unrolled, by their magnets or by their mates"),
			figure.List[Pair]("pair", "1 3", "Two pieces face to face: their poles, the reversal and the xor"),
			figure.List[Pieces]("pieces", "", "The eight pieces: their codes, polarities and mates"),
			figure.List[Moves]("moves", "", "The six moves and their notation"),
			figure.List[Algorithm]("algorithm", `"R T' R T R"`, "Where a sequence of moves takes each piece"),
			figure.List[Solution]("solution", "0173/2456", "A solution by any method, or your own moves, step by step"),
			figure.List[Cases]("cases", "", "Cases A and B of the one-algorithm method, and how to tell them apart"),
			figure.List[Case]("case", "3A", "One case of that method, from the front and behind, in each rotation"),
			figure.List[Depths]("depths", "--bits both", "Positions by fewest moves, with God's number"),
			coachEntry(),
			atlas.Figure[mapSource]("--path 0173/2456", "Every shape of the puzzle, and the moves that lead to solved"),
			puzzle.Explainer("auzzle"),
		},
		Colors:   Colors,
		Messages: messages,
		Funcs:    funcs,
		Widgets:  map[string]puzzle.WidgetFunc{"auzzleCoach": auzzleCoach},
	}
}
