// Package check is the line at the end of an image that tells whether the image
// was changed. It holds two sums. One is of the bytes before it, and settles
// an untouched file quickly. The other is of the pixels, which a lossless optimiser keeps.
package check

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"regexp"
	"strings"
	"sync"
)

const (
	key = "puzzlepress-check "
	// Length is that of a check line.
	Length = len(key) + 8 + 1 + 16
	// tailLength is how far from the end of a file its check and its last mark are looked for.
	tailLength = 16 << 10
)

// ErrUnlike is the error for a sound image that we cannot have written, such as one past our limits.
var ErrUnlike = errors.New("it is unlike any image that puzzlepress writes")

// A Writer sums the bytes that pass through it.
type Writer struct {
	To io.Writer
	// Text leaves out what an editor or git may change unasked: carriage returns, and the space between tags.
	Text bool

	sum      uint32
	afterTag bool
}

func (w *Writer) Write(data []byte) (int, error) {
	if !w.Text {
		w.sum = crc32.Update(w.sum, crc32.MakeTable(crc32.Castagnoli), data)
		return w.To.Write(data)
	}
	for rest := data; len(rest) > 0; {
		var line []byte
		line, rest, _ = bytes.Cut(rest, []byte("\r"))
		w.sumText(line)
	}
	return w.To.Write(data)
}

// sumText adds text to the sum, but for the space after each tag.
func (w *Writer) sumText(text []byte) {
	table := crc32.MakeTable(crc32.Castagnoli)
	for len(text) > 0 {
		if w.afterTag && text[0] <= ' ' {
			text = text[1:]
			continue
		}
		n := beforeSpace(text)
		w.sum, w.afterTag, text = crc32.Update(w.sum, table, text[:n]), text[n-1] == '>', text[n:]
	}
}

// beforeSpace returns how much of the text comes before the first space that follows a tag.
func beforeSpace(text []byte) (n int) {
	for {
		i := bytes.IndexByte(text[n:], '>')
		if i < 0 {
			return len(text)
		}
		if n += i + 1; n == len(text) || text[n] <= ' ' {
			return n
		}
	}
}

// Line returns the check to write next, after the lead.
func (w *Writer) Line(lead string, pixels uint64) string {
	ahead := *w
	ahead.To = io.Discard
	_, _ = ahead.Write([]byte(lead)) // Discard cannot fail
	return fmt.Sprintf("%s%08x %016x", key, ahead.sum, pixels)
}

// Tail returns the end of a file.
func Tail(file *io.SectionReader) (string, error) {
	tail := make([]byte, min(file.Size(), tailLength))
	_, err := io.ReadFull(io.NewSectionReader(file, file.Size()-int64(len(tail)), tailLength), tail)
	return string(tail), err
}

// SameBytes reports whether a file has the bytes that its check says, with only the ending, a pattern, after the check.
func SameBytes(file *io.SectionReader, text bool, ending string) (bool, error) {
	tail, err := Tail(file)
	at := strings.LastIndex(tail, key)
	if err != nil || at < 0 || len(tail) < at+Length || !compiled(ending).MatchString(tail[at+Length:]) {
		return false, err
	}
	w := Writer{To: io.Discard, Text: text}
	_, err = io.CopyBuffer(&w, io.NewSectionReader(file, 0, file.Size()-int64(len(tail)-at)), make([]byte, min(file.Size(), 32<<10)))
	return strings.HasPrefix(tail[at:], fmt.Sprintf("%s%08x ", key, w.sum)), err
}

// endings holds the compiled pattern of each format, since a blog has thousands of images to check.
var endings sync.Map

func compiled(ending string) *regexp.Regexp {
	pattern, known := endings.Load(ending)
	if !known {
		pattern = regexp.MustCompile(`(?s)^` + ending + `$`)
		endings.Store(ending, pattern)
	}
	return pattern.(*regexp.Regexp)
}

// Found is what reading a whole image finds.
type Found struct {
	// Line is its check, or "".
	Line string
	// Pixels is the sum of its pixels, if that was asked for.
	Pixels uint64
}

// Note keeps a comment of the file if it is a check.
func (f *Found) Note(comment string) {
	if len(comment) == Length && strings.HasPrefix(comment, key) {
		f.Line = comment
	}
}

// SamePixels reports whether the image has a check, and the pixels that it says.
func (f *Found) SamePixels() bool { return strings.HasSuffix(f.Line, fmt.Sprintf(" %016x", f.Pixels)) }
