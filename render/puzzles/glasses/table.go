package glasses

import (
	"fmt"
	"iter"
	"strconv"

	"puzzlepress/internal/message"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/glasses"
)

// Table is the fewest moves for every N and K, as a heat map.
type Table struct {
	Size int `default:"16" placeholder:"N" help:"The most glasses in the table."`

	table [][]glasses.Entry
}

// Parts implements figure.Parted.
func (*Table) Parts() figure.Parts {
	return figure.Parts{Elements: []string{"cells", figure.Numbers, figure.Headings, figure.Legend}}
}

const fullTile = 36.0

// Solve implements figure.Figure.
func (t *Table) Solve(figure.Input) (err error) {
	if t.Size < 1 || t.Size > maxHeatMapRows {
		return fmt.Errorf("--size must be from 1 to %d, not %d", maxHeatMapRows, t.Size)
	}
	t.table, err = glasses.Table(t.Size, false)
	return err
}

// Draw implements figure.Figure.
func (t *Table) Draw(c *figure.Context) (*figure.Drawing, error) {
	impossible, most := 0, 0
	for _, entries := range t.table {
		for _, entry := range entries {
			most = max(most, entry.Moves)
			if !entry.Solvable {
				impossible++
			}
		}
	}
	// The key and the names of the axes grow with a table that will be seen reduced.
	zoom := max(1, c.Room(fullTile*float64(t.Size))/720)
	g, left, side := t.axes(c, zoom)
	key := c.Part(figure.Legend, newHeatMap(c, t.Size, fullTile).key(most, impossible > 0)).Scaled(zoom)
	// The key sits in the empty corner, or beside a table too small to have one, or over it in a narrow column.
	x := max(left+side-key.Width, left+key.Height+side/float64(t.Size)+figure.Gap)
	if g.Empty() || c.Room(x+key.Width) < x+key.Width {
		g = scene.Column(12, scene.End, key, g)
	} else if !key.Empty() {
		g.Place(key, scene.Round(x), 0)
		g.Width, g.Height = max(g.Width, x+key.Width), max(g.Height, key.Height)
	}
	alt := c.Say("glasses.table.alt", message.Int("size", t.Size), message.Int("most", most),
		message.Int("impossible", impossible), message.Int("cases", t.Size*(t.Size+1)/2))
	return &figure.Drawing{Group: g, Words: figure.Words{Alt: alt, Title: c.Say("glasses.table.title"), Caption: c.Say("glasses.table.caption")}}, nil
}

// axes draws the cells with their numbers and headings. It also returns where the cells start, and their side.
func (t *Table) axes(c *figure.Context, zoom float64) (g *scene.Group, left, side float64) {
	numbers, headings := c.Shows(figure.Numbers) && c.ShowsText(), c.Shows(figure.Headings) && c.ShowsText()
	if !numbers && !headings && !c.Shows("cells") {
		return scene.NewGroup(0, 0), 0, 0
	}
	foot := 0.0
	if numbers {
		left, foot = 30, 24
	}
	if headings {
		left, foot = scene.Round(left+30*zoom), scene.Round(foot+30*zoom)
	}
	side = c.Room(left+fullTile*float64(t.Size)) - left
	tile := side / float64(t.Size)
	g = scene.NewGroup(left+side, side+foot)
	heat, style := newHeatMap(c, t.Size, tile), c.Muted(figure.Small+1)
	every := figure.Every(tile, c.Text(strconv.Itoa(t.Size), style).Width()+6)
	for n, entries := range t.table {
		middle := tile * (float64(n) + 0.5)
		if number := c.Text(strconv.Itoa(n+1), style); numbers && (n+1)%every == 0 {
			g.Label(number, scene.Pt(left-8, middle), scene.End)
			g.Label(number, scene.Pt(min(left+middle, g.Width-number.Width()/2), side+14), scene.Middle)
		}
		for k := 0; k <= n && c.Shows("cells"); k++ {
			g.Place(heat.tile(entries[k].Moves), left+tile*float64(k), tile*float64(n))
		}
	}
	g.AddPlaces(t.places(left, tile))
	if headings {
		across, down := c.Line(c.Say("glasses.table.across"), c.Ink(figure.Body*zoom)), c.Line(c.Say("glasses.table.down"), c.Ink(figure.Body*zoom))
		g.Place(across, left+max(0, scene.Round((side-across.Width)/2)), g.Height-across.Height)
		g.Add(scene.Use{Group: down, Transform: scene.Turn(-quarterTurn, scene.Point{}).Then(scene.Move(0, max(down.Width, scene.Round((side+down.Width)/2))))})
		g.Width, g.Height = max(g.Width, left+across.Width), max(g.Height, down.Width)
	}
	return g, left, side
}

// places are each cell as N,K, each row as N and each column as K.
func (t *Table) places(left, tile float64) iter.Seq[scene.Place] {
	return func(yield func(scene.Place) bool) {
		for i := range t.Size {
			at, id := tile*float64(i), strconv.Itoa(i+1)
			for k := range i + 1 {
				box := scene.BoxAt(left+tile*float64(k), at, tile, tile)
				if !yield(scene.Place{Kind: "figure.place.cell", ID: fmt.Sprint(id, ",", k+1), Bare: true, Box: box}) {
					return
				}
			}
			if !yield(scene.Place{Kind: "figure.place.row", ID: id, Box: scene.BoxAt(left, at, at+tile, tile)}) ||
				!yield(scene.Place{Kind: "figure.place.column", ID: id, Box: scene.BoxAt(left+at, at, tile, tile*float64(t.Size)-at)}) {
				return
			}
		}
	}
}
