package auzzle

import (
	"strings"

	"puzzlepress/internal/message"
	"puzzlepress/render/chart"
	"puzzlepress/render/figure"
)

// Each Subject here implements figure.Described: it says what may be told of a figure when some of its parts are hidden.

// Subject is all four columns. One side alone tells of its own two.
func (f *State) Subject(c *figure.Context) figure.Subject {
	s := figure.Subject{ShownBy: [][]string{{frontPart, backPart}, {unrolledPart}}}
	for i, side := range []string{frontPart, backPart} {
		var views []string
		for k, state := range f.states {
			columns := strings.Split(f.puzzles[k].View(state).String(), ",")[2*i:][:2]
			views = append(views, c.Say("auzzle.state.side", message.Text("side", side), message.Text("view", strings.Join(columns, ","))))
		}
		if f.Show != showMates {
			s.Passages = append(s.Passages, figure.Tell(f.Alt(c, views), side))
		}
	}
	return s
}

// Subject is the two pieces, and whether they are mates.
func (*Pair) Subject(*figure.Context) figure.Subject {
	return figure.Subject{OpenTitle: true, ShownBy: [][]string{{piecesPart, magnetsPart}, {piecesPart, sumPart, figure.AllText}}}
}

// Subject is the set and both its goals.
func (*Pieces) Subject(*figure.Context) figure.Subject {
	return figure.Subject{OpenTitle: true, ShownBy: [][]string{{setPart, allInPart, allOutPart}}}
}

// Subject is the moves, as arrows on the puzzle or in words.
func (*Moves) Subject(*figure.Context) figure.Subject {
	return figure.Subject{OpenTitle: true, ShownBy: [][]string{{roundPart, arrowsPart, figure.Headings, figure.AllText}, {figure.Headings, figure.Notes, figure.AllText}}}
}

// Subject is the puzzle before and after. The swaps alone tell of themselves.
func (f *Algorithm) Subject(c *figure.Context) figure.Subject {
	swaps := effectWords(c.Lang, f.script.moves.Effect())
	return figure.Subject{
		OpenTitle: true, ShownBy: [][]string{{beforePart, afterPart, roundPart}, {beforePart, afterPart, unrolledPart}},
		Passages: []figure.Passage{figure.Tell(swaps, swapsPart), figure.Tell(swaps, pathsPart)},
	}
}

// Subject is the moves, by their arrows or their names.
func (*Solution) Subject(*figure.Context) figure.Subject {
	return figure.Subject{ShownBy: [][]string{{roundPart, arrowsPart}, {roundPart, figure.Headings, figure.AllText}, {unrolledPart, figure.Headings, figure.AllText}}}
}

// Subject leaves out the cases and the method, as the alt text follows those itself.
func (*Cases) Subject(*figure.Context) figure.Subject {
	return figure.Subject{OpenTitle: true, ShownBy: [][]string{{figure.Headings, piecesPart, magnetsPart, signsPart, figure.AllText}}}
}

// Subject is all four columns, and the note that says which case they are.
func (*Case) Subject(*figure.Context) figure.Subject {
	return figure.Subject{ShownBy: [][]string{{frontPart, backPart, figure.Notes, figure.AllText}, {unrolledPart, figure.Notes, figure.AllText}}}
}

// Subject is that of any histogram.
func (*Depths) Subject(*figure.Context) figure.Subject { return chart.HistogramSubject() }
