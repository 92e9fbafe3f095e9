package glasses

import (
	"cmp"
	"fmt"
	"strconv"

	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
)

// resultPart is where a pupil writes how many moves it took, or ticks that it is impossible.
const resultPart = "result"

// Exercise is a row for a pupil, over blank rows to fill in; or else its answer.
type Exercise struct {
	Row                    string `arg:"" help:"A row such as 0110, where 1 is upside down; or @FILE."`
	Rule                   `embed:""`
	figure.ExerciseOptions `embed:""`

	// puzzle has no solution if there is none.
	puzzle Solved
}

// Parts implements figure.Parted.
func (*Exercise) Parts() figure.Parts {
	return figure.Parts{Elements: []string{figure.Blanks, resultPart}}
}

// Solve implements figure.Figure.
func (f *Exercise) Solve(in figure.Input) error {
	rows, err := readRows(in, []string{f.Row}, f.Rule, true)
	if err := cmp.Or(err, f.Check()); err != nil {
		return err
	}
	f.puzzle = rows[0]
	if len(f.puzzle.Start) > maxWorksheetGlasses {
		return fmt.Errorf("the row has %d glasses; the limit on a worksheet is %d", len(f.puzzle.Start), maxWorksheetGlasses)
	}
	return nil
}

// Draw implements figure.Figure.
func (f *Exercise) Draw(c *figure.Context) (*figure.Drawing, error) {
	draw := f.question
	if f.Answer {
		draw = f.answer
	}
	g, alt := draw(c)
	return &figure.Drawing{Group: g, Words: figure.Words{Title: c.Say("glasses.name"), Alt: f.Alt(c, alt)}}, nil
}

// rowAt draws a row of glasses at a pitch.
func rowAt(ware glassware, row []bool, pitch float64) *scene.Group {
	g := strip(ware.at[:], len(row), func(glass int) bool { return row[glass] }).Scaled(pitch / cellWidth)
	for i := range row {
		g.AddPlace(scene.Place{Kind: glassPlace, ID: strconv.Itoa(i + 1), Bare: true, Box: scene.BoxAt(pitch*float64(i), 0, pitch, g.Height)})
	}
	return g
}

// pitch returns the room for each glass: as much as is wanted, if the column has it.
func (f *Exercise) pitch(c *figure.Context, wanted float64) float64 {
	count := float64(len(f.puzzle.Start))
	return c.Room(wanted*count) / count
}

func (f *Exercise) question(c *figure.Context) (g *scene.Group, alt string) {
	s, pitch := f.puzzle, f.pitch(c, 27)
	boxes := scene.NewGroup(pitch*float64(len(s.Start)), scene.Round(1.52*pitch))
	for i := range s.Start {
		boxes.Stroke(scene.RoundRect(pitch*(float64(i)+0.07), 2, 0.86*pitch, boxes.Height-4, 0.15*pitch), c.Theme.Muted, 0.8)
	}
	blanks := cmp.Or(f.Blanks, mostMoves)
	if s.Solution != nil {
		blanks = max(blanks, s.Len())
	}
	rows := []*scene.Group{rowAt(newGlassware(c, len(s.Start)), s.Start, pitch)}
	for range blanks {
		rows = append(rows, c.Part(figure.Blanks, boxes))
	}
	tick, style := scene.NewGroup(13, 13), c.Ink(figure.Small)
	tick.Stroke(scene.Rect(1, 1, 11, 11), c.Theme.Ink, 1)
	result := figure.Rows(c.Room(figure.WorksheetWidth), 12, scene.Middle, c.Line(c.Say("glasses.worksheet.done"), style),
		scene.Row(4, scene.Middle, tick, c.Line(c.Say("glasses.worksheet.impossible"), style)))
	heading := f.Heading(c, 14, c.Say("glasses.worksheet.each", message.Int("flip", s.Flip)))
	g = scene.Column(6, scene.Start, heading, scene.Column(0, scene.Start, rows...), c.Part(resultPart, scene.Column(2, scene.Start, result...)))
	return g, prose.Sentences(describeRow(c, s.Start), rule(c, s.Problem))
}

func (f *Exercise) answer(c *figure.Context) (g *scene.Group, alt string) {
	s, pitch := f.puzzle, f.pitch(c, 20)
	ware, note := newGlassware(c, len(s.Start)), c.Say("glasses.worksheet.impossible")
	rows := []*scene.Group{rowAt(ware, s.Start, pitch)}
	if s.Solution == nil {
		alt = whyUnsolvable(c.Lang, s.Problem)
		rows = append(rows, scene.NewGroup(1, 4), c.Paragraph(alt, c.Ink(figure.Least), max(rows[0].Width, 140), scene.Start))
	} else {
		note, alt = c.Say("glasses.worksheet.moves", message.Int("moves", s.Len())), c.Say("glasses.needs", message.Int("moves", s.Len()))
		for move := range s.Len() {
			dots := scene.NewGroup(rows[0].Width, 7)
			for _, glass := range s.Turned(move) {
				dots.Fill(scene.Circle(scene.Pt(pitch*(float64(glass)-0.5), 4), 2), c.Theme.Ink)
			}
			rows = append(rows, dots, rowAt(ware, s.Row(move+1), pitch))
		}
	}
	g = scene.Column(4, scene.Start, f.Heading(c, 12, note), scene.Column(0, scene.Start, rows...))
	return g, prose.Sentences(describeRow(c, s.Start), alt)
}

// strokesPart is the three strokes that a pupil draws for a glass.
const strokesPart = "strokes"

// Legend is a worksheet's key: each glass beside the strokes that stand for it.
type Legend struct{}

// Parts implements figure.Parted.
func (*Legend) Parts() figure.Parts { return figure.Parts{Elements: []string{"glasses", strokesPart}} }

// Solve implements figure.Figure.
func (*Legend) Solve(figure.Input) error { return nil }

// Draw implements figure.Figure.
func (*Legend) Draw(c *figure.Context) (*figure.Drawing, error) {
	ware := newGlassware(c, 2)
	var keys []*scene.Group
	for i, id := range []string{"glasses.worksheet.upright", "glasses.worksheet.inverted"} {
		rim, base := 2+18*float64(i), 20-18*float64(i)
		strokes := scene.NewGroup(18, 22)
		strokes.Stroke(scene.Line(scene.Pt(1, rim), scene.Pt(4, base), scene.Pt(14, base), scene.Pt(17, rim)), c.Theme.Ink, 1.6)
		key := scene.Row(8, scene.Middle, c.Part("glasses", ware.at[i].Scaled(0.28)), c.Line(c.Say(id), c.Ink(14)), c.Part(strokesPart, strokes))
		keys = append(keys, key.Named(glassPlace, strconv.Itoa(i+1)))
	}
	words := figure.Words{Title: c.Say("glasses.name"), Alt: c.Say("glasses.worksheet.legend")}
	return &figure.Drawing{Words: words, Group: c.Beside(48, scene.Middle, keys...)}, nil
}
