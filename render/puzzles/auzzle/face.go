package auzzle

import (
	"math"

	"puzzlepress/render/scene"
	"puzzlepress/solvers/auzzle"
)

// A face is drawn as if its piece were in the top layer, about an origin in the
// middle of the edge that meets the other layer.
const (
	faceWidth  = 120.0
	faceHeight = 68.0
)

// A face is what shows on the outside of a piece.
type face struct {
	color scene.Color
	// badge says to show the piece's code, and not its magnets.
	badge bool
	// small says that a code inside its badge would be too small to read.
	small bool
	piece auzzle.Piece
	// out is how far each magnet has slid from the middle of the puzzle, from 0 to 1.
	out [4]float64
	// roll is how far the piece is turned over, in half turns. A badge stays upright.
	roll float64
}

func (p *painter) faceAt(state auzzle.State, slot auzzle.Slot) face {
	if p.show == showNothing {
		return face{color: p.Theme.Shell}
	}
	if p.show == showMates {
		return face{color: p.mateColor(state[slot]), badge: true, piece: state[slot], roll: float64(slot / 4)}
	}
	return p.magnetFace(p.puzzle.View(state), slot)
}

func (p *painter) magnetFace(view auzzle.View, slot auzzle.Slot) face {
	f := face{color: p.Theme.Shell, roll: float64(slot / 4)}
	for m := range view.Bits {
		seen := m
		if slot >= 4 {
			seen = view.Bits - 1 - m
		}
		if !view.In(int(slot%4), seen) {
			f.out[m] = 1
		}
	}
	return f
}

// toward returns f with its magnets a share t of the way to where g has them.
func (f face) toward(g face, t float64) face {
	for m := range f.out {
		f.out[m] += (g.out[m] - f.out[m]) * t
	}
	return f
}

// only returns f with no magnet but one pushed out, so that faces which agree on that one share its drawing.
func (f face) only(magnet int) face {
	out := f.out[magnet]
	f.out = [4]float64{}
	f.out[magnet] = out
	return f
}

// markCount is how many marks a face has: a magnet each, or one badge.
func (p *painter) markCount() int {
	switch p.show {
	case showMagnets:
		return p.puzzle.Bits()
	case showMates:
		return 1
	}
	return 0
}

// mark returns one of the things that are drawn on a face.
func (p *painter) mark(f face, i int) []scene.Shape {
	if f.small {
		return p.besideBadge(f)
	} else if f.badge {
		return p.badge(f.piece, p.Theme.Background, scene.Pt(0, -faceHeight/2), -f.roll*math.Pi)
	}
	groove, at := p.groove(i, f.out[i], f)
	return append(groove, p.magnet(at, f.out[i], f.roll)...)
}

const (
	rodWidth  = 20.0
	rodLength = 31.0
)

func rod(at scene.Point, inset float64) scene.Path {
	return scene.RoundRect(at.X-rodWidth/2+inset, at.Y-rodLength/2+inset, rodWidth-2*inset, rodLength-2*inset, 4.5-inset)
}

// streak is an upright line with pointed ends. It is a fill, which narrows as the wall turns away, and which viewers do not thicken.
func streak(at scene.Point, width, length float64, color scene.Color) scene.Shape {
	x, y, tip := width/2, length/2, min(width/2, 1.2)
	return scene.Shape{Fill: color, Path: scene.Polygon(at.Add(0, -y), at.Add(x, tip-y), at.Add(x, y-tip), at.Add(0, y), at.Add(-x, y-tip), at.Add(-x, tip-y))}
}

// groove returns the upright track that a magnet slides in, and the magnet's middle.
func (p *painter) groove(magnet int, out float64, f face) (groove []scene.Shape, at scene.Point) {
	const inner, outer, play = 2.2, 6.0, 1.8
	const half, length = rodWidth/2 + play, faceHeight - inner - outer
	magnets := float64(p.puzzle.Bits())
	middle := scene.Pt((float64(magnet)-(magnets-1)/2)*(faceWidth-12)/magnets, -inner-length/2)
	track := scene.Shape{Path: scene.RoundRect(middle.X-half, middle.Y-length/2, 2*half, length, 6), Fill: p.Theme.Background, Stroke: p.Theme.Rule, Width: 1}
	groove = []scene.Shape{track}
	if !p.Theme.Plain {
		// The wall on the side of the light casts a shadow on the floor.
		floor, side := f.color.Mix(p.Theme.Background, 0.78), middle.X-(half-2)*math.Cos(f.roll*math.Pi)
		groove[0].Fill, groove[0].Stroke = floor, f.color.Darker(0.2)
		groove = append(groove, streak(scene.Pt(side, middle.Y), 3, length-7, floor.Darker(0.11)))
	}
	return groove, middle.Add(0, (0.5-out)*(length-rodLength-2*play))
}

// magnet is a metal rod, tinted by whether it is pulled in or pushed out.
func (p *painter) magnet(at scene.Point, out, roll float64) []scene.Shape {
	// A blend of the two colours would be mud, so a sliding magnet changes half way.
	color := p.Theme.In
	if out > 0.501 {
		color = p.Theme.Out
	}
	if p.Theme.Plain {
		return []scene.Shape{{Path: rod(at, 0), Fill: color, Stroke: p.Theme.Ink, Width: 2}}
	}
	shine := func(toLight, width float64, color scene.Color) scene.Shape {
		return streak(at.Add(-toLight*math.Cos(roll*math.Pi), 0), width, rodLength-3.2, color)
	}
	return []scene.Shape{
		{Path: rod(at, -0.5), Fill: color.Darker(0.38)}, {Path: rod(at, 0.5), Fill: color},
		shine(-6.8, 4, color.Darker(0.2)), shine(3, 7.5, color.Lighter(0.26)), shine(3.6, 2.4, color.Lighter(0.78)),
	}
}

// badge is a piece's code on a shape that it shares with its mate.
func (p *painter) badge(piece auzzle.Piece, fill scene.Color, at scene.Point, angle float64) []scene.Shape {
	place := scene.Turn(angle, scene.Point{}).Then(scene.Move(at.X, at.Y))
	outline, middle := badgeShape(p.mateClass(piece))
	shapes := []scene.Shape{{Path: outline.Transformed(place), Fill: fill, Stroke: p.edge(p.mateColor(piece)), Width: 1.2}}
	code := p.Text(p.number(piece), p.Strong(p.codeSize(piece)).In(p.Theme.TextOn(fill)))
	return append(shapes, outlined(code, scene.Pt(0, middle), place)...)
}

// codeSize is the largest type in which a piece's code fits any badge.
func (p *painter) codeSize(piece auzzle.Piece) float64 {
	if len(p.number(piece)) > 1 {
		return 26
	}
	return 31
}

// besideBadge is a piece's shape with its code beside it, which leaves room for larger type.
func (p *painter) besideBadge(f face) []scene.Shape {
	place := scene.Turn(-f.roll*math.Pi, scene.Point{}).Then(scene.Move(0, -faceHeight/2))
	outline, _ := badgeShape(p.mateClass(f.piece))
	shape := scene.Shape{Path: outline.Transformed(scene.Scale(0.66).Then(scene.Move(-29, 0)).Then(place)), Fill: p.Theme.Background, Stroke: p.edge(p.mateColor(f.piece)), Width: 1.2}
	code := p.Text(p.number(f.piece), p.Strong(48).In(p.Theme.TextOn(f.color)))
	return append([]scene.Shape{shape}, outlined(code, scene.Pt(24, 0), place)...)
}

// outlined centres a code on a point. It is outlines and not text, so that it can wrap round the drum.
func outlined(code scene.Text, middle scene.Point, place scene.Transform) (shapes []scene.Shape) {
	code.At = middle.Add(-code.Width()/2, code.Size*0.345)
	for _, glyph := range code.Run.Glyphs {
		shapes = append(shapes, scene.Shape{Path: scene.Outline(glyph).Transformed(code.Place(glyph).Then(place)), Fill: code.Color})
	}
	return shapes
}

// badgeShape returns a shape about the origin, and how far down its roomiest place is.
// Colours repeat after four classes, which only a misassembled puzzle passes; shapes then shift.
func badgeShape(class int) (outline scene.Path, middle float64) {
	switch (class + class/4) % 4 {
	case 0:
		return scene.Circle(scene.Point{}, 23), 0
	case 1:
		return scene.RoundRect(-21, -21, 42, 42, 3), 0
	case 2:
		return scene.Polygon(scene.Pt(0, -28), scene.Pt(28, 0), scene.Pt(0, 28), scene.Pt(-28, 0)), 0
	}
	return scene.Polygon(scene.Pt(0, -28), scene.Pt(33, 24), scene.Pt(-33, 24)), 9
}
