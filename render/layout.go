package render

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"puzzlepress/internal/message"
	"puzzlepress/internal/results"
	"puzzlepress/render/figure"
	"puzzlepress/render/mark"
	"puzzlepress/render/puzzle"
	"puzzlepress/render/scene"
)

func (r *Recipe) hidden() ([]string, error) {
	return figure.PartsOf(r.figure).Hidden(r.options.Hide, r.options.Only)
}

// LayOut draws a solved figure in a context, with the recipe's parts, steps and marks, and no wider than the
// context's column. Draw calls it. If the still is a frame of a film, it returns the film too.
func (r *Recipe) LayOut(solved figure.Figure, room *figure.Context, moving bool) (*figure.Drawing, *figure.Film, error) {
	hidden, err := r.hidden()
	if err != nil {
		return nil, nil, err
	}
	c := new(*room)
	c.Hidden = slices.Concat(hidden, room.Hidden)
	c.Steps = r.options.Steps
	still, film, err := r.drawBare(solved, c, moving)
	if err != nil {
		return nil, nil, err
	}
	if len(c.Hidden) > 0 && still.Group.Bounds().Empty() {
		return nil, nil, errors.New("--hide and --only leave nothing to draw")
	}
	r.keepToWhatIsDrawn(solved, c, still, film)
	if !c.ShowsText() {
		still.Words = figure.Words{Alt: still.Alt}
	}
	return still, film, r.finish(c, still, film)
}

// keepToWhatIsDrawn replaces a figure's words, if they tell of parts that are hidden.
func (r *Recipe) keepToWhatIsDrawn(solved figure.Figure, c *figure.Context, still *figure.Drawing, film *figure.Film) {
	subject, whole := figure.SubjectOf(solved, c)
	if whole {
		return
	}
	if film != nil || c.Steps != (figure.Range{}) {
		subject.Passages = nil // they are of the whole still
	}
	own := still.Words
	puzzle.Introduce(&own, r.entry, c.Lang)
	still.Words = subject.Words(c, own, still.Group)
	if film != nil {
		frame := film.Frame
		film.Words = still.Words
		film.Describe = func(step int) string { return subject.Words(c, own, frame(step, 0)).Alt }
	}
}

// drawBare returns the figure's own still, or else its film and the frame that --step names.
func (r *Recipe) drawBare(solved figure.Figure, c *figure.Context, moving bool) (*figure.Drawing, *figure.Film, error) {
	sequence, isSequence := solved.(figure.Sequence)
	step, whole := r.options.Step, c.Steps == figure.Range{}
	switch {
	case step == nil && whole && (!moving || !isSequence):
		still, err := solved.Draw(c)
		return still, nil, err
	case !isSequence:
		return nil, nil, errors.New(r.entry.Name + " is not a sequence, so it takes no --step or --steps")
	}
	film, err := r.animate(sequence, c, step != nil && !moving)
	if err != nil {
		return nil, nil, err
	}
	film, said, err := cut(film, c)
	if err != nil {
		return nil, nil, err
	}
	still := &figure.Drawing{Words: film.Words, Flush: film.Flush}
	switch {
	case step != nil && (*step < 0 || *step > film.Steps):
		return nil, nil, fmt.Errorf("--step must be from 0 to %d for this sequence", film.Steps)
	case step != nil:
		still.Group, still.Alt = film.Frame(*step, 0), film.Describe(*step)
		return still, film, nil
	case moving:
		still.Group = film.Frame(0, 0)
	default:
		still, err = solved.Draw(c)
		if err != nil {
			return nil, nil, err
		}
		film = nil
	}
	still.Alt += said
	return still, film, nil
}

// animate returns a sequence's film. The slides of a player differ only in --step, and share theirs,
// unless the look comes from a file or a sheet, which the recipe's words do not spell out.
func (r *Recipe) animate(sequence figure.Sequence, c *figure.Context, isSlide bool) (*figure.Film, error) {
	if !isSlide || c.InSheet || c.Ctx == nil || r.Files() != nil {
		return sequence.Animate(c)
	}
	type filmed struct {
		sequence figure.Sequence // held, so that no other figure gets the address in the key
		film     *figure.Film
	}
	look := slices.DeleteFunc(r.commonWords(), func(word string) bool { return strings.HasPrefix(word, "--step=") })
	key := fmt.Sprintf("film %p %q %s %v %v", sequence, look, c.Theme.Base, c.Column, c.Aspect)
	shared, err := results.Once(c.Ctx, key, func() (filmed, error) {
		lasting := *c
		lasting.Ctx = context.WithoutCancel(c.Ctx)
		film, err := sequence.Animate(&lasting)
		return filmed{sequence, film}, err
	})
	if err != nil {
		return nil, err
	}
	return new(*shared.film), nil
}

// finish puts the author's marks on a still and on each frame of its film, and shrinks them to the column.
func (r *Recipe) finish(c *figure.Context, still *figure.Drawing, film *figure.Film) error {
	finished := c.Fit
	if r.options.Count() > 0 {
		overlay, err := mark.New(c, r.options.Options, views(still, film), film != nil)
		if err != nil {
			return err
		}
		finished = func(g *scene.Group) *scene.Group { return c.Fit(overlay.Over(g)) }
		still.Alt += " " + overlay.Alt
		still.Flush = false
		still.Marked = overlay.Below(still.Group)
	}
	still.Group = finished(still.Group)
	if film != nil {
		frame := film.Frame
		film.Frame = func(step int, t float64) *scene.Group { return finished(frame(step, t)) }
	}
	return nil
}

// cut returns the steps of a film that are asked for, and a sentence to add to the alt text.
func cut(film *figure.Film, c *figure.Context) (part *figure.Film, said string, err error) {
	if max(c.Steps.From, c.Steps.To) > film.Steps {
		return nil, "", fmt.Errorf("--steps goes past the end: this sequence has %d", film.Steps)
	}
	if first, end := c.Steps.Of(film.Steps); end-first < film.Steps {
		said = " " + c.Say("figure.steps",
			message.Int("count", end-first), message.Int("from", first+1), message.Int("to", end), message.Int("total", film.Steps))
	}
	return film.Cut(c.Steps), said, nil
}

// views are the same for every step of a film, so that a player's slides keep one size.
func views(still *figure.Drawing, film *figure.Film) mark.Views {
	if film == nil {
		return slices.Values([]*scene.Group{still.Group})
	}
	frame := film.Frame
	return func(yield func(*scene.Group) bool) {
		for step := range film.Steps + 1 {
			if !yield(frame(step, 0)) {
				return
			}
		}
	}
}

// showsText reports whether --hide and --only leave the figure its text.
func (r *Recipe) showsText() bool {
	hidden, err := r.hidden()
	return err == nil && (&figure.Context{Hidden: hidden}).ShowsText()
}
