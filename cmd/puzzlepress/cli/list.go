package cli

import (
	"puzzlepress/internal/console"
	"puzzlepress/render"
	"puzzlepress/render/puzzles"
)

type listCmd struct {
	Games bool `help:"List only the built-in games."`
	JSON  bool `help:"Print JSON: the figures, or with --games the games."`
}

func (*listCmd) Help() string {
	return `Example:

  puzzlepress list --json`
}

type figureJSON struct {
	Figure   string   `json:"figure"`
	Summary  string   `json:"summary"`
	Example  string   `json:"example"`
	Animated bool     `json:"animated"`
	Parts    []string `json:"parts"`
	Styles   []string `json:"styles"`
}

func (c *listCmd) Run(a *console.Console) error {
	if c.Games {
		return c.listGames(a)
	}
	var figures []figureJSON
	for _, f := range render.Figures() {
		figures = append(figures, figureJSON{f.Name, f.Summary, f.Example, f.Animated, f.Parts(), f.Styles()})
	}
	if c.JSON {
		return console.PrintJSON(a, figures)
	}
	for _, f := range figures {
		if f.Animated {
			f.Summary += " (animates)"
		}
		a.Printf("%-17s %s\n%17s   %s\n", f.Figure, f.Summary, "", f.Example)
	}
	for _, f := range render.Widgets() {
		a.Printf("%-17s %s\n", f.Name, f.Summary)
	}
	a.Printf("\nDraw one with: puzzlepress draw %s -o figure.png\n\n", figures[0].Example)
	return c.listGames(a)
}

func (c *listCmd) listGames(a *console.Console) error {
	var games []console.Game
	for _, puzzle := range puzzles.All() {
		for _, command := range puzzle.Commands {
			if command.Games == nil {
				continue
			}
			more, err := command.Games()
			if err != nil {
				return err
			}
			games = append(games, more...)
			if c.JSON {
				continue
			}
			a.Printf("Games, for %s %s --game NAME:\n", command.Verb, puzzle.Name)
			for _, game := range more {
				a.Printf("  %-15s %s\n", game.Name, game.Summary)
			}
		}
	}
	if c.JSON {
		return console.PrintJSON(a, games)
	}
	return nil
}
