package raster

import (
	"bytes"
	"encoding/binary"

	"puzzlepress/render/format"
)

// PNG's filters, the first byte of a scanline.
const (
	filterNone = 0
	filterUp   = 2
)

// scanlines returns a band as true-colour PNG scanlines, with alpha if the picture has no background, and its sum.
// Each but the first is its difference from the one above, which in flat art is mostly zeros.
func (p *plan) scanlines(buffer []byte, c *canvas, i int, weights format.ColumnWeights) (lines []byte, sum uint64) {
	band, size := p.band(i), 4*p.size.X
	if p.background.Visible {
		size = 3 * p.size.X
	}
	buffer, c = resize(buffer, (1+size)*band.Dy()), p.painted(c, i)
	var above []byte
	for y := band.Min.Y; y < band.Max.Y; y++ {
		pixels, line := c.row(y, 0, p.size.X), buffer[(y-band.Min.Y)*(1+size):][:1+size]
		if !p.background.Visible {
			unpremultiply(pixels)
		}
		sum += weights.Pixels(pixels) * format.RowWeight(y)
		if p.background.Visible {
			pixels = dropAlpha(pixels)
		}
		if above == nil {
			line[0] = filterNone
			copy(line[1:], pixels)
		} else {
			line[0] = filterUp
			subtract(line[1:], pixels, above)
		}
		above = pixels
	}
	return buffer, sum
}

// dropAlpha packs pixels to three bytes each, in place.
func dropAlpha(pixels []byte) []byte {
	from, to := 0, 0
	for ; from+8 <= len(pixels); from, to = from+8, to+6 {
		pair := binary.LittleEndian.Uint64(pixels[from:])
		binary.LittleEndian.PutUint64(pixels[to:], pair&0xffffff|pair>>32<<24)
	}
	if from < len(pixels) {
		to += copy(pixels[to:], pixels[from:from+3])
	}
	return pixels[:to]
}

// unpremultiply divides the colour of each pixel by its alpha, in place.
func unpremultiply(pixels []byte) {
	for i := 0; i < len(pixels); i += 4 {
		if a := uint32(pixels[i+3]); a != 0 && a != 0xff {
			for k := i; k < i+3; k++ {
				pixels[k] = uint8(min(0xff, (uint32(pixels[k])*0xff+a/2)/a))
			}
		}
	}
}

// subtract sets dst to a - b, byte by byte, eight at a time.
func subtract(dst, a, b []byte) {
	if bytes.Equal(a, b) {
		clear(dst)
		return
	}
	const high = 0x8080808080808080
	i := 0
	for ; i+8 <= len(a); i += 8 {
		x, y := binary.LittleEndian.Uint64(a[i:]), binary.LittleEndian.Uint64(b[i:])
		binary.LittleEndian.PutUint64(dst[i:], ((x|high)-(y&^high))^((x^^y)&high))
	}
	for ; i < len(a); i++ {
		dst[i] = a[i] - b[i]
	}
}
