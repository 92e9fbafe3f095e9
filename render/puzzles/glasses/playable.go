package glasses

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"

	"puzzlepress/internal/message"
	"puzzlepress/render/puzzle"
	"puzzlepress/solvers/glasses"
)

const (
	// playableShelf is how many glasses stand side by side, which leaves each enough for a finger on a phone.
	playableShelf = 12
	// These are pixels, as in glasses-game.css. A tier is the height of a shelf, when it is alone and when there are more.
	width, loneTier, stackedTier, aroundShelves = 640, 136, 96, 48
)

//go:embed glasses.html
var markup string

// A round is a problem as glasses-game.js reads it.
type round struct {
	Start    [][]bool `json:"rows"`
	Flip     int      `json:"flip"`
	Adjacent bool     `json:"adjacent"`
}

// playWidget offers some problems, each with its label or "", and starts with the first.
func playWidget(s puzzle.Setting, problems []glasses.Problem, labels []string) (*puzzle.Widget, error) {
	view := struct {
		JSON               string
		Choices            []string
		Counts             []int
		Shelf, Tiers, Tier int
		Unnumbered, Flat   bool
	}{Shelf: playableShelf, Tier: loneTier, Unnumbered: s.Unnumbered, Flat: s.Flat}
	rounds, most := make([]round, len(problems)), playableShelf
	for i, p := range problems {
		if len(p.Start) > maxPlayableGlasses {
			return nil, fmt.Errorf("%d glasses are too many to play on a page; the limit is %d", len(p.Start), maxPlayableGlasses)
		} else if p.Flip == 0 && len(p.Start) > 1 {
			return nil, errors.New("a move that turns no glass leaves nothing to play")
		}
		label := ""
		if i < len(labels) {
			label = labels[i]
		}
		view.Choices = append(view.Choices, cmp.Or(label, s.Lang.Say("glasses.play.row", message.Int("number", i+1))))
		rounds[i], most = round{[][]bool{p.Start}, max(p.Flip, 1), p.Adjacent}, max(most, len(p.Start))
	}
	for n := range most {
		view.Counts = append(view.Counts, n+1)
	}
	view.Tiers = (most + playableShelf - 1) / playableShelf
	if view.Tiers > 1 {
		view.Tier = stackedTier
	}
	data, err := json.Marshal(rounds)
	if err != nil {
		return nil, err
	}
	view.JSON = string(data)
	widget, err := puzzle.NewWidget("glasses-game", markup, s.Lang, view)
	height := aroundShelves + view.Tiers*view.Tier + puzzle.ScoreHeight + puzzle.MessageHeight + 2*puzzle.ControlsHeight
	if len(problems) > 1 {
		height += puzzle.ChoicesHeight
	}
	widget.Size = puzzle.Size{Width: cmp.Or(s.Width, width), Phone: height, Desktop: height}
	return widget, err
}
