package render

import (
	"context"
	"errors"
	"fmt"

	"puzzlepress/internal/results"
	"puzzlepress/render/figure"
	"puzzlepress/render/paper"
	"puzzlepress/render/puzzle"
	"puzzlepress/render/recipe"
	"puzzlepress/render/scene"
)

// ErrUnsolvable is in the error of a recipe whose puzzle has no solution to draw.
var ErrUnsolvable = errors.New("no solution")

// Draw solves the recipe's puzzle, if no earlier picture has, and lays its figure out for a format. It
// checks every size, but paints nothing until the picture is written.
func (r *Recipe) Draw(ctx context.Context, format Format, src Source) (*Picture, error) {
	back, ok := backendOf(format)
	if !ok {
		return nil, fmt.Errorf("unknown format %q", format)
	}
	usedFiles := false
	in := src.input(ctx, &usedFiles)
	p := &Picture{backend: back, stamp: Stamp{Recipe: r.String()}}
	in.Warn = func(warning string) { p.Warnings = append(p.Warnings, warning) }
	c, solved, err := r.prepare(in)
	if err != nil {
		return nil, err
	}
	if format == HTML {
		err = p.setWidget(r.parsed, in, c, solved)
	} else {
		err = p.setImage(r, in, c, solved)
	}
	if err != nil {
		return nil, err
	}
	if usedFiles {
		p.stamp.Dir = src.Dir
	}
	return p, nil
}

// setImage lays out a figure or a sheet, and settles its size.
func (p *Picture) setImage(r *Recipe, in figure.Input, c *figure.Context, solved figure.Figure) (err error) {
	options := r.parsed.Options
	p.tiles.Lang, p.tiles.Fonts = c.Lang, c.Fonts
	if written, ok := solved.(figure.Sheet); ok {
		options, err = p.setSheet(r, in, c, written)
	} else {
		err = p.setFigure(r, c, solved)
	}
	if err != nil {
		return err
	}
	p.Alt, p.Title = p.scene.Alt, p.scene.Title
	if p.backend.film != nil && p.frames == nil {
		p.frames = []scene.Frame{{Draw: func() *scene.Scene { return p.scene }}}
	}
	if err := p.size(options); err != nil {
		return err
	}
	return p.buildFrames(in.Ctx)
}

// prepare loads the recipe's theme, language and font, and solves its puzzle.
func (r *Recipe) prepare(in figure.Input) (*figure.Context, figure.Figure, error) {
	c, err := newContext(in, r.parsed.Options)
	if err != nil {
		return nil, nil, err
	}
	solved, err := solve(r.parsed, in)
	return c, solved, err
}

func solve(r *recipe.Recipe, in figure.Input) (figure.Figure, error) {
	solved, err := r.Solve(in)
	if reason, proved := results.NoSolution(err); proved {
		return nil, fmt.Errorf("%w: %s", ErrUnsolvable, reason)
	}
	return solved, err
}

// setFigure lays out one figure on its page, and times its film if the format moves.
func (p *Picture) setFigure(r *Recipe, c *figure.Context, solved figure.Figure) error {
	options, moves := r.parsed.Options, p.backend.film != nil
	drawing, film, err := r.parsed.LayOut(solved, c, moves)
	if err != nil {
		return err
	}
	if options.Style != paper.Classic && r.parsed.ShowsText() {
		puzzle.Introduce(&drawing.Words, r.parsed.Entry, c.Lang)
	}
	page := paper.New(c, options.Layout, drawing)
	p.scene, p.Warnings = page.Show(drawing.Group), append(p.Warnings, drawing.Warnings...)
	if film != nil {
		if p.Steps = film.Steps; moves && options.Step == nil {
			p.frames, err = frames(film, page, options)
		}
	}
	return err
}
