package glasses

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/internal/results"
	"puzzlepress/render/figure"
	"puzzlepress/solvers/glasses"
)

// describeRow writes a row for alt text, unless that would swamp it.
func describeRow(c *figure.Context, row glasses.Row) string {
	const mostSpelt = 100
	return c.Say("glasses.row", message.Int("glasses", len(row)), message.Int("down", len(row)-row.Upright()),
		message.Flag("spelt", len(row) <= mostSpelt), message.Text("row", row.String()))
}

func rule(c *figure.Context, p glasses.Problem) string {
	return c.Say("glasses.rule", message.Int("flip", p.Flip), message.Int("glasses", len(p.Start)), message.Flag("adjacent", p.Adjacent))
}

// whyUnsolvable says in a sentence that a problem has no solution, and why. It is "" for one that has.
func whyUnsolvable(lang message.Language, p glasses.Problem) string {
	if no, ok := errors.AsType[*glasses.UnsolvableError](p.Check()); ok {
		return sayObstacle(lang, no)
	}
	return ""
}

func sayObstacle(lang message.Language, no *glasses.UnsolvableError) string {
	return lang.Say("glasses.obstacle", message.Text("obstacle", string(no.Obstacle)), message.Int("flip", no.Flip), message.Int("number", no.Number))
}

// reason is that sentence with no full stop, and in English only its clause.
func reason(lang message.Language, no *glasses.UnsolvableError) string {
	return strings.TrimSuffix(strings.TrimPrefix(sayObstacle(lang, no), "There is no solution: "), ".")
}

// explained gives the solver's proof that a puzzle has no solution its reason in
// English, with the nearest puzzles that have one. Any other error stays as it is.
func explained(err error, p glasses.Puzzle) error {
	no, ok := errors.AsType[*glasses.UnsolvableError](err)
	if !ok {
		return err
	}
	why := reason(message.Language{}, no)
	switch {
	case no.Obstacle != glasses.Parity || no.Number != p.Glasses || p.Adjacent:
	case no.Flip == p.Glasses-1:
		why += fmt.Sprintf("; try %d or %d glasses", p.Glasses-1, p.Glasses+1)
	default:
		why += fmt.Sprintf("; try %d or %d at a time", no.Flip-1, no.Flip+1)
	}
	return results.Unsolvable(no, why)
}

// verdict says how the author's moves did, and is "" for the solver's.
func (s solved) verdict(c *figure.Context) string {
	if s.attempt == nil {
		return ""
	}
	return prose.Sentences(c.Say("glasses.verdict", s.attempt.Verdict()...), whyUnsolvable(c.Lang, s.Problem))
}

// words describes the moves. The rest of the alt text says how they are shown.
func (s solved) words(c *figure.Context, shown string) figure.Words {
	mixed := slices.Contains(s.Start, true)
	args := []message.Arg{
		message.Int("glasses", len(s.Start)), message.Int("flip", s.Flip), message.Int("moves", s.Len()),
		message.Flag("adjacent", s.Adjacent), message.Flag("mixed", mixed),
	}
	alt, result := c.Say("glasses.solved", args...), c.Say("glasses.fewest", args...)
	if s.attempt != nil {
		result = s.verdict(c)
		alt = prose.Sentences(rule(c, s.Problem), result)
	}
	if mixed {
		alt = prose.Sentences(alt, c.Say("figure.labelled", message.Text("label", c.Say("glasses.start")), message.Text("what", describeRow(c, s.Start))))
	}
	return figure.Words{
		Alt: prose.Sentences(alt, shown), Title: c.Say("glasses.title", args...), Caption: rule(c, s.Problem) + "\n" + result,
		Result: figure.Result{Number: c.Lang.Number(s.Len()), Unit: c.Say("glasses.unit", args...)},
	}
}

// instruction names a move by the glasses that it skips or turns.
func (s solved) instruction(c *figure.Context, move int) string {
	verb, named := s.Named(move)
	args := []message.Arg{message.Text("verb", verb), message.Int("count", len(named)), message.Text("list", c.Lang.List(prose.Numbers(named)))}
	last := len(named) - 1
	switch {
	case s.Flip == len(s.Start):
		return c.Say("glasses.turn-all")
	case len(named) > 2 && named[last]-named[0] == last:
		return c.Say("glasses.move-run", args[0], message.Text("first", strconv.Itoa(named[0])), message.Text("last", strconv.Itoa(named[last])))
	case len(named) > 4:
		return c.Say("glasses.turn-many", message.Int("count", s.Flip))
	}
	return c.Say("glasses.move-list", args...)
}

func (s solved) status(c *figure.Context, step int) string {
	switch {
	case step < s.Len():
		return c.Say("glasses.status", message.Int("move", step+1), message.Int("moves", s.Len()), message.Text("instruction", s.instruction(c, step)))
	case s.attempt != nil:
		return c.Say("glasses.end", s.attempt.Verdict()...)
	}
	return c.Say("glasses.done")
}
