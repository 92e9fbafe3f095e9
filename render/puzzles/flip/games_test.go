package flip_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"puzzlepress/internal/message"
	"puzzlepress/render"
	"puzzlepress/render/figure"
	"puzzlepress/render/paper"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/flip"
	"puzzlepress/test/golden"
)

// oddGames are the game files that readFile serves.
var oddGames = map[string]string{
	"frame.yaml":   "name: Frame\ncells: 1111/1001/1111\nstencil: 010/111/010\nstates: 3",
	"list.yaml":    "lights: 4\nbuttons: [[4],[2,4],[3]]",
	"lines.yaml":   "size: 2x3\nbuttons: [[1,2,3],[4,5,6],[1,4],[2,5],[3,6]]\nstates: 4",
	"forest.yaml":  "edges: [[1,2],[1,3],[2,4],[2,5],[6,7],[7,8],[8,6]]\npress: lit",
	"path.yaml":    "edges: [[1,2],[2,3],[3,4],[4,5]]\nstates: 6",
	"wrapped.yaml": "layout: hex\nsize: 3x4\nstencil: 110/111/011\nwrap: true",
	"skew.yaml":    "size: 3x4\nstencil: 000/011/010\nwrap: true",
}

func TestEveryFormFitsAPhoneInEveryLanguage(t *testing.T) {
	for _, line := range []string{
		"board 01/10 random all-on", "board random --size 40", "board random --game merlin --states 3", "chase all-off", "chase 110/001/010/000 --steps 2-9",
		"solution 010/000/000 --layout board", "solution 010/111/010 --moves 1,2", "solution random --game orbix-2", "trick --game hex --press unlit",
		"table --layout rows", "table --size 4", "table --size 2x3", "quiet", "quiet --size 3", "quiet " + hardest, "quiet all-off --goal on",
		"quiet --game lights-out-2000", "quiet 10000/00000/00000/00000/00000 --states 3", "quiet all-off --states 3", "quiet " + lopsided + "8",
		"hardest --shape orbix", "depths --size 3 --goal on", "pattern 5 --states 3", "pattern 30 --flat", "rule mini",
	} {
		t.Run(line, func(t *testing.T) {
			t.Parallel()
			golden.CheckWords(t, "flip "+line)
		})
	}
}

func TestEveryGameIsDrawnOnAPhone(t *testing.T) {
	games := flip.GameNames()
	for name := range oddGames {
		games = append(games, name)
	}
	for _, game := range games {
		t.Run(game, func(t *testing.T) {
			t.Parallel()
			for _, name := range []string{"board random", "rule", "quiet", "quiet all-on", "solution random"} {
				line := "flip " + name + " --game " + game
				f, c := parse(t, line, 0)
				c.Column, c.Steps = figure.Inside(343), figure.Range{From: 1, To: 2}
				c.Lang, _ = message.Named("de")
				d, err := f.Draw(c)
				if err != nil {
					t.Fatalf("%s: %v", line, err)
				}
				golden.CheckLabels(t, line, d.Group)
				if smallest, err := paper.Proofread(&scene.Scene{Root: d.Group}); err != nil || smallest < 11 || d.Group.Width > c.Column || strings.ContainsAny(d.Alt+d.Caption, "{}") {
					t.Errorf("%s: %v wide, with type of %.1f px, %v: %s", line, d.Group.Width, smallest, err, d.Alt)
				}
			}
		})
	}
}

// The figure's count of quiet patterns and of solvable boards must agree with trying every set of presses.
func TestQuietPatternsAreThoseOfBruteForce(t *testing.T) {
	for _, name := range []string{"list.yaml", "lines.yaml", "path.yaml", "forest.yaml", "skew.yaml"} {
		game, err := flip.ParseGame(name, "version: 1\n"+oddGames[name])
		if err != nil {
			t.Fatal(err)
		}
		sets, boards := [][]flip.Cell{nil}, 1
		for _, button := range game.Buttons() {
			for _, set := range sets {
				for times := 1; times < game.States(); times++ {
					sets = append(sets, slices.Concat(set, slices.Repeat([]flip.Cell{button}, times)))
				}
			}
		}
		for range game.Lights() {
			boards *= game.States()
		}
		reached, alt := map[string]int{}, draw(t, "flip quiet --game "+name, 0).Alt
		for i, set := range sets {
			board := game.Apply(game.Blank(), set...)
			reached[board.String()]++
			if i > 0 && board.Count() == 0 && !strings.Contains(alt, game.PressCounts(set).String()) {
				t.Errorf("%s lacks %v: %s", name, game.PressCounts(set), alt)
			}
		}
		share, quiet := fmt.Sprintf("one board in %d can", boards/len(reached)), fmt.Sprint(reached[game.Blank().String()]-1, " quiet pattern")
		if boards == len(reached) {
			share = "every board can"
		}
		if !strings.Contains(alt, share) || !strings.Contains(alt, strings.Replace(quiet, "0 ", "no ", 1)) {
			t.Errorf("%s: want %s and %s: %s", name, quiet, share, alt)
		}
	}
}

func TestTheRuleIsSaidTrulyOfEachGame(t *testing.T) {
	for game, want := range map[string]string{
		"frame.yaml":   "Frame (3 states). Each button toggles itself and the lights next to it. A light has 3 states",
		"list.yaml":    "Flip with 4 lights and 3 buttons. Each button toggles its own set of lights. On a dark board, pressing button 1 leaves 0001.",
		"forest.yaml":  "Flip on a graph of 8 lights. Each button toggles itself and the lights joined to it.",
		"wrapped.yaml": "3×4 Flip on hexagons. Each button toggles itself and the lights next to it, round the edges too.",
		"skew.yaml":    "3×4 Flip with its own rules. Each button toggles the same pattern of lights round it, round the edges too.",
		"deluxe-x":     "(6×6). Each button toggles itself and its diagonal neighbours.",
		"orbix-1":      "Orbix game 1. Each button toggles the lights joined to it, but not itself.",
	} {
		if alt := draw(t, "flip rule "+game, 0).Alt; !strings.Contains(alt, want) {
			t.Errorf("%s: %s", game, alt)
		}
	}
}

func TestPlacesAreNamedAsTheGameHasThem(t *testing.T) {
	for recipe, want := range map[string]string{
		"board random --game cube --mark face-up --dim 5,11":    "Marked: the top face. Dimmed: light 5,11.",
		"board random --game orbix-1 --arrow 1:12":              "From: light 1. To: light 12.",
		"board random --game hex --mark column2":                "Marked: column 2.",
		"board random random --mark board2/row3":                "row 3 (board 2)",
		"table --layout rows --mark case2":                      "case 2",
		"chase random --seed 6 --mark lookup --mark step3/2,3":  "the board to look up. Marked: light 2,3 (step 3).",
		"solution " + hardest + " --layout board --mark step20": "step 20",
	} {
		if alt := golden.Picture(t, "flip "+recipe, render.SVG).Alt; !strings.Contains(alt, want) {
			t.Errorf("%s: %s", recipe, alt)
		}
	}
}

func TestOneBoardMayHaveLineBreaks(t *testing.T) {
	if alt := golden.Picture(t, "flip board \"010\n111\n010\" '1 0\n0 1'", render.SVG).Alt; !strings.Contains(alt, "010/111/010") || !strings.Contains(alt, "10/01") {
		t.Error(alt)
	}
}
