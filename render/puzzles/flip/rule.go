package flip

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/render/figure"
	"puzzlepress/render/puzzles/flip/arrange"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/flip"
)

// Rule is what a press toggles: for a few unlike buttons, or for each where they follow no one rule.
type Rule struct {
	Choice `embed:""`

	game    *flip.Game
	plan    *arrange.Plan
	buttons []flip.Cell
	// own says that the buttons which are shown do not stand for the others.
	own bool
}

// Parts implements figure.Parted.
func (*Rule) Parts() figure.Parts {
	return figure.Parts{Elements: []string{boardsPart, labelsPart, figure.Legend, figure.Notes}}
}

// Solve implements figure.Figure.
func (f *Rule) Solve(in figure.Input) (err error) {
	const mostShown = 36
	f.game, err = f.NewGame(in.Word)
	if err != nil {
		return err
	}
	if err := checkSteps(f.game); err != nil {
		return err
	}
	f.plan, f.buttons = arrange.Of(f.game), f.game.Buttons()
	f.own = ReachOf(f.game) == Own
	if !f.own || len(f.buttons) > mostShown || f.plan.Kind == flip.CubeNet {
		f.buttons = unlikeButtons(f.plan)
	}
	return nil
}

// unlikeButtons picks a few buttons that differ in how many lights they toggle, or in how many of those lie over an edge.
func unlikeButtons(plan *arrange.Plan) []flip.Cell {
	const most = 4
	type kind struct{ toggled, beyond int }
	kinds := map[kind]flip.Cell{}
	for _, button := range plan.MiddleFirst() {
		toggled := plan.Game.Toggles(button)
		k := kind{toggled: len(toggled)}
		for _, light := range toggled {
			if overAnEdge(plan, button, light) {
				k.beyond++
			}
		}
		if _, seen := kinds[k]; !seen {
			kinds[k] = button
		}
	}
	order := slices.SortedFunc(maps.Keys(kinds), func(a, b kind) int { return cmp.Or(b.toggled-a.toggled, a.beyond-b.beyond) })
	if len(order) > most {
		order = append(order[:most-1], order[len(order)-1])
	}
	buttons := make([]flip.Cell, len(order))
	for i, k := range order {
		buttons[i] = kinds[k]
	}
	return buttons
}

// overAnEdge reports whether a light lies on another face of a cube than a button, or round a joined edge from it.
func overAnEdge(plan *arrange.Plan, button, light flip.Cell) bool {
	if plan.Kind == flip.CubeNet {
		side := plan.Faces[0].Side
		return (light.Row-1)/side != (button.Row-1)/side || (light.Column-1)/side != (button.Column-1)/side
	}
	from, to := plan.Button(button), plan.Light(light)
	return (plan.WrapsAcross || plan.WrapsDown) && (math.Abs(from.X-to.X) > plan.Width/2 || math.Abs(from.Y-to.Y) > plan.Height/2)
}

// Draw implements figure.Figure.
func (f *Rule) Draw(c *figure.Context) (*figure.Drawing, error) {
	const mostButtonsSpelt = 16
	game, p := f.game, galleryPlate(c, f.plan, len(f.buttons))
	note := sayPress(c.Lang, game)
	if buttons := countButtons(game); f.own && len(f.buttons) < buttons {
		note = prose.Sentences(note, c.Say("flip.rule.some", message.Int("shown", len(f.buttons)), message.Int("buttons", buttons)))
	}
	muted := c.Muted(figure.Body)
	if narrow(c) {
		muted.Size = figure.Small
	}
	var panels []*scene.Group
	alt := []string{c.Say("flip.sentence", message.Text("heading", say(c, game, "flip.rule.title"))), note}
	for i, button := range f.buttons {
		toggles := c.Say("flip.rule.toggles", message.Int("lights", len(game.Toggles(button))))
		before := game.Blank()
		barred := !game.Legal(before, button)
		if barred {
			before = before.Toggle(button)
		}
		panels = append(panels, p.labelled(p.after(before, button),
			p.label(sayButton(c.Lang, game, button), c.Strong(figure.Body)), p.label(toggles, muted)))
		if i < mostButtonsSpelt && countLights(game) <= mostSpelt {
			alt = append(alt, c.Say("flip.rule.example", buttonArg(c, game, "button", button), message.Flag("lit", barred),
				message.Text("board", game.Apply(before, button).String())))
		}
	}
	words := wordsOf(c, game, say(c, game, "flip.rule.title"), alt...)
	words.Caption = say(c, game, "flip.rule.goal")
	return noted(c, words, keyed(c, gallery(c, asBoards(panels)...), p.pressKeys(), p.boardKeys()), note), nil
}
