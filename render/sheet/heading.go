package sheet

import (
	"math"
	"strings"
	"unicode"

	"puzzlepress/render/paper"
	"puzzlepress/render/scene"
	"puzzlepress/render/typeset"
)

// setHeading makes a heading smaller rather than break one of its words.
func (l *layout) setHeading(e *element, width float64) []*piece {
	text, top := e.text, 0.0
	scale := text.Scale(typeset.Room{Width: width, Height: math.Inf(1), Least: em})
	if across := 0.995 * width / max(text.Widest(), 1); l.poster && e.Count == 1 && l.style == paper.Modern && across > 0.7 {
		scale = min(across, 1.9) // a title that nearly fits one line is set from margin to margin
	}
	if e.isTitle() && l.titleSize != 1 {
		scale = min(scale*l.titleSize, max(scale, 0.995*width/max(text.Narrowest(), 1)))
	}
	l.checkFormulas(e.At, text, width/scale)
	ruled := e.Count == 2 && l.style == paper.Modern
	if ruled {
		top = 1.05 * em
	} else if l.poster && e.Count == 1 && l.style == paper.Modern && strings.ContainsFunc(text.String(), accentedCapital) {
		top = 0.16 * scale * text.Type.Size // so large an accent would reach the paper's edge
	}
	var numeral *scene.Group
	if e.numeral != "" {
		kind := text.Type.In(l.c.Theme.Accent)
		kind.Tracking = -0.04
		numeral = typeset.Numeral(e.numeral, kind, width, 6.5*em)
		top = 1.35*top + numeral.Height + 1.1*em
	}
	p := &piece{keep: true, banner: e.banner, height: top + scale*typeset.Height(text.Lines(width/scale))}
	if e.Count == 1 {
		p.height += 0.12 * scale * text.Type.Size // for the tails of its letters
	}
	if e.banner {
		p.height += bannerFoot
	}
	p.draw = func() *scene.Group {
		words := text.Block(width/scale, scene.Start).Scaled(scale)
		g := scene.NewGroup(words.Width, p.height)
		if ruled {
			g.Width = width
			g.Place(rule(width, 0.2*em, l.c.Theme.Ink), 0, 0)
		}
		if numeral != nil {
			g.Place(numeral, 0, top-1.1*em-numeral.Height)
		}
		left := 0.0
		if text.RightToLeft() {
			g.Width, left = width, width-words.Width
		}
		g.Place(words, left, top)
		return g
	}
	return []*piece{p}
}

func accentedCapital(r rune) bool { return r > unicode.MaxASCII && unicode.IsUpper(r) }
