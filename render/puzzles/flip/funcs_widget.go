package flip

import (
	"errors"
	"fmt"

	"puzzlepress/render/puzzle"
)

// flipGame returns the first board as a figure, which a script makes playable, with the others to choose from.
func flipGame(s puzzle.Setting, lines ...string) (*puzzle.Widget, error) {
	if len(lines) == 0 {
		return nil, errors.New("it takes one or more boards")
	}
	boards := make([]playableBoard, len(lines))
	for i, line := range lines {
		var err error
		b := &boards[i]
		b.Game, b.Start, err = (page{Input: s.Input}).readBoard(line)
		if err == nil {
			err = checkPlayable(b.Game)
		}
		if err == nil {
			b.Solution, err = Shortest(s.Ctx, b.Game, b.Start)
		}
		if err != nil {
			return nil, fmt.Errorf("board %d: %w", i+1, err)
		}
	}
	widget, err := playWidget(s, boards)
	if err == nil {
		widget.Recipe = "flip board " + lines[0]
	}
	return widget, err
}
