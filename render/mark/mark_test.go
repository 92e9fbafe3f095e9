package mark

import (
	"context"
	"errors"
	"math"
	"slices"
	"strconv"
	"testing"

	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/render/theme"
)

func lightContext() *figure.Context {
	light, _ := theme.Named("light")
	return &figure.Context{Theme: light}
}

func overlay(t *testing.T, g *scene.Group, options Options) *Overlay {
	t.Helper()
	o, err := New(lightContext(), options, slices.Values([]*scene.Group{g}), false)
	if err != nil {
		t.Fatal(err)
	}
	return o
}

func dot(g *scene.Group, id string, x, y, radius float64) {
	g.AddPlace(scene.Place{Kind: "figure.place.cell", ID: id, Bare: true, Round: true, Box: scene.BoxAt(x-radius, y-radius, 2*radius, 2*radius)})
}

func TestLeadersKeepOffOtherRingsAndBadges(t *testing.T) {
	// Nine rings that touch, on a plate.
	g := scene.NewGroup(250, 250)
	g.Fill(scene.Rect(0, 0, 250, 250), lightContext().Theme.Panel)
	var options Options
	for i := range 9 {
		dot(g, strconv.Itoa(i), 75+50*float64(i%3), 75+50*float64(i/3), 25)
		if i < 2 || i > 2 && i < 6 {
			options.Mark = append(options.Mark, strconv.Itoa(i)+":Here")
		}
	}
	o := overlay(t, g, options)
	for _, r := range o.rings {
		if r.badge != nil {
			continue
		}
		from, to := leader(r.at, find(g, r.place)[0], 1)
		for _, other := range o.rings {
			s := find(g, other.place)[0]
			for step := range 50 {
				at := from.Toward(to, float64(step)/50)
				if at.Distance(s.Box.Center()) < 23 || other.badge != nil && s.badgeBox(other.badge, other.corner).Touches(scene.Box{Min: at, Max: at}) {
					t.Fatalf("the leader to %s runs over %s", r.place, other.place)
				}
			}
		}
	}
}

func TestALabelMayStandBesideASlantingLine(t *testing.T) {
	g := scene.NewGroup(400, 400)
	g.Stroke(scene.Line(scene.Pt(0, 0), scene.Pt(400, 400)), lightContext().Theme.Ink, 2)
	dot(g, "T'", 200, 200, 7)
	if at := overlay(t, g, Options{Mark: []string{"T′:Here"}}).rings[0].at; at.Center().Distance(g.Center()) > 80 {
		t.Errorf("the label is at %v", at)
	}
}

func TestAnArrowBowsAwayFromWords(t *testing.T) {
	for y, side := range map[float64]float64{74: -1, 126: 1} {
		c, g := lightContext(), scene.NewGroup(300, 200)
		dot(g, "1", 30, 100, 10)
		dot(g, "2", 270, 100, 10)
		g.Label(c.Text("Words", c.Ink(figure.Body)), scene.Pt(150, y), scene.Middle)
		if got := overlay(t, g, Options{Arrow: []string{"1:2"}}).arrows[0].bend; got != side {
			t.Errorf("with words at %v, the arrow takes side %v", y, got)
		}
	}
}

func TestAnArrowJoinsBoardsFromEdgeToEdge(t *testing.T) {
	board := func(id string) *scene.Group { return scene.NewGroup(150, 150).Named(figure.StepPlace, id) }
	for _, gap := range []float64{0, 8, 24, 60, 400} {
		for _, g := range []*scene.Group{scene.Row(gap, scene.Start, board("1"), board("2")), scene.Column(gap, scene.Start, board("1"), board("2"))} {
			from, to := find(g, "step1"), find(g, "step2")
			points := pointsOf(arrowPaths(from, to, 1, 1)[0], 1)
			for _, at := range points {
				if dot := (scene.Box{Min: at, Max: at}); from[0].Box.Grow(-1).Touches(dot) || to[0].Box.Grow(-1).Touches(dot) {
					t.Fatalf("over a gap of %v, the arrow is inside a board at %v", gap, at)
				}
			}
			tail, head := points[0], points[len(points)-1]
			if len(points) <= headLength || from[0].edge(tail).Distance(tail) > 5 || to[0].edge(head).Distance(head) > 5 {
				t.Errorf("over a gap of %v, the arrow runs from %v to %v", gap, tail, head)
			}
		}
	}
}

func TestAMarkFollowsItsPlacesOutline(t *testing.T) {
	inner := scene.NewGroup(40, 40)
	diamond := scene.Polygon(scene.Pt(20, 0), scene.Pt(40, 20), scene.Pt(20, 40), scene.Pt(0, 20))
	inner.AddPlace(scene.Place{Kind: "figure.place.cell", ID: "1", Box: inner.Box(), Outline: diamond})
	s := find(inner.Scaled(2), "cell1")[0]
	if !slices.Equal(s.outline(1), diamond.Transformed(scene.Scale(2))) {
		t.Errorf("the ring is %v", s.outline(1))
	}
	if at := s.edge(scene.Pt(100, 100)); at.Distance(scene.Pt(60, 60)) > 1e-6 || s.holds(scene.Pt(5, 5)) || !s.holds(scene.Pt(40, 5)) {
		t.Errorf("a leader from a corner ends at %v", at)
	}
}

func manyArrows(count int) (*scene.Group, Options) {
	g := scene.NewGroup(600, 600)
	for i := range 100 {
		dot(g, strconv.Itoa(i), 30+60*float64(i%10), 30+60*float64(i/10), 25)
	}
	var options Options
	for i := range count {
		options.Arrow = append(options.Arrow, strconv.Itoa(i%100)+":"+strconv.Itoa((i+1+i*37%99)%100))
	}
	return g, options
}

func TestMarksStopWhenInterrupted(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	c := lightContext()
	c.Ctx = ctx
	g, options := manyArrows(200)
	if _, err := New(c, options, slices.Values([]*scene.Group{g}), false); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkArrows(b *testing.B) {
	for _, count := range []int{20, 200} {
		g, options := manyArrows(count)
		b.Run(strconv.Itoa(count), func(b *testing.B) {
			for b.Loop() {
				if _, err := New(lightContext(), options, slices.Values([]*scene.Group{g}), false); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestALabelKeepsOutOfOtherPanels(t *testing.T) {
	panel := func(id string) *scene.Group { return scene.NewGroup(150, 300).Named(figure.StepPlace, id) }
	g := scene.Row(20, scene.Start, panel("1"), panel("2"), panel("3"))
	if at := overlay(t, g, Options{Mark: []string{"step2:Here"}}).rings[0].at; at.Touches(g.Box()) {
		t.Errorf("the label is at %v", at)
	}
}

func TestALeaderPassesBetweenLights(t *testing.T) {
	g := scene.NewGroup(300, 300)
	g.Fill(scene.Rect(0, 0, 300, 300), lightContext().Theme.Panel)
	for i := range 9 {
		dot(g, strconv.Itoa(i), 50+100*float64(i%3), 50+100*float64(i/3), 45)
	}
	from, _ := leader(overlay(t, g, Options{Mark: []string{"4:Press this one"}}).rings[0].at, find(g, "4")[0], 1)
	if away := from.Add(-150, -150); min(math.Abs(away.X), math.Abs(away.Y)) < 30 {
		t.Errorf("the leader runs straight over a light, from %v", from)
	}
}

func TestAnArrowLeavesGapsForWordsThatItCannotAvoid(t *testing.T) {
	// A digit in each cell of a table.
	c, g := lightContext(), scene.NewGroup(288, 288)
	for i := range 64 {
		at := scene.Pt(18+36*float64(i%8), 18+36*float64(i/8))
		dot(g, strconv.Itoa(i), at.X, at.Y, 18)
		g.Label(c.Text("8", c.Ink(figure.Body)), at, scene.Middle)
	}
	words := wordsIn(g, scene.Scale(1))
	for to := 1; to < 64; to++ {
		lines := scene.NewGroup(0, 0)
		overlay(t, g, Options{Arrow: []string{"0:" + strconv.Itoa(to)}}).drawArrows(lines, g, 2.6)
		// The last two are the head, and the piece of the shaft that leads into it.
		for _, item := range lines.Items[:len(lines.Items)-2] {
			if covered := touching(words, item.(scene.Shape).Path, 1); covered != nil {
				t.Errorf("the arrow to %d covers %v", to, covered)
			}
		}
		last := pointsOf(lines.Items[len(lines.Items)-2].(scene.Shape).Path, 1)
		if covered := touching(words, scene.Line(last[:max(len(last)-headLength, 1)]...), 1); len(last) > headLength+1 && covered != nil {
			t.Errorf("the arrow to %d covers %v before its head", to, covered)
		}
		if head := lines.Items[len(lines.Items)-1].Bounds(); !head.Grow(4).Touches(find(g, strconv.Itoa(to))[0].Box) {
			t.Errorf("the arrow to %d ends at %v", to, head)
		}
	}
}
