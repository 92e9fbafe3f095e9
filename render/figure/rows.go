package figure

import (
	"math"
	"slices"

	"puzzlepress/render/scene"
)

// screenWidth is about the widest that a figure can be and still read in a column of text.
const screenWidth = 800

// Panels describes what is to be set in rows, so that Arrange can choose the columns.
type Panels struct {
	Count int
	// Cell is the size of the largest panel, and Gap the room between two.
	Cell, Gap scene.Point
	// Usual is the number of columns where the figure takes its own shape. With 0, it is the one that wastes least room.
	Usual int
	// Fewest and Most, unless they are 0, bound the columns that are tried.
	Fewest, Most int
}

// Arrange lays panels out in as many columns as a column of text holds, as fill a poster best, or else as usual.
// It passes over a number of columns for which lay returns nil, and returns nil if that leaves none.
func (c *Context) Arrange(p Panels, lay func(columns int) *scene.Group) *scene.Group {
	if c.Column > 0 {
		return lay(EvenColumns(p.Count, c.Across(scene.Ceil(p.Cell.X), p.Gap.X)))
	} else if c.Aspect == 0 && p.Usual > 0 {
		return lay(p.Usual)
	}
	var best *scene.Group
	least := math.Inf(1)
	fewest, ideal, most := c.worthTrying(p)
	for columns := fewest; columns <= most; columns++ {
		g := lay(columns)
		if g == nil {
			continue
		}
		stray := math.Abs(float64(columns-ideal)) / float64(ideal)
		cost := g.Width * g.Height * (1 + 0.3*stray + 0.04*max(g.Height/g.Width-2, 0))
		if c.Aspect > 0 {
			cost = c.posterCost(g)
		}
		if best == nil || cost < least*(1-1e-9) {
			best, least = g, cost
		}
	}
	return best
}

// worthTrying returns a range of numbers of columns, and the one that would be best if every row came out full.
func (c *Context) worthTrying(p Panels) (fewest, ideal, most int) {
	step := scene.Pt(max(p.Cell.X+p.Gap.X, 1), max(p.Cell.Y+p.Gap.Y, 1))
	square := math.Sqrt(float64(p.Count) * step.Y / step.X)
	if c.Aspect > 0 {
		ideal = int(scene.Round(square * math.Sqrt(c.Aspect)))
		fewest, most = min(ideal-2, p.Count), ideal*3/2+3
	} else {
		// Many panels may be wider than a screen, since they would otherwise be a ribbon.
		ideal = min(max(int((screenWidth+Gap)/step.X), int(square*0.6+0.001), 1), p.Count)
		fewest, most = max(ideal-2, (ideal+1)/2), max(ideal, int(1.25*screenWidth/step.X))
	}
	bounded := func(columns int) int {
		columns = max(columns, p.Fewest, 1)
		if p.Most > 0 {
			return min(columns, p.Most)
		}
		return columns
	}
	return bounded(fewest), bounded(ideal), bounded(most)
}

// posterCost is less for a layout that a poster can draw larger. Its area counts a little, so that full rows win a close call.
func (c *Context) posterCost(g *scene.Group) float64 {
	return max(g.Width, g.Height*c.Aspect) * math.Pow(g.Width*g.Height, 0.2)
}

// Best returns the usual layout, or on a poster whichever fills it best.
func (c *Context) Best(usual *scene.Group, others ...*scene.Group) *scene.Group {
	best := usual
	for _, g := range others {
		if c.Aspect > 0 && c.Column == 0 && c.posterCost(g) < c.posterCost(best)*(1-1e-9) {
			best = g
		}
	}
	return best
}

// Across returns how many panels of a width stand side by side in the column, and at least 1.
func (c *Context) Across(width, gap float64) int {
	return max(int((c.Column+gap)/max(width+gap, 1)+1e-6), 1)
}

// EvenColumns returns the fewest columns that need no more rows than the most allowed do.
func EvenColumns(panels, most int) int {
	rows := max((panels+most-1)/most, 1)
	return max((panels+rows-1)/rows, 1)
}

// Flow sets panels in a Grid whose columns Arrange chooses, with the usual number as in Panels.
func (c *Context) Flow(usual int, gapX, gapY float64, panels ...*scene.Group) *scene.Group {
	panels = scene.Present(panels)
	all := Panels{Count: len(panels), Cell: scene.Largest(panels), Gap: scene.Pt(gapX, gapY), Usual: usual, Most: max(len(panels), 1)}
	return c.Arrange(all, func(columns int) *scene.Group { return c.Grid(columns, gapX, gapY, panels...) })
}

// Grid sets panels in reading order, in cells as wide as the widest. A styled poster centres a short last row.
func (c *Context) Grid(columns int, gapX, gapY float64, panels ...*scene.Group) *scene.Group {
	panels = scene.Present(panels)
	width := scene.Largest(panels).X
	var rows []*scene.Group
	for some := range slices.Chunk(panels, columns) {
		cells := make([]*scene.Group, len(some))
		for i, panel := range some {
			cells[i] = panel.In(width, panel.Height, scene.Middle, scene.Start)
		}
		rows = append(rows, scene.Row(gapX, scene.Start, cells...))
	}
	if c.Styled {
		return scene.Column(gapY, scene.Middle, rows...)
	}
	return scene.Column(gapY, scene.Start, rows...)
}

// Beside is scene.Row, but goes on to further lines, centred, where the column is too narrow.
func (c *Context) Beside(gap float64, align scene.Align, groups ...*scene.Group) *scene.Group {
	rows := Rows(c.Room(math.Inf(1)), gap, align, groups...)
	if len(rows) == 1 {
		return rows[0]
	}
	return scene.Column(gap/2, scene.Middle, rows...)
}

// Rows sets groups side by side, in as few rows as a width allows, and as evenly.
func Rows(width, gap float64, align scene.Align, groups ...*scene.Group) (rows []*scene.Group) {
	groups = scene.Present(groups)
	wrap := func(width float64) [][]*scene.Group {
		return Wrap(groups, width+gap, func(g *scene.Group) float64 { return g.Width + gap })
	}
	lines := wrap(width)
	for narrower := width - 10; len(lines) > 1 && narrower > 0 && len(wrap(narrower)) == len(lines); narrower -= 10 {
		lines = wrap(narrower)
	}
	for _, line := range lines {
		rows = append(rows, scene.Row(gap, align, line...))
	}
	return rows
}

// Wrap puts things on lines, each with as many as its room holds, and at least one.
func Wrap[T any](things []T, room float64, size func(T) float64) (lines [][]T) {
	used := 0.0
	for _, thing := range things {
		if lines == nil || used+size(thing) > room+1e-6 {
			lines, used = append(lines, nil), 0
		}
		lines[len(lines)-1] = append(lines[len(lines)-1], thing)
		used += size(thing)
	}
	return lines
}
