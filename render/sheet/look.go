package sheet

import (
	"cmp"

	"puzzlepress/render/figure"
	"puzzlepress/render/paper"
	"puzzlepress/render/scene"
	"puzzlepress/render/typeface"
	"puzzlepress/render/typeset"
)

// A sheet is laid out in the units of its figures, so its text is the size of theirs. Then the whole is scaled to the paper.
const (
	em     = figure.Body
	gutter = 2 * em
	indent = 1.5 * em
	// measure is the longest line that is easy to read.
	measure = 40 * em
)

// A look is the type of a sheet.
type look struct {
	c     *figure.Context
	style paper.Style
	// poster has more contrast between its sizes than a handout has.
	poster bool
}

func (l look) pick(handout, poster float64) float64 {
	if l.poster {
		return poster
	}
	return handout
}

func (l look) body() typeset.Type {
	t := typeset.Type{Fonts: l.c.Fonts.In(typeface.Grotesque), Color: l.c.Theme.Ink, Size: em, Leading: 1.42}
	if l.style == paper.Gallery {
		t.Fonts, t.Size, t.Leading = t.Fonts.In(typeface.Serif), 1.08*em, 1.32
	}
	return t
}

func (l look) caption() typeset.Type { return l.body().At(0.87 * l.body().Size).In(l.c.Theme.Muted) }

// quote is a poster's opening sentence, or a note beside a handout's text.
func (l look) quote() typeset.Type {
	t := l.body()
	if l.poster {
		t.Size, t.Leading, t.Tracking = 1.45*t.Size, 1.28, -0.005
	}
	return t
}

func (l look) heading(level int) typeset.Type {
	t := l.body()
	t.Bold, t.Leading, t.Flush = true, 1.2, l.poster && level == 1
	switch level {
	case 1:
		t.Size, t.Leading, t.Tracking = l.pick(2.2, 4.4)*em, l.pick(1.1, 1), -0.02
	case 2:
		t.Size, t.Tracking = l.pick(1.35, 1.55)*em, -0.01
	case 3:
		t.Size *= 1.1
	}
	if level > 2 {
		return t
	}
	switch l.style {
	case paper.Gallery:
		t.Fonts, t.Bold, t.Size = t.Fonts.Italic(), false, 1.15*t.Size
	case paper.Modern:
		t.Fonts = t.Fonts.In(typeface.Black)
		if level == 1 {
			t.Size, t.Leading, t.Tracking = l.pick(2.6, 6.4)*em, l.pick(1.05, 0.96), -0.028
		}
	case paper.Edge:
		t.Fonts, t.Size = t.Fonts.In(typeface.Condensed), 1.2*t.Size
	default:
	}
	return t
}

// set measures text in a type, as its emphasis changes it. Its error names a character that no font has.
func (l look) set(text Text, base typeset.Type) (*typeset.Text, error) {
	var spans []typeset.Span
	var unset error
	for _, run := range text {
		t := base
		if run.Bold && base.Bold {
			t.Color = l.c.Theme.Accent
		}
		t.Bold = t.Bold || run.Bold
		if run.Code {
			t.Fonts, t.Size, t.Tracking = t.Fonts.In(typeface.Mono), 0.92*t.Size, 0
		} else if run.Italic {
			t.Fonts = t.Fonts.Italic()
		}
		switch {
		case run.Raised:
			t.Size, t.Rise = 0.7*t.Size, 0.5
		case run.Lowered:
			t.Size, t.Rise = 0.7*t.Size, -0.2
		case run.Small:
			t.Size, t.Color = 0.8*t.Size, l.c.Theme.Muted
		}
		if run.Formula == nil {
			spans = append(spans, typeset.Span{Text: run.Text, Type: t})
			continue
		}
		pieces, err := run.Formula.Set(t)
		spans, unset = append(spans, pieces...), cmp.Or(unset, err)
	}
	measured := typeset.New(base, spans...)
	return measured, cmp.Or(unset, measured.Err())
}

func rule(width, weight float64, color scene.Color) *scene.Group {
	g := scene.NewGroup(width, weight)
	g.Fill(scene.Rect(0, 0, width, weight), color)
	return g
}
