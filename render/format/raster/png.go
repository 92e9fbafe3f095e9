package raster

import (
	"bytes"
	"context"
	"encoding/binary"
	"hash/adler32"
	"hash/crc32"
	"io"
	"math"
	"sync"

	"github.com/klauspost/compress/flate"

	"puzzlepress/internal/ordered"
	"puzzlepress/render/format"
	"puzzlepress/render/scene"
)

// PNG's colour types.
const (
	colorRGB     = 2
	colorIndexed = 3
	colorRGBA    = 6
)

// WritePNG streams a scene as a PNG: with a palette where that does not show, else in true colour.
func WritePNG(ctx context.Context, w io.Writer, s *scene.Scene, out scene.Output) error {
	p, weights := newPlan(s, out, newHasher()), format.NewColumnWeights(out.Width)
	defer p.release()
	indexed, err := p.indexed(ctx, weights)
	if err != nil {
		return err
	}
	file := newChunkWriter(w)
	scanlines := func(buffer []byte, c *canvas, i int) ([]byte, uint64) { return p.scanlines(buffer, c, i, weights) }
	switch {
	case indexed != nil:
		scanlines = indexed.scanlines
		file.header(s, out, colorIndexed)
		file.palette(indexed.colors)
	case s.Background.Visible:
		file.header(s, out, colorRGB)
	default:
		file.header(s, out, colorRGBA)
	}

	level := 4
	if indexed != nil && indexed.tilings != nil {
		level = flate.BestSpeed // a tiling is all long repeats, which any level finds
	}

	// Bands are deflated apart and end on a byte, so that they join into one zlib stream.
	sum, pixelSum := adler32.Checksum(nil), format.SizeTerm(p.size)
	last := p.bands() - 1
	err = ordered.Run(ctx, p.bands(), func() ordered.Worker {
		var work *bandWork
		return ordered.Worker{
			Do: func(i int) error {
				work = bandPool.Get().(*bandWork)
				work.lines, work.pixelSum = scanlines(work.lines, &work.canvas, i)
				return work.deflate(level, i == 0, i == last)
			},
			Deliver: func(i int) error {
				defer bandPool.Put(work)
				sum = joinAdler32(sum, work.sum, len(work.lines))
				pixelSum += work.pixelSum
				if i == last {
					work.packed.Write(binary.BigEndian.AppendUint32(nil, sum))
				}
				file.chunk("IDAT", work.packed.Bytes())
				out.Progress(i+1, last+1)
				return file.err
			},
		}
	})
	if err != nil {
		return err
	}
	return file.end(pixelSum)
}

// bandWork is the buffers of one band, which are too large to make anew for each small figure of a site.
type bandWork struct {
	canvas   canvas
	lines    []byte
	sum      uint32
	pixelSum uint64
	packed   bytes.Buffer
	// deflaters holds one for each level of compression.
	deflaters [flate.BestCompression + 1]*flate.Writer
}

var bandPool = sync.Pool{New: func() any { return new(bandWork) }}

func (b *bandWork) deflate(level int, first, last bool) (err error) {
	b.sum = adler32.Checksum(b.lines)
	b.packed.Reset()
	if first {
		b.packed.WriteString("\x78\x5e") // zlib's header
	}
	if b.deflaters[level] == nil {
		b.deflaters[level], err = flate.NewWriter(nil, level)
		if err != nil {
			return err
		}
	}
	deflater := b.deflaters[level]
	deflater.Reset(&b.packed)
	if _, err := deflater.Write(b.lines); err != nil {
		return err
	}
	if last {
		return deflater.Close()
	}
	return deflater.Flush()
}

// joinAdler32 returns the checksum of two runs of bytes, from theirs and the length of the second.
func joinAdler32(first, second uint32, length int) uint32 {
	const prime = 65521
	carried := uint64(first&0xffff) + prime - 1
	low := (carried + uint64(second&0xffff)) % prime
	high := (uint64(first>>16) + uint64(second>>16) + uint64(length)%prime*carried) % prime
	return uint32(high<<16 | low)
}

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

const signature = "\x89PNG\r\n\x1a\n"

// A chunkWriter writes the chunks of a PNG file, and keeps its first error.
type chunkWriter struct {
	w   format.Checker
	err error
}

func newChunkWriter(w io.Writer) *chunkWriter { return &chunkWriter{w: format.Checker{To: w}} }

func (c *chunkWriter) write(data []byte) {
	if c.err == nil {
		_, c.err = c.w.Write(data)
	}
}

func (c *chunkWriter) chunk(kind string, data []byte) {
	c.write(append(words(len(data)), kind...))
	c.write(data)
	c.write(binary.BigEndian.AppendUint32(nil, crc32.Update(crc32.ChecksumIEEE([]byte(kind)), crc32.IEEETable, data)))
}

// header writes all that comes before the palette or the pixels.
func (c *chunkWriter) header(s *scene.Scene, out scene.Output, colorType byte) {
	c.write([]byte(signature))
	c.chunk("IHDR", append(words(out.Width, out.Height), 8, colorType, 0, 0, 0))
	c.chunk("sRGB", []byte{0})
	if out.DPI > 0 {
		perMetre := int(math.Round(out.DPI / 0.0254))
		c.chunk("pHYs", append(words(perMetre, perMetre), 1))
	}
	c.chunk("tEXt", []byte(format.StampChunk+out.Stamp))
	for _, text := range [][2]string{{"Title", s.Title}, {"Description", s.Alt}} {
		if text[1] != "" {
			c.chunk("iTXt", []byte(text[0]+"\x00\x00\x00\x00\x00"+text[1]))
		}
	}
}

// end writes all that comes after the pixels, given their sum.
func (c *chunkWriter) end(pixels uint64) error {
	lead := string(words(len(format.CheckChunk)+format.CheckLength)) + "tEXt" + format.CheckChunk
	c.chunk("tEXt", []byte(format.CheckChunk+c.w.Line(lead, pixels)))
	c.chunk("IEND", nil)
	return c.err
}

func (c *chunkWriter) palette(colors []shade) {
	var rgb, alpha []byte
	clearest := byte(0xff)
	for _, color := range colors {
		pixel := color.unpremultiplied().bytes()
		rgb, alpha, clearest = append(rgb, pixel[:3]...), append(alpha, pixel[3]), min(clearest, pixel[3])
	}
	c.chunk("PLTE", rgb)
	if clearest < 0xff {
		c.chunk("tRNS", alpha)
	}
}

// words returns numbers as PNG stores them.
func words(numbers ...int) []byte {
	var data []byte
	for _, n := range numbers {
		data = binary.BigEndian.AppendUint32(data, uint32(n))
	}
	return data
}
