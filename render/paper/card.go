package paper

import (
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/render/typeset"
)

// A card has the size that Open Graph asks for, with text on the left and the figure on the right.
const (
	cardWidth, cardHeight = 1200.0, 630.0
	cardMargin            = 56.0
	cardRoom              = cardHeight - 2*cardMargin
	cardFigure            = 580.0
	cardText              = cardWidth - cardFigure - 3*cardMargin
)

func (f *Frame) card(c *figure.Context, title, caption string, drawing *scene.Group) {
	root := scene.NewGroup(cardWidth, cardHeight)
	left := cardMargin
	if title != "" || caption != "" {
		rule := scene.NewGroup(72, 8)
		rule.Fill(scene.RoundRect(0, 0, rule.Width, rule.Height, 4), c.Theme.Accent)
		const gap = 20
		room := cardRoom - rule.Height - 2*gap
		foot := airy(caption, c.Type(c.Muted(26)), typeset.Room{Width: cardText, Height: 150, Most: room / 2, Least: 16})
		head := airy(title, c.Type(c.Strong(54)), typeset.Room{Width: cardText, Height: min(300, room-foot.Height), Most: room - foot.Height, Least: 24})
		text := scene.Column(gap, scene.Start, rule, head, foot)
		root.Place(text, cardMargin, scene.Round((cardHeight-text.Height)/2))
		left += cardText + cardMargin
	}
	width := cardWidth - cardMargin - left
	scale := min(width/drawing.Width, cardRoom/drawing.Height)
	f.blank.Root = root
	f.place = scene.Scale(scale).Then(scene.Move(left+(width-scale*drawing.Width)/2, (cardHeight-scale*drawing.Height)/2))
}
