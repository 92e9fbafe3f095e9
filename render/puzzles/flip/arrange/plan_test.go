package arrange

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"puzzlepress/render/scene"
	"puzzlepress/solvers/flip"
)

func parse(t *testing.T, text string) *flip.Game {
	t.Helper()
	game, err := flip.ParseGame("test.yaml", "version: 1\n"+text)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// graph joins each two of so many lights, counted from 0, that pass a test.
func graph(t *testing.T, lights int, joined func(a, b int) bool) *flip.Game {
	t.Helper()
	var edges []string
	for b := range lights {
		for a := range b {
			if joined(a, b) {
				edges = append(edges, fmt.Sprintf("[%d,%d]", a+1, b+1))
			}
		}
	}
	return parse(t, "edges: ["+strings.Join(edges, ",")+"]")
}

func lattice(side int) func(a, b int) bool {
	return func(a, b int) bool { return b == a+side || b == a+1 && b%side > 0 }
}

func TestNoTwoCellsOverlapOrLeaveThePlan(t *testing.T) {
	games := []*flip.Game{
		graph(t, 2, func(int, int) bool { return true }), graph(t, 9, func(int, int) bool { return true }),
		graph(t, 30, func(a, _ int) bool { return a == 0 }), graph(t, 11, func(a, b int) bool { return b == a+3 }), graph(t, 100, lattice(10)),
		parse(t, "lights: 4\nbuttons: [[4],[2,4],[3]]"), parse(t, "lights: 23\nbuttons: [[1],[23]]"), parse(t, "size: 2x2\nbuttons: [[1],[2],[3],[4],[1,4]]"),
	}
	for _, name := range flip.GameNames() {
		game, _ := flip.NamedGame(name)
		games = append(games, game)
	}
	for _, game := range games {
		p := Of(game)
		var middles []scene.Point
		for _, light := range game.Lights() {
			middles = append(middles, p.Light(light))
		}
		for _, button := range game.Buttons() {
			if p.Apart {
				middles = append(middles, p.Button(button))
			}
		}
		room := scene.BoxAt(0, 0, p.Width, p.Height).Grow(1e-6)
		for i, at := range middles {
			if room.Union(p.Cell(at)) != room {
				t.Errorf("%v: %v is outside %v", game, at, room)
			}
			for _, other := range middles[:i] {
				if at.Distance(other) < 0.999 {
					t.Errorf("%v: %v overlaps %v", game, at, other)
				}
			}
		}
	}
}

func TestALatticeIsDrawnAsOne(t *testing.T) {
	for _, side := range []int{2, 4, 9} {
		p := Of(graph(t, side*side, lattice(side)))
		for _, wire := range p.Wires {
			from, to := p.Button(wire.Button), p.Light(wire.Light)
			if length := from.Distance(to); side > 2 && min(math.Abs(from.X-to.X), math.Abs(from.Y-to.Y)) > 0.2*length || length > 2.1 {
				t.Fatalf("%d a side: an edge runs from %v to %v", side, from, to)
			}
		}
	}
}
