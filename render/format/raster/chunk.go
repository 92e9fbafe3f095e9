package raster

import (
	"encoding/binary"
	"hash/crc32"
	"io"
	"math"

	"puzzlepress/render/format"
	"puzzlepress/render/scene"
)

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
