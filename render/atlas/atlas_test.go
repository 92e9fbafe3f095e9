package atlas

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/render/theme"
	"puzzlepress/solvers/auzzle"
	"puzzlepress/solvers/flip"
	"puzzlepress/solvers/glasses"
	"puzzlepress/solvers/graph"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// networkOf maps a puzzle whose every picture is a blank.
func networkOf(t testing.TB, name string, others bool, path string) *network {
	t.Helper()
	request := Request{Ctx: t.Context(), Grouped: name != "four glasses", Unsolvable: name == "all of orbix-2"}
	ofGame := func(game *flip.Game) graph.Rules { return must(game.Map(t.Context(), true, request.Unsolvable)) }
	p := &Puzzle{Key: "test " + name, Look: func(*figure.Context) Look {
		return Look{Name: name, Picture: func(string) *scene.Group { return scene.NewGroup(56, 40) }}
	}}
	switch name {
	case "auzzle":
		p.Rules = must(auzzle.New(3)).Map(true)
	case "four magnets":
		p.Rules = must(auzzle.New(4)).Map(true)
	case "3x3", "4x4":
		p.Rules = ofGame(must(flip.NewGame(must(flip.ParseSize(name)), flip.Rules{})))
	case "four glasses":
		p.Rules = must(glasses.Problem{Start: make(glasses.Row, 4), Flip: 3}.Map(false))
	case "all of orbix-2":
		p.Rules = ofGame(must(flip.NamedGame("orbix-2")))
	default:
		p.Rules = ofGame(must(flip.NamedGame(name)))
	}
	s := must(asFigure.search(request, p))
	var steps []graph.Step
	if path != "" {
		steps = s.graph.Path(path)
	}
	return must(newNetwork(s, steps, others))
}

// Graphviz 2.42's dot leaves these crossings, given the same levels and the moves towards the goal.
func TestCrossingsAreAsFewAsDotLeaves(t *testing.T) {
	for name, dot := range map[string]int{
		"auzzle": 16, "four magnets": 581, "3x3": 495, "4x4": 146_386, "orbix-2": 28, "four glasses": 22, "merlin": 1612,
	} {
		n := networkOf(t, name, false, "")
		r := n.regions[0]
		crossings := 0
		for i, a := range r.lines {
			for _, b := range r.lines[:i] {
				sameLevel := n.level[a.from] == n.level[b.from]
				if at := r.even.at; sameLevel && (at[a.vertices[0]]-at[b.vertices[0]])*(at[a.vertices[1]]-at[b.vertices[1]]) < 0 {
					crossings++
				}
			}
		}
		t.Logf("%s: %d crossings, against %d", name, crossings, dot)
		if 100*crossings > 102*dot || crossings != r.crossings() {
			t.Errorf("%s has %d crossings, counted as %d; dot leaves %d", name, crossings, r.crossings(), dot)
		}
	}
}

func TestNoLineRunsThroughACard(t *testing.T) {
	light, _ := theme.Named("light")
	for _, name := range []string{"auzzle", "3x3", "four magnets", "all of orbix-2", "four glasses", "4x4"} {
		for _, others := range []bool{false, true} {
			if others && name == "4x4" {
				continue // too many to draw
			}
			p := newPainter(&figure.Context{Theme: light}, networkOf(t, name, others, ""), others)
			for _, c := range p.choices() {
				for _, c.scale = range []float64{1, 0.4} {
					checkClear(t, fmt.Sprintf("%s, others %v, %+v", name, others, c), p.lay(c))
				}
			}
		}
	}
}

func checkClear(t *testing.T, name string, l *layout) {
	t.Helper()
	for _, r := range l.routings {
		for vertex, card := range r.cards[:len(r.nodes)] {
			if slices.ContainsFunc(r.cards[:vertex], card.Touches) {
				t.Fatalf("%s: card %d touches another", name, vertex)
			}
			for i, course := range r.courses {
				ends := r.lines[i].vertices
				keepOut := card.Grow(l.weight / 2)
				if vertex == ends[0] || vertex == ends[len(ends)-1] {
					keepOut = card.Grow(-0.1)
				}
				for j := 1; j < len(course); j++ {
					if crosses(course[j-1], course[j], keepOut) {
						t.Fatalf("%s: line %d runs through card %d", name, i, vertex)
					}
				}
			}
		}
	}
}

func checkLine(t *testing.T, name string, n *network, l *line) {
	t.Helper()
	result := ""
	for move, next := range n.graph.Moves(n.shown[l.from]) {
		if move.Name == l.move.Name {
			result = next
		}
	}
	to, _ := n.graph.Find(result)
	if to != l.to || l.exact != (n.graph.SketchOf(result) == n.graph.SketchOf(n.shown[to])) || l.main && !l.exact {
		t.Fatalf("%s: %s on %s gives %s, but the line is %+v, to %s", name, l.move.Name, n.shown[l.from], result, l, n.shown[l.to])
	}
}

func TestEachLineIsAMoveFromItsPicture(t *testing.T) {
	for name, path := range map[string]string{"auzzle": "0173/2456", "four magnets": "", "3x3": "110/000/011", "all of orbix-2": ""} {
		n := networkOf(t, name, false, path)
		mains := make([]int, len(n.nodes))
		for _, r := range n.regions {
			for _, l := range r.lines {
				checkLine(t, name, n, l)
				if l.main {
					mains[l.from]++
				}
			}
		}
		for node, count := range mains {
			if count != min(n.level[node], 1) {
				t.Errorf("%s: node %d has %d main lines", name, node, count)
			}
		}
		for i, step := range n.path {
			if n.shown[step.Node] != step.Position || n.nodes[step.Node].Depth != len(n.path)-1-i {
				t.Errorf("%s: step %d is %+v", name, i, step)
			}
		}
	}
}

func TestFourGlassesLookTheSameUpsideDown(t *testing.T) {
	n := networkOf(t, "four glasses", false, "")
	r := n.regions[0]
	type stop struct{ level, at int }
	lines := map[[2]stop]bool{}
	for _, l := range r.lines {
		lines[[2]stop{{n.level[l.from], r.even.at[l.vertices[0]]}, {n.level[l.to], r.even.at[l.vertices[1]]}}] = true
	}
	turned := func(s stop) stop { return stop{len(r.rows) - 1 - s.level, r.even.span - s.at} }
	for ends := range lines {
		if !lines[[2]stop{turned(ends[1]), turned(ends[0])}] {
			t.Errorf("the line %v has no twin", ends)
		}
	}
}

func TestAShuffledTreeIsUntangled(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	var l layers
	l.add(0)
	for level := 1; level < 6; level++ {
		for range 3 * level {
			below := l.rows[level-1]
			l.link(l.add(level), below[random.IntN(len(below))])
		}
	}
	before := l.crossings()
	l.untangle()
	if before == 0 || l.crossings() != 0 {
		t.Errorf("%d crossings became %d", before, l.crossings())
	}
}

func BenchmarkNetwork(b *testing.B) {
	for _, name := range []string{"auzzle", "3x3", "4x4"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				networkOf(b, name, false, "")
			}
		})
	}
}
