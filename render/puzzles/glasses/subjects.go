package glasses

import "puzzlepress/render/figure"

// Each Subject here implements figure.Described: it says what may be told of a figure when some of its parts are hidden.

// Subject keeps the count of the moves to a pyramid that shows them.
func (p *Pyramid) Subject(c *figure.Context) figure.Subject {
	return figure.Subject{ShownBy: [][]string{{"start", "middle", "end"}}, Passages: []figure.Passage{figure.Tell(describeRow(c, p.solved.Start), "start")}}
}

// Subject is the glasses alone.
func (*Rows) Subject(*figure.Context) figure.Subject {
	return figure.Subject{ShownBy: [][]string{{"glasses"}}}
}

// Subject is the moves, which the arrows, the headings or the two rows each give.
func (*Steps) Subject(*figure.Context) figure.Subject {
	return figure.Subject{ShownBy: [][]string{{arrowsPart}, {figure.Headings, figure.AllText}, {"before", "after"}}}
}

// Subject is the counts, which are read from the cells' numbers or from the legend of their colours.
func (*Table) Subject(*figure.Context) figure.Subject {
	return figure.Subject{OpenTitle: true, ShownBy: [][]string{{"cells", figure.Numbers, figure.AllText}, {"cells", figure.Legend, figure.AllText}}}
}
