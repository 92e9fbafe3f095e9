package chart

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"puzzlepress/internal/csvfile"
	"puzzlepress/internal/limit"
	"puzzlepress/internal/prose"
	"puzzlepress/internal/textfile"
	"puzzlepress/render/figure"
)

// A spreadsheet is the options of a chart of the author's numbers, and the table that they give.
type spreadsheet struct {
	Data       string   `arg:"" help:"@FILE.csv, with headings in its first row; or its rows, with \" / \" between them."`
	By         string   `placeholder:"HEADING" help:"The column of labels (default: the first)."`
	Series     []string `sep:"none" placeholder:"HEADING" help:"A column to draw; may repeat (default: all the others)."`
	Log        bool     `help:"Use a log scale."`
	LabelTitle *string  `placeholder:"TEXT" help:"The title of the labels' axis (default: their heading)."`
	ValueTitle *string  `placeholder:"TEXT" help:"The title of the values' axis (default: a lone series' heading)."`

	file  string
	csv   csvfile.Table
	table *table
}

// noLabels is the column of labels of a table that has none.
const noLabels = -1

func (s *spreadsheet) errorf(line int, format string, args ...any) error {
	return textfile.Place{File: s.file, Line: line}.Errorf(format, args...)
}

func (s *spreadsheet) read(in figure.Input, asLines bool) (t *table, err error) {
	if err := s.parse(in); err != nil {
		return nil, err
	}
	by, columns, err := s.columns(in.Warn)
	if err != nil {
		return nil, err
	}
	t = &table{log: s.Log, legend: len(columns) > 1, percent: true}
	for _, column := range columns {
		if err := s.addSeries(t, column); err != nil {
			return nil, err
		}
	}
	s.addLabels(t, by)
	if by == noLabels && len(s.csv.Rows) == 1 && len(columns) > 1 {
		t = t.transposed()
	}
	if len(t.series) > limit.ChartSeries {
		return nil, fmt.Errorf("%s: %d series are more than the limit of %d; choose some with --series", s.file, len(t.series), limit.ChartSeries)
	} else if len(t.series) == 1 {
		t.valueTitle = t.series[0].name
	}
	t.labelTitle, t.valueTitle = *cmp.Or(s.LabelTitle, &t.labelTitle), *cmp.Or(s.ValueTitle, &t.valueTitle)
	for _, text := range slices.Concat(t.labels, s.csv.Header, []string{t.labelTitle, t.valueTitle}) {
		if utf8.RuneCountInString(text) > limit.ChartLabel {
			return nil, fmt.Errorf("%s: %.40q… is longer than the limit of %d characters for a label", s.file, text, limit.ChartLabel)
		}
	}
	if t.endsInTotal() {
		in.Warn(fmt.Sprintf("%s: the last row, %.40q, is the sum of the others; if it is a total, remove it", s.file, t.labels[len(t.labels)-1]))
	}
	if asLines {
		t.prepareLines(in.Warn)
	}
	s.table, s.csv = t, csvfile.Table{}
	return t, nil
}

func (s *spreadsheet) parse(in figure.Input) (err error) {
	text, file, err := in.Word(s.Data)
	if err != nil {
		return err
	}
	if s.file = cmp.Or(file, "the rows"); file == "" {
		if text = splitRows(text); !strings.Contains(text, "\n") {
			return fmt.Errorf(`name a file with an @, as in @%.80s, or give rows with " / " between them`, s.Data)
		}
	}
	if s.csv, err = csvfile.Parse(s.file, text); err != nil {
		return err
	}
	if rows := len(s.csv.Rows); rows == 0 {
		return s.errorf(1, "there are headings, and no rows of numbers under them")
	} else if rows > limit.ChartRows {
		return fmt.Errorf("%s: %s are more than the limit of %s", s.file, prose.Count(rows, "row"), prose.Number(limit.ChartRows))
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

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

func (s *spreadsheet) addSeries(t *table, column int) error {
	numbers, err := s.csv.Numbers(column)
	if err != nil && len(s.csv.Header) > 2 && s.Series == nil {
		return fmt.Errorf("%w; --series and --by choose the columns", err)
	} else if err != nil {
		return err
	}
	for i, row := range s.csv.Rows {
		if numbers[i] < 0 && s.Log {
			return s.errorf(row.Line, "%s is below zero, so it has no place on a log scale; leave out --log", row.Cells[column])
		}
		t.percent = t.percent && (row.Cells[column] == "" || strings.HasSuffix(row.Cells[column], "%"))
	}
	if !slices.ContainsFunc(numbers, func(x float64) bool { return !math.IsNaN(x) }) {
		return fmt.Errorf("%s: the column %q is empty; --series chooses the columns to draw", s.file, s.csv.Header[column])
	}
	t.series = append(t.series, series{name: cmp.Or(oneLine(s.csv.Header[column]), strconv.Itoa(len(t.series)+1)), values: values(numbers)})
	return nil
}

// values gives a column's labels the same number of decimals. If that is many, as after a division, it rounds each to four digits or so.
func values(numbers []float64) []value {
	const mostPlaces = 4
	all, places := make([]value, len(numbers)), 0
	for i, x := range numbers {
		if x == 0 {
			numbers[i] = 0 // not -0
		}
		if !math.IsNaN(x) {
			all[i].exact = strconv.FormatFloat(numbers[i], 'f', -1, 64)
			_, decimals, _ := strings.Cut(all[i].exact, ".")
			places = max(places, len(decimals))
		}
	}
	for i, x := range numbers {
		if all[i].shown = strconv.FormatFloat(x, 'f', min(places, mostPlaces), 64); places > mostPlaces {
			rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'e', max(3, int(max(all[i].log10(), 0))+1), 64), 64)
			all[i].shown = strconv.FormatFloat(rounded, 'f', -1, 64)
		}
	}
	return all
}

// addLabels keeps them as typed. Numbers or dates that never repeat or turn back also give the rows their positions.
func (s *spreadsheet) addLabels(t *table, by int) {
	for i, row := range s.csv.Rows {
		if by == noLabels {
			t.labels, t.positions = append(t.labels, strconv.Itoa(i+1)), append(t.positions, float64(i+1))
			continue
		}
		t.labels, t.labelTitle = append(t.labels, oneLine(row.Cells[by])), oneLine(s.csv.Header[by])
		for _, layout := range []string{time.DateOnly, "2006-01"} {
			if date, err := time.Parse(layout, row.Cells[by]); err == nil {
				t.positions, t.dated = append(t.positions, float64(date.Unix()/secondsInDay)), true
			}
		}
	}
	// A leading zero shows that 00111 is a board or a code, and no amount.
	if code := regexp.MustCompile(`^0\d\d`); t.positions == nil && !slices.ContainsFunc(t.labels, code.MatchString) {
		t.positions, _ = s.csv.Numbers(by)
	}
	if len(t.positions) != len(t.labels) || !steady(t.positions) {
		t.positions, t.dated = nil, false
	}
}

// steady reports whether positions only rise or only fall, by steps that a float can draw.
func steady(at []float64) bool {
	const largest, finest = 1e15, 1e-9
	direction := math.Copysign(1, at[len(at)-1]-at[0])
	for i, x := range at {
		if math.IsNaN(x) || math.Abs(x) > largest || i > 0 && (x-at[i-1])*direction <= finest*max(math.Abs(x), 1) {
			return false
		}
	}
	return true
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

// transposed turns one row of several series into one series, labelled by their headings.
func (t *table) transposed() *table {
	turned := &table{log: t.log, percent: t.percent, series: make([]series, 1)}
	for _, s := range t.series {
		turned.labels, turned.series[0].values = append(turned.labels, s.name), append(turned.series[0].values, s.values[0])
	}
	return turned
}

// prepareLines puts rows that run backwards in order, and warns of what lines cannot show.
func (t *table) prepareLines(warn func(string)) {
	backwards := len(t.positions) > 1 && t.positions[0] > t.positions[1]
	for _, one := range t.series {
		if row := slices.IndexFunc(one.values, func(v value) bool { return v.exact == "0" }); row >= 0 && t.log {
			warn(fmt.Sprintf("%q is 0 at %q, which has no place on a log scale, so its line has a gap there", one.name, t.labels[row]))
		}
		if backwards {
			slices.Reverse(one.values)
		}
	}
	if backwards {
		slices.Reverse(t.labels)
		slices.Reverse(t.positions)
	}
}
