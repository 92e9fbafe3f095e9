package figure

import (
	"fmt"
	"slices"
	"strings"

	"puzzlepress/internal/prose"
	"puzzlepress/render/scene"
)

// The parts that many figures have. Any figure may be asked to hide them, whether it lists them or not.
const (
	Headings = "headings"
	Legend   = "legend"
	Notes    = "notes"
	Numbers  = "numbers"
	// AllText is every letter and digit, but those that the author gives.
	AllText = "text"
)

// Parts names what a figure is made of. It lists those that the figure's example shows as a still.
type Parts struct {
	// Elements are kinds of thing, wherever they stand: headings, boards, the legend.
	Elements []string
	// Sections are the views or stretches that hold elements. The legend and the notes lie outside them.
	Sections []string
	// Apart are the sections that are a picture of their own, which --only of an element leaves out.
	Apart []string
}

// A Parted figure has parts for --hide and --only.
type Parted interface{ Parts() Parts }

// PartsOf returns the parts of a figure.
func PartsOf(f Figure) Parts {
	if parted, ok := f.(Parted); ok {
		return parted.Parts()
	}
	return Parts{}
}

// Names lists the parts.
func (p Parts) Names() []string { return slices.Concat(p.Sections, p.Elements) }

// Hidden returns the parts to leave out, given the values of --hide and --only.
func (p Parts) Hidden(hide, only []string) (hidden []string, err error) {
	common := []string{Headings, Legend, Notes, Numbers}
	hidden, err = p.read("--hide", hide, append(common, AllText))
	if err != nil || len(only) == 0 {
		return hidden, err
	}
	kept, err := p.read("--only", only, nil)
	if err != nil {
		return nil, err
	}
	isSection := func(part string) bool { return slices.Contains(p.Sections, part) }
	isInside := func(part string) bool { return !isSection(part) && part != Legend && part != Notes }
	// A section alone keeps all that is in it, and an element alone shows in every section.
	anySection, anyInside := slices.ContainsFunc(kept, isSection), slices.ContainsFunc(kept, isInside)
	for _, part := range slices.Concat(p.Names(), common) {
		implied := isSection(part) && anyInside && !anySection && !slices.Contains(p.Apart, part) || isInside(part) && anySection && !anyInside
		if !implied && !slices.Contains(kept, part) {
			hidden = append(hidden, part)
		}
	}
	return hidden, nil
}

func (p Parts) read(option string, lists, also []string) (parts []string, err error) {
	known := append(p.Names(), also...)
	for _, list := range lists {
		for name := range strings.SplitSeq(list, ",") {
			name = strings.TrimSpace(name)
			i := slices.IndexFunc(known, func(part string) bool { return strings.EqualFold(part, name) || strings.EqualFold(part, name+"s") })
			if i < 0 {
				return nil, fmt.Errorf("%s: this figure has no part %q; it has %s", option, name, prose.List(p.Names(), "and"))
			}
			parts = append(parts, known[i])
		}
	}
	return parts, nil
}

// Shows reports whether a part is to be drawn.
func (c *Context) Shows(part string) bool { return !slices.Contains(c.Hidden, part) }

// ShowsText is false when there is to be no type. Text, Line and Paragraph then give nothing by themselves.
func (c *Context) ShowsText() bool { return c.Shows(AllText) }

// Part returns a group, or if its part is hidden an empty one, which rows, columns and flows close up over.
func (c *Context) Part(part string, g *scene.Group) *scene.Group {
	if g == nil || !c.Shows(part) {
		return scene.NewGroup(0, 0)
	}
	return g
}

// Whole returns the context with nothing hidden, for the words that the author gives.
func (c *Context) Whole() *Context {
	whole := *c
	whole.Hidden = nil
	return &whole
}
