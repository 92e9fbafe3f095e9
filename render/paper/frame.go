// Package paper gives a figure its margins, title and caption: as a picture of
// the figure's own shape, a poster, or a link-preview card.
package paper

import (
	"errors"
	"fmt"
	"math"

	"puzzlepress/internal/limit"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
)

// A Layout is the options of a recipe that shape its page.
type Layout struct {
	Title       *string `placeholder:"TEXT" help:"A heading. A poster has its own unless you give one, or \"\"."`
	Caption     *string `placeholder:"TEXT" help:"Text under the figure, likewise."`
	Transparent bool    `help:"Leave the background clear."`
	Paper       Paper   `placeholder:"SIZE" help:"Lay out a poster: A0 to A5, B0 to B5, letter, legal, tabloid, 500x700mm or 18x24in."`
	Style       Style   `placeholder:"classic|gallery|modern|edge" help:"The design of a poster."`
	Landscape   bool    `help:"Turn the paper on its side."`
	Bleed       Length  `placeholder:"3mm" help:"Carry the background this far past the paper's edge."`
	CropMarks   bool    `help:"Add a border with marks to cut along."`
	Card        bool    `help:"Lay out a 1200×630 link preview."`
}

// Check refuses options that contradict each other.
func (l Layout) Check() error {
	switch {
	case l.Paper.Given() && l.Card:
		return errors.New("give --paper or --card, not both")
	case l.Bleed > limit.Bleed*millimetre+1e-6:
		return fmt.Errorf("--bleed can be %d mm at most", limit.Bleed)
	}
	for _, text := range []*string{l.Title, l.Caption} {
		if text != nil && len([]rune(*text)) > limit.Text {
			return fmt.Errorf("a title or caption can have %d characters at most", limit.Text)
		}
	}
	return nil
}

// Aspect returns the shape of the room that the figure will have, or 0 if it sets its own.
func (l Layout) Aspect() float64 {
	switch {
	case l.Card:
		return cardFigure / cardRoom
	case l.Paper.Given():
		return l.posterAspect()
	}
	return 0
}

// Styled reports whether the page is a poster in a style other than the classic one.
func (l Layout) Styled() bool { return l.Paper.Given() && l.Style != Classic }

// A Page is a frame, with its text set, for drawings of one size.
type Page struct {
	blank scene.Scene
	place scene.Transform
}

// New makes the page for a drawing.
func New(c *figure.Context, l Layout, d *figure.Drawing) *Page {
	p := &Page{blank: scene.Scene{Title: or(l.Title, ""), Alt: d.Alt}}
	if p.blank.Title == "" {
		p.blank.Title = d.Title
	}
	if !l.Transparent {
		p.blank.Background = c.Theme.Background
	}
	switch {
	case l.Card:
		p.card(c, or(l.Title, d.Title), or(l.Caption, ""), d.Group)
	case l.Paper.Given():
		p.poster(c, l, d)
	default:
		p.plain(c, or(l.Title, ""), or(l.Caption, ""), d)
	}
	return p
}

// Show returns the page with a drawing on it. It is safe for concurrent use.
func (p *Page) Show(drawing *scene.Group) *scene.Scene {
	s := p.blank
	s.Root = scene.NewGroup(p.blank.Root.Width, p.blank.Root.Height)
	s.Root.Add(p.blank.Root.Items...)
	s.Root.Add(scene.Use{Group: drawing, Transform: p.place})
	return &s
}

func or(given *string, fallback string) string {
	if given != nil {
		return *given
	}
	return fallback
}

// plain fits the page to the figure, with type in proportion to it.
func (p *Page) plain(c *figure.Context, title, caption string, d *figure.Drawing) {
	width, margin := scene.Ceil(d.Group.Width), c.Margin()
	if title != "" || caption != "" {
		if width = max(width, c.Room(360)); c.Column == 0 {
			margin = max(margin, scene.Round(width/24))
		}
	} else if d.Flush {
		margin = 0
	}
	size := max(24, scene.Round(width/28))
	head := box{width, 4 * size, math.Inf(1), figure.Heading, scene.Middle}.set(c, title, c.Strong(size))
	foot := box{width, 4 * size, math.Inf(1), figure.Body, scene.Middle}.set(c, caption, c.Muted(max(figure.Body, size/2)))
	top := margin + spaced(head, scene.Round(size*0.75))
	height := top + scene.Ceil(d.Group.Height) + spaced(foot, scene.Round(size*0.75)) + margin
	root := scene.NewGroup(width+2*margin, height)
	root.Place(head, scene.Round((root.Width-head.Width)/2), margin)
	root.Place(foot, scene.Round((root.Width-foot.Width)/2), height-margin-foot.Height)
	p.blank.Root, p.place = root, scene.Move(margin+scene.Round((width-d.Group.Width)/2), top)
}

// A box is the room for a title or a caption.
type box struct {
	// Type shrinks, down to the least size, to fit the wanted height, and further only to fit the most.
	width, wanted, most, least float64
	align                      scene.Align
}

// set wraps text afresh at each size, so that a long one fills the width and is never clipped.
func (b box) set(c *figure.Context, text string, style figure.Style) *scene.Group {
	if text == "" {
		return scene.NewGroup(0, 0)
	}
	for ; ; style.Size *= 0.92 {
		block := c.Paragraph(text, style, b.width, b.align)
		switch {
		case block.Height <= b.wanted, block.Height <= b.most && style.Size*0.92 < b.least:
			return block
		case style.Size < 2: // lines are a whole number of units high, and can shrink no further
			return block.Scaled(min(1, b.most/block.Height))
		}
	}
}

// spaced returns the height that a block takes with its gap, or 0 for an empty one.
func spaced(block *scene.Group, gap float64) float64 {
	if block.Height == 0 {
		return 0
	}
	return block.Height + gap
}
