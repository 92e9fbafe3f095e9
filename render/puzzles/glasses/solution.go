package glasses

import (
	"errors"
	"fmt"

	"puzzlepress/internal/results"
	"puzzlepress/internal/textfile"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/glasses"
)

// solution is the options and the result of a figure that draws moves.
type solution struct {
	Puzzle `embed:""`
	Moves  *string `placeholder:"\"1,2,3 1,2,4\"" help:"Your own moves, each as the glasses that it turns; or @FILE."`

	solved solved
}

type solved struct {
	Solved
	// attempt is nil for the solver's own moves.
	attempt *figure.Attempt
}

// Solve implements figure.Figure.
func (p *solution) Solve(in figure.Input) (err error) {
	p.solved.Solved, err = p.Shortest(in.Ctx, in.Word, in.Warn)
	reason, unsolvable := results.NoSolution(err)
	if unsolvable && p.Moves == nil { // with no picture, the warnings are not shown
		return results.Unsolvable(err, p.withRowHint(errors.New(reason)).Error())
	} else if p.Moves == nil || err != nil && !unsolvable {
		return err
	}
	text, file, err := in.Word(*p.Moves)
	if err != nil {
		return err
	}
	moves, err := glasses.ParseMoves(text)
	shortest := p.solved.Solution
	if err == nil {
		p.solved.Solution, err = p.solved.Play(moves)
	}
	if err != nil {
		return fmt.Errorf("--moves: %w", textfile.InFile(file, err))
	}
	// A move can be taken back, so a row can be solved exactly when the start can.
	p.solved.attempt = &figure.Attempt{Made: len(moves), Proved: true, Unsolvable: unsolvable}
	if unsolvable {
		return nil
	}
	rest, err := Shortest(in.Ctx, p.From(p.solved.Row(len(moves))), p.Order)
	if err == nil {
		p.solved.attempt.Fewest, p.solved.attempt.Left = shortest.Len(), rest.Len()
	}
	return err
}

func (s solved) turns(move, glass int) bool { return s.Row(move)[glass] != s.Row(move + 1)[glass] }

// withVerdict sets the verdict under the author's moves. A poster has it in its caption.
func (s solved) withVerdict(c *figure.Context, g *scene.Group) *scene.Group {
	if s.attempt == nil || !c.Shows(figure.Notes) || c.Aspect > 0 && c.Column == 0 && !c.Captioned {
		return g
	}
	zoom := max(1, g.Width/800)
	return scene.Column(16*zoom, c.NoteAlign(), g, c.Paragraph(s.verdict(c), c.Ink(figure.Body*zoom), min(max(g.Width, 340), 720*zoom), c.NoteAlign()))
}
