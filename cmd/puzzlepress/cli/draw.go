package cli

import (
	"errors"
	"fmt"
	"io"

	"puzzlepress/internal/atomicfile"
	"puzzlepress/internal/console"
	"puzzlepress/render"
)

// drawCmd is read by hand and not by kong, since all but its own few flags belong to the recipe.
type drawCmd struct {
	Words []string `arg:"" optional:"" name:"recipe" help:"The recipe, and -o FILE."`
}

func (c *drawCmd) Run(a *console.Console) error {
	request, err := readDrawRequest(c.Words)
	if err != nil {
		return err
	}
	if request.help || len(c.Words) == 0 {
		printDrawHelp(a, request.recipe)
		return nil
	}
	if err := request.checkOutputs(); err != nil {
		return err
	}
	recipe, base, err := request.parse(a)
	if err != nil {
		return err
	}
	if recipe.Has("--paper") {
		collectAt(posterGrowth) // a large board's solver can outweigh its picture
	}
	// Every file is checked and laid out before any is written.
	pictures := make([]*render.Picture, len(request.outputs))
	for i, output := range request.outputs {
		pictures[i], err = layOut(a, recipe, base, output)
		if errors.Is(err, render.ErrUnsolvable) {
			fmt.Fprintln(a.Stderr, "puzzlepress:", err)
			return console.ErrAnswerNo
		} else if err != nil {
			return err
		}
	}
	if err := request.mayReplace(a); err != nil {
		return err
	}
	for i, picture := range pictures {
		if err := write(a, picture, request.outputs[i]); err != nil {
			return err
		}
	}
	return nil
}

func write(a *console.Console, picture *render.Picture, output string) error {
	for _, warning := range picture.Warnings {
		a.Warn(output + ": " + warning)
	}
	if int64(picture.Width)*int64(picture.Height) > posterPixels {
		collectAt(posterGrowth)
	} else {
		collectAt(usualGrowth)
	}
	status := a.StartProgress("Drawing " + output)
	err := atomicfile.Write(output, func(w io.Writer) error { return picture.Write(a.Ctx, w, status.Percent("Drawing "+output)) })
	status.Finish()
	if err != nil {
		return err
	}
	heights := ""
	if picture.PhoneHeight > 0 {
		heights = fmt.Sprintf("  (%d px high on a phone, %d on a desktop)", picture.PhoneHeight, picture.DesktopHeight)
	}
	a.Printf("%s  %d×%d%s\n", output, picture.Width, picture.Height, heights)
	return nil
}

func layOut(a *console.Console, recipe *render.Recipe, base string, output string) (*render.Picture, error) {
	format, err := render.FormatOf(output)
	if err == nil {
		err = atomicfile.Check(output)
	}
	if err != nil {
		return nil, err
	}
	status := a.StartProgress("Solving")
	defer status.Finish()
	return recipe.Draw(a.Ctx, format, filesFor(a, base, output))
}
