package glasses

import (
	"errors"
	"fmt"

	"puzzlepress/internal/results"
	"puzzlepress/internal/words"
	"puzzlepress/render/puzzle"
	"puzzlepress/solvers/glasses"
)

// glassesGame returns the first row as a figure, which a script makes playable, with the others to choose from.
func glassesGame(s puzzle.Setting, lines ...string) (*puzzle.Widget, error) {
	if len(lines) == 0 {
		return nil, errors.New(`it takes one or more puzzles, such as "4" or "--start 0110 --flip 2"`)
	}
	problems := make([]glasses.Problem, len(lines))
	for i, line := range lines {
		given, err := words.Read[Puzzle](line)
		if err != nil {
			return nil, err
		}
		solved, err := given.Shortest(s.Ctx, s.Word, s.Warn)
		if _, proved := results.NoSolution(err); err != nil && !proved {
			return nil, err
		}
		problems[i] = solved.Problem
	}
	widget, err := playWidget(s, problems, nil)
	if err != nil {
		return nil, err
	}
	widget.Recipe = fmt.Sprintf("glasses row %v --flip %d", problems[0].Start, problems[0].Flip)
	if problems[0].Adjacent {
		widget.Recipe += " --adjacent"
	}
	return widget, nil
}
