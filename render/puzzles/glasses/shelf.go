package glasses

import (
	"math"
	"strconv"

	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
)

const glassPlace = "glasses.place.glass"

const (
	// shelfPitch is the room that a glass has on a shelf, before the shelf is scaled.
	shelfPitch = cellWidth + 16
	// On the page that room is at most widestPitch, at which two cards of four glasses fill a blog's column.
	// It shrinks to keep a shelf within longestShelf, but not below narrowestPitch.
	widestPitch, narrowestPitch, longestShelf = 64, 24, 1100
)

// A shelf draws rows of so many glasses. Their size depends only on that number and on
// the column, so a row looks the same alone, on a move's card and in a film.
type shelf struct {
	c     *figure.Context
	ware  glassware
	count int
	// pitch is the room that each glass has on the page.
	pitch float64
	// resting is an upright glass and an inverted one, and signs are for one that is skipped and one that turns.
	resting, signs []*scene.Group
	// numbers is empty if they are hidden.
	numbers *scene.Group
}

func newShelf(c *figure.Context, ware glassware, count int) shelf {
	glasses := float64(count)
	pitch := min(max(math.Floor(longestShelf/glasses), narrowestPitch), widestPitch)
	pitch = c.Inset(cardPadding).Room(pitch*glasses) / glasses
	s := shelf{c: c, ware: ware, count: count, pitch: pitch}
	s.resting = []*scene.Group{onShelf(ware.at[0]), onShelf(ware.at[1])}
	s.signs = []*scene.Group{skipSign(c), turnSign(c)}
	s.numbers = s.drawNumbers()
	return s
}

// onShelf centres a glass in its room on a shelf.
func onShelf(glass *scene.Group) *scene.Group {
	return glass.In(shelfPitch, cellHeight, scene.Middle, scene.Middle)
}

func (s shelf) width() float64 { return s.pitch * float64(s.count) }

// row draws glasses at rest.
func (s shelf) row(down []bool) *scene.Group {
	return s.onBoard(strip(s.resting, s.count, func(glass int) bool { return down[glass] }))
}

// turning draws a row a share t of the way to the next.
func (s shelf) turning(before, after []bool, t float64) *scene.Group {
	if t == 0 {
		return s.row(before)
	}
	g := scene.NewGroup(shelfPitch*float64(s.count), cellHeight)
	for i, down := range before {
		g.Place(s.ware.between(down, after[i], t), shelfPitch*(float64(i)+0.5)-cellWidth/2, 0)
	}
	return s.onBoard(g)
}

// onBoard stands glasses on the shelf's board, at the shelf's size.
func (s shelf) onBoard(glasses *scene.Group) *scene.Group {
	g := scene.NewGroup(glasses.Width, glasses.Height)
	g.Fill(scene.RoundRect(0, cellHeight-9, g.Width, 6, 3), s.c.Theme.Rule)
	g.Add(glasses.Items...)
	return s.scaled(g)
}

// scaled brings a line of the shelf to its size, and to a whole height, so that the lines under it start on a pixel.
func (s shelf) scaled(line *scene.Group) *scene.Group {
	g := line.Scaled(s.pitch / shelfPitch)
	g.Height = scene.Ceil(g.Height)
	return g
}

// move draws the sign of each glass, for the move between two rows.
func (s shelf) move(before, after []bool) *scene.Group {
	return s.scaled(strip(s.signs, s.count, func(glass int) bool { return before[glass] != after[glass] }))
}

func (s shelf) drawNumbers() *scene.Group {
	if !s.c.Shows(figure.Numbers) || !s.c.ShowsText() {
		return scene.NewGroup(0, 0)
	}
	style := s.c.Muted(figure.Small)
	if s.pitch > widestPitch/2 {
		style.Size = figure.Body
	}
	g := scene.NewGroup(s.width(), scene.Ceil(1.5*style.Size))
	every := figure.Every(s.pitch, s.c.Text(strconv.Itoa(s.count), style).Width()+style.Size/2)
	for glass := every; glass <= s.count; glass += every {
		number := s.c.Text(strconv.Itoa(glass), style)
		x := min(s.pitch*(float64(glass)-0.5), g.Width-number.Width()/2)
		g.Label(number, scene.Pt(x, g.Height-0.6*style.Size), scene.Middle)
	}
	return g
}

// stack sets rows and signs one under another, over the glasses' numbers. Each glass is a place through all of them.
func (s shelf) stack(lines ...*scene.Group) *scene.Group {
	body := scene.Column(0, scene.Start, lines...)
	if body.Empty() {
		return s.numbers
	}
	placeGlasses(body, s.count, body.Box())
	return scene.Column(0, scene.Start, body, s.numbers)
}

// placeGlasses names so many glasses that stand side by side in a box.
func placeGlasses(g *scene.Group, count int, box scene.Box) {
	pitch := box.Size().X / float64(count)
	g.AddPlaces(func(yield func(scene.Place) bool) {
		for i := range count {
			at := scene.BoxAt(box.Min.X+pitch*float64(i), box.Min.Y, pitch, box.Size().Y)
			if !yield(scene.Place{Kind: glassPlace, ID: strconv.Itoa(i + 1), Bare: true, Box: at}) {
				return
			}
		}
	})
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

const signHeight = 54

// turnSign is the arrow of a glass that is about to turn.
func turnSign(c *figure.Context) *scene.Group {
	const radius = 16
	g := scene.NewGroup(shelfPitch, signHeight)
	g.Arrow(scene.Path{}.Arc(g.Center().Add(0, 3), radius, radius, 1.4*quarterTurn, 3.1*quarterTurn), c.Theme.Ink, 3.2)
	return g
}

// skipSign is a dotted line that carries a glass down unchanged.
func skipSign(c *figure.Context) *scene.Group {
	g := scene.NewGroup(shelfPitch, signHeight)
	for _, y := range []float64{-11, 2, 15} {
		g.Fill(scene.Circle(g.Center().Add(0, y), 2.5), c.Theme.Muted)
	}
	return g
}
