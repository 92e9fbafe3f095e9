package glasses

import (
	"math"

	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
)

// A glass stands in a cell of this size, which makes the 42-glass poster 3360×5762.
const cellWidth, cellHeight = 80.0, 134.0

// The tumbler, upright: a wide rim tapers to a narrow, heavy base.
const (
	axis                  = cellWidth / 2
	rimY, rimRadius       = 14.0, 33.5
	baseY, baseRadius     = 122.0, 21.0
	floorY                = 103.0
	thickness             = 3.4
	ellipse               = 0.19 // how round a circle looks from our height
	quarterTurn, halfTurn = math.Pi / 2, math.Pi
)

func radiusAt(y float64) float64 { return rimRadius + (baseRadius-rimRadius)*(y-rimY)/(baseY-rimY) }

// onWall returns a point of the near side at a height and an angle, where 0 is the right edge.
func onWall(y, angle float64) scene.Point {
	return scene.Pt(axis+radiusAt(y)*math.Cos(angle), y+radiusAt(y)*ellipse*math.Sin(angle))
}

// hollow returns the inside of the glass, seen through its wall, less an inset from each side.
func hollow(left, right float64) scene.Path {
	const bend = floorY - 11
	edge := func(y, side, inset float64) scene.Point {
		return scene.Pt(axis+side*(radiusAt(y)-thickness-inset*radiusAt(y)/rimRadius), y)
	}
	l, r := edge(floorY, -1, left), edge(floorY, 1, right)
	bottom := l.Toward(r, 0.5).Add(0, 2)
	return scene.Line(edge(rimY, -1, left), edge(bend, -1, left)).
		CurveTo(l, l.Toward(bottom, 0.4).Add(0, 1.2), bottom).
		CurveTo(r.Toward(bottom, 0.4).Add(0, 1.2), r, edge(bend, 1, right)).
		LineTo(edge(rimY, 1, right)).Close()
}

// flatGlass draws an upright tumbler as one solid shape. It has an outline only where it would be lost.
func (w glassware) flatGlass(turned float64) *scene.Group {
	const top, bottom, rim, base, rounding = 11.0, 123.0, 32.0, 17.0, 6.0
	t, color := w.theme, w.theme.Upright.Mix(w.theme.Inverted, turned)
	shape := scene.Polygon(scene.Pt(axis-rim, top), scene.Pt(axis+rim, top), scene.Pt(axis+base, bottom), scene.Pt(axis-base, bottom))
	g := scene.NewGroup(cellWidth, cellHeight)
	if w.loses(color) {
		g.Stroke(shape, t.TextOn(w.behind), rounding+1)
		g.Fill(shape, color)
		return g
	}
	g.Add(scene.Shape{Path: shape, Fill: color, Stroke: color, Width: rounding})
	return g
}

// glass draws an upright tumbler of tinted glass: deep where the eye looks through
// most of it, at the sides and the base, and clearer in the middle. The light moves
// across it as it turns, from 0 to 1, so that upside down it is still lit from the left.
func (w glassware) glass(turned float64) *scene.Group {
	if w.flat {
		return w.flatGlass(turned)
	}
	t, color := w.theme, w.theme.Upright.Mix(w.theme.Inverted, turned)
	across := func(left, right float64) float64 { return left + (right-left)*turned }
	lit := func(angle float64) float64 { return across(angle, halfTurn-angle) }
	g := scene.NewGroup(cellWidth, cellHeight)
	outline := scene.Path{}.Arc(scene.Pt(axis, rimY), rimRadius, rimRadius*ellipse, halfTurn, halfTurn).
		Arc(scene.Pt(axis, baseY), baseRadius, baseRadius*ellipse, 0, halfTurn).Close()
	mouth := scene.Ellipse(scene.Pt(axis, rimY), rimRadius, rimRadius*ellipse)
	glint := scene.Path{}.Arc(scene.Pt(axis, baseY-6), baseRadius-4, (baseRadius-4)*ellipse, across(1.2, halfTurn-2.55), 1.35)
	if w.behind != t.Background && w.loses(color) {
		g.Stroke(outline, t.Background, 8)
	}
	g.Fill(outline, color)
	if t.Plain {
		line := t.TextOn(color)
		g.Stroke(hollow(1.5, 1.5), line, 1.4)
		g.Fill(mouth, t.Background)
		g.Stroke(outline, t.Ink, 2.5)
		g.Stroke(mouth, t.Ink, 2.5)
		g.Stroke(scene.Line(onWall(31, lit(2.2)), onWall(80, lit(2.2))), line, 2)
		return g
	}
	for i := range w.shades {
		depth := float64(i) / float64(w.shades-1)
		near, far := 13*depth*depth, 25*depth*(0.4+0.6*depth)
		g.Fill(hollow(across(near, far), across(far, near)), color.Mix(t.Background, 0.13+0.23*depth))
	}
	shine := color.Lighter(0.86)
	g.Stroke(glint, color.Lighter(0.5), 2)
	streak := scene.Polygon(onWall(27, lit(2.275)+0.085), onWall(27, lit(2.275)-0.085), onWall(86, lit(2.24)))
	g.Add(scene.Shape{Path: streak, Fill: shine, Stroke: shine, Width: 1.8})
	g.Add(scene.Shape{Path: mouth, Fill: color.Mix(t.Background, 0.66), Stroke: color, Width: 2.6})
	return g
}

// glassware is the glasses of one figure, drawn once.
type glassware struct {
	theme palette
	flat  bool
	// behind is what they stand against: the page, or a pyramid's backdrop.
	behind scene.Color
	// shades is the number of steps in the tint of a glass.
	shades int
	// at is an upright glass, then an inverted one.
	at [2]*scene.Group
	// turned holds glasses in mid-turn, which every move of a film shows again.
	turned *scene.Symbols[float64]
}

func newGlassware(c *figure.Context, glasses int) glassware {
	w := glassware{theme: paletteOf(c.Theme), flat: c.Flat, shades: 12}
	if c.Aspect > 0 {
		// A few glasses on a poster are larger than life, and would show bands.
		w.shades = min(max(w.shades, 480/glasses), 32)
	}
	return w.against(c.Theme.Background)
}

// against returns the same glasses, drawn to stand against a colour.
func (w glassware) against(behind scene.Color) glassware {
	w.behind, w.turned = behind, new(scene.Symbols[float64])
	w.at = [2]*scene.Group{w.turning(0), w.turning(1)}
	return w
}

// loses reports whether a glass of a colour is too like what is behind it to be seen without an outline.
func (w glassware) loses(color scene.Color) bool {
	if w.behind == w.theme.Background {
		return color.Contrast(w.behind) < 1.2 // the author chose the two together
	}
	return color.Contrast(w.behind) < 1.7
}

// turning draws a glass after t half turns clockwise: upright at 0, inverted at 1, and upright again at 2.
func (w glassware) turning(t float64) *scene.Group {
	g := scene.NewGroup(cellWidth, cellHeight)
	// It draws back as it swings, so as to clear its neighbours.
	size := 1 - 0.4*math.Sqrt(math.Abs(math.Sin(t*halfTurn)))
	if t == 1 {
		size = 1
	}
	middle := g.Center()
	swing := scene.Move(-middle.X, -middle.Y).Then(scene.Scale(size)).Then(scene.Move(middle.X, middle.Y)).Then(scene.Turn(t*halfTurn, middle))
	g.Add(scene.Use{Group: w.turned.Get(t, func() *scene.Group { return w.glass(min(t, 2-t)) }), Transform: swing})
	return g
}

// between returns a glass a share t through a move. It turns if it is not the same way up before and after.
func (w glassware) between(before, after bool, t float64) *scene.Group {
	if before == after {
		return w.at[symbolOf(before)]
	}
	return w.turning(float64(symbolOf(before)) + t)
}

// framed draws a glass that the last move skipped, in a frame.
func (w glassware) framed(down bool) *scene.Group {
	g := scene.NewGroup(cellWidth, cellHeight)
	tint := w.theme.Background.Mix(w.theme.Series[1], 0.35)
	g.Add(scene.Shape{Path: scene.RoundRect(2, 2, cellWidth-4, cellHeight-4, 10), Fill: tint, Stroke: w.theme.Ink, Width: 3})
	g.Place(w.at[symbolOf(down)].Scaled(0.86), 0.07*cellWidth, 0.07*cellHeight)
	return g
}

// symbolOf picks the second of two symbols, such as the inverted glass, or else the first.
func symbolOf(second bool) uint8 {
	if second {
		return 1
	}
	return 0
}
