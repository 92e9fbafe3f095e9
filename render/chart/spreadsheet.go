package chart

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"puzzlepress/internal/csvfile"
	"puzzlepress/internal/limit"
	"puzzlepress/internal/prose"
	"puzzlepress/internal/textfile"
	"puzzlepress/render/figure"
)

// A spreadsheet is the options of a chart of the author's numbers, and the table that they give.
type spreadsheet struct {
	Data        string        `arg:"" help:"@FILE.csv, with headings in its first row; or its rows, with \" / \" between them."`
	By          string        `placeholder:"HEADING" help:"The column of labels (default: the first)."`
	Series      []string      `sep:"none" placeholder:"HEADING" help:"A column to draw; may repeat (default: all the others)."`
	GroupBy     string        `placeholder:"HEADING" help:"Draw a series for each value of this column."`
	DecimalMark *csvfile.Mark `enum:"point,comma" placeholder:"point|comma" help:"How the file writes numbers, where 1,234 could be read two ways."`
	Log         bool          `help:"Use a log scale."`
	LabelTitle  *string       `placeholder:"TEXT" help:"The title of the labels' axis (default: their heading)."`
	ValueTitle  *string       `placeholder:"TEXT" help:"The title of the values' axis (default: a lone series' heading)."`

	table *table
	// drawnWords replace rows in the recipe that have more columns than are drawn.
	drawnWords []string
	// unlessPoints refuses the file to a language that writes decimal commas.
	unlessPoints error
}

// A reading is a file on its way to a table. Each thing in it is decided once, for the whole file.
type reading struct {
	*spreadsheet
	file    string
	csv     csvfile.Table
	asLines bool
	warn    func(string)

	// by is the column of labels and group that of --group-by, or else none. drawn are those of values.
	by, group int
	drawn     []int
	mark      csvfile.Mark
}

// none stands for a column that the chart does not have.
const none = -1

func (r *reading) errorf(line int, format string, args ...any) error {
	return textfile.Place{File: r.file, Line: line}.Errorf(format, args...)
}

// read settles the table, or says what the file leaves open.
func (s *spreadsheet) read(in figure.Input, asLines bool) error {
	r := &reading{spreadsheet: s, asLines: asLines, warn: in.Warn}
	if err := r.parse(in); err != nil {
		return err
	}
	for _, decide := range []func() error{r.chooseColumns, r.checkHeadings, r.checkRepeats, r.restoreGaps, r.chooseMark} {
		if err := decide(); err != nil {
			return err
		}
	}
	t, err := r.tabulate()
	if err != nil {
		return err
	}
	t.labelTitle, t.valueTitle = *cmp.Or(s.LabelTitle, &t.labelTitle), *cmp.Or(s.ValueTitle, &t.valueTitle)
	for _, text := range slices.Concat(t.labels, t.names(), []string{t.labelTitle, t.valueTitle}) {
		if utf8.RuneCountInString(text) > limit.ChartLabel {
			return r.errorf(0, "%.40q… is longer than the limit of %d characters for a label", text, limit.ChartLabel)
		}
	}
	r.warnOfValues(t)
	s.table, s.drawnWords = t, r.abridged()
	return nil
}

// tableFor returns the table, if a reader of the context's language would read the file's numbers as we have.
func (s *spreadsheet) tableFor(c *figure.Context) (*table, error) {
	if s.unlessPoints != nil && c.Lang.Digits("0.5") != "0.5" {
		return nil, s.unlessPoints
	}
	return s.table, nil
}

func (r *reading) parse(in figure.Input) error {
	text, file, err := in.Word(r.Data)
	if err != nil {
		return err
	}
	r.file = cmp.Or(file, "the rows")
	if file == "" {
		text = splitRows(text)
		if !strings.Contains(text, "\n") {
			return fmt.Errorf(`name a file with an @, as in @%.80s, or give rows with " / " between them`, r.Data)
		}
	}
	r.csv, err = csvfile.Parse(r.file, text)
	if err != nil {
		return err
	}
	if len(r.csv.Rows) == 0 {
		return r.errorf(r.csv.HeaderLine, "there are headings, and no rows of numbers under them")
	}
	return r.checkLength(len(r.csv.Rows))
}

func (r *reading) checkLength(rows int) error {
	if rows > limit.ChartRows {
		return r.errorf(0, "%s are more than the limit of %s", prose.Count(rows, "row"), prose.Number(limit.ChartRows))
	}
	return nil
}

// splitRows ends a line at each " / " that is not in quotes.
func splitRows(text string) string {
	parts := strings.Split(text, `"`)
	for i := 0; i < len(parts); i += 2 {
		parts[i] = strings.ReplaceAll(parts[i], " / ", "\n")
	}
	return strings.Join(parts, `"`)
}

func oneLine(text string) string { return norm.NFC.String(strings.Join(strings.Fields(text), " ")) }

func (r *reading) heading(column int) string { return oneLine(r.csv.Header[column]) }

// cells returns a column without its heading.
func (r *reading) cells(column int) []string {
	cells := make([]string, len(r.csv.Rows))
	for i, row := range r.csv.Rows {
		cells[i] = oneLine(row.Cells[column])
	}
	return cells
}

// restoreGaps puts back the empty rows of a file with no labels, where a row is known only by its place.
// A spreadsheet saves an empty cell of a lone column as a blank line, so those count too, unless one follows every row.
func (r *reading) restoreGaps() error {
	if r.by != none {
		return nil
	}
	blanks := make([]int, len(r.csv.Rows))
	above := r.csv.HeaderLine
	for i, row := range r.csv.Rows {
		blanks[i], above = row.Line-above-1, row.Line
	}
	blanksCount := len(r.csv.Header) == 1 && slices.Contains(blanks, 0)
	empty := csvfile.Row{Cells: make([]string, len(r.csv.Header))}
	var rows []csvfile.Row
	for i, row := range r.csv.Rows {
		gaps := row.EmptyAbove
		if blanksCount {
			gaps = blanks[i]
		}
		if err := r.checkLength(len(rows) + gaps + 1); err != nil {
			return err
		}
		rows = append(rows, slices.Repeat([]csvfile.Row{empty}, gaps)...)
		rows = append(rows, row)
	}
	r.csv.Rows = rows
	return nil
}

// chooseMark takes the decimal mark from the numbers that are drawn, or if they do not show it from the file's others.
func (r *reading) chooseMark() error {
	if r.DecimalMark != nil {
		r.mark = *r.DecimalMark
		return nil
	}
	shown := r.csv.Evidence(r.drawn)
	if shown.Point != nil && shown.Comma != nil {
		return r.errorf(shown.Comma.Line, "%q has a decimal comma, but %q on line %d has a decimal point; keep to one",
			shown.Comma.Text, shown.Point.Text, shown.Point.Line)
	}
	either := shown.Either
	if either == nil && r.asLines && r.by != none && r.csv.Numeric(r.by) {
		either = r.csv.Evidence([]int{r.by}).Either // a line's labels say where its points stand
	}
	if shown.Point == nil && shown.Comma == nil {
		shown = r.csv.Evidence(r.columnsThat(r.csv.Numeric))
	}
	r.mark = csvfile.Point
	if shown.Comma != nil && shown.Point == nil {
		r.mark = csvfile.Comma
	}
	proved := (shown.Point == nil) != (shown.Comma == nil)
	if proved || either == nil {
		return nil
	}
	plain := func(m csvfile.Mark) string { return strconv.FormatFloat(m.Read(either.Text), 'f', -1, 64) }
	twoWays := r.errorf(either.Line, "%q could be %s or %s; give --decimal-mark point for the first, or --decimal-mark comma for the second",
		either.Text, plain(csvfile.Point), plain(csvfile.Comma))
	if r.csv.Separator != ',' || shown.Comma != nil {
		return twoWays
	}
	r.unlessPoints = twoWays
	return nil
}

// tabulate reads the labels and the values.
func (r *reading) tabulate() (*table, error) {
	t := &table{log: r.Log, ownRows: true}
	if err := r.checkSeries(len(r.drawn), "choose some with --series"); err != nil && !r.isOneRow() {
		return nil, err
	}
	for _, column := range r.drawn {
		values, err := r.values(column)
		if err != nil {
			return nil, err
		}
		t.series = append(t.series, series{name: cmp.Or(r.heading(column), strconv.Itoa(len(t.series)+1)), values: values})
	}
	if err := r.addLabels(t); err != nil {
		return nil, err
	}
	if r.isOneRow() {
		t = t.transposed()
	}
	if len(t.series) == 1 {
		t.valueTitle = t.series[0].name
	}
	if r.group != none {
		if err := r.splitIntoGroups(t); err != nil {
			return nil, err
		}
	}
	if err := r.orderRows(t); err != nil {
		return nil, err
	}
	t.legend = len(t.series) > 1 || r.group != none
	t.roundLabels()
	return t, nil
}

// isOneRow reports whether the file is one series that runs across, under its labels.
func (r *reading) isOneRow() bool { return r.by == none && len(r.csv.Rows) == 1 && len(r.drawn) > 1 }

func (r *reading) checkSeries(count int, advice string) error {
	if count > limit.ChartSeries {
		return r.errorf(0, "%s series are more than the limit of %d; %s", prose.Number(count), limit.ChartSeries, advice)
	}
	return nil
}

// values reads a column, which is all percentages or none.
func (r *reading) values(column int) ([]value, error) {
	numbers, err := r.csv.Numbers(column, r.mark)
	if err != nil && len(r.csv.Header) > 2 && r.Series == nil {
		return nil, fmt.Errorf("%w; --series and --by choose the columns", err)
	} else if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(numbers, func(x float64) bool { return !math.IsNaN(x) }) {
		return nil, r.errorf(0, "the column %q is empty; --series chooses the columns to draw", r.heading(column))
	}
	cells := r.cells(column)
	isPercent := func(cell string) bool { return strings.HasSuffix(cell, "%") }
	firstPercent := slices.IndexFunc(cells, isPercent)
	values := make([]value, len(numbers))
	for i, x := range numbers {
		line := r.csv.Rows[i].Line
		switch {
		case math.IsNaN(x):
			continue
		case x == 0:
			x = 0 // not -0
		case x < 0 && r.Log:
			return nil, r.errorf(line, "%s is below zero, so it has no place on a log scale; leave out --log", cells[i])
		case firstPercent >= 0 && !isPercent(cells[i]):
			return nil, r.errorf(line, "%q could be %.12g%% or %.12g%%, since %q on line %d is a percentage; write %% in all of the column %q, or in none of it",
				cells[i], x, 100*x, cells[firstPercent], r.csv.Rows[firstPercent].Line, r.heading(column))
		}
		values[i] = value{exact: strconv.FormatFloat(x, 'f', -1, 64), percent: firstPercent >= 0}
	}
	return values, nil
}

// transposed turns one row of several series into one series, labelled by their headings.
func (t *table) transposed() *table {
	turned := &table{log: t.log, ownRows: t.ownRows, labels: t.names(), series: make([]series, 1)}
	for _, s := range t.series {
		turned.series[0].values = append(turned.series[0].values, s.values[0])
	}
	return turned
}

// warnOfValues tells of a row that looks like a total, and of zeros that a line cannot show.
func (r *reading) warnOfValues(t *table) {
	if t.endsInTotal() {
		r.warn(fmt.Sprintf("%s: the last row, %.40q, is the sum of the others; if it is a total, remove it", r.file, t.labels[len(t.labels)-1]))
	}
	if !r.asLines || !t.log {
		return
	}
	for _, s := range t.series {
		if row := slices.IndexFunc(s.values, func(v value) bool { return v.exact == "0" }); row >= 0 {
			r.warn(fmt.Sprintf("%q is 0 at %q, which has no place on a log scale, so its line has a gap there", s.name, t.labels[row]))
		}
	}
}

// endsInTotal reports whether a last row that is named, not numbered, adds up the rest in every series.
func (t *table) endsInTotal() bool {
	const leastRows = 4 // with fewer, it is often chance
	return t.positions == nil && len(t.labels) >= leastRows && !slices.ContainsFunc(t.series, func(s series) bool {
		last, sum := s.values[len(s.values)-1].over(0), 0.0
		for _, v := range s.values[:len(s.values)-1] {
			sum += v.over(0)
		}
		return last == 0 || math.Abs(sum-last) > 1e-9*math.Abs(last)
	})
}
