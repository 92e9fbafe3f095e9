package format

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"io"
	"strings"
)

// The check is a line at the end of a file, with two sums. One is of the bytes before it, and settles
// an untouched file quickly. The other is of a PNG's or a GIF's pixels, which a lossless optimiser keeps.
const (
	checkKey = "puzzlepress-check "
	// CheckLength is the length of that line.
	CheckLength = len(checkKey) + 8 + 1 + 16
	// tailLength is how far from the end of a file its check is looked for.
	tailLength = 16 << 10
)

// A Checker sums the bytes that are written through it.
type Checker struct {
	To io.Writer
	// Text leaves out what an editor or git may change unasked: carriage returns, and the space between tags.
	Text bool

	sum      uint32
	afterTag bool
}

func (c *Checker) Write(data []byte) (int, error) {
	if !c.Text {
		c.add(data)
		return c.To.Write(data)
	}
	for line := range bytes.SplitSeq(data, []byte("\r")) {
		c.addText(line)
	}
	return c.To.Write(data)
}

func (c *Checker) add(data []byte) {
	c.sum = crc32.Update(c.sum, crc32.MakeTable(crc32.Castagnoli), data)
}

// addText adds text to the sum, but for the space after each tag.
func (c *Checker) addText(text []byte) {
	for len(text) > 0 {
		if c.afterTag && text[0] <= ' ' {
			text = text[1:]
			continue
		}
		n := beforeSpace(text)
		c.add(text[:n])
		c.afterTag, text = text[n-1] == '>', text[n:]
	}
}

// beforeSpace returns how much of the text comes before the first space that follows a tag.
func beforeSpace(text []byte) (n int) {
	for {
		i := bytes.IndexByte(text[n:], '>')
		if i < 0 {
			return len(text)
		}
		n += i + 1
		if n == len(text) || text[n] <= ' ' {
			return n
		}
	}
}

// Line returns the check, which the caller writes after the text lead. A file whose pixels are not summed passes 0.
func (c *Checker) Line(lead string, pixels uint64) string {
	ahead := *c
	ahead.To = io.Discard
	_, _ = ahead.Write([]byte(lead)) // Discard cannot fail
	return fmt.Sprintf("%s%08x %016x", checkKey, ahead.sum, pixels)
}

// sameBytes reports whether a file has the bytes that its check says, and only its proper ending after that.
func (t fileType) sameBytes(file *io.SectionReader) bool {
	start := max(file.Size()-tailLength, 0)
	tail, err := io.ReadAll(io.NewSectionReader(file, start, tailLength))
	at := bytes.LastIndex(tail, []byte(checkKey))
	if err != nil || at < 0 || len(tail) < at+CheckLength || !t.afterCheck().Match(tail[at+CheckLength:]) {
		return false
	}
	c := Checker{To: io.Discard, Text: t.text}
	_, err = io.CopyBuffer(&c, io.NewSectionReader(file, 0, start+int64(at)), make([]byte, min(file.Size(), 32<<10)))
	return err == nil && bytes.HasPrefix(tail[at:], fmt.Appendf(nil, "%s%08x ", checkKey, c.sum))
}

// saysPixels reports whether a check has this sum of pixels.
func saysPixels(check string, sum uint64) bool {
	return strings.HasSuffix(check, fmt.Sprintf(" %016x", sum))
}

// The sum of a picture adds up its pixels, each scrambled and then multiplied by
// weights for its column and row. So it does not depend on how a file stores
// them, and a writer can take it in any order: a run, a sprite or a changed pixel at a time.

func scramble(v uint64) uint64 {
	v *= 0x9e3779b97f4a7c15
	return v ^ v>>29
}

// PixelTerm is the scrambled value of a pixel that is not premultiplied, and has red in its low byte.
// Clear ones are alike, whatever their colour.
func PixelTerm(pixel uint32) uint64 {
	if pixel>>24 == 0 {
		return 0
	}
	return scramble(uint64(pixel))
}

// RowWeight multiplies the sum of a row.
func RowWeight(y int) uint64 { return scramble(scramble(uint64(y)+1)) | 1 }

// SizeTerm starts the sum of a picture.
func SizeTerm(size image.Point) uint64 { return scramble(uint64(size.X)<<32 | uint64(size.Y)) }

// ColumnWeights holds the total weight of the columns before each. The weights
// are the powers of one number, so moving a row right multiplies its sum by one of them.
type ColumnWeights []uint64

// NewColumnWeights returns those of a picture.
func NewColumnWeights(width int) ColumnWeights {
	w, power := make(ColumnWeights, width+1), uint64(1)
	for x := range width {
		w[x+1] = w[x] + power
		power *= 0xd1342543de82ef95
	}
	return w
}

// Of returns the weight of one column.
func (w ColumnWeights) Of(x int) uint64 { return w[x+1] - w[x] }

// Pixels sums a row of pixels, of four bytes each.
func (w ColumnWeights) Pixels(row []byte) (sum uint64) {
	for x := 0; 4*x < len(row); {
		pixel, end := binary.LittleEndian.Uint32(row[4*x:]), x+1
		for two := uint64(pixel) * (1<<32 + 1); 4*end+8 <= len(row) && binary.LittleEndian.Uint64(row[4*end:]) == two; {
			end += 2
		}
		sum += PixelTerm(pixel) * (w[end] - w[x])
		x = end
	}
	return sum
}

// Indices sums part of a row of indices into a palette, given the term of each.
func (w ColumnWeights) Indices(row []byte, from, to int, terms *[256]uint64) (sum uint64) {
	for from < to {
		index, end := row[from], from+1
		for eight := uint64(index) * 0x0101010101010101; end+8 <= to && binary.LittleEndian.Uint64(row[end:]) == eight; {
			end += 8
		}
		for end < to && row[end] == index {
			end++
		}
		sum += terms[index] * (w[end] - w[from])
		from = end
	}
	return sum
}

// A FilmSum is the sum of an animation. Two frames that are alike count as one longer frame, since optimisers join them.
type FilmSum struct {
	history      uint64
	milliseconds int
}

// Show lets time pass on a frame with the given sum, and returns the sum of the animation if it ends there.
func (f *FilmSum) Show(frame uint64, milliseconds int) uint64 {
	if f.milliseconds > 0 {
		f.history -= scramble(frame) * RowWeight(f.milliseconds)
	}
	f.milliseconds += milliseconds
	if f.milliseconds > 0 {
		f.history += scramble(frame) * RowWeight(f.milliseconds)
	}
	return f.history + frame
}
