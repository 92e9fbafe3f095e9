package sheet_test

import (
	"regexp"
	"slices"
	"testing"

	"puzzlepress/render"
	"puzzlepress/test/golden"
)

func TestSheetsLookAsTheyDid(t *testing.T) {
	for name, recipe := range map[string]string{
		"handout":        "sheet @testdata/handout.md --page 1 --width 500",
		"handout-2":      "sheet @testdata/handout.md --page 2 --width 300",
		"phone":          "sheet @testdata/handout.md --page 1 --column 343",
		"picture":        "sheet @testdata/picture.md --width 500",
		"short":          "sheet @testdata/short.md --width 400",
		"formulas":       "sheet @testdata/formulas.md --width 700",
		"poster-classic": "sheet @testdata/poster.md --width 300",
		"poster-gallery": "sheet @testdata/poster.md --width 300 --style gallery",
		"poster-modern":  "sheet @testdata/poster.md --width 300 --style modern",
		"poster-edge":    "sheet @testdata/poster.md --width 300 --style edge",
		"glasses":        "glasses poster --width 400",
		"flip":           "flip poster --width 400",
		"auzzle":         "auzzle poster --landscape --width 560",
	} {
		t.Run(name, func(t *testing.T) { golden.Check(t, name, recipe) })
	}
}

func TestWorksheetsLookAsTheyDid(t *testing.T) {
	for name, recipe := range map[string]string{
		"flip-worksheet":    "flip worksheet --count 3 --presses 2-4 --page 1",
		"flip-answers":      "flip worksheet --count 3 --presses 2-4 --page 2",
		"glasses-worksheet": "glasses worksheet --count 3 --page 1",
		"glasses-answers":   "glasses worksheet --count 3 --page 2",
	} {
		t.Run(name, func(t *testing.T) { golden.Check(t, name, recipe+" --width 560") })
	}
}

// Finer shades differ from the usual ones by less than a golden picture's tolerance, so they are counted.
func TestAPosterDrawsAMuchEnlargedFigureInFinerShades(t *testing.T) {
	shades := func(recipe string) int {
		all := regexp.MustCompile(`fill="#\w+"`).FindAllString(string(golden.Bytes(t, recipe, render.SVG)), -1)
		slices.Sort(all)
		return len(slices.Compact(all))
	}
	const recipe = "sheet @testdata/enlarged.md --paper "
	if small, large := shades(recipe+"A5"), shades(recipe+"A0"); large < small*3/2 {
		t.Errorf("it has %d shades on A5, and %d on A0", small, large)
	}
}
