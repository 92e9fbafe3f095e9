package glasses

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"puzzlepress/internal/message"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
)

// Steps shows each move as the glasses before it, signs over those about to turn, and the glasses after.
type Steps struct {
	solution `embed:""`
}

const arrowsPart = "arrows"

// cardPadding is how much wider a card is than what is on it.
const cardPadding = 28

// Parts implements figure.Parted.
func (*Steps) Parts() figure.Parts {
	return figure.Parts{Elements: []string{figure.Headings, "before", arrowsPart, "after", figure.Numbers, "cards"}}
}

// Draw implements figure.Figure.
func (p *Steps) Draw(c *figure.Context) (*figure.Drawing, error) {
	s, n := p.solved, len(p.solved.Start)
	first, end := c.Steps.Of(s.Len())
	if n > maxStepGlasses {
		return nil, p.withRowHint(fmt.Errorf("glasses steps draws up to %d glasses; glasses pyramid draws more", maxStepGlasses))
	}
	if err := figure.CheckPanels(end - first); err != nil {
		return nil, err
	}
	shelf, inner := newShelf(c, newGlassware(c, n), n), c.Inset(cardPadding)
	rows := make([]*scene.Group, s.Len()+1)
	for i := first; i <= end; i++ {
		rows[i] = shelf.row(s.Row(i))
	}
	var panels []*scene.Group
	var moves []string
	add := func(heading *scene.Group, lines ...*scene.Group) {
		panels = append(panels, scene.Column(10, scene.Middle, c.Part(figure.Headings, heading), shelf.stack(lines...)))
	}
	for move := first; move < end; move++ {
		moves = append(moves, s.instruction(c, move))
		title := c.Line(c.Say("glasses.move", message.Int("move", move+1)), c.Strong(figure.Heading))
		signs := shelf.move(s.Row(move), s.Row(move+1))
		add(inner.Beside(6, scene.Middle, title, inner.Paragraph(moves[move-first], c.Muted(figure.Heading), 1000, scene.Middle)),
			c.Part("before", rows[move]), c.Part(arrowsPart, signs), c.Part("after", rows[move+1]))
	}
	shown := ""
	switch {
	case len(moves) == 0:
		add(c.Line(c.Say("glasses.done"), c.Strong(figure.Heading)), rows[0])
	case len(moves) <= 8:
		shown = c.Say("glasses.moves", message.Text("list", strings.Join(moves, "; ")))
	default:
		shown = c.Say("glasses.first-moves", message.Text("list", strings.Join(moves[:3], "; ")))
	}
	return &figure.Drawing{Words: s.words(c, shown), Group: s.withVerdict(c, onCards(c, panels, first))}, nil
}

// onCards sets panels in rows, each on a card of one width and named for its move. The first is that move, from 0.
func onCards(c *figure.Context, panels []*scene.Group, first int) *scene.Group {
	const gap = 14
	width := 0.0
	for _, panel := range panels {
		width = max(width, panel.Width)
	}
	for i, panel := range panels {
		if c.Shows("cards") {
			panels[i] = scene.NewGroup(width+cardPadding, panel.Height+24)
			panels[i].Fill(scene.RoundRect(0, 0, panels[i].Width, panels[i].Height, 10), c.Theme.Panel)
			panels[i].Place(panel, scene.Round((panels[i].Width-panel.Width)/2), 12)
		} else {
			panels[i] = panel.In(width+gap, panel.Height, scene.Middle, scene.Start)
		}
		panels[i] = panels[i].Named(figure.StepPlace, strconv.Itoa(first+i+1))
	}
	if len(panels) <= int(900/(width+cardPadding+gap)) {
		return c.Flow(len(panels), gap, gap, panels...)
	}
	// Cards too many for one line make a block a little wider than high.
	block := *c
	block.Aspect = cmp.Or(c.Aspect, 1.2)
	return block.Flow(0, gap, gap, panels...)
}
