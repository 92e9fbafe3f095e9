package browser

import (
	"fmt"
	"math"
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

	b.do(chromedp.Reload()) // as a friend who follows the link
	b.awaitText(".game .score", fmt.Sprintf("shortest %d", len(shortest.Presses)))
	b.wantText(".game .message", "Turn every light off")
	b.wantVisible(`.game .hinted, .game .badge:not([data-text=""])`, false)
	b.click(".game .solution")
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

	for address, want := range map[string]string{"play=0100/1110/0100/0000&level=2": "Turn every light off", "play=01/10": "does not fit", "play=" + strings.Repeat("22222/", 4) + "22222": "does not fit"} {
		b.click(".game .choices button")
		eval[string](b, `location.hash = %q`, address)
		b.await(`history.state?.boardShown`)
		b.wantText(".game .message", want)
		b.wantVisible(".game .share", strings.Contains(address, "level"))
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

func TestBackKeepsThePressesAndTheReadingPlace(t *testing.T) {
	const own = "010/111/010"
	b := files{
		"index.md.tmpl": `{{flipGame "111/111/111" "110/111/011" | id "play"}}` + strings.Repeat("\n\nText.", 40) + " [Four](#fig-four)" + strings.Repeat("\n\nText.", 40) + "\n" + fourGlasses,
	}.open(t, phone)
	if unit := eval[string](b, `getComputedStyle(document.querySelector(".choices [aria-pressed=false] .unit")).fontSize`); unit != "11px" {
		t.Errorf("a level's unit is %s high", unit)
	}
	eval[string](b, `location.hash = "play=%s"`, own)
	b.await(`document.querySelector(".share").checkVisibility()`)
	m := newMatch(b, ".game", own, flip.Rules{})
	m.tap(flip.Cell{Row: 1, Column: 2})
	link := b.reach(`p a[href="#fig-four"]`, 0)
	place := eval[float64](b, "scrollY")
	b.tapAt(link)
	b.await(`location.hash === "#fig-four" && scrollY > %v`, place)
	for _, goBack := range []func(){
		func() {
			eval[bool](b, `new Promise((done) => (addEventListener("hashchange", () => done(true)), history.back()))`)
		},
		func() { b.do(chromedp.Reload()) }, // as Back from another page may
	} {
		goBack()
		m.wantBoard()
		b.wantText(".game .score", "1 press")
		b.await(`Math.abs(scrollY - %v) < 2`, place)
	}
}

func TestTheCubeStandsUprightOnAPhone(t *testing.T) {
	b, _ := openHTML(t, "flip board random --game cube", phone)
	game := gameOf(t, "--game cube")
	lights := game.Lights()
	for _, r := range []reader{desktop, phone} {
		b.emulate(r, "screen")
		b.await(`document.querySelector(".lights").clientWidth > document.querySelector(".lights").clientHeight === %v`, r == desktop)
		b.wantVisible(".folds", true)
		cell := b.width(".lights button")
		if cell < 34 {
			t.Errorf("at %d px a button is %v px wide", r.width, cell)
		}
		spots := eval[[]spot](b, `[...document.querySelectorAll(".lights button")].map((light) => ({x: light.offsetLeft, y: light.offsetTop}))`)
		neighbours := 0
		for i, from := range spots {
			for j, to := range spots[:i] {
				across, down := math.Abs(from.X-to.X), math.Abs(from.Y-to.Y)
				if min(across, down) > 2 || max(across, down) > 1.5*cell {
					continue
				}
				neighbours++
				if !slices.Contains(game.Toggles(lights[i]), lights[j]) {
					t.Errorf("at %d px %v lies beside %v, which it does not toggle", r.width, lights[i], lights[j])
				}
			}
		}
		if want := 6*12 + 5*3; neighbours != want { // inside the faces, and across the five edges that are not cut
			t.Errorf("at %d px %d pairs of lights lie side by side, want %d", r.width, neighbours, want)
		}
	}
}
