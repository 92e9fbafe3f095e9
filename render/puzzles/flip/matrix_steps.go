package flip

import (
	"slices"
	"strings"

	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/flip"
)

// A reductionStep is the elimination of one column, with the rows and the pivots that it starts from.
type reductionStep struct {
	flip.Elimination
	before flip.Matrix
	pivots []int
}

// reducedState shows rows of which so many columns are done. Free columns are presses, and so is what stands beside the matrix at the end.
func (f *Matrix) reducedState(rows flip.Matrix, pivots []int, done int) matrixState {
	s := matrixState{entries: rows, looks: make([]entryLook, len(rows[0])), reduced: done > 0, pivots: pivots}
	buttons := countButtons(f.game)
	for column := range s.looks {
		if column < done && !slices.Contains(pivots, column) || column >= buttons && done == buttons && (f.presses != nil || !f.hasBoard()) {
			s.looks[column] = pressEntry
		}
	}
	// A row of zeros that equals anything else is the proof that the board has no solution.
	for row := len(pivots); done == buttons && f.hasBoard() && row < len(rows); row++ {
		if rows[row][buttons] != 0 {
			s.outlinedRows = append(s.outlinedRows, row)
		}
	}
	return s
}

// after returns the state once so many steps are done.
func (f *Matrix) after(steps int) matrixState {
	if steps == len(f.steps) {
		return f.reducedState(f.reduced.Rows, f.reduced.Pivots, steps)
	}
	return f.reducedState(f.steps[steps].before, f.steps[steps].pivots, steps)
}

// during returns the state a share t through a step: first two rows change places, and then the others change.
func (f *Matrix) during(i int, t float64) matrixState {
	s := f.after(i)
	if i == len(f.steps) {
		return s
	}
	step, swapped := f.steps[i], 0.0
	s.outlined = []int{step.Column}
	if step.Free {
		return s
	}
	if step.From != step.To {
		swapped = 0.4
	}
	if t < swapped {
		way := smooth(t/swapped) * float64(step.From-step.To)
		s.outlinedRows, s.moved = []int{step.From}, map[int]float64{step.From: float64(step.From) - way, step.To: float64(step.To) + way}
		return s
	}
	s.entries = slices.Clone(s.entries)
	s.entries[step.From], s.entries[step.To] = s.entries[step.To], s.entries[step.From]
	s.outlinedRows, s.faintRows = []int{step.To}, step.Cleared
	// A few shades are enough, and keep a GIF small.
	s.next, s.share = f.after(i+1).entries, scene.Round(4*min(max((t-swapped-0.15)/0.4, 0), 1))/4
	return s
}

// tell says what a step does, or at the end what the reduced form shows.
func (f *Matrix) tell(c *figure.Context, i int) (heading, note string) {
	if i == len(f.steps) {
		outcome := "quiet"
		switch {
		case f.presses != nil:
			outcome = "solved"
		case f.hasBoard():
			outcome = "unsolvable"
		case f.Form == inverseForm:
			outcome = "inverse"
		}
		return c.Say("flip.matrix.done", message.Int("rank", len(f.reduced.Pivots))),
			c.Say("flip.matrix.end", message.Text("outcome", outcome), message.Int("nullity", f.game.Nullity()))
	}
	step := f.steps[i]
	heading = c.Say("flip.matrix.step", message.Int("column", i+1), message.Int("columns", len(f.steps)), buttonArg(c, f.game, "button", f.game.Buttons()[i]))
	if step.Free {
		return heading, c.Say("flip.matrix.free")
	}
	var did []string
	if step.From != step.To {
		did = append(did, c.Say("flip.matrix.swap", message.Int("from", step.From+1), message.Int("to", step.To+1)))
	}
	if step.Factor > 1 {
		did = append(did, c.Say("flip.matrix.scale", message.Int("row", step.To+1), message.Int("factor", step.Factor)))
	}
	return heading, prose.Sentences(append(did, say(c, f.game, "flip.matrix.clear", message.Int("row", step.To+1), message.Int("rows", len(step.Cleared))))...)
}

func (f *Matrix) stepView(c *figure.Context, side float64) *matrixView {
	columns := len(f.reduced.Rows[0])
	if f.Form == inverseForm && !f.hasBoard() {
		side *= 1.6
	}
	return f.newView(c, reducedForm, columns, side)
}

// Animate implements figure.Sequence. Whatever the form, the film is the elimination.
func (f *Matrix) Animate(c *figure.Context) (*figure.Film, error) {
	if f.whyNoSteps != nil {
		return nil, f.whyNoSteps
	}
	v := f.stepView(c, min(max(26*float64(len(f.steps)), 400), 560))
	caption := newFilmCaption(c, max(v.width, 440), len(f.steps), f.tell, nil)
	return &figure.Film{
		Words: f.words(c, f.note(c)), Steps: len(f.steps),
		Frame: func(step int, t float64) *scene.Group {
			bar, told := caption(step, t)
			matrix := v.draw(f.during(step, t)).In(v.width, v.height, scene.Start, scene.Start)
			return scene.Column(12, scene.Middle, c.Part(matrixPart, matrix), bar, told)
		},
		Describe: func(step int) string {
			heading, note := f.tell(c, step)
			return prose.Sentences(c.Say("flip.sentence", message.Text("heading", heading)), note)
		},
	}, nil
}

// drawSteps is the still of --steps: a panel for each step, with the matrix that it leaves.
func (f *Matrix) drawSteps(c *figure.Context) (*figure.Drawing, error) {
	if f.whyNoSteps != nil {
		return nil, f.whyNoSteps
	}
	first, end := c.Steps.Of(len(f.steps))
	v := f.stepView(c, min(26*float64(len(f.steps)), 300))
	var panels []*scene.Group
	var told []string
	for i := first; i < end; i++ {
		s := f.after(i + 1)
		s.outlined = []int{f.steps[i].Column}
		heading, note := f.tell(c, i)
		width := max(v.width, 220)
		panels = append(panels, asStep(scene.Column(6, scene.Middle, c.Part(matrixPart, v.draw(s)),
			c.Part(labelsPart, c.Paragraph(heading, c.Strong(figure.Body), width, scene.Middle)),
			c.Part(figure.Notes, c.Paragraph(note, c.Muted(figure.Small), width, scene.Middle))), i+1))
		told = append(told, c.Say("flip.sentence", message.Text("heading", heading)), note)
	}
	return &figure.Drawing{Words: f.words(c, strings.Join(told, " ")), Group: gallery(c, panels...)}, nil
}
