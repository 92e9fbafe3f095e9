package flip

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"puzzlepress/internal/prose"
	"puzzlepress/solvers/flip"
)

// A joint is what stands between two numbers.
type joint int

const (
	comma joint = iota
	spacedComma
	space
	// stop is a bracket, a semicolon, a word or a line's end, which no press runs over.
	stop
)

type pressNumber struct {
	value int
	// after is the joint that follows it.
	after joint
}

// parsePresses reads "2,2 1,3", "(2, 2), (1, 3)", "[[2,2],[1,3]]", "r2c2 r1c3", or a press a line, numbered or not.
// If the buttons are one row, each may be just its number. doubt says how a text that could be read two ways was read.
func parsePresses(text string, oneRow bool) (presses []flip.Cell, doubt string, err error) {
	if !oneRow { // a spreadsheet may part a row from its column with a semicolon
		text = regexp.MustCompile(`(?m)^("?\d+"?);("?\d+"?\r?)$`).ReplaceAllString(text, "$1,$2")
	}
	numbers, err := scan(text)
	if err != nil {
		return nil, "", err
	}
	presses, err = pair(numbers)
	if oneRow {
		// Numbers that are all parted alike show no pairs, unless they stand in round brackets.
		alike := !slices.ContainsFunc(numbers[:len(numbers)-1], func(n pressNumber) bool { return n.after != numbers[0].after }) &&
			!strings.ContainsAny(text, "(rR") && strings.Count(text, "[") < 2
		switch {
		case err == nil && !alike:
		case err == nil && numbers[0].after == comma && !slices.ContainsFunc(presses, func(c flip.Cell) bool { return c.Row != 1 }):
			doubt = fmt.Sprintf("1,%d is read as row 1, button %[1]d; for two presses, part the numbers with a space", presses[0].Column)
		default:
			presses, err = make([]flip.Cell, len(numbers)), nil
			for i, n := range numbers {
				presses[i] = flip.Cell{Row: 1, Column: n.value}
			}
		}
	}
	if len(presses) > maxGivenPresses {
		return nil, "", tooMany()
	}
	return presses, doubt, err
}

func tooMany() error {
	return fmt.Errorf("there are more presses than the limit of %s", prose.Number(maxGivenPresses))
}

// scan returns the numbers of a text, of which there is at least one.
func scan(text string) (numbers []pressNumber, err error) {
	const mostDigits = 6
	for _, r := range []struct{ from, to string }{
		{`(?m)^[ \t]*# .*|["\x60]+(txt|text)?`, ""}, // comments, quotes and fences; #3 and #N/A are no comments
		{`(?m)^[ \t]*\d+[.):][ \t]+(\S)`, "$1"},     // the numbers of a list
		{`(?i)\br(?:ow)? ?(\d+)[, ]*c(?:ol|olumn)? ?(\d+)`, "($1,$2)"},
		{`(?i)\b(and|then|press|lights?|buttons?)\b|->|\.(\s|$)`, ";"},
	} {
		text = regexp.MustCompile(r.from).ReplaceAllString(text, r.to)
	}
	isDigit := func(r rune) bool { return '0' <= r && r <= '9' }
	for text != "" {
		end := strings.IndexFunc(text+"0", isDigit)
		between := text[:end]
		if i := strings.IndexFunc(between, func(r rune) bool { return !unicode.IsSpace(r) && !strings.ContainsRune(",;/|()[]{}→", r) }); i >= 0 {
			return nil, fmt.Errorf(`cannot read %.20q; give each press as its row and column, as in "2,2 1,3"`, strings.Fields(text[i:])[0])
		}
		if len(numbers) > 0 {
			numbers[len(numbers)-1].after = jointOf(between)
		}
		text = text[end:]
		if text == "" {
			break
		}
		end = strings.IndexFunc(text+" ", func(r rune) bool { return !isDigit(r) })
		if end > mostDigits {
			return nil, fmt.Errorf("%.20s is too large for a row, a column or a button", text[:end])
		}
		value, _ := strconv.Atoi(text[:end])
		numbers, text = append(numbers, pressNumber{value, stop}), text[end:]
		if len(numbers) > 2*maxGivenPresses {
			return nil, tooMany()
		}
	}
	if len(numbers) == 0 {
		return nil, errors.New(`there is no press; give each as its row and column, as in "2,2 1,3"`)
	}
	numbers[len(numbers)-1].after = stop
	return numbers, nil
}

func jointOf(between string) joint {
	bare := strings.TrimSpace(between)
	switch {
	case strings.ContainsAny(between, "\r\n"):
		return stop
	case between == ",":
		return comma
	case bare == ",":
		return spacedComma
	case bare == "":
		return space
	}
	return stop
}

// pair takes numbers two at a time, and refuses them if their joints group them some other way.
func pair(numbers []pressNumber) (presses []flip.Cell, err error) {
	for len(numbers) > 0 {
		run := numbers[:slices.IndexFunc(numbers, func(n pressNumber) bool { return n.after == stop })+1]
		numbers = numbers[len(run):]
		even := !slices.ContainsFunc(run[:len(run)-1], func(n pressNumber) bool { return n.after != run[0].after })
		for i := 0; i < len(run); i += 2 {
			if i+1 == len(run) {
				return nil, fmt.Errorf("press %d has the one number %d; give its row and its column, as in 2,3", len(presses)+1, run[i].value)
			}
			if next := run[i+1].after; !even && next != stop && (next == comma || next == run[i].after) {
				return nil, fmt.Errorf("press %d, which starts with %d, is not two numbers; give its row and its column, as in 2,3", len(presses)+1, run[i].value)
			}
			presses = append(presses, flip.Cell{Row: run[i].value, Column: run[i+1].value})
		}
	}
	return presses, nil
}
