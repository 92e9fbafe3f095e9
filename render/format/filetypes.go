package format

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"encoding/xml"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/klauspost/compress/zlib"
	"golang.org/x/net/html"

	"puzzlepress/internal/limit"
)

// Where each type of file keeps its stamp.
const (
	// StampName is the class of an SVG's metadata element, and the name of a widget's meta element.
	StampName = "puzzlepress"
	// StampComment starts the comments that hold it in a GIF or a JPEG.
	StampComment = "puzzlepress "
	// StampChunk starts its text chunk in a PNG, and CheckChunk that of the check.
	StampChunk = "puzzlepress\x00"
	CheckChunk = "puzzlepress-check\x00"
	// StampObject marks the first object of a PDF, which is not deflated, so that it is read with no PDF parser.
	StampObject = "/Type/PuzzlepressStamp"
)

// A fileType says how to read back the stamp and the check of one type of file.
type fileType struct {
	// magic starts every file.
	magic string
	// findStamp returns "" if there is none.
	findStamp func(*bufio.Reader) (string, error)
	// text is the Text of the file's Checker.
	text bool
	// afterCheck matches all that follows the check.
	afterCheck func() *regexp.Regexp
	// samePixels is nil for a type that only its bytes can show to be unchanged.
	samePixels func(*io.SectionReader) bool
}

var fileTypes = []fileType{
	{magic: "\x89PNG", findStamp: pngStamp, afterCheck: ending(`.{1,4}\x00{4}IEND.{4}`), samePixels: samePNGPixels},
	{magic: "GIF8", findStamp: gifStamp, afterCheck: ending(`\x00;`), samePixels: sameGIFPixels},
	{magic: "\xff\xd8\xff", findStamp: jpegStamp, afterCheck: ending(`..`)},
	{magic: "%PDF", findStamp: pdfStamp, text: true, afterCheck: ending(`\s+startxref\s+\d+\s+%%EOF\s*`)},
	{magic: "<!doctype html>", findStamp: widgetStamp, text: true, afterCheck: ending(` -->\s*</body>\s*</html>\s*`)},
	{magic: "<", findStamp: svgStamp, text: true, afterCheck: ending(` -->\s*</svg>\s*`)},
}

func ending(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?s)^` + pattern + `$`) })
}

// mostHeadTokens is how far into an SVG or a widget its stamp is looked for.
const mostHeadTokens = 200

func svgStamp(in *bufio.Reader) (string, error) {
	stamp := ""
	decoder := xml.NewDecoder(io.LimitReader(in, limit.Stamp))
	// Other programs' files may declare any encoding, and the stamp is ASCII.
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	for range mostHeadTokens {
		token, err := decoder.Token()
		if err != nil {
			return "", nil //nolint:nilerr // what is not XML has no stamp
		}
		start, _ := token.(xml.StartElement)
		if start.Name.Local == "metadata" && slices.Contains(start.Attr, xml.Attr{Name: xml.Name{Local: "class"}, Value: StampName}) {
			_ = decoder.DecodeElement(&stamp, &start) // likewise
			break
		}
	}
	return stamp, nil
}

func widgetStamp(in *bufio.Reader) (string, error) {
	tokens := html.NewTokenizer(io.LimitReader(in, limit.Stamp))
	for range mostHeadTokens {
		if tokens.Next() == html.ErrorToken {
			return "", tokens.Err()
		}
		tag := tokens.Token()
		content := slices.IndexFunc(tag.Attr, func(a html.Attribute) bool { return a.Key == "content" })
		if tag.Data == "meta" && content >= 0 && slices.Contains(tag.Attr, html.Attribute{Key: "name", Val: StampName}) {
			return tag.Attr[content].Val, nil
		}
	}
	return "", nil
}

func pdfStamp(in *bufio.Reader) (string, error) {
	head, _ := in.Peek(128) // a shorter file has no stamp
	_, rest, _ := bytes.Cut(head, []byte("\n1 0 obj\n<<"+StampObject+"/Length "))
	digits, rest, found := bytes.Cut(rest, []byte(">>\nstream\n"))
	length, _ := strconv.Atoi(string(digits))
	if !found || length <= 0 || length > limit.Stamp {
		return "", nil
	}
	r := &byteReader{in: in}
	r.skip(len(head) - len(rest))
	return string(r.read(length)), r.err
}

// A byteReader keeps its first error, after which it reads nothing.
type byteReader struct {
	in  *bufio.Reader
	err error
}

// read takes memory as the bytes come, since a damaged length may be any number.
func (r *byteReader) read(n int) []byte {
	var data bytes.Buffer
	if r.err == nil {
		_, r.err = io.CopyN(&data, r.in, int64(n))
	}
	return data.Bytes()
}

func (r *byteReader) skip(n int) {
	if r.err == nil {
		_, r.err = r.in.Discard(n)
	}
}

// number reads one of so many bytes, with the highest first.
func (r *byteReader) number(size int) (n int) {
	for i := 0; i < size && r.err == nil; i++ {
		var b byte
		b, r.err = r.in.ReadByte()
		n = n<<8 | int(b)
	}
	return n
}

func jpegStamp(in *bufio.Reader) (string, error) {
	const comment, scan = 0xfffe, 0xffda
	var stamp strings.Builder
	r := &byteReader{in: bufio.NewReader(io.LimitReader(in, limit.Stamp))}
	r.skip(2)
	for marker := r.number(2); marker>>8 == 0xff && marker != scan; marker = r.number(2) {
		data := r.read(r.number(2) - 2)
		if part, ours := bytes.CutPrefix(data, []byte(StampComment)); ours && marker == comment {
			stamp.Write(part)
		}
	}
	return stamp.String(), r.err
}

// pngStamp may read the whole file, since an optimiser can move the stamp after the pixels.
func pngStamp(in *bufio.Reader) (stamp string, err error) {
	err = pngChunks(in, StampChunk, func(_, text string) bool {
		stamp = text
		return stamp == ""
	})
	return stamp, err
}

// pngChunks visits each chunk while visit returns true. The text is empty but for a text chunk with the keyword.
func pngChunks(in *bufio.Reader, keyword string, visit func(kind, text string) bool) error {
	const signature, checksum = 8, 4
	r := &byteReader{in: in}
	r.skip(signature)
	for {
		length, kind, text := r.number(4), string(r.read(4)), ""
		head, _ := in.Peek(len(keyword))
		isText := kind == "tEXt" || kind == "zTXt" || kind == "iTXt"
		if isText && string(head) == keyword && length >= len(keyword) && length <= limit.Stamp {
			r.skip(len(keyword))
			text = chunkText(kind, r.read(length-len(keyword)))
		} else {
			r.skip(length)
		}
		if r.err != nil || !visit(kind, text) || kind == "IEND" {
			return r.err
		}
		r.skip(checksum)
	}
}

// chunkText reads what follows the keyword, in any of the forms that another program may have given it.
func chunkText(kind string, data []byte) string {
	// The flags before the text say whether it is deflated, and that it is in no language.
	data, deflated := bytes.CutPrefix(data, []byte("\x01\x00\x00\x00"))
	data = bytes.TrimLeft(data, "\x00")
	if !deflated && kind != "zTXt" {
		return string(data)
	}
	var text strings.Builder
	if inflater, err := zlib.NewReader(bytes.NewReader(data)); err == nil {
		_, _ = io.Copy(&text, io.LimitReader(inflater, limit.Stamp)) // a text that is cut short will not parse
	}
	return text.String()
}

func gifStamp(in *bufio.Reader) (stamp string, err error) {
	_, err = gifComments(in, func(comment string) bool {
		text, ours := strings.CutPrefix(comment, StampComment)
		if ours {
			stamp = text
		}
		return !ours
	})
	return stamp, err
}

// gifComments visits each comment while visit returns true, and counts the pixels of the frames that it passes.
func gifComments(in *bufio.Reader, visit func(comment string) bool) (pixels int64, err error) {
	const extension, comment, frame = 0x21, 0xfe, 0x2c
	r := &byteReader{in: in}
	skipPalette := func(flags int) {
		if flags&0x80 != 0 {
			r.skip(3 << (flags&7 + 1))
		}
	}
	r.skip(10) // the signature and the size
	flags := r.number(1)
	r.skip(2)
	skipPalette(flags)
	for {
		isComment := false
		switch r.number(1) {
		case extension:
			isComment = r.number(1) == comment
		case frame:
			if box := r.read(8); len(box) == 8 {
				pixels += int64(binary.LittleEndian.Uint16(box[4:])) * int64(binary.LittleEndian.Uint16(box[6:]))
			}
			skipPalette(r.number(1))
			r.skip(1) // the size of its codes
		default:
			return pixels, r.err
		}
		var text []byte
		for length := r.number(1); length > 0; length = r.number(1) {
			if isComment && len(text) < limit.Stamp {
				text = append(text, r.read(length)...)
			} else {
				r.skip(length)
			}
		}
		if r.err != nil || isComment && !visit(string(text)) {
			return pixels, r.err
		}
	}
}
