package recipe

import (
	"reflect"
	"sync"

	"puzzlepress/render/figure"
)

// solved holds a recipe's figure once it has its result.
type solved struct {
	sync.Mutex
	figure   figure.Figure
	warnings []string
	films    []sharedFilm
}

// Solve returns the figure with its result, which all pictures of the recipe share. One that reads
// a file is solved afresh, since the file may have changed; its solver's slow part is shared all the same.
func (r *Recipe) Solve(in figure.Input) (figure.Figure, error) {
	r.solved.Lock()
	defer r.solved.Unlock()
	if r.solved.figure != nil {
		for _, warning := range r.solved.warnings {
			in.Warn(warning)
		}
		return r.solved.figure, in.Ctx.Err()
	}
	f, read, usedFiles := r.copyOf(r.figure), in.ReadFile, false
	in.ReadFile = func(name string) ([]byte, error) {
		usedFiles = true
		return read(name)
	}
	var warnings []string
	warn := in.Warn
	in.Warn = func(warning string) {
		warnings = append(warnings, warning)
		warn(warning)
	}
	if err := f.Solve(in); err != nil {
		return nil, err
	}
	if !usedFiles {
		r.solved.figure, r.solved.warnings = f, warnings
	}
	return f, nil
}

func (r *Recipe) copyOf(f figure.Figure) figure.Figure {
	fresh := r.Entry.New()
	reflect.ValueOf(fresh).Elem().Set(reflect.ValueOf(f).Elem())
	return fresh
}
