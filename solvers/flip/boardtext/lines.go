package boardtext

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A line is one that is not empty.
type line struct {
	number int
	text   string
}

func (r *reader) splitLines(text string) (lines []line, err error) {
	if strings.Contains(text, "[\n") {
		// A JSON printer puts each light on a line. The line ends move after the row, to keep line numbers.
		const light = `"?(?:-?\w|[#.*-]|true|false)"?`
		text = regexp.MustCompile(`\[\n\s*(?:`+light+`,\s*)*`+light+`\s*\]`).ReplaceAllStringFunc(text, func(row string) string {
			return strings.Join(strings.Fields(row), "") + strings.Repeat("\n", strings.Count(row, "\n"))
		})
	}
	number := 0
	for l := range strings.SplitSeq(text, "\n") {
		number++
		if l != "" {
			lines = append(lines, line{number, r.withoutComment(truthsAsDigits(withoutName(strings.Map(plainBar, l))))})
		}
		if len(lines) > mostLines {
			return nil, tooManyRows()
		}
	}
	if r.Lit == 0 {
		decimalsAsDigits(lines)
	}
	return lines, cmp.Or(refuseDecimalCommas(lines), refuseNegatives(lines))
}

// plainBar makes | of the upright lines of box drawing. Its other lines are borders as they stand.
func plainBar(c rune) rune {
	if c > unicode.MaxASCII && strings.ContainsRune("│┃║╎╏┆┇┊┋¦｜", c) {
		return '|'
	}
	return c
}

// withoutComment drops the words from "010 # top". After marks other than digits, the # could be a light.
func (r *reader) withoutComment(text string) string {
	for _, start := range []string{" #", "\t#", " //"} {
		row, comment, _ := strings.Cut(text, start)
		if strings.ContainsFunc(comment, r.isLetter) && r.Lit == 0 {
			if digits := count(row, unicode.IsDigit); digits > 1 && digits == countMarks(row) && digits == count(row, r.isLight) {
				return strings.TrimRight(row, " \t")
			}
		}
	}
	return text
}

// withoutName drops what a program writes before a list of rows, as in "board = np.array([[0,1],".
func withoutName(text string) string {
	start := strings.Index(text, "[[")
	if start < 2 || start > 80 || !regexp.MustCompile(`^[\s{"]*[A-Za-z][A-Za-z_.\s"=:(]*[=:(]\s*$`).MatchString(text[:start]) {
		return text
	}
	return strings.Repeat("(", count(text[:start], func(c rune) bool { return c == '(' || c == '{' })) + text[start:]
}

// truthsAsDigits rewrites a line that holds only true and false, in any case.
func truthsAsDigits(text string) string {
	if !strings.ContainsAny(text, "eE") {
		return text
	}
	for word := range strings.FieldsFuncSeq(text, isFiller) {
		if !strings.EqualFold(word, "true") && !strings.EqualFold(word, "false") {
			return text
		}
	}
	return strings.NewReplacer("true", "1", "false", "0").Replace(strings.ToLower(text))
}

// A kind is what a line looks like on its own.
type kind int

const (
	lights  kind = iota // or something with no letter, which must be a row to be anything
	rule                // one mark repeated, or a drawn border
	words               // a title, if it is above the board
	comment             // words after #
	ignored             // never a row
)

func isFence(text string) bool {
	text = strings.TrimSpace(text)
	return strings.HasPrefix(text, "```") || strings.HasPrefix(text, "~~~")
}

func (r *reader) isLetter(c rune) bool { return unicode.IsLetter(c) && r.state(c) < 0 }

func (r *reader) kindOf(text string) kind {
	text = strings.TrimSpace(text)
	isBorder := func(c rune) bool { return strings.ContainsRune("=~+:", c) || c >= '─' && c <= '╿' }
	inner := strings.Map(func(c rune) rune {
		if isBorder(c) || c == '|' || c == ' ' {
			return -1
		}
		return c
	}, text)
	switch {
	case isFence(text), strings.HasPrefix(text, "//") && (!strings.Contains(text[2:], "/") || strings.ContainsFunc(text, r.isLetter) || text[2] == ' '):
		return ignored
	case countMarks(text) >= 3 && (inner == "" || strings.ContainsAny(inner[:1], "#*-_.Xx") && strings.Trim(inner, inner[:1]) == ""):
		return rule
	case text == "#" && r.Lit == 0:
		return rule
	case isNumberedHeading(text), strings.HasPrefix(text, "#") && strings.ContainsFunc(text, func(c rune) bool { return !isFiller(c) && r.state(c) < 0 }):
		return comment
	case strings.ContainsFunc(text, r.isLetter):
		return words
	}
	return lights
}

// A sorter is the lines of a file, and what those that are surely rows say about the board.
type sorter struct {
	*reader
	lines []line
	kinds []kind
	marks alphabet
	size  Size
}

// dropNotes returns the lines that hold rows, and the size that a heading states, if one does.
// A note that could be a row stays, to be refused as a bad one.
func (r *reader) dropNotes(lines []line) (kept []line, heading Size, err error) {
	p := sorter{reader: r, lines: lines}
	for _, l := range lines {
		p.kinds = append(p.kinds, r.kindOf(l.text))
	}
	if i := slices.Index(p.kinds, lights); i >= 0 && i < len(lines)-1 {
		heading = statedSize(lines[i].text)
		if heading != (Size{}) {
			p.kinds[i] = ignored
		}
	}
	p.survey()
	above := true
	for i, l := range lines {
		skip := false
		switch p.kinds[i] {
		case ignored:
			skip = true
		case comment:
			skip = !p.couldBeRow(l.text)
		case words:
			skip = p.size.Rows > 0 && !p.couldBeRow(l.text)
			if skip && above && p.headsLabels(i) {
				return nil, heading, fmt.Errorf("line %d leaves the first column without a heading, so that column could be row labels or lights; delete the column if it holds labels, or else the line", l.number)
			}
			if skip && !above {
				if slices.Contains(p.kinds[i:], lights) {
					return nil, heading, fmt.Errorf("line %d has words between rows, so this looks like two boards; %s. For one board, start the line with //", l.number, eachAdvice)
				}
				skip = false
			}
		case rule:
			skip, err = p.isRule(i, above)
			if err != nil {
				return nil, heading, err
			}
		}
		r.commented[l.number] = skip
		if !skip {
			kept, above = append(kept, l), above && countMarks(l.text) == 0
		}
	}
	return kept, heading, nil
}

func statedSize(text string) Size {
	if len(text) > 20 || !strings.ContainsAny(text, "xX×") {
		return Size{}
	}
	parts := regexp.MustCompile(`^\s*([1-9]\d*)\s*[xX×]\s*([1-9]\d*)[\s,;]*$`).FindStringSubmatch(text)
	if parts == nil {
		return Size{}
	}
	rows, _ := strconv.Atoi(parts[1]) // the line is too short to overflow
	columns, _ := strconv.Atoi(parts[2])
	return Size{rows, columns}
}

// survey finds the board's marks and size from the lines that can only be rows, or failing those from rules too.
func (p *sorter) survey() {
	for _, doubtful := range []kind{lights, rule} {
		var sure []line
		for i, l := range p.lines {
			if p.kinds[i] <= doubtful {
				sure = append(sure, l)
			}
		}
		rows, _, _ := p.cutRows(sure) // splitRows reports any fault
		rows = filled(rows)
		if len(rows) == 0 {
			continue
		}
		p.size = Size{len(rows), rows[len(rows)-1].marks}
		for _, row := range rows {
			for _, c := range row.text {
				if state := p.state(c); state >= 0 && p.marks[state] == 0 {
					p.marks[state] = fold(c)
				}
			}
		}
		for i, l := range p.lines {
			if doubtful == lights && p.kinds[i] == rule && countMarks(l.text) == p.size.Columns && count(l.text, p.fits) == p.size.Columns {
				p.size.Rows++
			}
		}
		return
	}
}

// fits reports whether a character could be a light of this board.
func (p *sorter) fits(c rune) bool {
	state := p.state(c)
	return state >= 0 && (p.marks[state] == 0 || p.marks[state] == fold(c))
}

func (r *reader) isLight(c rune) bool { return r.state(c) >= 0 }
