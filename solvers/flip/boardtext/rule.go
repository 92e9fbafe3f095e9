package boardtext

import (
	"fmt"
	"strings"
)

// isNote reports whether line i has words, and comes right after or before line j.
func (p *sorter) isNote(i, j int) bool {
	return i >= 0 && i < len(p.lines) && p.kinds[i] >= words && !isFence(p.lines[i].text) && p.lines[i].number-p.lines[j].number == i-j
}

// titled reports whether there are words above the first line that is surely a row.
func (p *sorter) titled() bool {
	for i, kind := range p.kinds {
		if kind == lights && countMarks(p.lines[i].text) > 0 {
			break
		} else if p.isNote(i, i) {
			return true
		}
	}
	return false
}

// frames reports whether line i and a copy of it have only words between them.
func (p *sorter) frames(i int) bool {
	for _, step := range []int{-1, 1} {
		j := i + step
		for p.isNote(j, i) {
			j += step
		}
		if j != i+step && j >= 0 && j < len(p.lines) && p.lines[j].text == p.lines[i].text {
			return true
		}
	}
	return false
}

// isRule tells a line such as ##### or ----- from a row whose lights are all alike.
func (p *sorter) isRule(i int, above bool) (bool, error) {
	text, width := strings.TrimSpace(p.lines[i].text), p.size.Columns
	marks := countMarks(text)
	framing := above && p.frames(i)
	underline := above && p.isNote(i-1, i) && p.kinds[i-1] == words
	fitting := count(text, p.fits)
	if framing {
		fitting = count(text, p.marks.has)
	}
	near := marks >= width-1 && marks <= width+1
	switch {
	case fitting == 0 && (marks != width || above && p.titled() || count(text, p.isLight) == 0 && p.marks[0] != 0 && p.marks[1] != 0):
		return true, nil
	case fitting == 0 && count(text, p.isLight) == marks:
	case fitting == 0:
		return false, nil
	case !near:
		return framing || fitting < marks || underline && text[0] == '-', nil
	case framing:
	case underline && text[0] == '-' && (marks == len([]rune(strings.TrimSpace(p.lines[i-1].text))) || p.size.Rows == width+1):
	default:
		return false, nil
	}
	return false, fmt.Errorf("line %d could be a row of the board or a rule; delete it if it is a rule, or else write it in the marks of the other rows, with no title beside it", p.lines[i].number)
}
