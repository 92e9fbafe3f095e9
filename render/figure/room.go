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
