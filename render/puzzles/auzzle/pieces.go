package auzzle

import (
	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/auzzle"
)

// Pieces is the eight pieces, with their codes, polarities and mates.
type Pieces struct {
	PuzzleOptions `embed:""`
	numbering     `embed:""`

	puzzle *auzzle.Puzzle
}

const (
	setPart    = "set"
	allInPart  = "all-in"
	allOutPart = "all-out"
)

// Parts implements figure.Parted.
func (*Pieces) Parts() figure.Parts {
	return figure.Parts{Sections: []string{setPart, allInPart, allOutPart}, Elements: []string{figure.Headings, figure.Numbers}}
}

// Solve implements figure.Figure.
func (f *Pieces) Solve(figure.Input) (err error) {
	f.puzzle, err = f.Puzzle()
	return err
}

// Draw implements figure.Figure.
func (f *Pieces) Draw(c *figure.Context) (*figure.Drawing, error) {
	p, bits := newPainter(c, f.puzzle, showMates, look{numbering: f.numbering}), f.puzzle.Bits()
	columns := 4
	for columns > 1 && p.Room(152*float64(columns)) < 152*float64(columns) {
		columns /= 2
	}
	var cards []*scene.Group
	var codes []string
	for _, piece := range f.puzzle.Pieces() {
		cards = append(cards, scene.Column(6, scene.Middle, p.Part(figure.Numbers, p.pieceName(piece)), p.placed(piece, 0, 0)))
		codes = append(codes, p.number(piece)+" ("+piece.Polarities(bits)+")")
	}
	set := p.Part(setPart, p.cards(p.Say("auzzle.pieces.set"), p.Say("auzzle.pieces.poles"), columns, cards))
	in, inText := p.goal(true, columns)
	out, outText := p.goal(false, columns)
	const gap = figure.Gap + 8
	narrow, _ := p.goal(true, 2)
	body := p.Best(scene.Column(gap, scene.Start, set, in, out), scene.Row(2*gap, scene.Start, scene.Column(gap, scene.Start, set, out), narrow))
	alt := p.Say("auzzle.pieces.alt", message.Int("bits", bits), message.Text("list", p.Lang.List(codes)))
	words := figure.Words{Alt: prose.Sentences(alt, inText, outText), Title: p.Say("auzzle.pieces.title"), Caption: p.Say("auzzle.rule")}
	return &figure.Drawing{Words: words, Group: body}, nil
}

func (p *painter) cardsWidth(columns int) float64 { return p.Room(172 * float64(columns)) }

// cards sets pieces in columns under a heading.
func (p *painter) cards(title, more string, columns int, cards []*scene.Group) *scene.Group {
	width := p.cardsWidth(columns)
	for i, card := range cards {
		cards[i] = card.In(scene.Round(width/float64(columns)-0.5), card.Height, scene.Middle, scene.Start)
	}
	return scene.Column(14, scene.Start, p.heading(title, more, width), p.Grid(columns, 0, 20, cards...))
}

// goal draws the four columns that show all in or all out, or says why there are none.
func (p *painter) goal(in bool, columns int) (drawing *scene.Group, alt string) {
	goal, part, out, which := p.puzzle.AllOut(), allOutPart, 1.0, message.Flag("in", in)
	if in {
		goal, part, out = p.puzzle.AllIn(), allInPart, 0
	}
	name, bits := p.Say("auzzle.goal", which), p.puzzle.Bits()
	if !goal.Reachable {
		why, width := prose.Sentences(whyUnreachable(p.Lang, goal, p.number)+"."), p.cardsWidth(columns)
		drawing = scene.Column(14, scene.Start, p.heading(name, p.Say("auzzle.goal.never"), width), p.Paragraph(why, p.Ink(figure.Body), width, scene.Start))
		return p.Part(part, drawing), prose.Sentences(p.Say("auzzle.goal.never-alt", which), why)
	}
	var cards []*scene.Group
	var pairs []string
	for _, pair := range goal.Pairs {
		top, seen := pair[0], pair[1].Opposite(bits)
		sum := p.Say("auzzle.sum", message.Text("top", top.Polarities(bits)), message.Text("reversed", seen.Polarities(bits)), message.Text("shows", (top^seen).Polarities(bits)))
		cards = append(cards, scene.Column(6, scene.Middle, p.Part(figure.Numbers, p.pieceName(top)),
			scene.Column(2, scene.Start, p.placed(top, 0, out), p.placed(pair[1], 1, out)),
			p.Part(figure.Numbers, scene.Column(6, scene.Middle, p.pieceName(pair[1]), p.Paragraph(sum, p.Muted(figure.Small), 148, scene.Middle)))))
		pairs = append(pairs, p.Say("auzzle.goal.pair", message.Text("top", p.number(top)), message.Text("bottom", p.number(pair[1]))))
	}
	return p.Part(part, p.cards(name, p.Say("auzzle.goal.rule", which), columns, cards)), p.Say("auzzle.goal.alt", which, message.Text("list", p.Lang.List(pairs)))
}

// placed is a piece's poles, all in or all out, as a place.
func (p *painter) placed(piece auzzle.Piece, roll, out float64) *scene.Group {
	g := p.poles(piece, roll, [4]float64{out, out, out, out})
	g.AddPlace(p.pieceAt(piece, g.Box()))
	return g
}

// pieceName is a piece's badge, and its code in binary.
func (p *painter) pieceName(piece auzzle.Piece) *scene.Group {
	badge := scene.NewGroup(60, 56)
	for _, shape := range p.badge(piece, p.mateColor(piece), badge.Center(), 0) {
		badge.Add(shape)
	}
	return scene.Row(4, scene.Middle, badge.Scaled(0.55), p.Line("= "+piece.Polarities(p.puzzle.Bits()), p.Ink(figure.Body)))
}

// poles draws a piece with the polarity written on each magnet.
func (p *painter) poles(piece auzzle.Piece, roll float64, out [4]float64) *scene.Group {
	color := p.mateColor(piece)
	var marks []scene.Shape
	digits := &scene.Group{}
	for m, digit := range piece.Polarities(p.puzzle.Bits()) {
		groove, at := p.groove(m, out[m], face{color: color, roll: roll})
		fill := p.Theme.Background
		if digit == '1' {
			fill = p.Theme.Ink
		}
		marks = append(append(marks, groove...), scene.Shape{Path: rod(at, 0), Fill: fill, Stroke: p.Theme.Ink, Width: 1.2})
		digits.Label(p.Text(string(digit), p.Strong(figure.Small).In(p.Theme.TextOn(fill))), onPlate(roll).Apply(at), scene.Middle)
	}
	g := p.plate(color, roll, marks)
	g.Place(digits, 0, 0)
	return g
}
