package sheet

import (
	"strings"
	"unicode"

	"puzzlepress/internal/textfile"
	"puzzlepress/render/paper"
	"puzzlepress/render/scene"
	"puzzlepress/render/typeset"
)

// An element is a block with its text measured and its figures drawn, ready to be set at any width.
type element struct {
	*Block
	text *typeset.Text
	// numeral is the bold number that starts a heading, which is set large.
	numeral string
	// banner is for a title on a band of colour, across the top of a page.
	banner bool
	table  [][]*typeset.Text
	cells  []*cell
	// growth is how far a row of a poster has grown past the others.
	growth float64
	// pieceCount is how many pieces it was last set in.
	pieceCount int
}

// A piece is the least that a column can take: a line of text, a table's row, a row of figures.
type piece struct {
	of *element
	// gap lies above the piece, unless it heads its column.
	gap, height float64
	// drop is how far a tall formula lowers the text of its line.
	drop float64
	// keep says that the next piece must be in the same column.
	keep bool
	// stretches is for a Space, which takes the room that its column has left.
	stretches bool
	banner    bool
	// header is the head of the piece's table, to repeat if the piece starts a column.
	header *piece
	draw   func() *scene.Group
	// says gives the text of a line or a table's row, and cells are the figures of a row.
	says  func() string
	cells []*cell
}

func (l *layout) element(b *Block, headsPage bool) *element {
	e := &element{Block: b}
	set := func(text Text, kind typeset.Type) *typeset.Text {
		t, err := l.set(text, kind)
		l.fail(b.At, err)
		return t
	}
	switch b.Kind {
	case Heading:
		kind, text := l.heading(b.Count), b.Text
		e.banner = headsPage && b.isTitle() && l.style == paper.Edge && l.sized && !l.c.Theme.Plain
		if e.banner {
			_, kind.Color = paper.Band(l.c.Theme)
		} else if len(text) > 0 && text[0].Bold && strings.ContainsFunc(text[0].Text, unicode.IsDigit) && l.poster {
			set(text[:1], kind)
			e.numeral, text = text[0].Text, append(Text{}, text[1:]...)
			if len(text) > 0 {
				text[0].Text = strings.TrimLeft(text[0].Text, " ")
			}
		}
		e.text = set(text, kind)
	case Table:
		for i, row := range b.Cells {
			kind := l.body().At(0.93 * l.body().Size)
			kind.Bold, kind.Leading = i == 0, 1.3
			e.table = append(e.table, nil)
			for _, text := range row {
				e.table[i] = append(e.table[i], set(text, kind))
			}
		}
	case Row:
		for _, f := range b.Figures {
			e.cells = append(e.cells, &cell{Figure: f, caption: set(l.shownCaption(f.Caption), l.caption())})
		}
	default:
		kind := l.body()
		if b.Quoted {
			kind = l.quote()
		}
		e.text = set(b.Text, kind)
	}
	return e
}

// pieces sets a column's elements at a width.
func (l *layout) pieces(stack []*element, width float64) (all []*piece) {
	for i, e := range stack {
		left := float64(e.Depth) * indent
		if e.Quoted && !l.poster {
			left += em
		}
		if width-left < 2*em {
			l.misfit(e.At.Errorf("the column is too narrow for this; take fewer columns%s", l.orLargerPaper()))
			continue
		}
		some := l.setElement(e, width-left)
		e.pieceCount = len(some)
		for j, p := range some {
			p.of = e
			if j == 0 {
				p.gap = l.gapAbove(e, stack[max(i-1, 0)])
			}
			if left > 0 {
				p.draw = l.indented(e, p, left, j == 0, j > 0 || i > 0 && stack[i-1].Quoted)
			}
		}
		all = append(all, some...)
	}
	return all
}

func (l *layout) gapAbove(e, before *element) float64 {
	isText := func(e *element) bool { return e.Kind == Paragraph || e.Kind == Code }
	switch {
	case e.Kind == Space:
		return 0
	case before != e && before.isTitle():
		return l.pick(1.7, 2.4) * em
	case before != e && before.Kind == Heading:
		return 1.2 * em
	case e.Kind == Heading:
		return l.pick(2.2, 2.6) * em
	case e.Kind == Display || before.Kind == Display:
		return 1.5 * em
	case e.Marker != "" && before.Depth > 0 && isText(before):
		return em
	case isText(e) && isText(before) && (!l.poster || !e.Quoted && !before.Quoted):
		return 1.45 * em
	}
	return 1.7 * em
}

// indented returns a piece moved right, with its item's marker and its quote's bar.
func (l *layout) indented(e *element, p *piece, left float64, first, joinsAbove bool) func() *scene.Group {
	draw := p.draw
	return func() *scene.Group {
		inner := draw()
		g := scene.NewGroup(left+inner.Width, inner.Height)
		if first && e.Marker != "" && l.c.ShowsText() {
			marker := typeset.Fit(e.Marker, l.body().In(l.c.Theme.Accent), typeset.Room{Width: indent * 0.9, Height: 2 * em})
			g.Place(marker, left-indent, p.drop+l.body().Cap()-marker.Height)
		}
		if e.Quoted && !l.poster {
			top := -0.3 * em
			if joinsAbove {
				top = -p.gap
			}
			g.Fill(scene.Rect(0, top, 3, g.Height+0.3*em-top), l.c.Theme.Rule)
		}
		g.Place(inner, left, 0)
		return g
	}
}

func fixed(g *scene.Group) *piece {
	return &piece{height: g.Height, draw: func() *scene.Group { return g }}
}

func (l *layout) setElement(e *element, width float64) []*piece {
	switch e.Kind {
	case Heading:
		return l.setHeading(e, width)
	case Table:
		return l.setTable(e, width)
	case Row:
		return l.setRow(e, width)
	case Rule:
		return []*piece{fixed(rule(width, 1, l.c.Theme.Rule))}
	case Space:
		p := fixed(scene.NewGroup(0, 0))
		p.stretches = true
		return []*piece{p}
	case Lines:
		const toWrite = 2.2 * em
		lines := make([]*piece, e.Count)
		for i := range lines {
			lines[i] = fixed(rule(width, 0.75, l.c.Theme.Rule.Mix(l.c.Theme.Ink, 0.25)).In(width, toWrite, scene.Start, scene.End))
			lines[i].keep = i+1 < len(lines)
		}
		return lines
	case Code:
		return lines(e.text, e.text.Lines(width), width)
	case Display:
		l.checkFormulas(e.At, e.text, width)
		width = min(width, max(measure, e.text.Widest()))
		return []*piece{fixed(typeset.Stack(e.text.Even(width, 0.6), width, scene.Middle))}
	default:
		l.checkFormulas(e.At, e.text, width)
		if e.text.RightToLeft() {
			return lines(e.text, e.text.Even(width, 0.9), width)
		}
		return lines(e.text, e.text.Even(min(width, measure*e.text.Type.Size/em), 0.9), 0)
	}
}

// checkFormulas refuses a text with a part of a formula that no line can hold. Words can be cut, and that cannot.
func (l *layout) checkFormulas(at textfile.Place, text *typeset.Text, width float64) {
	if text.WidestBox() > width {
		l.misfit(at.Errorf("a formula here is too wide for its column; break it in an aligned environment, put <!-- span --> above it, or take fewer columns"))
	}
}

// lines returns a piece for each line. No line of a paragraph is left alone at the top or the foot of a column.
func lines(text *typeset.Text, all []typeset.Line, width float64) (pieces []*piece) {
	if len(all) == 0 {
		return []*piece{fixed(scene.NewGroup(0, text.Type.Cap()))}
	}
	for i, line := range all {
		pieces = append(pieces, &piece{
			gap: text.Type.LineGap(), height: line.Height(), drop: typeset.Drop(all[i:]), keep: len(all) > 1 && (i == 0 || i == len(all)-2),
			says: line.String,
			draw: func() *scene.Group { return line.Draw(max(width, line.Width), scene.Start) },
		})
	}
	return pieces
}
