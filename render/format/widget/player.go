package widget

import (
	_ "embed"
	"fmt"
	"html/template"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/render/puzzle"
)

//go:embed player.html
var playerMarkup string

// A Player steps through a sequence.
type Player struct {
	// Slides are a <picture> before the first step, and one after each.
	Slides []template.HTML
	// First is the slide that it opens at.
	First int
	// OverFigure says that it takes the place of a figure with every step, which a link brings back.
	OverFigure bool
}

// Steps is the length of the sequence.
func (p Player) Steps() int { return len(p.Slides) - 1 }

// Widget returns the player in a language.
func (p Player) Widget(lang message.Language) (*puzzle.Widget, error) {
	return puzzle.NewWidget("player", playerMarkup, lang, p)
}

// CheckSteps refuses a sequence that is too long for a player.
func CheckSteps(steps int) error {
	if steps > limit.PlayerSteps {
		return fmt.Errorf("this sequence has %s steps; the limit for a player is %s, so choose some with --steps", prose.Number(steps), prose.Number(limit.PlayerSteps))
	}
	return nil
}
