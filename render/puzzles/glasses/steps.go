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
	return figure.Parts{Elements: []string{figure.Headings, "before", arrowsPart, "after", "cards"}}
}

// Draw implements figure.Figure.
func (p *Steps) Draw(c *figure.Context) (*figure.Drawing, error) {
	s, n := p.solved, len(p.solved.Start)
	first, end := c.Steps.Of(s.Len())
	if n > maxStepGlasses {
		return nil, p.withRowHint(fmt.Errorf("glasses steps draws up to %d glasses; glasses pyramid draws more", maxStepGlasses))
	} else if err := figure.CheckPanels(end - first); err != nil {
		return nil, err
	}
	ware, inner := newGlassware(c, n), c.Inset(cardPadding)
	small := []*scene.Group{ware.at[0].Scaled(0.5), ware.at[1].Scaled(0.5)}
	signs := []*scene.Group{skipSign(c).In(cellWidth/2, 36, scene.Middle, scene.Middle), turnArrow(c, 9).In(cellWidth/2, 36, scene.Middle, scene.Middle)}
	rows := make([]*scene.Group, s.Len()+1)
	for i := first; i <= end; i++ {
		rows[i] = strip(small, n, func(glass int) bool { return s.Row(i)[glass] })
	}
	var panels []*scene.Group
	var moves []string
	add := func(heading *scene.Group, strips ...*scene.Group) {
		body := scene.Column(0, scene.Middle, strips...)
		placeGlasses(body, n, body.Box())
		panels = append(panels, scene.Column(10, scene.Middle, c.Part(figure.Headings, heading), inner.Fit(body)))
	}
	for move := first; move < end; move++ {
		moves = append(moves, s.instruction(c, move))
		title := c.Line(c.Say("glasses.move", message.Int("move", move+1)), c.Strong(figure.Body))
		turns := strip(signs, n, func(glass int) bool { return s.turns(move, glass) })
		add(inner.Beside(6, scene.Middle, title, inner.Paragraph(moves[move-first], c.Muted(figure.Body), 1000, scene.Middle)),
			c.Part("before", rows[move]), c.Part(arrowsPart, turns), c.Part("after", rows[move+1]))
	}
	shown := ""
	switch {
	case len(moves) == 0:
		add(c.Line(c.Say("glasses.done"), c.Strong(figure.Body)), rows[0])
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

// strip is a row of the first symbol, and of the second where chosen.
func strip(symbols []*scene.Group, count int, chosen func(int) bool) *scene.Group {
	grid := scene.Grid{Columns: count, Symbols: symbols}
	for i := range count {
		grid.Cells = append(grid.Cells, symbolOf(chosen(i)))
	}
	g := scene.NewGroup(grid.Bounds().Max.X, grid.Bounds().Max.Y)
	g.Add(grid)
	return g
}

// skipSign is a line that carries a glass down unchanged.
func skipSign(c *figure.Context) *scene.Group {
	g := scene.NewGroup(4, 22)
	for _, y := range []float64{3, 11, 19} {
		g.Fill(scene.Circle(scene.Pt(2, y), 1.5), c.Theme.Muted)
	}
	return g
}
