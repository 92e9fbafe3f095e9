package flip

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"puzzlepress/internal/prose"
	"puzzlepress/internal/yamlfile"
	"puzzlepress/solvers/flip/boardtext"
)

// items returns the items of a list, each with its own line. of says what they should be.
func (f *gameFile) items(list yamlfile.Field, of string) []yamlfile.Field {
	if list.Value.Kind != yaml.SequenceNode {
		f.err = cmp.Or(f.err, list.Errorf("%s: expected a list of %s, in square brackets", list.Key, of))
		return nil
	}
	items := make([]yamlfile.Field, len(list.Value.Content))
	for i, node := range list.Value.Content {
		items[i] = list
		items[i].Line, items[i].Value = node.Line, cmp.Or(node.Alias, node)
	}
	return items
}

// lists reads a key's lists of lights, which the file numbers from 1 to the given number.
func (f *gameFile) lists(key string, lights int) [][]int32 {
	lists := [][]int32{}
	for _, list := range f.items(f.fields[key], "lists, such as [[1,2],[2,3]]") {
		var numbers []int32
		for _, item := range f.items(list, "lights for each, as in [[1,2],[2,3]]") {
			n, err := strconv.Atoi(item.Value.Value)
			if err != nil || n < 1 || n > lights {
				f.err = cmp.Or(f.err, item.Errorf("%s: there is no light %.20q; lights are numbered from 1 to %s", key, item.Value.Value, prose.Number(lights)))
			} else if slices.Contains(numbers, int32(n-1)) {
				f.err = cmp.Or(f.err, item.Errorf("%s: item %d names light %d twice", key, len(lists)+1, n))
			}
			numbers = append(numbers, int32(n-1))
			if f.err != nil {
				return nil
			}
		}
		if key == "edges" && len(numbers) != 2 {
			f.err = cmp.Or(f.err, list.Errorf("edge %d has %s: expected the two that it joins", len(lists)+1, prose.Count(len(numbers), "light")))
		}
		lists = append(lists, numbers)
	}
	if key == "buttons" && (len(lists) == 0 || len(lists) > boardtext.MaxSide) {
		f.fail(key, "there are %s: expected from 1 to %s", prose.Count(len(lists), "button"), prose.Number(boardtext.MaxSide))
	}
	return lists
}

// readRow reads a key's lists for a game whose lights are one row, and the row's size and positions.
func (f *gameFile) readRow(key string) [][]int32 {
	lights := f.number("lights", 1, boardtext.MaxSide)
	lists := f.lists(key, cmp.Or(lights, boardtext.MaxSide))
	for _, list := range lists {
		for _, light := range list {
			lights = max(lights, int(light)+1)
		}
	}
	f.size = (Size{1, lights})
	if lights == 0 {
		f.fail(key, "%s names no light", key)
	}
	if f.has("positions") {
		f.readPositions()
	}
	return lists
}

func (f *gameFile) readButtonList() {
	f.refuse("buttons, which say all that a press does", "wrap", "toggles")
	f.layout.Kind, f.toggles = ButtonList, f.readRow("buttons")
}

func (f *gameFile) readGraph() {
	f.refuse("edges", "size", "cells", "layout", "stencil", "wrap", "buttons")
	edges := f.readRow("edges")
	self, neighbours, others := f.readToggles()
	f.layout.Kind = Graph
	if f.err != nil {
		return
	}
	n := f.size.Columns
	joined := make([]bool, n*n)
	for _, edge := range edges {
		if a, b := int(edge[0]), int(edge[1]); !joined[a*n+b] {
			joined[a*n+b], joined[b*n+a] = true, true
			f.layout.Edges = append(f.layout.Edges, [2]Cell{{1, a + 1}, {1, b + 1}})
		}
	}
	f.toggles = make([][]int32, n)
	for i, edge := range joined {
		if button, light := i/n, i%n; button == light && self || edge && neighbours || button != light && !edge && others {
			f.toggles[button] = append(f.toggles[button], int32(light))
		}
	}
}

// readToggles reads which lights of a graph a press toggles.
func (f *gameFile) readToggles() (self, neighbours, others bool) {
	if !f.has("toggles") {
		return true, true, false
	}
	words := []yamlfile.Field{f.fields["toggles"]}
	if len(words[0].Value.Content) > 0 {
		words = f.items(words[0], "words")
	}
	for _, word := range words {
		var which string
		text := strings.Replace(word.Value.Value, "neighbors", "neighbours", 1)
		f.check("toggles", choose(&which, "kind of light", []byte(text), "self", "neighbours", "others"))
		self, neighbours, others = self || which == "self", neighbours || which == "neighbours", others || which == "others"
	}
	return self, neighbours, others
}

func (f *gameFile) readPositions() {
	const farthest = 1e6
	lights := map[[2]float64]int{}
	for i, position := range f.items(f.fields["positions"], "[x, y] pairs") {
		var p [3]float64
		numbers := f.items(position, "numbers for each light, as in [[0,0],[1,0]]")
		sound := len(numbers) == 2 || len(numbers) == 3
		for j := 0; sound && j < len(numbers); j++ {
			var err error
			p[j], err = strconv.ParseFloat(numbers[j].Value.Value, 64)
			sound = err == nil && math.Abs(p[j]) <= farthest
		}
		if !sound {
			f.err = cmp.Or(f.err, position.Errorf("position %d: expected [x, y] or [x, y, nearness], with numbers up to a million", i+1))
		} else if other, taken := lights[[2]float64(p[:2])]; taken {
			f.err = cmp.Or(f.err, position.Errorf("light %d would hide light %d: they have the same x and y", i+1, other))
		}
		lights[[2]float64(p[:2])], f.layout.Positions = i+1, append(f.layout.Positions, Position{p[0], p[1], p[2]})
	}
	if len(f.layout.Positions) != f.size.Columns {
		f.fail("positions", "the list has %s for %s", prose.Count(len(f.layout.Positions), "position"), prose.Count(f.size.Columns, "light"))
	}
}
