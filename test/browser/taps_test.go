package browser

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"puzzlepress/solvers/flip"
)

func TestASecondTapNeverLandsOnWhatTheFirstMoved(t *testing.T) {
	b := open(t, ownSite(t, allWidgets), smallest)

	m := newMatch(b, ".game", "010/111/010", flip.Rules{})
	m.tap(flip.Cell{Row: 1, Column: 2})
	for _, leave := range []func(){
		func() { b.doubleTap(".game .cancel") }, // Undo takes its place
		func() {
			eval[bool](b, `document.querySelector(".game .cancel").focus() ?? true`)
			b.await(`document.activeElement.matches(".cancel")`)
			b.reach(".game .cancel", 0)
			b.press(kb.Enter, kb.Enter) // the focus moves to a light
		},
	} {
		b.click(".game .own")
		leave()
		m.wantBoard()
	}

	b.doubleTap(".player .whole")
	b.wantVisible(".player .slides", false)
	b.click(".player .whole")

	o := newOwner(b, "0173/2456", 3)
	for range 3 {
		o.enter(o.magnets())
		b.doubleTapAtTheTop(".coach .see")
		o.obey()
	}
	b.wantText(".coach .headline", "Move 3")
	b.doubleTap(".coach .undo")
	b.wantText(".coach .headline", "Move 2")

	// Quick taps still count where nothing moved, and on a control that is made to repeat.
	b.doubleTap(".player .next")
	b.wantText(".player .counter", "2 done")
	b.reach(".game .lights", 0)
	third, second := b.reach(".game .lights button", 2), b.reach(".game .lights button", 1)
	edge := (second.X + third.X) / 2
	b.tapAt(spot{edge + 8, third.Y}, spot{edge - 8, second.Y})
	m.board = m.game.Apply(m.board, flip.Cell{Row: 1, Column: 3}, flip.Cell{Row: 1, Column: 2})
	m.wantBoard()
}

// doubleTapAtTheTop taps the coach's button with the advice scrolled away, so that the first tap brings a magnet under the finger.
func (b *tab) doubleTapAtTheTop(selector string) {
	b.Helper()
	b.reach(selector, 0)
	at := eval[spot](b, `{
		const [button, advice, magnet] = [%q, ".advice", ".pieces button"].map((part) => document.querySelector(part).getBoundingClientRect());
		const at = {x: magnet.x + magnet.width / 2, y: 28 + magnet.y + magnet.height / 2 - advice.y};
		document.body.style.paddingBottom = "100vh";
		scrollBy({top: button.y + button.height / 2 - at.y, behavior: "instant"});
		at }`, selector)
	const magnets = `[...document.querySelectorAll(".pieces button")].map((pair) => pair.ariaPressed).join()`
	eval[bool](b, `document.querySelector(%q).addEventListener("click", () => (window.afterFirst = %s), {once: true}) ?? true`, selector, magnets)
	b.tapAt(at, at)
	if !eval[bool](b, `document.elementFromPoint(%v, %v).closest(".pieces button") !== null`, at.X, at.Y) {
		b.Fatal("no magnet came under the finger, so the check shows nothing")
	}
	if !eval[bool](b, `window.afterFirst === %s`, magnets) {
		b.Fatal("the second tap flipped a magnet")
	}
}
