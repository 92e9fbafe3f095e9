package paper

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/prose"
	"puzzlepress/render/scene"
)

const (
	inch       = scene.UnitsPerInch
	millimetre = inch / 25.4
	point      = inch / 72.0
)

// A Length is in scene units, and is written with its unit: 3mm, 0.125in.
type Length float64

// A Paper is a size of paper in scene units. The zero Paper is no paper.
type Paper struct{ Width, Height float64 }

const number = `(\d{1,6}(?:\.\d*)?|\.\d+)\s*`

var (
	lengthForm = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^` + number + `(mm|cm|in|pt)$`) })
	canvasForm = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(\d{1,9})\s*(?:px)?\s*[x×]\s*(\d{1,9})\s*(?:px)?$`)
	})
	paperForm = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^` + number + `(mm|cm|in|pt)?\s*[x×]\s*` + number + `(mm|cm|in|pt)$`)
	})
)

func measure(digits, unit string) float64 {
	value, _ := strconv.ParseFloat(digits, 64) // the forms allow only numbers
	return value * map[string]float64{"mm": millimetre, "cm": 10 * millimetre, "in": inch, "pt": point}[unit]
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (l *Length) UnmarshalText(text []byte) error {
	if string(text) == "0" {
		*l = 0
		return nil
	}
	m := lengthForm().FindStringSubmatch(strings.ToLower(strings.TrimSpace(string(text))))
	if m == nil {
		return fmt.Errorf("%q is not a length; write a number and a unit, as in 3mm or 0.125in", text)
	}
	*l = Length(measure(m[1], m[2]))
	return nil
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (p *Paper) UnmarshalText(text []byte) error {
	name := strings.ToLower(strings.TrimSpace(string(text)))
	if size, ok := map[string]string{
		"a0": "841x1189mm", "a1": "594x841mm", "a2": "420x594mm", "a3": "297x420mm", "a4": "210x297mm", "a5": "148x210mm",
		"b0": "1000x1414mm", "b1": "707x1000mm", "b2": "500x707mm", "b3": "353x500mm", "b4": "250x353mm", "b5": "176x250mm",
		"letter": "8.5x11in", "legal": "8.5x14in", "tabloid": "11x17in",
	}[name]; ok {
		name = size
	}
	m := paperForm().FindStringSubmatch(name)
	if m == nil && canvasForm().MatchString(name) {
		return fmt.Errorf("%q is not a paper size; give its unit, as in 500x700mm or 18x24in, or for pixels use --canvas", text)
	} else if m == nil {
		return fmt.Errorf("%q is not a paper size; write A0 to A5, B0 to B5, letter, legal, tabloid, or a size such as 500x700mm or 18x24in", text)
	}
	if m[2] == "" {
		m[2] = m[4]
	}
	paper := Paper{measure(m[1], m[2]), measure(m[3], m[4])}
	const leastSide = 20
	if min(paper.Width, paper.Height) < leastSide*millimetre-1e-6 || max(paper.Width, paper.Height) > limit.Paper*millimetre+1e-6 {
		return fmt.Errorf("each side of the paper must be from %d to %s mm, and %s is not", leastSide, prose.Number(limit.Paper), text)
	}
	*p = paper
	return nil
}

// Given reports whether p is a size at all.
func (p Paper) Given() bool { return p != Paper{} }

// A Canvas is the size of a picture for a screen, in pixels. The zero Canvas is none.
type Canvas struct{ Width, Height int }

// UnmarshalText implements encoding.TextUnmarshaler.
func (c *Canvas) UnmarshalText(text []byte) error {
	m := canvasForm().FindStringSubmatch(strings.ToLower(strings.TrimSpace(string(text))))
	if m == nil && new(Paper).UnmarshalText(text) == nil {
		return fmt.Errorf("%s is a size for --paper; a canvas is in pixels, as in 1920x1080", text)
	} else if m == nil {
		return fmt.Errorf("%q is not a canvas size; write its width and height in pixels, as in 1920x1080", text)
	}
	width, _ := strconv.Atoi(m[1]) // the form allows only numbers
	height, _ := strconv.Atoi(m[2])
	const leastSide = 100
	if min(width, height) < leastSide || max(width, height) > limit.Canvas {
		return fmt.Errorf("each side of a canvas must be from %d to %s pixels, and %s is not", leastSide, prose.Number(limit.Canvas), text)
	}
	*c = Canvas{width, height}
	return nil
}

// Given reports whether c is a size at all.
func (c Canvas) Given() bool { return c != Canvas{} }
