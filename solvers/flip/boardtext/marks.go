package boardtext

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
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

// fold treats x and X as the same mark.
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
	state := r.state(c)
	switch {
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
		// The error suggests no other mark, since a user who followed it could make both marks mean lit.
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

// decimalsAsDigits rewrites rows such as "0.0,1.0" and "[0. 1.]", as NumPy writes them. It
// takes a 0 to show that they are numbers: in "1. 1." each point could be an unlit light.
func decimalsAsDigits(lines []line) {
	if !slices.ContainsFunc(lines, func(l line) bool { return strings.Contains(l.text, "0.") || strings.Contains(l.text, ".0") }) {
		return
	}
	field, decimal := regexp.MustCompile(`[^\s,;()[\]"]+`), regexp.MustCompile(`^\d\.0*([eE]\+?0+)?$`)
	isDecimalRow := func(l line) bool {
		fields := field.FindAllString(l.text, 2)
		return len(fields) == 2 && decimal.MatchString(fields[0]) && decimal.MatchString(fields[1]) && strings.Contains(l.text, "0")
	}
	if !slices.ContainsFunc(lines, isDecimalRow) {
		return
	}
	// Every line is rewritten, so that a row with one bad cell is not taken for a title.
	for i, l := range lines {
		lines[i].text = field.ReplaceAllStringFunc(l.text, func(text string) string {
			if decimal.MatchString(text) {
				return text[:1]
			}
			return text
		})
	}
}

// refuseDecimalCommas refuses rows such as "0,0;1,0", which could be two lights or four. One such line alone is two rows.
func refuseDecimalCommas(lines []line) error {
	if len(lines) < 2 || !strings.Contains(lines[len(lines)-1].text, ",0;") {
		return nil
	}
	row := regexp.MustCompile(`^\d,0(;\d,0)+\s*$`)
	if last := lines[len(lines)-1]; row.MatchString(last.text) && row.MatchString(lines[len(lines)-2].text) {
		return fmt.Errorf("line %d: a comma here could be a decimal one, or could part two lights; write each light as one digit, with one kind of mark between", last.number)
	}
	return nil
}

// refuseNegatives refuses a row of numbers such as "-1, 1", whose sign would be read as an unlit light.
func refuseNegatives(lines []line) error {
	for _, l := range lines {
		if !strings.Contains(l.text, "-1") && !strings.Contains(l.text, "−") || strings.Contains(l.text, "/") {
			continue
		}
		cells := strings.FieldsFunc(l.text, isFiller)
		isNegative := func(cell string) bool { return strings.HasPrefix(cell, "-") || strings.HasPrefix(cell, "−") }
		if i := slices.IndexFunc(cells, isNegative); i >= 0 && len(cells) > 1 && !slices.ContainsFunc(cells, isNoDigit) {
			return fmt.Errorf("line %d has the number %s, which is no state of a light; write 0 for unlit and 1 for lit, with / between rows", l.number, cells[i])
		}
	}
	return nil
}

var signedDigit = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[-−+]?\d(\.0*([eE]\+?0+)?)?$`) })

func isNoDigit(cell string) bool { return !signedDigit().MatchString(cell) }
