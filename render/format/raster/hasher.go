package raster

import (
	"hash/maphash"
	"math"
	"sync"

	"puzzlepress/render/scene"
)

// A hasher hashes the items of one picture or frame by what they draw, since each builds its own.
// Unlike a scene's digest it rounds nothing, and its hashes mean nothing outside one process.
type hasher struct {
	groups map[*scene.Group]uint64
	// glyphs saves the planner from loading their outlines for each frame.
	glyphs map[glyphKey]*scene.Group
}

var hashSeed = sync.OnceValue(maphash.MakeSeed)

func newHasher() *hasher {
	return &hasher{map[*scene.Group]uint64{}, map[glyphKey]*scene.Group{}}
}

// nextFrame lets go of the last one.
func (h *hasher) nextFrame() {
	const mostGlyphs = 2000 // text that fades has new ones in every frame
	clear(h.groups)
	if len(h.glyphs) > mostGlyphs {
		clear(h.glyphs)
	}
}

func scramble(v uint64) uint64 {
	v *= 0x9e3779b97f4a7c15
	return v ^ v>>29
}

func fold(hash uint64, values ...float64) uint64 {
	for _, v := range values {
		bits := math.Float64bits(v)
		hash = scramble(hash + bits ^ bits>>32 + 1)
	}
	return hash
}

func foldTransform(hash uint64, t scene.Transform) uint64 {
	return fold(hash, t.A, t.B, t.C, t.D, t.E, t.F)
}

func (h *hasher) group(g *scene.Group) uint64 {
	hash, known := h.groups[g]
	if !known {
		hash = fold(0, g.Width, g.Height)
		for _, item := range g.Items {
			hash = scramble(hash + h.item(item))
		}
		h.groups[g] = hash
	}
	return hash
}

func (h *hasher) item(item scene.Item) (hash uint64) {
	switch item := item.(type) {
	case scene.Shape:
		hash = fold(uint64(shadeOf(item.Fill))<<32|uint64(shadeOf(item.Stroke)), item.Width)
		for _, s := range item.Path {
			hash = fold(hash+uint64(s.Op), s.C1.X, s.C1.Y, s.C2.X, s.C2.Y, s.To.X, s.To.Y)
		}
	case scene.Text:
		hash = fold(uint64(shadeOf(item.Color)), item.At.X, item.At.Y, item.Size)
		for _, glyph := range item.Run.Glyphs {
			hash = fold(hash+maphash.String(hashSeed(), glyph.Face.Name), float64(glyph.ID), glyph.X, glyph.Y)
		}
	case scene.Use:
		hash = foldTransform(h.group(item.Group), item.Transform)
	case scene.Grid:
		hash = fold(maphash.Bytes(hashSeed(), item.Cells)+uint64(shadeOf(item.Fill)), item.At.X, item.At.Y, float64(item.Columns))
		for _, symbol := range item.Symbols {
			hash = scramble(hash + h.group(symbol))
		}
	default:
		panic(scene.Unhandled(item))
	}
	return hash
}
