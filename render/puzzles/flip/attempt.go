package flip

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/internal/results"
	"puzzlepress/render/figure"
	"puzzlepress/solvers/flip"
)

// An attempt is what the solver makes of the author's presses.
type attempt struct {
	figure.Attempt
	// spoilt says that the start had a solution, and the presses leave none.
	spoilt bool
}

// authorsPlay reads the value of --moves, and refuses a press that the game does not allow.
func authorsPlay(in figure.Input, game *flip.Game, start flip.Board, word string) (play, error) {
	text, file, err := in.Word(word)
	if err != nil {
		return play{}, err
	}
	where := cmp.Or(file, "--moves")
	made, doubt, err := parsePresses(text, game.ButtonSize().Rows == 1)
	if err != nil {
		return play{}, fmt.Errorf("%s: %w", where, err)
	}
	if doubt != "" {
		in.Warn(where + ": " + doubt)
	}
	board := start
	for i, press := range made {
		if why := whyBarred(game, board, press); why != "" {
			name := press.String()
			if press.Row == 1 {
				name = sayButton(message.Language{}, game, press)
			}
			return play{}, fmt.Errorf("%s: press %d, %s, %s", where, i+1, name, why)
		}
		board = game.Apply(board, press)
	}
	return newPlay(game, start, made), nil
}

// whyBarred returns "" for a legal press.
func whyBarred(game *flip.Game, board flip.Board, press flip.Cell) string {
	size := game.ButtonSize()
	switch {
	case min(press.Row, press.Column) < 1 || press.Row > size.Rows || press.Column > size.Columns:
		if size.Rows == 1 {
			return fmt.Sprintf("is not there: the buttons are numbered from 1 to %d", size.Columns)
		}
		return fmt.Sprintf("is off the board, which has %s and %s, counted from 1", prose.Count(size.Rows, "row"), prose.Count(size.Columns, "column"))
	case game.ButtonsAreLights() && !game.Has(press):
		return "is a hole, with no button"
	case game.Legal(board, press):
		return ""
	}
	state := "unlit"
	if board.Lit(press) {
		state = "lit"
	}
	why := fmt.Sprintf("is %s at that point, and only %s buttons may be pressed", state, game.Rules().Press)
	if board.Size().Lights() <= mostSpelt {
		why += fmt.Sprintf("; the board is then %v", board)
	}
	return why + " (--press any allows every button)"
}

// judge compares presses with the solver's, from their start and from their end.
func judge(ctx context.Context, y play) (*attempt, error) {
	a := &attempt{Attempt: figure.Attempt{Made: len(y.presses)}}
	best, startErr := Shortest(ctx, y.game, y.boards[0])
	rest, endErr := Shortest(ctx, y.game, y.end())
	for _, err := range []error{startErr, endErr} {
		if _, proved := results.NoSolution(err); proved {
			a.Unsolvable, a.spoilt = true, startErr == nil
			if errors.Is(startErr, flip.ErrUndecided) { // neither "had one" nor "has none" is known of the start
				a.Unsolvable, a.Left = false, 1
			}
			return a, nil
		} else if err != nil && !errors.Is(err, flip.ErrUndecided) {
			return nil, err
		}
	}
	switch {
	case endErr != nil:
		a.Left = 1 // at least, and no verdict without a proof gives the number
	case startErr != nil:
		a.Left = len(rest.Presses)
	case len(rest.Presses) > 0:
		a.Fewest, a.Left, a.Proved = len(best.Presses), len(rest.Presses), best.Optimal() && rest.Optimal()
	default:
		// Any shorter solution shows the presses to be wasteful, and a bound that they meet shows them to be the fewest.
		a.Fewest, a.Proved = min(len(best.Presses), a.Made), len(best.Presses) < a.Made || best.LowerBound == a.Made
	}
	return a, nil
}
