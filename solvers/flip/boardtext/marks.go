package boardtext

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	// columnMarks part the cells of a table, where an empty cell matters.
	columnMarks = ",;\t|"
	openers     = "[{("
	closers     = "]})"
)

// isFiller reports whether a character may stand between lights.
func isFiller(c rune) bool {
	switch c {
	case '0', '1':
		return false
	case ',', ';', '|', '[', '{', '(', ']', '}', ')', '/', '"', '\'', '\u200b', '\ufe0f', '\ufeff':
		return true
	}
	return unicode.IsSpace(c)
}

// IsOneMark reports whether text is one character that can stand for a light.
func IsOneMark(text string) bool {
	c, _ := utf8.DecodeRuneInString(text)
	return utf8.ValidString(text) && unicode.IsGraphic(c) && !isFiller(c) && countMarks(text) == 1
}

// fold makes x and X one mark.
func fold(c rune) rune { return unicode.ToUpper(c) }

func count(text string, counts func(rune) bool) (n int) {
	for _, c := range text {
		if counts(c) {
			n++
		}
	}
	return n
}

func countMarks(text string) int { return count(text, func(c rune) bool { return !isFiller(c) }) }

// distinct adds the marks of a text to those known, and stops at three.
func distinct(known []rune, text string) []rune {
	for _, c := range text {
		if len(known) == 3 {
			break
		}
		if !isFiller(c) && !slices.Contains(known, fold(c)) {
			known = append(known, fold(c))
		}
	}
	return known
}

// state returns the state that a mark stands for, or -1.
func (r *reader) state(c rune) int {
	switch {
	case r.Lit != 0 && fold(c) == fold(r.Lit):
		return 1
	case r.Lit != 0 && fold(c) == r.unlit:
		return 0
	case r.Lit != 0:
	case c >= '0' && c < '0'+rune(r.States):
		return int(c - '0')
	case c == '.' || c == '_' || c == '-':
		return 0
	case r.States == 2 && strings.ContainsRune("#Xx*", c):
		return 1
	}
	return -1
}

// findUnlit takes the mark that goes with Options.Lit from the last line that has both, or else has one other.
func (r *reader) findUnlit(lines []line) {
	if r.Lit == 0 {
		return
	}
	for _, l := range slices.Backward(lines) {
		marks := distinct([]rune{fold(r.Lit)}, l.text)
		if len(marks) != 2 || isFence(l.text) {
			continue
		}
		r.unlit = cmp.Or(r.unlit, marks[1])
		if strings.ContainsRune(strings.ToUpper(l.text), marks[0]) {
			r.unlit = marks[1]
			return
		}
	}
}

// An alphabet holds the mark that a board uses for each state, or 0 if no light is in that state.
type alphabet [9]rune

func (a alphabet) has(c rune) bool { return slices.Contains(a[:], fold(c)) }

// readMarks returns the state of each light. A state has one mark, since two would more likely be two states.
func (r *reader) readMarks(rows []row) (states []uint8, used alphabet, err error) {
	for _, row := range rows {
		column := 0
		for _, c := range row.text {
			if isFiller(c) {
				continue
			}
			column++
			state := r.state(c)
			if state < 0 || used[state] != 0 && used[state] != fold(c) {
				return nil, used, r.errorAt(row, "has %q in column %d: %s", c, column, r.markAdvice(rows, row, c, used))
			}
			used[state], states = fold(c), append(states, uint8(state))
		}
	}
	return states, used, nil
}

func (r *reader) markAdvice(rows []row, at row, c rune, used alphabet) string {
	var marks []rune
	for _, row := range rows {
		marks = distinct(marks, row.text)
	}
	advice := "expected 1, # or X for lit, and 0 or . for unlit"
	switch state := r.state(c); {
	case r.Lit != 0:
		advice = fmt.Sprintf("expected %q for lit, and one other mark for unlit", r.Lit)
	case state >= 0:
		name := [2]string{"unlit", "lit"}[state]
		advice = fmt.Sprintf("that makes two marks for %s; expected %q for every %[1]s light, and / or a new line between rows", name, used[state])
	case r.States > 2:
		advice = fmt.Sprintf("expected a digit from 0 to %d", r.States-1)
	case c >= '2' && c <= '8' && !r.UsualMarks:
		advice += ", or --states for lights with more than two"
	}
	if r.Lit == 0 && r.States == 2 && len(marks) == 2 && !r.UsualMarks {
		// To advise another mark here could turn both into lit ones.
		advice = "either mark could be the lit one"
		if state := r.state(c); state >= 0 {
			advice = "that makes two marks for " + [2]string{"unlit", "lit"}[state]
		}
		return fmt.Sprintf("%s; say which is lit, with --lit %q or --lit %q", advice, marks[0], marks[1])
	}
	if len(rows) > 1 && at.line < rows[len(rows)-1].line && at.line == rows[0].line {
		advice += "; if this line is a title and no row, start it with //"
	}
	return advice
}
