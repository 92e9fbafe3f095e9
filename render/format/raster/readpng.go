package raster

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"hash"
	"hash/crc32"
	"image"
	"io"
	"strings"

	"github.com/klauspost/compress/zlib"

	"puzzlepress/internal/limit"
	"puzzlepress/render/format/check"
)

// A chunkReader reads a PNG a chunk at a time, and verifies each. It keeps its first error.
type chunkReader struct {
	in   *bufio.Reader
	err  error
	kind string
	data io.LimitedReader
	crc  hash.Hash32
	// corrupt is whether any chunk so far has failed its checksum.
	corrupt bool
}

// newChunkReader is at the first chunk.
func newChunkReader(r io.Reader) *chunkReader {
	c := &chunkReader{in: bufio.NewReader(r), crc: crc32.NewIEEE()}
	_, c.err = c.in.Discard(len(signature))
	c.start()
	return c
}

func (c *chunkReader) read(r io.Reader, n int) (data []byte) {
	if c.err != nil {
		return make([]byte, n)
	}
	data, c.err = readBytes(r, n)
	return data
}

func (c *chunkReader) start() {
	head := c.read(c.in, 8)
	c.crc.Reset()
	c.crc.Write(head[4:])
	c.kind, c.data = string(head[4:]), io.LimitedReader{R: io.TeeReader(c.in, c.crc), N: int64(binary.BigEndian.Uint32(head))}
}

// next moves on a chunk. After the last, kind is "".
func (c *chunkReader) next() {
	if c.err == nil {
		_, c.err = io.Copy(io.Discard, &c.data)
	}
	if stored := c.read(c.in, 4); c.err == nil && binary.BigEndian.Uint32(stored) != c.crc.Sum32() {
		c.corrupt = true
	}
	if c.kind == "IEND" {
		c.kind = ""
	} else {
		c.start()
	}
}

func (c *chunkReader) more() bool { return c.err == nil && c.kind != "" }

// Read gives the pixel data of one frame, which may run over many chunks.
func (c *chunkReader) Read(b []byte) (int, error) {
	for c.data.N == 0 && c.err == nil {
		if head, _ := c.in.Peek(12); len(head) < 12 || string(head[8:]) != c.kind {
			return 0, io.EOF
		}
		c.next()
		c.skipSequence()
	}
	if c.err != nil {
		return 0, c.err
	}
	return c.data.Read(b)
}

func (c *chunkReader) skipSequence() {
	if c.kind == "fdAT" {
		c.read(&c.data, 4)
	}
}

// text returns a text chunk of ours, in any of the forms that another program may have given it, or "".
func (c *chunkReader) text(keyword string) string {
	if c.kind != "tEXt" && c.kind != "zTXt" && c.kind != "iTXt" || c.data.N > limit.Stamp {
		return ""
	}
	if head, _ := c.in.Peek(len(keyword)); string(head) != keyword {
		return ""
	}
	var chunk bytes.Buffer
	_, c.err = io.CopyN(&chunk, &c.data, c.data.N)
	data, _ := bytes.CutPrefix(chunk.Bytes(), []byte(keyword))
	// The flags before the text say how it is deflated, and that it is in no language.
	packed, ok := bytes.CutPrefix(data, []byte("\x01\x00\x00\x00"))
	if !ok && c.kind != "zTXt" {
		return string(bytes.TrimLeft(data, "\x00"))
	}
	var text strings.Builder
	if inflater, err := zlib.NewReader(bytes.NewReader(bytes.TrimLeft(packed, "\x00"))); err == nil {
		_, _ = io.Copy(&text, io.LimitReader(inflater, limit.Stamp)) // a text that is cut short will not parse
	}
	return text.String()
}

// ReadPNGStamp returns the stamp of a PNG or APNG, or "" if it has none.
func ReadPNGStamp(r io.Reader) (string, error) {
	// Ours comes before the pixels, but an optimiser may have moved it after them.
	c := newChunkReader(r)
	for ; c.more(); c.next() {
		if stamp := c.text(stampKey); stamp != "" {
			return stamp, c.err
		}
	}
	return "", c.err
}

// ReadPNG reads a whole PNG or APNG, and sums what it shows if asked.
func ReadPNG(file *io.SectionReader, pixels bool) (found check.Found, err error) {
	var d pngDecoder
	c := newChunkReader(file)
	for ; c.more(); c.next() {
		if found.Note(c.text(checkKey)); !pixels {
			continue
		}
		switch c.kind {
		case "IDAT", "fdAT":
			c.skipSequence()
			found.Pixels, err = d.frame(c)
		case "IHDR", "PLTE", "tRNS", "acTL", "fcTL":
			err = d.configure(c.kind, c.read(&c.data, int(min(c.data.N, 3*256))))
		}
		if err != nil {
			return found, err
		}
	}
	if c.corrupt {
		return found, errMalformed
	}
	return found, c.err
}

// configure takes in a chunk that says how to read the pixels.
func (d *pngDecoder) configure(kind string, data []byte) (err error) {
	word := func(i int) int { return int(binary.BigEndian.Uint32(data[4*i:]) &^ (3 << 30)) }
	switch {
	case kind == "IHDR" && len(data) == 13 && d.bits == 0:
		d.size, d.depth, d.colorType, d.interlaced = image.Pt(word(0), word(1)), int(data[8]), data[9], data[12] != 0
		d.bits = d.depth * map[byte]int{colorGray: 1, colorRGB: 3, colorIndexed: 1, colorGrayAlpha: 2, colorRGBA: 4}[d.colorType]
		if max(d.size.X, d.size.Y) > limit.Side {
			return check.ErrUnlike
		} else if d.depth > 16 || d.depth&(d.depth-1) != 0 || d.depth < 8 && d.bits != d.depth {
			return errMalformed
		}
	case kind == "PLTE":
		for i := range len(data) / 3 {
			d.palette[i] = shade(data[3*i]) | shade(data[3*i+1])<<8 | shade(data[3*i+2])<<16 | 0xff<<24
		}
	case kind == "tRNS" && d.colorType == colorIndexed:
		for i, alpha := range data[:min(len(data), 256)] {
			d.palette[i] = d.palette[i]&0xffffff | shade(alpha)<<24
		}
	case kind == "tRNS":
		d.clearColor = data
	case kind == "acTL":
		d.shown, err = screenFor(d.size)
	case kind == "fcTL" && len(data) == 26 && d.shown != nil:
		at, perSecond := image.Pt(word(3), word(4)), int(binary.BigEndian.Uint16(data[22:]))
		if perSecond == 0 {
			perSecond = 100
		}
		d.control = &frameControl{
			image.Rectangle{at, at.Add(image.Pt(word(1), word(2)))},
			int(binary.BigEndian.Uint16(data[20:])) * 1000 / perSecond, afterFrame(data[24]), data[25] == blendOver,
		}
		if d.control.part.Empty() || !d.control.part.In(d.shown.Rect) {
			return errMalformed
		}
	default:
		return errMalformed
	}
	return err
}
