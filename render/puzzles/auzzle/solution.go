package auzzle

import (
	"errors"
	"fmt"
	"strconv"

	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/internal/results"
	"puzzlepress/internal/textfile"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/auzzle"
)

// Solution is a solution by any method, or the author's own moves, step by step.
type Solution struct {
	Position     `embed:""`
	MethodOption `embed:""`
	Moves        *string `placeholder:"\"R T' R\"" help:"Your own moves, in place of a method's; or @FILE."`
	ownersLook   `embed:""`

	puzzle   *auzzle.Puzzle
	solution *auzzle.Solution
	// attempt is nil for the solver's own moves.
	attempt *figure.Attempt
}

const (
	screenColumns = 5
	stepGap       = 20.0
)

// Parts implements figure.Parted.
func (*Solution) Parts() figure.Parts {
	return figure.Parts{Sections: []string{roundPart, unrolledPart}, Elements: []string{figure.Headings, arrowsPart, figure.Numbers, figure.Legend, figure.Notes}}
}

// Solve implements figure.Figure.
func (f *Solution) Solve(in figure.Input) error {
	if f.Moves != nil && f.Method != auzzle.Shortest {
		return errors.New("--moves and --method both choose the moves; give one of them")
	}
	puzzle, start, err := f.Read(in.Word, f.State)
	if err != nil {
		return err
	}
	f.puzzle = puzzle
	f.solution, err = puzzle.Solve(start, f.Method)
	err = explained(err)
	_, unsolvable := results.NoSolution(err)
	if f.Moves == nil || err != nil && !unsolvable {
		return err
	}
	moves, err := readMoves(in, *f.Moves)
	if err != nil {
		return fmt.Errorf("--moves: %w", err)
	}
	played, state := &auzzle.Solution{Start: start}, start
	for _, move := range moves {
		state = state.Apply(move)
		played.Steps = append(played.Steps, auzzle.Step{Move: move, State: state, View: puzzle.View(state)})
	}
	// Moves reach every arrangement, so none of them can spoil a puzzle that has a solution.
	f.attempt = (&figure.Attempt{Made: len(moves), Proved: true, Unsolvable: unsolvable})
	if !unsolvable {
		rest, err := puzzle.Solve(state, auzzle.Shortest)
		if err != nil {
			return err
		}
		f.attempt.Fewest, f.attempt.Left = f.solution.Fewest, rest.Fewest
	}
	f.solution = played
	return nil
}

func readMoves(in figure.Input, word string) (auzzle.Sequence, error) {
	text, file, err := in.Word(word)
	if err != nil {
		return nil, err
	}
	moves, err := auzzle.ParseMoves(text)
	if err == nil && len(moves) == 0 {
		err = errors.New(`no moves; expected some such as "R T' R T R"`)
	}
	return moves, textfile.InFile(file, err)
}

// verdict says how the author's moves did.
func (f *Solution) verdict(p *painter) string {
	verdict := p.Say("auzzle.verdict", f.attempt.Verdict()...)
	if f.attempt.Unsolvable {
		return prose.Sentences(verdict, p.whyUnsolvable())
	}
	return verdict
}

func (f *Solution) words(p *painter) figure.Words {
	s := f.solution
	args := []message.Arg{p.written("state", s.Start), message.Text("method", string(f.Method)), message.Int("moves", len(s.Steps))}
	words := figure.Words{Title: p.Say("auzzle.solution.title", args...), Result: p.result("auzzle.unit.moves", len(s.Steps))}
	list := message.Text("list", s.Moves().String())
	switch {
	case f.attempt != nil:
		words.Title, words.Caption = p.Say("auzzle.attempt.title", args...), f.verdict(p)
		words.Alt = prose.Sentences(p.Say("auzzle.attempt.alt", append(args, list)...), words.Caption)
		return words
	case len(s.Steps) == 0:
		words.Alt, words.Caption = p.Say("auzzle.solution.none", args...), p.Say("auzzle.state.standing", args...)
		return words
	}
	words.Alt, words.Caption = p.Say("auzzle.solution.alt", append(args, list)...), p.Say("auzzle.solution.caption", args...)
	for _, run := range phases(s.Steps) {
		if step := s.Steps[run[0]]; step.Phase > 0 {
			words.Alt = prose.Sentences(words.Alt, p.Say("auzzle.solution.phase", message.Text("phase", p.phaseName(step.Phase, step.Case)), message.Text("list", s.Moves()[run[0]:run[1]].String())))
		}
	}
	if len(s.Steps) > s.Fewest {
		words.Caption = prose.Sentences(words.Caption, p.Say("auzzle.solution.fewest", message.Int("fewest", s.Fewest)))
	}
	return words
}

// phases returns where each phase's steps begin and end. A method without phases has one run.
func phases(steps []auzzle.Step) (runs [][2]int) {
	for i, step := range steps {
		if i == 0 || step.Phase != steps[i-1].Phase {
			runs = append(runs, [2]int{i, i})
		}
		runs[len(runs)-1][1]++
	}
	return runs
}

// Draw implements figure.Figure.
func (f *Solution) Draw(c *figure.Context) (*figure.Drawing, error) {
	p := newPainter(c, f.puzzle, f.Show, f.look)
	first, end := c.Steps.Of(len(f.solution.Steps))
	if err := figure.CheckPanels(end - first); err != nil {
		return nil, err
	}
	var body, note, verdict *scene.Group
	if len(f.solution.Steps) == 0 {
		o := atRest(f.solution.Start)
		title := p.Paragraph(p.Say("auzzle.solution.still", message.Flag("solved", f.puzzle.View(o.state).Solved())), p.Strong(figure.Heading), stripWidth, scene.Middle)
		body = scene.Column(14, scene.Middle, p.Part(figure.Headings, title),
			p.Part(roundPart, p.round(o, 0, p.Room(340))), p.Part(unrolledPart, p.unrolled(o, p.Room(stripWidth))))
	} else {
		body = f.panels(p, first, end)
		if p.Shows(unrolledPart) || body.Empty() {
			note = p.Part(figure.Notes, p.Paragraph(p.Say("auzzle.solution.note"), p.Muted(figure.Small), max(body.Width, 340), p.NoteAlign()))
		}
	}
	// A poster has the verdict in its caption.
	if f.attempt != nil && (c.Aspect == 0 || c.Column > 0 || c.Captioned) {
		verdict = p.Part(figure.Notes, p.Paragraph(f.verdict(p), p.Strong(figure.Body), min(max(body.Width, 340), 720), p.NoteAlign()))
	}
	return &figure.Drawing{Words: f.words(p), Group: scene.Column(18, p.NoteAlign(), body, verdict, scene.Column(4, p.NoteAlign(), p.legend(), note))}, nil
}

// panels draws a stretch of the steps, and the state that they end in.
func (f *Solution) panels(p *painter, first, end int) *scene.Group {
	steps, states := f.solution.Steps[first:end], script{start: f.solution.Start, moves: f.solution.Moves()}.states()
	width := p.share(176, 140, stepGap, 2)
	var heads []*scene.Group
	for i, step := range steps {
		head := scene.Row(7, scene.Middle, p.Line(strconv.Itoa(first+i+1), p.Muted(figure.Body)), p.Line(typeset(step.Move), p.Strong(22)))
		if purpose := p.purpose(step); purpose != "" {
			head = scene.Row(9, scene.Middle, head, p.Paragraph(purpose, p.Muted(figure.Small), width-head.Width-9, scene.Start))
		}
		heads = append(heads, p.Part(figure.Headings, head))
	}
	last := "auzzle.result"
	if f.puzzle.View(states[end]).Solved() {
		last = "auzzle.solved"
	}
	heads = append(heads, p.Part(figure.Headings, p.Paragraph(p.Say(last), p.Strong(22), width, scene.Middle)))
	level(heads, scene.Middle)
	panels := make([]*scene.Group, len(heads))
	for i, head := range heads {
		o := atRest(states[first+i])
		if i < len(steps) && p.Shows(arrowsPart) {
			o.move, o.t, o.arrow = steps[i].Move, 0.11, true
		}
		strip := scene.Column(4, scene.Middle, p.strip(atRest(o.state), width), p.reading(o.state, width, figure.Small))
		panels[i] = scene.Column(2, scene.Middle, head, p.Part(roundPart, p.round(o, 0, width)), p.Part(unrolledPart, strip))
		if i < len(steps) {
			panels[i] = panels[i].Named(figure.StepPlace, strconv.Itoa(first+i+1))
		}
	}
	all := figure.Panels{
		Count: len(panels), Cell: scene.Pt(width, panels[0].Height), Gap: scene.Pt(stepGap, figure.Gap), Usual: screenColumns, Most: len(panels),
	}
	return p.Arrange(all, func(most int) *scene.Group { return p.sections(steps, panels, figure.EvenColumns(len(panels), most)) })
}

// sections flows the panels. In each row, those of one phase stand under its heading.
func (p *painter) sections(steps []auzzle.Step, panels []*scene.Group, columns int) *scene.Group {
	if steps[0].Phase == 0 || !p.Shows(figure.Headings) || panels[0].Width < 100 {
		return p.Grid(columns, stepGap, figure.Gap, panels...)
	}
	runs := phases(steps)
	runs[len(runs)-1][1]++ // the result ends the last phase
	var rows []*scene.Group
	for first := 0; first < len(panels); first += columns {
		var parts []*scene.Group
		for _, run := range runs {
			from, to := max(run[0], first), min(run[1], first+columns)
			if from >= to {
				continue
			}
			step, row := steps[run[0]], scene.Row(stepGap, scene.Start, panels[from:to]...)
			more := p.Say("auzzle.phase.aim", message.Int("phase", step.Phase))
			if from > run[0] {
				more = p.Say("auzzle.phase.continued")
			}
			if to-from == 1 {
				more = ""
			}
			// In a narrow column, a heading on every short row would be clutter.
			if from == run[0] || columns > 2 {
				row = scene.Column(8, scene.Start, p.heading(p.phaseName(step.Phase, step.Case), more, row.Width), row)
			}
			parts = append(parts, row)
		}
		rows = append(rows, scene.Row(stepGap, scene.End, parts...))
	}
	return scene.Column(figure.Gap, scene.Start, rows...)
}

// Animate implements figure.Sequence.
func (f *Solution) Animate(c *figure.Context) (*figure.Film, error) {
	p, steps := newPainter(c, f.puzzle, f.Show, f.look), f.solution.Steps
	return p.film(f.words(p), script{f.solution.Start, f.solution.Moves(), func(i int) string {
		args := []message.Arg{message.Int("step", i+1), message.Int("steps", len(steps))}
		switch {
		case i == len(steps) && f.attempt != nil:
			return p.Say("auzzle.verdict", f.attempt.Verdict()...)
		case i == len(steps):
			return p.Say("auzzle.film.end", args...)
		case steps[i].Phase == 0:
			return p.Say("auzzle.film.step", args...)
		}
		return p.Say("auzzle.film.phase", append(args, message.Text("phase", p.phaseName(steps[i].Phase, steps[i].Case)), message.Text("purpose", p.purpose(steps[i])))...)
	}}), nil
}
