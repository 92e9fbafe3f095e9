package paper

import (
	"cmp"
	"math"

	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/render/typeset"
)

// A Frame is what goes round drawings of one size, such as those of a film, with its text set.
type Frame struct {
	blank scene.Scene
	// place takes a drawing to where it stands.
	place scene.Transform
}

// New makes the frame for a drawing.
func New(c *figure.Context, l Layout, d *figure.Drawing) *Frame {
	f := &Frame{blank: *l.Blank(c)}
	f.blank.Title, f.blank.Alt = cmp.Or(or(l.Title, ""), d.Title), d.Alt
	switch {
	case l.Card:
		f.card(c, or(l.Title, d.Title), or(l.Caption, ""), d.Group)
	case l.Sized():
		f.poster(c, l, d)
	case c.ShowsText():
		f.plain(c, or(l.Title, ""), or(l.Caption, ""), d)
	default:
		f.plain(c, "", "", d)
	}
	return f
}

// Show returns the frame with a drawing in it. It is safe for concurrent use.
func (f *Frame) Show(drawing *scene.Group) *scene.Scene {
	s := f.blank
	s.Root = scene.NewGroup(f.blank.Root.Width, f.blank.Root.Height)
	s.Root.Add(f.blank.Root.Items...)
	s.Root.Add(scene.Use{Group: drawing, Transform: f.place})
	return &s
}

// plain fits the frame to the figure, with type in proportion to it.
func (f *Frame) plain(c *figure.Context, title, caption string, d *figure.Drawing) {
	width, margin := scene.Ceil(d.Group.Width), c.Margin()
	if title != "" || caption != "" {
		width = max(width, c.Room(360))
		if c.Column == 0 {
			margin = max(margin, scene.Round(width/24))
		}
	} else if d.Flush {
		margin = 0
	}
	size := max(24, scene.Round(width/28))
	set := func(text string, style figure.Style, least float64) *scene.Group {
		return airy(text, c.Type(style), typeset.Room{Width: width, Height: 4 * size, Least: least, Most: math.Inf(1), Align: scene.Middle})
	}
	head := set(title, c.Strong(size), figure.Heading)
	foot := set(caption, c.Muted(max(figure.Body, size/2)), figure.Body)
	head.Height, foot.Height = scene.Round(head.Height), scene.Round(foot.Height)
	top := margin + spaced(head, scene.Round(size*0.75))
	height := top + scene.Ceil(d.Group.Height) + spaced(foot, scene.Round(size*0.75)) + margin
	root := scene.NewGroup(width+2*margin, height)
	root.Place(head, scene.Round((root.Width-head.Width)/2), margin)
	root.Place(foot, scene.Round((root.Width-foot.Width)/2), height-margin-foot.Height)
	f.blank.Root, f.place = root, scene.Move(margin+scene.Round((width-d.Group.Width)/2), top)
}

// airy fits text to a room, in a box that also holds its accents and tails, as a figure's own lines do.
func airy(text string, kind typeset.Type, room typeset.Room) *scene.Group {
	if text == "" {
		return scene.NewGroup(0, 0)
	}
	air := kind.LineGap()
	room.Height, room.Most = room.Height-air, room.Most-air
	block := typeset.Fit(text, kind, room)
	g := scene.NewGroup(block.Width, block.Height+air)
	g.Place(block, 0, air/2)
	return g
}

// spaced returns the height that a block takes with its gap, or 0 for an empty one.
func spaced(block *scene.Group, gap float64) float64 {
	if block.Height == 0 {
		return 0
	}
	return block.Height + gap
}
