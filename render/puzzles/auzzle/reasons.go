package auzzle

import (
	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/solvers/auzzle"
)

// EffectWords says what a sequence does, in a sentence for each cycle.
func EffectWords(lang message.Language, effect auzzle.Effect) string {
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

// WhyNot is the solver's reason that all in, or all out, cannot be reached. name writes a piece.
func WhyNot(lang message.Language, puzzle *auzzle.Puzzle, in bool, name func(auzzle.Piece) string) string {
	goal := puzzle.AllOut()
	if in {
		goal = puzzle.AllIn()
	}
	pieces, partner := puzzle.Pieces(), goal.Spare.Opposite(puzzle.Bits())
	if in {
		partner = goal.Spare.Mate(puzzle.Bits())
	}
	copies := map[auzzle.Piece]int{}
	for _, piece := range pieces {
		copies[piece]++
	}
	id := "auzzle.reason.partner"
	if partner == goal.Spare {
		id = "auzzle.reason.twin"
	}
	return lang.Say(id, message.Flag("in", in), message.Text("piece", name(goal.Spare)), message.Text("partner", name(partner)),
		message.Int("copies", copies[goal.Spare]), message.Int("partners", copies[partner]))
}

// Hopeless says why a misassembled puzzle has no solution.
func Hopeless(lang message.Language, puzzle *auzzle.Puzzle, name func(auzzle.Piece) string) string {
	why := prose.Sentences(lang.Say("auzzle.hopeless"), WhyNot(lang, puzzle, true, name))
	if puzzle.Bits() == 4 {
		why = prose.Sentences(why, WhyNot(lang, puzzle, false, name))
	}
	return why
}
