package render

import (
	"math"
	"path/filepath"
	"strconv"

	"puzzlepress/internal/project"
	"puzzlepress/internal/textfile"
	"puzzlepress/render/markdown"
)

// A Request is all that decides an image, apart from the files that its recipe reads.
type Request struct {
	Recipe string
	Format Format
	Dir    string // where the recipe's files start
	Back   string // the way from the image's folder to Dir, which its stamp keeps; empty if the image is published without those files
	markdown.Variant
	Theme string // for a recipe that names none
	Lang  string // likewise
	Slide int    // if not 0, the sequence at rest after Slide-1 steps
	// OwnDark is for a caller that asks for the dark form itself, so that --theme auto is the same as no theme.
	OwnDark bool
	Card    bool
	Title   string // of a card
}

// locate is a Source's. A post may read only the files of its project, and a site's images leave theirs.
func (r Request) locate(name string) (way string, inProject bool) {
	if r.Back == "" || filepath.IsLocal(name) {
		return name, r.Back != ""
	}
	return textfile.WayToFile(r.Dir, project.Join(r.Dir, name)), true
}

// apply returns the author's recipe with the options that the request adds.
func (r Request) apply(recipe *Recipe) (*Recipe, error) {
	var err error
	if more := r.wordsFor(recipe); more != nil {
		recipe, err = recipe.With(more...)
	}
	if err != nil || r.Density == 0 {
		return recipe, err
	}
	return recipe.With(recipe.options.scaledBy(r.Density))
}

func (r Request) wordsFor(recipe *Recipe) []string {
	var more []string
	if r.Slide != 0 {
		more = append(more, "--step="+strconv.Itoa(r.Slide-1))
	}
	if r.Dark {
		more = append(more, "--theme=dark")
	} else if r.Theme != "" && !recipe.Has("theme") {
		more = append(more, "--theme="+r.Theme)
	}
	if r.Lang != "" && !recipe.Has("lang") {
		more = append(more, "--lang="+r.Lang)
	}
	if r.Column != 0 && (recipe.Has("width") || recipe.Has("scale") || recipe.givesSize() || recipe.Has("card")) {
		more = append(more, "--unset=width,scale,paper,canvas,card")
	}
	if r.Column != 0 {
		more = append(more, "--column="+strconv.Itoa(r.Column))
	}
	if r.Card {
		more = append(more, "--card")
	}
	if r.Title != "" {
		more = append(more, "--title="+r.Title)
	}
	if r.Width != 0 {
		more = append(more, "--width="+strconv.Itoa(r.Width))
	}
	return more
}

// scaledBy returns the option that multiplies a picture's size in pixels, whatever sets that size.
func (o *options) scaledBy(factor float64) string {
	if o.Width != nil {
		return "--width=" + strconv.Itoa(int(math.RoundToEven(float64(*o.Width)*factor)))
	}
	if o.Scale != nil {
		factor *= *o.Scale
	}
	return "--scale=" + strconv.FormatFloat(factor, 'g', 12, 64)
}
