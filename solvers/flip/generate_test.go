package flip_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"puzzlepress/solvers/flip"
)

// symmetries tries every renumbering of a toy's lights. Each maps places to places.
func (t *toy) symmetries() (all []map[int]int) {
	effects := func(to map[int]int) []string {
		var list []string
		for button, places := range t.buttons {
			var moved []int
			for _, place := range places {
				moved = append(moved, to[place])
			}
			own := -1
			slices.Sort(moved)
			if len(t.buttons) == len(t.cells) {
				own = to[t.cells[button]]
			}
			list = append(list, fmt.Sprint(own, moved))
		}
		slices.Sort(list)
		return list
	}
	var same []string
	var try func(order []int, at int)
	try = func(order []int, at int) {
		for i := at; i < len(order); i++ {
			order[at], order[i] = order[i], order[at]
			if t.goal[order[at]] == t.goal[t.cells[at]] {
				try(order, at+1)
			}
			order[at], order[i] = order[i], order[at]
		}
		if at == len(order) {
			to := map[int]int{}
			for i, place := range t.cells {
				to[place] = order[i]
			}
			if same == nil {
				same = effects(to) // the first order tried changes nothing
			}
			if slices.Equal(effects(to), same) {
				all = append(all, to)
			}
		}
	}
	try(slices.Clone(t.cells), 0)
	return all
}

func leastImage(board string, symmetries []map[int]int) string {
	least := board
	for _, to := range symmetries {
		image := []byte(board)
		for from, place := range to {
			image[place] = board[from]
		}
		least = min(least, string(image))
	}
	return least
}

func TestGenerateAgainstBruteForce(t *testing.T) {
	for seed := range uint64(120) {
		model := randomToy(seed)
		if len(model.cells) > 5 || len(model.buttons) > 12 {
			continue
		}
		game, depths, symmetries := parseGame(t, model.file), model.depths(model.press), model.symmetries()
		length, kinds := 1+int(seed)%4, map[string]bool{}
		for board, depth := range depths {
			if depth == length {
				kinds[leastImage(board, symmetries)] = true
			}
		}
		_, err := game.Generate(t.Context(), flip.Order{Fewest: length, Count: len(kinds) + 1})
		if few, ok := errors.AsType[*flip.TooFewError](err); !ok || few.Exist != len(kinds) {
			t.Fatalf("%sgot %v, want %d boards of %d presses", model.file, err, len(kinds), length)
		}
		levels, _ := game.Generate(t.Context(), flip.Order{Fewest: length, Count: len(kinds), Seed: seed})
		for _, level := range levels {
			delete(kinds, leastImage(flat(level.Board), symmetries))
		}
		if len(kinds) > 0 {
			t.Fatalf("%s%v leave out %v", model.file, levels, kinds)
		}
	}
}

func TestGeneratedLengthsAreProved(t *testing.T) {
	for _, c := range []struct {
		file  string
		order flip.Order
		want  string
	}{
		{"size: 5\npress: lit", flip.Order{Fewest: 3, Most: 14, Count: 4}, "[3 7 10 14]"},
		{"size: 5\npress: lit", flip.Order{Fewest: 19, Most: 20, Count: 4}, "[19 19 19 20]"}, // one board takes 20
		{"size: 6\npress: lit", flip.Order{Fewest: 1, Most: 25, Count: 3}, "[1 13 25]"},
		{"size: 6", flip.Order{Fewest: 35, Most: 36, Count: 3}, "[35 35 36]"},
		{"size: 5\nstates: 3", flip.Order{Fewest: 2, Most: 22, Count: 3}, "[2 12 22]"},
		{"size: 3\nstates: 4\npress: lit", flip.Order{Fewest: 9, Count: 2}, "[9 9]"},
	} {
		game := parseGame(t, c.file)
		levels, err := game.Generate(t.Context(), c.order)
		var lengths []int
		for _, level := range levels {
			lengths = append(lengths, level.Length)
			if solution, err := game.Solve(t.Context(), level.Board, flip.Quick); err != nil || !solution.Optimal() || solution.LowerBound != level.Length {
				t.Errorf("%v: got %v, %v", level, solution, err)
			}
		}
		if fmt.Sprint(lengths) != c.want {
			t.Errorf("%q: got %v, %v; want %s", c.file, lengths, err, c.want)
		}
	}
}

// Swapping lights 2 and 4 keeps the set of buttons but not each one's own light, so this game has no symmetry.
func TestBoardsThatAreNearlyAlikeAreBothGenerated(t *testing.T) {
	game := parseGame(t, "lights: 5\nbuttons: [[1,4],[2,3,5],[1,2],[3,4,5],[3]]\nstates: 5")
	if levels, err := game.Generate(t.Context(), flip.Order{Fewest: 11, Count: 25}); err != nil || len(levels) != 25 {
		t.Errorf("got %d boards, %v; want all 25 that need 11 presses", len(levels), err)
	}
}
