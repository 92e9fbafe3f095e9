package flip

import (
	"math/big"
	"strconv"
	"strings"

	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/render/figure"
	"puzzlepress/solvers/flip"
)

// mostSpelt is how many lights or presses an alt text spells out.
const mostSpelt = 100

// gameName returns the name that a game goes by, such as "5×5 Flip". It has the size and the states, which options can change.
func gameName(l message.Language, game *flip.Game) string {
	return nameAtSize(l, game, game.Size().String())
}

// familyName is gameName with no size.
func familyName(l message.Language, game *flip.Game) string {
	return strings.Join(strings.Fields(nameAtSize(l, game, "")), " ")
}

func nameAtSize(l message.Language, game *flip.Game, sizeText string) string {
	name, kind, sized := game.Name(), game.Layout().Kind, false
	size := message.Text("size", sizeText)
	cells := kind == flip.SquareCells || kind == flip.HexCells
	switch {
	case name == "" && cells || (name == "Flip" || name == "Lights Out") && game.Rules().Shape == flip.Grid:
		family := "Flip"
		if game.Rules().Press == flip.PressAny && game.Rules().Shape != flip.Custom {
			family = "Lights Out"
		}
		name = l.Say("flip.name", size, message.Text("family", called(l, family)), message.Text("form", form(game)))
	case name == "":
		name = l.Say("flip.name.free", message.Text("form", string(kind)), message.Int("lights", countLights(game)), message.Int("buttons", countButtons(game)))
	default:
		name, sized = called(l, name), cells && sizeText != "" && countLights(game) == game.Size().Lights()
	}
	varied := "both"
	counted := game.States() > 2
	switch {
	case !sized && !counted:
		return name
	case !counted:
		varied = "size"
	case !sized:
		varied = "states"
	}
	return l.Say("flip.name.varied", message.Text("name", name), message.Text("varied", varied), size, message.Int("states", game.States()))
}

// called translates the name of a built-in game, and leaves any other as it is.
func called(l message.Language, name string) string {
	id := "flip.called." + strings.NewReplacer(" ", "-", "×", "x", "'", "").Replace(strings.ToLower(name))
	if (message.Language{}).Say(id) != strings.ReplaceAll(name, "'", "’") {
		return name
	}
	return l.Say(id)
}

func form(game *flip.Game) string {
	shape := game.Rules().Shape
	switch {
	case shape != flip.Custom:
		return string(shape)
	case game.Layout().Kind == flip.HexCells:
		return "hex"
	case countLights(game) < game.Size().Lights():
		return "holes"
	}
	return "own"
}

// countLights counts a game's lights without listing them.
func countLights(game *flip.Game) int { return game.Blank().Invert().Count() }

// countButtons counts a game's buttons.
func countButtons(game *flip.Game) int {
	if game.ButtonsAreLights() {
		return countLights(game)
	}
	return game.ButtonSize().Columns
}

// sayRule states a game's rules: what a press does, and on a second line the goal.
func sayRule(l message.Language, game *flip.Game) string {
	return sayPress(l, game) + "\n" + l.Say("flip.rule.goal", gameArgs(game)...)
}

// sayPress says what a press does.
func sayPress(l message.Language, game *flip.Game) string {
	reach, wraps := ReachOf(game), "no"
	layout := game.Layout()
	switch {
	case reach == Own:
	case layout.WrapsAcross && layout.WrapsDown || layout.Kind == flip.CubeNet:
		wraps = "yes"
	case layout.WrapsAcross:
		wraps = "across"
	case layout.WrapsDown:
		wraps = "down"
	}
	said := l.Say("flip.rule.reach", message.Text("reach", string(reach)), message.Text("wraps", wraps))
	if game.States() > 2 {
		said += " " + l.Say("flip.rule.states", gameArgs(game)...)
	}
	return said
}

// gameArgs returns further values, and those by which messages choose their words for a game: {press} lit, unlit or any;
// {goal} off, on, first (state 1 of several) or board; {wrong}, a light that is not at the goal, lit, unlit or wrong;
// {barred}, a button that may not be pressed, lit or unlit; {states}; and {counted}, yes if there are more than two.
func gameArgs(game *flip.Game, more ...message.Arg) []message.Arg {
	rules, goal, wrong, barred := game.Rules(), "board", "wrong", "unlit"
	switch {
	case rules.Goal == flip.GoalOff:
		goal, wrong = "off", "lit"
	case rules.Goal == flip.GoalOn && game.States() == 2:
		goal, wrong = "on", "unlit"
	case rules.Goal == flip.GoalOn:
		goal = "first"
	}
	if rules.Press == flip.PressUnlit {
		barred = "lit"
	}
	return append(more, message.Text("press", string(rules.Press)), message.Text("goal", goal), message.Text("wrong", wrong),
		message.Text("barred", barred), message.Int("states", game.States()), message.Flag("counted", game.States() > 2))
}

// sayButton names a button: (2,3), or light 5 in a graph, or button 3 in a list.
func sayButton(l message.Language, game *flip.Game, button flip.Cell) string {
	kind := "cell"
	if layout := game.Layout().Kind; layout == flip.ButtonList || !game.ButtonsAreLights() {
		kind = "button"
	} else if layout == flip.Graph {
		kind = "light"
	}
	return l.Say("flip.button", message.Text("kind", kind), message.Text("row", strconv.Itoa(button.Row)), message.Text("column", strconv.Itoa(button.Column)))
}

// sayBoard says in a sentence what a board shows. It speaks of the board as when does: it, now, start, end or goal.
func sayBoard(l message.Language, game *flip.Game, b flip.Board, when string) string {
	state, text := "spelt", ""
	switch {
	case b.Count() == 0:
		state = "off"
	case game.States() == 2 && b.Count() == countLights(game):
		state = "on"
	case countLights(game) > mostSpelt:
		state = "many"
	default:
		text = b.String()
	}
	return l.Say("flip.board.is", message.Text("when", when), message.Text("state", state), message.Text("board", text),
		message.Int("on", b.Count()), message.Int("lights", countLights(game)))
}

// sayAmount writes a number of boards or patterns, as powers if it is long and they allow.
func sayAmount(l message.Language, n *big.Int) string {
	const mostBits = 50
	if n.BitLen() <= mostBits {
		return l.Digits(n.String())
	}
	var powers []string
	rest := n
	for _, prime := range []int64{2, 3, 5, 7} {
		power := 0
		for ; ; power++ {
			quotient, remainder := new(big.Int).QuoRem(rest, big.NewInt(prime), new(big.Int))
			if remainder.Sign() != 0 {
				break
			}
			rest = quotient
		}
		if power > 0 {
			powers = append(powers, prose.Power(int(prime), power))
		}
	}
	if rest.BitLen() > 1 {
		return l.Digits(n.String())
	}
	return strings.Join(powers, "\u00a0×\u00a0")
}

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
	for _, press := range presses[:min(len(presses), mostSpelt)] {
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
	if len(boards)*boards[0].Size().Lights() > 4*mostSpelt {
		return ""
	}
	return c.Say("flip.board.list", message.Text("list", strings.Join(prose.Texts(boards), ", ")))
}

// patternArgs returns the values {spelt} and {pattern}, for a message that gives a pattern if it is short.
func patternArgs(pattern flip.Board, more ...message.Arg) []message.Arg {
	if pattern.Size().Lights() > mostSpelt {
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
