package sheet

import (
	"slices"

	"puzzlepress/internal/textfile"
	"puzzlepress/render/figure"
)

// A band is a stretch of the sheet with one set of columns. Bands lie one under another.
type band struct {
	shares []int
	// stacks holds what is in each column. If there is one stack for equal columns, it flows through them.
	stacks [][]*element
	// newPage is the place of the page break before the band, if there is one.
	newPage *textfile.Place
}

func (b *band) flows() bool {
	return len(b.stacks) == 1 && slices.Min(b.shares) == slices.Max(b.shares)
}

func (b *band) total() (sum int) {
	for _, share := range b.shares {
		sum += share
	}
	return sum
}

// columns returns where each column starts, and its width. They lie on one grid, so 2:1 lines up with 3.
func (b *band) columns(width float64) (lefts, widths []float64) {
	left := 0.0
	for _, share := range b.shares {
		step := (width + gutter) * float64(share) / float64(b.total())
		lefts, widths, left = append(lefts, left), append(widths, step-gutter), left+step
	}
	return lefts, widths
}

// A divider sorts a document's blocks into bands.
type divider struct {
	*layout
	shares []int
	// chosen says that a comment gave the shares, and not the front matter.
	chosen bool
	// open is the band that takes the next block, if any does. spanning says that it is across the columns.
	open     *band
	spanning bool
	newPage  *textfile.Place
}

func (l *layout) divide(doc *Document) {
	d := &divider{layout: l, shares: doc.Columns}
	for _, b := range doc.Blocks {
		if b.InAnswers && !l.c.Shows(figure.Answers) || !b.InAnswers && !l.c.Shows(figure.Questions) {
			continue
		}
		switch b.Kind {
		case NewPage:
			d.open = nil
			if len(l.bands) > 0 {
				d.newPage = &b.At
			}
		case Columns:
			d.shares, d.chosen, d.open = b.Shares, true, nil
		case NewColumn:
			d.start(false)
			if len(d.open.stacks) < len(d.open.shares) {
				d.open.stacks = append(d.open.stacks, nil)
			} else {
				d.open = nil
			}
		default:
			d.add(b)
		}
	}
}

// start opens a band, unless one of that kind is open.
func (d *divider) start(spanning bool) {
	if d.open != nil && d.spanning == spanning {
		return
	}
	d.open = &band{shares: d.shares, stacks: [][]*element{nil}, newPage: d.newPage}
	if spanning || d.narrow {
		d.open.shares = []int{1}
	}
	d.bands, d.spanning, d.newPage = append(d.bands, d.open), spanning, nil
}

func (d *divider) add(b *Block) {
	if !d.shows(b) {
		return
	}
	// A title heads all the columns, unless the author has put it in one.
	spans := b.Spans || b.isTitle() && (!d.chosen || len(d.shares) == 1)
	headsPage := spans && (len(d.bands) == 0 || d.newPage != nil)
	d.start(spans)
	last := len(d.open.stacks) - 1
	d.open.stacks[last] = append(d.open.stacks[last], d.element(b, headsPage))
}

// shows reports whether --hide leaves a block in.
func (l *layout) shows(b *Block) bool {
	switch b.Kind {
	case Heading:
		return l.c.ShowsText() && l.c.Shows(figure.Headings)
	case Paragraph, Code, Display, Table:
		return l.c.ShowsText() && l.c.Shows(figure.Paragraphs)
	case Row:
		return l.c.Shows(figure.Figures)
	default:
		return true
	}
}

// elements returns all that is in the bands, in reading order.
func (l *layout) elements() (all []*element) {
	for _, b := range l.bands {
		all = append(all, slices.Concat(b.stacks...)...)
	}
	return all
}
