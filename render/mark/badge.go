package mark

import (
	"math"
	"strconv"

	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
)

// badge draws the letter of an entry in the key: A, B and so on, and then A2.
func (o *Overlay) badge(entry int) *scene.Group {
	const letters = 26
	letter := string(rune('A' + entry%letters))
	if entry >= letters {
		letter += strconv.Itoa(entry/letters + 1)
	}
	t := o.c.Theme
	text := o.c.Text(letter, o.c.Strong(figure.Small*o.unit).In(t.TextOn(t.Accent)))
	g := scene.NewGroup(scene.Round(max(20*o.unit, text.Width()+8*o.unit)), scene.Round(20*o.unit))
	g.Add(scene.Shape{Path: scene.RoundRect(0, 0, g.Width, g.Height, g.Height/2), Fill: t.Accent, Stroke: t.Background, Width: 1.5 * o.unit})
	g.Label(text, g.Center(), scene.Middle)
	return g
}

// badgeBox returns where a badge sits on a corner of a ring. The top left corner is (0, 0), and the bottom right (1, 1).
func (s spot) badgeBox(badge *scene.Group, corner scene.Point) scene.Box {
	at := s.edge(s.Box.Min.Add(corner.X*s.Box.Size().X, corner.Y*s.Box.Size().Y))
	return scene.BoxAt(at.X-(0.7-0.4*corner.X)*badge.Width, at.Y-(0.7-0.4*corner.Y)*badge.Height, badge.Width, badge.Height)
}

// clearestCorner returns the first corner of a ring at which a badge covers least of the words and leaders.
func (l *layout) clearestCorner(s spot, badge *scene.Group) (best scene.Point) {
	least := math.Inf(1)
	for _, corner := range []scene.Point{{}, {X: 1}, {Y: 1}, {X: 1, Y: 1}} {
		box, covered := s.badgeBox(badge, corner), 0.0
		for _, word := range l.words {
			if word.Touches(box) {
				covered += (min(word.Max.X, box.Max.X) - max(word.Min.X, box.Min.X)) * (min(word.Max.Y, box.Max.Y) - max(word.Min.Y, box.Min.Y))
			}
		}
		if covered < least-1e-3 {
			best, least = corner, covered
		}
	}
	return best
}
