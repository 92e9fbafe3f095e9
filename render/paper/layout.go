// Package paper gives a figure its margins, title and caption: as a picture of the
// figure's own shape, as a poster on paper or on a screen, or as a link-preview card.
package paper

import (
	"errors"
	"fmt"

	"puzzlepress/internal/limit"
	"puzzlepress/render/scene"
)

// A Layout is the options of a recipe that say what goes round its figure.
type Layout struct {
	Title       *string `placeholder:"TEXT" help:"A heading. A poster has its own unless you give one, or \"\"."`
	Caption     *string `placeholder:"TEXT" help:"Text under the figure, likewise."`
	Transparent bool    `help:"Leave the background clear."`
	Paper       Paper   `placeholder:"SIZE" help:"Lay out a poster: A0 to A5, B0 to B5, letter, legal, tabloid, 500x700mm or 18x24in."`
	Canvas      Canvas  `placeholder:"WxH" help:"Lay out for a screen, in exactly so many pixels, such as 1920x1080 or 1080x1080."`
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
	case l.Canvas.Given() && l.Card:
		return errors.New("give --canvas or --card, not both")
	case l.Canvas.Given() && l.Paper.Given():
		return errors.New("give --paper or --canvas, not both")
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

// Sized reports whether the picture has a size of its own, on paper or a canvas, which the figure is laid out to fill.
func (l Layout) Sized() bool { return l.Paper.Given() || l.Canvas.Given() }

// Size returns the paper, the way up that it is used, or the canvas. It also returns the short side.
func (l Layout) Size() (size scene.Point, short float64) {
	size = scene.Pt(l.Paper.Width, l.Paper.Height)
	if l.Canvas.Given() {
		size = scene.Pt(float64(l.Canvas.Width), float64(l.Canvas.Height))
	}
	short = min(size.X, size.Y)
	if l.Landscape {
		size = scene.Pt(max(size.X, size.Y), short)
	}
	return size, short
}

// Styled reports whether the picture is a poster in a style other than the classic one.
func (l Layout) Styled() bool { return l.Sized() && l.Style != Classic }

// Aspect returns the shape of the room that the figure will have, or 0 if it sets its own.
// It guesses at the text, since a figure words its own only once it is drawn.
func (l Layout) Aspect() float64 {
	if l.Card {
		return cardFigure / cardRoom
	} else if !l.Sized() {
		return 0
	}
	size, short := l.Size()
	width, height := size.X/short, size.Y/short
	switch l.Style {
	case Gallery:
		return galleryAspect(width, height)
	case Modern:
		return modernAspect(width, height)
	case Edge:
		return edgeAspect(width, height)
	default:
		return classicAspect(width, height, or(l.Title, "its own") != "", or(l.Caption, "its own") != "")
	}
}

func or(given *string, fallback string) string {
	if given != nil {
		return *given
	}
	return fallback
}
