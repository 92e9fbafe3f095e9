package flip

import (
	"maps"
	"slices"
	"strings"

	"puzzlepress/solvers/flip"
)

// A Reach names the lights that every button of a game toggles, as the message flip.rule.reach does.
type Reach string

// Own is the reach of a game whose buttons follow no one rule.
const Own Reach = "own"

// ReachOf finds a game's reach from what its buttons really toggle, so that it is true however the game was written.
func ReachOf(game *flip.Game) Reach {
	layout, shape := game.Layout(), game.Rules().Shape
	switch {
	case shape == flip.Grid || shape == flip.Torus:
		return "plus"
	case shape == flip.King:
		return "block"
	case !game.ButtonsAreLights() || layout.Kind == flip.ButtonList:
		return Own
	case layout.Kind == flip.Graph:
		return graphReach(game, layout)
	case layout.Kind == flip.CubeNet:
		return cubeReach(game, layout)
	default:
		return stencilReach(game, layout)
	}
}

// follows reports whether each button toggles just the lights that a rule lists, in any order. Holes in the list do not count.
func follows(game *flip.Game, rule func(button flip.Cell) []flip.Cell) bool {
	return !slices.ContainsFunc(game.Buttons(), func(button flip.Cell) bool {
		listed := map[flip.Cell]bool{}
		for _, light := range rule(button) {
			if game.Has(light) {
				listed[light] = true
			}
		}
		toggled := game.Toggles(button)
		return len(toggled) != len(listed) || slices.ContainsFunc(toggled, func(light flip.Cell) bool { return !listed[light] })
	})
}

func graphReach(game *flip.Game, layout flip.Layout) Reach {
	joined := map[flip.Cell][]flip.Cell{}
	for _, e := range layout.Edges {
		joined[e[0]], joined[e[1]] = append(joined[e[0]], e[1]), append(joined[e[1]], e[0])
	}
	switch {
	case follows(game, func(b flip.Cell) []flip.Cell { return append(slices.Clip(joined[b]), b) }):
		return "joined"
	case follows(game, func(b flip.Cell) []flip.Cell { return joined[b] }):
		return "neighbours"
	case follows(game, func(b flip.Cell) []flip.Cell {
		strangers := game.Lights()
		for _, light := range joined[b] {
			strangers[light.Column-1] = b
		}
		return strangers
	}):
		return "strangers"
	}
	return Own
}

// offsets lists the ones of a stencil, from its middle.
func offsets(stencil string) (all []flip.Cell) {
	rows := strings.Split(stencil, "/")
	for r, row := range rows {
		for c := range row {
			if row[c] == '1' {
				all = append(all, flip.Cell{Row: r - len(rows)/2, Column: c - len(row)/2})
			}
		}
	}
	return all
}

const plus = "010/111/010"

// cubeReach needs only one button: a cube always has a stencil, and only a plus toggles just these five lights.
func cubeReach(game *flip.Game, layout flip.Layout) Reach {
	front := layout.Faces[slices.IndexFunc(layout.Faces, func(f flip.Face) bool { return f.Name == "front" })].Corner
	toggled := game.Toggles(front)
	if len(toggled) == 5 && !slices.ContainsFunc(offsets(plus), func(by flip.Cell) bool {
		return !slices.Contains(toggled, flip.Cell{Row: front.Row + by.Row, Column: front.Column + by.Column})
	}) {
		return "plus"
	}
	return Own
}

func stencilReach(game *flip.Game, layout flip.Layout) Reach {
	size := game.Size()
	wrapped := func(c flip.Cell) flip.Cell {
		if layout.WrapsDown {
			c.Row = ((c.Row-1)%size.Rows+size.Rows)%size.Rows + 1
		}
		if layout.WrapsAcross {
			c.Column = ((c.Column-1)%size.Columns+size.Columns)%size.Columns + 1
		}
		return c
	}
	has := func(stencil []flip.Cell) bool {
		return follows(game, func(b flip.Cell) (lights []flip.Cell) {
			for _, by := range stencil {
				lights = append(lights, wrapped(flip.Cell{Row: b.Row + by.Row, Column: b.Column + by.Column}))
			}
			return lights
		})
	}
	square := layout.Kind == flip.SquareCells
	switch {
	case square && has(offsets(plus)) || !square && has(offsets("110/111/011")):
		return "plus"
	case square && has(offsets("111/111/111")):
		return "block"
	case square && has(offsets("101/010/101")):
		return "diagonal"
	case square && has(offsets("01010/10001/00100/10001/01010")):
		return "knight"
	}
	seen := map[flip.Cell]bool{}
	for _, b := range game.Buttons() {
		for _, light := range game.Toggles(b) {
			seen[wrapped(flip.Cell{Row: light.Row - b.Row, Column: light.Column - b.Column})] = true
		}
	}
	if has(slices.Collect(maps.Keys(seen))) {
		return "stencil"
	}
	return Own
}
