package csvfile

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// A Mark is what parts a number from its decimals.
type Mark string

// The two decimal marks. Whichever a file uses, the other may part its thousands.
const (
	Point Mark = "point"
	Comma Mark = "comma"
)

// number matches digits in groups of three, or in none, and then perhaps a fraction and an exponent.
var number = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^[-+]?(?:(?:[1-9]\d{0,2}(?:[, ']\d{3})+|\d+)(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d+)?$`)
})

// Read returns the value of a cell, or NaN if it is no number with this mark. 12% is 12.
func (m Mark) Read(cell string) float64 {
	cell = strings.TrimSpace(strings.TrimSuffix(cell, "%"))
	cell = strings.TrimSuffix(cell, ".") // as in the rank 1., which says nothing of the mark
	cell = strings.Map(func(r rune) rune {
		switch {
		case r == '−':
			return '-'
		case r == '\u00a0', r == '\u202f', r == '\u2009':
			return ' '
		case r == '’':
			return '\''
		case r == ',' && m == Comma:
			return '.'
		case r == '.' && m == Comma:
			return ','
		}
		return r
	}, cell)
	if !number().MatchString(cell) {
		return math.NaN()
	}
	for _, separator := range []string{",", " ", "'"} {
		cell = strings.ReplaceAll(cell, separator, "")
	}
	x, err := strconv.ParseFloat(cell, 64)
	if err != nil {
		return math.NaN()
	}
	return x
}

// IsNumber reports whether a cell is a number with either mark.
func IsNumber(cell string) bool {
	return !math.IsNaN(Point.Read(cell)) || !math.IsNaN(Comma.Read(cell))
}

// ReadsTwoWays reports whether a cell is a different number with each mark, as 1,234 is.
func ReadsTwoWays(cell string) bool { return math.Abs(Point.Read(cell)-Comma.Read(cell)) > 0 }

// missing is how spreadsheets, R, pandas, databases and statistical offices write that there is no value.
var missing = []string{"", "na", "n/a", "n.a.", "#n/a", "#nv", "<na>", "nan", "null", `\n`, "none", "-", "--", "–", "—", ".", "..", "...", "…", "?"}

// IsMissing reports whether a cell is empty, or holds one of the usual marks for no value.
func IsMissing(cell string) bool { return slices.Contains(missing, strings.ToLower(cell)) }

// Numeric reports whether a column has numbers in it, and nothing else but missing values.
func (t Table) Numeric(column int) bool {
	found := false
	for _, row := range t.Rows {
		cell := row.Cells[column]
		if IsMissing(cell) {
			continue
		}
		if !IsNumber(cell) {
			return false
		}
		found = true
	}
	return found
}

// A Cell is some text, and the line that it is on.
type Cell struct {
	Line int
	Text string
}

// Evidence is what the numbers of some columns say of the decimal mark. Each field is the first such cell, if there is one.
type Evidence struct {
	// Point and Comma are numbers with that mark alone, as 0.5 and 0,5 are.
	Point, Comma *Cell
	// Either is a different number with each, as 1,234 is.
	Either *Cell
}

// Evidence looks through some columns for signs of the decimal mark.
func (t Table) Evidence(columns []int) (e Evidence) {
	for _, row := range t.Rows {
		for _, column := range columns {
			text := row.Cells[column]
			if !strings.ContainsAny(text, ".,") {
				continue
			}
			point, comma := Point.Read(text), Comma.Read(text)
			var first **Cell
			switch {
			case math.IsNaN(point) && math.IsNaN(comma), point == comma:
				continue
			case math.IsNaN(comma):
				first = &e.Point
			case math.IsNaN(point):
				first = &e.Comma
			default:
				first = &e.Either
			}
			if *first == nil {
				*first = &Cell{row.Line, text}
			}
		}
	}
	return e
}

// Numbers returns a column's values, with NaN where one is missing.
func (t Table) Numbers(column int, mark Mark) ([]float64, error) {
	numbers := make([]float64, len(t.Rows))
	for i, row := range t.Rows {
		cell := row.Cells[column]
		numbers[i] = mark.Read(cell)
		switch {
		case !math.IsNaN(numbers[i]), IsMissing(cell):
		case IsNumber(cell):
			return nil, t.at(row.Line).Errorf("%.40q under %.40q is not a number with a decimal %s", cell, t.Header[column], mark)
		default:
			return nil, t.at(row.Line).Errorf("%.40q under %.40q is not a number", cell, t.Header[column])
		}
	}
	return numbers, nil
}
