package flip

import (
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/render/typeset"
)

// leastTile is the narrowest cell that holds a section's heading.
const leastTile = 100.0

// bestRunOn prefers a grid in which no heading ends a row, away from its panels.
func (b storyboard) bestRunOn(all figure.Panels) *scene.Group {
	best := b.c.Arrange(all, func(columns int) *scene.Group {
		if b.strandsHeading(columns) {
			return nil
		}
		return b.runOn(columns)
	})
	if best == nil {
		return b.c.Arrange(all, b.runOn)
	}
	return best
}

func (b storyboard) headed() bool { return b.c.Shows(figure.Headings) && b.c.ShowsText() }

func (b storyboard) strandsHeading(columns int) bool {
	cells := 0
	for _, s := range b.sections {
		cells++
		if b.headed() && cells%columns == 0 {
			return true
		}
		for _, u := range s.units {
			cells += len(u.panels)
		}
	}
	return false
}

// runOn sets all the sections in one grid, for a poster. Each heading takes a
// cell and a trick may be parted, so that every row but the last is full.
func (b storyboard) runOn(columns int) *scene.Group {
	var units []unit
	for _, s := range b.sections {
		if b.headed() {
			units = append(units, unit{panels: []*scene.Group{b.headingTile(s)}})
		}
		units = append(units, s.units...)
	}
	var rows []*scene.Group
	for _, line := range fullLines(units, columns) {
		rows = append(rows, b.setLine(line, hasTrick(units)))
	}
	// The key takes the end of the last row, if it fits there.
	last, width := rows[len(rows)-1], rows[0].Width
	if keys := legend(b.c, 0, scene.Start, b.stepKeys()); keys.Width+b.gap <= width-last.Width && keys.Height <= last.Height {
		last.Place(keys, last.Width+b.gap-cardRim, scene.Round((last.Height-keys.Height)/2))
		return scene.Column(4, scene.Start, rows...)
	}
	return scene.Column(14, scene.Middle, scene.Column(4, scene.Start, rows...), legend(b.c, width, scene.Middle, b.stepKeys()))
}

// fullLines fills every line with units, and parts those that reach past its end.
func fullLines(units []unit, columns int) (all [][]unit) {
	free := 0
	for _, u := range units {
		for rest := u.panels; len(rest) > 0; {
			if free == 0 {
				all, free = append(all, nil), columns
			}
			n := min(free, len(rest))
			all[len(all)-1] = append(all[len(all)-1], unit{rest[:n], u.trick})
			rest, free = rest[n:], free-n
		}
	}
	return all
}

// headingTile sets a section's title and note under a bar, in the room of one panel.
func (b storyboard) headingTile(s section) *scene.Group {
	const bar, under = 4, 9
	c, height := b.c, max(b.back.Height, leastTile)+figure.Heading
	tile := scene.NewGroup(b.slot, height)
	tile.Fill(scene.Rect(0, 0, b.slot, bar), c.Theme.Accent)
	strong := c.Strong(figure.Heading + 2)
	set := func(scale float64) *scene.Group {
		return scene.Column(3, scene.Start, c.Paragraph(s.title, strong, b.slot/scale, scene.Start),
			c.Part(figure.Notes, c.Paragraph(s.note, c.Ink(figure.Small), b.slot/scale, scene.Start))).Scaled(scale)
	}
	whole := typeset.Plain(s.title, c.Type(strong)).Scale(typeset.Room{Width: b.slot, Height: height})
	tile.Place(set(typeset.Shrink(whole, func(scale float64) bool { return set(scale).Height <= height-under })), 0, under)
	return tile
}
