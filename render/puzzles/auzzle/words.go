package auzzle

import (
	"errors"
	"strings"

	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/internal/results"
	"puzzlepress/render/figure"
	"puzzlepress/solvers/auzzle"
)

// typeset writes moves with true primes.
func typeset(moves ...auzzle.Move) string {
	return strings.ReplaceAll(auzzle.Sequence(moves).String(), "'", "′")
}

// written is a state as a message's value. Decimal numbers need commas between them.
func (p *painter) written(name string, state auzzle.State) message.Arg {
	if !p.decimal {
		return message.Text(name, state.String())
	}
	var numbers [8]string
	for slot, piece := range state {
		numbers[slot] = p.number(piece)
	}
	return message.Text(name, strings.Join(numbers[:4], ",")+"/"+strings.Join(numbers[4:], ","))
}

func (p *painter) columnName(column int) string {
	return p.Say("auzzle.column", message.Text("id", auzzle.Slot(column).Column()))
}

func (p *painter) howTo(move auzzle.Move) string {
	return p.Say("auzzle.move.how", message.Text("move", move.String()))
}

func (p *painter) phaseName(phase int, name string) string {
	if name == "" {
		return p.Say("auzzle.phase", message.Int("phase", phase))
	}
	return p.Say("auzzle.case", message.Int("phase", phase), message.Text("case", name))
}

// purpose says what a step of the one-algorithm method is for.
func (p *painter) purpose(step auzzle.Step) string {
	if step.Purpose == "" {
		return ""
	}
	return p.Say("auzzle.purpose", message.Text("purpose", strings.ReplaceAll(step.Purpose, " ", "-")))
}

func (p *painter) result(id string, count int) figure.Result {
	return figure.Result{Number: p.Lang.Number(count), Unit: p.Say(id, message.Int("count", count))}
}

// describe says what a picture of a state shows.
func (p *painter) describe(state auzzle.State) string {
	view := p.puzzle.View(state)
	var pairs []string
	for _, column := range pairedColumns(view) {
		pairs = append(pairs, p.columnName(column))
	}
	progress := p.Say("auzzle.state.pairs", message.Int("count", len(pairs)), message.Text("list", p.Lang.List(pairs)))
	if view.Solved() {
		progress = p.Say("auzzle.state.solved")
	}
	return prose.Sentences(p.Say("auzzle.state.alt", p.written("state", state), message.Flag("mates", p.show == showMates), message.Text("view", view.String())), progress)
}

func pairedColumns(view auzzle.View) (columns []int) {
	for column := range 4 {
		if view.Paired(column) {
			columns = append(columns, column)
		}
	}
	return columns
}

// effectWords says what a sequence does, in a sentence for each cycle.
func effectWords(lang message.Language, effect auzzle.Effect) string {
	var all []string
	for _, cycle := range effect.Cycles() {
		var slots []string
		for _, slot := range cycle {
			slots = append(slots, lang.Say("auzzle.slot", message.Text("id", slotID(slot))))
		}
		if len(slots) == 2 {
			all = append(all, lang.Say("auzzle.effect.swap", message.Text("first", slots[0]), message.Text("second", slots[1])))
		} else {
			all = append(all, lang.Say("auzzle.effect.cycle", message.Int("count", len(slots)), message.Text("list", lang.List(slots))))
		}
	}
	if all == nil {
		return lang.Say("auzzle.effect.none")
	}
	return prose.Sentences(all...)
}

// whyUnreachable says why a goal cannot be reached, with no full stop, or returns "" if it can. name writes a piece.
func whyUnreachable(lang message.Language, goal auzzle.Goal, name func(auzzle.Piece) string) string {
	if goal.Reachable {
		return ""
	}
	id := "auzzle.reason.partner"
	if goal.Partner == goal.Spare {
		id = "auzzle.reason.twin"
	}
	return strings.TrimSuffix(lang.Say(id, message.Flag("in", goal.In), message.Text("piece", name(goal.Spare)), message.Text("partner", name(goal.Partner)),
		message.Int("copies", goal.Spares), message.Int("partners", goal.Partners)), ".")
}

// reason says why pieces have no solution, with no full stop.
func reason(lang message.Language, no *auzzle.UnsolvableError, name func(auzzle.Piece) string) string {
	var all []string
	for _, goal := range no.Goals {
		all = append(all, whyUnreachable(lang, goal, name))
	}
	return strings.Join(all, "; ")
}

// explained gives the solver's proof that there is no solution its reason in English. Any other error stays as it is.
func explained(err error) error {
	if no, ok := errors.AsType[*auzzle.UnsolvableError](err); ok {
		return results.Unsolvable(no, reason(message.Language{}, no, auzzle.Piece.String))
	}
	return err
}

// whyUnsolvable says in sentences that the puzzle is misassembled, and how.
func (p *painter) whyUnsolvable() string {
	sentences := []string{p.Say("auzzle.hopeless")}
	if no, ok := errors.AsType[*auzzle.UnsolvableError](p.puzzle.Check()); ok {
		for _, goal := range no.Goals {
			sentences = append(sentences, whyUnreachable(p.Lang, goal, p.number)+".")
		}
	}
	return prose.Sentences(sentences...)
}
