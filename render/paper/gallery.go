package paper

import (
	"strings"

	"puzzlepress/render/scene"
	"puzzlepress/render/theme"
	"puzzlepress/render/typeface"
	"puzzlepress/render/typeset"
)

// The gallery style is a print in a tinted mount, with a quiet label in a serif.
const (
	galleryMargin = 0.075
	// galleryBorder is the bare paper between the picture and its mount.
	galleryBorder = 0.03
	galleryGap    = 0.04
	galleryLabel  = 0.105
	galleryColumn = 0.29
)

func galleryAspect(width, height float64) float64 {
	const frame = 2 * (galleryMargin + galleryBorder)
	return (width - frame) / (height - frame - galleryGap - galleryLabel)
}

// Mount returns the colour of the card round a gallery print.
func Mount(t theme.Theme) scene.Color {
	if t.Plain {
		return t.Background
	}
	return t.Background.Mix(t.Ink, 0.045).Mix(t.Series[1], 0.05)
}

func (p *poster) gallery() {
	const frame = 2 * (galleryMargin + galleryBorder)
	if !p.c.Transparent {
		p.field(0, 0, p.width, p.height, Mount(p.c.Theme))
	}
	size := p.fit(p.width-frame, p.height-frame-galleryGap-galleryLabel)
	beside := p.fit(p.width-frame-galleryGap-galleryColumn, p.height-frame)
	if beside.X > size.X && p.words.Title+p.words.Caption != "" {
		// The label hangs at the foot of the picture, to its right.
		window := beside.Add(2*galleryBorder, 2*galleryBorder)
		column := min(p.width-2*galleryMargin-window.X-galleryGap, 0.36)
		label := p.wallLabel(column, window.Y)
		left, top := (p.width-window.X-galleryGap-column)/2, (p.height-window.Y)/2
		p.window(left, top, beside)
		p.group.Place(label, left+window.X+galleryGap, top+window.Y-label.Height)
		return
	}
	width := max(size.X+2*galleryBorder, 0.6)
	label := p.plateLabel(width)
	size = p.fit(p.width-frame, p.height-frame-spaced(label, galleryGap))
	window := size.Add(2*galleryBorder, 2*galleryBorder)
	if window.X > width {
		width, label = window.X, p.plateLabel(window.X)
	}
	// A framer leaves more below than above.
	top := max(galleryMargin, 0.45*(p.height-window.Y-spaced(label, galleryGap)))
	p.window((p.width-window.X)/2, top, size)
	p.group.Place(label, (p.width-width)/2, top+window.Y+galleryGap)
}

// window cuts the mount, and puts the picture in it.
func (p *poster) window(x, y float64, size scene.Point) {
	shape := scene.Shape{Path: scene.Rect(x, y, size.X+2*galleryBorder, size.Y+2*galleryBorder), Stroke: p.c.Theme.Rule.Mix(p.c.Theme.Ink, 0.1), Width: 0.0008}
	if !p.c.Transparent {
		shape.Fill = p.c.Theme.Background
	}
	p.group.Add(shape)
	p.picture(x+galleryBorder, y+galleryBorder, size)
}

func (p *poster) galleryTitle(width, height float64) *scene.Group {
	kind := p.text(typeface.Serif, 0.036)
	kind.Fonts, kind.Leading = kind.Fonts.Italic(), 1.12
	return typeset.Fit(p.words.Title, kind, typeset.Room{Width: width, Height: height, Least: 0.016})
}

// wallLabel sets the title over the notes.
func (p *poster) wallLabel(width, height float64) *scene.Group {
	title := p.galleryTitle(width, height/3)
	notes := p.notes(p.text(typeface.Serif, 0.0165), width, height-spaced(title, 0.04))
	g := scene.NewGroup(width, spaced(title, 0.04)+notes.Height)
	g.Place(title, 0, 0)
	g.Place(notes, 0, g.Height-notes.Height)
	return g
}

// plateLabel sets the title over the puzzle's name, and the other words beside them.
func (p *poster) plateLabel(width float64) *scene.Group {
	split := 0.44 * width
	small := p.text(typeface.Serif, 0.0155)
	title := p.galleryTitle(split-galleryGap, galleryLabel-0.035)
	notes := typeset.Fit(strings.TrimSpace(p.words.About+" "+p.words.Caption), small, typeset.Room{Width: width - split, Height: galleryLabel, Least: small.Size})
	small.Tracking, small.Size, small.Color = 0.16, max(0.0125, p.legible), p.c.Theme.Muted
	name := typeset.Fit(strings.ToUpper(p.words.Puzzle), small, typeset.Room{Width: split - galleryGap, Height: small.Size, Least: small.Size / 2})
	g := scene.NewGroup(width, max(title.Height+spaced(name, 0.024), notes.Height))
	g.Place(title, 0, 0)
	g.Place(name, 0, spaced(title, 0.024))
	g.Place(notes, split, 0)
	return g
}
