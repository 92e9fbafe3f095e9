package format

import (
	"bytes"
	"fmt"
	"hash/crc32"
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

// Line returns the check to write next, after the lead. A file whose pixels are not summed passes 0.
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
