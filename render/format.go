package render

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"puzzlepress/render/format/check"
	"puzzlepress/render/format/pdf"
	"puzzlepress/render/format/raster"
	"puzzlepress/render/format/svg"
	"puzzlepress/render/format/widget"
	"puzzlepress/render/scene"
)

// A Format is a kind of image file, named by its extension.
type Format string

// The formats. GIF and APNG animate a sequence. HTML is a widget for an iframe: a puzzle to play, or a sequence to step through.
const (
	PNG  Format = "png"
	SVG  Format = "svg"
	PDF  Format = "pdf"
	GIF  Format = "gif"
	APNG Format = "apng"
	JPEG Format = "jpg"
	HTML Format = "html"
)

// A backend writes one format, as a still or as a film, and reads its stamp back.
type backend struct {
	format Format
	// version goes up when the same scene comes to look different, which makes kept images stale.
	version int
	vector  bool
	// magic starts every file.
	magic     string
	still     func(context.Context, io.Writer, *scene.Scene, scene.Output) error
	film      func(context.Context, io.Writer, []scene.Frame, scene.Output) error
	readStamp func(io.Reader) (string, error)
	// read goes through a whole file, and sums its pixels if asked.
	read func(file *io.SectionReader, pixels bool) (check.Found, error)
	// afterCheck is the pattern of all that follows a file's check.
	afterCheck string
}

func backends() []backend {
	const afterPNGCheck = `.{1,4}\x00{4}IEND.{4}`
	return []backend{
		{
			format: PNG, version: 1, magic: "\x89PNG", still: raster.WritePNG,
			readStamp: raster.ReadPNGStamp, read: raster.ReadPNG, afterCheck: afterPNGCheck,
		},
		{ // before SVG, whose magic starts this one's
			format: HTML, version: 1, vector: true, magic: "<!doctype html>",
			readStamp: widget.ReadStamp, read: endsWith("</html>"), afterCheck: ` -->\s*</body>\s*</html>\s*`,
		},
		{
			format: SVG, version: 1, vector: true, magic: "<", still: svg.Write,
			readStamp: svg.ReadStamp, read: endsWith("</svg>"), afterCheck: ` -->\s*</svg>\s*`,
		},
		{
			format: PDF, version: 1, vector: true, magic: "%PDF", still: pdf.Write,
			readStamp: pdf.ReadStamp, read: endsWith("%%EOF"), afterCheck: `\s+startxref\s+\d+\s+%%EOF\s*`,
		},
		{
			format: GIF, version: 1, magic: "GIF8", film: raster.WriteGIF,
			readStamp: raster.ReadGIFStamp, read: raster.ReadGIF, afterCheck: `\x00;`,
		},
		{
			format: APNG, version: 1, magic: "\x89PNG", film: raster.WriteAPNG,
			readStamp: raster.ReadPNGStamp, read: raster.ReadPNG, afterCheck: afterPNGCheck,
		},
		{
			format: JPEG, version: 1, magic: "\xff\xd8\xff", still: raster.WriteJPEG,
			readStamp: raster.ReadJPEGStamp, read: raster.ReadJPEG, afterCheck: `..`,
		},
	}
}

func backendOf(format Format) (backend, bool) {
	for _, b := range backends() {
		if b.format == format {
			return b, true
		}
	}
	return backend{}, false
}

// FormatOf returns the format that a file's extension asks for, in any case.
func FormatOf(filename string) (Format, error) {
	format := Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(filename), ".")))
	if usual, ok := map[Format]Format{"jpeg": JPEG, "htm": HTML}[format]; ok {
		format = usual
	}
	if _, ok := backendOf(format); !ok {
		return "", fmt.Errorf("%s: the name must end in .png, .jpg, .svg, .pdf, .gif, .apng or .html", filename)
	}
	return format, nil
}
