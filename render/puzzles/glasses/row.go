package glasses

import (
	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/internal/results"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/glasses"
)

// Rows is any rows of glasses, as they stand. Given a rule, it says of each how many moves it takes, or why none will do.
type Rows struct {
	Row           []string `arg:"" sep:"none" help:"A row such as 1110, where 1 is upside down; or @FILE."`
	Rule          `embed:""`
	figure.Labels `embed:""`

	// rows have a solution only if there is a rule, and they can be solved.
	rows []Solved
}

// Parts implements figure.Parted.
func (*Rows) Parts() figure.Parts { return figure.Parts{Elements: []string{"glasses", figure.Numbers}} }

func (f *Rows) ruled() bool { return f.Flip != nil || f.Adjacent }

// Solve implements figure.Figure.
func (f *Rows) Solve(in figure.Input) (err error) {
	err = f.Check(len(f.Row), "row")
	if err == nil {
		f.rows, err = readRows(in, f.Row, f.Rule, f.ruled())
	}
	return err
}

// readRows leaves a row with no solution if it has none, or if none is asked for.
func readRows(in figure.Input, words []string, rule Rule, solve bool) (rows []Solved, err error) {
	for _, word := range words {
		row, err := ReadRow(in.Word, word)
		s := Solved{Problem: rule.From(row)}
		if err == nil && solve {
			s, err = Shortest(in.Ctx, s.Problem, glasses.Right)
		}
		if _, proved := results.NoSolution(err); err != nil && !proved {
			return nil, err
		}
		rows = append(rows, s)
	}
	return rows, nil
}

// Draw implements figure.Figure.
func (f *Rows) Draw(c *figure.Context) (*figure.Drawing, error) {
	ware := newGlassware(c, len(f.rows[0].Start))
	if !c.Shows("glasses") {
		ware.at = [2]*scene.Group{scene.NewGroup(0, 0), scene.NewGroup(0, 0)}
	}
	var shelves []*scene.Group
	var alts, notes []string
	for _, s := range f.rows {
		shelf := newShelf(c, ware, len(s.Start))
		note := ""
		if s.Solution != nil {
			note = prose.Sentences(rule(c, s.Problem), c.Say("glasses.needs", message.Int("moves", s.Len())))
		} else if f.ruled() {
			note = whyUnsolvable(c.Lang, s.Problem)
		}
		shelves = append(shelves, shelf.stack(shelf.row(s.Start)))
		notes = append(notes, note)
		alts = append(alts, prose.Sentences(describeRow(c, s.Start), note))
	}
	panels := f.Under(c, "figure.place.row", shelves)
	for i, note := range notes {
		if note != "" && c.Shows(figure.Notes) {
			panels[i] = scene.Column(8, c.NoteAlign(), panels[i], c.Paragraph(note, c.Muted(figure.Body), max(panels[i].Width, 340), c.NoteAlign()))
		}
	}
	words := figure.Words{Alt: f.Alt(c, alts), Title: c.Say("glasses.name"), Caption: c.Say("glasses.goal")}
	if c.Styled { // such a poster says what the puzzle is, and its goal with it
		words.Caption = ""
	}
	return &figure.Drawing{Words: words, Group: c.Flow(0, 48, 32, panels...)}, nil
}
