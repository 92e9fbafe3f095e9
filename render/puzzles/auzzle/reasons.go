package auzzle

import (
	"errors"
	"strings"

	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/internal/results"
	"puzzlepress/solvers/auzzle"
)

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
