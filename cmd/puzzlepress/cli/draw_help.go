package cli

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"puzzlepress/internal/console"
	"puzzlepress/render"
)

// drawable lists all that `draw` can make.
func drawable() []render.Figure { return append(render.Figures(), render.Widgets()...) }

// figureOf returns the figure that a recipe starts with.
func figureOf(recipe string) (render.Figure, bool) {
	recipe = strings.ToLower(recipe) + " "
	for _, figure := range drawable() {
		if strings.HasPrefix(recipe, figure.Name+" ") {
			return figure, true
		}
	}
	return render.Figure{}, false
}

// printDrawHelp explains the figure that the words name, or else `draw` itself.
func printDrawHelp(a *console.Console, recipe []string) {
	if figure, ok := figureOf(strings.Join(recipe, " ")); ok {
		printFigureHelp(a, figure)
		return
	}
	var figures []render.Parameter
	for _, figure := range drawable() {
		figures = append(figures, render.Parameter{Name: figure.Name, Help: figure.Summary})
	}
	a.Printf(`Usage: puzzlepress draw RECIPE -o FILE [-o FILE ...]
       puzzlepress draw --from IMAGE [OPTIONS] -o FILE

Draw a figure. The format follows the extension: .png, .jpg, .svg, .pdf, .gif or .apng,
or .html for a board or row to play, a sequence to step through, or auzzle coach.
--from takes the recipe from an image that puzzlepress made; further options override it.
--force replaces a file that puzzlepress did not write, or that was edited since.

Examples:

  puzzlepress draw glasses pyramid 42 --paper A1 --bleed 3mm -o poster.pdf
  puzzlepress draw --from poster.pdf --theme dark -o poster.png

Figures ("puzzlepress draw PUZZLE FIGURE --help" gives the options of one):
`)
	printParameters(a, figures)
	a.Printf("\nOptions of every recipe:\n")
	printParameters(a, render.CommonParameters())
}

func printFigureHelp(a *console.Console, figure render.Figure) {
	usage := figure.Name
	for _, p := range figure.Parameters() {
		if !strings.HasPrefix(p.Name, "-") {
			usage += " " + p.Name
		}
	}
	a.Printf("Usage: puzzlepress draw %s [OPTIONS] -o FILE\n\n%s.", usage, figure.Summary)
	if figure.Animated {
		a.Printf(" It moves as a .gif or .apng.")
	}
	extension := render.PNG
	if figure.OnlyHTML {
		extension = render.HTML
	}
	a.Printf("\n\nExample:\n\n  puzzlepress draw %s -o figure.%s\n", figure.Example, extension)
	if parts := figure.Parts(); len(parts) > 0 {
		a.Printf("\nIts parts, for --hide and --only: %s.\n", strings.Join(parts, ", "))
	}
	if own := figure.Parameters(); len(own) > 0 {
		a.Printf("\nIts own arguments and options:\n")
		printParameters(a, own)
	}
	a.Printf("\nFor the options of every recipe, such as --theme, --paper and --mark: puzzlepress draw --help\n")
}

func printParameters(a *console.Console, parameters []render.Parameter) {
	w := tabwriter.NewWriter(a.Stdout, 0, 0, 2, ' ', 0)
	for _, p := range parameters {
		fmt.Fprintf(w, "  %s %s\t%s\n", p.Name, p.Value, p.Help)
	}
	_ = w.Flush() // a.Stdout keeps its own error
}
