package raster

import (
	"encoding/binary"
	"image"
	"sync"

	"puzzlepress/render/scene"
)

// A sprite is a symbol or a glyph that gg draws once, to be copied wherever it appears.
type sprite struct {
	// window is where its pixels lie, from the pixel that it is placed on.
	window image.Rectangle
	pixels func() *canvas
	// hash is of what it shows.
	hash uint64
}

// A spriteKey says what a sprite shows. Its transform shifts by less than a pixel.
type spriteKey struct {
	symbol    *scene.Group
	transform scene.Transform
	window    image.Rectangle
	fill      scene.Color
}

// spriteCache lets the frames of an animation, and the figures of a site, share their letters and symbols.
var spriteCache struct {
	sync.Mutex
	byHash map[uint64]*sprite
	pixels int
}

// sharedSprite is newSprite, unless a recent picture had the same.
func sharedSprite(h *hasher, key spriteKey) *sprite {
	hash := foldTransform(h.group(key.symbol)+uint64(shadeOf(key.fill)), key.transform)
	hash = fold(hash, float64(key.window.Dx()), float64(key.window.Dy()))
	spriteCache.Lock()
	defer spriteCache.Unlock()
	s := spriteCache.byHash[hash]
	if s == nil {
		const overhead = 256 // of a sprite, in pixels
		spriteCache.pixels += area(key.window) + overhead
		if spriteCache.byHash == nil || spriteCache.pixels > spritePixels {
			spriteCache.byHash, spriteCache.pixels = map[uint64]*sprite{}, area(key.window)
		}
		s = newSprite(key)
		s.hash, spriteCache.byHash[hash] = hash, s
	}
	return s
}

// newSprite draws nothing until a band needs the pixels.
func newSprite(key spriteKey) *sprite {
	return &sprite{window: key.window, pixels: sync.OnceValue(func() *canvas {
		c := new(canvas)
		c.open(key.window, key.fill)
		c.draw(scene.Use{Group: key.symbol, Transform: scene.Scale(1)}, key.transform)
		c.held = pens{}
		return c
	})}
}

// paint lays the sprite over the canvas.
func (s *sprite) paint(c *canvas, at image.Point) {
	part := s.window.Add(at).Intersect(c.window)
	if part.Empty() {
		return
	}
	from := s.pixels()
	for y := part.Min.Y; y < part.Max.Y; y++ {
		over(c.row(y, part.Min.X, part.Max.X), from.row(y-at.Y, part.Min.X-at.X, part.Max.X-at.X))
	}
}

// over lays one row of premultiplied pixels on another. Most are clear or
// solid, and skipping their arithmetic is what makes it faster than draw.Draw.
func over(dst, src []byte) {
	for i := 0; i+4 <= len(src); i += 4 {
		for i+20 <= len(src) && binary.LittleEndian.Uint64(src[i:])|binary.LittleEndian.Uint64(src[i+8:]) == 0 {
			i += 16
		}
		s := binary.LittleEndian.Uint32(src[i:])
		switch rest := 0xff - s>>24; rest {
		case 0xff:
		case 0:
			binary.LittleEndian.PutUint32(dst[i:], s)
		default:
			for k := i; k < i+4; k++ {
				dst[k] = uint8(min(0xff, uint32(src[k])+(uint32(dst[k])*rest+127)/0xff))
			}
		}
	}
}
