package paper

import (
	"puzzlepress/render/scene"
	"puzzlepress/render/typeset"
)

// The classic style centres a title over the figure, and a caption under it.
const (
	classicMargin  = 0.07
	classicTitle   = 0.052
	classicCaption = 0.019
	classicGap     = 0.036
	// On a wide poster the text may stand beside the figure, in a column of this width and a gutter.
	classicNarrowest, classicWidest, classicGutter = 0.33, 0.5, 0.06
	// besideGain is how much larger the figure must become for that.
	besideGain = 1.15
)

func classicAspect(width, height float64, titled, captioned bool) float64 {
	width, height = width-2*classicMargin, height-2*classicMargin
	if titled {
		height -= 1.3*classicTitle + classicGap
	}
	if captioned {
		height -= 2.6*classicCaption + classicGap
	}
	return width / height
}

func (p *poster) classicTypes() (title, caption typeset.Type) {
	return p.c.Type(p.c.Strong(classicTitle)), p.c.Type(p.c.Muted(max(classicCaption, p.legible)))
}

func (p *poster) classic() {
	width, height := p.width-2*classicMargin, p.height-2*classicMargin
	large, small := p.classicTypes()
	head := airy(p.words.Title, large, typeset.Room{Width: width, Height: 0.15, Most: 0.2, Least: small.Size, Align: scene.Middle})
	foot := airy(p.words.Caption, small, typeset.Room{
		Width: min(width, 39*small.Size), Height: 0.13, Most: 0.2, Least: max(small.Size/2, p.legible), Align: scene.Middle,
	})
	text := spaced(head, classicGap) + spaced(foot, classicGap)
	size := p.fit(width, height-text)
	if beside := p.fit(width-classicNarrowest-classicGutter, height); width > height && text > 0 && beside.X > besideGain*size.X {
		p.classicBeside(beside)
		return
	}
	// Text stays close to a figure that leaves room over, and the whole sits a little above the middle.
	gap := classicGap + min((height-text-size.Y)/8, classicGap)
	top := classicMargin + 0.46*(height-spaced(head, gap)-spaced(foot, gap)-size.Y)
	y := top + spaced(head, gap)
	p.group.Place(head, (p.width-head.Width)/2, top)
	p.group.Place(foot, (p.width-foot.Width)/2, y+size.Y+gap)
	p.picture((p.width-size.X)/2, y, size)
}

// classicBeside sets the text in a column to the left of the figure, as on a gallery's wall.
func (p *poster) classicBeside(size scene.Point) {
	const gap = 0.7 * classicGap
	width, height := p.width-2*classicMargin, p.height-2*classicMargin
	column, caption := min(width-classicGutter-size.X, classicWidest), p.words.Caption
	if !p.ownCaption {
		caption = runOn(caption)
	}
	large, small := p.classicTypes()
	head := airy(p.words.Title, large, typeset.Room{Width: column, Height: 0.3, Least: small.Size})
	foot := airy(caption, small, typeset.Room{Width: column, Height: 0.45, Least: small.Size / 2})

	text := max(head.Width, foot.Width)
	gutter := classicGutter + min((width-text-classicGutter-size.X)/3, classicGutter)
	left := (p.width - text - gutter - size.X) / 2
	top := classicMargin + 0.46*(height-spaced(head, gap)-foot.Height)
	p.group.Place(head, left, top)
	p.group.Place(foot, left, top+spaced(head, gap))
	p.picture(left+text+gutter, (p.height-size.Y)/2, size)
}
