// Package puzzle says what a puzzle is to the rest of the program, which knows none by name.
package puzzle

import (
	"cmp"
	"html/template"
	"io/fs"
	"strings"

	"puzzlepress/internal/console"
	"puzzlepress/internal/message"
	"puzzlepress/render/figure"
	"puzzlepress/render/theme"
)

// A Definition is all that a puzzle offers.
type Definition struct {
	// Name follows a verb in its commands, and starts its recipes.
	Name     string
	Commands []console.Command
	// Figures are named and exemplified without the puzzle's name.
	Figures []figure.Entry
	// Colors are those that a theme file may set.
	Colors []theme.Swatch
	// Messages holds messages/en.yaml and its translations. Their ids start with the puzzle's name.
	Messages fs.FS
	// Funcs returns the template functions for one page. Each returns a result and an error.
	// The exported fields of those results are promises, listed in docs/template-functions.md.
	Funcs func(Page) template.FuncMap
	// Widgets are the template functions that put something to play with on a page.
	Widgets map[string]WidgetFunc
}

// Introduce gives a figure's words the name of its puzzle and a sentence on what that is, unless it has its own.
func Introduce(words *figure.Words, entry figure.Entry, lang message.Language) {
	id := "poster." + strings.Fields(entry.Name)[0]
	if len(message.IDs(id+".about")) > 0 {
		words.Puzzle, words.About = cmp.Or(words.Puzzle, lang.Say(id+".name")), cmp.Or(words.About, lang.Say(id+".about"))
	}
}

// A Page is what template functions may know of the page or the sheet that calls them.
type Page struct {
	figure.Input
	Lang message.Language
}
