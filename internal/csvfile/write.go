package csvfile

import (
	"bytes"
	"encoding/csv"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// exactDigits is how many digits of a number a spreadsheet keeps.
const exactDigits = 15

// Bytes returns rows as a file. Pass each cell that is not a computed number through Protect first.
func Bytes(rows [][]string) []byte {
	var out bytes.Buffer
	_ = csv.NewWriter(&out).WriteAll(Uniform(rows)) // a buffer cannot fail
	if bytes.ContainsFunc(out.Bytes(), func(r rune) bool { return r > unicode.MaxASCII }) {
		return append([]byte("\ufeff"), out.Bytes()...) // Excel reads UTF-8 only with the mark
	}
	return out.Bytes()
}

// InRecipe writes a cell of rows that stand in a recipe, with " / " between them.
// Quotes also keep the first cell from being read as an option or a file's name.
func InRecipe(cell string) string {
	cell = strings.Join(strings.Fields(cell), " ")
	if strings.ContainsAny(cell, `,;"/@`) || strings.HasPrefix(cell, "-") {
		return `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
	}
	return cell
}

// Protect keeps a spreadsheet from changing text. The board 00111 becomes
// ="00111", which shows with its zeros, and =1+1 becomes '=1+1, which is not run.
func Protect(text string) string {
	switch {
	case fragile(text):
		return asText(text)
	case formula(text):
		return "'" + text
	}
	return text
}

// ProtectCode is Protect for a column that is written a row at a time. It gives 10001 the form that 00111 needs.
func ProtectCode(code string) string {
	if code != "" && fragile("0"+code) {
		return asText(code)
	}
	return Protect(code)
}

// Uniform returns the rows with one form for each column under its heading: if one cell is ="00111", so are all that are not empty.
func Uniform(rows [][]string) [][]string {
	asTexts := map[int]bool{}
	for i := 1; i < len(rows); i++ {
		for column, cell := range rows[i] {
			if _, ok := cutText(cell); ok {
				asTexts[column] = true
			}
		}
	}
	rows = slices.Clone(rows)
	for i := 1; i < len(rows); i++ {
		rows[i] = slices.Clone(rows[i])
		for column, cell := range rows[i] {
			if asTexts[column] && cell != "" {
				rows[i][column] = asText(unprotect(cell))
			}
		}
	}
	return rows
}

// asText returns the formula whose value is a text.
func asText(text string) string { return `="` + strings.ReplaceAll(text, `"`, `""`) + `"` }

// cutText undoes asText.
func cutText(cell string) (text string, ok bool) {
	if len(cell) < 3 || cell[0] != '=' {
		return "", false
	}
	text = strings.ReplaceAll(cell[2:len(cell)-1], `""`, `"`)
	return text, asText(text) == cell
}

// unprotect undoes Protect, so that our own files read as they were meant.
func unprotect(cell string) string {
	if text, ok := cutText(cell); ok {
		return text
	}
	if text, ok := strings.CutPrefix(cell, "'"); ok && formula(text) {
		return text
	}
	return cell
}

// fragile reports whether text is digits that a spreadsheet would shorten, round or take for a date.
func fragile(text string) bool {
	return len(text) > 1 && strings.Trim(text, "0123456789/") == "" && strings.Count(text, "/") < 3 &&
		(text[0] == '0' || len(text) > exactDigits || strings.Contains(text, "/"))
}

func formula(text string) bool {
	start := strings.TrimLeftFunc(text, unicode.IsSpace)
	if start == "" || !strings.ContainsAny(start[:1], "=+-@") {
		return false
	}
	x, err := strconv.ParseFloat(start, 64)
	return err != nil || math.IsInf(x, 0) || math.IsNaN(x)
}
