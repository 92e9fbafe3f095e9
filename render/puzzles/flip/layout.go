package flip

import (
	"strconv"
	"strings"

	"puzzlepress/render/figure"
	"puzzlepress/render/puzzles/flip/arrange"
	"puzzlepress/render/scene"
)

// noted returns a drawing with a sentence or two under it. On a sheet they
// join the caption instead, and a recipe's own caption replaces them.
func noted(c *figure.Context, words figure.Words, group *scene.Group, note string) *figure.Drawing {
	if !c.Shows(figure.Notes) || !c.ShowsText() {
		return &figure.Drawing{Words: words, Group: group}
	}
	if c.Aspect > 0 && c.Column == 0 || c.Captioned {
		words.Caption = strings.TrimSpace(words.Caption + "\n" + note)
		return &figure.Drawing{Words: words, Group: group}
	}
	const narrowest, widest = 340, 720
	// Type keeps its proportion to a drawing too wide for a screen.
	scale := max(1, group.Width/1000)
	text := c.Paragraph(note, c.Ink(figure.Body*scale), min(max(group.Width, narrowest), widest)*scale, c.NoteAlign())
	return &figure.Drawing{Words: words, Group: scene.Column(18*scale, c.NoteAlign(), group, text)}
}

// narrow reports whether the column is a phone's.
func narrow(c *figure.Context) bool { return c.Column > 0 && c.Column < 420 }

// gapOf returns the room between boards in a column.
func gapOf(c *figure.Context) float64 {
	if narrow(c) {
		return 10
	}
	return figure.Gap
}

// gallery sets panels of one kind in rows.
func gallery(c *figure.Context, panels ...*scene.Group) *scene.Group {
	return c.Flow(0, gapOf(c), max(gapOf(c), 16), panels...)
}

// galleryPlate draws boards larger when there are few of them.
func galleryPlate(c *figure.Context, plan *arrange.Plan, count int) *plate {
	f := inGroup
	switch {
	case count == 1:
		f = alone
	case count <= 3 || max(plan.Width, plan.Height) > 12:
		f.side = 200
	}
	if count == 3 || count > 6 && max(plan.Width, plan.Height) <= 5 {
		f.across = 3
	}
	return newPlate(c, plan, f)
}

// asBoards makes places of panels: board1, board2 and so on.
func asBoards(panels []*scene.Group) []*scene.Group {
	for i, panel := range panels {
		panels[i] = panel.Named(boardPlace, strconv.Itoa(i+1))
	}
	return panels
}
