package flip

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"puzzlepress/render/figure"
	"puzzlepress/solvers/flip"
)

// Abridged implements figure.Abridger.
func (p Position) Abridged(in figure.Input) []string { return p.bare(in, p.Board) }

// Abridged implements figure.Abridger.
func (p optionalPosition) Abridged(in figure.Input) []string { return p.bare(in, p.Board) }

// Abridged implements figure.Abridger.
func (f *Board) Abridged(in figure.Input) []string { return f.bare(in, f.Board...) }

// Abridged implements figure.Abridger.
func (f *Worksheet) Abridged(in figure.Input) []string { return f.bare(in, f.Board...) }

// Abridged implements figure.Abridger.
func (c Choice) Abridged(in figure.Input) []string {
	return BoardOptions{GameOptions: c.GameOptions}.bare(in, c.From)
}

// bare returns arguments with each board that takes several lines, as one from standard input does,
// written as its rows alone: its titles and comments are not drawn. It returns nil if there is no such board.
func (o BoardOptions) bare(in figure.Input, args ...string) (bare []string) {
	hasLines := func(arg string) bool { return strings.Contains(arg, "\n") }
	if !slices.ContainsFunc(args, hasLines) {
		return nil
	}
	in.Warn = func(string) {} // the figure has given them
	for _, arg := range args {
		if !hasLines(arg) {
			bare = append(bare, arg)
			continue
		}
		var boards []string
		err := readBoards(in, o, []string{arg}, func(game *flip.Game, board flip.Board) error {
			rows, err := o.rowsOf(in, game, board)
			boards = append(boards, rows)
			return err
		})
		if err != nil {
			boards = []string{arg}
		}
		bare = append(bare, boards...)
	}
	return bare
}

// rowsOf writes a board so that these options read it back. That fails for one whose game came with it, in a game ID.
func (o BoardOptions) rowsOf(in figure.Input, game *flip.Game, board flip.Board) (string, error) {
	lit, unlit := cmp.Or(o.Lit, "1"), "0"
	if lit == unlit {
		unlit = "1"
	}
	rows := strings.NewReplacer("1", lit, "0", unlit).Replace(board.String())
	readGame, read, err := o.parse(in.Word, rows)
	if err == nil && (readGame.Fingerprint() != game.Fingerprint() || !read.Equal(board)) {
		err = errors.New("its rows do not say all of it")
	}
	return rows, err
}
