package site

import (
	"bufio"
	"bytes"
	"encoding/xml"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"math"
	"path"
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
