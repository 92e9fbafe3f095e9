package paper

import (
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
)

// A card has the size that Open Graph asks for, with text on the left and the figure on the right.
const (
	cardWidth, cardHeight = 1200.0, 630.0
	cardMargin            = 56.0
	cardRoom              = cardHeight - 2*cardMargin
	cardFigure            = 580.0
	cardText              = cardWidth - cardFigure - 3*cardMargin
)

func (p *Page) card(c *figure.Context, title, caption string, drawing *scene.Group) {
	root := scene.NewGroup(cardWidth, cardHeight)
	left := cardMargin
	if title != "" || caption != "" {
		rule := scene.NewGroup(72, 8)
		rule.Fill(scene.RoundRect(0, 0, rule.Width, rule.Height, 4), c.Theme.Accent)
		const gap = 20
		room := cardRoom - rule.Height - 2*gap
		foot := box{cardText, 150, room / 2, 16, scene.Start}.set(c, caption, c.Muted(26))
		head := box{cardText, 300, room - foot.Height, 24, scene.Start}.set(c, title, c.Strong(54))
		text := scene.Column(gap, scene.Start, rule, head, foot)
		root.Place(text, cardMargin, scene.Round((cardHeight-text.Height)/2))
		left += cardText + cardMargin
	}
	width := cardWidth - cardMargin - left
	scale := min(width/drawing.Width, cardRoom/drawing.Height)
	p.blank.Root = root
	p.place = scene.Scale(scale).Then(scene.Move(left+(width-scale*drawing.Width)/2, (cardHeight-scale*drawing.Height)/2))
}
