package auzzle

import (
	"fmt"
	"strings"

	"puzzlepress/render/figure"
	"puzzlepress/render/format/svg"
	"puzzlepress/render/format/widget"
	"puzzlepress/render/puzzle"
	"puzzlepress/render/scene"
	"puzzlepress/render/theme"
	"puzzlepress/solvers/auzzle"
)

// movePictures returns the stylesheet of the barrel at rest, and then in each move.
func movePictures(s puzzle.Setting, pieces *auzzle.Puzzle) (puzzle.Script, error) {
	return pictures(s, ".coach .drum", func(c *figure.Context) []*scene.Group {
		held := Hold(c, pieces)
		return append([]*scene.Group{held.Body}, held.Moves...)
	})
}

// heldPictures returns the stylesheet of the barrel's layers: its body, and then each pair of magnets out and in.
func heldPictures(s puzzle.Setting, pieces *auzzle.Puzzle) (puzzle.Script, error) {
	return pictures(s, fmt.Sprintf(`.coach[data-bits="%d"] .columns`, pieces.Bits()), func(c *figure.Context) []*scene.Group {
		held := Hold(c, pieces)
		all := []*scene.Group{held.Body}
		for _, column := range held.Columns {
			for _, pair := range column {
				all = append(all, pair.Out, pair.In)
			}
		}
		return all
	})
}

// pictures sets drawings side by side in one SVG, where they share their symbols, and gives it to coach.css.
func pictures(s puzzle.Setting, selector string, draw func(*figure.Context) []*scene.Group) (puzzle.Script, error) {
	rule := func(t theme.Theme) (string, error) {
		t.Background = t.Panel // the coach's own, which shadows fade into
		cells := draw(&figure.Context{Theme: t, Lang: s.Lang})
		var ink scene.Box
		for _, cell := range cells {
			ink = ink.Union(cell.Bounds())
		}
		ink = ink.Grow(2)
		width, height := scene.Ceil(ink.Size().X), scene.Ceil(ink.Size().Y)
		strip := scene.NewGroup(width*float64(len(cells)), height)
		for i, cell := range cells {
			strip.Place(cell, width*float64(i)-ink.Min.X, -ink.Min.Y)
		}
		var text strings.Builder
		err := svg.Write(s.Ctx, &text, &scene.Scene{Root: strip}, scene.Output{Width: int(strip.Width), Height: int(height), Scale: 1, Progress: func(int, int) {}})
		address := strings.NewReplacer(`"`, "'", "\n", "", "#", "%23", "<", "%3C", "%", "%25").Replace(text.String())
		return fmt.Sprintf("%s { --cells: %d; --shape: %.3f; --art: url(\"data:image/svg+xml,%s\"); }\n", selector, len(cells), width/height, address), err
	}
	light, err := rule(s.Light)
	if err != nil {
		return puzzle.Script{}, err
	}
	dark, err := rule(s.Dark)
	if dark != light {
		light += "@media screen and (prefers-color-scheme: dark) {\n" + dark + "}\n"
	}
	return puzzle.Script{Name: widget.Named("auzzle-pictures", []byte(light), ".css"), Contents: []byte(light)}, err
}
