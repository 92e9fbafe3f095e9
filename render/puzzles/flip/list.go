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
	"puzzlepress/solvers/flip"
)

// A List is a file of many boards. Each is read only when asked for, so that each may fail alone.
type List struct {
	file    string
	entries []entry
	base    Base
	lit     string
	// size is that of the boards, if the options settle it.
	size flip.Size
}

// ReadList parts the text that a word stands for into boards.
func (o BoardOptions) ReadList(input textfile.Input, word string) (*List, error) {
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
	l := &List{file: cmp.Or(file, "boards"), base: base, lit: o.Lit, size: s.size}
	l.entries, err = s.split(text)
	if err == nil && len(l.entries) == 0 {
		err = errors.New("there are no boards")
	}
	return l, textfile.InFile(l.file, err)
}

// Len returns the number of boards.
func (l *List) Len() int { return len(l.entries) }

// A Listed is one board of a list, and where it starts.
type Listed struct {
	Game  *flip.Game
	Board flip.Board
	textfile.Place
}

// Board reads a board of the list. With an error, the place is that of the mistake, which the error does not repeat.
func (l *List) Board(i int) (b Listed, err error) {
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
func (l *List) checkRun(text string, size flip.Size) error {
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
func (l *List) Warnings() (warnings []string) {
	var blocks []Listed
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
			blocks = append(blocks, Listed{Board: b.Board, Place: b.Place})
		}
	}
	for _, b := range blocks {
		if size := b.Board.Size(); size.Columns == usual.Columns && size.Rows > usual.Rows && size.Rows%usual.Rows == 0 {
			warnings = append(warnings, fmt.Sprintf("%v: this is read as one %v board; if it is %d of %v, part them with a blank line", b.Place, size, size.Rows/usual.Rows, usual))
		}
	}
	return warnings
}
