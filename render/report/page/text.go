package page

import (
	"slices"
	"sort"
	"strings"

	"puzzlepress/internal/textfile"
)

// Text is Markdown that remembers where each part of it was written.
type Text struct {
	body  []byte
	marks []placeMark
}

type placeMark struct {
	offset int
	place  textfile.Place
}

// AddWritten appends lines that stand in a file just as they are, starting at a place.
func (t *Text) AddWritten(at textfile.Place, text string) {
	t.body = slices.Grow(t.body, len(text))
	for line := range strings.Lines(text) {
		t.AddMade(at, line)
		at.Line++
	}
}

// AddMade appends text that was computed, all of it by what stands at one place.
func (t *Text) AddMade(at textfile.Place, text string) {
	if len(t.marks) == 0 || t.marks[len(t.marks)-1].place != at {
		t.marks = append(t.marks, placeMark{len(t.body), at})
	}
	t.body = append(t.body, text...)
}

// A change replaces the bytes from Start to Stop.
type change struct {
	Start, Stop int
	Text        string
}

// With returns the text after some changes. Of two that overlap, the first counts.
func (t *Text) With(changes []change) *Text {
	slices.SortStableFunc(changes, func(a, b change) int { return a.Start - b.Start })
	changed, marks, done := new(Text), t.marks, 0
	keep := func(stop int) {
		for ; len(marks) > 0 && marks[0].offset <= stop; marks = marks[1:] {
			changed.marks = append(changed.marks, placeMark{len(changed.body) + max(marks[0].offset-done, 0), marks[0].place})
		}
		changed.body = append(changed.body, t.body[done:stop]...)
	}
	for _, c := range changes {
		if c.Start >= done {
			keep(c.Start)
			changed.body, done = append(changed.body, c.Text...), c.Stop
		}
	}
	keep(len(t.body))
	return changed
}

// Bytes returns the text so far.
func (t *Text) Bytes() []byte { return t.body }

// PlaceOf returns where the byte at an offset came from.
func (t *Text) PlaceOf(offset int) textfile.Place {
	if len(t.marks) == 0 {
		return textfile.Place{}
	}
	after := sort.Search(len(t.marks), func(i int) bool { return t.marks[i].offset > offset })
	return t.marks[max(after-1, 0)].place
}
