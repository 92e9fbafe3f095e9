package auzzle

import (
	"cmp"
	"fmt"

	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/auzzle"
)

// Pair is two pieces face to face, and the sum that says what they show.
type Pair struct {
	Top        string `arg:"" help:"The top piece: a hex digit, a number up to 15, or its poles, such as 011."`
	Bottom     string `arg:"" help:"The piece under it."`
	BitsOption `embed:""`
	numbering  `embed:""`

	puzzle      *auzzle.Puzzle
	top, bottom auzzle.Piece
}

const (
	piecesPart  = "pieces"
	sumPart     = "sum"
	magnetsPart = "magnets"
)

// Parts implements figure.Parted.
func (*Pair) Parts() figure.Parts {
	return figure.Parts{Sections: []string{piecesPart, sumPart, magnetsPart}, Elements: []string{figure.Headings, figure.Legend, figure.Notes}}
}

// Solve implements figure.Figure.
func (f *Pair) Solve(figure.Input) (err error) {
	var needs [2]int
	f.top, needs[0], err = auzzle.ParsePiece(f.Top)
	if err != nil {
		return fmt.Errorf("the top %w", err)
	}
	f.bottom, needs[1], err = auzzle.ParsePiece(f.Bottom)
	if err != nil {
		return fmt.Errorf("the bottom %w", err)
	}
	bits := cmp.Or(int(f.Bits), max(needs[0], needs[1], 3))
	for i, word := range []string{f.Top, f.Bottom} {
		if needs[i] != 0 && needs[i] != bits {
			return fmt.Errorf("piece %s has %d magnets, but this pair has %d a piece", word, needs[i], bits)
		}
	}
	f.puzzle, err = auzzle.New(bits)
	return err
}

// Draw implements figure.Figure.
func (f *Pair) Draw(c *figure.Context) (*figure.Drawing, error) {
	l, bits := look{numbering: f.numbering}, f.puzzle.Bits()
	p, owner := newPainter(c, f.puzzle, showMates, l), newPainter(c, f.puzzle, showMagnets, l)
	state := auzzle.State{0: f.top, 4: f.bottom}
	view, reversed := f.puzzle.View(state), f.bottom.Opposite(bits)
	shows := auzzle.Piece(view.Columns[0])
	kind := "neither"
	if view.Paired(0) {
		kind = "mates"
	} else if shows == 0 {
		kind = "opposites"
	}
	args := []message.Arg{
		message.Text("top", p.number(f.top)), message.Text("bottom", p.number(f.bottom)), message.Text("kind", kind), message.Text("mate", p.number(f.top.Mate(bits))),
		message.Text("poles", f.top.Polarities(bits)), message.Text("under", f.bottom.Polarities(bits)),
		message.Text("reversed", reversed.Polarities(bits)), message.Text("shows", shows.Polarities(bits)),
	}
	verdict, width := p.Say("auzzle.pair.verdict", args...), p.share(168, 130, figure.Gap, 2)
	heads := []*scene.Group{}
	for _, id := range []string{"auzzle.pair.poles", "auzzle.pair.seen"} {
		heads = append(heads, p.Part(figure.Headings, p.Paragraph(p.Say(id), p.Muted(figure.Body), width, scene.Middle)))
	}
	level(heads, scene.End)
	stack := func(head, over, top, bottom, under *scene.Group) *scene.Group {
		both := scene.Column(2, scene.Start, top, bottom)
		both.AddPlace(p.pieceAt(f.top, scene.BoxAt(0, 0, faceWidth, faceHeight)))
		both.AddPlace(p.pieceAt(f.bottom, scene.BoxAt(0, faceHeight+2, faceWidth, faceHeight)))
		return scene.Column(6, scene.Middle, head, over.In(width, 31, scene.Middle, scene.Middle), both.Scaled(width/faceWidth), under)
	}
	seen := owner.magnetFace(view, 0)
	poles := p.Part(piecesPart, stack(heads[0], p.pieceName(f.top), p.poles(f.top, 0, seen.out), p.poles(f.bottom, 1, owner.magnetFace(view, 4).out), p.pieceName(f.bottom)))
	digits := p.Line(shows.Polarities(bits), p.Strong(figure.Heading)).In(width, 31, scene.Middle, scene.Middle)
	magnets := p.Part(magnetsPart, stack(heads[1], scene.NewGroup(0, 0), owner.tile(seen), owner.tile(owner.magnetFace(view, 4)), digits))
	sum := p.Part(sumPart, p.sum([]sumRow{
		{p.Say("auzzle.pair.bottom", args...), f.bottom, false}, {p.Say("auzzle.pair.reversed", args...), reversed, true},
		{p.Say("auzzle.pair.top", args...), f.top, true}, {p.Say("auzzle.pair.xor"), shows, true},
	}))
	if !p.ShowsText() {
		sum = nil // it is all digits
	}
	body := scene.Row(figure.Gap+8, scene.Middle, poles, sum, magnets)
	if p.Room(body.Width) < body.Width || p.Aspect > 0 && p.Aspect < 1 {
		body = scene.Column(16, scene.Middle, p.Beside(figure.Gap, scene.Start, poles, magnets), sum)
	}
	note := p.Part(figure.Notes, p.Paragraph(verdict, p.Strong(figure.Body), max(body.Width, 340), p.NoteAlign()))
	words := figure.Words{Alt: prose.Sentences(p.Say("auzzle.pair.alt", args...), verdict), Title: p.Say("auzzle.pair.title", args...), Caption: p.Say("auzzle.rule")}
	return &figure.Drawing{Words: words, Group: scene.Column(14, p.NoteAlign(), body, note, owner.legend())}, nil
}

type sumRow struct {
	label  string
	digits auzzle.Piece
	bold   bool
}

// sum sets the bottom piece, crossing lines down to its reverse, the top piece, and under a rule their xor.
func (p *painter) sum(rows []sumRow) *scene.Group {
	const pitch, crossing = 26.0, 30.0
	bits := p.puzzle.Bits()
	var labels []*scene.Group
	left, height := 0.0, 28.0
	for _, row := range rows {
		label := p.Paragraph(row.label, p.Muted(figure.Body), max(p.Room(270)-float64(bits)*pitch-12, 40), scene.End)
		labels, left, height = append(labels, label), max(left, label.Width), max(height, label.Height)
	}
	g := scene.NewGroup(left+12+float64(bits)*pitch, 4*height+crossing+8)
	x := func(digit int) float64 { return left + 12 + (float64(digit)+0.5)*pitch }
	for i, top := range []float64{0, height + crossing, 2*height + crossing, 3*height + crossing + 8} {
		g.Place(labels[i].In(left, height, scene.End, scene.Middle), 0, top)
		for d, digit := range rows[i].digits.Polarities(bits) {
			at, style := scene.Pt(x(d), top+height/2), p.Muted(20)
			if rows[i].bold {
				style = p.Strong(20)
			}
			if i == 3 {
				fill := p.Theme.Out
				if digit == '1' {
					fill = p.Theme.In
				}
				style = style.In(p.Theme.TextOn(fill))
				g.Add(scene.Shape{Path: scene.RoundRect(at.X-11, at.Y-13, 22, 26, 5), Fill: fill, Stroke: p.edge(fill), Width: 1})
			}
			g.Label(p.Text(string(digit), style), at, scene.Middle)
		}
	}
	for d := range bits {
		from, to := scene.Pt(x(d), height-2), scene.Pt(x(bits-1-d), height+crossing+2)
		g.Stroke(scene.Line(from).CurveTo(from.Add(0, 20), to.Add(0, -20), to), p.Theme.Muted, 1.3)
	}
	g.Fill(scene.Rect(left+12, 3*height+crossing+2, float64(bits)*pitch, 1.5), p.Theme.Ink)
	return g
}
