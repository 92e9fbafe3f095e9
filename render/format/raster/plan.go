// Package raster turns scenes into pixels, and is the only importer of gg.
//
// gg draws each distinct symbol and glyph once, as a sprite. The picture is
// then composed in bands of rows, which are deflated in parallel and streamed
// out, so that memory follows the width and not the area. On the 42-glass
// poster that is over 20 times as fast as gg and image/png used plainly.
package raster

import (
	"image"
	"sync"

	"puzzlepress/internal/ordered"
	"puzzlepress/render/scene"
)

const (
	// bandPixels fixes the bands by the width alone, so that the bytes do not depend on the number of cores.
	bandPixels = 400_000
	// spritePixels bounds the sprites of one picture. Past it, symbols are drawn in place.
	spritePixels = 4_000_000
	// keptPixels is the largest picture that is held whole.
	keptPixels = 2_500_000
)

// A plan is a scene as a flat list of what to paint, in pixels.
type plan struct {
	size       image.Point
	background scene.Color
	pieces     []piece
	// moving is for a frame of an animation.
	moving bool
	// kept holds the bands of a small picture from the search for its palette, so that none is painted twice.
	kept []*canvas
}

// A piece is a sprite, or else a placed item. That is painted by its tiling or its polygon if it has one, or else by gg.
type piece struct {
	bounds  image.Rectangle
	sprite  *sprite
	placed  *placed
	tiling  *tiling
	polygon *polygon
}

type placed struct {
	item      scene.Item
	transform scene.Transform
}

// Memory returns about how many bytes it takes to write a still.
func Memory(out scene.Output) int64 {
	area := int64(out.Width) * int64(out.Height)
	return 2<<20 + 4*min(area, spritePixels+keptPixels) + 12*min(area, ordered.MostWorkers*bandPixels)
}

// large reports whether the picture is painted squeezed, with its large shapes as polygons.
func (p *plan) large() bool { return int64(p.size.X)*int64(p.size.Y) > keptPixels }

func (p *plan) bandHeight() int { return min(max(bandPixels/p.size.X, 4), 256) }

func (p *plan) bands() int { return (p.size.Y + p.bandHeight() - 1) / p.bandHeight() }

func (p *plan) band(i int) image.Rectangle {
	return image.Rect(0, i*p.bandHeight(), p.size.X, min((i+1)*p.bandHeight(), p.size.Y))
}

var canvasPool = sync.Pool{New: func() any { return new(canvas) }}

// painted returns band i with every piece on it: on a kept canvas, or else on c.
func (p *plan) painted(c *canvas, i int) *canvas {
	if p.kept != nil {
		if p.kept[i] != nil {
			return p.kept[i]
		}
		c = canvasPool.Get().(*canvas)
		p.kept[i] = c
	}
	p.paint(c, p.band(i))
	return c
}

// release gives up the kept bands.
func (p *plan) release() {
	for _, c := range p.kept {
		if c != nil {
			canvasPool.Put(c)
		}
	}
}

// paint opens the canvas on a window, and paints all that shows in it.
func (p *plan) paint(c *canvas, window image.Rectangle) {
	p.paintSqueezed(c, window, p.pieces)
	if len(c.squeeze.gaps) == 0 {
		return
	}
	narrow := canvas{window: c.window, image: c.image}
	c.image, c.spare = image.RGBA{Pix: c.spare}, narrow.image.Pix
	c.move(window)
	for y := window.Min.Y; y < window.Max.Y; y++ {
		c.squeeze.spread(c.row(y, window.Min.X, window.Max.X), narrow.row(y, window.Min.X, narrow.window.Max.X), 4)
	}
}

// paintSqueezed paints some of the pieces. In a large picture it leaves the canvas narrower than the window.
func (p *plan) paintSqueezed(c *canvas, window image.Rectangle, pieces []piece) {
	narrow := window
	c.squeeze.gaps = c.squeeze.gaps[:0]
	if p.large() {
		narrow = c.squeeze.fit(window, pieces)
	}
	c.open(narrow, p.background)
	c.spans = p.moving || p.large()
	for _, piece := range pieces {
		if !piece.bounds.Overlaps(window) {
			continue
		} else if piece.polygon != nil {
			piece.polygon.paint(c)
			continue
		}
		// No column is dropped inside the piece, so the window can move instead of it.
		c.window = narrow.Add(image.Pt(c.squeeze.shift(piece.bounds.Min.X), 0))
		switch {
		case piece.sprite != nil:
			piece.sprite.paint(c, piece.bounds.Min.Sub(piece.sprite.window.Min))
		case piece.tiling != nil:
			piece.tiling.paint(c)
		default:
			c.draw(piece.placed.item, piece.placed.transform)
		}
		c.window = narrow
	}
}
