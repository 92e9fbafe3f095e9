package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"puzzlepress/internal/console"
	"puzzlepress/internal/words"
	"puzzlepress/render"
	"puzzlepress/render/format"
)

// drawRequest is the command line of `draw`, sorted into its own flags and the recipe's words.
type drawRequest struct {
	recipe  []string
	outputs []string
	from    string
	force   bool
	help    bool
}

func readDrawRequest(args []string) (drawRequest, error) {
	var r drawRequest
	for i := 0; i < len(args); i++ {
		name, value, joined := strings.Cut(args[i], "=")
		switch name {
		case "-h", "--help":
			r.help = true
		case "--force":
			if joined {
				return r, errors.New("--force takes no value")
			}
			r.force = true
		case "-o", "--output", "--from":
			if !joined && i+1 < len(args) && !strings.HasPrefix(args[i+1], "--") {
				i++
				value = args[i]
			}
			if value == "" {
				return r, fmt.Errorf("%s needs a file name", name)
			}
			if name == "--from" {
				r.from = value
			} else {
				r.outputs = append(r.outputs, value)
			}
		case "--out", "-out", "-output", "--o":
			return r, fmt.Errorf("unknown option %s; name the file to write with -o FILE", name)
		default:
			word := args[i]
			if words.TakesText(word) && i+1 < len(args) && !strings.HasPrefix(args[i+1], "--") && args[i+1] != "-o" {
				i++
				word += "=" + args[i] // so that "-" or "-h" stays text
			}
			r.recipe = append(r.recipe, word)
		}
	}
	return r, nil
}

// checkOutputs comes before the recipe is read, to which a file name with no -o is only a stray word.
func (r drawRequest) checkOutputs() error {
	if len(r.outputs) > 0 {
		return nil
	}
	example := "figure.png"
	for _, word := range r.recipe {
		if _, err := render.FormatOf(word); err == nil {
			example = word
		}
	}
	return fmt.Errorf("name the file to write with -o FILE, as in -o %s", example)
}

// mayReplace comes after the layout, when all the inputs are known.
func (r drawRequest) mayReplace(a *console.Console) error {
	var refusals []error
	for _, output := range r.outputs {
		old := format.OldFileAt(output)
		old.Inputs = a.Inputs()
		_, err := format.MayReplace(a.Ctx, old, r.force)
		refusals = append(refusals, err)
	}
	return errors.Join(refusals...)
}

// parse also returns the folder that the recipe's files are found from: the
// working folder, or the one that an old image's recipe was written in.
func (r drawRequest) parse(a *console.Console) (recipe *render.Recipe, base string, err error) {
	// The image keeps the board itself, as standard input will not be there to read again.
	if i := slices.Index(r.recipe, "-"); i >= 0 {
		r.recipe[i], _, err = a.Input("-")
		if err != nil {
			return nil, "", err
		}
	}
	switch {
	case r.from != "":
		return r.parseFromImage(a)
	case len(r.recipe) > 0 && strings.Contains(r.recipe[0], " "): // the recipe was quoted whole
		recipe, err = render.Parse(r.recipe[0])
		if err == nil {
			recipe, err = recipe.With(r.recipe[1:]...)
		}
	default:
		recipe, err = render.ParseWords(r.recipe)
	}
	return recipe, ".", err
}
