package flip

import (
	"slices"
	"strings"

	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
)

// leastTile is the narrowest cell that holds a section's heading.
const leastTile = 100.0

// bestRunOn prefers a grid in which no heading ends a row, away from its panels.
func (b storyboard) bestRunOn(fewest, ideal, most int) *scene.Group {
	best := bestFit(b.c, fewest, ideal, most, func(columns int) *scene.Group {
		if b.strandsHeading(columns) {
			return nil
		}
		return b.runOn(columns)
	})
	if best == nil {
		return bestFit(b.c, fewest, ideal, most, b.runOn)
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
	for scale := 1.0; ; scale *= 0.94 {
		width, strong := b.slot/scale, c.Strong(figure.Heading+2)
		words := scene.Column(3, scene.Start, c.Paragraph(s.title, strong, width, scene.Start),
			c.Part(figure.Notes, c.Paragraph(s.note, c.Ink(figure.Small), width, scene.Start)))
		broken := slices.ContainsFunc(strings.Fields(s.title), func(word string) bool { return c.Text(word, strong).Width() > width })
		if words.Height*scale <= height-under && !broken {
			tile.Place(words.Scaled(scale), 0, under)
			return tile
		}
	}
}
