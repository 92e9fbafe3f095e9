package raster

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/gif"
	"io"
	"slices"
	"strings"

	"puzzlepress/internal/limit"
	"puzzlepress/render/format/check"
)

var errMalformed = errors.New("the image is malformed")

// A gifReader reads a GIF a comment or a frame at a time. It keeps its first error.
type gifReader struct {
	in  *bufio.Reader
	err error
	// head is the file's header and palette, and control the extension that times the next frame.
	head, control []byte
}

func newGIFReader(r io.Reader) *gifReader {
	g := &gifReader{in: bufio.NewReader(r)}
	g.head = g.read(nil, len(gifSignature)+7)
	g.head = g.readPalette(g.head, g.head[len(gifSignature)+4])
	return g
}

func (g *gifReader) read(b []byte, n int) []byte {
	b = append(b, make([]byte, n)...)
	if g.err == nil {
		_, g.err = io.ReadFull(g.in, b[len(b)-n:])
	}
	return b
}

func (g *gifReader) readPalette(b []byte, flags byte) []byte {
	if flags&gifHasPalette == 0 {
		return b
	}
	return g.read(b, 3<<(flags&7+1))
}

// readBlocks returns the data of a run of blocks.
func (g *gifReader) readBlocks() (data []byte) {
	for length := g.read(nil, 1)[0]; length > 0 && g.err == nil; length = g.read(nil, 1)[0] {
		if data = g.read(data, int(length)); len(data) > limit.Stamp {
			g.err = check.ErrUnlike
		}
	}
	return data
}

// nextFrame visits the comments before the next frame, and reports whether there is one.
func (g *gifReader) nextFrame(visit func(comment string)) bool {
	for g.control = nil; ; {
		switch mark := g.read(nil, 1)[0]; {
		case g.err != nil || mark == gifEnd:
			return false
		case mark == gifImage:
			return true
		case mark != gifExtension:
			g.err = errMalformed
		}
		if kind, data := g.read(nil, 1)[0], g.readBlocks(); kind == gifComment && g.err == nil {
			visit(string(data))
		} else if kind == gifControl {
			g.control = appendBlocks([]byte{gifExtension, gifControl}, data)
		}
	}
}

// frame returns the frame that nextFrame found, as a GIF file of its own.
func (g *gifReader) frame() []byte {
	file := g.read(slices.Concat(g.head, g.control, []byte{gifImage}), 9)
	file = g.read(g.readPalette(file, file[len(file)-1]), 1)
	return append(appendBlocks(file, g.readBlocks()), gifEnd)
}

// ReadGIFStamp returns the stamp of a GIF, or "" if none comes before its first frame.
func ReadGIFStamp(r io.Reader) (stamp string, err error) {
	g := newGIFReader(io.LimitReader(r, limit.Stamp))
	g.nextFrame(func(comment string) {
		if text, ok := strings.CutPrefix(comment, commentKey); ok && stamp == "" {
			stamp = text
		}
	})
	if stamp != "" || errors.Is(g.err, errMalformed) {
		return stamp, nil
	}
	return "", g.err
}

// ReadGIF reads a whole GIF, and sums what it shows if asked.
func ReadGIF(file *io.SectionReader, pixels bool) (found check.Found, err error) {
	g := newGIFReader(file)
	var shown *screen
	if pixels {
		size := g.head[len(gifSignature):]
		if shown, err = screenFor(image.Pt(int(binary.LittleEndian.Uint16(size)), int(binary.LittleEndian.Uint16(size[2:])))); err != nil {
			return found, err
		}
	}
	for g.nextFrame(found.Note) {
		frame := g.frame()
		if !pixels || g.err != nil {
			continue
		}
		decoded, err := gif.DecodeAll(bytes.NewReader(frame))
		if err != nil {
			return found, err
		}
		img := decoded.Image[0]
		var colors [256]shade
		for i, color := range img.Palette {
			r, g, b, a := color.RGBA()
			colors[i] = shade(r>>8 | g>>8<<8 | b>>8<<16 | a>>8<<24)
		}
		after := afterFrame(max(decoded.Disposal[0], gif.DisposalNone) - gif.DisposalNone)
		found.Pixels, _ = shown.play(img.Rect, 10*decoded.Delay[0], after, func() error {
			shown.fill(img.Rect, func(x, y int) shade { return colors[img.Pix[img.PixOffset(x, y)]].over(shown.at(x, y)) })
			return nil
		})
	}
	return found, g.err
}
