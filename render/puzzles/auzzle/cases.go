package auzzle

import (
	"slices"
	"strconv"
	"strings"

	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/auzzle"
)

// Cases is cases A and B of phases 2 and 3 of the one-algorithm method.
type Cases struct {
	BitsOption `embed:""`
	Phase      string `enum:"both,2,3" default:"both" placeholder:"both|2|3" help:"Which phase's cases to draw."`
	numbering  `embed:""`

	puzzle *auzzle.Puzzle
	cases  []auzzle.Case
}

const (
	signsPart  = "signs"
	methodPart = "method"
)

// Parts implements figure.Parted.
func (*Cases) Parts() figure.Parts {
	return figure.Parts{
		Sections: []string{"2a", "2b", "3a", "3b"},
		Elements: []string{figure.Headings, piecesPart, magnetsPart, signsPart, methodPart, figure.Legend},
	}
}

// explain words one side of a case: where its pieces are, the sign that tells an owner, or when to stop.
func (p *painter) explain(side string, c auzzle.Case) string {
	return p.Say("auzzle.case."+side, message.Text("id", caseID(c)))
}

// Solve implements figure.Figure.
func (f *Cases) Solve(figure.Input) (err error) {
	f.puzzle, err = f.Standard()
	if err == nil {
		f.cases, err = f.puzzle.Cases()
	}
	return explained(err)
}

// Draw implements figure.Figure.
func (f *Cases) Draw(c *figure.Context) (*figure.Drawing, error) {
	const gap = 2 * figure.Gap
	l := look{numbering: f.numbering}
	mates, p := newPainter(c, f.puzzle, showMates, l), newPainter(c, f.puzzle, showMagnets, l)
	width, alt := p.share(380, 300, gap, 2), p.Say("auzzle.cases.alt")
	var cards []*scene.Group
	for i, this := range f.cases {
		if f.Phase != "both" && f.Phase != strconv.Itoa(this.Phase) || !p.Shows(strings.ToLower(caseID(this))) {
			continue
		}
		cards = append(cards, p.caseCard(mates, this, f.cases[i^1], width).Named(casePlace, caseID(this)))
		alt = prose.Sentences(alt, p.Say("auzzle.cases.example", message.Text("case", p.phaseName(this.Phase, this.Name)),
			p.written("state", this.Example), message.Text("view", f.puzzle.View(this.Example).String())), p.explain("pieces", this), p.explain("sign", this))
		if p.Shows(methodPart) {
			alt = prose.Sentences(alt, p.Say("auzzle.cases.moves", message.Text("list", (&auzzle.Solution{Steps: this.Steps}).Moves().String())))
		}
	}
	var magic *scene.Group
	if p.Shows(methodPart) && p.Shows(figure.Legend) {
		magic = p.Paragraph(p.Say("auzzle.cases.magic", message.Text("list", typeset(auzzle.MagicAlgorithm()...))), p.Muted(figure.Small), width, scene.Middle)
	}
	return &figure.Drawing{
		Words: figure.Words{Alt: alt, Title: p.Say("auzzle.cases.title"), Caption: p.Say("auzzle.cases.caption")},
		Group: scene.Column(figure.Gap, scene.Middle, p.Flow(2, gap, gap-12, cards...), p.Beside(figure.Gap, scene.Middle, p.legend(), magic)),
	}, nil
}

func (p *painter) caseCard(mates *painter, this, other auzzle.Case, width float64) *scene.Group {
	example := atRest(this.Example)
	share := p.Say("auzzle.cases.share", message.Int("count", this.Arrangements), message.Int("total", this.Arrangements+other.Arrangements))
	// The two cases of a phase stand side by side, so each line has room for the other's.
	line := func(side string) *scene.Group {
		both := []*scene.Group{
			p.Paragraph(p.explain(side, this), p.Ink(figure.Body), width, scene.Start),
			p.Paragraph(p.explain(side, other), p.Ink(figure.Body), width, scene.Start),
		}
		if p.Room(2*width) == 2*width {
			level(both, scene.End)
		}
		return both[0]
	}
	var signs *scene.Group
	if this.Phase == 2 {
		signs = p.trials(this, width)
	} else {
		signs = p.fronts(this, other, width)
	}
	return scene.Column(14, scene.Start,
		p.heading(p.phaseName(this.Phase, this.Name), share, width),
		p.Part(piecesPart, scene.Column(4, scene.Start, line("pieces"), p.columnNames(width), mates.strip(example, width))),
		p.Part(magnetsPart, scene.Column(6, scene.Start, line("sign"), p.strip(example, width), p.reading(this.Example, width, figure.Small))),
		p.Part(signsPart, signs),
		p.Part(methodPart, scene.Column(5, scene.Start, p.procedure(this.Steps, width), p.Paragraph(p.explain("stop", this), p.Muted(figure.Small), width, scene.Start))))
}

// procedure sets a case's moves in boxes, one for each part of it.
func (p *painter) procedure(steps []auzzle.Step, width float64) *scene.Group {
	if !p.ShowsText() {
		return nil
	}
	var boxes, lines []*scene.Group
	for first, end := 0, 0; first < len(steps); first = end {
		var moves auzzle.Sequence
		for ; end < len(steps) && steps[end].Purpose == steps[first].Purpose; end++ {
			moves = append(moves, steps[end].Move)
		}
		fill := p.Theme.Panel
		if steps[first].Purpose == "magic" {
			fill = p.Theme.Accent
		}
		text := p.Text(strings.ReplaceAll(typeset(moves...), " ", "  "), p.Strong(figure.Body).In(p.Theme.TextOn(fill)))
		box := scene.NewGroup(scene.Ceil(text.Width())+16, 30)
		box.Fill(scene.RoundRect(0, 0, box.Width, box.Height, 7), fill)
		box.Label(text, box.Center(), scene.Middle)
		box = scene.Column(1, scene.Middle, p.Line(p.purpose(steps[first]), p.Muted(figure.Small)), box)
		if len(boxes) > 0 && scene.Row(6, scene.Start, boxes...).Width+6+box.Width > width {
			lines, boxes = append(lines, scene.Row(6, scene.Start, boxes...)), nil
		}
		boxes = append(boxes, box)
	}
	return scene.Column(6, scene.Start, append(lines, scene.Row(6, scene.Start, boxes...))...)
}

// trials shows the view after each trial turn of a case's example.
func (p *painter) trials(this auzzle.Case, width float64) *scene.Group {
	const gap = 10
	each := scene.Round((width-2*gap)/3 - 0.5)
	var views []*scene.Group
	var made auzzle.Sequence
	for _, step := range this.Steps {
		if step.Purpose != "trial" {
			break
		}
		made = append(made, step.Move)
		pairs, style := len(pairedColumns(step.View)), p.Muted(figure.Small)
		if pairs > 1 {
			style = p.Strong(figure.Small)
		}
		label := p.Say("auzzle.cases.trial", message.Text("list", typeset(made...)), message.Int("count", pairs))
		views = append(views, scene.Column(4, scene.Start, p.Paragraph(label, style, each, scene.Start), p.strip(atRest(step.State), each)))
	}
	return scene.Row(gap, scene.End, views...)
}

// fronts shows every front view of a case, with those that also fit the other case last.
func (p *painter) fronts(this, other auzzle.Case, width float64) *scene.Group {
	each := scene.Round((width-3*12)/4 - 0.5)
	var sure, doubtful []*scene.Group
	for _, front := range this.Fronts {
		if slices.Contains(other.Fronts, front) {
			doubtful = append(doubtful, p.front(front, each))
		} else {
			sure = append(sure, p.front(front, each))
		}
	}
	row := func(label string, views []*scene.Group) *scene.Group {
		return scene.Column(5, scene.Start, p.Paragraph(label, p.Muted(figure.Small), width, scene.Start), p.Grid(4, 12, 8, views...))
	}
	return scene.Column(8, scene.Start, row(p.Say("auzzle.cases.sure"), sure), row(p.Say("auzzle.cases.doubtful", message.Text("case", this.Name)), doubtful))
}

// front draws two columns from what they show.
func (p *painter) front(columns [2]uint8, width float64) *scene.Group {
	view := auzzle.View{Bits: p.puzzle.Bits(), Columns: [4]uint8{columns[0], columns[1]}}
	var tiles []*scene.Group
	for column := range auzzle.Slot(2) {
		tiles = append(tiles, scene.Column(2, scene.Start, p.tile(p.magnetFace(view, column)), p.tile(p.magnetFace(view, column+4))))
	}
	both := scene.Row(tileGap, scene.Start, tiles...)
	return both.Scaled(width / both.Width)
}
