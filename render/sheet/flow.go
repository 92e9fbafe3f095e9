// Package sheet sets Markdown as a poster or a handout.
//
// Read turns the Markdown into a flat list of blocks, and refuses whatever a sheet cannot set.
// Blocks are sorted into bands, each with its own columns. Set at a width, a
// block is a list of pieces, which columns take in turn. A poster is set again
// and again, to find the largest type and figures that fit its page.
package sheet

import (
	"context"
	"errors"
	"math"

	"puzzlepress/internal/textfile"
	"puzzlepress/render/figure"
	"puzzlepress/render/paper"
	"puzzlepress/render/scene"
)

// A Room is what a figure is laid out for, as in figure.Context. The zero Room leaves it its own shape.
type Room struct {
	Column, Aspect float64
	Enlarged       bool
}

// A Job is a sheet to lay out.
type Job struct {
	Ctx      context.Context
	Context  *figure.Context
	Document *Document
	Layout   paper.Layout
	// FirstOnly ends a sheet with no paper at its first page break.
	FirstOnly bool
	// Mark draws the author's marks over a page, which may make it larger. It is nil if there are none.
	Mark func(*figure.Drawing) (*figure.Drawing, error)
	// Draw lays out one of the sheet's figures.
	Draw func(*Figure, Room) (*figure.Drawing, error)
}

// A layout is a sheet under way.
type layout struct {
	look
	ctx   context.Context
	draw  func(*Figure, Room) (*figure.Drawing, error)
	bands []*band

	// sized says that the sheet has paper or a canvas, and onCanvas which.
	sized, onCanvas bool
	paper           scene.Point
	trimmed         scene.Box
	// narrow is for a phone's column, where nothing stands side by side.
	narrow bool
	// side is the paper's short side, and width and height the room inside its margins, all in the sheet's units.
	side, width, height float64
	// growth runs from 0 to 1, as a poster's figures grow from their own size to that of the page.
	growth float64
	// titleSize is a multiple of the title's usual size.
	titleSize float64
	// uneven says that, at the present size, some sections had no room to be made level.
	uneven bool

	// err ends the layout. misfits only says that it does not fit at its present size.
	err, misfits error
}

func newLayout(job Job, poster bool) *layout {
	l := &layout{look: look{job.Context, job.Layout.Style, poster}, ctx: job.Ctx, draw: job.Draw}
	l.sized, l.onCanvas, l.titleSize = job.Layout.Sized(), job.Layout.Canvas.Given(), job.Document.TitleSize
	l.paper, _ = job.Layout.Size()
	l.trimmed = job.Layout.Trimmed()
	l.narrow = job.Context.Column > 0 && job.Context.Column < 2*leastCell+gutter
	l.divide(job.Document)
	if job.Document.AnswersLine == 0 && l.c.Shows(figure.Answers) != l.c.Shows(figure.Questions) {
		l.err = errors.New("this sheet does not say where its answers start; write <!-- answers --> on the line above them")
	} else if len(l.bands) == 0 {
		l.err = errors.New("--hide and --only leave nothing to draw")
	}
	if l.err == nil {
		l.drawNatural()
	}
	return l
}

func (l *layout) fail(at textfile.Place, err error) {
	if l.err == nil && err != nil {
		l.err = at.Errorf("%w", err)
	}
}

func (l *layout) misfit(err error) {
	if l.misfits == nil {
		l.misfits = err
	}
}

// orLargerPaper ends a piece of advice. A larger canvas would not help, since the type grows with it.
func (l *layout) orLargerPaper() string {
	if l.onCanvas {
		return ""
	}
	return ", or take larger paper"
}

// finish sets the sheet for the last time.
func (l *layout) finish() ([]*page, error) {
	pages := l.paginate()
	for _, err := range []error{l.ctx.Err(), l.err, l.misfits} {
		if err != nil {
			return nil, err
		}
	}
	return pages, nil
}

// Drawing lays out a sheet that has no paper, as large as its contents.
func Drawing(job Job) (*figure.Drawing, error) {
	l := newLayout(job, false)
	if l.err != nil {
		return nil, l.err
	}
	l.width, l.height = l.naturalWidth(), math.Inf(1)
	if column := job.Context.Column; column > 0 {
		l.width = min(l.width, column)
		l.paginate()
		l.drawToFit()
	}
	pages, err := l.finish()
	if err != nil {
		return nil, err
	} else if len(pages) > 1 && !job.FirstOnly {
		return nil, pages[1].start.Errorf("a page break needs paper; add paper: A4 to the front matter, or --paper A4")
	}
	pages[0].closeUp()
	g, _ := pages[0].draw()
	const tails = 4 // of the last line's letters
	return job.marked(&figure.Drawing{Words: pages[0].words(), Group: g.In(g.Width, g.Height+tails, scene.Start, scene.Start)})
}

func (job Job) marked(d *figure.Drawing) (*figure.Drawing, error) {
	if job.Mark == nil {
		return d, nil
	}
	return job.Mark(d)
}

// naturalWidth returns the width at which no figure shrinks and no line is too long.
func (l *layout) naturalWidth() (width float64) {
	for _, b := range l.bands {
		for i, stack := range b.stacks {
			for _, e := range stack {
				need := l.need(e, len(b.shares)) + float64(e.Depth)*indent
				width = max(width, (need+gutter)*float64(b.total())/float64(b.shares[i])-gutter)
			}
		}
	}
	return width
}

func (l *layout) need(e *element, columns int) (width float64) {
	switch e.Kind {
	case Row:
		for _, cells := range l.rows(e) {
			sum := -gutter
			for _, c := range cells {
				sum += c.naturalWidth() + gutter
				width = max(width, float64(e.Count)*(c.naturalWidth()+gutter)-gutter)
			}
			width = max(width, sum)
		}
		return width
	case Table:
		least, most := e.tableWidths()
		return max(across(least), min(across(most), measure))
	default:
		line := e.text.Widest()
		if e.isTitle() {
			line *= l.titleSize
		}
		return max(leastCell/2, min(line+em, max(20*em, 0.9*measure/float64(columns))))
	}
}
