package glasses

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"

	"puzzlepress/internal/message"
	"puzzlepress/render/figure"
)

// Worksheet is puzzles with blank rows to fill in, and then their answers.
type Worksheet struct {
	Row                 []string `arg:"" optional:"" sep:"none" help:"Your own rows to start from, such as 0110; or @FILE. With none, it chooses puzzles."`
	Flip                *int     `placeholder:"K" help:"Glasses turned by each move (default: it varies, or N-1 for your own rows)."`
	Adjacent            bool     `help:"A move turns only neighbours."`
	Count               *int     `placeholder:"N" help:"How many puzzles to choose (default 12)."`
	Seed                uint64   `default:"1" placeholder:"N" help:"Which choice of puzzles (default 1)."`
	figure.SheetOptions `embed:""`

	// puzzles have no solution where there is none.
	puzzles []Solved
}

// Solve implements figure.Figure.
func (f *Worksheet) Solve(in figure.Input) (err error) {
	rule := Rule{Flip: f.Flip, Adjacent: f.Adjacent}
	if len(f.Row) == 0 {
		count := *cmp.Or(f.Count, new(12))
		err = figure.CheckWorksheet(count)
		if err == nil {
			f.puzzles, err = exercises(rule, count, f.Seed)
		}
		return err
	}
	if f.Count != nil {
		return errors.New("give your own rows or --count, not both")
	}
	err = figure.CheckWorksheet(len(f.Row))
	if err == nil {
		f.puzzles, err = readRows(in, f.Row, rule, true)
	}
	for i, s := range f.puzzles {
		if len(s.Start) > maxWorksheetGlasses {
			return fmt.Errorf("row %d has %d glasses; the limit on a worksheet is %d", i+1, len(s.Start), maxWorksheetGlasses)
		}
	}
	return err
}

// Markdown implements figure.Sheet.
func (f *Worksheet) Markdown(c *figure.Context) (figure.Markdown, error) {
	// Every puzzle has as many blank rows, so that their number tells nothing.
	longest, blanks := mostGlasses, mostMoves
	for _, s := range f.puzzles {
		longest = max(longest, len(s.Start))
		if s.Solution != nil {
			blanks = max(blanks, s.Len())
		}
	}
	w := figure.Worksheet{
		Title: c.Say("glasses.name"), Rule: c.Say("glasses.worksheet.rule", message.Flag("adjacent", f.Adjacent)),
		Reading: c.Say("glasses.worksheet.reading"), Legend: []string{"glasses", "legend"},
		Across: 3 * mostGlasses / longest, AnswersAcross: 4 * mostGlasses / longest, Lines: 4,
	}
	// The first page holds two lines of puzzles and the others three. The question is not worth a page of its own.
	if lines := (len(f.puzzles) + w.Across - 1) / w.Across; lines%3 != 2 {
		w.Question = c.Say("glasses.worksheet.question")
	}
	for _, s := range f.puzzles {
		recipe := []string{"glasses", figure.ExerciseName, s.Start.String(), "--flip", strconv.Itoa(s.Flip)}
		if s.Adjacent {
			recipe = append(recipe, "--adjacent")
		}
		if blanks > mostMoves {
			recipe = append(recipe, "--blanks", strconv.Itoa(blanks))
		}
		w.Exercises = append(w.Exercises, recipe)
	}
	return w.Markdown(c, "glasses worksheet"), nil
}
