package chart

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// distinct returns each text once, in the order in which they first come.
func distinct(texts []string) (once []string) {
	seen := map[string]bool{}
	for _, text := range texts {
		if !seen[text] {
			seen[text] = true
			once = append(once, text)
		}
	}
	return once
}

// checkRepeats refuses a file that holds several series one under another, which would be drawn as one.
// Bars join nothing, so they may repeat their labels once --series has said what the values are.
func (r *reading) checkRepeats() error {
	if r.by == none || r.group != none || !r.asLines && r.Series != nil {
		return nil
	}
	labels := r.cells(r.by)
	count := len(distinct(labels))
	if count == len(labels) {
		return nil
	}
	// A few rows with one name are chance, unless they are dated. A line cannot be twice at one number or date.
	chance := 3*count > 2*len(labels) && (!r.asLines || !r.isScale(r.by))
	for other := range r.csv.Header {
		if other == r.by || chance && !r.isDated(other) || !r.tellsApart(other, labels) {
			continue
		}
		group, by := other, r.by
		if r.isScale(other) && !r.isScale(r.by) || r.isScale(other) == r.isScale(r.by) && len(distinct(r.cells(other))) >= count {
			group, by = r.by, other
		}
		row := firstRepeat(labels)
		advice := fmt.Sprintf("give %s %s to draw a series for each %s", r.option("--group-by", group), r.option("--by", by), r.heading(group))
		if !r.asLines {
			advice += ", or name the values with --series to draw a bar for each row"
		}
		return r.errorf(r.csv.Rows[row].Line, "%.40q comes again under %.40q, so the rows could be one series or several; %s", labels[row], r.heading(r.by), advice)
	}
	return nil
}

// firstRepeat returns the index of the first text that has come before, or -1.
func firstRepeat(texts []string) int {
	seen := map[string]bool{}
	for i, text := range texts {
		if seen[text] {
			return i
		}
		seen[text] = true
	}
	return -1
}

// tellsApart reports whether a column says which of the rows with one label is which, as a club or a year does, and holds no values.
func (r *reading) tellsApart(column int, labels []string) bool {
	if slices.Equal(r.drawn, []int{column}) || r.Series != nil && slices.Contains(r.drawn, column) {
		return false
	}
	cells := r.cells(column)
	pairs := make([]string, len(cells))
	for i, cell := range cells {
		pairs[i] = labels[i] + "\n" + cell
	}
	pairCount, cellCount := len(distinct(pairs)), len(distinct(cells))
	switch {
	case slices.Contains(cells, "") || pairCount == len(distinct(labels)):
		return false
	case r.isDated(column):
		return true
	case r.csv.Numeric(column):
		return pairCount == len(cells) && 3*cellCount <= 2*len(cells)
	}
	return cellCount < len(cells)
}

// isDated reports whether a column is all years, or all dates.
func (r *reading) isDated(column int) bool {
	cells := r.cells(column)
	return !slices.ContainsFunc(cells, func(cell string) bool { return !isYear(cell) }) || readDates(cells) != nil
}

// splitIntoGroups turns a table with the file's rows into one with a row for each label, and a series for each group.
func (r *reading) splitIntoGroups(t *table) error {
	names := speltAlike(r.cells(r.group))
	t.labels = speltAlike(t.labels)
	if row := slices.Index(names, ""); row >= 0 {
		return r.errorf(r.csv.Rows[row].Line, "this row has nothing under %.40q; --group-by needs it in every row", r.heading(r.group))
	}
	if row := slices.Index(t.labels, ""); row >= 0 {
		return r.errorf(r.csv.Rows[row].Line, "this row has nothing under %.40q; give it a label, or remove it if it is a total", r.heading(r.by))
	}
	groups := distinct(names)
	if err := r.checkSeries(len(groups)*len(t.series), "--group-by draws one for each value of its column"); err != nil {
		return err
	}
	// rows holds the file's row for each label of each group.
	rows, orders := make([]map[string]int, len(groups)), make([][]string, len(groups))
	for g := range groups {
		rows[g] = map[string]int{}
	}
	positions := map[string]float64{}
	for row, name := range names {
		g, label := slices.Index(groups, name), t.labels[row]
		if r.by == none {
			label = t.labels[len(orders[g])] // each group counts from 1
		}
		if earlier, ok := rows[g][label]; ok {
			return r.errorf(r.csv.Rows[row].Line, "%.40q has a row for %.40q already, on line %d; keep one, or take the labels from another column with --by",
				name, label, r.csv.Rows[earlier].Line)
		}
		rows[g][label], orders[g] = row, append(orders[g], label)
		if t.positions != nil {
			positions[t.labels[row]] = t.positions[row]
		}
	}
	columns := t.series
	t.labels, t.series, t.positions = merged(orders), nil, nil
	for _, label := range t.labels {
		if at, ok := positions[label]; ok {
			t.positions = append(t.positions, at)
		}
	}
	for g, name := range groups {
		for _, column := range columns {
			s := series{name: name, values: pick(column.values, rows[g], t.labels)}
			if len(columns) > 1 {
				s.name += " (" + column.name + ")"
			}
			t.series = append(t.series, s)
		}
	}
	return nil
}

// speltAlike gives texts that differ only in their capitals the first spelling, as a pivot table does.
func speltAlike(texts []string) []string {
	first, alike := map[string]string{}, make([]string, len(texts))
	for i, text := range texts {
		key := strings.ToLower(text)
		first[key] = cmp.Or(first[key], text)
		alike[i] = first[key]
	}
	return alike
}

// pick returns a group's value at each label.
func pick(values []value, rows map[string]int, labels []string) []value {
	picked := make([]value, len(labels))
	for i, label := range labels {
		picked[i].skipped = true
		if row, ok := rows[label]; ok {
			picked[i] = values[row]
		}
	}
	return picked
}

// merged returns the labels of all the lists once, keeping each list's order: "Jan Mar" and "Jan Feb Mar" give the second.
func merged(lists [][]string) (all []string) {
	known := map[string]bool{}
	for _, list := range lists {
		before := map[string][]string{}
		var fresh []string
		for _, label := range list {
			if known[label] {
				before[label], fresh = fresh, nil
			} else {
				known[label], fresh = true, append(fresh, label)
			}
		}
		var next []string
		for _, label := range all {
			next = append(next, before[label]...)
			next = append(next, label)
		}
		all = slices.Concat(next, fresh)
	}
	return all
}
