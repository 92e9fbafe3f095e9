package flip

import (
	"slices"

	"puzzlepress/internal/message"
	"puzzlepress/render/figure"
	"puzzlepress/render/puzzles/flip/arrange"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/flip"
)

// Legend is a worksheet's example of one press, beside the keys. Where buttons follow no one rule, it shows each.
type Legend struct {
	Choice `embed:""`

	plan *arrange.Plan
}

// Parts implements figure.Parted.
func (*Legend) Parts() figure.Parts {
	return figure.Parts{Elements: []string{boardsPart, figure.Legend}}
}

// Solve implements figure.Figure.
func (f *Legend) Solve(in figure.Input) error {
	game, err := f.NewGame(in.Word)
	if err != nil {
		return err
	}
	if err := checkExercise(game); err != nil {
		return err
	}
	f.plan = arrange.Of(game)
	return nil
}

// exampleButton returns a button whose name shows that the row comes before the column, if the game has one.
func exampleButton(plan *arrange.Plan) flip.Cell {
	buttons := plan.MiddleFirst()
	return buttons[max(slices.IndexFunc(buttons, func(b flip.Cell) bool { return b.Row != b.Column }), 0)]
}

// Draw implements figure.Figure.
func (f *Legend) Draw(c *figure.Context) (*figure.Drawing, error) {
	const mostShown = 36
	c = c.Within(figure.WorksheetWidth)
	game := f.plan.Game
	p := newPlate(c.Within(min(300, (c.Column-40)/2)), f.plan, fit{side: 100, least: 10, most: 24})
	p.c = c
	words := figure.Words{Title: say(c, game, "flip.rule.title")}
	if buttons := game.Buttons(); ReachOf(game) == Own && len(buttons) <= mostShown {
		var panels []*scene.Group
		for _, button := range buttons {
			panels = append(panels, p.labelled(p.after(game.Blank(), button), p.label(sayButton(c.Lang, game, button), c.Ink(figure.Small))))
		}
		keys := legend(c, c.Column, scene.Start, slices.Concat(p.stateKeys(), p.pressKeys(), p.shapeKeys(), p.goalKeys()))
		words.Alt = c.Say("flip.sentence", message.Text("heading", words.Title))
		return &figure.Drawing{Words: words, Group: scene.Column(10, scene.Start, c.Flow(0, 12, 8, asBoards(panels)...), keys)}, nil
	}
	before, button := game.Blank(), exampleButton(f.plan)
	if game.Rules().Press == flip.PressLit {
		before = before.Toggle(button)
	}
	after, ringed := game.Apply(before, button), p.named(before)
	put(ringed, p.ring, p.button(button))
	boards := asBoards([]*scene.Group{ringed, p.named(after)})
	press := scene.Row(8, scene.Middle, boards[0], c.Line("→", c.Ink(figure.Heading)), boards[1])

	// The key shows the button just as the example does, lit or not.
	pressed := lamps(p.lampStyle, p.keyCell())[before.State(button)]
	if f.plan.Apart {
		pressed = keycap(p.lampStyle, p.keyCell())
	}
	pressedKey := p.key(c.Say("flip.key.pressed"), pressed, newMarks(p.lampStyle, p.keyCell()).ring)
	keys := legend(c, 340, scene.Start, slices.Concat(p.stateKeys(), []*scene.Group{pressedKey}, p.shapeKeys(), p.goalKeys()))
	words.Alt = c.Say("flip.rule.example", buttonArg(c, game, "button", button), message.Flag("lit", before.Count() > 0), message.Text("board", after.String()))
	return &figure.Drawing{Words: words, Group: c.Beside(figure.Gap, scene.Middle, c.Part(boardsPart, press), keys)}, nil
}
