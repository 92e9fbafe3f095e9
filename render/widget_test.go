package render_test

import (
	"bytes"
	"regexp"
	"strings"
	"testing"

	"puzzlepress/render"
	"puzzlepress/test/golden"
)

func TestEverySequenceAndPuzzleIsOneSmallHTMLFile(t *testing.T) {
	recipes := []string{"flip board all-on --size 20", "glasses row 1110", "flip chase random --size 7", "auzzle coach", "auzzle coach --pieces 13578ACE --bits 4 --lang fr", "auzzle solution 0173/2456 --method magic"}
	for _, figure := range render.Figures() {
		if figure.Animated {
			recipes = append(recipes, figure.Example)
		}
	}
	elsewhere := regexp.MustCompile(`(?:(?:src|srcset|href)="|url\(")(?:[^d#]|d[^a])|[^$]\{\w+\.[\w.-]+\}`)
	for _, recipe := range recipes {
		t.Run(recipe, func(t *testing.T) {
			t.Parallel()
			file := golden.Bytes(t, recipe, render.HTML)
			if stamp, err := render.ReadStamp(bytes.NewReader(file)); err != nil || stamp.Recipe != recipe || len(file) >= 400_000 {
				t.Errorf("%d bytes, with the stamp %+v, %v", len(file), stamp, err)
			}
			if found := elsewhere.Find(file); found != nil {
				t.Errorf("it names another file, or lacks a message: %s", found)
			}
		})
	}
}

func TestAnHTMLFileKeepsTheAuthorsTextAsText(t *testing.T) {
	const recipe = `glasses row 10 01 --label "</script><b>'x'" --label "&#34;é" --title "<i>--></title>"`
	file := golden.Bytes(t, recipe, render.HTML)
	want, err := render.Parse(recipe)
	if err != nil {
		t.Fatal(err)
	}
	if stamp, err := render.ReadStamp(bytes.NewReader(file)); err != nil || stamp.Recipe != want.String() {
		t.Errorf("the stamp is %+v, %v", stamp, err)
	}
	if bytes.Contains(file, []byte("<b>")) || bytes.Contains(file, []byte("<i>")) {
		t.Error("the author's text became markup")
	}
}

func TestAnEditedHTMLFileIsToldFromAnIntactOne(t *testing.T) {
	file := string(golden.Bytes(t, "glasses steps 4", render.HTML))
	for text, want := range map[string]render.Condition{
		file:                                    render.Intact,
		strings.ReplaceAll(file, "\n", "\r\n"):  render.Intact,
		strings.Replace(file, "1100", "500", 1): render.Edited,
		strings.Replace(file, "</body>", "<p>Mine</p></body>", 1): render.Edited,
		file[:len(file)/2]: render.Edited,
	} {
		if got, err := render.Examine(t.Context(), strings.NewReader(text), int64(len(text))); got != want || err != nil {
			t.Errorf("got %v, %v, want %v", got, err, want)
		}
	}
	if _, err := render.ReadStamp(strings.NewReader("<!doctype html><title>Mine</title>")); err == nil {
		t.Error("someone else's page has a stamp")
	}
}

func TestAWidgetsFingerprintFollowsWhatItShows(t *testing.T) {
	seen := map[string]string{}
	for _, recipe := range []string{"glasses steps 4", "glasses steps 4 --dim 2", "glasses steps 4 --theme light", "glasses steps 4 --step 2", "glasses row 0000", "glasses row 0000 --lang es"} {
		sum := golden.Picture(t, recipe, render.HTML).Fingerprint()
		if other, same := seen[sum]; same || sum != golden.Picture(t, recipe, render.HTML).Fingerprint() {
			t.Errorf("%s has a fingerprint that changes, or that of %q", recipe, other)
		}
		seen[sum] = recipe
	}
}

func TestWhatCannotBeAWidgetIsNamed(t *testing.T) {
	for line, want := range map[string]string{
		"glasses table":                          "nothing to play or step through, so write it as .svg or .png; HTML is for glasses pyramid, glasses row",
		"flip board all-on --size 21":            "the limit is 20 lights a side",
		"glasses row " + strings.Repeat("0", 61): "the limit is 60",
		"glasses row 000 --flip 0":               "nothing to play",
		"glasses pyramid 502":                    "the limit for a player is 500",
		"flip board all-on --step 1":             "not a sequence",
	} {
		recipe, err := render.Parse(line)
		if err == nil {
			_, err = recipe.Draw(t.Context(), render.HTML, render.Source{})
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", line, err, want)
		}
	}
	if warnings := golden.Picture(t, "flip board all-on --paper A2", render.HTML).Warnings; len(warnings) != 1 || !strings.Contains(warnings[0], "--paper") {
		t.Errorf("the warnings are %q", warnings)
	}
}
