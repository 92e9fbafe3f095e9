package glasses

import (
	"puzzlepress/render/puzzle"
	"puzzlepress/solvers/glasses"
)

// Widget implements puzzle.Playable.
func (f *Rows) Widget(s puzzle.Setting) (*puzzle.Widget, error) {
	problems := make([]glasses.Problem, len(f.rows))
	for i, row := range f.rows {
		problems[i] = row.Problem
	}
	return playWidget(s, problems, f.Label)
}
