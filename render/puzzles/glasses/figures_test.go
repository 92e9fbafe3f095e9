package glasses_test

import (
	"strings"
	"testing"

	"puzzlepress/render"
	"puzzlepress/test/golden"
	"puzzlepress/test/viewer"
)

func TestGoldens(t *testing.T) {
	for name, recipe := range map[string]string{
		"pyramid":          "glasses pyramid 4",
		"pyramid-marked":   "glasses pyramid 5 --flip 3 --order center --numbers --mark-skipped --theme dark --scale 0.6",
		"pyramid-flat":     "glasses pyramid 8 --flat --backdrop always --order center --theme print --scale 0.4",
		"pyramid-building": "glasses pyramid 10 --step 4 --numbers --column 343",
		"row":              "glasses row 0110 --flat",
		"steps":            "glasses steps 4",
		"step":             "glasses steps 4 --step 1 --theme print",
		"table":            "glasses table --size 9",
		"poster":           "glasses pyramid 20 --paper A3 --dpi 30 --bleed 3mm --crop-marks --theme dark",
	} {
		t.Run(name, func(t *testing.T) { golden.Check(t, name, recipe) })
	}
}

// The poster is read back glass by glass, and played by the rule: move m skips glass 43-m.
func TestThePosterShowsTheSolution(t *testing.T) {
	poster := viewer.PNG(t, golden.Bytes(t, "glasses pyramid 42", render.PNG))
	if size := poster.Bounds().Size(); size.X != 3360 || size.Y != 5762 {
		t.Fatalf("size %v", size)
	}
	var down [42]bool
	for row := range 43 {
		for i := range down {
			if row > 0 && i != 42-row {
				down[i] = !down[i]
			}
			if red, _, blue, _ := poster.At(80*i+40, 134*row+67).RGBA(); (blue > red) != down[i] {
				t.Fatalf("row %d, glass %d has the wrong colour", row, i+1)
			}
		}
	}
}

func TestWordsOfOtherForms(t *testing.T) {
	for _, recipe := range []string{
		"glasses row 0000 011 1 --flip 1", "glasses row 011 --adjacent", "glasses steps --start 1111", `glasses steps 5 --moves "1-4 2-5"`,
		"glasses pyramid 42 --numbers", "glasses steps 24 --flip 7", "glasses table --size 40", "glasses table --size 1",
	} {
		golden.CheckWords(t, recipe)
	}
}

func TestAltTextStatesTheResult(t *testing.T) {
	for recipe, want := range map[string]string{
		"glasses pyramid 10":         "from glass 10 first to glass 1 last",
		"glasses steps 8 --flip 5":   "5 at a time, in 4 moves",
		"glasses steps 4 --step 2":   "2 of 4 upside down. Move 3 of 4: skip glass 2",
		"glasses table --size 5":     "3 of the 15 cases are impossible",
		"glasses pyramid 1 --flip 1": "in 1 move.",

		"glasses row 011 --flip 2":                           "stays odd",
		"glasses row 01010 --flip 4 --adjacent":              "no solution",
		"glasses steps --start 00010110 --flip 3 --adjacent": "3 neighbours at a time, in 3 moves",
		`glasses steps 4 --moves "1-3 2-4 1,2,4 1,3,4"`:      "Solved in 4 moves, the fewest possible",
		`glasses steps 2 --moves "1 1 1 2"`:                  "Solved in 4 moves, where 2 would do",
		`glasses steps 4 --moves "1,2,3"`:                    "on a shortest way: it takes 3 more",
		`glasses pyramid 4 --moves "1-3 1-3"`:                "it takes 4 more, where 4 would do",
		`glasses steps 3 --moves 1,2`:                        "Not solved after 1 move. There is no solution",
	} {
		if alt := golden.Picture(t, recipe, render.PNG).Alt; !strings.Contains(alt, want) {
			t.Errorf("%s: %s", recipe, alt)
		}
	}
}
