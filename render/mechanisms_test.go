package render_test

import (
	"bytes"
	"strings"
	"testing"

	"puzzlepress/render"
	"puzzlepress/test/golden"
)

func eachFigure(t *testing.T, check func(t *testing.T, example string)) {
	t.Helper()
	for _, figure := range render.Figures() {
		if !isSheet(figure) {
			t.Run(figure.Name, func(t *testing.T) {
				t.Parallel()
				check(t, figure.Example)
			})
		}
	}
}

func TestEveryFigureFitsAPhoneInEveryLanguage(t *testing.T) { eachFigure(t, golden.CheckWords) }

func TestEveryFigureHasParts(t *testing.T) { eachFigure(t, golden.CheckParts) }

func TestEveryFigureKeepsTheAuthorsOptionsInEveryFormat(t *testing.T) {
	eachFigure(t, func(t *testing.T, example string) {
		first, second := golden.CheckPlaces(t, example)
		recipe := example + " --lang de --column 343 --hide legend --mark " + first + ":Hier --mark " + second + " --arrow " + first + ":" + second + " --dim " + second
		for _, format := range []render.Format{render.PNG, render.SVG, render.PDF} {
			picture := golden.Picture(t, recipe, format)
			stamp, err := render.ReadStamp(bytes.NewReader(golden.Bytes(t, recipe, format)))
			if err != nil || stamp.Recipe != recipe || picture.Width > 343 || !strings.Contains(picture.Alt, "„Hier“") {
				t.Errorf("%s as %s: %d px wide, with the stamp %q, %v and the alt text %s", recipe, format, picture.Width, stamp.Recipe, err, picture.Alt)
			}
		}
	})
}

func TestTheAuthorsMistakesAreNamed(t *testing.T) {
	for line, want := range map[string]string{
		"glasses steps 4 --mark 5":                  `there is no place "5"; the places are step1 step2 step3 step4; 1 2 3 4. A slash keeps to one of them, as in step1/1`,
		"glasses pyramid 30 --dim step31":           "step0 step1 step2 … step30",
		"glasses steps 4 --arrow 1":                 "FROM:TO",
		"glasses steps 4 --hide heads":              `no part "heads"; it has headings, before`,
		"glasses pyramid 4 --hide start,middle,end": "leave nothing to draw",
		"glasses steps 4 --steps 3-5":               "this sequence has 4",
		"glasses steps 4 --steps 3-2":               "the first before the last",
		"glasses table --steps 1":                   "not a sequence",
		"glasses table --lang it":                   `unknown language "it"`,
		"glasses table --column 20":                 "--column must be from 120",
		"glasses row 10 01 --label a":               "1 label for 2 rows",
		`glasses steps 4 --moves "1,2,3 4"`:         "move 2 (4) turns 1 glass",
	} {
		recipe, err := render.Parse(line)
		if err == nil {
			_, err = recipe.Draw(t.Context(), render.SVG, render.Source{})
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", line, err, want)
		}
	}
}

func TestFurtherMarksReplaceThoseOfARecipe(t *testing.T) {
	recipe, err := render.Parse("glasses steps 4 --mark 1 --dim 4 --mark 2:a,b")
	if err == nil {
		recipe, err = recipe.With("--dim", "1", "--dim", "3")
	}
	if want := "glasses steps 4 --mark 1 --mark 2:a,b --dim 1 --dim 3"; err != nil || recipe.String() != want {
		t.Errorf("got %v, %v", recipe, err)
	}
}

func TestASequenceIsCutToItsSteps(t *testing.T) {
	part := golden.Picture(t, "glasses steps 6 --steps 3-5 --mark step4:Here --mark 2", render.GIF)
	if part.Steps != 3 || !strings.Contains(part.Alt, "Only steps 3 to 5 of 6") {
		t.Errorf("%d steps, and the alt text %s", part.Steps, part.Alt)
	}
	first := golden.Picture(t, "glasses steps 6 --steps 3-5 --mark step4:Here --mark 2 --step 0", render.PNG)
	if !strings.Contains(first.Alt, "Move 3 of 6") || first.Width != part.Width || first.Height != part.Height {
		t.Errorf("its first slide is %d×%d, not %d×%d, with the alt text %s", first.Width, first.Height, part.Width, part.Height, first.Alt)
	}
}

func TestALabelWithNoClearWayToItsPlaceGoesInAKeyBelow(t *testing.T) {
	plain := golden.Picture(t, "glasses table --size 24", render.SVG)
	for place, keyed := range map[string]bool{"5,5": false, "14,5": true} {
		if marked := golden.Picture(t, "glasses table --size 24 --mark "+place+":here", render.SVG); marked.Height > plain.Height != keyed {
			t.Errorf("%s makes the picture %d px high, from %d", place, marked.Height, plain.Height)
		}
	}
}
