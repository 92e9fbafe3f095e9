package flip

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"puzzlepress/internal/prose"
	"puzzlepress/internal/textfile"
	"puzzlepress/solvers/flip/boardtext"
)

// A Notation is what is known of a board before it is read. The zero Notation knows nothing.
type Notation struct {
	// Lit is the one character that marks a lit light. Any one other is then unlit.
	Lit string
	// size settles text that could be read two ways, such as 25 digits in one
	// line. Text that plainly has another size still gives a board of that size.
	size Size
	// usualMarks is set for a game's own rows, whose marks cannot be chosen.
	usualMarks bool
}

// ParseBoard reads a board as people write one. Rows end at "/", a new line or
// a closing bracket. Lit is one of 1, #, X, * and true, and unlit one of 0, ".",
// "_", "-" and false. Spaces, tabs, commas, semicolons and bars may part the
// lights. Titles and comments are skipped. Text that could be read two ways is refused.
func ParseBoard(text string) (Board, error) { return Notation{}.parseBoard(text, 2) }

// parseBoard reads a board whose lights have so many states, written as digits if they are more than 2.
func (n Notation) parseBoard(text string, states int) (Board, error) {
	options := boardtext.Options{Size: boardtext.Size(n.size), States: states, UsualMarks: n.usualMarks}
	if n.Lit != "" {
		options.Lit, _ = utf8.DecodeRuneInString(n.Lit)
		if !boardtext.IsOneMark(n.Lit) {
			return Board{}, fmt.Errorf("--lit %.20q: expected one character that does not part lights, such as O", n.Lit)
		}
		if options.States > 2 {
			return Board{}, errors.New("--lit is for lights with two states; write each light as a digit")
		}
	}
	size, digits, err := boardtext.Read(text, options)
	if err != nil {
		return Board{}, err
	}
	return newBoard(Size(size), options.States, digits), nil
}

// Parse reads a board, as ParseBoard does, and makes its game.
//
// It also reads a game ID of Simon Tatham's Flip, "WxH:MATRIX,GRID". An ID
// brings its own shape, and lets any button be pressed unless rules.Press is set.
func Parse(text string, rules Rules) (*Game, Board, error) {
	base, err := NewGame(Size{}, Rules{Shape: rules.Shape})
	if err != nil {
		return nil, Board{}, err
	}
	return Notation{}.ParseFor(text, base, Variation{Press: rules.Press, Goal: rules.Goal})
}

// ParseBoard reads a board of the game, as the function ParseBoard does. With more than two states a light is a digit.
func (g *Game) ParseBoard(text string) (Board, error) {
	b, err := Notation{size: g.size}.parseBoard(text, g.states)
	if err != nil {
		return Board{}, err
	}
	return g.fit(b)
}

// ParseFor is Parse for a variation of any game. A game that was given no size
// takes the board's. One that a shape named gives way to the matrix of a game ID.
func (n Notation) ParseFor(text string, base *Game, v Variation) (*Game, Board, error) {
	text, err := textfile.Decode([]byte(text))
	if err != nil {
		return nil, Board{}, err
	}
	var board Board
	size := cmp.Or(v.Size, base.design.size)
	if id := idPattern().FindStringSubmatch(text); id != nil && (id[2] == ":" || strings.ContainsAny(id[1], "xX×")) {
		if id[2] == "#" {
			return nil, Board{}, errors.New("that is a random seed: expected the game ID, WxH:MATRIX,GRID")
		}
		base, board, err = base.parseID(id[1], id[3])
		if err != nil {
			return nil, Board{}, fmt.Errorf("game ID: %w", err)
		}
		size = cmp.Or(v.Size, board.size)
	} else {
		n.size = size
		board, err = n.parseBoard(text, cmp.Or(v.States, base.states))
		if err != nil {
			return nil, Board{}, err
		}
	}
	switch {
	case size == (Size{}) || size == board.size:
	case v.Size.Rows > 1 && board.size.Rows == 1 && board.size.Columns < v.Size.Lights():
		return nil, Board{}, fmt.Errorf("--size is %v, but the board is one run of %s; a spreadsheet drops the first zeros of a number",
			v.Size, prose.Count(board.size.Columns, "light"))
	case v.Size != (Size{}):
		return nil, Board{}, fmt.Errorf("--size is %v, but the board is %v", v.Size, board.size)
	case base.design.resizable():
		return nil, Board{}, fmt.Errorf("%w; if that size is meant, add --size %dx%d", base.design.wrongSize(board.size), board.size.Rows, board.size.Columns)
	}
	v.Size = board.size
	game, err := base.With(v)
	if err != nil {
		return nil, Board{}, err
	}
	board, err = game.fit(board)
	if err != nil {
		return nil, Board{}, err
	}
	return game, board, nil
}
