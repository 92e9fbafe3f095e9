package glasses

import (
	"slices"

	"puzzlepress/internal/message"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
)

// Animate implements figure.Sequence: the glasses stand on a shelf and turn over.
func (p *Steps) Animate(c *figure.Context) (*figure.Film, error) {
	s, n := p.solved, len(p.solved.Start)
	shelf := newShelf(c, newGlassware(c, n), n)
	shelf.signs[0] = scene.NewGroup(shelfPitch, signHeight) // there is no row above, for dots to lead down from
	film := s.film(c, "glasses.film")
	film.Frame = s.headed(c, shelf.width(), func(step int, t float64) *scene.Group {
		before, after := s.Row(step), s.Row(min(step+1, s.Len()))
		row := shelf.stack(shelf.turning(before, after, t))
		return scene.Column(0, scene.Start, c.Part(arrowsPart, shelf.move(before, after)), row)
	})
	return film, nil
}

// filmSide is the longest side of a pyramid that is built on a screen.
const filmSide = 1080

// Animate implements figure.Sequence: each row slides out of the one above, turning as it goes, until the pyramid stands.
func (p *Pyramid) Animate(c *figure.Context) (*figure.Film, error) {
	s := p.solved
	film := s.film(c, "glasses.building")
	film.Builds = true
	pile := p.newPile(c)
	if c.Aspect > 0 { // a poster has its own words, and ends as its still
		film.Frame, film.Flush = pile.draw, s.attempt == nil
		film.Caption = pile.words().Caption
		return film, nil
	}
	// A glass is a whole number of pixels wide where it can be, which keeps it sharp and the file small.
	pitch := min(cellWidth, filmSide*cellWidth/max(pile.size.X, pile.size.Y))
	if pitch > 1 {
		pitch = float64(int(pitch))
	}
	pile.fit(c.Within(pile.size.X * pitch / cellWidth))
	film.Frame = s.headed(c, pile.c.Room(pile.size.X), pile.draw)
	return film, nil
}

// film returns a film of the moves, but for its frames. The message says what the frames show.
func (s solved) film(c *figure.Context, id string) *figure.Film {
	return &figure.Film{
		Words: s.words(c, c.Say(id)),
		Steps: s.Len(),
		Describe: func(step int) string {
			row := s.Row(step)
			return c.Say("glasses.frame", message.Int("down", len(row)-row.Upright()), message.Int("glasses", len(row)), message.Text("status", s.status(c, step)))
		},
	}
}

type frameFunc = func(step int, t float64) *scene.Group

// headed puts the move to come over each frame of a picture that has the given width.
func (s solved) headed(c *figure.Context, pictureWidth float64, picture frameFunc) frameFunc {
	const leastWidth, leading = 400, 1.25
	if !c.Shows(figure.Headings) || !c.ShowsText() {
		return picture
	}
	width, style := c.Room(max(scene.Ceil(pictureWidth), leastWidth)), c.Strong(22)
	if width < leastWidth {
		style.Size = figure.Heading
	}
	// Every frame has room for the longest heading.
	var lines []int
	for _, step := range []int{0, s.Len() / 2, max(s.Len()-1, 0), s.Len()} {
		lines = append(lines, len(c.Wrap(s.status(c, step), style, width*0.95)))
	}
	top := scene.Round(style.Size * (0.5 + leading*float64(slices.Max(lines))))
	return func(step int, t float64) *scene.Group {
		under := picture(step, t)
		g := scene.NewGroup(width, top+scene.Ceil(under.Height))
		for i, line := range c.Wrap(s.status(c, step), style, width) {
			g.Label(c.Text(line, style), scene.Pt(width/2, style.Size*(0.5+leading*float64(i))), scene.Middle)
		}
		g.Place(under, scene.Round((width-under.Width)/2), top)
		return g
	}
}
