package widget_test

import (
	"bytes"
	"html"
	"regexp"
	"strings"
	"testing"

	"puzzlepress/render"
)

func TestNoWidgetHoldsATemplateEnginesTags(t *testing.T) {
	const typed = "{{{a}}} {{% b %} {# c #}"
	const language = "language: en\nmessages:\n  flip.game.thinking: \"'{{' '{%' '{#'\"\n  widget.hint: \"'{{'\"\n"
	source := render.Source{ReadFile: func(string) ([]byte, error) { return []byte(language), nil }}
	for _, figure := range []string{"flip board 010 111 --press any --label '{%' --label B --lang own.yaml", "glasses row 0000", "glasses steps 4", "auzzle coach"} {
		recipe, err := render.Parse(figure + " --title '" + typed + "' --caption '" + typed + "'")
		if err != nil {
			t.Fatal(err)
		}
		picture, err := recipe.Draw(t.Context(), render.HTML, source)
		if err != nil {
			t.Fatal(err)
		}
		var file bytes.Buffer
		if err := picture.Write(t.Context(), &file, nil); err != nil {
			t.Fatal(err)
		}
		if found := regexp.MustCompile(`.{0,30}\{[{%#].{0,30}`).FindString(file.String()); found != "" {
			t.Errorf("%s holds %s", figure, found)
		}
		if !strings.Contains(html.UnescapeString(file.String()), "<title>"+typed) && figure != "glasses steps 4" {
			t.Errorf("%s has lost its title", figure)
		}
		if stamp, err := render.ReadStamp(&file); err != nil || stamp.Recipe != recipe.String() {
			t.Errorf("the stamp is %+v, %v", stamp, err)
		}
	}
}
