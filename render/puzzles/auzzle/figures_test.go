package auzzle_test

import (
	"errors"
	"strings"
	"testing"

	"puzzlepress/render"
	"puzzlepress/test/golden"
)

func TestGolden(t *testing.T) {
	for name, recipe := range map[string]string{
		"state":       "auzzle state 0152/6347 --width 400",
		"state-mates": "auzzle state 1284/7BDE --show mates --theme dark --width 400",
		"pieces":      "auzzle pieces --bits 4 --width 400",
		"moves":       "auzzle moves --width 400",
		"algorithm":   `auzzle algorithm "R T' R T R" --width 400`,
		"solution":    "auzzle solution 6013/5724 --method magic --width 520",
		"step":        "auzzle solution 0173/2456 --step 2 --theme print --width 300",
		"pair":        "auzzle pair 1 5 --width 400",
		"strip":       "auzzle moves --layout strip --width 400",
		"swaps":       `auzzle algorithm "T R" --only swaps --width 300`,
		"cases":       "auzzle cases --width 440",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			golden.Check(t, name, recipe)
		})
	}
}

func TestAltStatesTheContent(t *testing.T) {
	for recipe, want := range map[string]string{
		"auzzle state 0123/4567":                   "001,100,001,100",
		"auzzle state 0124/3756":                   "Pulled fully in: back-right and back-left",
		"auzzle state 127B/84ED":                   "It is solved",
		"auzzle state 0123/4566":                   "0123/4566",
		"auzzle pieces":                            "All in pairs 0 with 7, 1 with 3, 2 with 5 and 4 with 6. All out cannot",
		"auzzle pieces --pieces 0123456A --bits 4": "All in cannot be reached",
		"auzzle moves --bits 4 --show magnets":     "T: Turn the top layer a quarter, front to the left",
		"auzzle algorithm RT’RTR":                  "swaps top front-left with top front-right",
		"auzzle algorithm R2":                      "leaves every piece where it was",
		"auzzle solution 0123/4567":                "in 2 moves: R T.",
		"auzzle solution 0123/4567 --step 1":       "Move 2 of 2 is T",
		"auzzle solution 0124/3756 --method magic": "Phase 3, case A: R T' R T.",
		"auzzle solution 0412/7635":                "already solved",
		"auzzle solution solved --step 0":          "It is solved",
		"auzzle cases --phase 3 --bits 4":          "Phase 3, case B",

		"auzzle state 1,2,8,4/7,11,13,14":                          "1284/7BDE",
		"auzzle state 1284/7BDE --decimal":                         "1,2,8,4/7,11,13,14",
		"auzzle state solved 0123/4567 --label Goal --label Start": "Start: Auzzle in the state 0123/4567",
		"auzzle pair 1 3":                                          "001 xor 110 is 111, where 1 is pulled in and 0 pushed out. 1 and 3 are mates",
		"auzzle pair 001 4":                                        "every magnet is pushed out. The mate of 1 is 3",
		"auzzle pair 2 B --decimal":                                "2 and 11 are mates",
		"auzzle pieces --pieces 01234566":                          "Piece 0 is pulled fully in only by piece 7, and the puzzle has 1 of 0 but none of 7",
		"auzzle algorithm T":                                       "It cycles 4 pieces, each to the place of the next: top front-left, top back-left,",
		"auzzle case 3a":                                           "After T T T: Auzzle in the state",
		"auzzle solution 0123/4567 --moves RT":                     "Solved in 2 moves, the fewest possible",
		"auzzle solution 0123/4567 --moves LLRT":                   "Solved in 4 moves, where 2 would do",
		"auzzle solution 0123/4567 --moves R":                      "on a shortest way: it takes 1 more",
		"auzzle solution 0123/4567 --moves RR":                     "it takes 2 more, where 2 would do",
		"auzzle solution 0123/4566 --moves R":                      "Not solved after 1 move. The puzzle is misassembled",
	} {
		if alt := golden.Picture(t, recipe, render.PNG).Alt; !strings.Contains(alt, want) {
			t.Errorf("%s: %q lacks %q", recipe, alt, want)
		}
	}
}

func draw(t *testing.T, line string) error {
	t.Helper()
	recipe, err := render.Parse(line)
	if err == nil {
		_, err = recipe.Draw(t.Context(), render.PNG, render.Source{ReadFile: func(string) ([]byte, error) {
			return []byte("\uFEFF0123/456\r\n"), nil
		}})
	}
	return err
}

func TestBadRecipes(t *testing.T) {
	for recipe, want := range map[string]string{
		"auzzle state 0123/456":                   "bottom layer has 3 pieces",
		"auzzle state @mine.txt":                  "mine.txt: state: the bottom layer has 3 pieces",
		"auzzle algorithm F":                      "character 1: 'F' is not a move",
		`auzzle algorithm ""`:                     "no moves",
		"auzzle algorithm T5000":                  "the limit is 2,000",
		"auzzle cases --bits 5":                   "3 or 4 magnets",
		"auzzle solution solved --method magical": `did you mean "magic"`,

		`auzzle solution solved --moves " "`:              "--moves: no moves",
		"auzzle solution solved --moves RF":               "character 2: 'F' is not a move",
		"auzzle solution solved --moves R --method magic": "give one of them",
		"auzzle pair 1 16":                                `the bottom piece is "16"`,
		"auzzle pair 001 B":                               "piece 001 has 3 magnets, but this pair has 4",
		"auzzle case 4A":                                  "expected 2A, 2B, 3A or 3B",
		"auzzle state solved --mark left":                 "front-left front-right",
	} {
		if err := draw(t, recipe); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", recipe, err, want)
		}
	}
	if err := draw(t, "auzzle solution 0123/4566"); !errors.Is(err, render.ErrUnsolvable) {
		t.Errorf("a misassembled puzzle: %v", err)
	}
}

func BenchmarkSolution(b *testing.B) {
	for b.Loop() {
		golden.Bytes(b, "auzzle solution 0173/2456 --scale 2", render.PNG)
	}
}

func TestWordsOfOtherForms(t *testing.T) {
	for _, recipe := range []string{
		"auzzle state 0123/4567 1284/7BDE 0123/4566 --decimal --show mates", "auzzle state 0123/4566 --body drum", "auzzle state solved random --only front",
		"auzzle pair 11 13 --decimal", "auzzle pair 2 2", "auzzle pieces --bits 4", "auzzle pieces --pieces 00012346", "auzzle moves --layout strip",
		`auzzle algorithm "(T B R)5" --bits 4 --decimal`, "auzzle algorithm R2", "auzzle solution 0132/4675 --method magic", "auzzle solution solved",
		`auzzle solution 0123/4566 --moves "R T"`, `auzzle solution random --bits 4 --moves "R T"`, "auzzle case 2B --turn whole --show magnets",
		"auzzle cases --bits 4", "auzzle depths --pieces 00771346",
	} {
		t.Run(recipe, func(t *testing.T) {
			t.Parallel()
			golden.CheckWords(t, recipe)
		})
	}
}

func TestNothingIsLeftOfAHiddenPart(t *testing.T) {
	for recipe, same := range map[string]string{
		"auzzle pair 1 3 --hide text":            "auzzle pair 1 3 --hide text,sum",
		"auzzle moves --column 200 --only start": "auzzle state solved --show mates --column 200 --only unrolled --hide numbers",
	} {
		got, want := golden.Picture(t, recipe, render.SVG), golden.Picture(t, same, render.SVG)
		if got.Width > want.Width || got.Height > want.Height {
			t.Errorf("%s is %d×%d, but %s is %d×%d", recipe, got.Width, got.Height, same, want.Width, want.Height)
		}
	}
}
