// Package scene describes a drawing apart from any resolution or file format.
// A unit is a CSS pixel, 1/96 inch. Items are painted in order.
package scene

import (
	"fmt"
	"iter"

	"puzzlepress/render/typeface"
)

// UnitsPerInch relates a scene to paper.
const UnitsPerInch = 96

// A Scene is a finished picture.
type Scene struct {
	Root       *Group
	Background Color
	Title, Alt string
	// Trim is where a poster is cut, and Bleed how far its ink runs. Both are empty off paper.
	Trim, Bleed Box
}

// A Frame is one picture of an animation, drawn on demand. Draw is safe for concurrent use.
type Frame struct {
	Draw    func() *Scene
	Seconds float64
}

// An Output is how a scene is to be written.
type Output struct {
	// Width and Height are in pixels, and Scale is pixels to a unit.
	Width, Height int
	Scale         float64
	// DPI is pixels to a printed inch, or 0 for a picture with no print size.
	DPI float64
	// Lang is the BCP 47 tag of its words, or empty.
	Lang string
	// Stamp is one line of printable ASCII that the file must carry and give back.
	Stamp string
	// Progress is never nil, and is called from one goroutine at a time.
	Progress func(done, total int)
}

// An Item is a Shape, Text, Use, Grid or Patch; no other package can add a kind.
// A switch that draws items ends by panicking with Unhandled.
type Item interface {
	// Bounds holds all of the item's ink.
	Bounds() Box
	sealed()
}

func (Shape) sealed() {}
func (Text) sealed()  {}
func (Use) sealed()   {}
func (Grid) sealed()  {}
func (Patch) sealed() {}

// Unhandled describes the bug of a back end that meets a kind of item which it cannot draw.
func Unhandled(item Item) error { return fmt.Errorf("no case for a %T", item) }

// A Shape is a path, filled and then stroked. Strokes have round ends and corners.
type Shape struct {
	Path         Path
	Fill, Stroke Color
	Width        float64
}

// Bounds implements Item.
func (s Shape) Bounds() Box { return s.Path.Bounds().Grow(s.Width / 2) }

// Text is one line, with its baseline starting at At.
type Text struct {
	At    Point
	Size  float64
	Color Color
	Run   typeface.Run
}

// Width returns the length of the line.
func (t Text) Width() float64 { return t.Run.Width * t.Size }

// Bounds implements Item, with room for any accent or tail.
func (t Text) Bounds() Box {
	return Box{t.At.Add(0, -t.Size), t.At.Add(t.Width(), 0)}.Grow(t.Size / 2)
}

// Place returns the transform that takes a glyph's Outline to its place.
func (t Text) Place(glyph typeface.Glyph) Transform {
	return Transform{A: t.Size, D: t.Size, E: t.At.X + glyph.X*t.Size, F: t.At.Y + glyph.Y*t.Size}
}

// A Use draws a group. Its transform may move, turn and scale evenly, but not
// stretch. A group that is used more than once is a symbol: back ends draw or
// store it once, so reuse the pointer for whatever repeats.
type Use struct {
	Group     *Group
	Transform Transform
}

// Bounds implements Item.
func (u Use) Bounds() Box { return u.Transform.Cover(u.Group.Bounds()) }

// A Grid is a field of symbols at one byte a cell, for pictures with thousands
// of them. The symbols are all of one size, and keep their ink inside it.
type Grid struct {
	At      Point
	Columns int
	// Cells holds an index into Symbols for each cell, row by row.
	Cells   []uint8
	Symbols []*Group
	// Fill lies behind the cells. A grid over other items is drawn much faster with one.
	Fill Color
}

// Rows returns the number of rows.
func (g Grid) Rows() int { return len(g.Cells) / g.Columns }

// Corner returns the top left corner of a cell.
func (g Grid) Corner(row, column int) Point {
	return g.At.Add(float64(column)*g.Symbols[0].Width, float64(row)*g.Symbols[0].Height)
}

// Bounds implements Item.
func (g Grid) Bounds() Box { return Box{g.At, g.Corner(g.Rows(), g.Columns)} }

// Items yields the grid as plain items: its fill, then a Use for each cell.
func (g Grid) Items() iter.Seq[Item] {
	return func(yield func(Item) bool) {
		b := g.Bounds()
		if g.Fill.Visible && !yield(Shape{Path: Rect(b.Min.X, b.Min.Y, b.Max.X-b.Min.X, b.Max.Y-b.Min.Y), Fill: g.Fill}) {
			return
		}
		for i, symbol := range g.Cells {
			corner := g.Corner(i/g.Columns, i%g.Columns)
			if !yield(Use{g.Symbols[symbol], Move(corner.X, corner.Y)}) {
				return
			}
		}
	}
}
