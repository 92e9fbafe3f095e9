package render

import (
	"errors"
	"fmt"
	"reflect"

	"puzzlepress/internal/results"
	"puzzlepress/internal/words"
	"puzzlepress/render/figure"
)

// ErrUnsolvable is in the error of a recipe whose puzzle has no solution to draw.
var ErrUnsolvable = errors.New("no solution")

// A solving is all that came of solving a figure.
type solving struct {
	figure    figure.Figure
	warnings  []string
	err       error
	usedFiles bool
}

// Solve returns the recipe's figure with its result. Draw calls it. Recipes that differ only in how they are
// drawn share the one result, unless it came from a file, which may have changed or be another folder's.
func (r *Recipe) Solve(in figure.Input) (figure.Figure, error) {
	var mine *solving
	shared, err := results.Once(in.Ctx, "figure "+r.entry.Name+" "+words.Join(r.ownWords()), func() (*solving, error) {
		mine = r.solveAfresh(in)
		if mine.usedFiles {
			return nil, nil
		}
		return mine, nil
	})
	if err != nil {
		return nil, err
	}
	if mine == nil {
		mine = shared
	}
	if mine == nil {
		mine = r.solveAfresh(in)
	}
	for _, warning := range mine.warnings {
		in.Warn(warning)
	}
	if reason, proved := results.NoSolution(mine.err); proved {
		return nil, fmt.Errorf("%w: %s", ErrUnsolvable, reason)
	}
	return mine.figure, mine.err
}

func (r *Recipe) solveAfresh(in figure.Input) *solving {
	// A figure keeps its result in its own fields, so a copy is solved.
	s := &solving{figure: r.entry.New()}
	reflect.ValueOf(s.figure).Elem().Set(reflect.ValueOf(r.figure).Elem())
	read := in.ReadFile
	in.ReadFile = func(name string) ([]byte, error) {
		s.usedFiles = true
		return read(name)
	}
	in.Warn = func(warning string) { s.warnings = append(s.warnings, warning) }
	s.err = s.figure.Solve(in)
	return s
}
