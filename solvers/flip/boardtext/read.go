// Package boardtext reads a Flip board as people type, paste and export one.
//
// It skips only what cannot be part of the board, and refuses what could be read
// two ways. It sorts lines into rows and notes (lines.go), cuts them into rows
// (rows.go), reads each row's marks (marks.go), and checks how they lie (cells.go).
package boardtext

import (
	"errors"
	"fmt"
	"strings"

	"puzzlepress/internal/prose"
	"puzzlepress/internal/textfile"
)

// mostLines bounds the rows together with the notes and empty rows among them.
const mostLines = 10 * MaxSide

// A Size is a number of rows and columns.
type Size struct{ Rows, Columns int }

func (s Size) String() string { return fmt.Sprintf("%d×%d", s.Rows, s.Columns) }

// flag returns the option that asks for this size.
func (s Size) flag() string { return fmt.Sprintf("--size %dx%d", s.Rows, s.Columns) }

// Options are what is known of a board before it is read.
type Options struct {
	// Size settles text that could be read two ways. A board of another size is no error.
	Size Size
	// States is the number of states of a light, from 2 to 9.
	States int
	// Lit is the mark of a lit light, or 0 for the usual marks. Any one other mark is then unlit.
	Lit rune
	// UsualMarks says that the user has no way to set Lit, so no error advises it.
	UsualMarks bool
}

// A reader holds what has been learnt of one board.
type reader struct {
	Options
	// unlit is the mark that goes with Options.Lit.
	unlit     rune
	manyLines bool
	// commented holds the numbers of the lines that were skipped as notes.
	commented map[int]bool
}

// Read returns a board's size, and the state of each light, row by row.
func Read(text string, options Options) (Size, []uint8, error) {
	text, err := textfile.Decode([]byte(text))
	if err != nil {
		return Size{}, nil, err
	}
	r := reader{Options: options, commented: map[int]bool{}, manyLines: strings.Contains(strings.TrimSpace(text), "\n")}
	lines, err := r.splitLines(text)
	if err != nil {
		return Size{}, nil, err
	}
	r.findUnlit(lines)
	lines, heading, err := r.dropNotes(lines)
	if err != nil {
		return Size{}, nil, err
	}
	rows, err := r.splitRows(lines)
	if err != nil {
		return Size{}, nil, err
	}
	size, states, err := r.board(rows)
	if err == nil && heading != (Size{}) && heading != size && heading != (Size{size.Columns, size.Rows}) {
		err = fmt.Errorf("the heading says %v, but the board is %v", heading, size)
	}
	return size, states, err
}

func (r *reader) board(all []row) (Size, []uint8, error) {
	rows := filled(all)
	if len(rows) == 0 {
		return Size{}, nil, errors.New("the board is empty: expected rows of 0 and 1, such as 010/111/010")
	}
	if err := r.checkOneBoard(rows); err != nil {
		return Size{}, nil, err
	}
	states, used, err := r.readMarks(rows)
	if err != nil {
		return Size{}, nil, err
	}
	if size, states, ok := r.blankCellsUnlit(all, states, used); ok {
		return size, states, nil
	}
	size := Size{len(rows), rows[0].marks}
	if err := r.checkLayout(all, size, used); err != nil {
		return Size{}, nil, err
	}
	for _, row := range rows {
		if row.marks != size.Columns {
			return Size{}, nil, r.errorAt(row, "has %s: expected %d, as in row %d", prose.Count(row.marks, "light"), size.Columns, rows[0].number)
		}
	}
	if size.Rows == 1 && size.Columns == r.Size.Rows*r.Size.Columns {
		size = r.Size
	}
	if size.Columns > MaxSide {
		return Size{}, nil, r.errorAt(rows[0], "has more than the limit of %d lights", MaxSide)
	}
	return size, states, nil
}

// likely reports whether a size is the one asked for or, with none asked for, a square.
func (r *reader) likely(size Size) bool {
	return size == r.Size || r.Size == Size{} && size.Rows == size.Columns
}

// errorAt returns an error whose text follows the words "row 3".
func (r *reader) errorAt(at row, format string, args ...any) error {
	message := fmt.Sprintf(format, args...)
	if r.manyLines {
		return fmt.Errorf("line %d: row %d %s", at.line, at.number, message)
	}
	return fmt.Errorf("row %d %s", at.number, message)
}

func tooManyRows() error {
	return fmt.Errorf("a board has from 1 to %d rows, and from 1 to %[1]d columns", MaxSide)
}
