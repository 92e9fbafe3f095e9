package browser

import (
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"puzzlepress/render"
	"puzzlepress/render/report"
)

// smallType returns the recipe of each figure and slide that the page shows with type under 11 px.
func smallType(b *tab, dir string) (recipes []string) {
	b.Helper()
	b.inspect()
	shown := eval[[]struct {
		Address string
		Width   float64
	}](b, `[...document.querySelectorAll("picture img")].map((image) => ({address: image.currentSrc, width: image.getBoundingClientRect().width}))
		.filter(({width}) => width > 0)`)
	if len(shown) == 0 {
		b.Fatal("the page shows no figure")
	}
	for _, image := range shown {
		file, err := fs.ReadFile(os.DirFS(dir), strings.TrimPrefix(image.Address, b.home))
		must(b.T, err)
		stamp, err := render.ReadStamp(strings.NewReader(string(file)))
		must(b.T, err)
		// Type is drawn as outlines, so the browser cannot measure it. Drawing warns of type
		// under 5 pt, and at this resolution that is 11 of the pixels on the screen.
		recipe, err := render.Parse(stamp.Recipe)
		must(b.T, err)
		recipe, err = recipe.With(fmt.Sprintf("--width=%.0f", image.Width), fmt.Sprintf("--dpi=%f", 10.99*72/5))
		must(b.T, err)
		picture, err := recipe.Draw(b.Context(), render.SVG, render.Source{})
		must(b.T, err)
		if slices.ContainsFunc(picture.Warnings, func(warning string) bool { return strings.Contains(warning, "type prints at") }) {
			recipes = append(recipes, fmt.Sprintf("%s, %.0f px wide", stamp.Recipe, image.Width))
		}
	}
	return recipes
}

func TestNoFigureHasSmallTypeOnAPhone(t *testing.T) {
	const steps = `{{figure "glasses steps 6"}}`
	dir := build(t, report.Options{Output: t.TempDir(), Source: source(t,
		steps+"\n\n1. A\n   - B\n\n     "+steps+"\n\n> "+steps+"\n\n> [!NOTE]\n> "+steps+"\n\n"+`{{figure "glasses steps 6 --paper A3"}} {{figure "glasses steps 8 --width 900" | player}}`+
			"\n\n<!-- puzzlepress: glasses table -->\n![](table.png)\n")})
	b := open(t, served(t, dir)+"index.html", phone)
	if small := smallType(b, dir); len(small) > 0 {
		t.Errorf("small type in %q", small)
	}
	eval[bool](b, `{ document.querySelectorAll("source").forEach((source) => source.remove()); true }`)
	b.await(`[...document.images].every((image) => image.complete && image.currentSrc === image.src)`)
	if len(smallType(b, dir)) == 0 {
		t.Error("the wide figures pass too, so the check shows nothing")
	}
}

func TestTheReportHasNoSmallTypeOnAPhone(t *testing.T) {
	dir := builtIn(t)
	for _, page := range pages {
		if small := smallType(open(t, served(t, dir)+page+".html", phone), dir); len(small) > 0 {
			t.Errorf("%s has small type in\n%s", page, strings.Join(small, "\n"))
		}
	}
}
