package glasses

import (
	"cmp"
	"errors"
	"fmt"

	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
)

// Worksheet is puzzles with blank rows to fill in, and then their answers.
type Worksheet struct {
	Row          []string `arg:"" optional:"" sep:"none" help:"Your own rows to start from, such as 0110; or @FILE. With none, it chooses puzzles."`
	Flip         *int     `placeholder:"K" help:"Glasses turned by each move (default: it varies, or N-1 for your own rows)."`
	Adjacent     bool     `help:"A move turns only neighbours."`
	Count        *int     `placeholder:"N" help:"How many puzzles to choose (default 12)."`
	Seed         uint64   `default:"1" placeholder:"N" help:"Which choice of puzzles (default 1)."`
	figure.Pages `embed:""`

	// puzzles have no solution where there is none.
	puzzles []Solved
}

// Solve implements figure.Figure.
func (f *Worksheet) Solve(in figure.Input) (err error) {
	rule := Rule{Flip: f.Flip, Adjacent: f.Adjacent}
	if len(f.Row) == 0 {
		count := *cmp.Or(f.Count, new(12))
		if err = figure.CheckWorksheet(count); err == nil {
			f.puzzles, err = exercises(rule, count, f.Seed)
		}
		return err
	}
	if f.Count != nil {
		return errors.New("give your own rows or --count, not both")
	}
	if err = figure.CheckWorksheet(len(f.Row)); err == nil {
		f.puzzles, err = readRows(in, f.Row, rule, true)
	}
	for i, s := range f.puzzles {
		if len(s.Start) > maxWorksheetGlasses {
			return fmt.Errorf("row %d has %d glasses; the limit on a worksheet is %d", i+1, len(s.Start), maxWorksheetGlasses)
		}
	}
	return err
}

// Manuscript implements figure.Sheet.
func (f *Worksheet) Manuscript(c *figure.Context) (*figure.Manuscript, error) {
	// Every puzzle has as many blank rows, so that their number tells nothing.
	longest, blanks := mostGlasses, mostMoves
	for _, s := range f.puzzles {
		if longest = max(longest, len(s.Start)); s.Solution != nil {
			blanks = max(blanks, s.Len())
		}
	}
	w := figure.Worksheet{
		Title: c.Say("glasses.name"), Rule: c.Say("glasses.worksheet.rule", message.Flag("adjacent", f.Adjacent)),
		Reading: c.Say("glasses.worksheet.reading"), Question: c.Say("glasses.worksheet.question"), Legend: worksheetLegend,
		Across: 3 * mostGlasses / longest, AnswersAcross: 4 * mostGlasses / longest,
	}
	for i, s := range f.puzzles {
		e := exercise{s, i + 1}
		w.Puzzles = append(w.Puzzles, func(c *figure.Context) *figure.Drawing { return e.blank(c, figure.WorksheetCell(w.Across), blanks) })
		w.Answers = append(w.Answers, func(c *figure.Context) *figure.Drawing { return e.answer(c, figure.WorksheetCell(w.AnswersAcross)) })
	}
	return w.Manuscript(c, "glasses worksheet"), nil
}

type exercise struct {
	Solved
	number int
}

func (e exercise) heading(c *figure.Context, size float64, note string) *scene.Group {
	name := c.Line(c.Say("figure.worksheet.puzzle", message.Int("number", e.number)), c.Strong(size))
	return c.Beside(8, scene.Middle, name, c.Line(note, c.Ink(size)))
}

// rowAt draws a row of glasses at a pitch.
func rowAt(ware glassware, row []bool, pitch float64) *scene.Group {
	return strip(ware.at[:], len(row), func(glass int) bool { return row[glass] }).Scaled(pitch / cellWidth)
}

func (e exercise) blank(c *figure.Context, width float64, blanks int) *figure.Drawing {
	const pitch, height = 27, 41
	boxes := scene.NewGroup(pitch*float64(len(e.Start)), height)
	for i := range e.Start {
		boxes.Stroke(scene.RoundRect(pitch*float64(i)+2, 2, pitch-4, height-4, 4), c.Theme.Muted, 0.8)
	}
	rows := []*scene.Group{rowAt(newGlassware(c, len(e.Start)), e.Start, pitch)}
	for range blanks {
		rows = append(rows, boxes)
	}
	tick := scene.NewGroup(13, 13)
	tick.Stroke(scene.Rect(1, 1, 11, 11), c.Theme.Ink, 1)
	style := c.Ink(figure.Small)
	result := scene.Row(12, scene.Middle, c.Line(c.Say("glasses.worksheet.done"), style),
		scene.Row(4, scene.Middle, tick, c.Line(c.Say("glasses.worksheet.impossible"), style)))
	g := scene.Column(6, scene.Start, e.heading(c, 14, c.Say("glasses.worksheet.each", message.Int("flip", e.Flip))), scene.Column(0, scene.Start, rows...), result)
	return &figure.Drawing{Group: g.In(max(width, g.Width), g.Height, scene.Start, scene.Start), Words: figure.Words{Alt: prose.Sentences(describeRow(c, e.Start), rule(c, e.Problem))}}
}

func (e exercise) answer(c *figure.Context, width float64) *figure.Drawing {
	const pitch = 20
	ware, note := newGlassware(c, len(e.Start)), c.Say("glasses.worksheet.impossible")
	rows := []*scene.Group{rowAt(ware, e.Start, pitch)}
	if e.Solution == nil {
		rows = append(rows, scene.NewGroup(1, 4), c.Paragraph(whyUnsolvable(c.Lang, e.Problem), c.Ink(figure.Least), width, scene.Start))
	} else {
		note = c.Say("glasses.worksheet.moves", message.Int("moves", e.Len()))
		for move := range e.Len() {
			dots := scene.NewGroup(rows[0].Width, 7)
			for _, glass := range e.Turned(move) {
				dots.Fill(scene.Circle(scene.Pt(pitch*(float64(glass)-0.5), 4), 2), c.Theme.Ink)
			}
			rows = append(rows, dots, rowAt(ware, e.Row(move+1), pitch))
		}
	}
	g := scene.Column(4, scene.Start, e.heading(c, 12, note), scene.Column(0, scene.Start, rows...))
	return &figure.Drawing{Group: g.In(max(width, g.Width), g.Height, scene.Start, scene.Start), Words: figure.Words{Alt: note}}
}

// worksheetLegend shows each glass beside the three strokes that a pupil draws for it.
func worksheetLegend(c *figure.Context) *figure.Drawing {
	ware := newGlassware(c, 2)
	var keys []*scene.Group
	for i, id := range []string{"glasses.worksheet.upright", "glasses.worksheet.inverted"} {
		rim, base := 2+18*float64(i), 20-18*float64(i)
		strokes := scene.NewGroup(18, 22)
		strokes.Stroke(scene.Line(scene.Pt(1, rim), scene.Pt(4, base), scene.Pt(14, base), scene.Pt(17, rim)), c.Theme.Ink, 1.6)
		keys = append(keys, scene.Row(8, scene.Middle, ware.at[i].Scaled(0.28), c.Line(c.Say(id), c.Ink(14)), strokes))
	}
	return &figure.Drawing{Group: c.Beside(48, scene.Middle, keys...)}
}
