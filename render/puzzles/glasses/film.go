package glasses

import (
	"puzzlepress/internal/message"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
)

// Animate implements figure.Sequence: the glasses stand on a shelf and turn over.
func (p *solution) Animate(c *figure.Context) (*figure.Film, error) {
	s := p.solved
	ware, arrow := newGlassware(c, len(s.Start)), turnArrow(c, 13)
	// Every frame has room for the longest heading.
	style := c.Strong(22)
	width := c.Room(max(scene.Ceil(s.onShelf(c, ware, arrow, 0, 0).Width), 480))
	if width < 480 {
		style.Size = figure.Heading
	}
	lines := 0
	for _, step := range []int{0, s.Len() / 2, max(s.Len()-1, 0), s.Len()} {
		if c.Shows(figure.Headings) && c.ShowsText() {
			lines = max(lines, len(c.Wrap(s.status(c, step), style, width*0.95)))
		}
	}
	return &figure.Film{
		Words: s.words(c, c.Say("glasses.film")),
		Steps: s.Len(),
		Frame: func(step int, t float64) *scene.Group {
			top, row := 0.0, s.onShelf(c, ware, arrow, step, t)
			g := scene.NewGroup(width, 0)
			if lines > 0 {
				top = style.Size * (2 + 1.25*float64(lines-1))
				for i, line := range c.Wrap(s.status(c, step), style, width) {
					g.Label(c.Text(line, style), scene.Pt(width/2, style.Size*(0.5+1.25*float64(i))), scene.Middle)
				}
			}
			g.Place(row, scene.Round((width-row.Width)/2), top)
			g.Height = top + scene.Ceil(row.Height)
			return g
		},
		Describe: func(step int) string {
			row := s.Row(step)
			return c.Say("glasses.frame", message.Int("down", len(row)-row.Upright()), message.Int("glasses", len(row)), message.Text("status", s.status(c, step)))
		},
	}, nil
}

// onShelf draws the shelf a share t through a move.
func (s solved) onShelf(c *figure.Context, ware glassware, arrow *scene.Group, step int, t float64) *scene.Group {
	moving := ware.at
	if t > 0 {
		moving = [2]*scene.Group{ware.turning(t), ware.turning(1 + t)}
	}
	glasses, signs := make([]*scene.Group, len(s.Start)), make([]*scene.Group, len(s.Start))
	for i, down := range s.Row(step) {
		glasses[i] = ware.at[symbolOf(down)]
		if step < s.Len() && s.turns(step, i) {
			glasses[i], signs[i] = moving[symbolOf(down)], arrow
		}
	}
	if !c.Shows(arrowsPart) {
		signs = nil
	}
	return shelf(c, glasses, signs)
}

// turnArrow is the sign over a glass that is about to turn.
func turnArrow(c *figure.Context, radius float64) *scene.Group {
	g := scene.NewGroup(2*radius+8, 2*radius+6)
	g.Arrow(scene.Path{}.Arc(g.Center(), radius, radius, 1.4*quarterTurn, 3.1*quarterTurn), c.Theme.Ink, radius/5.5)
	return g
}
