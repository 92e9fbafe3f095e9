package flip

import (
	"math"
	"strconv"
	"strings"

	"puzzlepress/render/figure"
	"puzzlepress/render/puzzles/flip/arrange"
	"puzzlepress/render/scene"
)

// screenWidth is about the widest that a figure can be and still read in a column of text.
const screenWidth = 800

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
	text := c.Paragraph(note, c.Ink(figure.Body*scale), min(max(group.Width, narrowest), widest)*scale, scene.Middle)
	return &figure.Drawing{Words: words, Group: scene.Column(18*scale, scene.Middle, group, text)}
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

// columnRange returns the numbers of columns worth trying for panels of a size,
// gaps included, and the one that would be best if every row came out full.
func columnRange(c *figure.Context, cell scene.Point, count int) (fewest, ideal, most int) {
	square := math.Sqrt(float64(count) * cell.Y / cell.X)
	if c.Aspect > 0 {
		ideal = int(scene.Round(square * math.Sqrt(c.Aspect)))
		return max(ideal-2, 1), ideal, ideal*3/2 + 3
	}
	// Many panels may be wider than a screen, since they would otherwise be a ribbon.
	ideal = min(max(int((screenWidth+figure.Gap)/cell.X), int(square*0.6+0.001), 1), count)
	return max(ideal-2, (ideal+1)/2), ideal, max(ideal, int(1.25*screenWidth/cell.X))
}

// bestFit tries some numbers of columns. It keeps the layout that can be drawn
// largest on a sheet, or for a screen the one that wastes least room. A nil layout is passed over.
func bestFit(c *figure.Context, fewest, ideal, most int, lay func(columns int) *scene.Group) *scene.Group {
	var best *scene.Group
	least := math.Inf(1)
	for columns := fewest; columns <= most; columns++ {
		g := lay(columns)
		if g == nil {
			continue
		}
		stray := math.Abs(float64(columns-ideal)) / float64(ideal)
		cost := g.Width * g.Height * (1 + 0.3*stray + 0.04*max(g.Height/g.Width-2, 0))
		if c.Aspect > 0 {
			// Its area counts a little, so that full rows win a close call.
			cost = max(g.Width, g.Height*c.Aspect) * math.Pow(g.Width*g.Height, 0.2)
		}
		if best == nil || cost < least*(1-1e-9) {
			best, least = g, cost
		}
	}
	return best
}

// gallery sets panels of one kind in rows.
func gallery(c *figure.Context, panels ...*scene.Group) *scene.Group {
	if c.Column > 0 {
		return c.Flow(1, gapOf(c), max(gapOf(c), 16), panels...)
	}
	cell := scene.Pt(1, 1)
	for _, panel := range panels {
		cell = scene.Pt(max(cell.X, panel.Width+figure.Gap), max(cell.Y, panel.Height+figure.Gap))
	}
	fewest, ideal, most := columnRange(c, cell, len(panels))
	return bestFit(c, fewest, ideal, most, func(columns int) *scene.Group {
		return c.Grid(columns, figure.Gap, figure.Gap, panels...)
	})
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
