package render

import (
	"context"
	"fmt"

	"puzzlepress/render/figure"
	"puzzlepress/render/paper"
	"puzzlepress/render/puzzle"
	"puzzlepress/render/scene"
)

// Draw solves the recipe's puzzle, if no earlier picture has, and lays its figure out for a format. It
// checks every size, but paints nothing until the picture is written.
func (r *Recipe) Draw(ctx context.Context, format Format, src Source) (*Picture, error) {
	back, ok := backendOf(format)
	if !ok {
		return nil, fmt.Errorf("unknown format %q", format)
	}
	var warnings []string
	usedFiles := false
	in := src.input(ctx, &usedFiles)
	in.Warn = func(warning string) { warnings = append(warnings, warning) }

	j, err := r.start(in, back)
	if err != nil {
		return nil, err
	}
	r, err = j.abridged()
	if err != nil {
		return nil, err
	}
	var p *Picture
	if format == HTML {
		p, err = j.widget()
	} else {
		p, err = j.image()
	}
	if err != nil {
		return nil, err
	}
	p.Warnings = warnings
	p.stamp = r.stamp(src, usedFiles)
	return p, nil
}

// abridged returns the recipe without any data that its figure does not draw.
func (j job) abridged() (*Recipe, error) {
	if f, ok := j.solved.(figure.Abridger); ok {
		if words := f.Abridged(j.in); words != nil {
			return j.With(words...)
		}
	}
	return j.Recipe, nil
}

// A job is a solved recipe on its way to one picture.
type job struct {
	*Recipe
	in     figure.Input
	back   backend
	c      *figure.Context
	solved figure.Figure
}

// start loads the recipe's theme, language and font, and solves its puzzle.
func (r *Recipe) start(in figure.Input, back backend) (job, error) {
	c, err := newContext(in, r.options)
	if err != nil {
		return job{}, err
	}
	solved, err := r.Solve(in)
	return job{Recipe: r, in: in, back: back, c: c, solved: solved}, err
}

func (j job) warn(warnings ...string) {
	for _, warning := range warnings {
		j.in.Warn(warning)
	}
}

// A layout is a figure or a sheet as scenes, which have no size in pixels yet.
type layout struct {
	// pages is one scene, but for a sheet in a PDF.
	pages []*scene.Scene
	// frames is nil unless a sequence moves.
	frames []scene.Frame
	steps  int
	// options and c are the job's, as a sheet's front matter completes them.
	options options
	c       *figure.Context
}

// image lays out a figure or a sheet, settles its size, and gives it the form that its file will have.
func (j job) image() (*Picture, error) {
	l, err := j.layOut()
	if err != nil {
		return nil, err
	}
	first := l.pages[0]
	if j.back.film != nil && l.frames == nil {
		l.frames = []scene.Frame{{Draw: func() *scene.Scene { return first }}}
	}
	out := outputOf(first, l.options)
	if err := j.checkSize(l, out); err != nil {
		return nil, err
	}
	content, err := j.contentOf(l, out)
	if err != nil {
		return nil, err
	}
	return &Picture{Width: out.Width, Height: out.Height, Alt: first.Alt, Title: first.Title, Steps: l.steps, content: content}, nil
}

func (j job) layOut() (layout, error) {
	if written, ok := j.solved.(figure.Sheet); ok {
		return j.layOutSheet(written)
	}
	return j.layOutFigure()
}

// layOutFigure lays out one figure on its paper, and times its film if the format moves.
func (j job) layOutFigure() (layout, error) {
	moves := j.back.film != nil
	drawing, film, err := j.LayOut(j.solved, j.c, moves)
	if err != nil {
		return layout{}, err
	}
	j.warn(drawing.Warnings...)
	if j.options.Style != paper.Classic && j.showsText() {
		puzzle.Introduce(&drawing.Words, j.entry, j.c.Lang)
	}
	frame := paper.New(j.c, j.options.Layout, drawing)
	l := layout{pages: []*scene.Scene{frame.Show(drawing.Group)}, options: j.options, c: j.c}
	if film == nil {
		return l, nil
	}
	l.steps = film.Steps
	if moves && j.options.Step == nil {
		l.frames, err = frames(film, frame, j.options)
	}
	return l, err
}
