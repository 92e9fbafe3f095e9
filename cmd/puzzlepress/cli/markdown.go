package cli

import (
	"slices"

	"puzzlepress/internal/console"
	"puzzlepress/render"
)

// markdownCmd passes its words through, as draw does, since they are a recipe.
type markdownCmd struct {
	Words []string `arg:"" optional:"" name:"recipe" help:"The recipe of a sheet, and --template."`
}

const markdownHelp = `Usage: puzzlepress markdown RECIPE [--template]

Print the Markdown that a sheet is drawn from, in the recipe's language and with
the solvers' numbers filled in. --template prints the template that computes them;
save that as FILE.md.tmpl.

Example:

  puzzlepress markdown flip poster --lang de > mine.md
  puzzlepress draw sheet @mine.md -o mine.pdf
`

func (c *markdownCmd) Run(a *console.Console) error {
	if len(c.Words) == 0 || slices.Contains(c.Words, "--help") || slices.Contains(c.Words, "-h") {
		a.Printf("%s", markdownHelp)
		return nil
	}
	words := slices.DeleteFunc(slices.Clone(c.Words), func(word string) bool { return word == "--template" })
	recipe, base, err := drawRequest{recipe: words}.parse(a)
	if err != nil {
		return err
	}
	text, err := recipe.Markdown(a.Ctx, render.Source{ReadFile: readFrom(a, base)}, len(words) < len(c.Words))
	if err == nil {
		a.Printf("%s", text)
	}
	return err
}
