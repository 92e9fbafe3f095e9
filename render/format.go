package render

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"puzzlepress/render/format/pdf"
	"puzzlepress/render/format/raster"
	"puzzlepress/render/format/svg"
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

// A backend writes one format, as a still or as a film.
type backend struct {
	format Format
	// version goes up when the same scene comes to look different, which makes kept images stale.
	version int
	vector  bool
	still   func(context.Context, io.Writer, *scene.Scene, scene.Output) error
	film    func(context.Context, io.Writer, []scene.Frame, scene.Output) error
}

func backends() []backend {
	return []backend{
		{format: PNG, version: 1, still: raster.WritePNG},
		{format: HTML, version: 1, vector: true},
		{format: SVG, version: 1, vector: true, still: svg.Write},
		{format: PDF, version: 1, vector: true, still: pdf.Write},
		{format: GIF, version: 1, film: raster.WriteGIF},
		{format: APNG, version: 1, film: raster.WriteAPNG},
		{format: JPEG, version: 1, still: raster.WriteJPEG},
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
