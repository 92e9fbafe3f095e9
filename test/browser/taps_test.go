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
		b.doubleTapWithTheAdviceAway("window")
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

func TestASecondTapIsKnownWhenThePageRoundAFrameScrolls(t *testing.T) {
	b := openPost(t, smallest, "auzzle coach")
	for pair, magnet := range viewsOnTheWay(t, "0173/2456")[0] {
		if magnet == '1' {
			eval[bool](b, `frames[0].document.querySelectorAll(".pieces button")[%d].click() ?? true`, pair)
		}
	}
	b.doubleTapWithTheAdviceAway("frames[0]")
}

// doubleTapWithTheAdviceAway taps "This is what I see" just where the first tap will scroll a magnet to. The coach is in a window or a frame.
func (b *tab) doubleTapWithTheAdviceAway(window string) {
	b.Helper()
	at := eval[spot](b, `{
		window.coach = %s;
		coach.dispatchEvent(new KeyboardEvent("keydown", {key: "Shift"}));
		window.boxOf = (part) => {
			const box = coach.document.querySelector(part).getBoundingClientRect(), frame = coach.frameElement?.getBoundingClientRect() ?? {x: 0, y: 0};
			return new DOMRect(box.x + frame.x, box.y + frame.y, box.width, box.height);
		};
		window.magnets = () => [...coach.document.querySelectorAll(".pieces button")].map((pair) => pair.ariaPressed).join();
		coach.document.querySelector(".see").addEventListener("click", () => (window.afterFirst = magnets()), {once: true});
		const [see, advice, magnet] = [".see", ".advice", ".pieces button"].map(boxOf);
		const at = {x: magnet.x + magnet.width / 2, y: 16 + magnet.y + magnet.height / 2 - advice.y};
		document.body.style.paddingBottom = "100vh";
		scrollBy({top: see.y + see.height / 2 - at.y, behavior: "instant"});
		new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done(at)))) }`, window)
	b.tapAt(at, at)
	if !eval[bool](b, `boxOf(".pieces button").top < %v && %[1]v < boxOf(".pieces button").bottom`, at.Y) {
		b.Fatal("no magnet came under the finger, so the check shows nothing")
	}
	if !eval[bool](b, `afterFirst === magnets()`) {
		b.Fatal("the second tap flipped a magnet")
	}
}
