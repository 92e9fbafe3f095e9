// Package raster turns scenes into pixels, and is the only importer of gg.
//
// gg draws each distinct symbol and glyph once, as a sprite. The picture is
// then composed in bands of rows, which are deflated in parallel and streamed
// out, so that memory follows the width and not the area. On the 42-glass
// poster that is over 20 times as fast as gg and image/png used plainly.
package raster

import (
	"image"
	"math"
	"sync"

	"puzzlepress/internal/ordered"
	"puzzlepress/render/scene"
	"puzzlepress/render/typeface"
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

// In a large picture, a shape with a longer side than this becomes a polygon,
// and a symbol that has no sprite is taken apart into its shapes.
const leastPolygon, leastTakenApart = 128, 512

type planner struct {
	plan
	uses    map[*scene.Group]int
	ink     map[*scene.Group]scene.Box
	hasher  *hasher
	sprites map[spriteKey]*sprite
	rings   map[ringsKey][][]scene.Point
	sums    summedAreas
	budget  int // of spritePixels
}

type glyphKey struct {
	glyph typeface.Glyph
	color scene.Color
}

// A ringsKey's transform does not shift. Its width is that of a stroke, or 0 for a fill.
type ringsKey struct {
	first     *scene.Segment
	length    int
	transform scene.Transform
	width     float64
}

func newPlan(s *scene.Scene, out scene.Output, h *hasher) *plan {
	p := planner{
		plan:    plan{size: image.Pt(out.Width, out.Height), background: s.Background},
		ink:     map[*scene.Group]scene.Box{},
		hasher:  h,
		sprites: map[spriteKey]*sprite{},
		rings:   map[ringsKey][][]scene.Point{},
		sums:    summedAreas{},
		budget:  spritePixels,
	}
	_, p.uses = s.Root.Uses()
	p.add(scene.Use{Group: s.Root, Transform: scene.Scale(1)}, scene.Scale(out.Scale))
	return &plan{size: p.size, background: p.background, pieces: p.pieces}
}

func (p *planner) add(item scene.Item, t scene.Transform) {
	boxed := item
	switch item := item.(type) {
	case scene.Shape:
		p.addShape(item, &placed{boxed, t})
	case scene.Text:
		for _, glyph := range item.Run.Glyphs {
			p.addSymbol(p.glyph(glyph, item.Color), item.Place(glyph).Then(t))
		}
	case scene.Use:
		t = item.Transform.Then(t)
		if p.uses[item.Group] > 1 {
			p.addSymbol(item.Group, t)
		} else {
			p.addItems(item.Group, t)
		}
	case scene.Grid:
		if tiles := p.tiling(item, t); tiles != nil {
			p.pieces = append(p.pieces, piece{bounds: tiles.bounds(), placed: &placed{item, t}, tiling: tiles})
			return
		}
		for inner := range item.Items() {
			p.add(inner, t)
		}
	default:
		panic(scene.Unhandled(item))
	}
}

func (p *planner) addItems(g *scene.Group, t scene.Transform) {
	for _, item := range g.Items {
		p.add(item, t)
	}
}

func (p *planner) addShape(s scene.Shape, where *placed) {
	t := where.transform
	whole := piece{bounds: pixels(t.Cover(s.Bounds())), placed: where}
	if !p.large() || longerSide(whole.bounds) <= leastPolygon || len(s.Path) == 0 {
		p.pieces = append(p.pieces, whole)
		return
	}
	addPolygon := func(color scene.Color, width float64) {
		key := ringsKey{&s.Path[0], len(s.Path), scene.Transform{A: t.A, B: t.B, C: t.C, D: t.D}, width}
		rings, known := p.rings[key]
		if !known && width > 0 {
			rings = flattenStroke(s.Path, key.transform, width*t.Factor())
		} else if !known {
			rings = flatten(s.Path, key.transform)
		}
		p.rings[key], whole.polygon = rings, &polygon{rings, scene.Pt(t.E, t.F), color}
		p.pieces = append(p.pieces, whole)
	}
	if s.Fill.Visible {
		addPolygon(s.Fill, 0)
	}
	if s.Stroke.Visible && s.Width > 0 {
		addPolygon(s.Stroke, s.Width)
	}
}

func longerSide(r image.Rectangle) int { return max(r.Dx(), r.Dy()) }

func area(r image.Rectangle) int { return r.Dx() * r.Dy() }

func (p *planner) glyph(glyph typeface.Glyph, color scene.Color) *scene.Group {
	key := glyphKey{typeface.Glyph{Face: glyph.Face, ID: glyph.ID}, color}
	symbol := p.hasher.glyphs[key]
	if symbol == nil {
		symbol = new(scene.Group)
		symbol.Fill(scene.Outline(glyph), color)
		p.hasher.glyphs[key] = symbol
	}
	return symbol
}

func (p *planner) addSymbol(symbol *scene.Group, t scene.Transform) {
	ink, ok := p.ink[symbol]
	if !ok {
		ink = symbol.Bounds()
		p.ink[symbol] = ink
	}
	if ink.Empty() {
		return
	}
	// A small symbol needs placing to a quarter of a pixel; a large one does not, and would need many sprites.
	bounds := pixels(t.Cover(ink))
	phases := 4.0
	if longerSide(bounds) > 192 {
		phases = 1
	} else if longerSide(bounds) > 64 {
		phases = 2
	}
	x, y := scene.Round(t.E*phases)/phases, scene.Round(t.F*phases)/phases
	at := image.Pt(int(math.Floor(x)), int(math.Floor(y)))
	key := spriteKey{symbol: symbol, transform: t}
	key.transform.E, key.transform.F = x-float64(at.X), y-float64(at.Y)
	key.window = pixels(key.transform.Cover(ink))
	broad := p.large() && longerSide(bounds) > leastTakenApart
	switch {
	case broad && p.uses[symbol] == 2: // such as a long row, whose own symbols are quicker to copy than to paint
		p.addItems(symbol, t)
	case p.sprites[key] != nil || area(bounds) <= min(p.budget, spritePixels/4):
		p.pieces = append(p.pieces, piece{bounds: key.window.Add(at), sprite: p.sprite(key)})
	case broad:
		p.addItems(symbol, t)
	default:
		p.pieces = append(p.pieces, piece{bounds: bounds, placed: &placed{scene.Use{Group: symbol, Transform: scene.Scale(1)}, t}})
	}
}

func (p *planner) sprite(key spriteKey) *sprite {
	s := p.sprites[key]
	if s == nil {
		s = sharedSprite(p.hasher, key)
		p.sprites[key] = s
		p.budget -= area(key.window)
	}
	return s
}
