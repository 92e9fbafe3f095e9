package chart

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"puzzlepress/internal/csvfile"
)

// addLabels keeps them as typed. Numbers and dates also give the rows their positions.
func (r *reading) addLabels(t *table) error {
	if r.by == none {
		for row := range r.csv.Rows {
			t.labels, t.positions = append(t.labels, strconv.Itoa(row+1)), append(t.positions, float64(row+1))
		}
		return nil
	}
	t.labels, t.labelTitle = r.cells(r.by), r.heading(r.by)
	readings := readDates(t.labels)
	if r.asLines {
		if err := r.checkDates(t.labels, readings); err != nil {
			return err
		}
	}
	if readings != nil {
		t.positions, t.dated = days(readings[0]), true
		return nil
	}
	// A leading zero shows that 00111 is a board or a code, and no amount.
	isCode := func(label string) bool {
		return len(label) > 2 && label[0] == '0' && strings.Trim(label[:3], "0123456789") == ""
	}
	if slices.ContainsFunc(t.labels, isCode) {
		return nil
	}
	for _, mark := range []csvfile.Mark{r.mark, csvfile.Point, csvfile.Comma} {
		numbers, err := r.csv.Numbers(r.by, mark)
		if err == nil && !slices.ContainsFunc(numbers, math.IsNaN) {
			t.positions = numbers
			break
		}
	}
	return nil
}

// checkDates refuses dates whose place on a line is in doubt.
func (r *reading) checkDates(labels []string, readings []dates) error {
	if row := oddDate(labels); readings == nil && row >= 0 {
		return r.errorf(r.csv.Rows[row].Line, "%.40q is not a date like the others under %.40q, so it has no place on a line; mend it, or draw chart bars",
			labels[row], r.heading(r.by))
	}
	for i := 1; i < len(readings); i++ {
		for row, one := range readings[0] {
			if other := readings[i][row]; !one.Equal(other) {
				const plain = "2 January 2006"
				return r.errorf(r.csv.Rows[row].Line, "%q could be %s or %s; write the dates with the year first, as %s, or draw chart bars",
					labels[row], one.Format(plain), other.Format(plain), one.Format("2006-01-02"))
			}
		}
	}
	return nil
}

// orderRows makes a line's positions rise. Numbers that turn back, as the months 11, 12, 1 do, stay in the file's order and lose their positions.
func (r *reading) orderRows(t *table) error {
	if t.positions == nil {
		return nil
	}
	rising := slices.Sorted(slices.Values(t.positions))
	falling := slices.Clone(rising)
	slices.Reverse(falling)
	oneWay := slices.Equal(t.positions, rising) || slices.Equal(t.positions, falling)
	if row := firstRepeat(t.labels); r.asLines && !oneWay && row >= 0 {
		return r.errorf(r.csv.Rows[row].Line, "%.40q comes again under %.40q, so one line would run back over itself; "+
			"if the rows are several series, name each in a column and give --group-by, or else draw chart bars", t.labels[row], r.heading(r.by))
	}
	sorts := r.group != none && !oneWay || r.asLines && (oneWay || t.dated)
	switch {
	case !t.dated && !steady(slices.Compact(rising)), !sorts && !oneWay:
		t.positions, t.dated = nil, false
	case sorts:
		t.sortRows()
	}
	return nil
}

func (t *table) sortRows() {
	order := make([]int, len(t.positions))
	for row := range order {
		order[row] = row
	}
	if t.positions[0] > t.positions[len(order)-1] {
		slices.Reverse(order) // so that rows with one label run backwards too
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(t.positions[a], t.positions[b]) })
	t.labels, t.positions = inOrder(t.labels, order), inOrder(t.positions, order)
	for i, s := range t.series {
		t.series[i].values = inOrder(s.values, order)
	}
}

func inOrder[T any](items []T, order []int) []T {
	ordered := make([]T, len(order))
	for i, from := range order {
		ordered[i] = items[from]
	}
	return ordered
}

// steady reports whether positions only rise or only fall, by steps that a float can draw.
func steady(at []float64) bool {
	const largest, finest = 1e15, 1e-13
	direction := math.Copysign(1, at[len(at)-1]-at[0])
	for i, x := range at {
		if math.Abs(x) > largest || i > 0 && (x-at[i-1])*direction <= max(finest*math.Abs(x), 1e-9) {
			return false
		}
	}
	return true
}
