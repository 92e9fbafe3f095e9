package flip

import (
	"math"
	"slices"

	"puzzlepress/render/scene"
)

const (
	// bulb is the radius of a button, as a share of its cell. Its glow has the rest.
	bulb = 0.355
	// leastRound is the smallest cell in which a button is round, and not a plain square.
	leastRound = 8
)

// A lampStyle is how to paint buttons.
type lampStyle struct {
	palette
	// paper asks for finer shading, since one button may be as large as a hand.
	paper bool
	hex   bool
	// states is how many a light has. With more than two, a lamp shows its own in pips, as a die does.
	states int
}

// shape returns the outline of a button of a radius: a circle, or a hexagon that is that wide.
func (t lampStyle) shape(middle scene.Point, radius float64) scene.Path {
	if !t.hex {
		return scene.Circle(middle, radius)
	}
	const round = 0.2
	var outline scene.Path
	for i := range 6 {
		corner := float64(2*i+1) * math.Pi / 6
		outline = outline.Arc(middle.Polar((1-round)*radius/math.Cos(math.Pi/6), corner), round*radius, round*radius, corner-math.Pi/6, math.Pi/3)
	}
	return outline.Close()
}

// bulb returns the radius of a button in a cell. Hexagons pack closer than circles.
func (t lampStyle) bulb(cell float64) float64 {
	if t.hex {
		return 0.4 * cell
	}
	return bulb * cell
}

// outlined returns the radius of a button that is drawn in ink. Rays reach past a circle, and stay inside a hexagon.
func (t lampStyle) outlined(cell float64) float64 {
	if t.hex {
		return 0.465 * cell
	}
	return 0.325 * cell
}

// lamps returns a symbol for each state of a light.
func lamps(t lampStyle, cell float64) []*scene.Group {
	all := make([]*scene.Group, t.states)
	for state := range all {
		all[state] = changing(t, cell, state, 0)
	}
	return all
}

// changing draws a lamp a share of the way from a state to the next.
func changing(t lampStyle, cell float64, state int, share float64) *scene.Group {
	next, level := (state+1)%t.states, 1.0
	switch {
	case state == 0:
		t.Lit, level = t.colorOf(1), share
	case next == 0:
		t.Lit, level = t.colorOf(state), 1-share
	default:
		t.Lit = t.colorOf(state).Mix(t.colorOf(next), share)
	}
	if share > 0.5 {
		state = next
	}
	if t.states > 2 && cell < leastRound {
		// There is no room for pips, so each state is brighter than the last.
		level = float64(state) / float64(t.states-1)
	}
	if t.Plain && t.states > 2 && cell >= leastRound && state%2 == 1 {
		t.Lit = t.Unlit.Mix(t.Lit, 0.12) // a photocopy may lose the pips, so pale and dark states alternate
	}
	g := lamp(t, cell, level)
	if t.states > 2 && cell >= leastRound && state > 0 {
		g.Fill(pips(g.Center(), cell, state, t.states-1), t.TextOn(t.Lit))
	}
	return g
}

// pips returns so many dots, set as on a die. They are larger where the most is few.
func pips(middle scene.Point, cell float64, count, most int) (dots scene.Path) {
	// These are places on a square of three by three.
	faces := []string{"", "4", "26", "246", "0268", "02468", "023568", "0234568", "01235678"}
	radius, pitch := 0.052*cell, 0.148*cell
	if most <= 2 {
		radius, pitch = 0.08*cell, 0.105*cell
	} else if most <= 5 {
		radius, pitch = 0.064*cell, 0.135*cell
	}
	for _, place := range faces[count] {
		at := int(place - '0')
		dots = append(dots, scene.Circle(middle.Add(float64(at%3-1)*pitch, float64(at/3-1)*pitch), radius)...)
	}
	return dots
}

// sun returns a disc with rays that reach to a radius.
func sun(middle scene.Point, radius, rays float64) scene.Path {
	const count = 12
	points := make([]scene.Point, 2*count)
	for i := range points {
		points[i] = middle.Polar([]float64{rays, radius}[i%2], float64(i)*math.Pi/count)
	}
	return scene.Polygon(points...)
}

// lamp draws a button at a brightness from 0 to 1.
func lamp(t lampStyle, cell, level float64) *scene.Group {
	if cell < leastRound {
		return square(cell, t.Unlit.Mix(t.Board, 0.5).Mix(t.Lit, level))
	} else if t.Plain {
		return inkedLamp(t, cell, level)
	}
	return sharedLamps.Get(glowing{t.Board, t.Lit, t.Unlit, t.paper, t.hex, cell, level}, func() *scene.Group { return glowingLamp(t, cell, level) })
}

// glowing is all that a glowingLamp depends on.
type glowing struct {
	board, lit, unlit scene.Color
	paper, hex        bool
	cell, level       float64
}

var sharedLamps scene.Shared[glowing]

func glowingLamp(t lampStyle, cell, level float64) *scene.Group {
	g := scene.NewGroup(cell, cell)
	middle, radius := g.Center(), t.bulb(cell)
	// Rings this fine read as a gradient, and a back end stores them once.
	rings := 14.0
	if t.paper {
		rings = max(rings, scene.Round(cell*0.8))
	}
	var glow, body []disc
	warm := deepened(t.Lit)
	for i := 0.0; level > 0 && i < rings; i++ {
		near := (i + 1) / rings
		glow = append(glow, disc{middle, cell/2 - (cell/2-radius)*i/rings, t.Board.Mix(warm, level*0.62*near*near)})
	}
	for i := 0.0; i < 2*rings; i++ {
		in := i / (2*rings - 1)
		on := warm.Mix(t.Lit, 3*in).Mix(t.Lit.Lighter(0.86), smooth((in-0.18)/0.82))
		// Like a filament, a dim light is all of the deeper colour.
		on = warm.Mix(on, level*level)
		off := t.Unlit.Darker(0.1).Mix(t.Unlit.Lighter(0.07), smooth(in*1.3))
		body = append(body, disc{middle.Add(0, -0.12*radius*in), radius * (1 - 0.86*in), off.Mix(on, level)})
	}
	t.nest(g, glow)
	t.nest(g, body)
	return g
}

// inkedLamp gives a lit light rays, since ink alone could stand for dark as well as for lit.
func inkedLamp(t lampStyle, cell, level float64) *scene.Group {
	g := scene.NewGroup(cell, cell)
	middle := g.Center()
	if level < 1 || t.hex {
		g.Add(scene.Shape{Path: t.shape(middle, t.outlined(cell)), Fill: t.Unlit, Stroke: t.Muted, Width: hairline(cell)})
	}
	if level > 0 {
		rays := scene.Shape{Path: sun(middle, 0.32*cell, (0.32+0.145*level)*cell), Fill: t.Unlit.Mix(t.Lit, level)}
		if t.Lit.Contrast(t.Board) < 2 {
			rays.Stroke, rays.Width = t.Ink, 1.3*hairline(cell)
		}
		g.Add(rays)
	}
	return g
}

type disc struct {
	middle scene.Point
	radius float64
	color  scene.Color
}

// nest paints discs, each within the last. On paper they are many and large,
// so each but the first leaves a hole where a later one will go.
func (t lampStyle) nest(g *scene.Group, discs []disc) {
	discs = slices.CompactFunc(discs, func(a, b disc) bool { return a.color == b.color })
	for i, d := range discs {
		outline := t.shape(d.middle, d.radius)
		if later := i + max(len(discs)/8, 4); t.paper && !t.hex && i > 0 && later < len(discs) {
			hole := discs[later]
			outline = append(outline, scene.Path{}.Arc(hole.middle, hole.radius, hole.radius, 0, -2*math.Pi).Close()...)
		}
		g.Fill(outline, d.color)
	}
}

// wentOut draws an unlit button that keeps a rim of its light.
func wentOut(t lampStyle, cell float64) *scene.Group {
	g := lamp(t, cell, 0)
	if t.Plain {
		g.Fill(t.shape(g.Center(), t.outlined(cell)-hairline(cell)/2), t.Unlit.Mix(t.Lit, 0.22))
		return g
	}
	g.Stroke(t.shape(g.Center(), t.bulb(cell)-0.03*cell), t.Unlit.Mix(t.colorOf(t.states-1), 0.7), 0.06*cell)
	return g
}

// tinted returns the style for the lamps that a press changes, which lie on a tint of its colour.
func tinted(t lampStyle) lampStyle {
	switch {
	case !t.Plain:
		t.Board, t.Unlit = t.Board.Mix(t.Press, 0.28), t.Unlit.Mix(t.Board, 0.55)
	case t.hex: // hexagons leave none of the plate showing, so they take the tint themselves
		t.Board, t.Unlit = t.Board.Mix(t.Press, 0.2), t.Unlit.Mix(t.Press, 0.2)
	default:
		t.Board = t.Board.Mix(t.Press, 0.1)
	}
	return t
}

// chosenButton draws a button that belongs to a set of presses, so many times.
func chosenButton(t lampStyle, cell float64, times int) *scene.Group {
	if cell < leastRound {
		return square(cell, t.Board.Mix(t.Press, float64(times)/float64(t.states-1)))
	}
	g := scene.NewGroup(cell, cell)
	g.Stroke(t.shape(g.Center(), t.bulb(cell)), t.Press, 0.085*cell)
	if t.states > 2 {
		g.Fill(pips(g.Center(), cell, times, t.states-1), t.Press)
	} else {
		g.Fill(t.shape(g.Center(), 0.22*cell), t.Press)
	}
	return g
}

// keycap draws a button that is not a light.
func keycap(t lampStyle, cell float64) *scene.Group {
	g := scene.NewGroup(cell, cell)
	edge := t.Board.Mix(t.TextOn(t.Board), 0.55)
	g.Add(scene.Shape{Path: scene.RoundRect(0.2*cell, 0.2*cell, 0.6*cell, 0.6*cell, 0.14*cell), Fill: t.Unlit, Stroke: edge, Width: 1.3 * hairline(cell)})
	return g
}

func square(cell float64, color scene.Color) *scene.Group {
	g := scene.NewGroup(cell, cell)
	g.Fill(scene.Rect(0, 0, cell, cell), color)
	return g
}

func smooth(t float64) float64 {
	t = min(max(t, 0), 1)
	return t * t * (3 - 2*t)
}

func hairline(cell float64) float64 { return min(max(cell/40, 0.7), 1.5) }
