package glasses

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"puzzlepress/internal/prose"
)

// ParseRow reads a row such as 0110, where 1 is upside down. Spaces, commas, semicolons and brackets may part its digits.
func ParseRow(text string) (row Row, err error) {
	text = strings.Trim(strings.TrimSpace(text), `[]"`)
	if strings.Contains(text, "\n") {
		return nil, errors.New("a row of glasses is one line, and this has more")
	}
	// A spreadsheet's empty cell may be a glass.
	cells := strings.Split(strings.NewReplacer(";", ",", "\t", ",").Replace(text), ",")
	for i, cell := range cells {
		cell = strings.Trim(cell, ` "`)
		if cell == "" && len(cells) > 1 {
			return nil, fmt.Errorf("cell %d of the row is empty; write 0 for upright and 1 for upside down", i+1)
		}
		for _, r := range cell {
			if r == '0' || r == '1' {
				row = append(row, r == '1')
			} else if !unicode.IsSpace(r) {
				return nil, fmt.Errorf("glass %d is %q; write 0 for upright and 1 for upside down, as in 0110", len(row)+1, r)
			}
		}
	}
	return row, Puzzle{Glasses: len(row)}.check()
}

// ParseMoves reads moves such as "1,2,3 1,2,4", each the glasses that it turns. 1-3 is 1,2,3.
func ParseMoves(text string) (moves [][]int, err error) {
	if strings.Contains(strings.TrimSpace(text), "\n") && !strings.ContainsAny(text, " ([") {
		text = spreadsheetMoves(text)
	}
	text = regexp.MustCompile(`[ \t]*([,-])[ \t]*`).ReplaceAllString(strings.ReplaceAll(text, "–", "-"), "$1")
	total := 0
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`;()[]"`, r) }) {
		if word == "," { // between two moves in brackets
			continue
		}
		var move []int
		for item := range strings.SplitSeq(word, ",") {
			first, last, isRange := strings.Cut(item, "-")
			if !isRange {
				last = first
			}
			from, errFrom := strconv.Atoi(first)
			to, errTo := strconv.Atoi(last)
			if errFrom != nil || errTo != nil || to < from || to-from >= maxGlasses {
				return nil, fmt.Errorf(`move %d (%.60s) is not the numbers of glasses, as in "1,2,3 1,2,4"`, len(moves)+1, word)
			}
			total += to - from + 1
			if total > maxGlasses*maxGlasses || len(moves) == maxMoves {
				return nil, fmt.Errorf("more than the limit of %s moves, or of as many turns as the largest solution has", prose.Number(maxMoves))
			}
			for i := range to - from + 1 {
				move = append(move, from+i)
			}
		}
		moves = append(moves, move)
	}
	if len(moves) == 0 {
		return nil, errors.New(`no moves; expected some such as "1,2,3 1,2,4"`)
	}
	return moves, nil
}

// spreadsheetMoves takes a line for a move and a cell for a glass. Empty cells at the end of a line name no glass.
func spreadsheetMoves(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		line = strings.ReplaceAll(line, `"`, "")
		if !strings.Contains(line, ",") {
			line = strings.NewReplacer(";", ",", "\t", ",").Replace(line)
		}
		lines[i] = strings.TrimRight(line, ",")
	}
	return strings.Join(lines, "\n")
}
