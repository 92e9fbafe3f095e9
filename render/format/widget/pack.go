package widget

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"io/fs"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/klauspost/compress/gzip"

	"puzzlepress/templates"
)

const (
	// Blank stands for a picture until it is unpacked, and loads without an error.
	Blank = "data:image/svg+xml,%3Csvg%20xmlns='http://www.w3.org/2000/svg'/%3E"
	// outlineMark stands on either side of an outline's number. No SVG can hold it.
	outlineMark = "\x01"
)

// outline is the path of a glyph or a symbol, which the variants of a figure and the slides of a player all repeat.
var outline = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(` d="[^"]{24,}"`) })

// A Pack keeps many like SVGs inside one HTML file. Each line and each outline is stored once, and the whole
// is compressed. A script puts each picture back in the element whose data-packed gives its number.
// The zero Pack is empty.
type Pack struct {
	outlines, lines table
	// pictures hold the numbers of their lines.
	pictures [][]int
}

// A table numbers texts, each once.
type table struct {
	texts   []string
	numbers map[string]int
}

// add keeps the text as it is to be stored, if it is new.
func (t *table) add(text string, stored func(string) string) int {
	number, known := t.numbers[text]
	if !known {
		if t.numbers == nil {
			t.numbers = map[string]int{}
		}
		text = strings.Clone(text) // or it would hold on to its whole picture
		number, t.numbers[text] = len(t.texts), len(t.texts)
		t.texts = append(t.texts, stored(text))
	}
	return number
}

// Packable reports whether a file can be packed, as every SVG of ours can.
func Packable(svg []byte) bool { return utf8.Valid(svg) && !bytes.Contains(svg, []byte(outlineMark)) }

// Add returns the picture's number.
func (p *Pack) Add(svg []byte) int {
	shorten := func(line string) string {
		return outline().ReplaceAllStringFunc(line, func(text string) string {
			return outlineMark + strconv.Itoa(p.outlines.add(text, strings.Clone)) + outlineMark
		})
	}
	var picture []int
	for line := range strings.Lines(string(svg)) {
		picture = append(picture, p.lines.add(line, shorten))
	}
	p.pictures = append(p.pictures, picture)
	return len(p.pictures) - 1
}

// Script returns the element that holds the pictures and unpacks them.
func (p *Pack) Script() string {
	var data bytes.Buffer // so no write below can fail
	zipper, _ := gzip.NewWriterLevel(&data, gzip.BestCompression)
	encoder := json.NewEncoder(zipper)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(struct {
		Outlines []string `json:"outlines"`
		Lines    []string `json:"lines"`
		Pictures [][]int  `json:"pictures"`
	}{p.outlines.texts, p.lines.texts, p.pictures})
	_ = zipper.Close()
	unpack, _ := fs.ReadFile(templates.FS(), "single/unpack.js") // it is embedded
	return `<script data-pack="` + base64.StdEncoding.EncodeToString(data.Bytes()) + `">` + "\n" + string(unpack) + "</script>\n"
}
