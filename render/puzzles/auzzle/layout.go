package auzzle

import (
	"math"

	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
)

// heading is a title, and what follows it in plainer type, over a rule.
func (p *painter) heading(title, more string, width float64) *scene.Group {
	if !p.Shows(figure.Headings) || !p.ShowsText() {
		return nil
	}
	line := scene.Row(10, scene.Middle, p.Line(title, p.Strong(figure.Body)), p.Line(more, p.Muted(figure.Body)))
	if line.Width > width {
		line = p.Paragraph(title, p.Strong(figure.Body), width, scene.Start)
		if more != "" {
			line = scene.Column(0, scene.Start, line, p.Paragraph(more, p.Muted(figure.Body), width, scene.Start))
		}
	}
	g := line.In(width, line.Height+7, scene.Start, scene.Start)
	g.Fill(scene.Rect(0, g.Height-1, width, 1), p.Theme.Rule)
	return g
}

// legend explains the marks on the pieces.
func (p *painter) legend() *scene.Group {
	if !p.Shows(figure.Legend) || !p.ShowsText() {
		return nil
	} else if p.show == showMates {
		return p.Paragraph(p.Say("auzzle.legend.mates"), p.Muted(figure.Small), stripWidth, scene.Middle)
	}
	key := func(out float64, text string) *scene.Group {
		pair := scene.NewGroup(rodWidth+8, 2*faceHeight-8)
		for _, roll := range []float64{0, 1} {
			f := face{color: p.Theme.Shell, roll: roll, out: [4]float64{out}}
			_, at := p.groove(0, out, f)
			for _, shape := range p.mark(f, 0) {
				shape.Path = shape.Path.Transformed(scene.Move(-at.X, 0).Then(scene.Turn(roll*math.Pi, scene.Point{})).Then(scene.Move(pair.Width/2, pair.Height/2)))
				pair.Add(shape)
			}
		}
		return scene.Row(6, scene.Middle, pair.Scaled(0.27), p.Line(text, p.Muted(figure.Small)))
	}
	return p.Beside(figure.Gap, scene.Middle, key(0, p.Say("auzzle.legend.in")), key(1, p.Say("auzzle.legend.out")))
}

// note is a centred paragraph of small print.
func (p *painter) note(text string, width float64) *scene.Group {
	return p.Part(figure.Notes, p.Paragraph(text, p.Muted(figure.Small), width, scene.Middle))
}

// level gives groups the height of the tallest, so that what stands under them lines up.
func level(groups []*scene.Group, down scene.Align) {
	tallest := 0.0
	for _, g := range groups {
		tallest = max(tallest, g.Height)
	}
	for i, g := range groups {
		if tallest > 0 {
			groups[i] = g.In(g.Width, tallest, scene.Start, down)
		}
	}
}

// share is the width that a panel would like, or if less its share of the column among so many.
// Where that would be under least, fewer share the column.
func (p *painter) share(width, least, gap float64, count int) float64 {
	for ; p.Column > 0 && count > 1; count-- {
		if each := scene.Round((p.Column+gap)/float64(count) - gap - 0.5); each >= least {
			return min(width, each)
		}
	}
	return p.Room(width)
}
