package flip

import (
	"cmp"
	"fmt"
	"strings"

	"puzzlepress/render/figure"
	"puzzlepress/solvers/flip"
)

// readBoards reads the arguments of a figure that takes several boards, and gives each to add.
// An argument may be a file of many, and each further random takes the next seed.
func readBoards(in figure.Input, given BoardOptions, words []string, add func(*flip.Game, flip.Board) error) error {
	for i, word := range words {
		game, board, err := given.Read(in.Word, word)
		if strings.EqualFold(word, "random") {
			given.Seed++
		}
		if err != nil && (strings.HasPrefix(word, "@") || strings.Contains(word, "\n")) {
			if list, listErr := given.ReadList(in.Word, word); listErr == nil && isList(list) {
				if err := addList(in, list, add); err != nil {
					return err
				}
				continue
			}
		}
		if err == nil {
			err = add(game, board)
		}
		if err != nil && len(words) > 1 {
			return cmp.Or(in.Ctx.Err(), fmt.Errorf("board %d: %s", i+1, strings.TrimPrefix(err.Error(), "board: ")))
		} else if err != nil {
			return err
		}
	}
	return nil
}

func addList(in figure.Input, list *List, add func(*flip.Game, flip.Board) error) error {
	for _, doubt := range list.Warnings() {
		in.Warn(doubt)
	}
	for i := range list.Len() {
		listed, err := list.Board(i)
		if err == nil {
			err = add(listed.Game, listed.Board)
		}
		if err != nil {
			return cmp.Or(in.Ctx.Err(), listed.Errorf("%w", err))
		}
	}
	return nil
}

// An optionalPosition is a board that a figure can do without.
type optionalPosition struct {
	Board        string `arg:"" optional:"" help:"Rows of 0 and 1 joined by /, a Tatham game ID, @FILE, random, all-on or all-off."`
	BoardOptions `embed:""`
}

// isList tells a list from one board with a mistake in it, whose own error says more.
func isList(list *List) bool {
	_, err := list.Board(0)
	return err == nil || list.Len() > 1
}
