package glasses

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"puzzlepress/internal/textfile"
	"puzzlepress/solvers/glasses"
)

// Rule says what a move is.
type Rule struct {
	Flip     *int `placeholder:"K" help:"Glasses turned by each move (default N-1)."`
	Adjacent bool `help:"A move turns only neighbours."`
}

// From returns the problem that starts from a row.
func (r Rule) From(start glasses.Row) glasses.Problem {
	return glasses.Problem{Start: start, Flip: *cmp.Or(r.Flip, new(len(start)-1)), Adjacent: r.Adjacent}
}

// ReadRow reads a row, or the file that holds one.
func ReadRow(input textfile.Input, word string) (glasses.Row, error) {
	text, file, err := input(word)
	if err != nil {
		return nil, err
	}
	row, err := glasses.ParseRow(text)
	return row, textfile.InFile(cmp.Or(file, fmt.Sprintf("row %.40q", word)), err)
}

// Puzzle is the options that name a solution.
type Puzzle struct {
	N     string  `arg:"" optional:"" help:"How many glasses, all upright. With --start it may be left out."`
	Start *string `placeholder:"ROW" help:"The row to start from, such as 0110, where 1 is upside down; or @FILE."`
	Rule  `embed:""`
	Order glasses.Order `default:"right" placeholder:"right|left|center" help:"Where the first move leaves glasses alone (default right)."`
}

// rowHint returns a warning if N may have been meant as a row, and otherwise "".
func (p Puzzle) rowHint() string {
	surelyNumber := slices.Contains([]string{"0", "1", "10", "11", "100", "1000"}, p.N) || strings.Trim(p.N, "01") != ""
	if p.Start != nil || surelyNumber {
		return ""
	}
	return fmt.Sprintf("%s is read as a number of glasses; if it is a row, say --start %[1]s", p.N)
}

// Validate is called by kong, once the words are read.
func (p Puzzle) Validate() error {
	_, notNumber := strconv.Atoi(strings.TrimSpace(p.N))
	switch {
	case p.N == "" && p.Start == nil:
		return errors.New(`expected "<n>", the number of glasses, or a row as --start 0110`)
	case errors.Is(notNumber, strconv.ErrRange):
		return p.withRowHint(fmt.Errorf("<n>: %s is out of range", p.N))
	case p.N != "" && notNumber != nil:
		return fmt.Errorf("<n>: expected a whole number, not %q", p.N)
	}
	return nil
}

func (p Puzzle) problem(input textfile.Input) (problem glasses.Problem, err error) {
	n, _ := strconv.Atoi(strings.TrimSpace(p.N))
	if p.Start == nil {
		// The solver refuses a number out of range, before a row that long is made.
		if _, err := (glasses.Puzzle{Glasses: n, Flip: 1}).FewestMoves(); err != nil {
			return problem, p.withRowHint(err)
		}
		return p.From(make(glasses.Row, n)), nil
	}
	row, err := ReadRow(input, *p.Start)
	if err == nil && p.N != "" && n != len(row) {
		err = fmt.Errorf("--start has %d glasses, but N is %d", len(row), n)
	}
	return p.From(row), err
}

// withRowHint adds the rowHint, if there is one, to an error.
func (p Puzzle) withRowHint(err error) error {
	if hint := p.rowHint(); hint != "" && err != nil {
		return fmt.Errorf("%w (%s)", err, hint)
	}
	return err
}

// Shortest reads the problem and solves it. It warns if N may have been meant as a row.
func (p Puzzle) Shortest(ctx context.Context, input textfile.Input, warn func(string)) (Solved, error) {
	problem, err := p.problem(input)
	if err != nil {
		return Solved{}, err
	}
	if hint := p.rowHint(); hint != "" {
		warn(hint)
	}
	return Shortest(ctx, problem, p.Order)
}
