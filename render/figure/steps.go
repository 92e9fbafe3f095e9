package figure

import (
	"fmt"
	"strconv"
	"strings"

	"puzzlepress/internal/message"
	"puzzlepress/render/scene"
)

// StepPlace is the kind of place that a step of a sequence is. Step 0 is its start.
const StepPlace = "figure.place.step"

// A Range is the steps or pages From to To, counted from 1. A To of 0 is the last, so the zero Range is them all.
type Range struct{ From, To int }

// UnmarshalText reads 3-6, 3, 3- or -6.
func (r *Range) UnmarshalText(text []byte) error {
	first, last, isRange := strings.Cut(strings.NewReplacer("–", "-", "..", "-").Replace(string(text)), "-")
	first, last = strings.TrimSpace(first), strings.TrimSpace(last)
	if !isRange {
		last = first
	}
	from, errFrom := strconv.Atoi(first)
	to, errTo := strconv.Atoi(last)
	if first == "" && errTo == nil {
		from, errFrom = 1, nil
	}
	if errFrom != nil || from < 1 || last != "" && (errTo != nil || to < from) {
		return fmt.Errorf("expected a number or a range, counted from 1, the first before the last, such as 3-6, not %q", text)
	}
	*r = Range{from, to}
	return nil
}

// Of returns the range as indexes of so many steps: the first, and one past the last.
func (r Range) Of(steps int) (first, end int) {
	end = steps
	if r.To > 0 {
		end = min(r.To, steps)
	}
	return min(max(r.From-1, 0), end), end
}

// Cut returns part of a film. Its frames are also named as steps, each for the move that it shows.
func (f *Film) Cut(r Range) *Film {
	first, end := r.Of(f.Steps)
	return &Film{
		Words: f.Words, Steps: end - first, Builds: f.Builds, Flush: f.Flush,
		Frame: func(step int, t float64) *scene.Group {
			if f.Builds || first+step == f.Steps {
				return f.Frame(first+step, t)
			}
			return f.Frame(first+step, t).Named(StepPlace, strconv.Itoa(first+step+1))
		},
		Describe: func(step int) string { return f.Describe(first + step) },
	}
}

// An Attempt is the author's own moves, beside what the solver knows.
type Attempt struct {
	// Made counts the author's moves, Fewest the solver's from the start, and Left the solver's from where they end.
	Made, Fewest, Left int
	// Proved says that Fewest and Left are proved to be the least. Unsolvable says that no solution is left.
	Proved, Unsolvable bool
}

// Verdict returns the values of a message that selects by {verdict}: shortest, wasteful (by {extra}),
// solved (when it is not proved which), ontrack, astray or unfinished (likewise), or hopeless.
func (a Attempt) Verdict() []message.Arg {
	verdict, extra := "astray", a.Made+a.Left-a.Fewest
	switch {
	case a.Unsolvable:
		verdict = "hopeless"
	case !a.Proved && a.Left > 0:
		verdict = "unfinished"
	case !a.Proved:
		verdict = "solved"
	case a.Left == 0 && extra == 0:
		verdict = "shortest"
	case a.Left == 0:
		verdict = "wasteful"
	case extra == 0:
		verdict = "ontrack"
	}
	return []message.Arg{
		message.Text("verdict", verdict), message.Int("made", a.Made), message.Int("fewest", a.Fewest),
		message.Int("left", a.Left), message.Int("extra", extra),
	}
}
