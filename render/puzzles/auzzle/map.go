package auzzle

import (
	"fmt"
	"math"

	"puzzlepress/internal/message"
	"puzzlepress/render/atlas"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/auzzle"
)

// mapSource chooses the pieces for a map.
type mapSource struct {
	PuzzleOptions `embed:""`
	SeedOption    `embed:""`
}

func (mapSource) Examples() string {
	return "  puzzlepress map auzzle --json\n  puzzlepress map auzzle --pieces 00771346 --group none --dot"
}

// Puzzle implements atlas.Source. Without --pieces, a path's own pieces are the puzzle's.
func (s mapSource) Puzzle(r atlas.Request) (*atlas.Puzzle, error) {
	puzzle, err := s.PuzzleOptions.Puzzle()
	if err != nil {
		return nil, err
	}
	path := ""
	if r.Path != "" {
		own, state, err := StateOptions{s.BitsOption, s.SeedOption}.Read(r.Input, r.Path)
		if err != nil {
			return nil, fmt.Errorf("--path: %w", err)
		}
		if s.Pieces == nil {
			puzzle = own
		} else if own.Pieces() != puzzle.Pieces() {
			return nil, fmt.Errorf("--path %s is not made of the pieces %s", state, puzzle)
		}
		path = state.String()
	}
	return &atlas.Puzzle{
		Rules: puzzle.Map(r.Grouped), Key: fmt.Sprint("auzzle ", puzzle, " ", puzzle.Bits()), Path: path,
		Look: func(c *figure.Context) atlas.Look {
			return newPainter(c, puzzle, showMates, look{}).mapLook(r.Grouped)
		},
	}, nil
}

func (p *painter) mapLook(grouped bool) atlas.Look {
	bits := message.Int("bits", p.puzzle.Bits())
	l := atlas.Look{
		Name:    p.Say("auzzle.map.name", bits, message.Flag("standard", p.puzzle.Standard()), message.Text("pieces", p.puzzle.String())),
		Caption: p.Say("auzzle.map.rule"),
		Alike:   p.Say("auzzle.map.alike", message.Flag("both", p.puzzle.Bits() == 4 && p.puzzle.AllIn().Reachable && p.puzzle.AllOut().Reachable)),
	}
	icons := newPainter(p.Context, p.puzzle, showNothing, look{})
	icons.thumbnail = true
	for _, kind := range []struct {
		id   string
		move auzzle.Move
	}{auzzle.TopLayer: {"top", auzzle.T}, auzzle.BottomLayer: {"bottom", auzzle.B}, auzzle.Half: {"half", auzzle.R}} {
		l.Kinds = append(l.Kinds, atlas.Kind{Words: p.Say("auzzle.map.kind." + kind.id), Picture: icons.icon(kind.move, 48)})
	}
	if solved, ok := p.puzzle.Solved(); ok {
		l.Emblem = newPainter(p.Context, p.puzzle, showMagnets, look{}).round(atRest(solved), 0, 290)
	}
	l.Naming = p.Say("auzzle.map.naming")
	if !p.puzzle.Standard() || !grouped {
		// Twins have no one mate, and positions that share a pairing must differ, so these show the pieces.
		l.Picture = func(position string) *scene.Group { return p.strip(atRest(auzzle.StateOf(position)), 92) }
		l.Reading = p.Say("auzzle.legend.mates")
		return l
	}
	d := newDiagram(p)
	l.Card, l.Reading = d.card, p.Say("auzzle.map.reading", bits)
	l.Picture = func(position string) *scene.Group { return d.draw(auzzle.StateOf(position)) }
	l.Sample = d.sample()
	return l
}

// A diagram draws a pairing: the eight slots as the strip has them, with a cord between each two that hold mates.
type diagram struct {
	*painter
	card, pair scene.Color
	// cords differ only so that the eye can follow each.
	cords [4]scene.Color
}

// The measures of a diagram.
const (
	slotPitch  = 17.5
	layerPitch = 31.0
	slotRadius = 4.4
	cordWidth  = 3.0
)

func newDiagram(p *painter) diagram {
	t := p.Theme
	if t.Plain {
		return diagram{p, t.Background, t.Ink, [4]scene.Color{t.Ink, t.Ink, t.Ink, t.Ink}}
	}
	card := t.Cap.Darker(0.62)
	if card.Contrast(t.Background) < 2 {
		card = t.Cap.Darker(0.5)
	}
	cords := [4]scene.Color{t.Mates[0].Lighter(0.45), t.Mates[2].Lighter(0.15), t.Mates[3].Lighter(0.5), card.Lighter(0.96)}
	return diagram{p, card, t.Mates[1].Lighter(0.08), cords}
}

func slotAt(slot int) scene.Point {
	return scene.Pt(slotRadius+1+slotPitch*float64(slot%4), slotRadius+1+layerPitch*float64(slot/4))
}

// draw has a second pairing under the first if pieces can also push each other fully out.
func (d diagram) draw(state auzzle.State) *scene.Group {
	in := d.pairing(state, auzzle.Piece.Mate, false)
	if d.puzzle.Bits() == 3 {
		return in
	}
	return scene.Column(6, scene.Middle, in, d.pairing(state, auzzle.Piece.Opposite, true))
}

func (d diagram) pairing(state auzzle.State, partner func(auzzle.Piece, int) auzzle.Piece, hollow bool) *scene.Group {
	corner := slotAt(7).Add(slotRadius+1, slotRadius+1)
	g := scene.NewGroup(corner.X, corner.Y)
	var slots []scene.Item
	count := 0
	for a := range state {
		for b := a + 1; b < len(state); b++ {
			if state[b] != partner(state[a], d.puzzle.Bits()) {
				continue
			}
			color, width := d.cords[count], cordWidth
			if b == a+4 {
				color, width = d.pair, 2*slotRadius
			} else {
				count++
			}
			g.Stroke(cord(a, b), d.card, width+2.6)
			g.Stroke(cord(a, b), color, width)
			for _, slot := range []int{a, b} {
				slots = append(slots, scene.Shape{Path: scene.Circle(slotAt(slot), slotRadius), Fill: color})
				if hollow {
					slots = append(slots, scene.Shape{Path: scene.Circle(slotAt(slot), slotRadius/2), Fill: d.card})
				}
			}
		}
	}
	g.Add(slots...)
	return g
}

// cord joins two slots. Within a layer it sags towards the other, to clear the slots between.
func cord(a, b int) scene.Path {
	from, to := slotAt(a), slotAt(b)
	switch {
	case a/4 != b/4:
		bend := 0.3 * layerPitch
		return scene.Line(from).CurveTo(from.Add(0, bend), to.Add(0, -bend), to)
	case b == a+1:
		return scene.Line(from, to)
	}
	sag := math.Copysign(7+2.6*float64(b-a), 3.5-float64(a))
	return scene.Line(from).CurveTo(from.Add(3, sag), to.Add(-3, sag), to)
}

// sample shows one state as the strip with its mates alike, and as a diagram.
func (d diagram) sample() *scene.Group {
	const width = 140
	// In this order each cord takes the colour of its pieces.
	s, _ := d.puzzle.Solved()
	state := auzzle.State{s[0], s[2], s[1], s[3], s[6], s[7], s[5], s[4]}
	picture := d.draw(state)
	card := scene.NewGroup(picture.Width+12, picture.Height+12)
	plate := scene.Shape{Path: scene.RoundRect(0, 0, card.Width, card.Height, 7), Fill: d.card}
	if d.Theme.Plain {
		plate.Stroke, plate.Width = d.Theme.Ink, 1.2
	}
	card.Add(plate)
	card.Place(picture, 6, 6)
	strip := scene.Column(1, scene.Start, d.columnNames(width), d.strip(atRest(state), width))
	return scene.Row(9, scene.End, strip, d.Line("=", d.Muted(figure.Heading)).In(12, 38, scene.Middle, scene.Middle), card)
}
