package browser

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"puzzlepress/solvers/flip"
)

// setUp enters a reader's own board, and asks for its solution.
func setUp(b *tab, game *flip.Game, board flip.Board) {
	b.Helper()
	b.click(".game .own")
	b.click(".game .clear")
	for i, light := range game.Lights() {
		for range board.State(light) {
			b.clickNth(".game .lights button", i)
		}
	}
	b.click(".game .solve")
}

func TestAReadersOwnBoardIsSolvedAndKeptInTheAddress(t *testing.T) {
	const own = "10001/01010/00100/01010/10001"
	page := ownSite(t, `{{flipGame "all-on" "random --size 4" | id "play"}}`)
	b := open(t, page, phone)
	game, board, err := flip.Parse(own, flip.Rules{})
	must(t, err)
	shortest, err := game.Solve(t.Context(), board, flip.Unlimited)
	must(t, err)
	setUp(b, game, board)
	solution := fmt.Sprintf("A shortest solution from here has %d presses: (", len(shortest.Presses))
	b.awaitText(".game .message", solution)
	b.audit(".game")
	if got := eval[string](b, `location.href`); got != strings.TrimSuffix(page, "index.html")+"#play="+own || eval[string](b, `document.querySelector(".share").href`) != got {
		t.Fatalf("the address is %s", got)
	}

	b.do(chromedp.Reload())
	b.awaitText(".game .message", solution)
	m := newMatch(b, ".game", own, flip.Rules{})
	_, list, _ := strings.Cut(b.text(".game .message"), ": ")
	for press := range strings.FieldsSeq(list) {
		var button flip.Cell
		_, err := fmt.Sscanf(press, "(%d,%d)", &button.Row, &button.Column)
		must(t, err)
		m.tap(button)
	}
	b.wantText(".game .message", "cannot be done in fewer")

	for address, want := range map[string]string{"play=0100/1110/0100/0000&level=2": "has 1 press: (2,2)", "play=01/10": "does not fit", "play=" + strings.Repeat("22222/", 4) + "22222": "does not fit"} {
		b.click(".game .choices button")
		eval[string](b, `location.hash = %q`, address)
		b.awaitText(".game .message", want)
	}
}

func TestABoardWithNoSolutionIsShownItsQuietPattern(t *testing.T) {
	b, _ := openHTML(t, "flip board all-off", desktop)
	game := gameOf(t, "")
	board := game.Blank().Toggle(flip.Cell{Row: 1, Column: 1})
	setUp(b, game, board)
	b.awaitText(".message", "The ringed lights are a quiet pattern")
	ringed := eval[[]int](b, `[...document.querySelectorAll(".lights button")].map((light) => Number(light.matches(".ringed")))`)
	checkProof(t, game, board, ringed)
	for i, light := range game.Lights() {
		if ringed[i] == 1 {
			board = game.Apply(board, light)
		}
	}
	if board.Count() != 1 {
		t.Errorf("pressing the ringed lights leaves %v", board)
	}
}

func TestEveryKindOfGameCanBeWonByTouch(t *testing.T) {
	for _, name := range []string{"orbix-2", "hex", "cube", "merlin", "lights-out-2000", "list.yaml", "frame.yaml", "graph.yaml"} {
		t.Run(name, func(t *testing.T) {
			b, _ := openHTML(t, "flip board random --game "+name, phone)
			game := gameOf(t, "--game "+name)
			solution, err := game.Solve(t.Context(), game.Random(1), flip.Quick)
			must(t, err)
			buttons := ".lights button"
			if !game.ButtonsAreLights() {
				buttons += ".key"
			}
			for _, press := range solution.Presses {
				b.clickNth(buttons, slices.Index(game.Buttons(), press))
			}
			b.wantText(".message", "cannot be done in fewer")
		})
	}
}

func TestABoardNumbersItsRowsAndColumns(t *testing.T) {
	b, _ := openHTML(t, "flip board 0010/0000/0000", phone)
	got := eval[string](b, `{
		const middle = (part) => { const box = part.getBoundingClientRect(); return [box.x + box.width / 2, box.y + box.height / 2]; };
		const lit = middle(document.querySelector("button.lit"));
		const inLine = (side, axis) => [...document.querySelectorAll(".number." + side)].find((number) => Math.abs(middle(number)[axis] - lit[axis]) < 2).textContent;
		inLine("row", 1) + "," + inLine("column", 0) }`)
	if got != "1,3" {
		t.Errorf("the lit light is in line with the numbers %s", got)
	}
	b, _ = openHTML(t, "flip board 0010/0000/0000 --hide numbers", phone)
	b.wantVisible(".number", false)
}

func TestATorusShowsThatItWraps(t *testing.T) {
	b := open(t, ownSite(t, `{{flipGame "0100/1110/0100/0000 --shape torus --press any"}}`), phone)
	b.wantText(".game .message", "The edges join up")
	b.wantVisible(".game .seam", true)
	const litEchoes = `document.querySelectorAll(".game .echo.lit").length`
	b.await(`%s === 2`, litEchoes) // of (1,2) below, and of (2,1) on the right
	b.clickNth(".game .lights button", 5)
	b.await(`%s === 0`, litEchoes)
	b.inspect()
}

func TestWidgetsObeyAWidth(t *testing.T) {
	page := ownSite(t, "{{flipGame \"all-on\" | width 200}}\n\n{{figure \"glasses steps 4\" | player | width 200}}\n\n{{glassesGame \"4\" | width 200}}")
	for _, r := range []reader{desktop, phone} {
		b := open(t, page, r)
		b.await(`document.querySelector(".shown") !== null`)
		for selector, want := range map[string]float64{".game .lights": 180, ".player .shown img": 200, ".glasses .shelf": 200} { // a board's numbers take the rest
			if got := b.width(selector); got != want {
				t.Errorf("%s is %v px wide on a screen of %d", selector, got, r.width)
			}
		}
	}
}
