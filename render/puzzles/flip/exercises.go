package flip

import (
	"cmp"
	"errors"
	"fmt"

	"puzzlepress/internal/message"
	"puzzlepress/internal/results"
	"puzzlepress/render/figure"
	"puzzlepress/solvers/flip"
)

// An exercise is a board of a worksheet with its answer. The solution is nil if there is none.
type exercise struct {
	play
	solution *flip.Solution
}

// Solve implements figure.Figure.
func (f *Worksheet) Solve(in figure.Input) error {
	if len(f.Board) == 0 {
		return f.generate(in)
	} else if f.Count != nil || f.Presses != (Lengths{}) {
		return errors.New("give your own boards, or --count and --presses, not both")
	}
	return readBoards(in, f.BoardOptions, f.Board, func(game *flip.Game, board flip.Board) error { return f.add(in, game, board) })
}

func (f *Worksheet) generate(in figure.Input) error {
	order := Order{Presses: cmp.Or(f.Presses, Lengths{Fewest: 2, Most: 7}), Count: cmp.Or(f.Count, new(12)), Seed: f.Seed}
	game, err := f.NewGame(in.Word)
	if err == nil {
		err = cmp.Or(figure.CheckWorksheet(*order.Count), checkExercise(game))
	}
	if err != nil {
		return err
	}
	levels, err := order.Levels(in.Ctx, game)
	// A small game may have no board as hard as the default asks.
	if few, ok := errors.AsType[*flip.TooFewError](err); ok && order.Presses != f.Presses && few.GodsNumber != nil && *few.GodsNumber > 0 {
		order.Presses = Lengths{Fewest: 1, Most: *few.GodsNumber}
		levels, err = order.Levels(in.Ctx, game)
	}
	for i := 0; err == nil && i < len(levels); i++ {
		err = f.add(in, game, levels[i].Board)
	}
	return err
}

func checkExercise(game *flip.Game) error {
	if countLights(game) > maxWorksheetLights {
		return fmt.Errorf("a board on a worksheet can have %d lights at most", maxWorksheetLights)
	}
	return nil
}

func (f *Worksheet) add(in figure.Input, game *flip.Game, board flip.Board) error {
	if err := cmp.Or(figure.CheckWorksheet(len(f.exercises)+1), checkExercise(game)); err != nil {
		return err
	}
	if len(f.exercises) > 0 && game.Fingerprint() != f.exercises[0].game.Fingerprint() {
		first := f.exercises[0].game
		if ReachOf(game) == Own || sayRule(message.Language{}, game) != sayRule(message.Language{}, first) {
			return errors.New("its game has another rule than the first board's, and a worksheet states one")
		}
	}
	solution, err := Shortest(in.Ctx, game, board)
	if _, proved := results.NoSolution(err); proved {
		f.exercises = append(f.exercises, exercise{play: newPlay(game, board, nil)})
		return nil
	} else if err == nil {
		f.exercises = append(f.exercises, exercise{newPlay(game, board, solution.Presses), solution})
	}
	return err
}
