package flip

import (
	"puzzlepress/render/chart"
	"puzzlepress/render/figure"
)

// Each Subject here implements figure.Described: it says what may be told of a figure when some of its parts are hidden.

// Subject is the boards alone.
func (*Board) Subject(*figure.Context) figure.Subject {
	return figure.Subject{ShownBy: [][]string{{boardsPart}}}
}

// Subject is the boards, which show what each press does.
func (*Rule) Subject(*figure.Context) figure.Subject {
	return figure.Subject{OpenTitle: true, ShownBy: [][]string{{boardsPart}}}
}

// Subject is the boards of all three phases.
func (f *Chase) Subject(c *figure.Context) figure.Subject {
	phases := f.Parts().Sections
	return figure.Subject{
		OpenTitle: true, ShownBy: [][]string{append(phases, boardsPart)},
		Passages: []figure.Passage{figure.Tell(sayBoard(c.Lang, f.game, f.boards[0], "start"), phases[0], boardsPart)},
	}
}

// Subject is the presses, which panels ring, and one board gives only as numbers.
func (f *Solution) Subject(c *figure.Context) figure.Subject {
	s := figure.Subject{
		ShownBy:  [][]string{{boardsPart}},
		Passages: []figure.Passage{figure.Tell(sayBoard(c.Lang, f.game, f.boards[0], "start"), boardsPart)},
	}
	if f.onOneBoard(c) {
		s.ShownBy = [][]string{{boardsPart, figure.Numbers, figure.AllText}}
	}
	return s
}

// Subject is the three presses, and the board that they start from.
func (*Trick) Subject(*figure.Context) figure.Subject {
	return figure.Subject{OpenTitle: true, ShownBy: [][]string{{"start", "presses", boardsPart}}}
}

// Subject is the rows, and the presses that their labels give.
func (*Table) Subject(*figure.Context) figure.Subject {
	return figure.Subject{OpenTitle: true, ShownBy: [][]string{{boardsPart, labelsPart, figure.AllText}}}
}

// Subject keeps the verdict on a board to a figure that proves it.
func (f *Quiet) Subject(c *figure.Context) figure.Subject {
	if f.Board == "" {
		return figure.Subject{OpenTitle: true, ShownBy: [][]string{{boardsPart}}}
	}
	s := figure.Subject{Passages: []figure.Passage{figure.Tell(sayBoard(c.Lang, f.game, f.board, "it"), "position", boardsPart)}}
	if f.disproved() {
		s.ShownBy = [][]string{{"position", "pattern", "overlap", boardsPart}}
	}
	return s
}

// Subject keeps the count of the presses to a figure that writes it.
func (f *Hardest) Subject(c *figure.Context) figure.Subject {
	return figure.Subject{
		OpenTitle: true, ShownBy: [][]string{{boardsPart, labelsPart, figure.AllText}, {boardsPart, figure.Notes, figure.AllText}},
		Passages: []figure.Passage{figure.Tell(listBoards(c, f.boards()), boardsPart)},
	}
}

// Subject is that of any histogram.
func (*Depths) Subject(*figure.Context) figure.Subject { return chart.HistogramSubject() }

// Subject is the presses.
func (*Pattern) Subject(*figure.Context) figure.Subject {
	return figure.Subject{ShownBy: [][]string{{pressesPart}}}
}
