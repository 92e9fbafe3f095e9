// Package render draws the figures of puzzlepress from recipes.
//
// A recipe is a line of words, such as "glasses pyramid 42 --theme dark".
// [Parse] reads it, [Recipe.Draw] solves the puzzle and lays the figure out, and
// [Picture.Write] makes the file. The same recipe always gives the same bytes.
package render

import (
	"math"
	"strconv"
	"strings"

	"puzzlepress/internal/words"
	"puzzlepress/render/recipe"
)

// A Recipe names a figure and how to draw it. It is safe for concurrent use.
type Recipe struct {
	parsed *recipe.Recipe
}

// Parse reads a recipe from a line. Quotes keep words together.
func Parse(line string) (*Recipe, error) {
	all, err := words.Split(line)
	if err != nil {
		return nil, err
	}
	return ParseWords(all)
}

// ParseWords reads a recipe that is already split into words.
func ParseWords(all []string) (*Recipe, error) { return wrap(recipe.Parse(all)) }

// With returns the recipe with further words, whose options override its own.
func (r *Recipe) With(more ...string) (*Recipe, error) { return wrap(r.parsed.With(more)) }

func wrap(parsed *recipe.Recipe, err error) (*Recipe, error) {
	if err != nil {
		return nil, err
	}
	return &Recipe{parsed}, nil
}

// Themed returns the recipe in a theme, as --theme names it. Like the overrides below, it shares the recipe's result.
func (r *Recipe) Themed(theme string) (*Recipe, error) {
	return wrap(r.parsed.Override("theme", theme, func(o *recipe.Options) { o.Theme = theme }))
}

// AtStep returns the recipe of one still of a sequence, as --step draws it.
func (r *Recipe) AtStep(step int) (*Recipe, error) {
	return wrap(r.parsed.Override("step", strconv.Itoa(step), func(o *recipe.Options) { o.Step = &step }))
}

// InColumn returns the recipe laid out for a column of so many pixels, as --column does.
func (r *Recipe) InColumn(pixels int) (*Recipe, error) {
	return wrap(r.parsed.Override("column", strconv.Itoa(pixels), func(o *recipe.Options) { o.Column = &pixels }))
}

// InLanguage returns the recipe in a language, as --lang names it.
func (r *Recipe) InLanguage(lang string) (*Recipe, error) {
	return wrap(r.parsed.Override("lang", lang, func(o *recipe.Options) { o.Lang = lang }))
}

// Scaled returns the recipe at a multiple of its size in pixels, whatever sets that size.
func (r *Recipe) Scaled(factor float64) (*Recipe, error) {
	options := r.parsed.Options
	if options.Width != nil {
		width := int(math.RoundToEven(float64(*options.Width) * factor))
		return wrap(r.parsed.Override("width", strconv.Itoa(width), func(o *recipe.Options) { o.Width = &width }))
	}
	if options.Scale != nil {
		factor *= *options.Scale
	}
	return wrap(r.parsed.Override("scale", strconv.FormatFloat(factor, 'g', 12, 64), func(o *recipe.Options) { o.Scale = &factor }))
}

// Has reports whether the recipe gives an option, such as "--theme".
func (r *Recipe) Has(option string) bool { return r.parsed.Has(strings.TrimPrefix(option, "--")) }

// String returns the recipe as a line that Parse reads back.
func (r *Recipe) String() string { return words.Join(r.parsed.Words()) }
