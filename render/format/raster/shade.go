package raster

import (
	"encoding/binary"

	"puzzlepress/render/scene"
)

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
