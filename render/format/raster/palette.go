package raster

import (
	"encoding/binary"
	"math/bits"

	"puzzlepress/render/scene"
)

// A palette is at most 256 colours, of a PNG or of one frame of a GIF.
type palette struct {
	colors []shade
	// reach holds, for each level of red, green and blue, the colours that may stand for it.
	reach [3][256]indexSet
}

// An indexSet is some of the 256 indices of a palette.
type indexSet [4]uint64

func (p *palette) reset() { p.colors, p.reach = p.colors[:0], [3][256]indexSet{} }

// add gives the palette a colour, which may stand for shades whose red, green and blue are off by so much.
// It reports false if the palette is full.
func (p *palette) add(s shade, slack [3]int) bool {
	i := len(p.colors)
	if i == 256 {
		return false
	}
	for channel, by := range slack {
		level := int(s.bytes()[channel])
		for v := max(level-by, 0); v <= min(level+by, 255); v++ {
			p.reach[channel][v][i/64] |= 1 << (i % 64)
		}
	}
	p.colors = append(p.colors, s)
	return true
}

// nearest finds the closest colour that may stand for a shade. Its distance is over 255 if there is none.
func (p *palette) nearest(s shade) (index byte, distance int) {
	red, green, blue, distance := &p.reach[0][byte(s)], &p.reach[1][byte(s>>8)], &p.reach[2][byte(s>>16)], 256
	for word := range red {
		for set := red[word] & green[word] & blue[word]; set != 0; set &= set - 1 {
			i := 64*word + bits.TrailingZeros64(set)
			if d := s.distance(p.colors[i]); d < distance {
				index, distance = byte(i), d
			}
		}
	}
	return index, distance
}

// A shade is a premultiplied pixel, with red in its low byte.
type shade uint32

func (s shade) bytes() [4]byte { return [4]byte{byte(s), byte(s >> 8), byte(s >> 16), byte(s >> 24)} }

func (s shade) distance(t shade) int {
	most := 0
	for ; s|t != 0; s, t = s>>8, t>>8 {
		d := int(s&0xff) - int(t&0xff)
		most = max(most, d, -d)
	}
	return most
}

// runLength returns the shade that a row of pixels starts with, and how many in a row have it.
func runLength(row []byte) (shade, int) {
	first := binary.LittleEndian.Uint32(row)
	n := 4
	for pair := uint64(first) * (1<<32 + 1); n+8 <= len(row) && binary.LittleEndian.Uint64(row[n:]) == pair; {
		n += 8
	}
	if n < len(row) && binary.LittleEndian.Uint32(row[n:]) == first {
		n += 4
	}
	return shade(first), n / 4
}

func shadeAt(pixels []byte, offset int) shade {
	return shade(binary.LittleEndian.Uint32(pixels[offset:]))
}

func shadeOf(c scene.Color) shade {
	if !c.Visible {
		return 0
	}
	return shade(c.R) | shade(c.G)<<8 | shade(c.B)<<16 | 0xff<<24
}

func (s shade) unpremultiplied() shade {
	pixel := s.bytes()
	unpremultiply(pixel[:])
	return shadeAt(pixel[:], 0)
}
