package boardtext

import (
	"slices"
	"strings"
	"unicode/utf8"
)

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
