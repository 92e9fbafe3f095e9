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
	Numbers     bool   `help:"Number the moves."`
	MarkSkipped bool   `help:"Frame the glasses that each move skipped."`
	Backdrop    string `default:"poster" enum:"poster,always,never" placeholder:"poster|always|never" help:"When to fill in the background of the glasses skipped so far (default: on a poster)."`
}

// Parts implements figure.Parted. They are the first row, those between, and the last.
func (*Pyramid) Parts() figure.Parts {
	return figure.Parts{Sections: []string{"start", "middle", "end"}}
}

// Draw implements figure.Figure.
func (p *Pyramid) Draw(c *figure.Context) (*figure.Drawing, error) {
	s, pile := p.solved, p.newPile(c)
	return &figure.Drawing{Words: pile.words(), Group: s.withVerdict(c, pile.draw(s.Len(), 0)), Flush: s.attempt == nil}, nil
}

// A cell of the pyramid is the sum of these, and the index of its symbol.
const (
	invertedCell = 1 << iota
	backedCell
	framedCell
	cellKinds
)

// A pile is a pyramid laid out, which can be drawn as it stands after any move.
type pile struct {
	*Pyramid
	c *figure.Context
	// ware stands against the page, and backed against the backdrop, which is the theme's ink.
	ware, backed glassware
	// rows are the moves whose rows are shown. 0 is the start.
	rows []int
	// verb is "skip" or "turn": what the backdrop says of a glass. It is "" with no backdrop.
	verb string
	// backedFrom holds, for each glass, the first move whose row has the backdrop behind it.
	backedFrom []int
	// grid is the finished pyramid, labels are the moves' numbers, and size holds both.
	grid   scene.Grid
	labels []scene.Item
	size   scene.Point
}

func (p *Pyramid) newPile(c *figure.Context) *pile {
	s, n := p.solved, len(p.solved.Start)
	pile := &pile{Pyramid: p, ware: newGlassware(c, n), backedFrom: slices.Repeat([]int{s.Len() + 1}, n)}
	first, end := c.Steps.Of(s.Len())
	for row := first; row <= end; row++ {
		if row == first && c.Shows("start") || row == end && c.Shows("end") || row > first && row < end && c.Shows("middle") {
			pile.rows = append(pile.rows, row)
		}
	}
	if p.Backdrop == "always" || p.Backdrop == "poster" && c.Aspect > 0 {
		pile.findBackdrop()
	}
	pile.grid = scene.Grid{Columns: n, Symbols: pile.ware.at[:], Cells: make([]uint8, 0, n*len(pile.rows))}
	if p.MarkSkipped || pile.verb != "" {
		pile.backed = pile.ware.against(c.Theme.Ink)
		pile.grid.Symbols = pile.symbols()
	}
	for _, row := range pile.rows {
		pile.grid.Cells = pile.appendRow(pile.grid.Cells, row)
	}
	pile.fit(c)
	return pile
}

// findBackdrop starts the backdrop of each glass at the first move that names it. In the classic puzzle that
// parts the two triangles, whose stripes are alike from afar. One move or none makes no shape.
func (p *pile) findBackdrop() {
	s := p.solved
	if s.Len() < 2 {
		return
	}
	for move := s.Len() - 1; move >= 0; move-- {
		var named []int
		p.verb, named = s.Named(move)
		for _, glass := range named {
			p.backedFrom[glass-1] = move + 1
		}
	}
}

func (p *pile) appendRow(cells []uint8, row int) []uint8 {
	for i, down := range p.solved.Row(row) {
		cell := symbolOf(down)
		if row >= p.backedFrom[i] {
			cell += backedCell
		}
		if p.MarkSkipped && row > 0 && !p.solved.turns(row-1, i) {
			cell += framedCell
		}
		cells = append(cells, cell)
	}
	return cells
}

// symbols draws every kind of cell.
func (p *pile) symbols() []*scene.Group {
	symbols := make([]*scene.Group, cellKinds)
	for cell := range symbols {
		g, ware := scene.NewGroup(cellWidth, cellHeight), p.ware
		if cell&backedCell != 0 {
			ware = p.backed
			g.Fill(scene.Rect(0, 0, cellWidth, cellHeight), ware.behind)
		}
		glass := ware.at[cell&invertedCell]
		if cell&framedCell != 0 {
			glass = p.ware.framed(cell&invertedCell != 0)
		}
		g.Add(glass.Items...)
		symbols[cell] = g
	}
	return symbols
}

// fit lays the pile out for a context's column, with the numbers of the moves if they are asked for.
func (p *pile) fit(c *figure.Context) {
	width, height := cellWidth*float64(p.grid.Columns), cellHeight*float64(len(p.rows))
	p.c, p.size = c, scene.Pt(width, height)
	if !p.Numbers || !c.Shows(figure.Numbers) || !c.ShowsText() {
		return
	}
	// The numbers grow with the picture, which is mostly seen reduced.
	style := c.Muted(min(20+float64(p.grid.Columns), 72))
	if c.Column > 0 {
		style.Size = max(style.Size, figure.Small*width/max(c.Column-4*figure.Small, c.Column/2))
	}
	right := scene.Ceil(c.Text(strconv.Itoa(p.solved.Len()), style).Width() + style.Size/2)
	p.grid.At.X = right + scene.Ceil(style.Size*0.6)
	p.size.X += p.grid.At.X
	var labels scene.Group
	every := figure.Every(cellHeight, 1.2*style.Size)
	for i, row := range p.rows {
		if row%every == 0 {
			y := min(max(cellHeight*(float64(i)+0.5), style.Size/2), height-style.Size/2)
			labels.Label(c.Text(strconv.Itoa(row), style), scene.Pt(right, y), scene.End)
		}
	}
	p.labels = labels.Items
}

// draw returns the rows up to that of a move, and the next one a share t of its way down.
func (p *pile) draw(move int, t float64) *scene.Group {
	if len(p.rows) == 0 {
		return scene.NewGroup(0, 0)
	}
	built, _ := slices.BinarySearch(p.rows, move+1)
	g := scene.NewGroup(p.size.X, p.size.Y)
	g.Add(p.labels...)
	g.Add(p.upTo(built))
	if t > 0 && built < len(p.rows) && p.rows[built] == move+1 {
		p.addSliding(g, built, t)
	}
	p.addPlaces(g, built)
	return p.c.Fit(g)
}

// upTo returns the grid with so many rows built, and a dot for each glass to come.
func (p *pile) upTo(built int) scene.Grid {
	grid := p.grid
	if built == len(p.rows) {
		return grid
	}
	dot := scene.NewGroup(cellWidth, cellHeight)
	dot.Fill(scene.Circle(dot.Center(), min(4+float64(grid.Columns)/8, 14)), p.ware.theme.Rule)
	grid.Cells = slices.Repeat([]uint8{uint8(len(grid.Symbols))}, len(grid.Cells))
	copy(grid.Cells, p.grid.Cells[:built*grid.Columns])
	grid.Symbols = append(slices.Clip(grid.Symbols), dot)
	return grid
}

// addSliding draws the row at an index a share t of its way down from the row above.
func (p *pile) addSliding(g *scene.Group, index int, t float64) {
	s, move := p.solved, p.rows[index]
	left, top := p.grid.At.X, p.grid.Corner(index, 0).Y
	// The row drops ahead of its turn, so that it is clear of the row above by then.
	toGo := cellHeight * (1 - t) * (1 - t) * (1 - t)
	var backdrop scene.Path
	for i, from := range p.backedFrom {
		if move >= from {
			backdrop = append(backdrop, scene.Rect(left+cellWidth*float64(i), top, cellWidth, cellHeight-toGo)...)
		}
	}
	if backdrop != nil {
		g.Fill(backdrop, p.backed.behind)
	}
	for i, down := range s.Row(move - 1) {
		ware := p.ware
		if move >= p.backedFrom[i] {
			ware = p.backed
		}
		glass := ware.between(down, s.Row(move)[i], t)
		g.Place(glass, left+cellWidth*float64(i), max(top-toGo, 0))
	}
}

// addPlaces names the columns, and the rows that are built and their cells.
func (p *pile) addPlaces(g *scene.Group, built int) {
	grid := p.grid
	placeGlasses(g, grid.Columns, grid.Bounds())
	g.AddPlaces(func(yield func(scene.Place) bool) {
		for i, row := range p.rows[:built] {
			box := scene.Box{Min: grid.Corner(i, 0), Max: grid.Corner(i+1, grid.Columns)}
			if !yield(scene.Place{Kind: figure.StepPlace, ID: strconv.Itoa(row), Box: box}) {
				return
			}
			prefix := fmt.Sprint(row, ",")
			for glass := range grid.Columns {
				box := scene.Box{Min: grid.Corner(i, glass), Max: grid.Corner(i+1, glass+1)}
				if !yield(scene.Place{Kind: "figure.place.cell", ID: prefix + strconv.Itoa(glass+1), Bare: true, Box: box}) {
					return
				}
			}
		}
	})
}

func (p *pile) words() figure.Words {
	c, s := p.c, p.solved
	whole := len(p.rows) > s.Len() && s.attempt == nil && !slices.Contains(s.Start, true)
	shown := c.Say("glasses.rows", message.Int("rows", len(p.rows)), message.Flag("whole", whole))
	if s.Flip == len(s.Start)-1 && s.Len() > 0 {
		shown = prose.Sentences(shown, c.Say("glasses.skips", message.Int("first", s.Skipped(0)[0]), message.Int("last", s.Skipped(s.Len() - 1)[0])))
	}
	words := s.words(c, shown)
	words.Caption += "\n" + c.Say("glasses.each-row")
	if p.verb != "" {
		key := c.Say("glasses.backdrop", message.Text("verb", p.verb))
		words.Alt = prose.Sentences(words.Alt, key)
		words.Caption += "\n" + key
	}
	return words
}
