package paper

import (
	"strings"

	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
)

// The classic style centres its text. Its measures are shares of the paper's short side.
const (
	posterMargin  = 0.07
	posterTitle   = 0.052
	posterCaption = 0.019
	posterGap     = 0.036
)

// besideGain is how much larger a figure must become for its text to move beside it.
const besideGain = 1.15

func (l Layout) classicAspect() float64 {
	paper, short := l.Sheet()
	height := paper.Height - 2*posterMargin*short
	if l.Title == nil || *l.Title != "" {
		height -= (1.3*posterTitle + posterGap) * short
	}
	if l.Caption == nil || *l.Caption != "" {
		height -= (2.6*posterCaption + posterGap) * short
	}
	return (paper.Width - 2*posterMargin*short) / height
}

func (p *Page) classic(c *figure.Context, l Layout, title, caption string, drawing *scene.Group) {
	paper, short := l.Sheet()
	r := room{c: c, short: short, width: paper.Width - 2*posterMargin*short, height: paper.Height - 2*posterMargin*short}
	a := r.stacked(title, caption, drawing)
	if r.width > r.height && title+caption != "" {
		if l.Caption == nil {
			// Our own captions give each sentence a line, which is ragged in a narrow column.
			caption = strings.ReplaceAll(caption, "\n", " ")
		}
		if b := r.beside(title, caption, drawing); b.scale > besideGain*a.scale {
			a = b
		}
	}
	edge := p.blank.Trim.Min.X + posterMargin*short
	p.blank.Root.Place(a.head, edge+a.headAt.X, edge+a.headAt.Y)
	p.blank.Root.Place(a.foot, edge+a.footAt.X, edge+a.footAt.Y)
	p.place = scene.Scale(a.scale).Then(scene.Move(edge+a.figureAt.X, edge+a.figureAt.Y))
}

// A room is the paper inside a poster's margins.
type room struct {
	c             *figure.Context
	width, height float64
	// short is the paper's short side, which type and gaps are in proportion to.
	short float64
}

// An arrangement places a title, a figure and a caption in a room.
type arrangement struct {
	head, foot               *scene.Group
	headAt, figureAt, footAt scene.Point
	scale                    float64
}

// stacked centres the title over the figure, and the caption under it.
func (r room) stacked(title, caption string, drawing *scene.Group) arrangement {
	c, short, gap := r.c, r.short, posterGap*r.short
	head := box{r.width, 0.15 * short, 0.2 * short, posterCaption * short, scene.Middle}.set(c, title, c.Strong(posterTitle*short))
	foot := box{min(r.width, 0.74*short), 0.13 * short, 0.2 * short, posterCaption * short / 2, scene.Middle}.set(c, caption, c.Muted(posterCaption*short))
	text := spaced(head, gap) + spaced(foot, gap)
	scale := min(r.width/drawing.Width, (r.height-text)/drawing.Height)

	// Text stays close to a figure that leaves room over, and the whole sits a little above the middle.
	spare := r.height - text - scale*drawing.Height
	gap += min(spare/8, gap)
	top := 0.46 * (r.height - spaced(head, gap) - spaced(foot, gap) - scale*drawing.Height)
	y := top + spaced(head, gap)
	return arrangement{
		head: head, foot: foot, scale: scale,
		headAt:   scene.Pt((r.width-head.Width)/2, top),
		figureAt: scene.Pt((r.width-scale*drawing.Width)/2, y),
		footAt:   scene.Pt((r.width-foot.Width)/2, y+scale*drawing.Height+gap),
	}
}

// beside sets the text in a column to the left of the figure, as on a gallery's wall.
func (r room) beside(title, caption string, drawing *scene.Group) arrangement {
	c, short, gap := r.c, r.short, posterGap*r.short
	narrowest, widest, gutter := 0.33*short, 0.5*short, 0.06*short
	scale := min((r.width-narrowest-gutter)/drawing.Width, r.height/drawing.Height)
	column := min(r.width-gutter-scale*drawing.Width, widest)

	style := c.Strong(posterTitle * short)
	for word := range strings.FieldsSeq(title) {
		// Smaller type is better than a broken word.
		style.Size = max(min(style.Size, style.Size*column/c.Text(word, style).Width()), posterCaption*short)
	}
	head := box{column, 0.3 * short, 0.3 * short, posterCaption * short, scene.Start}.set(c, title, style)
	foot := box{column, 0.45 * short, 0.45 * short, posterCaption * short / 2, scene.Start}.set(c, caption, c.Muted(posterCaption*short))

	text := max(head.Width, foot.Width)
	gutter += min((r.width-text-gutter-scale*drawing.Width)/3, gutter)
	left := (r.width - text - gutter - scale*drawing.Width) / 2
	gap *= 0.7
	top := 0.46 * (r.height - spaced(head, gap) - foot.Height)
	return arrangement{
		head: head, foot: foot, scale: scale,
		headAt:   scene.Pt(left, top),
		figureAt: scene.Pt(left+text+gutter, (r.height-scale*drawing.Height)/2),
		footAt:   scene.Pt(left, top+spaced(head, gap)),
	}
}
