package site

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"encoding/xml"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/image/webp"

	"puzzlepress/internal/limit"
	"puzzlepress/render/report/page"
)

// headSize is how much of the start of a file is searched for its orientation.
const headSize = 256 << 10

// photoSize returns the size that a browser shows an image at, so that the page does not jump as it loads, or zeros.
func photoSize(from *page.Source, name string) (width, height int) {
	var decode func(io.Reader) (image.Config, error)
	switch strings.ToLower(path.Ext(name)) {
	case ".png", ".apng":
		decode = png.DecodeConfig
	case ".jpg", ".jpeg":
		decode = jpeg.DecodeConfig
	case ".gif":
		decode = gif.DecodeConfig
	case ".webp":
		decode = webp.DecodeConfig
	case ".svg":
		decode = svgConfig
	default:
		return 0, 0
	}
	file, err := from.Open(name)
	if err != nil {
		return 0, 0
	}
	defer file.Close()
	reader := bufio.NewReaderSize(io.LimitReader(file, limit.TextFile), headSize)
	head, _ := reader.Peek(headSize)                                  // a file may be shorter
	swapped := !bytes.HasPrefix(head, []byte("RIFF")) && turned(head) // browsers do not turn a WebP
	size, _ := decode(reader)                                         // a browser may still read what we cannot
	if swapped {
		return size.Height, size.Width
	}
	return size.Width, size.Height
}

func svgConfig(r io.Reader) (image.Config, error) {
	decoder := xml.NewDecoder(r)
	for {
		token, err := decoder.Token()
		if err != nil {
			return image.Config{}, err
		}
		if root, ok := token.(xml.StartElement); ok {
			return svgSize(root), nil
		}
	}
}

func svgSize(root xml.StartElement) image.Config {
	values := map[string]string{}
	for _, a := range root.Attr {
		values[a.Name.Local] = a.Value
	}
	pixels := func(text string) int {
		if x, err := strconv.ParseFloat(strings.TrimSuffix(text, "px"), 64); err == nil && x > 0 && x <= limit.Side {
			return int(math.Round(x))
		}
		return 0
	}
	if box := strings.Fields(strings.ReplaceAll(values["viewBox"], ",", " ")); len(box) == 4 && values["width"]+values["height"] == "" {
		return image.Config{Width: pixels(box[2]), Height: pixels(box[3])}
	}
	return image.Config{Width: pixels(values["width"]), Height: pixels(values["height"])}
}

// The libraries that read EXIF build their tables of tags at start-up, and only two tags matter here.
const (
	orientationTag = 0x0112
	entrySize      = 12
	// firstTurned is the first of the orientations, 5 to 8, that swap width and height.
	firstTurned = 5
)

// turned reports whether the start of a JPEG or PNG says that it is shown a quarter turn round.
func turned(head []byte) bool {
	for _, mark := range []string{"Exif\x00\x00", "eXIf"} {
		if _, tiff, ok := bytes.Cut(head, []byte(mark)); ok {
			return orientation(tiff) >= firstTurned
		}
	}
	return false
}

// orientation reads the first directory of EXIF data, and returns 0 if it does not say.
func orientation(tiff []byte) uint16 {
	e, first, ok := openEXIF(tiff)
	if !ok {
		return 0
	}
	for entry := range slices.Chunk(e.entries(first), entrySize) {
		if e.order.Uint16(entry) == orientationTag && e.order.Uint16(entry[8:]) <= 8 {
			return e.order.Uint16(entry[8:])
		}
	}
	return 0
}

// An exif is data in the form of a TIFF file: directories of entries, each a tag, a type, a count and a value or its offset.
type exif struct {
	data  []byte
	order binary.ByteOrder
}

// openEXIF also returns the offset of the first directory.
func openEXIF(tiff []byte) (e exif, first uint32, ok bool) {
	switch {
	case len(tiff) < 8:
		return e, 0, false
	case bytes.HasPrefix(tiff, []byte("II*\x00")):
		e = exif{tiff, binary.LittleEndian}
	case bytes.HasPrefix(tiff, []byte("MM\x00*")):
		e = exif{tiff, binary.BigEndian}
	default:
		return e, 0, false
	}
	return e, e.order.Uint32(tiff[4:]), true
}

// span returns as much of a part of the data as there is.
func (e exif) span(offset, size uint64) []byte {
	end := uint64(len(e.data))
	return e.data[min(offset, end):min(offset+size, end)]
}

// entries returns the whole entries of the directory at an offset.
func (e exif) entries(offset uint32) []byte {
	const headerSize = 8
	count := e.span(uint64(offset), 2)
	if len(count) < 2 || offset < headerSize {
		return nil
	}
	entries := e.span(uint64(offset)+2, entrySize*uint64(e.order.Uint16(count)))
	return entries[:len(entries)-len(entries)%entrySize]
}

// sizeOf returns how many bytes an entry's value takes, or 0 for an unknown type.
func (e exif) sizeOf(entry []byte) uint64 {
	sizes := []uint64{0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8}
	if kind := int(e.order.Uint16(entry[2:])); kind < len(sizes) {
		return sizes[kind] * uint64(e.order.Uint32(entry[4:]))
	}
	return 0
}
