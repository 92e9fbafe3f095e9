package boardtext

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
)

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
