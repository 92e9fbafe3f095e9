package flip

import (
	"slices"
	"strings"

	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/flip"
)

// Worksheet is boards in rising order with room to write, and then their answers.
type Worksheet struct {
	Board        []string `arg:"" optional:"" sep:"none" help:"Your own boards, or @FILE with any number of them. With none, it generates boards."`
	BoardOptions `embed:""`
	Presses      Lengths `placeholder:"N|A-B" help:"The length of the shortest solutions, or a range to rise through (default 2-7)."`
	Count        *int    `placeholder:"N" help:"How many boards to generate (default 12)."`
	figure.Pages `embed:""`

	exercises []exercise
}

// Manuscript implements figure.Sheet.
func (f *Worksheet) Manuscript(c *figure.Context) (*figure.Manuscript, error) {
	first, widest, longest := f.exercises[0], 1.0, 0
	for _, e := range f.exercises {
		widest, longest = max(widest, e.plan.Width), max(longest, len(e.presses))
	}
	// If one board has no solution, the lengths of the others would give it away.
	doubt := slices.ContainsFunc(f.exercises, func(e exercise) bool { return e.solution == nil })
	title := gameName(c.Lang, first.game)
	if slices.ContainsFunc(f.exercises, func(e exercise) bool { return e.game.Size() != first.game.Size() }) {
		title = c.Say("flip.worksheet.title")
	}
	task := c.Say("flip.worksheet.task", message.Text("button", sayButton(c.Lang, first.game, first.example())),
		message.Flag("rows", !first.plan.Free() && !first.plan.Apart && ReachOf(first.game) != Own), message.Flag("doubt", doubt))
	across := min(max(int(24/widest), 1), 3)
	w := figure.Worksheet{
		Title: title, Rule: prose.Sentences(sayRule(c.Lang, first.game), task), Legend: first.legend,
		Question: c.Say("flip.worksheet.question"), Reading: c.Say("flip.worksheet.reading"), Across: across, AnswersAcross: across,
	}
	if first.game.States() == 2 && widest <= 5 && longest <= 10 {
		w.AnswersAcross = 4
	}
	for i, e := range f.exercises {
		w.Puzzles = append(w.Puzzles, func(c *figure.Context) *figure.Drawing {
			return e.blank(c.Within(figure.WorksheetCell(w.Across)), i+1, min(2+longest/4, 8), !doubt)
		})
		w.Answers = append(w.Answers, func(c *figure.Context) *figure.Drawing {
			return e.answer(c.Within(figure.WorksheetCell(w.AnswersAcross)), i+1)
		})
	}
	return w.Manuscript(c, "flip worksheet"), nil
}

// example returns a button whose name shows that the row comes before the column, if the game has one.
func (e exercise) example() flip.Cell {
	buttons := e.plan.MiddleFirst()
	return buttons[max(slices.IndexFunc(buttons, func(b flip.Cell) bool { return b.Row != b.Column }), 0)]
}

// legend shows what one press changes, beside the keys. Where buttons follow no one rule, it shows each.
func (e exercise) legend(c *figure.Context) *figure.Drawing {
	const mostShown = 36
	p := newPlate(c.Within(300), e.plan, fit{side: 85, least: 10, most: 24})
	if buttons := e.game.Buttons(); ReachOf(e.game) == Own && len(buttons) <= mostShown {
		var panels []*scene.Group
		for _, button := range buttons {
			panels = append(panels, p.labelled(p.after(e.game.Blank(), button), p.label(sayButton(c.Lang, e.game, button), c.Ink(figure.Small))))
		}
		keys := slices.Concat(p.stateKeys(), p.pressKeys(), p.shapeKeys(), p.goalKeys())
		page := c.Within(figure.WorksheetCell(1))
		return &figure.Drawing{Group: scene.Column(10, scene.Start, page.Flow(0, 12, 8, panels...), legend(page, page.Column, scene.Start, keys))}
	}
	before, button := e.game.Blank(), e.example()
	if e.game.Rules().Press == flip.PressLit {
		before = before.Toggle(button)
	}
	ringed := p.named(before)
	put(ringed, p.ring, p.button(button))
	press := scene.Row(8, scene.Middle, ringed, c.Line("→", c.Ink(figure.Heading)), p.named(e.game.Apply(before, button)))
	keys := slices.Concat(p.stateKeys(), []*scene.Group{p.key(c.Say("flip.key.pressed"), newMarks(p.lampStyle, p.keyCell()).ring)}, p.shapeKeys(), p.goalKeys())
	return &figure.Drawing{Group: c.Within(figure.WorksheetCell(1)).Beside(figure.Gap, scene.Middle, press, legend(c, 340, scene.Start, keys))}
}

func numberedCard(c *figure.Context, number int, note string, body ...*scene.Group) *scene.Group {
	name := c.Line(c.Say("figure.worksheet.puzzle", message.Int("number", number)), c.Strong(14))
	heading := scene.Row(8, scene.Middle, name, c.Line(note, c.Ink(14)))
	if heading.Width > c.Column {
		heading = scene.Column(0, scene.Start, name, c.Paragraph(note, c.Ink(14), c.Column, scene.Start))
	}
	g := scene.Column(6, scene.Start, append([]*scene.Group{heading}, body...)...)
	return g.In(max(c.Column, g.Width), g.Height, scene.Start, scene.Start)
}

func (e exercise) length(c *figure.Context) string {
	return c.Say("flip.presses", message.Int("presses", len(e.presses)))
}

func (e exercise) blank(c *figure.Context, number, lines int, told bool) *figure.Drawing {
	const pitch = 27
	room, note := scene.NewGroup(c.Column, pitch*float64(lines)+6), ""
	for line := range lines {
		room.Fill(scene.Rect(0, pitch*float64(line+1), room.Width, 0.7), c.Theme.Muted)
	}
	if told {
		note = e.length(c)
	}
	p := newPlate(c, e.plan, fit{side: c.Column, least: 10, most: 34, numbered: true})
	return &figure.Drawing{Group: numberedCard(c, number, note, p.named(e.boards[0]), room), Words: figure.Words{Alt: sayBoard(c.Lang, e.game, e.boards[0], "it")}}
}

func (e exercise) answer(c *figure.Context, number int) *figure.Drawing {
	p := newPlate(c, e.plan, fit{side: c.Column, least: 10, most: 34})
	if e.solution == nil {
		note := c.Say("flip.worksheet.impossible")
		return &figure.Drawing{Group: numberedCard(c, number, note, p.named(e.boards[0])), Words: figure.Words{Alt: note}}
	}
	names := make([]string, len(e.presses))
	for i, press := range e.presses {
		names[i] = strings.ReplaceAll(sayButton(c.Lang, e.game, press), " ", "\u00a0")
	}
	list := strings.Join(names, c.Say("language.comma"))
	if !e.solution.Optimal() {
		list += "\n" + c.Say("flip.worksheet.unproved")
	}
	// Numbers read best on a blank board, and the puzzle has the lights.
	board, _ := e.turns(p, e.game.Blank(), 0, len(e.presses))
	g := numberedCard(c, number, e.length(c), board, c.Paragraph(list, c.Ink(figure.Small), c.Column, scene.Start))
	return &figure.Drawing{Group: g, Words: figure.Words{Alt: list}}
}
