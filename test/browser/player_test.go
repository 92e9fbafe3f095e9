package browser

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// wantStep checks that a player shows the slide of a step, and that no other slide does.
func wantStep(b *tab, figure string, step int) {
	b.Helper()
	b.wantText(figure+" .counter", fmt.Sprintf("%d done", step))
	b.await(`(() => {
		const all = [...document.querySelectorAll("%[1]s .slides img")];
		const shown = all.filter((image) => image.checkVisibility({visibilityProperty: true}));
		return shown.length === 1 && shown[0].naturalWidth > 0 && shown[0].alt === window.slides[%[2]d];
	})()`, figure, step)
}

// openPlayer opens a page, and notes the alt text of a figure's slides, in order, from its source.
func openPlayer(t *testing.T, address, figure string, r reader) *tab {
	t.Helper()
	b := open(t, address, r)
	eval[int](b, `fetch(location.href).then((response) => response.text()).then((source) => {
		const slides = new DOMParser().parseFromString(source, "text/html").querySelector("%s template").content;
		window.slides = [...slides.querySelectorAll("img")].map((image) => image.alt);
		return 0;
	})`, figure)
	return b
}

func TestAPlayerStepsToItsEnd(t *testing.T) {
	const figure, steps = "#hardest", 10
	b := openPlayer(t, served(t, builtIn(t))+"auzzle.html", figure, phone)
	for step := range steps {
		wantStep(b, figure, step)
		b.click(figure + " .next")
	}
	b.click(figure + " .next") // one too many
	wantStep(b, figure, steps)
	b.inspect()
}

const fourSteps = `{{figure "glasses steps 4" | id "four-steps" | player}}`

func TestThePlayersControls(t *testing.T) {
	const figure = "#four-steps"
	b := openPlayer(t, ownSite(t, fourSteps), figure, desktop)
	b.wantVisible(figure+" .zoom", false)

	b.click(figure + " input") // the middle of the scrubber
	wantStep(b, figure, 2)
	b.wantText(figure+" .spoken", eval[string](b, "window.slides[2]"))
	b.press(kb.ArrowRight) // once, though the scrubber knows this key too
	wantStep(b, figure, 3)
	b.click(figure + " .back")
	b.press(kb.ArrowLeft)
	wantStep(b, figure, 1)
	b.press(kb.End)
	wantStep(b, figure, 4)
	b.press(kb.Home, kb.ArrowLeft)
	wantStep(b, figure, 0)

	b.press(kb.ArrowRight, kb.ArrowRight)
	b.click(figure + " .play")
	b.await(`document.querySelector("%s .play").ariaLabel === "Play"`, figure)
	wantStep(b, figure, 4)

	b.click(figure + " .whole")
	b.wantVisible(figure+" .zoom", true)
	b.wantVisible(figure+" .slides", false)
	b.audit(figure)
}

func TestThePlayerRespectsReducedMotion(t *testing.T) {
	const figure = "#four-steps"
	b := openPlayer(t, ownSite(t, fourSteps), figure, desktop)
	const animation = `getComputedStyle(document.querySelector(".shown")).animationName`
	wantStep(b, figure, 0)
	b.emulate(reader{width: 1280, scheme: "light", animated: true}, "screen")
	if name := eval[string](b, animation); name != "none" {
		t.Errorf("the opening slide's animation is %q", name)
	}
	b.click(figure + " .next")
	wantStep(b, figure, 1)
	for _, animated := range []bool{true, false} {
		b.emulate(reader{width: 1280, scheme: "light", animated: animated}, "screen")
		if name := eval[string](b, animation); (name != "none") != animated {
			t.Errorf("with motion allowed: %v, a slide's animation is %q", animated, name)
		}
	}
}

func TestASlideThatFailedOfflineLoadsOnceOnline(t *testing.T) {
	const figure = "#eight"
	b := openPlayer(t, ownSite(t, `{{figure "glasses steps 8" | id "eight" | player}}`), figure, desktop)
	wantStep(b, figure, 0)
	connect := func(online bool) {
		_, err := chromedp.Call(b.ctx, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
			MatchedNetworkConditions: []*network.Conditions{{Offline: !online, DownloadThroughput: -1, UploadThroughput: -1}},
		})
		must(t, err)
		eval[bool](b, `dispatchEvent(new Event(%q))`, map[bool]string{true: "online", false: "offline"}[online])
	}
	connect(false)
	b.click(figure + " input")
	b.awaitText(figure+" .trouble", "could not be loaded")
	connect(true)
	wantStep(b, figure, 4)
	b.await(`document.querySelector(".trouble").textContent === ""`)
	b.click(figure + " .next")
	wantStep(b, figure, 5)
	if len(b.takeProblems()) == 0 {
		t.Error("no request failed")
	}
}
