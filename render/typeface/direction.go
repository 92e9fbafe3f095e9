package typeface

import (
	"reflect"
	"slices"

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
	// The library's runs join neighbours of one direction, such as a number that belongs to
	// right-to-left words and the left-to-right word after it. It does not export the levels that tell them apart.
	levels := reflect.ValueOf(paragraph.Segment(text, bidi.Neutral)).FieldByName("levels")
	highest := bidi.Level(0)
	for i := range levels.Len() {
		level := bidi.Level(levels.Index(i).Int())
		if i == 0 || all[len(all)-1].level != level {
			all = append(all, bidiRun{start: i, level: level})
		}
		all[len(all)-1].end = i + 1
		highest = max(highest, level)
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
