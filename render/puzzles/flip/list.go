package flip

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"puzzlepress/internal/prose"
	"puzzlepress/internal/textfile"
	"puzzlepress/render/figure"
	"puzzlepress/solvers/flip"
)

// A boardList is a file of many boards. Each is read only when asked for, so that each may fail alone.
type boardList struct {
	file    string
	entries []entry
	base    Base
	lit     string
	// size is that of the boards, if the options settle it.
	size flip.Size
}

// readList parts the text that a word stands for into boards.
func (o BoardOptions) readList(input textfile.Input, word string) (*boardList, error) {
	base, err := o.Base(input)
	if err != nil {
		return nil, err
	}
	text, file, err := input(word)
	if err != nil {
		return nil, err
	}
	s := splitter{read: func(text string) (flip.Size, error) {
		_, board, err := base.Parse(text, o.Lit)
		return board.Size(), err
	}}
	if o.Size != (flip.Size{}) || o.Game != "" || o.Shape == flip.Orbix {
		game, err := base.Game()
		if err != nil {
			return nil, err
		}
		s.size = game.Size()
	}
	l := &boardList{file: cmp.Or(file, "boards"), base: base, lit: o.Lit, size: s.size}
	l.entries, err = s.split(text)
	if err == nil && len(l.entries) == 0 {
		err = errors.New("there are no boards")
	}
	return l, textfile.InFile(l.file, err)
}

// Len returns the number of boards.
func (l *boardList) Len() int { return len(l.entries) }

// A listedBoard is one board of a list, and where it starts.
type listedBoard struct {
	Game  *flip.Game
	Board flip.Board
	textfile.Place
}

// Board reads a board of the list. With an error, the place is that of the mistake, which the error does not repeat.
func (l *boardList) Board(i int) (b listedBoard, err error) {
	text := l.entries[i].Text
	b.Place = textfile.Place{File: l.file, Line: l.entries[i].Line}
	b.Game, b.Board, err = l.base.Parse(text, l.lit)
	if err == nil {
		return b, l.checkRun(text, b.Board.Size())
	}
	if isTitle(text) {
		return b, fmt.Errorf("%.40q is no board; if it is a title, start it with #", text)
	}
	// The solver's reader counts lines from the board's first.
	parts := regexp.MustCompile(`(?s)^line (\d+)(:?) (.*)`).FindStringSubmatch(err.Error())
	if parts == nil {
		return b, err
	}
	within, _ := strconv.Atoi(parts[1])
	b.Line += within - 1
	if parts[2] == "" {
		return b, errors.New("this line " + parts[3])
	}
	return b, errors.New(parts[3])
}

// checkRun refuses a board that is one run of lights, unless its size was given. Nothing else shows
// its shape, or that a spreadsheet took it for a number and dropped its first zeros.
func (l *boardList) checkRun(text string, size flip.Size) error {
	if size.Rows > 1 || size == l.size || strings.Contains(text, ":") || strings.Contains(text, "[[") {
		return nil
	}
	return fmt.Errorf("a run of %s does not show its rows; join them with /, or give --size, as --size 1x%d for one row", prose.Count(size.Columns, "light"), size.Columns)
}

// isTitle reports whether an entry is one line with a word in it, and no rows.
func isTitle(text string) bool {
	return regexp.MustCompile(`\pL{3}`).MatchString(text) && strings.ContainsFunc(text, isWord) && !strings.ContainsAny(text, "\n/[{:")
}

// Warnings returns a warning for each block of rows that looks like several boards of the commonest size, with no blank line between.
func (l *boardList) Warnings() (warnings []string) {
	var blocks []listedBoard
	var usual flip.Size
	counts := map[flip.Size]int{}
	for i, e := range l.entries {
		if !strings.Contains(e.Text, "\n") {
			continue
		}
		if b, err := l.Board(i); err == nil {
			size := b.Board.Size()
			counts[size]++
			if counts[size] > counts[usual] || counts[size] == counts[usual] && size.Rows < usual.Rows {
				usual = size
			}
			blocks = append(blocks, listedBoard{Board: b.Board, Place: b.Place})
		}
	}
	for _, b := range blocks {
		if size := b.Board.Size(); size.Columns == usual.Columns && size.Rows > usual.Rows && size.Rows%usual.Rows == 0 {
			warnings = append(warnings, fmt.Sprintf("%v: this is read as one %v board; if it is %d of %v, part them with a blank line", b.Place, size, size.Rows/usual.Rows, usual))
		}
	}
	return warnings
}

// readBoards reads the arguments of a figure that takes several boards, and gives each to add.
// An argument may be a file of many, and each further random takes the next seed.
func readBoards(in figure.Input, given BoardOptions, words []string, add func(*flip.Game, flip.Board) error) error {
	for i, word := range words {
		game, board, err := given.Read(in.Word, word)
		if strings.EqualFold(word, "random") {
			given.Seed++
		}
		if err != nil && (strings.HasPrefix(word, "@") || strings.Contains(word, "\n")) {
			if list, listErr := given.readList(in.Word, word); listErr == nil && isList(list) {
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

func addList(in figure.Input, list *boardList, add func(*flip.Game, flip.Board) error) error {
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
func isList(list *boardList) bool {
	_, err := list.Board(0)
	return err == nil || list.Len() > 1
}
