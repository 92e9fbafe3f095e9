package glasses

import (
	"math"
	"strconv"

	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
)

// A heatMap draws the tiles of a table of a size, each once.
type heatMap struct {
	c     *figure.Context
	size  int
	side  float64
	tiles map[int]*scene.Group
}

func newHeatMap(c *figure.Context, size int, side float64) heatMap {
	return heatMap{c, size, side, map[int]*scene.Group{}}
}

// tile draws a number of moves, or a cross for 0. Colour follows the logarithm, as most entries are small.
func (h heatMap) tile(moves int) *scene.Group {
	if g := h.tiles[moves]; g != nil {
		return g
	}
	t, tile := h.c.Theme, h.side
	small := min(1, tile/24)
	g := scene.NewGroup(tile, tile)
	h.tiles[moves] = g
	if middle, arm := g.Center(), 4*small; moves == 0 {
		g.Stroke(scene.Line(middle.Add(-arm, -arm), middle.Add(arm, arm)).MoveTo(middle.Add(arm, -arm)).LineTo(middle.Add(-arm, arm)), t.Muted, 1.5*small)
		return g
	}
	share := math.Log(float64(moves)) / math.Log(float64(max(h.size, 2)))
	fill := t.Background.Mix(t.Series[0], 0.1+0.9*math.Pow(share, 1.3))
	g.Fill(scene.RoundRect(small, small, tile-2*small, tile-2*small, 5*small), fill)
	// A tile too small for its number is read from the key.
	if number := h.c.Text(strconv.Itoa(moves), h.c.Strong(max(min(figure.Body, tile*0.55), figure.Least)).In(t.TextOn(fill))); tile >= 15 && number.Width() <= tile-2*small {
		g.Label(number, g.Center(), scene.Middle)
	}
	return g
}

func (h heatMap) key(most int, anyImpossible bool) *scene.Group {
	var ramp []*scene.Group
	for i, last := 0, 0; i <= 4; i++ {
		if moves := int(scene.Round(math.Pow(float64(most), float64(i)/4))); moves != last {
			ramp, last = append(ramp, h.tile(moves)), moves
		}
	}
	var cross *scene.Group
	if anyImpossible {
		cross = scene.Row(0, scene.Middle, h.tile(0), h.c.Line(h.c.Say("glasses.table.impossible"), h.c.Muted(figure.Body)))
	}
	return scene.Column(6, scene.Start, h.c.Line(h.c.Say("glasses.table.key"), h.c.Strong(figure.Heading)), scene.Row(0, scene.Start, ramp...), cross)
}
