package flip

import (
	"errors"

	"puzzlepress/internal/results"
	"puzzlepress/render/puzzle"
	"puzzlepress/solvers/flip"
)

// Widget implements puzzle.Playable. A board with no solution can be played too, and its hint is the proof.
func (f *Board) Widget(s puzzle.Setting) (*puzzle.Widget, error) {
	boards := make([]playableBoard, len(f.boards))
	for i := range boards {
		b := &boards[i]
		b.Game, b.Start = f.games[i], f.boards[i]
		if i < len(f.Label) {
			b.Label = f.Label[i]
		}
		err := checkPlayable(b.Game)
		if err == nil {
			b.Solution, err = Shortest(s.Ctx, b.Game, b.Start)
		}
		if _, proved := results.NoSolution(err); err != nil && !proved && !errors.Is(err, flip.ErrUndecided) {
			return nil, err
		}
	}
	return playWidget(s, boards)
}
