package glasses

import (
	"fmt"
	"slices"
	"strconv"

	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
)

// Pyramid is a solution drawn whole: the start on top, then a row for each move.
type Pyramid struct {
	solution    `embed:""`
	Numbers     bool `help:"Number the moves."`
	MarkSkipped bool `help:"Frame the glasses that each move skipped."`
}

// Parts implements figure.Parted. They are the first row, those between, and the last.
func (*Pyramid) Parts() figure.Parts {
	return figure.Parts{Sections: []string{"start", "middle", "end"}}
}

// rows returns the numbers of the moves whose rows are shown. 0 is the start.
func (p *Pyramid) rows(c *figure.Context) (rows []int) {
	first, end := c.Steps.Of(p.solved.Len())
	for row := first; row <= end; row++ {
		if row == first && c.Shows("start") || row == end && c.Shows("end") || row > first && row < end && c.Shows("middle") {
			rows = append(rows, row)
		}
	}
	return rows
}

// Draw implements figure.Figure.
func (p *Pyramid) Draw(c *figure.Context) (*figure.Drawing, error) {
	s, rows := p.solved, p.rows(c)
	g := p.numbered(c, p.glasses(c, rows), rows)
	shown := c.Say("glasses.rows", message.Int("rows", len(rows)), message.Flag("whole", len(rows) > s.Len() && s.attempt == nil && !slices.Contains(s.Start, true)))
	if s.Flip == len(s.Start)-1 && s.Len() > 0 {
		shown = prose.Sentences(shown, c.Say("glasses.skips", message.Int("first", s.Skipped(0)[0]), message.Int("last", s.Skipped(s.Len() - 1)[0])))
	}
	words := s.words(c, shown)
	words.Caption += "\n" + c.Say("glasses.each-row")
	return &figure.Drawing{Words: words, Group: s.withVerdict(c, g), Flush: s.attempt == nil}, nil
}

func (p *Pyramid) glasses(c *figure.Context, rows []int) scene.Grid {
	s, n := p.solved, len(p.solved.Start)
	ware := newGlassware(c, n)
	grid := scene.Grid{Columns: n, Symbols: ware.at[:], Cells: make([]uint8, 0, n*len(rows))}
	if p.MarkSkipped {
		grid.Symbols = append(grid.Symbols, ware.marked(false), ware.marked(true))
	}
	for _, row := range rows {
		for i, down := range s.Row(row) {
			cell := symbolOf(down)
			if p.MarkSkipped && row > 0 && !s.turns(row-1, i) {
				cell += 2
			}
			grid.Cells = append(grid.Cells, cell)
		}
	}
	return grid
}

// numbered gives the glasses their places and, if asked, the numbers of the moves.
func (p *Pyramid) numbered(c *figure.Context, grid scene.Grid, rows []int) *scene.Group {
	if len(rows) == 0 {
		return scene.NewGroup(0, 0)
	}
	g := scene.NewGroup(0, cellHeight*float64(len(rows)))
	if p.Numbers && c.Shows(figure.Numbers) && c.ShowsText() {
		// The numbers grow with the picture, which is mostly seen reduced.
		style, width := c.Muted(min(20+float64(grid.Columns), 72)), grid.Bounds().Max.X
		if c.Column > 0 {
			style.Size = max(style.Size, figure.Small*width/(c.Column-4*figure.Small))
		}
		right := scene.Ceil(c.Text(strconv.Itoa(p.solved.Len()), style).Width() + style.Size/2)
		grid.At.X = right + scene.Ceil(style.Size*0.6)
		every := figure.Every(cellHeight, 1.2*style.Size)
		for i, row := range rows {
			if row%every == 0 {
				y := cellHeight * (float64(i) + 0.5)
				g.Label(c.Text(strconv.Itoa(row), style), scene.Pt(right, min(max(y, style.Size/2), g.Height-style.Size/2)), scene.End)
			}
		}
	}
	g.Add(grid)
	g.Width = grid.Bounds().Max.X
	placeGlasses(g, grid.Columns, grid.Bounds())
	g.AddPlaces(func(yield func(scene.Place) bool) {
		for i, row := range rows {
			more := yield(scene.Place{Kind: figure.StepPlace, ID: strconv.Itoa(row), Box: scene.Box{Min: grid.Corner(i, 0), Max: grid.Corner(i+1, grid.Columns)}})
			for glass := 0; more && glass < grid.Columns; glass++ {
				box := scene.Box{Min: grid.Corner(i, glass), Max: grid.Corner(i+1, glass+1)}
				more = yield(scene.Place{Kind: "figure.place.cell", ID: fmt.Sprint(row, ",", glass+1), Bare: true, Box: box})
			}
			if !more {
				return
			}
		}
	})
	return c.Fit(g)
}
