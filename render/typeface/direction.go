package typeface

import (
	"slices"
	"unicode"

	"github.com/go-text/typesetting/bidi"
)

// A bidiRun is text[start:end], all at one level of Unicode's bidirectional algorithm.
type bidiRun struct {
	start, end int
	level      bidi.Level
}

func (s bidiRun) rightToLeft() bool { return s.level%2 == 1 }

// bidiRuns splits a line by direction, and orders the parts from left to right.
// The line as a whole runs the way of its first letter.
func bidiRuns(text []rune) (all []bidiRun) {
	var paragraph bidi.Paragraph
	runs := paragraph.Segment(text, bidi.Neutral)
	highest := bidi.Level(0)
	leftToRight := false
	for i := range runs.NumRuns() {
		run := runs.Run(i)
		leftToRight = leftToRight || run.Level == 0
		highest = max(highest, run.Level)
		// The library joins a number that belongs to right-to-left words to the left-to-right words after it.
		if end := run.Start + numberLength(text[run.Start:run.End]); leftToRight && run.Level == 2 && run.Start < end && end < run.End {
			all = append(all, bidiRun{run.Start, end, run.Level})
			run.Start, run.Level = end, 0
		}
		all = append(all, bidiRun{run.Start, run.End, run.Level})
	}
	for level := highest; level > 0; level-- {
		for start := 0; start < len(all); start++ {
			end := start
			for end < len(all) && all[end].level >= level {
				end++
			}
			slices.Reverse(all[start:end])
			start = end
		}
	}
	return all
}

// numberLength returns the length of the number that text starts with, such as 1,024 or 25%.
func numberLength(text []rune) int {
	for i, r := range text {
		separates := unicode.IsPunct(r) && i+1 < len(text) && unicode.IsDigit(text[i+1])
		if !separates && r != '%' && r != '°' && !unicode.In(r, unicode.Number, unicode.Sc) {
			return i
		}
	}
	return len(text)
}
