package boardtext

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A line is a line of the text that is not empty.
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
	lights  kind = iota // or any line with no letter, which is read as a row or refused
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

// A sorter tells rows from notes. It holds the lines, and the marks and size of those that can only be rows.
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

// lookAlikes are typed in mistake for lights. The last four are Cyrillic.
const lookAlikes = "OolIОоХх"

// couldBeRow reports whether a line with words in it might be a row with a slip, a label or a note.
func (p *sorter) couldBeRow(text string) bool {
	text = strings.TrimSpace(text)
	if p.size.Rows == 0 {
		return !strings.HasPrefix(text, "# ") || isNumberedHeading(text)
	}
	if isNumberedHeading(text) {
		return countMarks(text) == p.size.Columns && strings.Trim(text, "# 01") == "" || count(text, p.fits) == countMarks(text)
	}
	if p.isMostlyLights(text) {
		return true
	}
	if strings.HasPrefix(text, "#") && !p.fits('#') {
		return strings.ContainsAny(text, columnMarks) && p.isRowOfWords(text) // as after #DIV/0!
	}
	return p.holdsRow(text) || p.isRowOfWords(text)
}

// isNumberedHeading reports whether text is such as "# 10".
func isNumberedHeading(text string) bool {
	number, ok := strings.CutPrefix(strings.TrimLeft(text, "#"), " ")
	return ok && text[0] == '#' && number != "" && strings.Trim(number, "0123456789") == ""
}

// isMostlyLights finds rows such as 0l0, OXO and YNY.
func (p *sorter) isMostlyLights(text string) bool {
	marks, width := countMarks(text), p.size.Columns
	if !strings.ContainsFunc(text, isFiller) && marks == width && (strings.ContainsAny(text, "01#.") || marks > 2 && len(distinct(nil, text)) <= 2) {
		return true
	}
	if count(text, func(c rune) bool { return p.isLight(c) || strings.ContainsRune(lookAlikes, c) }) == marks {
		return true
	}
	letters := 0
	for _, c := range text {
		letters++
		if !p.isLetter(c) {
			letters = 0
		} else if letters == 3 {
			return false // a word
		}
	}
	return 2*count(text, p.fits) >= marks && marks >= width-1
}

// holdsRow finds a row with words before or after it, as in "top: 010" or "0 1 0 (top)".
func (p *sorter) holdsRow(text string) bool {
	width := p.size.Columns
	tokens := strings.FieldsFunc(text, func(c rune) bool { return isFiller(c) || c == ':' || c == '=' })
	singles, runs := 0, 0
	for i, token := range tokens {
		length := utf8.RuneCountInString(token)
		if strings.EqualFold(token, "true") || strings.EqualFold(token, "false") {
			length = 1
		} else if count(token, p.fits) != length {
			singles = 0
			continue
		}
		singles++
		if length > 1 {
			singles = 0
		}
		if singles < max(width, 2) && length != width && length < max(width-1, 3) {
			continue
		}
		// "Level 101" is a title where the board is whole without it.
		numbered := i > 0 && strings.ContainsFunc(tokens[i-1], p.isLetter) && strings.Contains(text, tokens[i-1]+" "+token) && token[0] >= '1' && token[0] <= '9'
		runs++
		if !numbered || runs > 1 || length == width && !p.likely(p.size) {
			return true
		}
	}
	return false
}

// isRowOfWords tells a table's headings, which all differ, from a row such as "NaN,1,0" or "on,off,on".
func (p *sorter) isRowOfWords(text string) bool {
	cells := strings.FieldsFunc(strings.ToLower(text), isFiller)
	if strings.ContainsAny(text, columnMarks) {
		cells = strings.FieldsFunc(strings.ToLower(text), func(c rune) bool { return strings.ContainsRune(columnMarks, c) })
	}
	lights, stateWords := 0, []string{"on", "off", "yes", "no", "lit", "unlit", "true", "false"}
	for _, cell := range cells {
		cell = strings.TrimFunc(cell, isFiller)
		if c, size := utf8.DecodeRuneInString(cell); size == len(cell) && p.marks.has(c) || slices.Contains(stateWords, cell) {
			lights++
		}
	}
	if len(cells) != p.size.Columns {
		return lights >= max(p.size.Columns-1, 2) && 2*lights > len(cells)
	}
	if 2*lights > len(cells) || lights > 0 && strings.ContainsAny(text, columnMarks) {
		return true
	}
	slices.Sort(cells)
	return len(slices.Compact(cells)) < p.size.Columns
}

// headsLabels reports whether line i is headings such as ",a,b" over a row that starts in the first column.
func (p *sorter) headsLabels(i int) bool {
	text := p.lines[i].text
	if i+1 == len(p.lines) || !strings.ContainsRune(",;\t", rune(text[0])) || len(strings.FieldsFunc(text, isFiller)) != p.size.Columns-1 {
		return false
	}
	cells := layoutOf(row{text: p.lines[i+1].text}).cells
	return cells != nil && cells[0]
}
