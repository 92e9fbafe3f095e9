package flip

import (
	"fmt"
	"regexp"
	"strconv"

	"puzzlepress/solvers/flip/boardtext"
)

// A Size is the shape of a rectangle of lights.
type Size struct{ Rows, Columns int }

// ParseSize reads rows by columns, as in "4x6" or "4×6", or "5" for a square.
func ParseSize(text string) (Size, error) {
	parts := regexp.MustCompile(`^\s*(\d+)(?:\s*[xX×*]\s*(\d+))?\s*$`).FindStringSubmatch(text)
	if parts == nil {
		return Size{}, fmt.Errorf("size %.40q: expected rows x columns, such as 4x6, or 5 for 5x5", text)
	}
	if parts[2] == "" {
		parts[2] = parts[1]
	}
	// A number too long for an int comes back as the largest int, which check refuses.
	rows, _ := strconv.Atoi(parts[1])
	columns, _ := strconv.Atoi(parts[2])
	size := Size{rows, columns}
	if err := size.check(); err != nil {
		return Size{}, fmt.Errorf("size %.40q: %w", text, err)
	}
	return size, nil
}

// UnmarshalText is ParseSize, for flags and JSON.
func (s *Size) UnmarshalText(text []byte) (err error) {
	*s, err = ParseSize(string(text))
	return err
}

// MarshalText writes the size in ASCII, as in "4x6".
func (s Size) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "%dx%d", s.Rows, s.Columns), nil }

// String writes the size for people, as in "4×6".
func (s Size) String() string { return fmt.Sprintf("%d×%d", s.Rows, s.Columns) }

// Lights returns the number of lights.
func (s Size) Lights() int { return s.Rows * s.Columns }

func (s Size) check() error {
	if min(s.Rows, s.Columns) < 1 || max(s.Rows, s.Columns) > boardtext.MaxSide {
		return fmt.Errorf("a board has from 1 to %d rows, and from 1 to %[1]d columns", boardtext.MaxSide)
	}
	return nil
}

func (s Size) holds(c Cell) bool {
	return c.Row >= 1 && c.Row <= s.Rows && c.Column >= 1 && c.Column <= s.Columns
}

func (s Size) index(c Cell) int32 { return int32((c.Row-1)*s.Columns + c.Column - 1) }

func (s Size) cell(index int) Cell { return Cell{index/s.Columns + 1, index%s.Columns + 1} }

// A Cell is the place of a light and its button. The top left is (1, 1).
type Cell struct{ Row, Column int }

// String writes the cell as "(row,column)".
func (c Cell) String() string { return fmt.Sprintf("(%d,%d)", c.Row, c.Column) }
