package browser

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"puzzlepress/internal/testtool"
)

// patience only keeps a broken page from hanging the tests.
const patience = 2 * time.Minute

// A reader is a screen and its settings.
type reader struct {
	width    int64
	height   int64 // 720 if not given
	scheme   string
	animated bool // has not asked for reduced motion
	noScript bool
}

var (
	desktop  = reader{width: 1280, scheme: "light"}
	phone    = reader{width: 375, scheme: "dark"}
	smallest = reader{width: 320, height: 568, scheme: "light"}
	onPaper  = reader{width: 642, scheme: "light"} // A4, inside its margins
)

// A tab is one open page. Whatever went wrong in it fails the test at the end.
type tab struct {
	*testing.T
	ctx  context.Context
	home string // what the address of every request must start with

	mu       sync.Mutex
	problems []string
}

func open(t *testing.T, address string, r reader) *tab {
	t.Helper()
	b := &tab{T: t, home: address[:strings.LastIndex(address, "/")+1]}
	ctx, closeTab := chromedp.NewContext(browser(t), chromedp.WithListener(b.hear))
	must(t, chromedp.Do(ctx))
	ctx, stop := context.WithTimeout(ctx, patience)
	b.ctx = ctx
	t.Cleanup(func() {
		for _, problem := range b.takeProblems() {
			t.Error(problem)
		}
		stop()
		closeTab()
	})
	_, err := chromedp.Call(ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: r.noScript})
	must(t, err)
	b.emulate(r, "screen")
	b.do(chromedp.Navigate(address))
	return b
}

func (b *tab) emulate(r reader, medium string) {
	b.Helper()
	motion := "reduce"
	if r.animated {
		motion = "no-preference"
	}
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: medium, Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: r.scheme}, {Name: "prefers-reduced-motion", Value: motion},
	}})
	must(b.T, err)
	b.do(chromedp.EmulateViewport(r.width, cmp.Or(r.height, 720)))
}

func (b *tab) hear(event any) {
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		b.report("exception: %v", &chromedp.ExceptionError{ExceptionDetails: e.ExceptionDetails})
	case *runtime.EventConsoleAPICalled:
		b.report("console.%s was called", e.Type)
	case *log.EventEntryAdded:
		if e.Entry.Level == "error" {
			b.report("console error: %s %s", e.Entry.Text, e.Entry.URL)
		}
	case *network.EventRequestWillBeSent:
		if address := e.Request.URL; !strings.HasPrefix(address, b.home) && !strings.HasPrefix(address, "data:") {
			b.report("request outside the site: %s", address)
		}
	case *network.EventResponseReceived:
		if e.Response.Status >= 400 {
			b.report("failed request: %d for %s", e.Response.Status, e.Response.URL)
		}
	case *network.EventLoadingFailed:
		if !e.Canceled {
			b.report("failed request: %s", e.ErrorText)
		}
	}
}

func (b *tab) report(format string, args ...any) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.problems = append(b.problems, fmt.Sprintf(format, args...))
}

func (b *tab) takeProblems() []string {
	b.mu.Lock()
	defer b.mu.Unlock()
	problems := b.problems
	b.problems = nil
	return problems
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	must(b.T, chromedp.Do(b.ctx, steps...))
}

// eval returns the value of an expression, or of the promise that it makes.
func eval[T any](b *tab, format string, args ...any) T {
	b.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](fmt.Sprintf(format, args...), chromedp.EvalAwaitPromise))
	must(b.T, err)
	return value
}

// click uses the mouse, so it fails for a control that is hidden or covered.
func (b *tab) click(selector string) { b.Helper(); b.clickNth(selector, 0) }

func (b *tab) clickNth(selector string, n int) {
	b.Helper()
	b.tapAt(b.reach(selector, n))
}

// A spot is a point of the window.
type spot struct{ X, Y float64 }

// reach scrolls to a control, and returns its middle. A key ends any double tap, so a test need not pause between taps as a reader does.
func (b *tab) reach(selector string, n int) spot {
	b.Helper()
	return eval[spot](b, `{
		dispatchEvent(new KeyboardEvent("keydown", {key: "Shift"}));
		const element = document.querySelectorAll(%q)[%d];
		element.scrollIntoView({block: "nearest", behavior: "instant"});
		const box = element.getBoundingClientRect();
		({x: box.x + box.width / 2, y: box.y + box.height / 2}) }`, selector, n)
}

// tapAt taps some spots, 120 ms apart by the page's clock, however busy the machine is.
func (b *tab) tapAt(spots ...spot) {
	b.Helper()
	start := time.Now()
	for i, at := range spots {
		when := input.TimeSinceEpoch(float64(start.UnixMilli()+120*int64(i)) / 1000)
		for _, kind := range []input.DispatchMouseEventType{"mousePressed", "mouseReleased"} {
			_, err := chromedp.Call(b.ctx, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, X: at.X, Y: at.Y, Button: "left", ClickCount: 1, Timestamp: when})
			must(b.T, err)
		}
	}
}

func (b *tab) doubleTap(selector string) {
	b.Helper()
	at := b.reach(selector, 0)
	b.tapAt(at, at)
}

func (b *tab) press(keys ...string) {
	b.Helper()
	b.do(chromedp.KeyEvent(strings.Join(keys, "")))
}

func (b *tab) text(selector string) string {
	b.Helper()
	return eval[string](b, `document.querySelector(%q).textContent`, selector)
}

func (b *tab) wantText(selector, part string) {
	b.Helper()
	if got := b.text(selector); !strings.Contains(got, part) {
		b.Fatalf("%s says %q, which lacks %q", selector, got, part)
	}
}

func (b *tab) wantVisible(selector string, want bool) {
	b.Helper()
	if got := eval[bool](b, `document.querySelector(%q)?.checkVisibility() ?? false`, selector); got != want {
		b.Fatalf("%s: visible is %v, want %v", selector, got, want)
	}
}

// await returns once a condition holds.
func (b *tab) await(format string, args ...any) {
	b.Helper()
	condition := fmt.Sprintf(format, args...)
	if _, err := chromedp.Run(b.ctx, chromedp.Poll[bool](condition, chromedp.WithPollingInterval(50*time.Millisecond))); err != nil {
		b.Fatalf("waiting for %s: %v", condition, err)
	}
}

// inspect loads every image, and reports any that is broken and any sideways scroll.
func (b *tab) inspect() {
	b.Helper()
	for _, broken := range eval[[]string](b, `Promise.all([...document.images].map((image) => {
		image.loading = "eager";
		return image.decode().then(() => [], () => [image.src]);
	})).then((all) => all.flat())`) {
		b.report("broken image: %s", broken)
	}
	if over := eval[int](b, `document.documentElement.scrollWidth - document.documentElement.clientWidth`); over > 0 {
		b.report("scrolls sideways by %d px", over)
	}
}

// wantNothingCutOff checks that each widget's words fit their room.
func (b *tab) wantNothingCutOff() {
	b.Helper()
	if cut := eval[string](b, `[...document.querySelectorAll(".live :is(.message, .score, .controls, .controls button, .link, .advice > *, .settings, .columns > :not(.side) > .name)")]
		.filter((part) => part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1).map((part) => part.textContent).join()`); cut != "" {
		b.Errorf("at %d px this is cut off: %s", eval[int](b, "innerWidth"), cut)
	}
}

// systemFonts stand for what a reader's device may have: one wide, and one with serifs and tall lines.
// Each ends in a family that every machine has.
var systemFonts = []string{`"DejaVu Sans", Verdana, monospace`, `"Noto Serif", serif`}

// inEachFont runs a check with the page's text in each of the systemFonts, and then puts its own fonts back.
func (b *tab) inEachFont(check func()) {
	b.Helper()
	const setFont = `["--sans", "--serif", "--mono"].forEach((name) => document.documentElement.style.setProperty(name, %q)) ?? true`
	for _, font := range systemFonts {
		b.Logf("in %s", font)
		eval[bool](b, setFont, font)
		check()
	}
	eval[bool](b, setFont, "")
}

// audit reports what axe-core finds in the page, or in the part of it that a selector names.
func (b *tab) audit(selector string) {
	b.Helper()
	axe, err := os.ReadFile("../../.ci/node_modules/axe-core/axe.min.js")
	if err != nil {
		testtool.Missing(b, "axe-core")
	}
	// With preload, axe itself would fetch the stylesheets, which a file may not.
	for _, violation := range eval[[]string](b, `%s;
		axe.run(%q, {preload: false, resultTypes: ["violations"]}).then(({violations}) =>
			violations.map((v) => v.id + ": " + v.nodes.map((node) => node.target + " " + node.failureSummary).join("; ")))`, axe, selector) {
		b.report("axe: %s", violation)
	}
}

func (b *tab) awaitText(selector, part string) {
	b.Helper()
	b.await(`document.querySelector(%q).textContent.includes(%q)`, selector, part)
}

// width returns that of the first element that a selector names.
func (b *tab) width(selector string) float64 {
	b.Helper()
	return eval[float64](b, `document.querySelector(%q).getBoundingClientRect().width`, selector)
}
