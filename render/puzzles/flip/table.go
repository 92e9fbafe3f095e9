package flip

import (
	"slices"
	"strconv"
	"strings"

	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/render/figure"
	"puzzlepress/render/puzzles/flip/arrange"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/flip"
)

const casePlace = "flip.place.case"

// Table is the bottom rows that chasing down can leave, and what to press for each.
type Table struct {
	Choice `embed:""`
	Layout string `enum:"panels,rows" default:"panels" placeholder:"panels|rows" help:"A panel for each case, or a row of two columns: the bottom row, and the buttons to press."`

	game  *flip.Game
	table []flip.TableEntry
	// row is the plan of the bottom row alone.
	row *arrange.Plan
}

// Parts implements figure.Parted.
func (*Table) Parts() figure.Parts {
	return figure.Parts{Elements: []string{boardsPart, figure.Numbers, labelsPart, figure.Notes}}
}

// Solve implements figure.Figure.
func (f *Table) Solve(in figure.Input) (err error) {
	f.game, err = f.NewGame(in.Word)
	if err != nil {
		return err
	}
	f.table, err = chaseTable(in.Ctx, f.game)
	if err != nil {
		return err
	}
	row, err := flip.NewGame(flip.Size{Rows: 1, Columns: f.game.Size().Columns}, flip.Rules{})
	if err == nil {
		f.row = arrange.Of(row)
	}
	return err
}

// Draw implements figure.Figure.
func (f *Table) Draw(c *figure.Context) (*figure.Drawing, error) {
	const mostSpelt = 31
	words := wordsOf(c, f.game, say(c, f.game, "flip.table.title"))
	words.Caption = ""
	if len(f.table) == 0 {
		words.Alt = say(c, f.game, "flip.table.none")
		return oneBoard(c, arrange.Of(f.game), f.game.Goal(), words, words.Alt), nil
	}
	var entries []string
	for _, entry := range f.table[:min(len(f.table), mostSpelt)] {
		entries = append(entries, c.Say("flip.table.entry", message.Text("row", entry.Row.String()), message.Text("presses", f.presses(c, entry))))
	}
	words.Alt = say(c, f.game, "flip.table.alt",
		message.Int("rows", len(f.table)), message.Text("list", strings.Join(entries, "; ")), message.Flag("whole", len(f.table) <= mostSpelt))
	note := c.Say("flip.table.how")
	if slices.ContainsFunc(f.table, func(e flip.TableEntry) bool { return slices.ContainsFunc(e.Steps, f.isDetour) }) {
		note = prose.Sentences(note, c.Say("flip.table.detour"))
	}
	p := newPlate(c, f.row, fit{side: 160, least: 22, most: 36, across: 2})
	lay := f.inPanels
	if f.Layout == "rows" {
		lay = f.inRows
	}
	return noted(c, words, keyed(c, lay(p), p.boardKeys()), note), nil
}

func (f *Table) inPanels(p *plate) *scene.Group {
	c, columns := p.c, columnNumbers(p)
	panel := func(row *scene.Group, text string, style figure.Style) *scene.Group {
		label := c.Paragraph(text, style, min(max(row.Width, 110), p.room), scene.Middle)
		return scene.Column(6, scene.Middle, scene.Column(2, scene.Middle, columns, p.shown(row)), c.Part(labelsPart, label))
	}
	panels := []*scene.Group{panel(p.board(f.game.Goal()), c.Say("flip.table.solved"), c.Muted(figure.Body)).Named(casePlace, "0")}
	for i, entry := range f.table {
		row := p.board(entry.Row)
		for _, column := range entry.Columns {
			put(row, p.ring, p.button(flip.Cell{Row: 1, Column: column}))
		}
		panels = append(panels, panel(row, f.presses(c, entry), c.Strong(figure.Body)).Named(casePlace, strconv.Itoa(i+1)))
	}
	return gallery(c, panels...)
}

// inRows gives each case a row. The order of its presses stands beside the buttons, or under them where the column is narrow.
func (f *Table) inRows(p *plate) *scene.Group {
	const orderWidth = 190
	c, width, gap, symbols := p.c, p.back.Width, gapOf(p.c), p.chosen()
	beside := c.Room(2*(width+gap)+orderWidth) == 2*(width+gap)+orderWidth
	cell := func(g *scene.Group) *scene.Group {
		if g.Empty() {
			return g
		}
		return g.In(max(width, g.Width), g.Height, scene.Middle, scene.Start)
	}
	head := func(id string) *scene.Group {
		title := c.Paragraph(c.Say(id), c.Strong(figure.Body), min(max(width, 150), p.room), scene.Middle)
		width = max(width, title.Width)
		return scene.Column(4, scene.Middle, c.Part(figure.Headings, title), columnNumbers(p))
	}
	left, right := head("flip.table.row"), head("flip.table.buttons")
	rows := []*scene.Group{c.Beside(gap, scene.End, cell(left), cell(right))}
	for i, entry := range f.table {
		buttons := p.shown(p.draw(func(button flip.Cell) int {
			if slices.Contains(entry.Columns, button.Column) {
				return 1
			}
			return 0
		}, symbols))
		row, order := cell(p.shown(p.board(entry.Row))), f.presses(c, entry)
		if beside {
			row = scene.Row(gap, scene.Middle, row, cell(buttons), c.Part(labelsPart, c.Paragraph(order, c.Ink(figure.Body), orderWidth, scene.Start)))
		} else {
			row = c.Beside(gap, scene.Start, row, cell(scene.Column(2, scene.Middle, buttons, c.Part(labelsPart, c.Paragraph(order, c.Ink(figure.Small), width, scene.Middle)))))
		}
		rows = append(rows, row.Named(casePlace, strconv.Itoa(i+1)))
	}
	return scene.Column(8, scene.Start, rows...)
}

func (f *Table) isDetour(step flip.Step) bool { return step.Press.Row < f.game.Size().Rows }

// presses says what to press for an entry, by columns, detours included.
func (f *Table) presses(c *figure.Context, entry flip.TableEntry) string {
	var columns []string
	for _, step := range entry.Steps {
		column := strconv.Itoa(step.Press.Column)
		if f.isDetour(step) {
			column = "↑" + column
		}
		columns = append(columns, column)
	}
	return c.Say("flip.table.presses", message.Int("count", len(columns)), message.Text("columns", strings.Join(columns, ", ")))
}
