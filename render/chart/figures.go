package chart

import (
	"cmp"
	"fmt"
	"strconv"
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
	File     spreadsheet `embed:""`
	Sideways bool        `help:"Lay the bars on their sides even where they could stand."`
}

func (*barChart) Parts() figure.Parts { return figure.Parts{Elements: parts(partBars)} }

func (f *barChart) Solve(in figure.Input) error {
	if err := f.File.read(in, false); err != nil {
		return err
	}
	t := f.File.table
	t.sideways = f.Sideways
	if count := len(t.labels) * len(t.series); count > limit.ChartBars {
		return fmt.Errorf("the chart would have %s; the limit is %s, and chart lines takes more", prose.Count(count, "bar"), prose.Number(limit.ChartBars))
	}
	return nil
}

func (f *barChart) Draw(c *figure.Context) (*figure.Drawing, error) {
	t, err := f.File.tableFor(c)
	if err != nil {
		return nil, err
	}
	d := t.drawing(c, "chart.bars", t.drawBars(c))
	if len(t.series) > 1 && (t.thin() || t.numbered() && len(t.labels) > longestLadder && len(t.labels)*len(t.series) > 2*mostNumberedRows) {
		d.Warnings = []string{"with so many rows the bars are too thin to tell the series apart; try chart lines"}
	}
	return d, nil
}

func (f *barChart) Subject(c *figure.Context) figure.Subject {
	return f.File.table.subject(c, partBars)
}

func (f *barChart) Abridged(figure.Input) []string { return f.File.drawnWords }

type lineChart struct {
	File spreadsheet `embed:""`
}

func (*lineChart) Parts() figure.Parts { return figure.Parts{Elements: parts(partLines)} }

func (f *lineChart) Solve(in figure.Input) error { return f.File.read(in, true) }

func (f *lineChart) Draw(c *figure.Context) (*figure.Drawing, error) {
	t, err := f.File.tableFor(c)
	if err != nil {
		return nil, err
	}
	return t.drawing(c, "chart.lines", t.drawLines(c)), nil
}

func (f *lineChart) Subject(c *figure.Context) figure.Subject {
	return f.File.table.subject(c, partLines)
}

func (f *lineChart) Abridged(figure.Input) []string { return f.File.drawnWords }

// subject needs the values, the labels and every name. With a name hidden, the series go by their numbers.
func (t *table) subject(c *figure.Context, marks string) figure.Subject {
	values := []string{marks, partAxes, figure.Numbers, figure.AllText}
	named := append([]string{figure.Headings}, values...)
	if t.legend {
		named = append(named, figure.Legend)
	}
	s := figure.Subject{ShownBy: [][]string{named}}
	s.OpenTitle = c.Shows(figure.Headings) && c.ShowsText() && (!t.legend || c.Shows(figure.Legend))
	for i, one := range t.series {
		name := c.Say("chart.place.series", message.Text("id", strconv.Itoa(i+1)))
		if t.legend && c.Shows(figure.Legend) {
			name = one.name
		}
		s.Passages = append(s.Passages, figure.Tell(t.describe(c, one, name), values...))
	}
	return s
}

func (t *table) drawing(c *figure.Context, kind string, g *scene.Group) *figure.Drawing {
	title := cmp.Or(t.valueTitle, c.Lang.List(t.names()), c.Say("chart.unnamed"))
	if t.labelTitle != "" {
		title = c.Say("chart.by", message.Text("values", title), message.Text("labels", t.labelTitle))
	}
	alt := []string{c.Say(kind, message.Text("title", title), message.Flag("log", t.log))}
	for _, s := range t.series {
		alt = append(alt, t.describe(c, s, cmp.Or(s.name, title)))
	}
	return &figure.Drawing{Words: figure.Words{Alt: strings.Join(alt, " "), Title: title}, Group: g}
}
