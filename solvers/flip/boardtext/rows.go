package boardtext

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"puzzlepress/internal/prose"
)

const eachAdvice = "to solve several, see --each"

// A row is the text of one row. One with no marks is an empty row, such as ",," or "[]".
type row struct {
	number, line int
	text         string
	marks        int
	// alone is whether the row is the whole of its line, so that its indent means something.
	alone bool
	// closed counts the brackets that close between the row before and this one, and inList says that one stays open.
	closed int
	inList bool
}

func filled(rows []row) []row {
	return slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return r.marks == 0 })
}

func (r *reader) splitRows(lines []line) ([]row, error) {
	rows, open, err := r.cutRows(lines)
	if err == nil && open > 0 && !r.hasStrayMark(rows) {
		err = errors.New("a bracket is never closed, so the end of the board may be missing")
	}
	return rows, err
}

// hasStrayMark reports whether a row holds what is no light, which is then the fault to report.
func (r *reader) hasStrayMark(rows []row) bool {
	return slices.ContainsFunc(rows, func(at row) bool { return count(at.text, r.isLight) < at.marks })
}

// cutRows cuts lines at slashes and brackets. It also returns how many brackets stay open.
func (r *reader) cutRows(lines []line) (rows []row, depth int, err error) {
	closed, least := 0, 0
	for _, l := range lines {
		before := byte('\n')
		for rest := l.text + "\n"; rest != ""; {
			end := strings.IndexAny(rest, "/\n"+openers+closers)
			text, after := rest[:end], rest[end]
			rest = rest[end+1:]
			next := row{line: l.number, text: text, marks: countMarks(text), alone: before == '\n' && after == '\n', closed: closed, inList: least > 0}
			if strings.IndexByte(closers, after) >= 0 {
				next.text = strings.TrimSuffix(strings.TrimRight(text, " "), ",")
			}
			if next.marks > 0 || isEmptyRow(next, before, after) {
				rows, closed, least = append(rows, next), 0, depth
			}
			if len(rows) > mostLines {
				return nil, 0, tooManyRows()
			}
			before = after
			if strings.IndexByte(openers, after) >= 0 {
				depth++
			} else if strings.IndexByte(closers, after) >= 0 {
				depth, closed = depth-1, closed+1
				least = min(least, depth)
			}
		}
	}
	if len(rows) == 1 && (r.Size.Rows != 1 || r.Size.Columns != rows[0].marks) {
		rows = splitGroups(rows[0])
	}
	if len(filled(rows)) > MaxSide {
		return nil, 0, tooManyRows()
	}
	number := 0
	for i := range rows {
		// A line of spaces takes the next row's number.
		rows[i].number = number + 1
		if !rows[i].alone || strings.Trim(rows[i].text, " ") != "" {
			number++
		}
	}
	return rows, depth, nil
}

// isEmptyRow reports whether text with no marks stands where a row would.
func isEmptyRow(r row, before, after byte) bool {
	if r.alone {
		return !r.inList || strings.ContainsAny(r.text, `"'`)
	}
	return before == '/' && after == '/' || strings.IndexByte(openers, before) >= 0 && strings.IndexByte(closers, after) >= 0
}

// splitGroups takes "010 110 011" and "0 1; 1 0" for several rows, and "0 1 1" for one.
func splitGroups(whole row) []row {
	for _, separator := range []string{";", "|", ",", "\t", " "} {
		groups := strings.SplitN(strings.Trim(strings.ReplaceAll(whole.text, "\u00a0", " "), " \t"+separator), separator, mostLines)
		var rows []row
		for _, group := range groups {
			if marks := countMarks(group); marks > 0 || separator != " " {
				rows = append(rows, row{line: whole.line, text: group, marks: marks})
			}
		}
		// "1. 1. 1." and "-1 -1" are numbers.
		isNumber := func(r row) bool { return strings.TrimSpace(r.text) == "1." || strings.TrimSpace(r.text) == "-1" }
		if len(rows) > 1 && rows[0].marks > 1 && !isNumber(rows[0]) {
			return rows
		}
	}
	return []row{whole}
}

// checkOneBoard refuses rows that fall into blocks, as those of several boards do.
func (r *reader) checkOneBoard(rows []row) error {
	if len(rows) < 3 || r.hasStrayMark(rows) {
		return nil
	}
	const bracket = 1 << 30 // a wider gap between rows than any number of empty lines
	gaps := make([]int64, len(rows)-1)
	for i, next := range rows[1:] {
		gaps[i] = int64(next.closed) * bracket
		if !next.inList || next.closed == 0 {
			gaps[i] += int64(next.line - rows[i].line)
		}
	}
	usual, heights, second := slices.Min(gaps), []int{1}, 0
	for i, gap := range gaps {
		if gap > usual {
			heights = append(heights, 0)
			if second == 0 {
				second = i + 1
			}
		}
		heights[len(heights)-1]++
	}
	whole := Size{len(rows), rows[0].marks}
	tall := len(slices.DeleteFunc(slices.Clone(heights), func(h int) bool { return h == 1 }))
	nested := slices.Max(gaps)-usual >= bracket/2
	switch {
	case len(heights) == 1:
		return nil
	case nested:
	case whole == r.Size:
		return nil
	case tall < 2 && (r.likely(whole) || usual > 0 && slices.Max(heights) != whole.Columns):
		return nil // a stray empty line, which cuts off no square board
	case r.likely(whole) && r.commented[rows[second].line-1] && slices.Min(heights) < slices.Max(heights):
		return nil // a comment, off the middle of a square board
	}
	found := prose.Count(len(heights), "board")
	if len(heights) == 2 {
		found = "two boards"
	}
	message := fmt.Sprintf("this looks like %s, of which the second starts at row %d", found, rows[second].number)
	if r.manyLines {
		message = fmt.Sprintf("line %d: this looks like %s, of which the second starts here", rows[second].line, found)
	}
	if nested || slices.ContainsFunc(rows, func(r row) bool { return r.marks != whole.Columns }) {
		return fmt.Errorf("%s; %s", message, eachAdvice)
	}
	return fmt.Errorf("%s; %s. For one %v board, give %s", message, eachAdvice, whole, whole.flag())
}
