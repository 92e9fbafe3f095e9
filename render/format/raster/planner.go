package raster

import (
	"image"
	"math"

	"puzzlepress/render/scene"
	"puzzlepress/render/typeface"
)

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
	switch {
	case p.sprites[key] != nil || area(bounds) <= min(p.budget, spritePixels/4):
		p.pieces = append(p.pieces, piece{bounds: key.window.Add(at), sprite: p.sprite(key)})
	case p.large() && longerSide(bounds) > leastTakenApart:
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
