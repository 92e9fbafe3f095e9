package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"puzzlepress/solvers/flip"
)

// A match is a game on a page, beside the same game in Go.
type match struct {
	*tab
	figure string
	game   *flip.Game
	board  flip.Board
}

func newMatch(b *tab, figure, board string, rules flip.Rules) *match {
	b.Helper()
	game, start, err := flip.Parse(board, rules)
	must(b.T, err)
	m := &match{b, figure, game, start}
	m.wantBoard()
	return m
}

// wantBoard checks both what the lights look like and what a screen reader hears.
func (m *match) wantBoard() {
	m.Helper()
	want := strings.ReplaceAll(m.board.String(), "/", "")
	for _, isLit := range []string{`getComputedStyle(light, "::after").opacity === "1"`, `light.ariaLabel.startsWith("Lit")`} {
		got := eval[string](m.tab, `[...document.querySelectorAll("%s .lights button")].map((light) => %s ? 1 : 0).join("")`, m.figure, isLit)
		if got != want {
			m.Fatalf("by %s the board is %s, want %s", isLit, got, want)
		}
	}
}

func (m *match) tap(buttons ...flip.Cell) {
	m.Helper()
	for _, button := range buttons {
		m.clickNth(m.figure+" .lights button", (button.Row-1)*m.game.Size().Columns+button.Column-1)
		if m.game.Legal(m.board, button) {
			m.board = m.game.Apply(m.board, button)
		}
		m.wantBoard()
	}
}

// solve finishes the game by the fewest presses.
func (m *match) solve() {
	m.Helper()
	solution, err := m.game.Solve(m.Context(), m.board, flip.Unlimited)
	must(m.T, err)
	m.tap(solution.Presses...)
}

func TestTheHardestBoardCanBePlayedOut(t *testing.T) {
	b := open(t, onDisk(builtIn(t))+"flip.html", phone)
	b.click("#play .choices button:last-child")
	m := newMatch(b, "#play", "00100/01110/00000/00000/00000", flip.Rules{})
	start := m.board

	m.tap(flip.Cell{Row: 5, Column: 5})
	b.wantText("#play .message", "Only lit buttons")
	b.wantText("#play .score", "0 presses · shortest 20")

	m.tap(flip.Cell{Row: 2, Column: 3})
	b.wantText("#play .score", "1 press ·")
	b.click("#play .undo")
	b.click("#play .undo") // with nothing left to undo
	m.board = start
	m.wantBoard()

	m.solve()
	b.wantText("#play .score", "20 presses · shortest 20")
	b.wantText("#play .message", "cannot be done in fewer")
	b.audit("#play")

	b.click("#play .restart")
	m.board = start
	m.wantBoard()
}

func TestTheGameFollowsItsRules(t *testing.T) {
	for _, c := range []struct {
		board, options string
		rules          flip.Rules
	}{
		{"00000/01010/00100/01010/00000", "--press unlit --goal on", flip.Rules{Press: flip.PressUnlit, Goal: flip.GoalOn}},
		{"1000/0010/0000/0100", "--shape torus", flip.Rules{Shape: flip.Torus}},
		{"1000/0010/0100", "--shape king --press any", flip.Rules{Shape: flip.King, Press: flip.PressAny}},
	} {
		t.Run(c.options, func(t *testing.T) {
			b := open(t, ownSite(t, fmt.Sprintf(`{{flipGame "%s %s"}}`, c.board, c.options)), desktop)
			m := newMatch(b, ".game", c.board, c.rules)
			m.tap(flip.Cell{Row: 2, Column: 2}, flip.Cell{Row: 1, Column: 1}, flip.Cell{Row: 3, Column: 4})
			m.solve()
			b.wantText(".game .message", "Solved")
		})
	}
}

func TestTheGameByKeyboardAndHints(t *testing.T) {
	const start = "110/111/011"
	b := open(t, ownSite(t, `{{flipGame "`+start+`"}}`), desktop)
	m := newMatch(b, ".game", start, flip.Rules{})
	shortest, err := m.game.Solve(t.Context(), m.board, flip.Unlimited)
	must(t, err)

	eval[bool](b, `document.querySelector(".lights [tabindex='0']").focus() ?? true`)
	b.press(kb.ArrowLeft, kb.ArrowUp, kb.ArrowDown, kb.ArrowRight, kb.ArrowRight, kb.ArrowRight, kb.Enter)
	m.board = m.game.Apply(m.board, flip.Cell{Row: 2, Column: 3})
	m.wantBoard()
	b.press(kb.Tab)
	b.wantText(":focus", "Undo")
	b.press(kb.Enter)

	for range shortest.Presses {
		b.click(".game .hint")
		b.click(".game .hinted")
	}
	b.wantText(".game .message", "cannot be done in fewer")
}

func TestTheGameCountsADetour(t *testing.T) {
	b := open(t, ownSite(t, `{{flipGame "010/111/010 --press any"}}`), desktop)
	m := newMatch(b, ".game", "010/111/010", flip.Rules{Press: flip.PressAny})
	corner := flip.Cell{Row: 1, Column: 1}
	m.tap(corner)
	b.click(".game .hint")
	b.wantText(".game .message", "Press row 1, column 1. From here it takes 2 presses.")
	m.tap(corner, flip.Cell{Row: 2, Column: 2})
	b.wantText(".game .message", "2 more than the shortest")
}
