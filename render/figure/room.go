package figure

import "puzzlepress/render/scene"

// A picture in a narrow column has a narrow margin, since the page has its own.
const narrowColumn, narrowMargin = 560, 8

// Inside returns the width that a column leaves for a drawing, within the picture's margins.
func Inside(column float64) float64 {
	if column <= narrowColumn+2*Gap {
		return min(column-2*narrowMargin, narrowColumn)
	}
	return column - 2*Gap
}

// Margin returns the margin that goes round a drawing.
func (c *Context) Margin() float64 {
	if c.Column > 0 && c.Column <= narrowColumn {
		return narrowMargin
	}
	return Gap
}

// Room returns the width that something would like, or the column's if that is less.
func (c *Context) Room(width float64) float64 {
	if c.Column > 0 {
		return min(width, c.Column)
	}
	return width
}

// Inset returns the context for the inside of something that takes up part of the column, such as a card.
func (c *Context) Inset(by float64) *Context {
	inner := *c
	if c.Column > 0 {
		inner.Column = max(c.Column-by, 1)
	}
	return &inner
}

// Within returns the context for a cell of a width, or of the column's if that is less.
func (c *Context) Within(width float64) *Context {
	inner := *c
	inner.Column = c.Room(width)
	return &inner
}

// Fit shrinks a picture that is wider than the column. It is for pictures with no type in them.
func (c *Context) Fit(g *scene.Group) *scene.Group {
	if room := c.Room(g.Width); room < g.Width-1e-6 {
		return g.Scaled(room / g.Width)
	}
	return g
}

// Flow sets panels in reading order: in the given number of columns for the screen,
// in as many as a column of text holds, or in as many as fill a poster best.
func (c *Context) Flow(columns int, gapX, gapY float64, panels ...*scene.Group) *scene.Group {
	if c.Column > 0 {
		widest, count := 0.0, 0
		for _, panel := range panels {
			if !panel.Empty() {
				widest, count = max(widest, panel.Width), count+1
			}
		}
		most := max(int((c.Column+gapX)/(scene.Ceil(widest)+gapX)+1e-6), 1)
		rows := max((count+most-1)/most, 1)
		columns = (count + rows - 1) / rows
	} else if c.Aspect > 0 {
		columns = scene.FlowColumns(c.Aspect, gapX, gapY, panels...)
	}
	return c.Grid(max(columns, 1), gapX, gapY, panels...)
}

// Grid is scene.Flow, but on a styled poster it centres a short last row.
func (c *Context) Grid(columns int, gapX, gapY float64, panels ...*scene.Group) *scene.Group {
	if c.Styled {
		return scene.Column(gapY, scene.Middle, scene.Rows(columns, gapX, panels...)...)
	}
	return scene.Flow(columns, gapX, gapY, panels...)
}

// Beside is scene.Row, but goes on to further lines, centred, where the column is too narrow.
func (c *Context) Beside(gap float64, align scene.Align, groups ...*scene.Group) *scene.Group {
	var lines, line []*scene.Group
	for _, g := range groups {
		if width := scene.Row(gap, align, append(line, g)...).Width; len(line) > 0 && c.Room(width) < width {
			lines, line = append(lines, scene.Row(gap, align, line...)), nil
		}
		line = append(line, g)
	}
	if lines == nil {
		return scene.Row(gap, align, line...)
	}
	return scene.Column(gap/2, scene.Middle, append(lines, scene.Row(gap, align, line...))...)
}

// Every returns how many numbers to skip along an axis, so that those of a width keep apart at a pitch: 1, 2, 5, 10 and so on.
func Every(pitch, width float64) int {
	for power := 1; ; power *= 10 {
		for _, every := range []int{power, 2 * power, 5 * power} {
			if float64(every)*pitch >= width-1e-6 {
				return every
			}
		}
	}
}
