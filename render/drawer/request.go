package drawer

import (
	"strconv"

	"puzzlepress/render"
	"puzzlepress/render/markdown"
)

// A Request is all that decides an image, apart from the files that its recipe reads.
type Request struct {
	Recipe string
	Format render.Format
	Dir    string // where the recipe's files start
	Back   string // the way from the image's folder to Dir, which its stamp keeps
	markdown.Variant
	Theme string // for a recipe that names none
	Lang  string // likewise
	Slide int    // if not 0, the sequence at rest after Slide-1 steps
	Card  bool
	Title string // of a card
}

func (r Request) override(recipe *render.Recipe) (_ *render.Recipe, err error) {
	// Options that displace others go through With, and so through the parser.
	for _, step := range []struct {
		wanted bool
		apply  func() (*render.Recipe, error)
	}{
		{r.Slide != 0, func() (*render.Recipe, error) { return recipe.AtStep(r.Slide - 1) }},
		{r.Dark, func() (*render.Recipe, error) { return recipe.Themed("dark") }},
		{!r.Dark && r.Theme != "" && !recipe.Has("--theme"), func() (*render.Recipe, error) { return recipe.Themed(r.Theme) }},
		{r.Lang != "" && !recipe.Has("--lang"), func() (*render.Recipe, error) { return recipe.InLanguage(r.Lang) }},
		{r.Column != 0 && (recipe.Has("--width") || recipe.Has("--paper") || recipe.Has("--card")),
			func() (*render.Recipe, error) { return recipe.With("--unset=width,paper,card") }},
		{r.Column != 0, func() (*render.Recipe, error) { return recipe.InColumn(r.Column) }},
		{r.Card, func() (*render.Recipe, error) { return recipe.With("--card") }},
		{r.Title != "", func() (*render.Recipe, error) { return recipe.With("--title=" + r.Title) }},
		{r.Width != 0, func() (*render.Recipe, error) { return recipe.With("--width=" + strconv.Itoa(r.Width)) }},
		{r.Density != 0, func() (*render.Recipe, error) { return recipe.Scaled(r.Density) }},
	} {
		if step.wanted && err == nil {
			recipe, err = step.apply()
		}
	}
	return recipe, err
}
