package render

import (
	"strings"

	"github.com/alecthomas/kong"

	"puzzlepress/render/figure"
	"puzzlepress/render/paper"
	"puzzlepress/render/puzzles"
	"puzzlepress/render/recipe"
)

// A Figure is a kind of picture that a recipe can name.
type Figure struct {
	// Name is the word or two that start its recipes, and Example a whole one.
	Name, Summary, Example string
	// Animated is true for a sequence, which moves as a GIF or APNG and takes --step.
	Animated bool
	// OnlyHTML is true for those that Widgets lists.
	OnlyHTML bool

	fields figure.Figure
}

// A Parameter is an argument of a recipe, such as N, or an option, such as --flip.
type Parameter struct {
	Name string
	// Value stands for an option's value. Choices are separated by "|".
	Value string
	Help  string
}

// Figures lists every figure.
func Figures() []Figure { return listed(false) }

// Widgets lists what a recipe can name besides, which has no picture and is drawn only as HTML.
func Widgets() []Figure { return listed(true) }

func listed(onlyHTML bool) (all []Figure) {
	for _, entry := range puzzles.Figures() {
		if entry.OnlyHTML == onlyHTML {
			fields := entry.New()
			_, animated := fields.(figure.Sequence)
			all = append(all, Figure{entry.Name, entry.Summary, entry.Example, animated, onlyHTML, fields})
		}
	}
	return all
}

// Parameters lists the figure's own arguments and options.
func (f Figure) Parameters() []Parameter {
	if f.fields == nil {
		return nil
	}
	return parameters(f.fields)
}

// Parts lists what the figure is made of, for --hide and --only.
func (f Figure) Parts() []string { return append([]string{}, figure.PartsOf(f.fields).Names()...) }

// Styles lists the designs that --style gives the figure. The first is the default, but for a sheet that names another.
func (Figure) Styles() []string { return paper.Styles() }

// CommonParameters lists the options that every recipe takes.
func CommonParameters() []Parameter { return parameters(new(recipe.Options)) }

// parameters describes the fields of a figure, or of recipe.Options.
func parameters[T any](fields T) []Parameter {
	// The grammars are our own, and a test builds each one.
	model := kong.Must(fields, kong.NoDefaultHelp()).Model
	var all []Parameter
	for _, arg := range model.Positional {
		name := strings.ToUpper(arg.Name)
		if arg.IsSlice() {
			name += "…"
		}
		if !arg.Required {
			name = "[" + name + "]"
		}
		all = append(all, Parameter{Name: name, Help: arg.Help})
	}
	for _, f := range model.Flags {
		p := Parameter{Name: "--" + f.Name, Help: f.Help}
		if !f.IsBool() {
			p.Value = f.FormatPlaceHolder()
		}
		all = append(all, p)
	}
	return all
}
