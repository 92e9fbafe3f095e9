package render

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"puzzlepress/internal/prose"
	"puzzlepress/internal/words"
	"puzzlepress/render/figure"
	"puzzlepress/render/paper"
	"puzzlepress/render/puzzles"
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
	return parameters(words.GrammarOf(f.fields))
}

// Parts lists what the figure is made of, for --hide and --only.
func (f Figure) Parts() []string { return append([]string{}, figure.PartsOf(f.fields).Names()...) }

// Styles lists the designs that --style gives the figure. The first is the default, but for a sheet that names another.
func (Figure) Styles() []string { return paper.Styles() }

// CommonParameters lists the options that every recipe takes.
func CommonParameters() []Parameter { return parameters(words.GrammarOf(new(options))) }

func parameters(grammar *words.Grammar) []Parameter {
	var all []Parameter
	for _, arg := range grammar.Arguments {
		name := strings.ToUpper(arg.Name)
		if arg.Repeats {
			name += "…"
		}
		if !arg.Required {
			name = "[" + name + "]"
		}
		all = append(all, Parameter{Name: name, Help: arg.Help})
	}
	for _, option := range grammar.Options {
		all = append(all, Parameter{Name: "--" + option.Name, Value: option.Placeholder, Help: option.Help})
	}
	return all
}

// lookUp returns the figure that a recipe's first words name.
func lookUp(all []string) (figure.Entry, error) {
	if len(all) == 0 {
		return figure.Entry{}, errors.New(`the recipe is empty; name a figure, as in "glasses pyramid 10"`)
	}
	puzzle, name := strings.ToLower(all[0]), ""
	if len(all) > 1 {
		name = strings.ToLower(all[1])
	}
	if puzzle == "draw" || puzzle == "puzzlepress" {
		return figure.Entry{}, errors.New(`a recipe is only the words after "puzzlepress draw", as in "glasses pyramid 10"`)
	}
	var subjects, names, meant []string
	for _, entry := range puzzles.Figures() {
		p, n, _ := strings.Cut(entry.Name, " ")
		switch {
		case p == puzzle && (n == name || n == ""):
			return entry, nil
		case p == puzzle:
			names = append(names, n)
		case n == puzzle:
			meant = append(meant, strconv.Quote(entry.Name))
		}
		subjects = append(subjects, p)
	}
	switch {
	case names == nil && meant != nil:
		return figure.Entry{}, fmt.Errorf("name the puzzle first: %s", prose.List(meant, "or"))
	case names == nil:
		return figure.Entry{}, unknown("puzzle", all[0], slices.Compact(subjects))
	case name == "":
		return figure.Entry{}, fmt.Errorf("name a figure of %s: %s", puzzle, prose.List(names, "or"))
	}
	return figure.Entry{}, unknown(puzzle+" figure", all[1], names)
}

func unknown(kind, name string, known []string) error {
	if looksLikeOption(name) {
		return fmt.Errorf(`name the figure before %s, as in "glasses pyramid 10 --theme dark"`, name)
	}
	return fmt.Errorf("unknown %s %q%s", kind, name, prose.Expected(name, known))
}
