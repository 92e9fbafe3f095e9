package render

import (
	"fmt"

	"puzzlepress/render/figure"
	"puzzlepress/render/paper"
	"puzzlepress/render/scene"
	"puzzlepress/render/sheet"
)

// sheetCells draws the figures of one sheet. Each recipe is solved once, and laid out once for a room.
type sheetCells struct {
	*readSheet
	in     figure.Input
	solved map[string]*sheetCell
}

type sheetCell struct {
	// recipe is nil for a figure that the manuscript holds.
	recipe *Recipe
	figure figure.Figure
	c      figure.Context
	drawn  map[sheet.Room]*figure.Drawing
}

func (s *sheetCells) draw(f *sheet.Figure, room sheet.Room) (drawing *figure.Drawing, err error) {
	cell := s.solved[f.Recipe]
	if cell == nil {
		if cell, err = s.solve(f); err != nil {
			return nil, err
		}
		s.solved[f.Recipe] = cell
	}
	if cell.drawn[room] == nil {
		if cell.drawn[room], err = cell.layOut(room, s.c); err != nil {
			return nil, err
		}
		if len(cell.drawn) == 1 {
			for _, warning := range cell.drawn[room].Warnings {
				s.in.Warn(f.At.String() + ": " + warning)
			}
		}
	}
	return cell.drawn[room], s.in.Ctx.Err()
}

// solve reads a figure's recipe. The figure has the sheet's theme, font and language unless it names its own.
func (s *sheetCells) solve(f *sheet.Figure) (*sheetCell, error) {
	cell := &sheetCell{figure: s.manuscript.Figures[f.Recipe], c: *s.c, drawn: map[sheet.Room]*figure.Drawing{}}
	if cell.c.Captioned = false; cell.figure != nil {
		return cell, nil
	}
	var err error
	cell.recipe, err = Parse(f.Recipe)
	if err != nil {
		return nil, err
	}
	for _, option := range []string{"paper", "canvas", "card", "dpi"} {
		if cell.recipe.Has(option) {
			return nil, fmt.Errorf("a figure in a sheet takes no --%s; the sheet has the page", option)
		}
	}
	own, err := newContext(s.in, cell.recipe.options)
	if err != nil {
		return nil, err
	}
	if cell.c.Captioned = own.Captioned; cell.recipe.Has("theme") && !cell.recipe.options.followsReader() {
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

func (cell *sheetCell) layOut(room sheet.Room, page *figure.Context) (*figure.Drawing, error) {
	c := cell.c
	c.Styled, c.Enlarged = room.Aspect > 0, room.Enlarged
	if c.Column, c.Aspect = room.Column, room.Aspect; cell.recipe == nil {
		return cell.figure.Draw(&c)
	}
	options := cell.recipe.options
	// The recipe's own column stands, but on a phone.
	if options.Column != nil && (room.Column == 0 || page.Column == 0) {
		c.Column = float64(*options.Column)
	}
	// A figure with a title or a background of its own is set as it would be alone.
	backed := c.Theme.Background != page.Theme.Background && !options.Transparent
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
