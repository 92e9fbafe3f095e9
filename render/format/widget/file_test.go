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
	for _, figure := range []string{"flip board 010 111 --press any --label '{%' --label B", "glasses row 0000", "glasses steps 4", "auzzle coach"} {
		recipe, err := render.Parse(figure + " --title '" + typed + "' --caption '" + typed + "'")
		if err != nil {
			t.Fatal(err)
		}
		picture, err := recipe.Draw(t.Context(), render.HTML, render.Source{})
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
