// Package flip gives Flip and its relatives their commands, figures, template functions and widget.
//
// A plate draws any game's boards from shared lamps, and a play turns presses into panels or a film.
package flip

import (
	"embed"

	"puzzlepress/internal/console"
	"puzzlepress/render/atlas"
	"puzzlepress/render/figure"
	"puzzlepress/render/puzzle"
	"puzzlepress/solvers/flip"
)

//go:embed messages
var messages embed.FS

// Definition returns the puzzle's line in the list of puzzles.
func Definition() puzzle.Definition {
	pattern := figure.List[Pattern]("pattern", "120", "The presses that clear an all-on board")
	pattern.TakesFlat = true
	return puzzle.Definition{
		Name: "flip",
		Commands: []console.Command{
			{Verb: "solve", Options: new(solveCmd), Help: "Clear a board of Flip, Lights Out or any game like them.", Games: builtInGames},
			{Verb: "analyze", Options: new(analyzeCmd), Help: "Every board of a game, by its fewest presses."},
			{Verb: "generate", Options: new(generateCmd), Help: "Boards whose shortest solution has just the length that you ask for."},
			atlas.Command[mapSource]("Every board and press of a small game, as a graph."),
		},
		Figures: []figure.Entry{
			figure.List[Board]("board", "00100/01110/00000/00000/00000", "Any boards as they stand, side by side"),
			figure.List[Rule]("rule", "merlin", "What a press toggles, in any game"),
			figure.List[Chase]("chase", "random --seed 6", "A board solved by light chasing, press by press"),
			figure.List[Solution]("solution", "00100/01110/00000/00000/00000", "The fewest presses, in panels or numbered on one board"),
			figure.List[Trick]("trick", "", "Three legal presses that stand in for a barred one"),
			figure.List[Table]("table", "--size 5", "The bottom rows that chasing leaves, and their presses"),
			figure.List[Quiet]("quiet", "01000/00100/11000/00100/01110", "The presses that change nothing, or the proof that a board has no solution"),
			figure.List[Matrix]("matrix", "--size 5", "What each button toggles as a matrix; its reduced form or inverse; the elimination, step by step"),
			figure.List[Family]("family", "--sizes 1-60", "The nullity or God's number of every size: a chart of squares, or a heat map of rectangles"),
			figure.List[Hardest]("hardest", "--size 5", "The boards that need the most presses"),
			figure.List[Depths]("depths", "--log", "Boards by fewest presses, with the press rule and without"),
			pattern,
			atlas.Figure[mapSource]("--size 3 --path all-on", "Every board of a small game, and the presses that lead to the goal"),
			puzzle.Explainer("flip"),
			figure.List[Exercise](figure.ExerciseName, "01100/00011/00010/00100/01110 --number 1", "One puzzle of a worksheet, with blank boards, or its answer"),
			figure.List[Legend]("legend", "", "A worksheet's example of a press, with its keys"),
			figure.List[Worksheet]("worksheet", "--page 1", "Boards in rising order with blank boards, then their answers; a PDF holds every page"),
		},
		Colors:   Colors,
		Messages: messages,
		Funcs:    funcs,
		Widgets:  map[string]puzzle.WidgetFunc{"flipGame": flipGame},
	}
}

func builtInGames() (games []console.Game, err error) {
	for _, name := range flip.GameNames() {
		game, err := flip.NamedGame(name)
		if err != nil {
			return nil, err
		}
		games = append(games, console.Game{Name: name, Summary: game.String()})
	}
	return games, nil
}
