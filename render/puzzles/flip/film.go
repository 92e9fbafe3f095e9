package flip

import (
	"slices"
	"strings"
	"unicode"

	"puzzlepress/internal/message"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/flip"
)

// A script is what a film says at each step, the end included.
type script func(c *figure.Context, step int) (heading, note string)

// film animates a play. breaks are the steps at which its progress bar is parted.
func (y play) film(c *figure.Context, words figure.Words, tell script, breaks ...int) *figure.Film {
	p := newPlate(c, y.plan, fit{side: 320, least: leastRound, most: 72, numbered: true})
	width := c.Room(max(p.back.Width, 440))
	caption := newFilmCaption(c, width, len(y.presses), tell, breaks)
	keys := legend(c, width, scene.Middle, append(p.boardKeys(), p.goalKeys()...))
	frame := func(step int, t float64) *scene.Group {
		bar, told := caption(step, t)
		return scene.Column(12, scene.Middle, p.shown(y.moment(p, step, t)), bar, told, keys)
	}
	describe := func(step int) string {
		heading, note := tell(c, step)
		return c.Say("flip.step.frame", message.Text("heading", heading), message.Text("note", note),
			message.Text("board", sayBoard(c.Lang, y.game, y.boards[step], "now")))
	}
	return &figure.Film{Words: words, Steps: len(y.presses), Frame: frame, Describe: describe}
}

// newFilmCaption returns what draws the progress bar and the words of each moment of a film. Either is nil if it is hidden.
func newFilmCaption(c *figure.Context, width float64, steps int, tell script, breaks []int) func(step int, t float64) (bar, told *scene.Group) {
	width = c.Room(width)
	set := func(heading, note string) *scene.Group {
		return scene.Column(2, scene.Middle,
			c.Part(figure.Headings, c.Paragraph(heading, c.Strong(figure.Heading), width, scene.Middle)),
			c.Part(figure.Notes, c.Paragraph(note, c.Muted(figure.Body), width, scene.Middle)))
	}
	// Every frame has room for the longest words. Those that differ only in their digits are measured once.
	height, measured := 0.0, map[[2]string]bool{}
	for step := range steps + 1 {
		heading, note := tell(c, step)
		if like := [2]string{zeroed(heading), zeroed(note)}; !measured[like] {
			measured[like], height = true, max(height, set(like[0], like[1]).Height)
		}
	}
	return func(step int, t float64) (bar, told *scene.Group) {
		if height > 0 {
			told = set(tell(c, step)).In(width, height, scene.Middle, scene.Start)
		}
		if c.Shows(labelsPart) {
			bar = progress(c, min(c.Room(320), width), float64(step)+t, steps, breaks)
		}
		return bar, told
	}
}

func zeroed(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) {
			return '0'
		}
		return r
	}, text)
}

// moment draws the board a share t through a press.
func (y play) moment(p *plate, step int, t float64) *scene.Group {
	before := y.boards[step]
	if step == len(y.presses) {
		return p.named(before)
	}
	// The fade takes the middle of the move, which leaves time to see its result, and keeps a GIF small.
	t = min(max((t-0.32)/0.44, 0), 1)
	fading := p.changed
	if t > 0 {
		fading = make([]*scene.Group, p.states)
		for state := range fading {
			fading[state] = changing(tinted(p.lampStyle), p.cell, state, t)
		}
	}
	g := p.board(before)
	p.markPress(g, y.presses[step], func(light flip.Cell) *scene.Group { return fading[before.State(light)] })
	p.nameLights(g, y.boards[step+int(scene.Round(t))])
	return g
}

// progress draws a bar that fills as the steps are done.
func progress(c *figure.Context, width, done float64, steps int, breaks []int) *scene.Group {
	const height = 5
	g := scene.NewGroup(width, height)
	edges := slices.Compact(slices.Concat([]int{0}, breaks, []int{steps}))
	at := func(step float64) float64 { return width * step / float64(steps) }
	for i := 1; i < len(edges); i++ {
		left, right := at(float64(edges[i-1])), at(float64(edges[i]))
		if i < len(edges)-1 {
			right -= min(4, (right-left)/2)
		}
		g.Fill(scene.RoundRect(left, 0, right-left, height, height/2), c.Theme.Rule)
		if filled := min(at(done), right) - left; filled > 0 {
			g.Fill(scene.RoundRect(left, 0, filled, height, height/2), c.Theme.Ink)
		}
	}
	return g
}
