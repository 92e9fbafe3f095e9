package auzzle

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/auzzle"
)

// Case is one case of the one-algorithm method in each of its rotations, with no moves to solve it.
type Case struct {
	Case       string `arg:"" help:"The phase and the case: 2A, 2B, 3A or 3B."`
	Turn       string `enum:"top,whole,none" default:"top" placeholder:"top|whole|none" help:"Rotate the top layer, both layers together, or nothing (default top)."`
	BitsOption `embed:""`
	matesLook  `embed:""`

	puzzle *auzzle.Puzzle
	chosen auzzle.Case
}

// Parts implements figure.Parted.
func (*Case) Parts() figure.Parts {
	return figure.Parts{Sections: []string{frontPart, backPart, unrolledPart}, Elements: []string{figure.Headings, figure.Numbers, figure.Legend, figure.Notes}}
}

func caseID(c auzzle.Case) string { return strconv.Itoa(c.Phase) + c.Name }

// Solve implements figure.Figure.
func (f *Case) Solve(figure.Input) (err error) {
	f.puzzle, err = f.Standard()
	if err != nil {
		return err
	}
	cases, err := f.puzzle.Cases()
	if err != nil {
		return explained(err)
	}
	i := slices.IndexFunc(cases, func(c auzzle.Case) bool { return strings.EqualFold(caseID(c), f.Case) })
	if i < 0 {
		return fmt.Errorf("no case %q: expected 2A, 2B, 3A or 3B", f.Case)
	}
	f.chosen = cases[i]
	return nil
}

// Draw implements figure.Figure.
func (f *Case) Draw(c *figure.Context) (*figure.Drawing, error) {
	const gap = 36
	p, state := newPainter(c, f.puzzle, f.Show, f.look), f.chosen.Example
	turn, rotations := auzzle.Sequence{auzzle.T}, 4
	switch f.Turn {
	case "whole":
		turn = append(turn, auzzle.BPrime)
	case "none":
		rotations = 1
	}
	width, name, where := p.share(340, 300, gap, 2), p.phaseName(f.chosen.Phase, f.chosen.Name), p.explain("pieces", f.chosen)
	alt := p.Say("figure.labelled", message.Text("label", name), message.Text("what", where))
	var panels []*scene.Group
	for i := range rotations {
		title := p.Say("auzzle.case.turned", message.Int("turns", i), message.Text("list", typeset(slices.Repeat(turn, i)...)))
		if rotations == 1 {
			title = name
		}
		front, back := p.sides(state, width/2)
		pairs := p.Say("auzzle.pairs", message.Int("count", len(pairedColumns(f.puzzle.View(state)))))
		panels = append(panels, scene.Column(10, scene.Middle, p.heading(title, pairs, width), scene.Row(0, scene.Start, front, back),
			p.Part(unrolledPart, p.unrolled(atRest(state), width))).Named(statePlace, strconv.Itoa(i+1)))
		alt = prose.Sentences(alt, p.Say("figure.labelled", message.Text("label", title), message.Text("what", p.describe(state))))
		state = state.Apply(turn...)
	}
	body := p.Flow(2, gap, figure.Gap+4, panels...)
	note := p.Part(figure.Notes, p.Paragraph(where, p.Ink(figure.Body), max(body.Width, width), p.NoteAlign()))
	words := figure.Words{Alt: alt, Title: name, Caption: p.Say("auzzle.case.caption", message.Text("turn", f.Turn))}
	return &figure.Drawing{Words: words, Group: scene.Column(18, p.NoteAlign(), body, scene.Column(4, p.NoteAlign(), note, p.legend()))}, nil
}
