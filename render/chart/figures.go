package chart

import (
	"cmp"
	"fmt"
	"strings"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
)

// Figures returns the charts of an author's own numbers.
func Figures() []figure.Entry {
	const powers = ` "n,n²,2ⁿ / 1,1,2 / 3,9,8 / 5,25,32 / 6,36,64 / 7,49,128"`
	return []figure.Entry{
		figure.List[barChart]("chart bars", "chart bars"+powers, "Your own numbers, from a CSV file, as bars"),
		figure.List[lineChart]("chart lines", `chart lines "n,10n,n² / 2,20,4 / 4,40,16 / 6,60,36 / 12,120,144 / 14,140,196"`, "The same as lines"),
	}
}

type barChart struct {
	Sheet    spreadsheet `embed:""`
	Sideways bool        `help:"Lay the bars on their sides even where they could stand."`
}

func (*barChart) Parts() figure.Parts { return figure.Parts{Elements: parts(partBars)} }

func (f *barChart) Solve(in figure.Input) error {
	t, err := f.Sheet.read(in, false)
	if err != nil {
		return err
	}
	if t.sideways = f.Sideways; len(t.labels)*len(t.series) > limit.ChartBars {
		return fmt.Errorf("the chart would have %s; the limit is %s, and chart lines takes more",
			prose.Count(len(t.labels)*len(t.series), "bar"), prose.Number(limit.ChartBars))
	}
	return nil
}

func (f *barChart) Draw(c *figure.Context) (*figure.Drawing, error) {
	t := f.Sheet.table
	d := t.drawing(c, "chart.bars", t.drawBars(c))
	if t.thin() && len(t.series) > 1 {
		d.Warnings = []string{"with so many rows the bars are too thin to tell the series apart; try chart lines"}
	}
	return d, nil
}

type lineChart struct {
	Sheet spreadsheet `embed:""`
}

func (*lineChart) Parts() figure.Parts { return figure.Parts{Elements: parts(partLines)} }

func (f *lineChart) Solve(in figure.Input) error {
	_, err := f.Sheet.read(in, true)
	return err
}

func (f *lineChart) Draw(c *figure.Context) (*figure.Drawing, error) {
	return f.Sheet.table.drawing(c, "chart.lines", f.Sheet.table.drawLines(c)), nil
}

func (t *table) drawing(c *figure.Context, kind string, g *scene.Group) *figure.Drawing {
	names := make([]string, len(t.series))
	for i, s := range t.series {
		names[i] = s.name
	}
	title := cmp.Or(t.valueTitle, c.Lang.List(names))
	if t.labelTitle != "" {
		title = c.Say("chart.by", message.Text("values", title), message.Text("labels", t.labelTitle))
	}
	alt := []string{c.Say(kind, message.Text("title", title), message.Flag("log", t.log))}
	for _, s := range t.series {
		alt = append(alt, t.describe(c, s, s.name))
	}
	return &figure.Drawing{Words: figure.Words{Alt: strings.Join(alt, " "), Title: title}, Group: g}
}
