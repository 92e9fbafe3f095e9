package site

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"io"
	"iter"
	"math"
	"regexp"
	"slices"
	"strings"
	"sync"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/textfile"
)

// A camera writes where it stood into a photo's EXIF and XMP. Both look the same in every kind of file, so they are
// blanked where they lie: no offset moves, and the pixels, the orientation, the colours and the credit stay as they are.

const (
	positionTag = 0x8825
	pngStart    = "\x89PNG\r\n\x1a\n"
)

// copyWithoutPosition goes by what a file holds, whatever its name.
func copyWithoutPosition(w io.Writer, file io.Reader) error {
	in := bufio.NewReader(file)
	head, _ := in.Peek(16) // a file may be shorter
	switch {
	case isPhoto(string(head)):
		data, err := textfile.ReadAll(in, limit.SiteFile)
		if err != nil {
			return err
		}
		_, err = w.Write(withoutPosition(data))
		return err
	case len(head) >= boxHeader && slices.Contains([]string{"ftyp", "moov", "mdat", "wide"}, string(head[4:boxHeader])):
		return copyVideo(w, in)
	}
	_, err := io.Copy(w, in)
	return err
}

// isPhoto knows the first bytes of JPEG, PNG, GIF, TIFF and the raw formats made from it, WebP, JPEG XL, HEIF and AVIF.
func isPhoto(head string) bool {
	has := func(offset int, marks ...string) bool {
		return slices.ContainsFunc(marks, func(mark string) bool { return strings.HasPrefix(head[min(offset, len(head)):], mark) })
	}
	return has(0, "\xff\xd8\xff", pngStart, "GIF8", "II*\x00", "MM\x00*") || has(8, "WEBP") ||
		has(4, "JXL ", "ftyphei", "ftyphev", "ftypmif", "ftypmsf", "ftypavi")
}

// withoutPosition may change data. It returns the same bytes for an image that has no position.
func withoutPosition(data []byte) []byte {
	if bytes.HasPrefix(data, []byte(pngStart)) {
		return pngWithoutPosition(data)
	}
	blankPosition(data)
	// A phone's moving photo has a video after its pixels.
	if start := bytes.Index(data, []byte("moov")); start >= 0 {
		blankVideoPosition(data[start:])
	}
	return data
}

// pngWithoutPosition drops the text that may hold a position where it cannot be blanked: in hexadecimal, or compressed.
func pngWithoutPosition(data []byte) []byte {
	const framing = 12 // a chunk's length, type and checksum
	out, rest := data[:len(pngStart)], data[len(pngStart):]
	for len(rest) >= framing && uint64(binary.BigEndian.Uint32(rest)) <= uint64(len(rest)-framing) {
		chunk := rest[:framing+int(binary.BigEndian.Uint32(rest))]
		rest = rest[len(chunk):]
		kind, body := string(chunk[4:8]), chunk[8:len(chunk)-4]
		isText := kind == "tEXt" || kind == "zTXt" || kind == "iTXt"
		keyword, text, _ := bytes.Cut(body, []byte{0})
		if isText && opaqueText().Match(keyword) && !bytes.Contains(text, []byte("<rdf:RDF")) {
			continue
		}
		if (isText || strings.EqualFold(kind, "eXIf")) && blankPosition(body) {
			binary.BigEndian.PutUint32(chunk[len(chunk)-4:], crc32.ChecksumIEEE(chunk[4:len(chunk)-4]))
		}
		out = append(out, chunk...)
	}
	return append(out, rest...)
}

var (
	opaqueText = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^(?:Raw profile type (?:exif|app1|xmp)|XML:com\.adobe\.xmp|exif:GPS)`)
	})
	// xmpPosition matches an attribute, or an element that holds only text.
	xmpPosition = sync.OnceValue(func() *regexp.Regexp {
		const name = `[\w-]+:\w*(?i:gps|latitude|longitude)\w*`
		return regexp.MustCompile(`\s` + name + `\s*=\s*(?:"[^"]*"|'[^']*')|<` + name + `(?:\s[^<>]*)?>[^<]*</` + name + `>`)
	})
)

// blankPosition reports whether it found one. A file may hold several images, each with its own.
func blankPosition(data []byte) (found bool) {
	for _, start := range []string{"II*\x00", "MM\x00*"} {
		for tiff := range startingWith(data, start) {
			found = blankEXIFPosition(tiff) || found
		}
	}
	for _, xmp := range bytes.Split(data, []byte("<rdf:RDF"))[1:] {
		xmp, _, _ = bytes.Cut(xmp, []byte("</rdf:RDF"))
		for _, match := range xmpPosition().FindAll(xmp, -1) {
			copy(match, bytes.Repeat([]byte(" "), len(match)))
			found = true
		}
	}
	return found
}

// startingWith yields the rest of data from each of the first few places where a mark stands.
func startingWith(data []byte, mark string) iter.Seq[[]byte] {
	const most = 1000
	return func(yield func([]byte) bool) {
		for range most {
			at := bytes.Index(data, []byte(mark))
			if at < 0 || !yield(data[at:]) {
				return
			}
			data = data[at+len(mark):]
		}
	}
}

// blankEXIFPosition clears the directory of the position with its values, and takes its entry out of the first directory.
func blankEXIFPosition(tiff []byte) bool {
	e, first, ok := openEXIF(tiff)
	if !ok {
		return false
	}
	entries := e.entries(first)
	for at := 0; at < len(entries); at += entrySize {
		entry := entries[at:]
		if e.order.Uint16(entry) != positionTag || e.order.Uint32(entry[4:]) != 1 {
			continue
		}
		position := e.order.Uint32(entry[8:])
		fields := e.entries(position)
		for field := range slices.Chunk(fields, entrySize) {
			if size := e.sizeOf(field); size > 4 { // a smaller value stands in the entry itself
				clear(e.span(uint64(e.order.Uint32(field[8:])), size))
			}
		}
		clear(e.span(uint64(position), uint64(2+len(fields))))
		// The address of the next directory follows the entries, and moves up with them.
		moved := e.span(uint64(first)+uint64(2+at), uint64(len(entry)+4))
		clear(moved[copy(moved, moved[entrySize:]):])
		e.order.PutUint16(tiff[first:], uint16(len(entries)/entrySize-1))
		return true
	}
	return false
}

// An MP4 or QuickTime file is a row of boxes, each of which starts with its size and its kind.
const boxHeader = 8

// copyVideo blanks the position in the boxes that describe a video. Its frames pass through, however large.
func copyVideo(w io.Writer, in *bufio.Reader) error {
	for {
		head, _ := in.Peek(2 * boxHeader) // the copy meets any error again
		if len(head) < boxHeader {
			_, err := io.Copy(w, in)
			return err
		}
		box := io.LimitReader(in, boxSize(head))
		var err error
		switch string(head[4:boxHeader]) {
		case "moov", "meta", "udta", "uuid":
			err = copyDescription(w, box)
		default:
			_, err = io.Copy(w, box)
		}
		if err != nil {
			return err
		}
	}
}

// boxSize takes a box with no sound size to run to the end of the file.
func boxSize(head []byte) int64 {
	size := int64(binary.BigEndian.Uint32(head))
	if size == 1 && len(head) >= 2*boxHeader {
		size = int64(binary.BigEndian.Uint64(head[boxHeader:]))
	}
	if size < boxHeader {
		return math.MaxInt64
	}
	return size
}

func copyDescription(w io.Writer, box io.Reader) error {
	data, err := textfile.ReadAll(box, limit.SiteFile)
	if err != nil {
		return err
	}
	blankPosition(data)
	blankVideoPosition(data)
	_, err = w.Write(data)
	return err
}

// coordinates matches a latitude, a longitude and perhaps a height, as phones write them: +48.8577+002.2950+035.000/.
var coordinates = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`[+-]\d{1,6}\.\d+[+-]\d{1,7}\.\d+(?:[+-]\d+(?:\.\d+)?)?`)
})

// blankVideoPosition clears the text that phones write, and turns the box that FFmpeg writes into padding.
func blankVideoPosition(description []byte) {
	for _, text := range coordinates().FindAll(description, -1) {
		copy(text, bytes.Repeat([]byte(" "), len(text)))
	}
	const longest = 1 << 10 // the box has three numbers and the place's name
	for rest := range startingWith(description, "loci\x00\x00\x00\x00") {
		start := len(description) - len(rest) - 4
		if start < 0 {
			continue
		}
		size := int(binary.BigEndian.Uint32(description[start:]))
		if size > boxHeader && size <= longest && start+size <= len(description) {
			clear(description[start+boxHeader : start+size])
			copy(rest, "free")
		}
	}
}
