package auzzle

import (
	"math"
	"slices"
	"testing"

	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/render/theme"
	"puzzlepress/solvers/auzzle"
)

func lightContext() *figure.Context {
	light, _ := theme.Named("light")
	return &figure.Context{Theme: light}
}

// The solid turns by geometry and the solver by a table. They must agree, or an animation would jump.
func TestTurnsLandWhereTheSolverSays(t *testing.T) {
	camera := about(across, 0.3)
	var home [8]rotation
	for _, part := range paintOrder(pose{}, camera) {
		if part.slot != noSlot {
			home[part.slot] = part.turn
		}
	}
	for _, move := range auzzle.Moves() {
		effect := auzzle.Sequence{move}.Effect()
		for _, part := range paintOrder(pose{move: move, t: 1}, camera) {
			if part.slot == noSlot {
				continue
			}
			for axis := range 3 {
				if got, want := part.turn.axis(axis), home[effect[part.slot]].axis(axis); math.Abs(got.dot(want)-1) > 1e-9 {
					t.Errorf("%s does not take %s to %s", move, part.slot, effect[part.slot])
				}
			}
		}
	}
}

func TestMagnetsSitWhereTheViewSays(t *testing.T) {
	for bits := 3; bits <= 4; bits++ {
		puzzle, state, err := auzzle.Read("random", bits, 3)
		if err != nil {
			t.Fatal(err)
		}
		p := newPainter(lightContext(), puzzle, showMagnets, look{})
		for slot := range auzzle.Slot(8) {
			f := p.faceAt(state, slot)
			for m := range bits {
				_, at := p.groove(m, f.out[m], f)
				at = onPlate(f.roll).Apply(at)
				fromLeft, nearMiddle := int(at.X/faceWidth*float64(bits)), (at.Y > faceHeight/2) == (slot < 4)
				if nearMiddle != puzzle.View(state).In(int(slot%4), fromLeft) {
					t.Errorf("%s: magnet %d of the %s piece is drawn at %v", state, m, slot, at)
				}
			}
		}
	}
}

// reach returns the box that a group's shapes really cover.
func reach(g *scene.Group, place scene.Transform) (box scene.Box) {
	for _, item := range g.Items {
		switch item := item.(type) {
		case scene.Use:
			box = box.Union(reach(item.Group, item.Transform.Then(place)))
		case scene.Shape:
			item.Path.Trace(place, 0.1, func(at scene.Point, _ bool) {
				box = box.Union(scene.Box{Min: at, Max: at}.Grow(item.Width/2 + 0.01))
			})
		}
	}
	return box
}

func TestDrumStaysInItsBox(t *testing.T) {
	puzzle, state, _ := auzzle.Read("solved", 3, 0)
	for _, move := range auzzle.Moves() {
		for i := range 40 {
			p := newPainter(lightContext(), puzzle, showMates, look{Body: []string{"barrel", "drum"}[i/20]})
			g := p.round(pose{state: state, move: move, t: float64(i%20) / 20, arrow: true}, 0, drumWidth)
			if box := reach(g, scene.Scale(1)); box.Min.X < 0 || box.Min.Y < 0 || box.Max.X > g.Width || box.Max.Y > g.Height {
				t.Errorf("%s at %d/20 reaches %v, in a box of %v by %v", move, i, box, g.Width, g.Height)
			}
		}
	}
}

func TestFramesKeepOneSize(t *testing.T) {
	var solution Solution
	solution.State, solution.Show, solution.Method = "0132/4675", showMagnets, auzzle.Magic
	if err := solution.Solve(figure.Input{Ctx: t.Context()}); err != nil {
		t.Fatal(err)
	}
	film, err := solution.Animate(lightContext())
	if err != nil || film.Steps < 13 {
		t.Fatalf("%+v, %v", film, err)
	}
	end := film.Frame(film.Steps, 0)
	for step := range film.Steps {
		if g := film.Frame(step, 0.9); g.Width != end.Width || g.Height != end.Height {
			t.Errorf("step %d is %v by %v, and the end %v by %v", step, g.Width, g.Height, end.Width, end.Height)
		}
	}
}

// The coach stacks these layers, so they must be where the figures draw the same magnets.
func TestHeldLayersAreTheBarrelsOwnMagnets(t *testing.T) {
	puzzle, state, _ := auzzle.Read("0152/6347", 3, 0)
	view, held := puzzle.View(state), drawHeld(lightContext(), puzzle)
	drawn := map[scene.Box]bool{}
	groups, _ := newPainter(lightContext(), puzzle, showMagnets, look{}).round(atRest(state), 0, drumWidth).Uses()
	shapes := func(groups []*scene.Group) (boxes []scene.Box) {
		for _, g := range groups {
			for _, item := range g.Items {
				if shape, ok := item.(scene.Shape); ok {
					boxes = append(boxes, shape.Bounds())
				}
			}
		}
		return boxes
	}
	for _, box := range shapes(groups) {
		drawn[box] = true
	}
	for column, pairs := range held.Columns {
		for magnet, pair := range pairs {
			for in, layer := range map[bool]*scene.Group{true: pair.In, false: pair.Out} {
				groups, _ := layer.Uses()
				if all := !slices.ContainsFunc(shapes(groups), func(box scene.Box) bool { return !drawn[box] }); all != (in == view.In(column, magnet)) {
					t.Errorf("column %d, magnet %d, in %v: drawn is %v", column, magnet, in, all)
				}
			}
		}
	}
}

// The codes are outlines, which the check of every figure's type cannot see.
func TestACodeCanBeReadOnANarrowStrip(t *testing.T) {
	puzzle, state, err := auzzle.Read("solved", 4, 0)
	if err != nil {
		t.Fatal(err)
	}
	const digitHeight = 0.68 // of the type's size
	for _, decimal := range []bool{false, true} {
		p := newPainter(lightContext(), puzzle, showMates, look{numbering: numbering{decimal}})
		for width := 130.0; width < 250; width += 10 {
			groups, _ := p.strip(atRest(state), width).Uses()
			digits := 0
			for _, g := range groups {
				for _, item := range g.Items {
					if shape, ok := item.(scene.Shape); ok && !shape.Stroke.Visible && shape.Bounds().Size().X < faceWidth/2 {
						digits++
						if shape.Path.Bounds().Size().Y*width/stripWidth < digitHeight*11 {
							t.Fatalf("a strip of %v px has a code under 11 px", width)
						}
					}
				}
			}
			if digits < 8 {
				t.Fatalf("a strip of %v px has %d digits", width, digits)
			}
		}
	}
}
