package markdown

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/net/html"
)

const (
	// Margins are what a page takes from a narrow screen's width, in pixels.
	Margins = 32
	// PhoneColumn is what a small phone leaves for a figure.
	PhoneColumn = 375 - Margins
	// leastColumn is the narrowest that a recipe takes.
	leastColumn = 120
)

// media returns the variant for a <source>'s media query. A source for narrow
// screens is laid out for the narrowest that it serves, where type is at risk.
func (p *pairer) media(query string) (v Variant) {
	query = strings.ToLower(query)
	negated := func(at int) bool {
		return slices.Contains(strings.FieldsFunc(query[:at], func(r rune) bool { return !unicode.IsLetter(r) }), "not")
	}
	if at := pattern().colorScheme.FindStringSubmatchIndex(query); at != nil {
		v.Dark = (query[at[2]:at[3]] == "dark") != negated(at[0])
	}
	least, most := 0, 0
	for _, bound := range pattern().screenWidth.FindAllStringSubmatch(query, 2) {
		size, _ := strconv.ParseFloat(bound[3], 64) // 0, for a number that a browser would ignore too
		if bound[4] != "px" {
			size *= 16
		}
		size = min(size, 1e5)
		if (bound[1] == "max" || bound[2] == "<") != negated(strings.Index(query, bound[0])) {
			most = int(size)
		} else {
			least = int(size)
		}
	}
	if most > 0 {
		// An earlier source takes the screens up to its own width.
		for _, earlier := range p.widths {
			if earlier < most {
				least = max(least, earlier)
			}
		}
		v.Column = max(min(max(least, PhoneColumn+Margins), most)-Margins, leastColumn)
		if !slices.Contains(p.widths, most) && len(p.widths) < 16 {
			p.widths = append(p.widths, most)
		}
	}
	return v
}

func (p *pairer) srcset(tag html.Token, like Image) (images []Image) {
	for _, c := range Candidates(Attribute(tag, "srcset")) {
		image := like
		image.Address = unmask(c.Address)
		if image.setSize(c.Size) {
			images = append(images, image)
		} else {
			p.mistake(like.Line, fmt.Sprintf("in the srcset, %.40q is not a size such as 2x or 800w; write a space in a path as %%20", c.Size))
		}
	}
	return images
}

func (v *Variant) setSize(descriptor string) bool {
	if number, ok := strings.CutSuffix(descriptor, "x"); ok {
		density, err := strconv.ParseFloat(number, 64)
		if density != 1 {
			v.Density = density
		}
		return err == nil && density > 0 && !math.IsInf(density, 0)
	}
	if number, ok := strings.CutSuffix(descriptor, "w"); ok {
		width, err := strconv.Atoi(number)
		v.Width = width
		return err == nil && width > 0
	}
	return descriptor == ""
}

// Variant is how an image differs from the plain one.
type Variant struct {
	Dark    bool    // for readers who prefer a dark page
	Density float64 // a srcset's 2x, or 0
	Width   int     // a srcset's 800w, or 0
	Column  int     // what a narrow screen leaves for it, in pixels, or 0
}
