package flip

import (
	"slices"

	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/render/typeset"
)

// A section is panels under a heading.
type section struct {
	title, note string
	units       []unit
}

// A unit is panels that stay on one line if they can: a press, or those of a trick.
type unit struct {
	panels []*scene.Group
	trick  bool
}

func (s *section) add(panel *scene.Group) {
	s.units = append(s.units, unit{panels: []*scene.Group{panel}})
}

const (
	// cardRim is how far a trick's card reaches past its panels, and cardHead the room for its name.
	cardRim  = 6.0
	cardHead = 18.0
)

// A storyboard sets sections of a plate's panels one under another, over their key.
type storyboard struct {
	*plate
	sections []section
	// slot is the width of a panel, and gap the room between two.
	slot, gap float64
}

// panelPlate returns the plate for the panels of a storyboard.
func (y play) panelPlate(c *figure.Context) *plate {
	return newPlate(c.Inset(2*cardRim), y.plan, inPanel)
}

func setStoryboard(c *figure.Context, p *plate, sections []section) *scene.Group {
	b := storyboard{plate: p, sections: sections, gap: min(gapOf(c), 18)}
	longestUnit, longestSection, total, height := 1, 1, 1, 1.0
	for _, s := range sections {
		count := 0
		for _, u := range s.units {
			count, longestUnit = count+len(u.panels), max(longestUnit, len(u.panels))
			for _, panel := range u.panels {
				b.slot, height = max(b.slot, panel.Width), max(height, panel.Height)
			}
		}
		longestSection, total = max(longestSection, count), total+count
	}
	if c.Column > 0 {
		columns := min(p.c.Across(b.slot, b.gap), longestSection)
		if narrow(c) {
			spread := (p.c.Column - float64(columns)*b.slot) / float64(max(columns-1, 1))
			b.gap = max(b.gap, min(scene.Ceil(spread-1), figure.Gap))
		}
		return b.set(columns)
	}
	all := figure.Panels{Count: max(total-1, 1), Cell: scene.Pt(b.slot, height), Gap: scene.Pt(b.gap, b.gap)}
	if c.Aspect > 0 && len(sections) > 1 && b.slot > 0 {
		b.slot = max(b.slot, leastTile)
		return b.bestRunOn(all)
	}
	all.Fewest, all.Most = longestUnit, longestSection
	return c.Arrange(all, b.set)
}

func (b storyboard) set(columns int) *scene.Group {
	const narrowest = 300
	room := b.c.Room(max(float64(columns)*(b.slot+b.gap)-b.gap, narrowest-2*cardRim))
	blocks := make([][]*scene.Group, len(b.sections))
	shortest := scene.NewGroup(0, 0) // of the sections' last lines
	var panelHeight float64
	for i, s := range b.sections {
		blocks[i] = []*scene.Group{heading(b.c, s, room)}
		for _, units := range lines(s.units, columns) {
			line := b.setLine(units, hasTrick(units))
			if columns == 1 && narrow(b.c) && !line.Empty() {
				line = line.In(room+2*cardRim, line.Height, scene.Middle, scene.Start)
			}
			blocks[i] = append(blocks[i], line)
		}
		if line := blocks[i][len(blocks[i])-1]; b.slot > 0 && (shortest.Empty() || line.Width <= shortest.Width) {
			shortest, panelHeight = line, s.units[len(s.units)-1].panels[0].Height
		}
	}
	// The key takes up the largest gap that a section leaves, and otherwise has a line of its own.
	keys := legend(b.c, 0, scene.Start, b.stepKeys())
	if spare := room + 2*cardRim - shortest.Width; keys.Width+b.gap <= spare && keys.Height <= panelHeight {
		shortest.Place(keys, shortest.Width+scene.Round((spare-keys.Width)/2), shortest.Height-3-panelHeight+max(scene.Round((min(b.back.Height, panelHeight)-keys.Height)/2), 0))
		if !keys.Empty() {
			shortest.Width += spare
		}
	} else if keys := legend(b.c, room, scene.Start, b.stepKeys()); !keys.Empty() {
		blocks = append(blocks, []*scene.Group{keys.In(keys.Width+2*cardRim, keys.Height, scene.Middle, scene.Start)})
	}
	var parts []*scene.Group
	for _, lines := range blocks {
		parts = append(parts, scene.Column(10, scene.Start, lines...))
	}
	return scene.Column(20, scene.Start, parts...)
}

// lines fills lines with units. Only a unit that is longer than a line is parted.
func lines(units []unit, columns int) [][]unit {
	var parted []unit
	for _, u := range units {
		for some := range slices.Chunk(u.panels, columns) {
			parted = append(parted, unit{some, u.trick})
		}
	}
	return figure.Wrap(parted, float64(columns), func(u unit) float64 { return float64(len(u.panels)) })
}

// heading sets a section's title and note on one line if they fit, over a rule.
func heading(c *figure.Context, s section, room float64) *scene.Group {
	const gap = 12
	if !c.Shows(figure.Headings) || !c.ShowsText() {
		return scene.NewGroup(0, 0)
	}
	title := c.Paragraph(s.title, c.Strong(figure.Heading), room, scene.Start)
	note := c.Part(figure.Notes, c.Paragraph(s.note, c.Muted(figure.Body), room, scene.Start))
	words := scene.Column(2, scene.Start, title, note)
	if title.Width+gap+note.Width <= room && note.Height < title.Height {
		words = scene.Row(gap, 0.75, title, note)
	}
	g := scene.NewGroup(room+2*cardRim, words.Height+5)
	g.Place(words, cardRim, 0)
	g.Fill(scene.Rect(cardRim, g.Height-1, room, 1), c.Theme.Rule)
	return g
}

func hasTrick(units []unit) bool {
	return slices.ContainsFunc(units, func(u unit) bool { return u.trick })
}

// setLine sets units side by side. With carded, it leaves room above them for a trick's card.
func (b storyboard) setLine(units []unit, carded bool) *scene.Group {
	if b.slot == 0 {
		return scene.NewGroup(0, 0)
	}
	top, height := 2.0, 0.0
	if carded {
		top = cardTop(b.c)
	}
	for _, u := range units {
		for _, panel := range u.panels {
			height = max(height, panel.Height)
		}
	}
	line := scene.NewGroup(0, top+height+3)
	if top == cardRim {
		line.Height += 3
	}
	x := cardRim
	for _, u := range units {
		if u.trick {
			line.Place(card(b.c, float64(len(u.panels))*(b.slot+b.gap)-b.gap+2*cardRim, line.Height), x-cardRim, 0)
		}
		for _, panel := range u.panels {
			line.Place(panel, x+scene.Round((b.slot-panel.Width)/2), top)
			x += b.slot + b.gap
		}
	}
	line.Width = x - b.gap + cardRim
	return line
}

// cardTop returns the room on a card above its panels.
func cardTop(c *figure.Context) float64 {
	if c.ShowsText() && c.Shows(labelsPart) {
		return cardHead + cardRim
	}
	return cardRim
}

// card is the backing that makes one unit of a trick's panels. One that holds only part of a trick may have no room for its name.
func card(c *figure.Context, width, height float64) *scene.Group {
	g := scene.NewGroup(width, height)
	g.Add(scene.Shape{Path: scene.RoundRect(0.5, 0.5, width-1, height-1, 12), Fill: c.Theme.Panel, Stroke: c.Theme.Rule, Width: 1})
	if name := c.Text(c.Say("flip.trick.card"), c.Strong(figure.Small).In(c.Theme.Accent)); c.Shows(labelsPart) && name.Width() < width-4 {
		g.Label(name, scene.Pt(width/2, (cardHead+cardRim)/2), scene.Middle)
	}
	return g
}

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
