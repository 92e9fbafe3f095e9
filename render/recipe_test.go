package render_test

import (
	"slices"
	"strings"
	"testing"

	"puzzlepress/render"
)

func mustParse(t *testing.T, line string) *render.Recipe {
	t.Helper()
	recipe, err := render.Parse(line)
	if err != nil {
		t.Fatal(err)
	}
	return recipe
}

func TestRecipeErrorsNameTheCause(t *testing.T) {
	for line, want := range map[string]string{
		"":                                       "empty",
		"glases pyramid 4":                       `unknown puzzle "glases"; did you mean "glasses"?`,
		"glasses piramid 4":                      `did you mean "pyramid"?`,
		"glasses":                                "a figure of glasses: pyramid, ",
		"glasses pyramid":                        "example: glasses pyramid 10",
		"glasses pyramid four":                   `"four"`,
		"glasses pyramid 4 5":                    "unexpected argument 5",
		"glasses pyramid 4 --them dark":          `did you mean "--theme"?`,
		"glasses pyramid 4 –theme dark":          "en dash",
		"glasses pyramid 4 --title":              "--title needs a value",
		"glasses pyramid 4 --title --landscape":  "--title needs a value",
		`glasses pyramid 4 --title "a`:           "never closed",
		"glasses pyramid 4 --width 9 --scale 2":  "not both",
		"glasses pyramid 4 --scale NaN":          "--scale must be",
		"glasses pyramid 4 --width -5":           "--width must be",
		"glasses pyramid 4 --bleed 3mm":          "need a --paper",
		"glasses pyramid 4 --paper A4 --bleed 3": "a number and a unit",
		"glasses pyramid 4 --width 800pt":        `--width: expected a whole number, not "800pt"`,
		"glasses pyramid 4 --scale 1,5":          "such as 2 or 1.5",
		"glasses pyramid 4 --unset papr":         `did you mean "--paper"?`,
		"glasses pyramid 4 --card --paper A4":    "not both",
		"--theme dark glasses pyramid 4":         "name the figure before --theme",
		"table --size 4":                         `"glasses table" or "flip table"`,
		"draw glasses pyramid 4":                 "only the words after",
		"glasses pyramid 4 -o a.png":             "-o belongs to the draw command",
		"glasses pyramid 4 --fps 0":              "--fps must be",
	} {
		if _, err := render.Parse(line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", line, err, want)
		}
	}
}

func TestADashIsNoBoardInARecipe(t *testing.T) {
	_, err := mustParse(t, "flip board -").Draw(t.Context(), render.PNG, render.Source{})
	if err == nil || !strings.Contains(err.Error(), "no standard input") {
		t.Errorf("got %v", err)
	}
}

func TestOneRecipeLeavesNothingForTheNext(t *testing.T) {
	first := mustParse(t, "glasses pyramid 5 --flip 3 --width 50")
	if _, err := render.Parse("glasses pyramid"); err == nil {
		t.Error("N was not missed")
	}
	for recipe, want := range map[*render.Recipe]int{first: 50, mustParse(t, "glasses pyramid 2"): 160} {
		if picture, err := recipe.Draw(t.Context(), render.PNG, render.Source{}); err != nil || picture.Width != want {
			t.Errorf("%v: got %+v, %v", recipe, picture, err)
		}
	}
}

func TestLaterOptionsOverride(t *testing.T) {
	old := mustParse(t, `glasses pyramid --theme=dark 4 --width 100 --title "-1 or more" --numbers`)
	got, err := old.With("--scale", "2", "--theme", "print", "--numbers=false")
	if want := `glasses pyramid 4 "--title=-1 or more" --scale 2 --theme print --numbers=false`; err != nil || got.String() != want {
		t.Errorf("got %v, %v", got, err)
	}
	if !old.Has("--width") || got.Has("--width") || !got.Has("--title") {
		t.Errorf("%v and %v have the wrong options", old, got)
	}
}

func TestLaterOptionsDropWhatStandsInTheirWay(t *testing.T) {
	const poster = "--paper A1 --landscape --dpi 150 --bleed 3mm --crop-marks --tile A4 --numbers"
	for _, c := range []struct{ old, more, want string }{
		{poster, "--unset paper", "--numbers"},
		{poster, "--card", "--numbers --card"},
		{"--paper A4", "--card=false", "--paper A4 --card=false"},
		{"--card --numbers", "--paper A4", "--numbers --paper A4"},
		{"--title a --step 1 --numbers", "--unset title,step", "--numbers"},
		{"--paper A1 --width 800", "--dpi 300", "--paper A1 --dpi 300"},
		{"--width 800", "--dpi 300", "--width 800 --dpi 300"},
	} {
		got, err := mustParse(t, "glasses pyramid 4 "+c.old).With(strings.Fields(c.more)...)
		if err != nil || got.String() != "glasses pyramid 4 "+c.want {
			t.Errorf("%s, then %s: got %v, %v", c.old, c.more, got, err)
		}
	}
}

func TestNoFigureHasAnOptionThatEveryRecipeHas(t *testing.T) {
	for _, figure := range append(render.Figures(), render.Widgets()...) {
		for _, own := range figure.Parameters() {
			if slices.ContainsFunc(render.CommonParameters(), func(p render.Parameter) bool { return p.Name == own.Name }) {
				t.Errorf("%s has its own %s", figure.Name, own.Name)
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, figure := range render.Figures() {
		f.Add(figure.Example + ` --title "a \"b\"" --paper=A4 --landscape`)
	}
	f.Fuzz(func(t *testing.T, line string) {
		recipe, err := render.Parse(line)
		if err != nil {
			return
		}
		if again, err := render.Parse(recipe.String()); err != nil || again.String() != recipe.String() {
			t.Errorf("%s came back as %v, %v", recipe, again, err)
		}
	})
}
