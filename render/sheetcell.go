package render

import (
	"fmt"
	"slices"
	"strconv"

	"puzzlepress/render/figure"
	"puzzlepress/render/paper"
	"puzzlepress/render/scene"
	"puzzlepress/render/sheet"
)

// sheetCells draws the figures of one sheet. Each recipe is solved once, and laid out once for a room.
type sheetCells struct {
	*readSheet
	in     figure.Input
	solved map[cellKey]*sheetCell
}

type cellKey struct {
	recipe   string
	exercise int
	answer   bool
}

type sheetCell struct {
	recipe *Recipe
	figure figure.Figure
	c      figure.Context
	drawn  map[sheet.Room]*figure.Drawing
}

func (s *sheetCells) draw(f *sheet.Figure, room sheet.Room) (drawing *figure.Drawing, err error) {
	key := cellKey{f.Recipe, f.Exercise, f.Answer}
	cell := s.solved[key]
	if cell == nil {
		cell, err = s.solve(f)
		if err != nil {
			return nil, err
		}
		s.solved[key] = cell
	}
	drawing = cell.drawn[room]
	if drawing == nil {
		drawing, err = cell.layOut(room, s.c)
		if err != nil {
			return nil, err
		}
		cell.drawn[room] = drawing
		if len(cell.drawn) == 1 {
			for _, warning := range drawing.Warnings {
				s.in.Warn(f.At.String() + ": " + warning)
			}
		}
	}
	return drawing, s.in.Ctx.Err()
}

// recipeOf reads a figure's recipe. An exercise gets its number, and its answer none of the options that dress the question.
func recipeOf(f *sheet.Figure) (*Recipe, error) {
	r, err := Parse(f.Recipe)
	if err != nil || f.Exercise == 0 {
		return r, err
	}
	var more []string
	if !r.Has("number") {
		more = append(more, "--number", strconv.Itoa(f.Exercise))
	}
	if f.Answer {
		r.flags = slices.DeleteFunc(r.flags, func(option flag) bool { return !option.own })
		more = append(more, "--answer")
	}
	return r.With(more...)
}

// solve solves a figure. It has the sheet's theme, font and language unless it names its own.
func (s *sheetCells) solve(f *sheet.Figure) (*sheetCell, error) {
	recipe, err := recipeOf(f)
	if err != nil {
		return nil, err
	}
	cell := &sheetCell{recipe: recipe, c: *s.c, drawn: map[sheet.Room]*figure.Drawing{}}
	for _, option := range []string{"paper", "canvas", "card", "dpi"} {
		if cell.recipe.Has(option) {
			return nil, fmt.Errorf("a figure in a sheet takes no --%s; give it to the sheet", option)
		}
	}
	own, err := newContext(s.in, cell.recipe.options)
	if err != nil {
		return nil, err
	}
	cell.c.Captioned, cell.c.InSheet = own.Captioned, true
	if cell.recipe.Has("theme") && !cell.recipe.options.followsReader() {
		cell.c.Theme = own.Theme
	}
	if cell.recipe.Has("font") || own.Theme.Font+own.Theme.BoldFont != "" {
		cell.c.Fonts = own.Fonts
	}
	if cell.recipe.Has("flat") {
		cell.c.Flat = own.Flat
	}
	if cell.recipe.Has("lang") {
		cell.c.Lang = own.Lang
	}
	in := s.in
	in.Warn = func(warning string) { s.in.Warn(f.At.String() + ": " + warning) }
	cell.figure, err = cell.recipe.Solve(in)
	return cell, err
}

func (cell *sheetCell) layOut(room sheet.Room, whole *figure.Context) (*figure.Drawing, error) {
	c := cell.c
	c.Styled, c.Enlarged = room.Aspect > 0, room.Enlarged
	c.Column, c.Aspect = room.Column, room.Aspect
	options := cell.recipe.options
	// The recipe's own column stands, but on a phone.
	if options.Column != nil && (room.Column == 0 || whole.Column == 0) {
		c.Column = float64(*options.Column)
	}
	// A figure with a title or a background of its own is set as it would be alone.
	backed := c.Theme.Background != whole.Theme.Background && !options.Transparent
	framed := backed || options.Title != nil && *options.Title != "" || options.Caption != nil && *options.Caption != ""
	inner := &c
	if framed {
		inner = c.Inset(2 * c.Margin())
	}
	drawing, _, err := cell.recipe.LayOut(cell.figure, inner, false)
	if err != nil {
		return nil, err
	}
	if framed {
		options.Title, options.Caption = curled(options.Title), curled(options.Caption)
		alone := paper.New(inner, options.Layout, drawing).Show(drawing.Group).Root
		drawing.Group = scene.NewGroup(alone.Width, alone.Height)
		if backed {
			drawing.Group.Fill(scene.Rect(0, 0, alone.Width, alone.Height), c.Theme.Background)
		}
		drawing.Group.Place(alone, 0, 0)
	}
	if options.Width != nil {
		drawing.Group = drawing.Group.Scaled(float64(*options.Width) / drawing.Group.Width)
	} else if options.Scale != nil {
		drawing.Group = drawing.Group.Scaled(*options.Scale)
	}
	return drawing, nil
}

func curled(text *string) *string {
	if text == nil {
		return nil
	}
	return new(sheet.Curl(*text))
}
