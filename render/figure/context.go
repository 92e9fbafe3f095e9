package figure

import (
	"context"
	"fmt"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/render/scene"
	"puzzlepress/render/theme"
	"puzzlepress/render/typeface"
)

// The type sizes and spacing that all figures share. A figure for the screen
// aims at a width of 500 to 1,000 units, so that its labels read in a column of text.
const (
	Least   = 11.5
	Small   = 13.0
	Body    = 15.0
	Heading = 18.0
	Gap     = 24.0
)

// A Context is what a figure may know of its surroundings as it is laid out.
type Context struct {
	// Ctx may be nil.
	Ctx   context.Context
	Theme theme.Theme
	// Flat asks for solid shapes in exactly the theme's colours, with no shading.
	Flat  bool
	Fonts typeface.Family
	Lang  message.Language
	// Column is the most width that the drawing may take, or 0 for no limit. The figure reflows
	// to fit it, and may shrink its pictures, but no type below Least.
	Column float64
	// Hidden are the parts to leave out.
	Hidden []string
	// Steps is the stretch of a sequence to show. It has been checked against the sequence's length.
	Steps Range
	// Aspect is the width over the height of the room on a poster, which panels
	// should reflow to fill. It is 0 when the picture takes the figure's own shape.
	Aspect float64
	// Styled says that the room is that of a poster with a grid of its own, where panels leave no ragged corner.
	Styled bool
	// InSheet says that the figure stands among the text of a sheet.
	InSheet bool
	// Enlarged says that the drawing will be printed at several times its size, so that gradients need finer steps.
	Enlarged bool
	// Transparent says that what lies behind may be of any colour, so that nothing can fade into it.
	Transparent bool
	// Captioned says that the recipe gives a caption, even an empty one, in place of the figure's own note.
	Captioned bool
}

// Err is not nil once the drawing is no longer wanted. A slow layout asks now and then.
func (c *Context) Err() error {
	if c.Ctx == nil {
		return nil
	}
	return c.Ctx.Err()
}

// NoteAlign returns how the notes and keys under a figure are aligned: as the text round it is, or else centred.
func (c *Context) NoteAlign() scene.Align {
	if c.InSheet {
		return scene.Start
	}
	return scene.Middle
}

// Say returns a message in the reader's language.
func (c *Context) Say(id string, args ...message.Arg) string { return c.Lang.Say(id, args...) }

// CheckPanels refuses a figure of too many panels, before they are drawn.
func CheckPanels(count int) error {
	if count > limit.Panels {
		return fmt.Errorf("this figure would have %s; the limit is %s", prose.Count(count, "panel"), prose.Number(limit.Panels))
	}
	return nil
}
