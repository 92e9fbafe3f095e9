package auzzle

import (
	"strings"

	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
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
