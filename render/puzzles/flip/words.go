package flip

import (
	"math/big"
	"strings"

	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/render/figure"
	"puzzlepress/solvers/flip"
)

// say returns a message that may choose its words by the game's rules, and name it as {game}.
func say(c *figure.Context, game *flip.Game, id string, args ...message.Arg) string {
	return c.Say(id, gameArgs(game, append(args, message.Text("game", gameName(c.Lang, game)))...)...)
}

// wordsOf returns a figure's words, with the game's rules for a caption.
func wordsOf(c *figure.Context, game *flip.Game, title string, alt ...string) figure.Words {
	words := figure.Words{Alt: prose.Sentences(alt...), Title: title, Caption: sayRule(c.Lang, game)}
	if rules := game.Rules(); rules.Shape != flip.Grid || rules.Press == flip.PressAny || game.States() > 2 {
		words.Puzzle = gameName(c.Lang, game)
	}
	return words
}

// result returns a count for a poster to set large, and the message of its unit.
func result(c *figure.Context, count int, unit string) figure.Result {
	return figure.Result{Number: c.Lang.Number(count), Unit: c.Say(unit, message.Int("count", count))}
}

func buttonArg(c *figure.Context, game *flip.Game, name string, button flip.Cell) message.Arg {
	return message.Text(name, sayButton(c.Lang, game, button))
}

// pressed lists presses, or the first of them.
func pressed(c *figure.Context, game *flip.Game, presses []flip.Cell) string {
	var names []string
	for _, press := range presses[:min(len(presses), MostSpelt)] {
		names = append(names, sayButton(c.Lang, game, press))
	}
	list := c.Lang.List(names)
	if len(names) < len(presses) {
		list = strings.Join(names, ", ")
	}
	return c.Say("flip.pressed", message.Text("list", list), message.Int("more", len(presses)-len(names)))
}

// goalAlt says what the goal is, if its rule does not.
func goalAlt(c *figure.Context, game *flip.Game) string {
	if goal := game.Rules().Goal; goal == flip.GoalOff || goal == flip.GoalOn {
		return ""
	}
	return sayBoard(c.Lang, game, game.Goal(), "goal")
}

// listBoards lists boards, unless that would swamp an alt text.
func listBoards(c *figure.Context, boards []flip.Board) string {
	if len(boards)*boards[0].Size().Lights() > 4*MostSpelt {
		return ""
	}
	return c.Say("flip.board.list", message.Text("list", strings.Join(prose.Texts(boards), ", ")))
}

// patternArgs returns the values {spelt} and {pattern}, for a message that gives a pattern if it is short.
func patternArgs(pattern flip.Board, more ...message.Arg) []message.Arg {
	if pattern.Size().Lights() > MostSpelt {
		return append(more, message.Flag("spelt", false), message.Text("pattern", ""))
	}
	return append(more, message.Flag("spelt", true), message.Text("pattern", pattern.String()))
}

func amount(c *figure.Context, name string, n *big.Int) message.Arg {
	return message.Text(name, sayAmount(c.Lang, n))
}

// pressesIn counts the presses of a set, in which a button may be pressed several times.
func pressesIn(set flip.Board) (count int) {
	if set.States() == 2 {
		return set.Count()
	}
	for _, button := range set.Cells() {
		count += set.State(button)
	}
	return count
}
